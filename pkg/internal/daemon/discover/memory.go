//go:build linux

package discover

import (
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path/filepath"
)

const (
	// StateDir is on the node's /dev, so what is kept there ends with a reboot, as the devices' numbers do.
	StateDir = "/dev/agent-scheduler"

	memoryFile = StateDir + "/labels"
)

// labelled is a label that a device has had since it was plugged in. Its JSON is kept until the node reboots, so fields may only be added.
type labelled struct {
	Label string `json:"label"`
	// USB is the instance of the USB device, if it is part of one.
	USB string `json:"family"`
}

// memory keeps an id from changing while its device is plugged in. It is by a candidate's key.
type memory struct{ known, saved map[string]labelled }

func loadMemory(hostRoot string) (m memory) {
	// Without the file, twins are named as after a reboot.
	data, _ := os.ReadFile(filepath.Join(hostRoot, memoryFile))
	_ = json.Unmarshal(data, &m.known)
	m.saved = maps.Clone(m.known)
	return m
}

// naming is the labels of one scan, as they are given out.
type naming struct {
	// wanted counts the winners whose first choice each label is.
	wanted map[string]int
	taken  map[string]bool
	known  map[string]labelled
}

// assign gives each winner a label of its own. A device that this scan lacks keeps its label for later if it is still plugged in.
func (m *memory) assign(winners, losers []*candidate, past *history, isPluggedIn func(instance string) bool) {
	n := naming{wanted: map[string]int{}, taken: map[string]bool{}, known: map[string]labelled{}}
	keep := func(key string) {
		if l, had := m.known[key]; had && !n.taken[l.Label] {
			n.known[key] = l
			n.taken[l.Label] = true
		}
	}
	for _, c := range winners {
		n.wanted[c.kind.Label(c.ids[0])]++
		keep(c.key())
	}
	for key, l := range m.known {
		if isPluggedIn(l.USB) {
			keep(key)
		}
	}
	for _, c := range losers {
		if n.wanted[m.known[c.key()].Label] == 0 {
			keep(c.key())
		}
	}
	for _, c := range winners {
		n.name(c, past)
	}
	m.known = n.known
}

// name leaves a device the label that it had. A new one takes its serial only if no other device could, since nothing tells twins apart but their ports.
func (n *naming) name(c *candidate, past *history) {
	first := c.kind.Label(c.ids[0])
	fallback := c.kind.Label(c.ids[len(c.ids)-1])
	// Otherwise the first of the twins to be probed would take the serial, and lose the label of its port.
	isTwinHere := hasTwin + first + " " + fallback
	switch {
	case n.known[c.key()].Label != "":
		c.Label = n.known[c.key()].Label
	case !n.taken[first] && n.wanted[first] == 1 && !past.knows(isTwinHere):
		c.Label = first
	case !n.taken[fallback] && n.wanted[fallback] == 0:
		c.Label = fallback
	default:
		c.Label = c.kind.Label(hashed(c.key()))
	}
	if c.Label == fallback && fallback != first && n.wanted[first] > 1 {
		past.suspect(isTwinHere)
	}
	entry := labelled{Label: c.Label}
	if c.usb != nil {
		entry.USB = c.usb.instance()
	}
	n.known[c.key()] = entry
	n.taken[c.Label] = true
}

// formerLabels returns the label that a loser has had since it was plugged in, or else each that it could have had before a reboot.
func (m *memory) formerLabels(c *candidate) (labels []string) {
	if l, had := m.known[c.key()]; had {
		return []string{l.Label}
	}
	if c.hasUnsafeID {
		return nil
	}
	for _, id := range c.ids {
		labels = append(labels, c.kind.Label(id))
	}
	return labels
}

func (m *memory) save(hostRoot string) error {
	if maps.Equal(m.known, m.saved) {
		return nil
	}
	err := WriteJSON(filepath.Join(hostRoot, memoryFile), m.known)
	if err == nil {
		m.saved = maps.Clone(m.known)
	}
	return err
}

// WriteJSON replaces a file so that no reader sees half of it, even after a power cut. Its directory must exist.
func WriteJSON[T any](path string, content T) error {
	data, err := json.Marshal(content)
	if err != nil {
		return err
	}
	next, err := os.OpenFile(path+".new", os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = next.Write(data)
	if err := errors.Join(err, next.Sync(), next.Close()); err != nil {
		return err
	}
	return os.Rename(next.Name(), path)
}
