//go:build linux

package discover

import (
	"slices"
	"strings"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
)

// boardKind is a kind for what is not on USB, where a whole device has one label.
type boardKind struct {
	kind    inventory.Kind
	classes []string
	// first, unless empty, starts the path of the file that a program opens. A device has no label until it has that.
	first string
	// nodesOwn is as in Device.
	nodesOwn string
}

var boardKinds = []boardKind{
	{kind: inventory.Accel, classes: []string{"accel", "apex", hailoClass}},
	{kind: inventory.Sound, classes: []string{"sound"}, first: "/dev/snd/control"},
	{kind: inventory.GPIO, classes: []string{"gpio"}, nodesOwn: "has pins of the node's board"},
	{kind: inventory.I2C, classes: []string{"i2c-dev"}, nodesOwn: "is a bus of the node's board"},
	{kind: inventory.SPI, classes: []string{"spidev"}, nodesOwn: "is on a bus of the node's board"},
}

func (s *scan) boardDevices() (found []*candidate) {
	for _, board := range boardKinds {
		for _, f := range s.files {
			isKnown := func(c *candidate) bool { return c.kind == board.kind && c.hardware == f.hardware }
			if !slices.Contains(board.classes, f.class) || !strings.HasPrefix(f.Path, board.first) || slices.ContainsFunc(found, isKnown) {
				continue
			}
			if _, isUSB := s.usbOf(f.dir); isUSB {
				continue
			}
			c := s.newBoardCandidate(board.kind, f.hardware)
			c.NodesOwn = board.nodesOwn
			s.addFiles(c, []Node{f.Node})
			s.addFiles(c, s.filesOf(f.hardware, board.classes...))
			found = append(found, c)
		}
	}
	return found
}

// newBoardCandidate is for hardware that goes by its place on a bus other than USB.
func (s *scan) newBoardCandidate(kind inventory.Kind, hardware string) *candidate {
	return &candidate{
		Device:   Device{Value: s.sys.modelOf(hardware)},
		kind:     kind,
		hardware: hardware,
		instance: strings.TrimPrefix(hardware, s.sys.root),
		ids:      []string{idOf(portPrefix + s.sys.placeOf(hardware))},
	}
}
