//go:build linux

package discover

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// Each function here says why a device is taken to be the node's own, or returns "". The text follows the device's name.

// udevDatabase has a file for each device that udev has examined, with what blkid has found on a disk.
const udevDatabase = "/run/udev/data"

// cloudVolumes is the models that clouds give to the volumes which they attach to a machine.
var cloudVolumes = []string{"Amazon Elastic Block Store", "PersistentDisk", "nvme_card-pd", "BlockVolume", "Volume"}

// whyTTYIsOwn goes by the kernel's list of its consoles, such as "tty0 ttyS0".
func (s *scan) whyTTYIsOwn(dir string) string {
	if slices.Contains(strings.Fields(read(s.sys.root, "class/tty/console/active")), filepath.Base(dir)) {
		return "is a console of the kernel"
	}
	return ""
}

func whyUSBDeviceIsOwn(usb *usbDevice) string {
	if slices.ContainsFunc(usb.interfaces(), usbInterface.isBootInput) {
		return "is a keyboard or a mouse"
	}
	return ""
}

// whyDiskIsOwn takes any sign of data for the node's. The kernel knows of partitions,
// and udev also of an empty table, a file system, and the signatures of LVM, RAID, LUKS, ZFS and Ceph.
func (s *scan) whyDiskIsOwn(dir string, disk Node, partitions int) string {
	if slices.Contains(cloudVolumes, strings.TrimSpace(read(dir, "device/model"))) {
		return "is a volume of a cloud, which a storage driver may have attached"
	}
	if partitions > 0 {
		return "has partitions"
	}
	database := s.onHost(udevDatabase)
	record, err := os.ReadFile(filepath.Join(database, fmt.Sprintf("b%d:%d", disk.Major, disk.Minor)))
	if errors.Is(err, os.ErrNotExist) && len(entries(database)) == 0 {
		return "" // the node does not run udev
	}
	if err != nil {
		return "may have data, since udev has not examined it"
	}
	for line := range strings.SplitSeq(string(record), "\n") {
		switch key, value, _ := strings.Cut(line, "="); {
		case value == "":
		case key == "E:ID_PART_TABLE_TYPE":
			return "has a partition table"
		case key == "E:ID_FS_TYPE":
			return "has data of the type " + text.Quote(value)
		}
	}
	return ""
}
