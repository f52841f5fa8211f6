package resource

import (
	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/compile"
)

// PoolOrigin is the path of an AgentPool's spec, and agentOrigin that of an Agent's. They read the same, and Path.Under tells them apart.
var (
	PoolOrigin  = (*compile.Path)(nil).Field("spec")
	agentOrigin = (*compile.Path)(nil).Field("spec")
)

// PoolEntry returns what an AgentPool declares.
func PoolEntry(pool *Pool) compile.PoolEntry {
	return compile.PoolEntry{PoolKey: pool.PoolOf(), Spec: &pool.Spec, Origin: PoolOrigin}
}

// AgentEntry returns what an Agent with those fields declares for the agent of that name.
func AgentEntry(name string, fields *agentsv1.AgentFields) compile.AgentEntry {
	return compile.AgentEntry{Name: name, Fields: fields, Origin: agentOrigin}
}
