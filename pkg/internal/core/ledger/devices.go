package ledger

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/privacy"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// Users has, for each device that is in use, a pod for each seat that is taken. The lists are immutable.
type Users map[roster.DeviceKey][]types.UID

// use is a seat that one pod keeps from all others.
type use struct {
	device roster.DeviceKey
	slot   int
}

// anySlot is for a device of which only a pod's annotations tell.
const anySlot = -1

// user is an entry in one of a device's seats.
type user struct {
	entry *entry
	slot  int
}

func (r *resources) addUse(device roster.DeviceKey, slot int) {
	if !slices.ContainsFunc(r.devices, func(u use) bool { return u.device == device && (u.slot == slot || slot == anySlot) }) {
		r.devices = append(r.devices, use{device, slot})
	}
}

// reseat moves e from the seats in before to those that it blocks now.
func (l *Ledger) reseat(e *entry, before []use) {
	for _, u := range before {
		if slices.Contains(e.blocks.devices, u) {
			continue
		}
		l.devices[u.device] = slices.DeleteFunc(l.devices[u.device], func(other user) bool { return other == user{e, u.slot} })
		if len(l.devices[u.device]) == 0 {
			delete(l.devices, u.device)
		}
		l.pending.noteDevice(u.device, l.usersOf(u.device))
		l.event.Freed = true
	}
	for _, u := range e.blocks.devices {
		if !slices.Contains(before, u) {
			l.devices[u.device] = append(l.devices[u.device], user{e, u.slot})
			l.pending.noteDevice(u.device, l.usersOf(u.device))
		}
	}
}

func (l *Ledger) usersOf(device roster.DeviceKey) (pods []types.UID) {
	for _, u := range l.devices[device] {
		pods = append(pods, u.entry.uid)
	}
	return pods
}

func (l *Ledger) allUsers() Users {
	all := make(Users, len(l.devices))
	for device := range l.devices {
		all[device] = l.usersOf(device)
	}
	return all
}

// HeldDevices returns the devices that are in use, in all pools.
func (l *Ledger) HeldDevices() Users {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.allUsers()
}

// admits reports whether e may have a seat. It goes by the number of holders too, since those
// that were placed under another kind may sit beyond the limit, or two in one slot.
func (l *Ledger) admits(e *entry, wanted use) bool {
	others := 0
	for _, u := range l.devices[wanted.device] {
		switch {
		case u.entry == e:
		case u.slot == wanted.slot:
			return false
		default:
			others++
		}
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
		return l.seatsOf(e, e.holder.claim)
	}
	return l.seats(node, labels, func(device roster.DeviceKey) int {
		if e != nil && e.assumed == nil {
			if i := slices.IndexFunc(e.blocks.devices, func(u use) bool { return u.device == device && u.slot != anySlot }); i >= 0 {
				return e.blocks.devices[i].slot
			}
		}
		return l.lowestSlot(device, e, agent)
	})
}

// seatsOf returns the seats of a holder's claim. One that was rebuilt may name a slot that another pod took first, and then gets a free one.
func (l *Ledger) seatsOf(e *entry, claim *Claim) map[string]Seat {
	seats := claim.Seats
	for _, label := range claim.Devices.Labels() {
		device, seat := l.Roster().DeviceKinds.Key(claim.Node, label), seats[label]
		contested := slices.ContainsFunc(l.devices[device], func(u user) bool { return u.entry != e && u.slot == seat.Slot })
		leased := slices.ContainsFunc(e.leases, func(lease *Lease) bool { return lease.Claim.Device == label && lease.Claim.Seat == seat })
		if slot := l.lowestSlot(device, e, claim.AgentKey()); claim.Ticket == "" && contested && !leased && slot != seat.Slot {
			seat.Slot, seats = slot, maps.Collect(maps.All(seats))
			seats[label] = seat
		}
	}
	return seats
}

// SeatsAfter returns the seats that a holder's successor would take in its place.
func (l *Ledger) SeatsAfter(place *Reservation) map[string]Seat {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.seats(place.Node, place.Devices, func(device roster.DeviceKey) int { return l.lowestSlot(device, l.entries[place.Holder], place.Agent) })
}

func (l *Ledger) seats(node string, labels []string, slotOf func(roster.DeviceKey) int) (seats map[string]Seat) {
	kinds := l.Roster().DeviceKinds
	for _, label := range labels {
		if seat := (Seat{Slot: slotOf(kinds.Key(node, label)), Cluster: kinds.Of(label).InCluster()}); seat != (Seat{}) {
			if seats == nil {
				seats = map[string]Seat{}
			}
			seats[label] = seat
		}
	}
	return seats
}

// lowestSlot passes over the slots of all entries but e, and those in quarantine for other agents. If all are taken it returns the last, whose Lease then refuses the pod.
func (l *Ledger) lowestSlot(device roster.DeviceKey, e *entry, agent roster.AgentKey) int {
	own, others := l.quarantinedSlots(device, agent)
	if len(own) > 0 {
		return slices.Min(own)
	}
	taken := map[int]bool{}
	for _, slot := range others {
		taken[slot] = true
	}
	for _, u := range l.devices[device] {
		if u.entry != e {
			taken[u.slot] = true
		}
	}
	slot, holders := 0, l.Roster().DeviceKinds.Of(device.Label).Holders
	for slot < holders-1 && taken[slot] {
		slot++
	}
	return slot
}

// HolderOf names the agents that have a device, for a message that the asker's namespace may read. It returns "" while the device has a seat left.
func (l *Ledger) HolderOf(device roster.DeviceKey, asker roster.PoolKey) string {
	return l.DescribeHolders(device, privacy.Reader{Pool: asker})
}

// DescribeHolders is HolderOf for any reader.
func (l *Ledger) DescribeHolders(device roster.DeviceKey, reader privacy.Reader) string {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.devices[device]) < l.Roster().DeviceKinds.Of(device.Label).Holders {
		return ""
	}
	var names []string
	for _, u := range l.devices[device] {
		switch e := u.entry; {
		case !reader.Sees(e.namespace()):
			names = append(names, privacy.OtherAgent)
		case e.holder != nil:
			names = append(names, reader.Agent(e.holder.Agent))
		case e.assumed != nil:
			names = append(names, reader.Agent(e.assumed.AgentKey()))
		default:
			names = append(names, "pod "+RefTo(e.pod).String())
		}
	}
	slices.Sort(names)
	return text.JoinLimit(slices.Compact(names), 4)
}

// crowdedOut returns a holder of a device on which those that precede h leave it no seat, or nil.
func (l *Ledger) crowdedOut(h *Holder, label string) (by *Holder) {
	kinds, ahead := l.Roster().DeviceKinds, 0
	for _, u := range l.devices[kinds.Key(h.Pod.Spec.NodeName, label)] {
		if rival := u.entry.holder; rival != nil && slices.Contains(rival.Devices.Labels(), label) && precedes(rival, h) {
			by, ahead = rival, ahead+1
		}
	}
	if ahead < kinds.Of(label).Holders {
		return nil
	}
	return by
}
