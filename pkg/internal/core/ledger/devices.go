package ledger

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/privacy"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Users has, for each device that is in use, a pod for each seat that is taken. The lists are immutable.
type Users map[roster.DeviceKey][]types.UID

// deviceSeat is a seat that one pod keeps from all others.
type deviceSeat struct {
	device roster.DeviceKey
	slot   int
}

// unknownSlot is for a device of which only a pod's annotations tell.
const unknownSlot = -1

// occupant is an entry in one of a device's seats.
type occupant struct {
	entry *entry
	slot  int
}

// reindexSeats moves e from the seats in before to those that it blocks now.
func (l *Ledger) reindexSeats(e *entry, before []deviceSeat) {
	for _, seat := range before {
		if slices.Contains(e.blocks.seats, seat) {
			continue
		}
		leaving := occupant{e, seat.slot}
		l.setOccupants(seat.device, slices.DeleteFunc(l.byDevice[seat.device], func(seated occupant) bool { return seated == leaving }))
		l.event.Freed = true
	}
	for _, seat := range e.blocks.seats {
		if !slices.Contains(before, seat) {
			l.setOccupants(seat.device, append(l.byDevice[seat.device], occupant{e, seat.slot}))
		}
	}
}

func (l *Ledger) setOccupants(device roster.DeviceKey, occupants []occupant) {
	if len(occupants) == 0 {
		delete(l.byDevice, device)
	} else {
		l.byDevice[device] = occupants
	}
	l.undrained.noteDevice(device, podsOf(occupants))
}

func podsOf(occupants []occupant) (pods []types.UID) {
	for _, seated := range occupants {
		pods = append(pods, seated.entry.uid)
	}
	return pods
}

func (l *Ledger) allDeviceUsers() Users {
	all := make(Users, len(l.byDevice))
	for device, occupants := range l.byDevice {
		all[device] = podsOf(occupants)
	}
	return all
}

// HeldDevices returns the devices that are in use, in all pools.
func (l *Ledger) HeldDevices() Users {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.allDeviceUsers()
}

// isSeatOpenTo reports whether e may have a seat. It goes by the number of holders too, since those
// that were placed under another kind may sit beyond the limit, or two in one slot.
func (l *Ledger) isSeatOpenTo(e *entry, wanted deviceSeat) bool {
	others := 0
	for _, seated := range l.byDevice[wanted.device] {
		if seated.entry == e {
			continue
		}
		if seated.slot == wanted.slot {
			return false
		}
		others++
	}
	return others < l.Roster().DeviceKinds.Of(wanted.device.Label).Holders
}

// Seats returns a seat for each of the devices that a pod has or is to have on a node:
// one that its Leases give it already, or else the lowest that no other pod has.
func (l *Ledger) Seats(pod types.UID, agent roster.AgentKey, node string, labels []string) map[string]Seat {
	l.mu.Lock()
	defer l.mu.Unlock()
	e := l.entries[pod]
	if e != nil && e.holder != nil && e.holder.Attested() {
		return l.attestedSeats(e)
	}
	return l.seatsByLabel(node, labels, func(device roster.DeviceKey) int {
		if slot := e.leasedSlot(device); slot != unknownSlot {
			return slot
		}
		return l.lowestOpenSlot(device, e, agent)
	})
}

// leasedSlot returns the slot of a device that a bound pod's Leases give it, or unknownSlot. The entry may be nil.
func (e *entry) leasedSlot(device roster.DeviceKey) int {
	if e == nil || e.assumed != nil {
		return unknownSlot
	}
	for _, seat := range e.blocks.seats {
		if seat.device == device && seat.slot != unknownSlot {
			return seat.slot
		}
	}
	return unknownSlot
}

// attestedSeats returns the seats of a holder's claim. One that was rebuilt may name a slot that another pod took first, and then gets a free one.
func (l *Ledger) attestedSeats(e *entry) map[string]Seat {
	claim := e.holder.claim
	seats := claim.Seats
	if wasRebuilt := claim.Ticket == ""; !wasRebuilt {
		return seats
	}
	for _, label := range claim.Devices.Labels() {
		device := l.Roster().DeviceKinds.Key(claim.Node, label)
		seat := seats[label]
		isContested := slices.ContainsFunc(l.byDevice[device], func(seated occupant) bool { return seated.entry != e && seated.slot == seat.Slot })
		isLeased := slices.ContainsFunc(e.leases, func(lease *Lease) bool { return lease.Claim.Device == label && lease.Claim.Seat == seat })
		if !isContested || isLeased {
			continue
		}
		if slot := l.lowestOpenSlot(device, e, claim.AgentKey()); slot != seat.Slot {
			seat.Slot = slot
			seats = maps.Collect(maps.All(seats)) // the claim's map is shared, and may be nil
			seats[label] = seat
		}
	}
	return seats
}

// SeatsAfter returns the seats that a holder's successor would take in its place.
func (l *Ledger) SeatsAfter(reservation *Reservation) map[string]Seat {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.seatsByLabel(reservation.Node, reservation.Devices, func(device roster.DeviceKey) int {
		return l.lowestOpenSlot(device, l.entries[reservation.Holder], reservation.Agent)
	})
}

// seatsByLabel leaves out the seats that are zero, as a claim does.
func (l *Ledger) seatsByLabel(node string, labels []string, slotOf func(roster.DeviceKey) int) (seats map[string]Seat) {
	kinds := l.Roster().DeviceKinds
	for _, label := range labels {
		seat := Seat{Slot: slotOf(kinds.Key(node, label)), Cluster: kinds.Of(label).InCluster()}
		if seat == (Seat{}) {
			continue
		}
		if seats == nil {
			seats = map[string]Seat{}
		}
		seats[label] = seat
	}
	return seats
}

// lowestOpenSlot passes over the slots of all entries but e, and those in quarantine for other agents.
// If all are taken it returns the last, whose Lease then refuses the pod.
func (l *Ledger) lowestOpenSlot(device roster.DeviceKey, e *entry, agent roster.AgentKey) int {
	keptForAgent, keptForOthers := l.quarantinedSlots(device, agent)
	if len(keptForAgent) > 0 {
		return slices.Min(keptForAgent)
	}
	taken := map[int]bool{}
	for _, slot := range keptForOthers {
		taken[slot] = true
	}
	for _, seated := range l.byDevice[device] {
		if seated.entry != e {
			taken[seated.slot] = true
		}
	}
	lastSlot := l.Roster().DeviceKinds.Of(device.Label).Holders - 1
	slot := 0
	for slot < lastSlot && taken[slot] {
		slot++
	}
	return slot
}

// HolderOf names the agents that have a device, for a message that the asker's namespace may read. It returns "" while the device has a seat left.
func (l *Ledger) HolderOf(device roster.DeviceKey, asker roster.PoolKey) string {
	return l.DescribeHolders(device, privacy.Reader{Pool: asker})
}

// DescribeHolders is HolderOf for any reader, which chooses the words.
func (l *Ledger) DescribeHolders(device roster.DeviceKey, reader privacy.Reader) string {
	l.mu.Lock()
	defer l.mu.Unlock()
	occupants := l.byDevice[device]
	if len(occupants) < l.Roster().DeviceKinds.Of(device.Label).Holders {
		return ""
	}
	var names []string
	for _, seated := range occupants {
		switch e := seated.entry; {
		case e.holder != nil:
			names = append(names, reader.Agent(e.holder.Agent))
		case e.assumed != nil:
			names = append(names, reader.Agent(e.assumed.AgentKey()))
		default:
			names = append(names, reader.DeviceUser(e.pod.Namespace, e.pod.Name))
		}
	}
	return privacy.JoinDeviceUsers(names)
}
