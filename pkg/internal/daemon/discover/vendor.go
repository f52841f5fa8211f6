//go:build linux

package discover

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"
	cdi "tags.cncf.io/container-device-interface/specs-go"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// SpecDir is where a runtime looks for the CDI specs that last until a reboot.
const SpecDir = "/var/run/cdi"

// SpecDirs is all that it looks in.
var SpecDirs = []string{"/etc/cdi", SpecDir}

// IsVendorsSpec reports whether a file of those directories is a spec, and not one of ours.
func IsVendorsSpec(name string) bool {
	extension := filepath.Ext(name)
	return (extension == ".json" || extension == ".yaml") && !strings.HasPrefix(name, inventory.Driver)
}

const (
	// unplacedCard stands for the hardware of a spec's device that has no file in sysfs.
	unplacedCard   = "a card of a vendor's spec"
	generateAdvice = "write one with nvidia-ctk cdi generate"
	// nvidiaControlMinor is the first of those that lead to the driver, and to no one card.
	nvidiaControlMinor = 254
)

// vendorsDevice is one in a CDI spec for GPUs, whose files are all there.
type vendorsDevice struct {
	kind, name string
	edits      []cdi.ContainerEdits
	// nodes is all of its files. Own leaves out those of the driver, and those that the parts of one card share, which are in shared.
	nodes, own, shared []Node
	hardware, value    string
	// whyNot, unless empty, says why it is not one card or one part.
	whyNot  string
	isStale bool
	// isAlias is set for the name that stands for all others of its spec.
	isAlias bool
}

func (d *vendorsDevice) isUsable() bool { return d.whyNot == "" && !d.isAlias }

func (d *vendorsDevice) qualifiedName() string { return d.kind + "=" + d.name }

// vendorsDevices returns them in order of preference. One card has several names, such as 0 and its UUID, and the longest is the one that lasts.
func (s *scan) vendorsDevices() (listed []*vendorsDevice, errs error) {
	for _, dir := range SpecDirs {
		for _, name := range entries(s.onHost(dir)) {
			if !IsVendorsSpec(name) {
				continue
			}
			var spec cdi.Spec
			data, err := os.ReadFile(s.onHost(filepath.Join(dir, name)))
			if err == nil {
				err = yaml.Unmarshal(data, &spec)
			}
			if err != nil && !errors.Is(err, os.ErrNotExist) {
				errs = errors.Join(errs, fmt.Errorf("reading the CDI spec %q: %w", filepath.Join(dir, name), err))
			} else if strings.HasSuffix(spec.Kind, "/gpu") {
				listed = append(listed, s.devicesOf(&spec)...)
			}
		}
	}
	slices.SortStableFunc(listed, func(a, b *vendorsDevice) int {
		return cmp.Or(cmp.Compare(len(b.name), len(a.name)), cmp.Compare(len(b.nodes), len(a.nodes)), cmp.Compare(len(b.kind), len(a.kind)))
	})
	return listed, errs
}

func (s *scan) devicesOf(spec *cdi.Spec) (listed []*vendorsDevice) {
	for _, device := range spec.Devices {
		d := &vendorsDevice{kind: spec.Kind, name: device.Name, edits: []cdi.ContainerEdits{spec.ContainerEdits, device.ContainerEdits}}
		if why := s.findFiles(d, device.ContainerEdits.DeviceNodes); why != "" {
			s.passOver("CDI device "+d.qualifiedName(), why)
			continue
		}
		s.findCard(d)
		listed = append(listed, d)
	}
	for _, d := range listed {
		d.isAlias = d.name == "all" && len(spec.Devices) > 1
	}
	for _, d := range listed {
		d.partFiles(listed)
	}
	return listed
}

// findFiles says why a device is of no use, since a spec outlasts its hardware.
func (s *scan) findFiles(d *vendorsDevice, files []*cdi.DeviceNode) (whyNot string) {
	for _, file := range files {
		if file == nil {
			continue
		}
		path := cmp.Or(file.HostPath, file.Path)
		node, ok := s.stat(path)
		if !ok {
			return "needs " + text.Quote(path) + ", which is missing, or is not mounted into agent-devices"
		}
		d.nodes = append(d.nodes, node)
	}
	if len(d.nodes) == 0 {
		return "has no device file"
	}
	return ""
}

func (s *scan) findCard(d *vendorsDevice) {
	vendor, _, _ := strings.Cut(d.kind, "/")
	d.hardware = unplacedCard
	d.value = labelValue(vendor)
	nvidiaCards := 0
	isOfSeveral := false
	for _, node := range d.nodes {
		if node.Major == nvidiaMajor && !isOfDriver(node) {
			nvidiaCards++
		}
		dir := s.sys.byNumber(node)
		if s.sys.subsystem(dir) != "drm" {
			continue
		}
		hardware := s.hardwareOf(dir)
		isOfSeveral = isOfSeveral || (d.hardware != unplacedCard && d.hardware != hardware)
		d.hardware = hardware
		d.value = s.sys.modelOf(hardware)
	}
	isOfOtherDriver := d.hardware != unplacedCard && s.sys.driverOf(d.hardware) != nvidiaDriver
	switch {
	case strings.HasPrefix(vendor, "management."):
		d.whyNot = "is for the vendor's own tools"
	case isOfSeveral || nvidiaCards > 1 || (nvidiaCards == 1 && isOfOtherDriver):
		d.whyNot = "has the files of several cards; if their numbers have changed, write the spec again"
		d.isStale = d.name != "all"
	}
}

func isOfDriver(node Node) bool {
	name := filepath.Base(node.Path)
	return (node.Major == nvidiaMajor && node.Minor >= nvidiaControlMinor) || strings.HasPrefix(name, "nvidia-uvm") || name == "kfd"
}

// partFiles takes a file for shared if the spec also lists it with other files, as it does the card's for each part of NVIDIA's MIG.
func (d *vendorsDevice) partFiles(inSpec []*vendorsDevice) {
	for _, node := range d.nodes {
		isAlsoOf := func(other *vendorsDevice) bool {
			return !other.isAlias && HasNumber(other.nodes, node) && !d.hasFilesOf(other)
		}
		switch {
		case isOfDriver(node):
		case slices.ContainsFunc(inSpec, isAlsoOf):
			d.shared = append(d.shared, node)
		default:
			d.own = append(d.own, node)
		}
	}
	if len(d.own) == 0 {
		d.whyNot = cmp.Or(d.whyNot, "has no file of its own")
	}
}

func (d *vendorsDevice) hasFilesOf(other *vendorsDevice) bool {
	return len(d.nodes) == len(other.nodes) && !slices.ContainsFunc(other.nodes, func(node Node) bool { return !HasNumber(d.nodes, node) })
}

// namedByVendors returns a candidate for each name. Those that share a card's file overlap, so one of them wins.
func (s *scan) namedByVendors(listed []*vendorsDevice) (found []*candidate) {
	for _, d := range listed {
		c := &candidate{Device: Device{Value: d.value, Nodes: d.nodes, CDI: d.qualifiedName()}, kind: inventory.GPU, hardware: d.hardware, ids: []string{idOf(d.name)}}
		c.instance = strings.Join(slices.Sorted(slices.Values(c.Paths())), " ")
		// v0.2.0 gave a hash to each of the devices that had one name and different files.
		found = append(found, &candidate{Device: c.Device, kind: c.kind, hardware: c.hardware, ids: []string{hashed(c.key())}, isOnlyFormer: true})

		switch driver := s.sys.driverOf(d.hardware); {
		case d.isAlias:
			c.isOnlyFormer = true
		case d.whyNot != "":
			c.whyNot = d.whyNot
			c.isUnexpected = d.isStale
		case d.hardware != unplacedCard && driver != nvidiaDriver:
			c.isOnlyFormer = true
		default:
			c.Nodes = d.own
			c.instance = fmt.Sprint(d.own[0].Number())
			c.whyNot = s.whyNotByThatName(d, c.instance, listed)
			c.isUnexpected = true
		}
		found = append(found, c)
	}
	return found
}

func (s *scan) whyNotByThatName(d *vendorsDevice, card string, listed []*vendorsDevice) string {
	isPart := func(other *vendorsDevice) bool {
		return other.isUsable() && slices.ContainsFunc(other.shared, func(node Node) bool { return HasNumber(d.own, node) })
	}
	switch {
	case slices.ContainsFunc(listed, isPart):
		return "is divided into parts"
	case inventory.IsGPUByUUID(inventory.GPU.Label(d.name)):
		s.history.suspect(hasUUID + card)
	case s.history.knows(hasUUID + card):
		// After a reboot the spec with its UUID may come later than this one, and its holder would find the card taken.
		return "has gone by its UUID, and no spec has that now; " + generateAdvice
	}
	return ""
}
