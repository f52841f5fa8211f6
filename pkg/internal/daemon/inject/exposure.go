//go:build linux

package inject

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/daemon/discover"
)

// fixedFile is a file that a runtime may have made in a container's own /dev. The daemon cannot take
// such a file back, so it leads to whichever device the kernel gives its number to. Its JSON is stored.
type fixedFile struct {
	// Node has the container's path.
	Node discover.Node `json:"node"`
	// Label and Hardware are those of the device that it was made for. Hardware is empty if it is not known.
	Label    string `json:"label"`
	Hardware string `json:"hardware,omitempty"`
	// Since and Until are as in inventory.Exposure. Until is 0 while the spec has the file.
	Since int64 `json:"since,omitempty"`
	Until int64 `json:"until,omitempty"`
}

// migrate fills in what v0.2.0 has not stored. It put the files of these three kinds at their usual paths.
func (g *grant) migrate() {
	if g.Fixed != nil {
		return
	}
	g.Fixed = []fixedFile{}
	for _, given := range g.Devices {
		if kind := inventory.KindOf(given.Label); kind != inventory.Video && kind != inventory.USB && kind != inventory.GPU {
			continue
		}
		for _, node := range given.Nodes {
			g.Fixed = append(g.Fixed, fixedFile{Node: node, Label: given.Label})
		}
	}
}

// setFixed records the files of the spec, or that there is none.
func (g *grant) setFixed(inSpec []placed, found discover.Found, now time.Time) {
	next := []fixedFile{}
	for _, file := range inSpec {
		if file.label == "" {
			continue
		}
		entry := fixedFile{Node: file.Node, Label: file.label, Hardware: found.Owners[file.Number()].Hardware}
		if i := slices.IndexFunc(g.Fixed, func(old fixedFile) bool { return old.Node.Number() == file.Number() }); i >= 0 {
			entry.Since = g.Fixed[i].Since
		} else if g.Fixed != nil {
			entry.Since = now.Unix()
		}
		next = append(next, entry)
	}
	for _, old := range g.Fixed {
		if slices.ContainsFunc(next, func(file fixedFile) bool { return file.Until == 0 && file.Node.Number() == old.Node.Number() }) {
			continue
		}
		if old.Until == 0 {
			old.Until = now.Unix() + 1
		}
		next = append(next, old)
	}
	g.Fixed = next
}

// leadsToAnother is true only if that is known. A device that has just come back may have another label, or none, until its last driver is there.
func (f fixedFile) leadsToAnother(owner discover.Owner) bool {
	isOtherHardware := f.Hardware != "" && owner.Hardware != "" && owner.Hardware != f.Hardware
	// One card has several names, which come and go with its vendor's specs.
	kind := inventory.KindOf(f.Label)
	isTwin := owner.Label != "" && owner.Label != f.Label && inventory.KindOf(owner.Label) == kind && kind != inventory.GPU
	return isOtherHardware || isTwin
}

// Reach is what a pod's containers may be able to open beyond its own devices.
type Reach struct {
	inventory.Exposure
	// Pod has no name if v0.2.0 has prepared it.
	Pod types.NamespacedName
	// Labels is those of the devices. IsCertain is set if one is known to be other hardware than the pod's.
	Labels    []string
	IsCertain bool
}

// reach returns nil if each number that the containers may have leads to their own devices, or nowhere.
func (g *grant) reach(found discover.Found) *Reach {
	own := g.presentNodes(found)
	reach := Reach{Pod: g.PodName}
	for _, file := range g.Fixed {
		owner, isGivenOut := found.Owners[file.Node.Number()]
		isCertain := file.leadsToAnother(owner)
		if file.Until == 0 || !isGivenOut || discover.HasNumber(own, file.Node) || (!isCertain && owner.Label == "") {
			continue
		}
		if owner.Label != "" {
			reach.Labels = append(reach.Labels, owner.Label)
		}
		// The one that is reported is certain if any is, and is the last that a container could have got.
		if (isCertain && !reach.IsCertain) || (isCertain == reach.IsCertain && file.Until > reach.Until) {
			reach.Exposure = inventory.Exposure{Label: file.Label, Path: file.Node.Path, Since: file.Since, Until: file.Until}
			reach.IsCertain = isCertain
		}
	}
	if reach.Until == 0 {
		return nil
	}
	return &reach
}

// Forget is told that none of a pod's containers has started while its spec had that file, and so has no file that it had only then. A scan must follow.
func (d *Driver) Forget(pod types.UID, cleared inventory.Exposure) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, g := range d.grants {
		if g.Pod == pod {
			g.Fixed = slices.DeleteFunc(g.Fixed, func(file fixedFile) bool {
				return file.Until != 0 && file.Until <= cleared.Until && file.Since >= cleared.Since
			})
		}
	}
}
