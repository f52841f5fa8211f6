package status

import (
	"context"
	"maps"
	"slices"
	"time"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
)

const (
	// patience is how long an agent is without a holder before it is said why, and how often that is worked out again.
	patience = 30 * time.Second
	// lull is how long no agent of a pool must have got a holder before the others are said to lack a pod.
	lull = 10 * time.Second
	// restFactor keeps the surveys of all pools together to about a hundredth of a core.
	restFactor = 100
)

// vacancies is what is remembered of a pool's agents that have no holder.
type vacancies struct {
	// since is when each was first seen so.
	since map[string]time.Time
	// filled is when one last got a holder.
	filled time.Time
	// why is the result of the last survey, which was of those agents at that time.
	why      map[string]status.Condition
	agents   map[string]bool
	surveyed time.Time
}

// explain reports why agents have long had no holder. Those that wait for the same share a condition.
func (c *Controller) explain(ctx context.Context, pool *roster.Pool, v *vacancies) (again time.Duration) {
	now := c.clock.Now()
	var overdue []*roster.Agent
	for _, agent := range pool.Agents {
		if since, vacant := v.since[agent.Name]; vacant && now.Sub(since) >= patience {
			overdue = append(overdue, agent)
		}
	}
	unsurveyed := slices.ContainsFunc(overdue, func(agent *roster.Agent) bool { return !v.agents[agent.Name] })
	if len(overdue) > 0 && (unsurveyed || now.Sub(v.surveyed) >= patience) && !now.Before(c.rested) {
		v.why, v.agents, v.surveyed = status.NewVacancies(c.cluster(ctx), pool, now).Survey(overdue), map[string]bool{}, now
		for _, agent := range overdue {
			v.agents[agent.Name] = true
		}
		c.rested = c.clock.Now().Add(min(restFactor*c.clock.Since(now), patience/2))
	}
	maps.DeleteFunc(v.agents, func(agent string, _ bool) bool { return v.since[agent].IsZero() })

	groups := map[status.Condition][]string{}
	for _, agent := range overdue {
		if why, known := v.why[agent.Name]; known && v.agents[agent.Name] && (why.Cause == status.NoPlace || now.Sub(v.filled) >= lull) {
			groups[why] = append(groups[why], agent.Name)
		}
	}
	c.waiting.Update(pool.PoolKey, c.entries(ctx, pool, groups))
	if len(v.since) == 0 {
		return 0
	}
	return lull / 2
}

func (c *Controller) entries(ctx context.Context, pool *roster.Pool, groups map[status.Condition][]string) (entries []audit.Entry) {
	if len(groups) == 0 {
		return nil
	}
	about := audit.Entry{Agent: pool.Agent("")}
	if families := c.cluster(ctx).FamiliesOf(pool); len(families) > 0 {
		about = audit.AboutDeployment(pool.PoolKey, families[0].Deployment, "")
	}
	for why, agents := range groups {
		about.Reason, about.Condition, about.Note = audit.AgentWaiting, why.Cause, "No pod holds "+roster.Some(agents, 5)+". "+why.Message
		entries = append(entries, about)
	}
	return entries
}
