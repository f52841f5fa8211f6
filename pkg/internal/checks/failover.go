package checks

import (
	"time"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// hastyFailover is the failoverAfter below which an ordinary restart or hiccup may cause one.
const hastyFailover = time.Minute

// checkFailover has no outcome for a pool whose agents do not fail over.
func checkFailover(pool *roster.Pool, holders map[roster.AgentKey]*ledger.Holder) []Outcome {
	var all, hasty, onOwnVolume []string
	for _, agent := range pool.Agents {
		if agent.FailoverAfter > 0 {
			all = append(all, agent.Name)
		}
		if h := holders[pool.Agent(agent.Name)]; agent.FailoverAfter > 0 && h != nil && volumes.IsOnOwnVolume(h) {
			onOwnVolume = append(onOwnVolume, agent.Name)
		}
		if agent.FailoverAfter > 0 && agent.FailoverAfter < hastyFailover {
			hasty = append(hasty, agent.Name)
		}
	}
	const remedy = "; use the taint " + corev1.TaintNodeOutOfService + " for a node that is off"
	switch {
	case len(all) == 0:
		return nil
	case len(pool.Volumes) > 0:
		return []Outcome{Warned.with("failoverAfter has no effect, since the pool has volumes" + remedy)}
	case len(onOwnVolume) > 0:
		return []Outcome{Warned.with("failoverAfter has no effect for " + text.JoinLimit(onOwnVolume, 5) + ", since an agent that runs on its own volume does not fail over" + remedy)}
	case len(hasty) > 0:
		return []Outcome{Warned.with("failoverAfter is below one minute for " + text.JoinLimit(hasty, 5) + ", so a short break in the network can leave two copies of an agent running")}
	}
	return []Outcome{Passed.with("failoverAfter is at least one minute for " + text.Count(len(all), "agent"))}
}
