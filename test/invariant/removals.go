package invariant

import (
	"cmp"
	"maps"
	"slices"
	"time"
)

// removals follows the holders of one pool that have lost their names while it had a removalDelay.
type removals struct {
	// lost is when each such agent was last seen with a holder.
	lost map[string]time.Time
	// massAt is when they were last more than maxUnavailable.
	massAt time.Time
}

// isNameless reports whether a holder's agent has left its pool. One that is disabled has not.
func isNameless(r Roster, p *trackedPod) bool {
	return !r.lists(p.app, p.agent()) && !r.Pool(p.app).Unfinished
}

func (f *Fleet) noteNamelessHolders() {
	r, now := f.editions.latest(), f.now()
	for _, pool := range r.Pools {
		if pool.RemovalDelay == 0 {
			continue
		}
		state := cmp.Or(f.removals[pool.App], &removals{lost: map[string]time.Time{}})
		f.removals[pool.App] = state
		maps.DeleteFunc(state.lost, func(agent string, at time.Time) bool {
			return r.lists(pool.App, agent) || now.Sub(at) > pool.RemovalDelay+f.lag
		})
		for _, p := range f.holding() {
			if p.app == pool.App && isNameless(r, p) {
				state.lost[p.agent()] = now
			}
		}
		if len(state.lost) > pool.MaxUnavailable {
			state.massAt = now
		}
	}
}

// mayBeSpared reports whether a holder is from before a mass removal whose delay has yet to pass.
func (f *Fleet) mayBeSpared(r Roster, p *trackedPod) bool {
	state := f.removals[p.app]
	return state != nil && isNameless(r, p) && !p.bound.After(state.massAt) && f.now().Sub(state.massAt) < r.Pool(p.app).RemovalDelay
}

// noteSlip finds the holders that one edit of a resting fleet must leave running.
func (f *Fleet) noteSlip(old, r Roster) {
	for _, pool := range r.Pools {
		nameless := slices.DeleteFunc(f.holding(), func(p *trackedPod) bool {
			return p.app != pool.App || !p.controlled() || p.DeletionTimestamp != nil || isNameless(old, p) || !isNameless(r, p)
		})
		if f.calm != nil && pool.RemovalDelay > 0 && len(nameless) > pool.MaxUnavailable {
			f.calm.slipped.Insert(nameless...)
		}
	}
}

// withholdsNewName reports whether a pod may not take an agent that has never run, since its rollout would then end a holder that has lost its name.
func (f *Fleet) withholdsNewName(r Roster, agent Agent, waiting *trackedPod) bool {
	if r.Pool(agent.App).RemovalDelay == 0 || !waiting.controlled() || f.hasLease(r, agent) {
		return false
	}
	return slices.ContainsFunc(f.holding(), func(p *trackedPod) bool {
		return p.app == agent.App && p.DeletionTimestamp == nil && isNameless(r, p) && p.controlled() && p.owner().UID != waiting.owner().UID
	})
}
