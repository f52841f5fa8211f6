//go:build linux

package discover

import (
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"slices"
	"strings"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
)

const (
	portPrefix = inventory.PortPrefix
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
