package checks

import (
	"time"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// hastyFailover is the failoverAfter below which an ordinary restart or hiccup may cause one.
const hastyFailover = time.Minute

// checkFailover has no outcome for a pool whose agents do not fail over.
func (c *Checker) checkFailover(pool *roster.Pool, listStorage storageLister) []Outcome {
	if !pool.FailsOver() {
		return nil
	}
	finder := volumes.Finder{Ledger: c.Fleet}
	if c.mayHaveVolumes(pool) {
		storage, err := listStorage()
		if err != nil {
			return []Outcome{unknown(err)}
		}
		finder.Lookup = storage
	}
	holders := c.Fleet.PoolView(pool.PoolKey).Holders
	var all, hasty []string
	withoutEffect := byMessage{}
	for _, agent := range pool.Agents {
		if agent.FailoverAfter == 0 {
			continue
		}
		all = append(all, agent.Name)
		if agent.FailoverAfter < hastyFailover {
			hasty = append(hasty, agent.Name)
		}
		if holder := holders[pool.Agent(agent.Name)]; holder != nil {
			if why := finder.WhyNoFailover(pool, holder); why != "" {
				withoutEffect.add(agent.Name, "failoverAfter has no effect, since "+why+"; use the taint "+corev1.TaintNodeOutOfService+" for a node that is off")
			}
		}
	}
	switch {
	case len(withoutEffect) > 0:
		return withoutEffect.outcomes(Warned)
	case len(hasty) > 0:
		return []Outcome{Warned.with("failoverAfter is below one minute for " + text.JoinLimit(hasty, 5) + ", so a short break in the network can leave two copies of an agent running")}
	}
	return []Outcome{Passed.with("failoverAfter is at least one minute for " + text.Count(len(all), "agent"))}
}
