package invariant

import (
	"fmt"
	"slices"
	"strings"
)

// The prefixes of the node labels that are devices.
const (
	// DevicePrefix is for a device with one holder.
	DevicePrefix = "tty.example.com/"
	// SharedPrefix is for one that has as many as the Checker's Holders.
	SharedPrefix = "shared.example.com/"
	// NetworkPrefix is for one that has one holder, however many nodes show it.
	NetworkPrefix = "network.example.com/"
)

// DeviceKinds is the args that declare those.
func DeviceKinds(holders int) string {
	return fmt.Sprintf("deviceKinds: [{label: %s*, holders: %d}, {label: %s*, scope: Cluster}]", SharedPrefix, holders, NetworkPrefix)
}

func deviceKey(node, label string) string {
	if strings.HasPrefix(label, NetworkPrefix) {
		node = "anywhere"
	}
	return "device " + node + " " + label
}

const seatMark = ", seat "

// withoutSeat returns the agent or device that a subject is, or is a seat of.
func withoutSeat(subject string) string {
	whole, _, _ := strings.Cut(subject, seatMark)
	return whole
}

// freeSeats returns the subjects under which a device could get further holders. They are
// the checker's own count, and have nothing to do with the scheduler's slots.
func (c *Checker) freeSeats(node, label string) []string {
	seats := []string{deviceKey(node, label)}
	for seat := 2; strings.HasPrefix(label, SharedPrefix) && seat <= c.Holders; seat++ {
		seats = append(seats, fmt.Sprint(seats[0], seatMark, seat))
	}
	return slices.DeleteFunc(seats, func(seat string) bool { return c.held[seat] != nil })
}

// seatFor returns a seat that is taken if there is no other.
func (c *Checker) seatFor(node, label string) string {
	free := c.freeSeats(node, label)
	if len(free) == 1 {
		c.filled[label[:strings.Index(label, "/")+1]]++
	}
	return append(free, deviceKey(node, label))[0]
}

// Filled counts the times that a device with that prefix got the last holder that it may have.
func (c *Checker) Filled(prefix string) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.filled[prefix]
}
