package inventory

import (
	"slices"
	"strings"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Kind is the first word of the labels that the daemon makes. Users may add their own.
type Kind string

// The kinds that are built in. Size is that of a file system, and no device.
const (
	TTY   Kind = "tty"
	Video Kind = "video"
	Codec Kind = "codec"
	GPU   Kind = "gpu"
	Accel Kind = "accel"
	USB   Kind = "usb"
	Disk  Kind = "disk"
	Sound Kind = "sound"
	GPIO  Kind = "gpio"
	I2C   Kind = "i2c"
	SPI   Kind = "spi"
	Size  Kind = "size"
)

// DeviceKinds is the kinds of device that are built in.
var DeviceKinds = []Kind{TTY, Video, Codec, GPU, Accel, USB, Disk, Sound, GPIO, I2C, SPI}

const domain = ".agent-scheduler.io/"

// Label returns the key of the label for that id.
func (k Kind) Label(id string) string { return string(k) + domain + id }

// IsBuiltIn reports whether every daemon makes labels of that kind.
func (k Kind) IsBuiltIn() bool { return k == Size || slices.Contains(DeviceKinds, k) }

// KindOf returns "" unless a label, or a prefix that ends in *, has the form of the daemon's.
func KindOf(label string) Kind {
	if kind, _, found := strings.Cut(label, domain); found && !strings.ContainsAny(kind, "./") {
		return Kind(kind)
	}
	return ""
}

// IsDevice reports whether a label has the form of the daemon's, and stands for a device.
func IsDevice(label string) bool {
	kind := KindOf(label)
	return kind != "" && kind != Size
}

// PortPrefix starts the id of a device that goes by where it is plugged in.
const PortPrefix = "port-"

// IsSerial reports whether a label is known to name a device by its serial, which no other node's device should have.
// The name of a UART, a port and a PCI address are found on many nodes.
func IsSerial(label string) bool {
	id := roster.DeviceID(label)
	if strings.HasPrefix(id, PortPrefix) {
		return false
	}
	switch KindOf(label) {
	case TTY:
		return !strings.HasPrefix(id, "tty")
	case Video, USB, Disk:
		return true
	default:
		return IsGPUByUUID(label)
	}
}

// IsGPUByUUID reports whether a label has the UUID of an NVIDIA card, or of a part of one.
// It is the same hardware whatever its value, which depends on the vendor's specs that the node has for now.
func IsGPUByUUID(label string) bool {
	return strings.HasPrefix(label, GPU.Label("GPU-")) || strings.HasPrefix(label, GPU.Label("MIG-"))
}

// CanHandOver reports whether a daemon could give a container a device with that label, or with any that it stands for if it ends in *.
// Added has the labels that the daemon has been given paths for, and a label that ends in * for each kind that it has been given.
func CanHandOver(label string, added []string) bool {
	overlaps := func(other string) bool {
		prefix, isPrefix := strings.CutSuffix(label, "*")
		otherPrefix, isOtherPrefix := strings.CutSuffix(other, "*")
		return label == other || (isPrefix && strings.HasPrefix(other, prefix)) || (isOtherPrefix && strings.HasPrefix(label, otherPrefix))
	}
	return slices.ContainsFunc(added, overlaps) || slices.ContainsFunc(DeviceKinds, func(kind Kind) bool { return overlaps(kind.Label("*")) })
}
