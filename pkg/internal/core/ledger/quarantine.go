package ledger

import (
	"cmp"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/lineage"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// LostNode is a node from which an agent has failed over. Its JSON is stored, so fields may only be added.
type LostNode struct {
	Name string    `json:"name"`
	UID  types.UID `json:"uid"`
	// GraceSeconds is how long the old pod may run on once the node is back.
	GraceSeconds int64 `json:"graceSeconds"`
}

// KeptFrom reports whether a device's Lease with this claim is in quarantine for another agent than that one.
func (c *Claim) KeptFrom(agent roster.AgentKey, r *roster.Roster) bool {
	return c != nil && len(c.Quarantine) > 0 && c.owner(r) != agent
}

// owner is the claim's agent, in the pool that has it now.
func (c *Claim) owner(r *roster.Roster) roster.AgentKey {
	agent := c.AgentKey()
	if pools := lineage.Namesakes(r, agent); len(pools) == 1 && !r.Declares(agent) {
		agent.Pool.Name = pools[0]
	}
	return agent
}

// noteQuarantine follows a Lease's change.
func (l *Ledger) noteQuarantine(lease *Lease) {
	l.event.Freed = l.event.Freed || l.quarantined[lease.Name] != nil
	if lease.Claim != nil && len(lease.Claim.Quarantine) > 0 {
		l.quarantined[lease.Name] = lease
	} else {
		delete(l.quarantined, lease.Name)
	}
}

// QuarantinedLeases returns the Leases of the devices that are in quarantine, by name. The caller must not change them.
func (l *Ledger) QuarantinedLeases() []*Lease {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.SortedFunc(maps.Values(l.quarantined), func(a, b *Lease) int { return cmp.Compare(a.Name, b.Name) })
}

// Quarantine returns those devices.
func (l *Ledger) Quarantine() (all roster.Quarantine) {
	r := l.Roster()
	for _, lease := range l.QuarantinedLeases() {
		if all == nil {
			all = roster.Quarantine{}
		}
		key := r.DeviceKinds.Key(lease.Claim.Node, lease.Claim.Device)
		all[key] = append(all[key], roster.QuarantinedSeat{Agent: lease.Claim.owner(r), Pod: lease.Claim.Pod.UID})
	}
	return all
}

// quarantinedSlots returns the slots of a device that are kept for an agent, and those that are kept from it.
func (l *Ledger) quarantinedSlots(device roster.DeviceKey, agent roster.AgentKey) (own, others []int) {
	for _, lease := range l.quarantined {
		switch claim := lease.Claim; {
		case l.Roster().DeviceKinds.Key(claim.Node, claim.Device) != device:
		case claim.KeptFrom(agent, l.Roster()):
			others = append(others, claim.Seat.Slot)
		default:
			own = append(own, claim.Seat.Slot)
		}
	}
	return own, others
}
