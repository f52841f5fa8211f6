//go:build linux

package discover

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
)

// videoDevices makes one device of all the video nodes of a piece of hardware.
func (s *scan) videoDevices() (found []*candidate) {
	byHardware := map[string][]string{}
	var hardware []string
	for _, dir := range s.sys.list("class/video4linux") {
		key := s.hardwareOf(dir)
		if byHardware[key] == nil {
			hardware = append(hardware, key)
		}
		byHardware[key] = append(byHardware[key], dir)
	}
	for _, key := range hardware {
		camera := s.camera(key, byHardware[key])
		if camera == nil {
			continue
		}
		if camera.usb == nil && s.isCodec(key, byHardware[key]) {
			codec := s.newBoardCandidate(inventory.Codec, key)
			s.addFiles(codec, camera.Nodes)
			found = append(found, codec)
		}
		found = append(found, camera)
	}
	return found
}

func isVideoNode(dir string) bool { return strings.HasPrefix(filepath.Base(dir), "video") }

// sortStreams puts the node with the pictures first. It has the lowest index, and is followed by those with metadata and other streams.
func sortStreams(dirs []string) {
	rank := func(dir string) int {
		index, err := strconv.Atoi(read(dir, "index"))
		if err != nil || !isVideoNode(dir) {
			return 1 << 16
		}
		return index
	}
	slices.SortFunc(dirs, func(a, b string) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
	})
}

func (s *scan) camera(hardware string, dirs []string) *candidate {
	sortStreams(dirs)
	usb, isUSB := s.usbOf(hardware)
	if !isVideoNode(dirs[0]) || (isUSB && usb == nil) {
		return nil
	}
	c := &candidate{kind: inventory.Video, hardware: hardware, instance: hardware, ids: []string{idOf(portPrefix + addressOf(hardware))}}
	c.Value = s.sys.modelOf(hardware)
	if isUSB {
		c = s.newUSBCandidate(inventory.Video, usb)
	}
	for _, dir := range dirs {
		node, ok := s.sys.node(dir)
		if !ok {
			s.leaveOut(c.kind.Label(c.ids[0]), nil, "has a file that cannot be read")
			return nil
		}
		s.addFiles(c, []Node{node})
	}
	s.addFiles(c, s.filesOf(hardware, "media"))
	if isUSB {
		s.addOtherUSBFiles(c)
	} else {
		s.addFiles(c, s.filesOf(hardware, "sound", "dvb"))
	}
	return c
}

// codecDrivers work from memory to memory, and have no lens. Only opening a node would show that, so they are known by name.
var codecDrivers = []string{
	"bcm2835-codec", "bcm2835-isp", "rpivid", "rpi-hevc-dec", "pispbe", // Raspberry Pi
	"hantro-vpu", "rkvdec", "rockchip-rga", "cedrus", "sun8i-di", "sun8i-rotate", "meson-vdec", "meson-ge2d",
	"amphion-vpu", "coda", "mxc-jpeg", "pxp", "dw100", "allegro", "tegra-vde", "mtk-jpeg", "mtk-mdp", "mtk-mdp3",
	"s5p-mfc", "s5p-jpeg", "s5p-g2d", "exynos-gsc", "rcar_fdp1", "rcar_jpu", "st-delta", "st-hva", "vim2m", "vicodec",
}

// codecName matches what other such drivers call their nodes.
var codecName = regexp.MustCompile(`(?i)(^|[-_ .])(v?enc|v?dec|encoder?|decoder?|v?codec|m2m)($|[-_ .])`)

// isCodec does not go by the nodes' names on PCI, where a capture card has an encoder of its own.
func (s *scan) isCodec(hardware string, dirs []string) bool {
	if slices.Contains(codecDrivers, s.sys.driverOf(hardware)) {
		return true
	}
	mayCapture := func(dir string) bool { return isVideoNode(dir) && !codecName.MatchString(read(dir, "name")) }
	return s.sys.subsystem(hardware) != "pci" && !slices.ContainsFunc(dirs, mayCapture)
}
