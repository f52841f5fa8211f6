//go:build linux

package inject

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"time"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/daemon/discover"
)

// standing is how a claim's devices compare with its last spec. Each label is one example, or empty.
type standing struct {
	// changed is absent, and another model has its label.
	absent, changed string
	// renumbered lacks a number that it had. CutOff has a number in place of one, which a container that runs cannot open.
	renumbered, cutOff string
}

// relink makes each file lead to its own device or nowhere, although the kernel gives a number to the next device at once.
func (f files) relink(g *grant, found discover.Found) (s standing, err error) {
	for _, given := range g.Devices {
		device, isPresent := given.in(found)
		if !isPresent {
			s.absent = given.Label
			s.changed = cmp.Or(device.Label, s.changed)
			err = errors.Join(err, f.link(given.File, nil))
			continue
		}
		err = errors.Join(err, f.link(given.File, &device.Nodes[0]))
		gone := missingFrom(device.Nodes, given.Nodes)
		if len(gone) > 0 {
			s.renumbered = given.Label
		}
		if isCutOff(gone, missingFrom(given.Nodes, device.Nodes), device.Nodes[0]) {
			s.cutOff = given.Label
		}
	}
	return s, err
}

// missingFrom returns those of the wanted files whose numbers none of the others has.
func missingFrom(others, wanted []discover.Node) []discover.Node {
	return slices.DeleteFunc(slices.Clone(wanted), func(node discover.Node) bool { return discover.HasNumber(others, node) })
}

// isCutOff is false if a file has only come or gone, as when a driver is slow, or a program takes the device from the kernel's.
// It is also false for the bus file of a camera or the like, which few programs use, and which every replug changes.
func isCutOff(gone, added []discover.Node, first discover.Node) bool {
	return len(gone) > 0 && slices.ContainsFunc(added, func(node discover.Node) bool {
		isInPlaceOf := func(old discover.Node) bool { return old.Major == node.Major }
		return node == first || (!node.IsUSBBus() && slices.ContainsFunc(gone, isInPlaceOf))
	})
}

// follow brings a claim's files into line with the devices that are there. It reports whether it must be called again soon.
// While a device is absent there is no spec, so that no container starts without it.
func (f files) follow(g *grant, found discover.Found, now time.Time) (again bool, err error) {
	s, err := f.relink(g, found)
	if s.renumbered == "" {
		g.renumbered = time.Time{}
	} else if g.renumbered.IsZero() {
		g.renumbered = now
	}
	// A container's start is known to the second, so a whole second without a spec parts those that
	// have the old numbers from the rest. It also lets a driver make the last of a device's nodes.
	isSettling := s.renumbered != "" && now.Unix() <= g.renumbered.Unix()+1
	if s.absent != "" || isSettling || err != nil {
		if label := cmp.Or(s.changed, s.cutOff); label != "" && !isSettling {
			g.Replug = &inventory.Replug{Label: label}
		}
		err = errors.Join(err, remove(f.spec()))
		g.setFixed(nil, found, now)
		return isSettling, errors.Join(err, writeIfChanged(f.record(), g))
	}
	if s.cutOff != "" {
		g.Replug = &inventory.Replug{Label: s.cutOff, Since: now.Unix()}
	} else if g.Replug != nil && g.Replug.Since == 0 {
		g.Replug = nil
	}
	return false, f.publish(g, found, now)
}

// publish stores the grant before its spec, so that no daemon finds a spec that it knows nothing of.
func (f files) publish(g *grant, found discover.Found, now time.Time) error {
	for i := range g.Devices {
		device, _ := g.Devices[i].in(found)
		g.Devices[i].Nodes = device.Nodes
	}
	g.setFixed(append(f.placedFiles(g, found), g.vendorsFiles(found)...), found, now)
	if err := writeIfChanged(f.record(), g); err != nil {
		return err
	}
	g.renumbered = time.Time{}
	return writeIfChanged(f.spec(), f.specOf(g, found))
}

func writeIfChanged[T any](path string, content T) error {
	stored, _ := os.ReadFile(path) // one that cannot be read is written again
	if wanted, err := json.Marshal(content); err == nil && bytes.Equal(stored, wanted) {
		return nil
	}
	return discover.WriteJSON(path, content)
}
