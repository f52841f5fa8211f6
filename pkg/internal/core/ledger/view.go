package ledger

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// View is the ledger at one moment. It is immutable.
type View struct {
	Roster *roster.Roster
	// Holders has each agent's rightful holder, also for agents and pools that have left the roster.
	Holders map[roster.AgentKey]*Holder
	// Impostors is the bound pods that claim an agent or device that is another pod's.
	Impostors []Impostor
	// Agents and Devices are all that is taken, by a holder, an impostor or a reservation.
	Agents  map[roster.AgentKey]bool
	Devices map[roster.DeviceKey]bool
	// Waiting is this scheduler's unbound pods, in no order, and Reserved those among them that are being bound.
	Waiting  []*corev1.Pod
	Reserved map[types.UID]bool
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
	case h == nil && v.Roster.Agent(agent) == nil:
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

// View returns the ledger as it is now.
func (l *Ledger) View() *View {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.view != nil {
		return l.view
	}
	v := &View{
		Roster:   l.Roster(),
		Holders:  make(map[roster.AgentKey]*Holder, len(l.agents)),
		Agents:   keysOf(l.agents),
		Devices:  keysOf(l.devices),
		Reserved: map[types.UID]bool{},
	}
	for _, e := range l.entries {
		switch {
		case e.holder != nil:
			if impostor := l.impostor(e); impostor != nil {
				v.Impostors = append(v.Impostors, *impostor)
			} else {
				v.Holders[e.holder.Agent] = e.holder
			}
		case e.pod != nil && e.pod.Spec.NodeName == "" && e.pod.Spec.SchedulerName == v.Roster.SchedulerName:
			v.Waiting = append(v.Waiting, e.pod)
			if e.reserved != nil {
				v.Reserved[e.uid] = true
			}
		}
	}
	l.view = v
	return v
}

// impostor says whose agent or device e claims, or returns nil if it is e's own.
func (l *Ledger) impostor(e *entry) *Impostor {
	h := e.holder
	for _, rival := range l.agents[h.Agent] {
		if rival.holder != nil && rival.holder.Agent == h.Agent && precedes(rival.holder, h) {
			return &Impostor{Holder: h, Of: rival.holder, What: "agent " + h.Agent.Name}
		}
	}
	if h.Lease != nil {
		return nil
	}
	for _, label := range h.Devices.Labels() {
		for _, rival := range l.devices[roster.DeviceKey{Node: h.Pod.Spec.NodeName, Label: label}] {
			if rival.holder != nil && slices.Contains(rival.holder.Devices.Labels(), label) && precedes(rival.holder, h) {
				return &Impostor{Holder: h, Of: rival.holder, What: "device " + label}
			}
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

func (l *Ledger) invalidate() {
	l.view = nil
	for _, f := range l.followers {
		f.Poke()
	}
}

// invalidateFor ignores the cluster's other pods.
func (l *Ledger) invalidateFor(e *entry) {
	if len(e.blocks.agents) > 0 || (e.pod != nil && (e.pod.Spec.SchedulerName == l.Roster().SchedulerName || len(e.leases) > 0)) {
		l.invalidate()
	}
}
