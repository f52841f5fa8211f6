//go:build linux

package discover

import (
	"slices"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
)

// candidate is a device that has yet to get its label.
type candidate struct {
	Device
	kind inventory.Kind
	// hardware is its directory in sysfs, or else any text that stands for it. Usb is nil unless that is a USB device.
	hardware string
	usb      *usbDevice
	// instance differs each time that something is plugged in.
	instance string
	// ids is in order of preference.
	ids []string

	// whyNot, unless empty, says why it gets no label. isUnexpected is as in LeftOut.
	whyNot       string
	isUnexpected bool
	// isOnlyFormer is set for a name that the hardware has had under other rules.
	isOnlyFormer bool
	// hasUnsafeID is set if its id may be that of other hardware after a reboot.
	hasUnsafeID bool
	// reaches has other hardware that a container with this device could use.
	reaches []string
}

// key is stored, in memory's file.
func (c *candidate) key() string { return c.kind.Label(c.ids[0]) + " " + c.instance }

// overlaps reports whether two containers that each had one of them would get in each other's way.
// The ports of a USB adapter do not, nor do the slots of a card reader.
func (c *candidate) overlaps(other *candidate) bool {
	if c.usb != nil && c.usb == other.usb && c.kind != other.kind {
		return true
	}
	return slices.Contains(c.reaches, other.hardware) || slices.ContainsFunc(c.Nodes, func(node Node) bool { return HasNumber(other.Nodes, node) })
}

// chooseWinners gives hardware to the first candidate that has it. Two agents could otherwise have it under two names.
func chooseWinners(all []*candidate) (winners, losers []*candidate) {
	for _, c := range all {
		if c.whyNot != "" || c.isOnlyFormer || slices.ContainsFunc(winners, c.overlaps) {
			losers = append(losers, c)
		} else {
			winners = append(winners, c)
		}
	}
	return winners, losers
}

func (s *scan) addWinners(winners []*candidate) {
	for _, c := range winners {
		for _, node := range c.Nodes {
			s.setOwnersLabel(node, c.Label)
		}
		c.IsBlankDisk = c.IsBlankDisk && !c.GoesByPort()
		if s.options.includes(c.Device) {
			c.NodesOwn = ""
		}
		if why := s.options.whyNotAdmitted(c.Device); why != "" {
			s.leaveOut(c.Label, c.Nodes, why)
		} else {
			s.found.Labelled[c.Label] = c.Device
		}
	}
}

func (s *scan) setOwnersLabel(node Node, label string) {
	owner := s.found.Owners[node.Number()]
	owner.Label = label
	s.found.Owners[node.Number()] = owner
}

func (s *scan) addLosers(losers, winners []*candidate) {
	for _, c := range losers {
		former := Former{Device: c.Device, Why: c.whyNot}
		for _, winner := range winners {
			if c.overlaps(winner) {
				former.Successors = append(former.Successors, winner.Label)
			}
		}
		for _, label := range s.memory.formerLabels(c) {
			former.Label = label
			_, isTaken := s.found.Device(label)
			if !isTaken && s.options.whyNotAdmitted(former.Device) == "" {
				s.found.Former[label] = former
			}
		}
		// Hardware with a label of another kind is not left out, nor is a card whose other name has won.
		isSameAs := func(winner *candidate) bool {
			return (c.usb != nil && c.usb == winner.usb && c.kind != winner.kind) || winner.Nodes[0].Number() == c.Nodes[0].Number()
		}
		if c.whyNot != "" && !slices.ContainsFunc(winners, isSameAs) {
			s.found.LeftOut = append(s.found.LeftOut, LeftOut{Name: c.kind.Label(c.ids[0]), Paths: c.Paths(), Why: c.whyNot, IsUnexpected: c.isUnexpected})
		}
	}
}

func (s *scan) leaveOut(name string, nodes []Node, why string) {
	s.found.LeftOut = append(s.found.LeftOut, LeftOut{Name: name, Paths: Device{Nodes: nodes}.Paths(), Why: why})
}

// passOver is leaveOut for what somebody is likely to miss.
func (s *scan) passOver(name, why string) {
	s.found.LeftOut = append(s.found.LeftOut, LeftOut{Name: name, Why: why, IsUnexpected: true})
}
