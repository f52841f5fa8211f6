package status

import (
	"context"
	"maps"
	"slices"
	"time"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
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
	// ofResource is set if an AgentPool declares the pool.
	ofResource bool
	// since is when each was first seen so.
	since map[string]time.Time
	// filled is when one last got a holder.
	filled time.Time
	// why is the result of the last survey, which was at that time, of that version of the pool, and of those agents with those needs.
	why      map[string]status.Vacancy
	agents   map[string]string
	version  string
	surveyed time.Time
}

// survey finds out why agents have no holder, once they have had none for long enough.
func (c *Controller) survey(ctx context.Context, pool *roster.Pool, v *vacancies) {
	now, after := c.clock.Now(), patience
	if pool.Tenant != nil {
		after = blockedAfter // for the status of its objects
	}
	maps.DeleteFunc(v.agents, func(name, needs string) bool { return v.since[name].IsZero() || pool.Find(name).Needs.Class() != needs })
	maps.DeleteFunc(v.why, func(name string, _ status.Vacancy) bool { return v.agents[name] == "" })
	overdue := v.longerThan(after, pool, now)
	unsurveyed := v.version != pool.Version || slices.ContainsFunc(overdue, func(agent *roster.Agent) bool { return v.agents[agent.Name] == "" })
	if len(overdue) > 0 && (unsurveyed || now.Sub(v.surveyed) >= after) && !now.Before(c.rested) {
		v.why, v.agents, v.version, v.surveyed = status.NewVacancies(c.cluster(ctx), pool, now).Survey(overdue), map[string]string{}, pool.Version, now
		for _, agent := range overdue {
			v.agents[agent.Name] = agent.Needs.Class()
		}
		c.rested = c.clock.Now().Add(min(restFactor*c.clock.Since(now), patience/2))
	}
}

func (v *vacancies) longerThan(after time.Duration, pool *roster.Pool, now time.Time) (agents []*roster.Agent) {
	for _, agent := range pool.Agents {
		if since, vacant := v.since[agent.Name]; vacant && now.Sub(since) >= after {
			agents = append(agents, agent)
		}
	}
	return agents
}

// explain reports why agents have long had no holder. Those that wait for the same share a condition.
func (c *Controller) explain(ctx context.Context, pool *roster.Pool, v *vacancies) (again time.Duration) {
	c.survey(ctx, pool, v)
	now, groups := c.clock.Now(), map[status.Condition][]string{}
	for _, agent := range v.longerThan(patience, pool, now) {
		if vacancy, known := v.why[agent.Name]; known && (vacancy.Cause == status.NoPlace || now.Sub(v.filled) >= lull) {
			why := status.Condition{Cause: vacancy.Cause, Message: vacancy.Why.Text}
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
		about.Reason, about.Condition, about.Note = audit.AgentWaiting, why.Cause, "No pod holds "+text.JoinLimit(agents, 5)+". "+why.Message
		entries = append(entries, about)
	}
	return entries
}
