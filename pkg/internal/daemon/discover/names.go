//go:build linux

package discover

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const (
	// StateDir is on the node's /dev, so what is kept there ends with a reboot, as the devices' numbers do.
	StateDir = "/dev/agent-scheduler"

	namesFile  = StateDir + "/names"
	portPrefix = "port-"
	// maxID leaves room for the numbers of an interface and a port.
	maxID = 52
	// maxValue is the limit of a label's value.
	maxValue = 63
)

var unsafe = regexp.MustCompile(`[^A-Za-z0-9._-]+`)

// shorten keeps what a label may have.
func shorten(text string, limit int) string {
	text = strings.TrimLeft(unsafe.ReplaceAllString(text, "_"), "._-")
	return strings.TrimRight(text[:min(len(text), limit)], "._-")
}

func labelValue(text string) string { return shorten(text, maxValue) }

// idOf returns a text as it is if a label can have it. Otherwise it ends in a hash of the whole, so that two texts never share an id.
func idOf(text string) string {
	if shorten(text, maxID) == text {
		return text
	}
	return hashed(text)
}

func hashed(text string) string {
	sum := sha256.Sum256([]byte(text))
	suffix := hex.EncodeToString(sum[:5])
	return strings.TrimPrefix(shorten(text, maxID-len(suffix)-1)+"-"+suffix, "-")
}

// idsOf returns a device's ids: by its serial if that tells it from others, and by its port. The suffix is for the first only.
func (s *Scanner) idsOf(serial, suffix, port string) []string {
	switch {
	case strings.TrimSpace(serial) == "" || slices.Contains(s.options.SharedSerials, serial):
		return []string{idOf(port)}
	case strings.HasPrefix(serial, portPrefix):
		return []string{hashed(serial) + suffix, idOf(port)}
	}
	return []string{idOf(serial) + suffix, idOf(port)}
}

// names remembers the label of each device that is plugged in, by kind and instance.
type names struct {
	known, saved map[string]string
}

func loadNames(hostRoot string) (n names) {
	// Without the file, twins are named as after a reboot.
	data, _ := os.ReadFile(filepath.Join(hostRoot, namesFile))
	_ = json.Unmarshal(data, &n.known)
	n.saved = n.known
	return n
}

// assign gives each candidate a label of its own. One that had a label keeps it, and a new one
// takes its first id only if no other device could, since nothing tells twins apart but their ports.
func (n *names) assign(all []*candidate) {
	wanted, taken := map[string]int{}, map[string]bool{}
	key := func(c *candidate) string { return c.kind.Label(c.ids[0]) + " " + c.instance }
	for _, c := range all {
		wanted[c.kind.Label(c.ids[0])]++
		if label := n.known[key(c)]; label != "" && !taken[label] {
			c.Label, taken[label] = label, true
		}
	}
	n.known = make(map[string]string, len(all))
	for _, c := range all {
		for i, id := range c.ids {
			label := c.kind.Label(id)
			if c.Label == "" && !taken[label] && (wanted[label] == 0 || (i == 0 && wanted[label] == 1)) {
				c.Label = label
			}
		}
		if c.Label == "" {
			c.Label = c.kind.Label(hashed(c.ids[0] + " " + c.instance))
		}
		n.known[key(c)], taken[c.Label] = c.Label, true
	}
}

// Remember stores the ids of the last scan for the next daemon, if they have changed.
func (s *Scanner) Remember() error {
	if maps.Equal(s.names.known, s.names.saved) {
		return nil
	}
	err := WriteJSON(filepath.Join(s.options.HostRoot, namesFile), s.names.known)
	if err == nil {
		s.names.saved = s.names.known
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
