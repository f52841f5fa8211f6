package ledger

import (
	"iter"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// View is the ledger, or a part of it, at one moment. It is immutable.
type View struct {
	Roster *roster.Roster
	// Holders has each agent's rightful holder, also for agents and pools that have left the roster.
	Holders map[roster.AgentKey]*Holder
	// Impostors is the bound pods that claim an agent or device that is another pod's.
	Impostors []Impostor
	// Blockers has, for agents that have no holder, a bound pod that blocks them all the same: one that
	// holds the agent under the pool that it has left, or that only carries its name.
	Blockers map[roster.AgentKey]*corev1.Pod
	// Orphans is the holders of a pool that has left the roster, whose pods the view's pool selects.
	Orphans []*Holder
	// Agents is all that are taken, by a holder, an impostor, an assumed pod or a suspension.
	Agents map[roster.AgentKey]bool
	// Suspended is the agents among those that are only set aside for a time.
	Suspended map[roster.AgentKey]bool
	// Waiting is this scheduler's unbound pods, in no order, and Assumed those among them that are being bound.
	Waiting []*corev1.Pod
	Assumed map[types.UID]bool
	// AssumedClaims has the claims of the pods that are being bound, in no order.
	AssumedClaims []*Claim
	// Borrowers is the unbound pods that ask to borrow an agent in the namespace. They are not among Waiting.
	Borrowers []*corev1.Pod
}

// Pods yields the waiting pods, and then the holders but for borrowers.
func (v *View) Pods() iter.Seq[*corev1.Pod] {
	return func(yield func(*corev1.Pod) bool) {
		for _, pod := range v.Waiting {
			if !yield(pod) {
				return
			}
		}
		for _, holder := range v.Holders {
			if !holder.Borrows() && !yield(holder.Pod) {
				return
			}
		}
	}
}

// State is an agent's state in a word.
type State string

// The states. They appear in metrics and in the output of kubectl agents.
const (
	Ready       State = "Ready"
	NotReady    State = "NotReady"
	Terminating State = "Terminating"
	Borrowed    State = "Borrowed"
	Unassigned  State = "Unassigned"
	Absent      State = "Absent"
	Disabled    State = "Disabled"
)

// State returns the state of an agent.
func (v *View) State(agent roster.AgentKey) State {
	switch holder := v.Holders[agent]; {
	case holder == nil && v.Roster.Agent(agent) == nil && !v.Roster.IsFrozen(agent):
		return Disabled
	case holder == nil && v.Roster.Agent(agent).IsAbsent():
		return Absent
	case holder == nil:
		return Unassigned
	case holder.Pod.DeletionTimestamp != nil:
		return Terminating
	case holder.Borrows():
		return Borrowed
	case holder.Ready():
		return Ready
	}
	return NotReady
}

// View returns the whole ledger as it is now.
func (l *Ledger) View() *View {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.cachedView == nil {
		l.cachedView = l.viewOf(maps.Values(l.entries), len(l.byAgent), anyPool)
		// A suspension takes an agent, and is not among the entries.
		l.cachedView.Agents = l.takenAgents()
	}
	return l.cachedView
}

// PoolView returns one pool's agents and the pods that wait for them. It visits no other pool.
func (l *Ledger) PoolView(pool roster.PoolKey) *View {
	l.mu.Lock()
	defer l.mu.Unlock()
	// After one change, every controller asks for the same view.
	view := l.cachedPoolViews[pool]
	if view == nil {
		view = l.viewOf(maps.Keys(l.byPool[pool]), len(l.byPool[pool]), func(key roster.PoolKey) bool { return key == pool })
		if l.cachedPoolViews == nil {
			l.cachedPoolViews = map[roster.PoolKey]*View{}
		}
		l.cachedPoolViews[pool] = view
	}
	return view
}

// NamespaceView is PoolView for all of a namespace's pools, and for those that have left the roster.
func (l *Ledger) NamespaceView(namespace string) *View {
	l.mu.Lock()
	defer l.mu.Unlock()
	entries := map[*entry]struct{}{}
	for pool, ofPool := range l.byPool {
		if pool.Namespace == namespace {
			maps.Copy(entries, ofPool)
		}
	}
	return l.viewOf(maps.Keys(entries), len(entries), func(key roster.PoolKey) bool { return key.Namespace == namespace })
}

// OwnerView returns one controller's holders and waiting pods, whatever their pools.
func (l *Ledger) OwnerView(owner types.UID) *View {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.viewOf(maps.Keys(l.byOwner[owner]), len(l.byOwner[owner]), anyPool)
}

func anyPool(roster.PoolKey) bool { return true }

func (l *Ledger) viewOf(entries iter.Seq[*entry], size int, isInView func(roster.PoolKey) bool) *View {
	view := &View{
		Roster:    l.Roster(),
		Holders:   make(map[roster.AgentKey]*Holder, size),
		Agents:    make(map[roster.AgentKey]bool, size),
		Assumed:   map[types.UID]bool{},
		Suspended: map[roster.AgentKey]bool{},
		Blockers:  map[roster.AgentKey]*corev1.Pod{},
	}
	for e := range entries {
		view.addBlockedAgents(e, isInView)
		switch holder := e.holder; {
		case holder != nil && isInView(holder.Agent.Pool):
			if impostor := l.asImpostor(holder); impostor != nil {
				view.Impostors = append(view.Impostors, *impostor)
			} else {
				view.Holders[holder.Agent] = holder
			}
		case holder != nil && view.isOrphan(holder, isInView):
			view.Orphans = append(view.Orphans, holder)
		case e.isPending(view.Roster):
			view.addPending(e)
		}
	}
	maps.DeleteFunc(view.Blockers, func(agent roster.AgentKey, _ *corev1.Pod) bool { return view.Holders[agent] != nil })
	return view
}

func (v *View) addPending(e *entry) {
	if roster.IsBorrower(e.pod) {
		v.Borrowers = append(v.Borrowers, e.pod)
	} else {
		v.Waiting = append(v.Waiting, e.pod)
	}
	if e.assumed != nil {
		v.Assumed[e.uid] = true
		v.AssumedClaims = append(v.AssumedClaims, e.assumed)
	}
}

func (v *View) isOrphan(holder *Holder, isInView func(roster.PoolKey) bool) bool {
	if v.Roster.Pool(holder.Agent.Pool) != nil {
		return false
	}
	return slices.ContainsFunc(v.Roster.Selecting(holder.Pod), func(pool *roster.Pool) bool { return isInView(pool.PoolKey) })
}

func (v *View) addBlockedAgents(e *entry, isInView func(roster.PoolKey) bool) {
	for _, agent := range e.blocks.agents {
		if !isInView(agent.Pool) {
			continue
		}
		v.Agents[agent] = true
		if e.isSuspension() {
			v.Suspended[agent] = true
		}
		holdsIt := e.holder != nil && e.holder.Agent == agent
		if !e.isBound() || holdsIt || v.Roster.Agent(agent) == nil {
			continue
		}
		if earlier := v.Blockers[agent]; earlier == nil || e.pod.Name < earlier.Name {
			v.Blockers[agent] = e.pod
		}
	}
}
