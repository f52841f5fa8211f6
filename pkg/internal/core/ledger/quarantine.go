package ledger

import (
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
	return c != nil && len(c.Quarantine) > 0 && lineage.CurrentKey(r, c.AgentKey()) != agent
}

// indexQuarantine follows a Lease's change. Any change to one that was in quarantine may have freed its device.
func (l *Ledger) indexQuarantine(lease *Lease) {
	if l.quarantinedLeases[lease.Name] != nil {
		l.event.Freed = true
	}
	if lease.Claim != nil && len(lease.Claim.Quarantine) > 0 {
		l.quarantinedLeases[lease.Name] = lease
	} else {
		delete(l.quarantinedLeases, lease.Name)
	}
}

// QuarantinedLeases returns the Leases of the devices that are in quarantine, by name. The caller must not change them.
func (l *Ledger) QuarantinedLeases() []*Lease {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.SortedFunc(maps.Values(l.quarantinedLeases), compareLeaseNames)
}

// Quarantine returns those devices.
func (l *Ledger) Quarantine() (all roster.Quarantine) {
	r := l.Roster()
	for _, lease := range l.QuarantinedLeases() {
		if all == nil {
			all = roster.Quarantine{}
		}
		key := r.DeviceKinds.Key(lease.Claim.Node, lease.Claim.Device)
		all[key] = append(all[key], roster.QuarantinedSeat{Agent: lineage.CurrentKey(r, lease.Claim.AgentKey()), Pod: lease.Claim.Pod.UID})
	}
	return all
}

// quarantinedSlots returns the slots of a device that are kept for an agent, and those that are kept from it.
func (l *Ledger) quarantinedSlots(device roster.DeviceKey, agent roster.AgentKey) (own, others []int) {
	r := l.Roster()
	for _, lease := range l.quarantinedLeases {
		claim := lease.Claim
		if r.DeviceKinds.Key(claim.Node, claim.Device) != device {
			continue
		}
		if claim.KeptFrom(agent, r) {
			others = append(others, claim.Seat.Slot)
		} else {
			own = append(own, claim.Seat.Slot)
		}
	}
	return own, others
}
