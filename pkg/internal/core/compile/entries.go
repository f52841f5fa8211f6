// Package compile turns what users declare into a roster. It validates and defaults, expands ranges, merges
// each agent with what it inherits, and substitutes. It may not know in what syntax anything was written: a
// source gives it entries, each with its origin, and gets problems back by paths that start at those origins.
//
//	PoolEntry -> defaults -> entry or range -> override -> AgentEntry    one layer on another (layer.go, clear.go, merge.go)
//	                                                            |
//	                                  roster.Agent <- needs.go, overrides.go, service.go, params.go
//
// An entry with each becomes a roster.Generator (each.go), which takes the last step for each node or device that is found.
//
// Roster compiles all the pools of a file at once. A Draft compiles one pool whose agents may also be objects of their own.
package compile

import (
	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// PoolEntry is a pool as a source has found it.
type PoolEntry struct {
	roster.PoolKey
	Spec *agentsv1.AgentPoolSpec
	// Origin is the path of Spec.
	Origin *Path
	// LacksSelector and LacksAgents are set if the source can tell that podSelector, or agents, was not written at all.
	LacksSelector, LacksAgents bool
}

// AgentEntry is an agent that a source has found outside its pool's spec.
type AgentEntry struct {
	Name   string
	Fields *agentsv1.AgentFields
	// Origin is the path of Fields. A problem with a field that the agent inherits is under its pool's origin instead.
	Origin *Path
}
