//go:build linux

package discover

import (
	"path/filepath"
	"slices"
	"strings"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
)

const nvidiaDriver = "nvidia"

// gpus gives a card the name in its vendor's spec if it is of no use without that spec.
// Any other goes by its PCI address, so that its label is the same before the spec has been written.
func (s *scan) gpus() ([]*candidate, error) {
	listed, err := s.vendorsDevices()
	found := s.namedByVendors(listed)
	for _, dir := range s.sys.list("class/drm") {
		if !strings.HasPrefix(filepath.Base(dir), "renderD") {
			continue
		}
		if c := s.renderer(dir, listed); c != nil {
			found = append(found, c)
		}
	}
	for _, c := range found {
		if functions := virtualFunctions(c.hardware); len(functions) > 0 {
			c.whyNot = "is divided into virtual functions"
			c.reaches = append(c.reaches, functions...)
		}
	}
	s.explainNVIDIACards(found)
	return found, err
}

func (s *scan) renderer(dir string, listed []*vendorsDevice) *candidate {
	hardware := s.hardwareOf(dir)
	usb, isUSB := s.usbOf(dir)
	node, ok := s.sys.node(dir)
	if !ok || (isUSB && usb == nil) {
		return nil
	}
	c := &candidate{kind: inventory.GPU, hardware: hardware, usb: usb, instance: addressOf(hardware), ids: []string{idOf(addressOf(hardware))}}
	c.Value = s.sys.modelOf(hardware)
	s.addFiles(c, []Node{node})
	for _, name := range entries(filepath.Dir(dir)) {
		if card, ok := s.sys.node(filepath.Join(filepath.Dir(dir), name)); ok && strings.HasPrefix(name, "card") {
			s.addFiles(c, []Node{card})
		}
	}
	driver := s.sys.driverOf(hardware)
	c.AtUsualPaths = s.withCommonFile(c.AtUsualPaths, driver)
	if driver == nvidiaDriver {
		c.isOnlyFormer = true
		c.reaches = []string{unplacedCard}
		return c
	}
	if i := slices.IndexFunc(listed, func(d *vendorsDevice) bool { return d.isUsable() && d.hardware == hardware }); i >= 0 {
		c.CDI = listed[i].qualifiedName()
		c.Edits = listed[i].edits
	}
	return c
}

func virtualFunctions(hardware string) (dirs []string) {
	if !exists(hardware, "virtfn0") {
		return nil
	}
	for _, name := range entries(hardware) {
		if strings.HasPrefix(name, "virtfn") {
			dirs = append(dirs, follow(hardware, name))
		}
	}
	return dirs
}

// explainNVIDIACards is for the cards that no spec seems to list. A spec need not say which card each of its devices is.
func (s *scan) explainNVIDIACards(found []*candidate) {
	for _, card := range s.sys.list("bus/pci/drivers/" + nvidiaDriver) {
		mayBeListed := func(c *candidate) bool { return !c.isOnlyFormer && (c.hardware == card || c.hardware == unplacedCard) }
		if s.sys.subsystem(card) == "pci" && !slices.ContainsFunc(found, mayBeListed) {
			s.passOver("NVIDIA card "+filepath.Base(card), "has no CDI spec yet, which brings CUDA; "+generateAdvice)
		}
	}
}
