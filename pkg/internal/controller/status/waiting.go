package status

import (
	"cmp"
	"context"
	"slices"
	"time"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
)

const (
	// waitPatience is how long an agent is without a holder before it is said why, and how often that is worked out again.
	waitPatience = 30 * time.Second
	// assignmentLull is how long no agent of a pool must have got a holder before the others are said to lack a pod.
	assignmentLull = 10 * time.Second
)

// unassignedAgents times those of one pool that have no holder.
type unassignedAgents struct {
	// since is when each was first seen so.
	since map[string]time.Time
	// lastAssignedAt is when one last got a holder.
	lastAssignedAt time.Time
	// lastFreedAt is when the latest of them was first seen so.
	lastFreedAt time.Time
}

// takeCensus counts a pool's agents by state, and starts and ends their timers.
func (u *unassignedAgents) takeCensus(pool *roster.Pool, view *ledger.View, now time.Time) audit.Census {
	census := audit.Census{States: map[ledger.State]int{ledger.Disabled: len(pool.Disabled)}}
	stillUnassigned := map[string]time.Time{}
	for _, agent := range pool.Agents {
		state := view.State(pool.Agent(agent.Name))
		census.States[state]++
		since, wasUnassigned := u.since[agent.Name]
		switch {
		case state == ledger.Unassigned:
			if !wasUnassigned {
				since = now
				u.lastFreedAt = now
			}
			stillUnassigned[agent.Name] = since
			if census.UnassignedSince == 0 || since.Unix() < census.UnassignedSince {
				census.UnassignedSince = since.Unix()
			}
		case wasUnassigned:
			census.Waits = append(census.Waits, now.Sub(since))
			u.lastAssignedAt = now
		}
	}
	u.since = stillUnassigned
	return census
}

func (u *unassignedAgents) hasSeenAny() bool { return len(u.since) > 0 || !u.lastAssignedAt.IsZero() }

func (u *unassignedAgents) forAtLeast(patience time.Duration, pool *roster.Pool, now time.Time) (agents []*roster.Agent) {
	for _, agent := range pool.Agents {
		if since, isUnassigned := u.since[agent.Name]; isUnassigned && now.Sub(since) >= patience {
			agents = append(agents, agent)
		}
	}
	return agents
}

// survey is the last answer to why a pool's agents wait.
type survey struct {
	waits map[string]status.Problem
	// It was taken at that time, of that version of the pool, and of the agents that had those classes of needs.
	takenAt      time.Time
	poolVersion  string
	needsByAgent map[string]string
	// dueSince is when the next one was first put off, if it has been.
	dueSince time.Time
}

// dropOutdated forgets the answers for agents that have got a holder since, or other needs.
func (s *survey) dropOutdated(pool *roster.Pool, unassigned *unassignedAgents) {
	for name, needs := range s.needsByAgent {
		if _, isUnassigned := unassigned.since[name]; !isUnassigned || pool.Find(name).Needs.Class() != needs {
			delete(s.needsByAgent, name)
			delete(s.waits, name)
		}
	}
}

func (s *survey) covers(pool *roster.Pool, agents []*roster.Agent) bool {
	isNew := func(agent *roster.Agent) bool { return s.needsByAgent[agent.Name] == "" }
	return s.poolVersion == pool.Version && !slices.ContainsFunc(agents, isNew)
}

// patience is how long a survey waits for an agent to get a holder, and how long it stands.
func (s *poolState) patience() time.Duration {
	if s.isResource {
		return blockedAfter // for the status of its objects
	}
	return waitPatience
}

// nextLook is for a pool with unassigned agents. Once all have waited long, nothing comes due before the next survey.
func (s *poolState) nextLook(now time.Time) time.Duration {
	const soon = assignmentLull / 2
	isSettled := now.Sub(s.unassigned.lastFreedAt) >= waitPatience && now.Sub(s.unassigned.lastAssignedAt) >= assignmentLull
	if !isSettled || !s.survey.dueSince.IsZero() {
		return soon
	}
	return max(soon, s.survey.takenAt.Add(s.patience()).Sub(now))
}

// surveyIfDue finds out why agents have no holder, once they have had none for long enough.
func (c *Controller) surveyIfDue(ctx context.Context, pool *roster.Pool, state *poolState) {
	now := c.config.Clock.Now()
	patience := state.patience()
	state.survey.dropOutdated(pool, &state.unassigned)
	overdue := state.unassigned.forAtLeast(patience, pool, now)
	isFresh := state.survey.covers(pool, overdue) && now.Sub(state.survey.takenAt) < patience
	if len(overdue) == 0 || isFresh {
		state.survey.dueSince = time.Time{}
		return
	}
	state.survey.dueSince = cmp.Or(state.survey.dueSince, now)
	if !c.surveys.allows(state.survey.dueSince, now) {
		return
	}
	state.survey = survey{
		waits:        status.Survey(c.config.Cluster(ctx), pool, overdue, now),
		takenAt:      now,
		poolVersion:  pool.Version,
		needsByAgent: map[string]string{},
	}
	for _, agent := range overdue {
		state.survey.needsByAgent[agent.Name] = agent.Needs.Class()
	}
	c.surveys.spend(now, c.config.Clock.Now())
}

// lastingWaits returns those that are worth a condition, in roster order. While agents are getting holders, more pods may be on their way.
func (s *poolState) lastingWaits(pool *roster.Pool, now time.Time) (waits []status.Problem) {
	isQuiet := now.Sub(s.unassigned.lastAssignedAt) >= assignmentLull
	for _, agent := range s.unassigned.forAtLeast(waitPatience, pool, now) {
		wait, isSurveyed := s.survey.waits[agent.Name]
		if isSurveyed && (isQuiet || wait.Cause.Row().Condition == status.NoPlace) {
			waits = append(waits, wait)
		}
	}
	return waits
}
