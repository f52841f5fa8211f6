package status

import (
	"fmt"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// OfSkipped has a problem for the matches of a pool that get no agent. Each is the pool's as a whole, since the name's own agent is not at fault.
func OfSkipped(pool *roster.Pool) (problems []Problem) {
	if pool.Discovery == nil {
		return nil
	}
	for _, skip := range pool.Discovery.Skipped {
		problem := Problem{Cause: NotGenerated, Text: skip.Why, Fix: skip.Fix, Subject: &Subject{Pool: pool.PoolKey}}
		if pool.IsFrozen(skip.Agent) {
			problem.Agent = skip.Agent
		}
		problems = append(problems, problem)
	}
	return problems
}

// OfAbsent is for a generated agent whose node or device has gone.
func OfAbsent(agent *roster.Agent, hasHolder bool) Problem {
	outlook := "It gets a holder again once that is back"
	if hasHolder {
		outlook = fmt.Sprintf("Its holder stays for each.forgetAfter, %v", agent.Origin.Generator.ForgetAfter)
	}
	return Problem{Cause: Absent, Text: fmt.Sprintf("Its %s is gone, or no longer matches %s. %s", agent.Origin.Source, agent.Origin.Generator.Pattern, outlook)}
}

// AgentSource is the node or the device that a generated agent stands for.
type AgentSource struct {
	// Node is empty for a device that may be on any node, and Device, which is its label, for a node.
	Node   string `json:"node,omitempty"`
	Device string `json:"device,omitempty"`
}
