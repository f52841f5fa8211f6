package invariant

import (
	"fmt"
	"maps"
	"slices"
	"time"
)

// harm follows the agents that were evicted from a pod that worked, to be updated. It counts
// only those of which the manual says for certain that they count, so it may miss an excess.
type harm struct {
	// down is the agents that have not been Ready since.
	down map[string]downtime
	// newcomers is when, in each pool, an agent last came up that may have taken the pod of one that is down.
	newcomers map[string]time.Time
	// weighed counts the evictions that were held to the budget, and awaited those whose agents had to come back.
	weighed, awaited int
}

type downtime struct {
	pod *trackedPod
	app string
	// since is the earliest that the scheduler can have decided on it.
	since time.Time
}

func (h *harm) turnedReady(p *trackedPod, now time.Time) {
	if d, down := h.down[p.agent()]; down && d.app == p.app {
		delete(h.down, p.agent())
	} else {
		h.newcomers[p.app] = now
	}
}

// edited forgets the agents that have left their pool, or whose pool has another name.
func (h *harm) edited(old, r Roster, now time.Time) {
	maps.DeleteFunc(h.down, func(agent string, d downtime) bool {
		_, declared := r.find(d.app, agent)
		return r.Pool(d.app).Name != old.Pool(d.app).Name || (!declared && !r.Pool(d.app).Unfinished)
	})
	for _, agent := range r.Agents {
		if _, declared := old.find(agent.App, agent.Name); !declared && !agent.Disabled {
			h.newcomers[agent.App] = now
		}
	}
}

// judgeHarm is for an eviction that needs a turn and a place.
func (f *Fleet) judgeHarm(p *trackedPod, horizon time.Time) {
	// A pool forgets who is down when it is renamed or its record is deleted.
	pool := f.editions.latest().Pool(p.app)
	renamed := slices.ContainsFunc(f.editions.since(horizon), func(r Roster) bool { return r.Pool(p.app).Name != pool.Name })
	if renamed || f.leases[f.recordName(pool.Name)] == nil || p.readySince.IsZero() || p.readySince.After(horizon) {
		return
	}
	var down, superseded []string
	for agent, d := range f.harm.down {
		switch {
		case d.app != p.app:
		case !f.isGone(d.pod) || f.harm.newcomers[d.app].Before(d.since):
			down = append(down, agent)
		default:
			superseded = append(superseded, agent)
		}
	}
	// If this eviction takes one of their turns, they have stopped counting, and come back as newcomers.
	if len(down)+len(superseded) >= pool.MaxUnavailable {
		for _, agent := range superseded {
			delete(f.harm.down, agent)
		}
	}
	if len(down) >= pool.MaxUnavailable {
		f.violate(ErrOverBudget, agentKey(p.Namespace, p.agent()), fmt.Sprintf("pod %s, while %v of pool %s were down", p.Name, down, pool.Name))
	}
	f.harm.weighed++
	f.harm.down[p.agent()] = downtime{pod: p, app: p.app, since: horizon}
}

// Judged counts the evictions that were held to the budget, and those whose agents had to come back.
func (f *Fleet) Judged() (weighed, awaited int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.harm.weighed, f.harm.awaited
}
