//go:build linux

package discover

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"

	"k8s.io/apimachinery/pkg/util/sets"
)

const (
	// StateDir is on the node's /dev, so what is kept there ends with a reboot, as the devices' numbers do.
	StateDir = "/dev/agent-scheduler"

	memoryFile = StateDir + "/labels"
)

// labelled is a label that a device has had since it was plugged in. Its JSON is kept until the node reboots, so fields may only be added.
type labelled struct {
	Label string `json:"label"`
	// Family and Form are the candidate's.
	Family string `json:"family"`
	Form   string `json:"form"`
	// Held is set while a container has the device by that label.
	Held bool `json:"held,omitempty"`
}

// memory is by what a device is called and by its instance.
type memory struct{ known, saved map[string]labelled }

func loadMemory(hostRoot string) (m memory) {
	// Without the file, twins are named as after a reboot.
	data, _ := os.ReadFile(filepath.Join(hostRoot, memoryFile))
	_ = json.Unmarshal(data, &m.known)
	m.saved = maps.Clone(m.known)
	return m
}

// SetHeld says which labels containers have. Their hardware gets no label of another kind
// meanwhile, whatever driver or vendor's spec turns up, since those containers could still open it.
func (s *Scanner) SetHeld(labels sets.Set[string]) {
	for key, l := range s.memory.known {
		l.Held = labels.Has(l.Label)
		s.memory.known[key] = l
	}
}

// heldForms returns the form that each family must keep.
func (m *memory) heldForms() map[string]string {
	forms := map[string]string{}
	for _, l := range m.known {
		if l.Held {
			forms[l.Family] = l.Form
		}
	}
	return forms
}

// assign gives each candidate a label of its own. One that had a label keeps it, and a new one
// takes its first id only if no other device could, since nothing tells twins apart but their ports.
// A device that this scan lacks keeps its label for later if it is still plugged in.
func (m *memory) assign(all []*candidate, pluggedIn func(labelled) bool) {
	wanted, taken, known := map[string]int{}, map[string]bool{}, map[string]labelled{}
	keep := func(key string) {
		if l, had := m.known[key]; had && !taken[l.Label] {
			known[key], taken[l.Label] = l, true
		}
	}
	for _, c := range all {
		wanted[c.kind.Label(c.ids[0])]++
		keep(c.key())
	}
	for key, l := range m.known {
		if pluggedIn(l) {
			keep(key)
		}
	}
	for _, c := range all {
		c.Label = known[c.key()].Label
		for i, id := range c.ids {
			label := c.kind.Label(id)
			if c.Label == "" && !taken[label] && (wanted[label] == 0 || (i == 0 && wanted[label] == 1)) {
				c.Label = label
			}
		}
		if c.Label == "" {
			c.Label = c.kind.Label(hashed(c.key()))
		}
		known[c.key()], taken[c.Label] = labelled{c.Label, c.family, c.form(), known[c.key()].Held}, true
	}
	m.known = known
}

// Remember stores the labels of the last scan for the next daemon, if they have changed.
func (s *Scanner) Remember() error {
	if maps.Equal(s.memory.known, s.memory.saved) {
		return nil
	}
	err := WriteJSON(filepath.Join(s.options.HostRoot, memoryFile), s.memory.known)
	if err == nil {
		s.memory.saved = maps.Clone(s.memory.known)
	}
	return err
}

// WriteJSON replaces a file so that no reader sees half of it. Its directory must exist.
func WriteJSON[T any](path string, content T) error {
	data, err := json.Marshal(content)
	if err != nil {
		return err
	}
	if err := os.WriteFile(path+".new", data, 0o600); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}
