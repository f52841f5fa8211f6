package ledger

import (
	"cmp"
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
	// Agents is all that are taken, by a holder, an impostor or a reservation.
	Agents map[roster.AgentKey]bool
	// Suspended is the agents among those that are only set aside for a time.
	Suspended map[roster.AgentKey]bool
	// Waiting is this scheduler's unbound pods, in no order, and Assumed those among them that are being bound.
	Waiting []*corev1.Pod
	Assumed map[types.UID]bool
}

// Pods yields the waiting pods, and then the holders.
func (v *View) Pods() iter.Seq[*corev1.Pod] {
	return func(yield func(*corev1.Pod) bool) {
		for _, pod := range v.Waiting {
			if !yield(pod) {
				return
			}
		}
		for _, holder := range v.Holders {
			if !yield(holder.Pod) {
				return
			}
		}
	}
}

// Impostor is a pod that claims what another one holds.
type Impostor struct {
	*Holder
	// Of is the rightful holder, and What the agent or device that both claim.
	Of   *Holder
	What string
}

// State is an agent's state in a word.
type State string

// The states. They appear in metrics and in the output of kubectl agents.
const (
	Ready       State = "Ready"
	NotReady    State = "NotReady"
	Terminating State = "Terminating"
	Unassigned  State = "Unassigned"
	Disabled    State = "Disabled"
)

// State returns the state of an agent.
func (v *View) State(agent roster.AgentKey) State {
	switch h := v.Holders[agent]; {
	case h == nil && v.Roster.Agent(agent) == nil && !v.Roster.IsFrozen(agent):
		return Disabled
	case h == nil:
		return Unassigned
	case h.Pod.DeletionTimestamp != nil:
		return Terminating
	case h.Ready():
		return Ready
	}
	return NotReady
}

// View returns the whole ledger as it is now.
func (l *Ledger) View() *View {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.view == nil {
		l.view = l.viewOf(maps.Values(l.entries), len(l.agents), func(roster.PoolKey) bool { return true })
		// A suspension takes an agent, and is no pod's entry.
		l.view.Agents = keysOf(l.agents)
	}
	return l.view
}

// PoolView returns one pool's agents and the pods that wait for them. It visits no other pool.
func (l *Ledger) PoolView(pool roster.PoolKey) *View {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.viewOf(maps.Keys(l.byPool[pool]), len(l.byPool[pool]), func(key roster.PoolKey) bool { return key == pool })
}

// OwnerView returns one controller's holders and waiting pods, whatever their pools.
func (l *Ledger) OwnerView(owner types.UID) *View {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.viewOf(maps.Keys(l.byOwner[owner]), len(l.byOwner[owner]), func(roster.PoolKey) bool { return true })
}

func (l *Ledger) viewOf(entries iter.Seq[*entry], size int, wanted func(roster.PoolKey) bool) *View {
	v := &View{
		Roster:    l.Roster(),
		Holders:   make(map[roster.AgentKey]*Holder, size),
		Agents:    make(map[roster.AgentKey]bool, size),
		Assumed:   map[types.UID]bool{},
		Suspended: map[roster.AgentKey]bool{},
		Blockers:  map[roster.AgentKey]*corev1.Pod{},
	}
	for e := range entries {
		v.addAgents(e, wanted)
		switch {
		case e.holder != nil && wanted(e.holder.Agent.Pool):
			if impostor := l.impostor(e); impostor != nil {
				v.Impostors = append(v.Impostors, *impostor)
			} else {
				v.Holders[e.holder.Agent] = e.holder
			}
		case e.holder != nil && v.Roster.Pool(e.holder.Agent.Pool) == nil && slices.ContainsFunc(v.Roster.Selecting(e.pod), func(p *roster.Pool) bool { return wanted(p.PoolKey) }):
			v.Orphans = append(v.Orphans, e.holder)
		case e.unbound(v.Roster):
			v.Waiting = append(v.Waiting, e.pod)
			if e.assumed != nil {
				v.Assumed[e.uid] = true
			}
		}
	}
	maps.DeleteFunc(v.Blockers, func(agent roster.AgentKey, _ *corev1.Pod) bool { return v.Holders[agent] != nil })
	return v
}

func (v *View) addAgents(e *entry, wanted func(roster.PoolKey) bool) {
	for _, agent := range e.blocks.agents {
		if !wanted(agent.Pool) {
			continue
		}
		v.Agents[agent] = true
		if e.uid == "" {
			v.Suspended[agent] = true
		}
		if e.pod != nil && e.pod.Spec.NodeName != "" && (e.holder == nil || e.holder.Agent != agent) && v.Roster.Agent(agent) != nil {
			v.Blockers[agent] = e.pod
		}
	}
}

// impostor says whose agent or device e claims, or returns nil if it is e's own.
func (l *Ledger) impostor(e *entry) *Impostor {
	h := e.holder
	for _, rival := range l.agents[h.Agent] {
		if rival.holder != nil && rival.holder.Agent == h.Agent && precedes(rival.holder, h) {
			return &Impostor{Holder: h, Of: rival.holder, What: "agent " + h.Agent.Name}
		}
	}
	if h.Attested() {
		return nil
	}
	for _, label := range h.Devices.Labels() {
		if rival := l.crowdedOut(h, label); rival != nil {
			return &Impostor{Holder: h, Of: rival, What: "device " + label}
		}
	}
	return nil
}

// precedes puts the pod that a Lease names first, and then the older one.
func precedes(a, b *Holder) bool {
	if (a.Lease != nil) != (b.Lease != nil) {
		return a.Lease != nil
	}
	return cmp.Or(a.Pod.CreationTimestamp.Compare(b.Pod.CreationTimestamp.Time), cmp.Compare(a.Pod.UID, b.Pod.UID)) < 0
}
