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
)

// SpecDir is where a runtime looks for the CDI specs that last until a reboot.
const SpecDir = "/var/run/cdi"

const gpuFamily = "GPUs of "

var specDirs = []string{"/etc/cdi", SpecDir}

// gpus puts vendors' CDI devices first, which also bring the vendors' libraries. A spec need not say which
// GPU each of its devices is, so all GPUs of one driver go by its names or none does.
func (s *Scanner) gpus() ([]*candidate, error) {
	found, err := s.vendorGPUs()
	for _, dir := range s.sys.list("class/drm") {
		node, ok := s.sys.node(dir)
		hardware := s.sys.hardwareOf(dir)
		if !ok || !strings.HasPrefix(filepath.Base(dir), "renderD") {
			continue
		}
		c := &candidate{
			Device: Device{Value: s.modelOf(hardware), Nodes: []Node{node}, AtUsualPaths: true},
			kind:   inventory.GPU, hardware: hardware, family: gpuFamily + s.sys.driverOf(hardware), instance: addressOf(hardware), ids: []string{idOf(addressOf(hardware))},
		}
		for _, name := range entries(filepath.Dir(dir)) {
			if card, ok := s.sys.node(filepath.Join(filepath.Dir(dir), name)); ok && strings.HasPrefix(name, "card") {
				c.Nodes = append(c.Nodes, card)
			}
		}
		found = append(found, c)
	}
	return found, err
}

func (s *Scanner) vendorGPUs() (found []*candidate, errs error) {
	for _, dir := range specDirs {
		dir = s.onHost(dir)
		for _, name := range entries(dir) {
			if ext := filepath.Ext(name); (ext != ".json" && ext != ".yaml") || strings.HasPrefix(name, inventory.Driver) {
				continue
			}
			var spec cdi.Spec
			data, err := os.ReadFile(filepath.Join(dir, name))
			if err == nil {
				err = yaml.Unmarshal(data, &spec)
			}
			if err != nil && !errors.Is(err, os.ErrNotExist) {
				errs = errors.Join(errs, fmt.Errorf("reading the CDI spec %q: %w", filepath.Join(dir, name), err))
			} else if strings.HasSuffix(spec.Kind, "/gpu") {
				found = append(found, s.devicesOf(&spec)...)
			}
		}
	}
	// One GPU has several names, such as 0, its UUID and "all". The longest is the one that lasts.
	slices.SortStableFunc(found, func(a, b *candidate) int { return cmp.Compare(len(b.CDI), len(a.CDI)) })
	seen := map[string]bool{}
	return slices.DeleteFunc(found, func(c *candidate) bool {
		repeated := seen[c.instance]
		seen[c.instance] = true
		return repeated
	}), errs
}

// devicesOf leaves out a device whose files are missing, since a spec outlasts its hardware.
func (s *Scanner) devicesOf(spec *cdi.Spec) (found []*candidate) {
	vendor, _, _ := strings.Cut(spec.Kind, "/")
	for _, device := range spec.Devices {
		c := &candidate{Device: Device{Value: labelValue(vendor), CDI: spec.Kind + "=" + device.Name}, kind: inventory.GPU, ids: []string{idOf(device.Name)}}
		for _, file := range device.ContainerEdits.DeviceNodes {
			if file == nil {
				continue
			}
			if node, ok := s.stat(cmp.Or(file.HostPath, file.Path)); ok {
				c.Nodes = append(c.Nodes, node)
			}
		}
		if len(c.Nodes) == 0 || len(c.Nodes) < len(device.ContainerEdits.DeviceNodes) || (device.Name == "all" && len(spec.Devices) > 1) {
			continue
		}
		c.instance = strings.Join(slices.Sorted(slices.Values(c.Paths())), " ")
		driver, _, _ := strings.Cut(vendor, ".")
		c.hardware = c.instance
		for _, node := range c.Nodes {
			if dir := s.sys.byNumber(node); dir != "" && s.sys.subsystem(dir) == "drm" {
				c.hardware = s.sys.hardwareOf(dir)
				c.Value, driver = s.modelOf(c.hardware), s.sys.driverOf(c.hardware)
			}
		}
		c.family = gpuFamily + driver
		found = append(found, c)
	}
	return found
}
