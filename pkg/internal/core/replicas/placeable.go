package replicas

import (
	"cmp"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// placelessPatience is how long an agent has no place before it loses its replica. The
// ledger can learn that a holder has gone before its room is seen to be free.
const placelessPatience = 5 * time.Second

// Places is what is known of which agents of a pool have neither a live holder nor a place.
type Places struct {
	// lackingSince is when each was first found so.
	lackingSince map[string]time.Time
}

// Question is what Places is brought up to date with.
type Question struct {
	Pool   *roster.Pool
	View   *ledger.View
	Family *owners.Family
	Now    time.Time
	Stuck  func(*ledger.Holder) bool
	// Placeless says which free agents have no place. It is called only if that matters.
	Placeless func() (sets.Set[string], placement.Answer)
}

// Update returns the agents that get no replica, and whether a change to any node could alter that.
func (p *Places) Update(q Question) (placeless sets.Set[string], watchNodes bool) {
	lacking, free := stuckAndFreeAgents(q)
	mustAsk := len(free) > 0 && p.mayLackPlaces(q)
	if mustAsk {
		found, answer := q.Placeless()
		if answer == placement.Unknown {
			found = free.Intersection(sets.KeySet(p.lackingSince))
		}
		lacking = lacking.Union(found)
	}

	lackingSince := map[string]time.Time{}
	placeless = sets.New[string]()
	for agent := range lacking {
		lackingSince[agent] = cmp.Or(p.lackingSince[agent], q.Now)
		if q.Now.Sub(lackingSince[agent]) >= placelessPatience {
			placeless.Insert(agent)
		}
	}
	p.lackingSince = lackingSince

	// Those that have no replica now need not wait, or each would get one for a moment.
	agentsWithoutReplica := len(q.Pool.Agents) - q.Family.Replicas()
	for _, agent := range sets.List(lacking) {
		if len(placeless) < agentsWithoutReplica {
			placeless.Insert(agent)
		}
	}
	return placeless, mustAsk || len(lacking) > 0
}

// stuckAndFreeAgents returns those whose holders cannot end, and those that nobody has taken.
func stuckAndFreeAgents(q Question) (stuck, free sets.Set[string]) {
	stuck = sets.New[string]()
	free = sets.New[string]()
	for _, agent := range q.Pool.Agents {
		key := q.Pool.Agent(agent.Name)
		if holder := q.View.Holders[key]; holder != nil && q.Stuck(holder) {
			stuck.Insert(agent.Name)
		} else if !q.View.Agents[key] {
			free.Insert(agent.Name)
		}
	}
	return stuck, free
}

// mayLackPlaces is false while every agent has a replica and no pod has been turned away: the scheduler's own attempts will tell.
func (p *Places) mayLackPlaces(q Question) bool {
	lacksReplicas := q.Family.Replicas() < len(q.Pool.Agents)
	return lacksReplicas || len(p.lackingSince) > 0 || slices.ContainsFunc(q.View.Waiting, kube.WasFoundUnschedulable)
}
