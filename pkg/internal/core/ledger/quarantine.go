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

// QuarantineOwner has the fields of those names in an agent's claim. A device's Lease needs its own,
// since the agent's may go to a namesake or be deleted meanwhile. Its JSON is stored, so fields may only be added.
type QuarantineOwner struct {
	Pool            string   `json:"pool"`
	Selector        string   `json:"selector,omitempty"`
	Beside          []string `json:"beside,omitempty"`
	BesideSelectors []string `json:"besideSelectors,omitempty"`
}

// IsKeptFrom reports whether a device's Lease with that claim is in quarantine for another agent than that one.
func (l *Ledger) IsKeptFrom(claim *Claim, agent roster.AgentKey) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return len(claim.Quarantine) > 0 && !l.quarantinedSeat(claim).IsFor(agent)
}

// KeptFor returns what a device's Lease should say now of its agent, if it is to have those marks. It is nil if there are none.
func (l *Ledger) KeptFor(device *Lease, marks []LostNode) *QuarantineOwner {
	if len(marks) == 0 {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	record := l.lineageOfDevice(device.Claim)
	if agent, isCertain := record.CurrentKey(l.Roster()); isCertain {
		record.Agent = agent
		record = record.Refreshed(l.Roster())
	}
	return &QuarantineOwner{Pool: record.Agent.Pool.Name, Selector: record.Selector, Beside: record.Beside, BesideSelectors: record.BesideSelectors}
}

// lineageOfDevice returns what is known of the agent for which a device was claimed. A Lease has no KeptFor before it is marked, nor if v0.2.0 marked it.
func (l *Ledger) lineageOfDevice(claim *Claim) lineage.Record {
	agent := claim.AgentKey()
	if owner := claim.KeptFor; owner != nil {
		return lineage.Record{Agent: lineage.InPool(agent, owner.Pool), Selector: owner.Selector, Beside: owner.Beside, BesideSelectors: owner.BesideSelectors}
	}
	if named := l.entries[claim.Pod.UID]; named != nil && named.holder != nil && named.holder.Agent.Name == agent.Name {
		return named.holder.Lineage()
	}
	last := l.leases[AgentLease(agent)].lastClaim()
	if last == nil {
		return lineage.Record{Agent: agent}
	}
	record := last.Lineage()
	if record.MovedTo != "" {
		record.Agent = lineage.InPool(agent, record.MovedTo)
		record.MovedTo = ""
	}
	return record
}

func (l *Ledger) quarantinedSeat(claim *Claim) roster.QuarantinedSeat {
	agent, isCertain := l.lineageOfDevice(claim).CurrentKey(l.Roster())
	return roster.QuarantinedSeat{Agent: agent, AgentIsGone: !isCertain, Pod: claim.Pod.UID}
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
	l.mu.Lock()
	defer l.mu.Unlock()
	r := l.Roster()
	for _, lease := range slices.SortedFunc(maps.Values(l.quarantinedLeases), compareLeaseNames) {
		if all == nil {
			all = roster.Quarantine{}
		}
		key := r.DeviceKinds.Key(lease.Claim.Node, lease.Claim.Device)
		all[key] = append(all[key], l.quarantinedSeat(lease.Claim))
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
		if l.quarantinedSeat(claim).IsFor(agent) {
			own = append(own, claim.Seat.Slot)
		} else {
			others = append(others, claim.Seat.Slot)
		}
	}
	return own, others
}
