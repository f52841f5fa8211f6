//go:build linux

// Package discover finds a machine's devices in sysfs, and names each with a node label. It opens no device, and may not talk to a cluster.
//
// One piece of hardware has one label, which leads to the same hardware after a replug or a reboot, and brings all of its files.
// A scan gets there in three steps. Each kind proposes candidates (tty.go, usb.go and so on). Of those that overlap, the first
// wins (candidate.go). The winners then get their ids (memory.go, history.go). The labels that the others would have had
// are kept as Found.Former, for a holder that got one before a driver, a vendor's spec or this program changed.
package discover

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// Scanner is for one goroutine at a time.
type Scanner struct {
	options Options
	memory  memory
	history history
	serials serials
	// lastPortCounts has the most ports that each interface of the last scan has had.
	lastPortCounts map[string]int
}

// NewScanner returns a scanner that goes on with the ids of the last daemon.
func NewScanner(options Options) *Scanner {
	return &Scanner{
		options: options,
		memory:  loadMemory(options.HostRoot),
		history: loadHistory(options.PluginDir),
		serials: serials{patience: 2 * time.Second},
	}
}

// ErrUnreadable says that nothing is known of the devices.
var ErrUnreadable = errors.New("cannot read sysfs")

// scan is one reading of the machine.
type scan struct {
	*Scanner
	sys   sysfs
	found Found
	// usbByDir has the USB devices that have been read, and busNumbers the number that stands for each bus in an id.
	usbByDir   map[string]*usbDevice
	busNumbers map[string]string
	portCounts map[string]int
	// files has the character devices, in the order of their numbers.
	files []file
}

// Scan passes over a device that vanishes while it is read. After any error but
// ErrUnreadable the result lacks only the devices that could not be judged.
func (s *Scanner) Scan() (Found, error) {
	root, err := filepath.EvalSymlinks(s.options.Sysfs)
	if err == nil {
		_, err = os.ReadDir(filepath.Join(root, "class"))
	}
	if err != nil {
		return Found{}, fmt.Errorf("%w: %w", ErrUnreadable, err)
	}
	current := &scan{Scanner: s, sys: sysfs{root}, found: newFound(), usbByDir: map[string]*usbDevice{}, portCounts: map[string]int{}}
	err = current.run()
	current.found.IsIncomplete = current.found.IsIncomplete || s.history.hasSuspects()
	s.lastPortCounts = current.portCounts
	s.serials.endScan()
	s.history.endScan()
	return current.found, errors.Join(err, s.history.loadErr)
}

func (s *scan) run() error {
	s.busNumbers = s.history.numberBuses(s.usbBuses())
	s.indexFiles()
	s.findMapped()
	gpus, gpuErr := s.gpus()
	disks, diskErr := s.disks()
	phones, otherUSB := s.usbDevices()
	// This is the order of precedence.
	all := slices.Concat(s.usersKinds(), phones, s.ttys(), s.videoDevices(), gpus, disks, otherUSB, s.boardDevices())
	all = slices.DeleteFunc(all, func(c *candidate) bool { return c.usb != nil && !c.usb.isUnchanged() })

	winners, losers := chooseWinners(all)
	named := s.namedElsewhere()
	winners = s.withoutNamed(winners, named)
	losers = slices.DeleteFunc(losers, named.covers)
	s.memory.assign(winners, losers, &s.history, s.isPluggedIn)
	s.addWinners(winners)
	s.addLosers(losers, winners)
	return errors.Join(gpuErr, diskErr)
}

// Remember stores what the next daemon must know, if that has changed.
func (s *Scanner) Remember() error {
	return errors.Join(s.memory.save(s.options.HostRoot), s.history.save(s.options.PluginDir))
}
