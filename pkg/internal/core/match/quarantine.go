package match

import (
	"maps"
	"slices"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// SetQuarantine says which seats only one agent may take, and reports whether that has changed. Call Undo first.
func (f *Flow) SetQuarantine(quarantine roster.Quarantine) (changed bool) {
	before := f.quarantine
	if maps.EqualFunc(before, quarantine, slices.Equal) {
		return false
	}
	f.quarantine = quarantine
	for name := range f.failedOver() {
		if rank, known := f.rankOf[name]; known && f.ranked[rank].class.only == "" {
			f.restart(f.traits)
			return true
		}
	}
	for _, devices := range []roster.Quarantine{before, quarantine} {
		for key := range devices {
			f.reconsider(key)
		}
	}
	return true
}

// failedOver has the name of each of the pool's agents that has such a seat, under that name.
func (f *Flow) failedOver() map[string]string {
	names := map[string]string{}
	for _, seats := range f.quarantine {
		for _, seat := range seats {
			if seat.Agent.Pool == f.pool.PoolKey {
				names[seat.Agent.Name] = seat.Agent.Name
			}
		}
	}
	return names
}

// QuarantinedFor returns another agent for which a device's last free seat is kept, or nil. It only reads.
func (f *Flow) QuarantinedFor(agent string, device roster.DeviceKey) (other *roster.AgentKey) {
	seats, kept := f.quarantine[device], 0
	for i, seat := range seats {
		if seat.IsFor(f.pool.Agent(agent)) {
			return nil
		}
		if !slices.Contains(f.users[device], seat.Pod) {
			other, kept = &seats[i].Agent, kept+1
		}
	}
	if kept == 0 || kept < f.freeSeats(device) {
		return nil
	}
	return other
}

// withheld reports whether an agent may not have a device for a request, whoever holds that.
func (f *Flow) withheld(agent string, request *roster.Device, device roster.DeviceKey) bool {
	return f.PinnedAway(request, device) != nil || f.QuarantinedFor(agent, device) != nil
}
