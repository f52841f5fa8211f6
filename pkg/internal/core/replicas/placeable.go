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
	// since is when each was first found so.
	since map[string]time.Time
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
func (p *Places) Update(q Question) (placeless sets.Set[string], watch bool) {
	lacking, free := sets.New[string](), sets.New[string]()
	for _, agent := range q.Pool.Agents {
		key := q.Pool.Agent(agent.Name)
		if h := q.View.Holders[key]; h != nil && q.Stuck(h) {
			lacking.Insert(agent.Name)
		} else if !q.View.Agents[key] {
			free.Insert(agent.Name)
		}
	}
	// While every agent has a replica and no pod has been turned away, the scheduler's own attempts will tell.
	short := q.Family.Replicas() < len(q.Pool.Agents)
	watch = len(free) > 0 && (short || len(p.since) > 0 || slices.ContainsFunc(q.View.Waiting, kube.WasFoundUnschedulable))
	if watch {
		found, answer := q.Placeless()
		if answer == placement.Unknown {
			found = free.Intersection(sets.KeySet(p.since))
		}
		lacking = lacking.Union(found)
	}
	since := map[string]time.Time{}
	// Those that have no replica now need not wait, or each would get one for a moment.
	unserved := len(q.Pool.Agents) - q.Family.Replicas()
	placeless = sets.New[string]()
	for agent := range lacking {
		since[agent] = cmp.Or(p.since[agent], q.Now)
		if q.Now.Sub(since[agent]) >= placelessPatience {
			placeless.Insert(agent)
		}
	}
	for _, agent := range sets.List(lacking) {
		if len(placeless) < unserved {
			placeless.Insert(agent)
		}
	}
	p.since = since
	return placeless, watch || len(lacking) > 0
}
