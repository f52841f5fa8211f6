//go:build linux

package daemon

import (
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/daemon/discover"
)

// diskHistory tells a disk that an agent has filled from one with the node's data. Otherwise an agent would lose its
// disk by formatting it, and its successor would start on another. The node's report carries that over restarts and reboots.
type diskHistory struct {
	// blank and prepared are from the last scan.
	blank, prepared sets.Set[string]
	// givenBlank is the disks that a container has got while they were blank.
	givenBlank sets.Set[string]
}

// addScan also goes by the scan before, since the next one may come only once the container has written to its disk.
func (h *diskHistory) addScan(found discover.Found, prepared sets.Set[string]) {
	blank := sets.New[string]()
	for label, device := range found.Labelled {
		if device.IsBlankDisk {
			blank.Insert(label)
		}
	}
	givenNow := blank.Union(h.blank).Intersection(prepared)
	h.blank = blank
	h.prepared = prepared
	h.givenBlank = h.withoutUnusedBlanks(h.givenBlank.Union(givenNow))
}

// update returns what a report should list that lists those labels now.
func (h *diskHistory) update(reported []string) []string {
	// A node that is deleted and registers again has no report.
	h.givenBlank = h.withoutUnusedBlanks(sets.New(reported...).Union(h.givenBlank))
	return sets.List(h.givenBlank)
}

// withoutUnusedBlanks forgets the disks that no agent has written to, or that have been wiped since.
func (h *diskHistory) withoutUnusedBlanks(labels sets.Set[string]) sets.Set[string] {
	return labels.Difference(h.blank.Difference(h.prepared))
}
