//go:build linux

package discover

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// usbDevice is one as it was at one moment.
type usbDevice struct {
	dir, number, serial, model string
	// port is the id of its socket.
	port string
}

// isUnchanged reports whether all that has been read since is of the same device, and not of the next in its port.
func (u *usbDevice) isUnchanged() bool { return u.number != "" && read(u.dir, "devnum") == u.number }

func (u *usbDevice) instance() string { return filepath.Base(u.dir) + "#" + u.number }

// isPluggedIn is true of a USB device that has kept its number, although it may have no interfaces for a moment.
func (s *scan) isPluggedIn(instance string) bool {
	port, number, isUSB := strings.Cut(instance, "#")
	return isUSB && read(s.sys.root, "bus/usb/devices/"+port+"/devnum") == number
}

// usbOf returns the USB device that a directory is part of. That is nil if it is on USB and cannot be read.
func (s *scan) usbOf(dir string) (usb *usbDevice, isUSB bool) {
	if dir = s.sys.above(dir, "idVendor"); dir == "" {
		return nil, false
	}
	return s.usbAt(dir), true
}

func (s *scan) usbAt(dir string) *usbDevice {
	if known, isRead := s.usbByDir[dir]; isRead {
		return known
	}
	// The number is read first, for isUnchanged.
	usb := &usbDevice{dir: dir, number: read(dir, "devnum")}
	usb.model = labelValue(read(dir, "idVendor") + "_" + read(dir, "idProduct"))
	bus, ports, _ := strings.Cut(filepath.Base(dir), "-")
	usb.port = portPrefix + cmp.Or(s.busNumbers[bus], bus) + "-" + ports
	var err error
	if usb.serial, err = s.serials.read(dir, usb.number); err != nil {
		// By its port it would have another label, which may be another agent's.
		s.passOver("USB device "+filepath.Base(dir), "does not give its serial: "+err.Error())
		s.found.IsIncomplete = s.found.IsIncomplete || errors.Is(err, errBusy)
		usb = nil
	}
	s.usbByDir[dir] = usb
	return usb
}

// usbBuses returns them in the order of their numbers.
func (s *scan) usbBuses() (buses []usbBus) {
	for _, dir := range s.sys.list("bus/usb/devices") {
		name, isRootHub := strings.CutPrefix(filepath.Base(dir), "usb")
		number, err := strconv.Atoi(name)
		// A controller for USB 3 has a second bus for USB 2, and this tells the two apart.
		generation := read(dir, "idProduct")
		if isRootHub && err == nil && generation != "" {
			controller := filepath.Dir(dir)
			buses = append(buses, usbBus{Controller: s.sys.placeOf(controller), Generation: generation, Model: s.sys.modelOf(controller), Number: number})
		}
	}
	slices.SortFunc(buses, func(a, b usbBus) int { return cmp.Compare(a.Number, b.Number) })
	return buses
}

var errBusy = errors.New("it is busy")

// serials reads each USB device's once. The kernel locks the device for that, so the read
// lasts as long as a reset or a driver that hangs, and must not hold up the other devices.
type serials struct {
	patience time.Duration
	// last and current are by the device's directory and number, and have the reads that those scans asked for.
	last, current map[[2]string]*serialRead
}

type serialRead struct {
	done     chan struct{}
	deadline time.Time
	serial   []byte
	err      error
}

// read returns "" for a device that has none.
func (s *serials) read(dir, number string) (string, error) {
	key := [2]string{dir, number}
	r := s.last[key]
	if r == nil {
		r = &serialRead{done: make(chan struct{}), deadline: time.Now().Add(s.patience)}
		go func() {
			r.serial, r.err = os.ReadFile(filepath.Join(dir, "serial"))
			close(r.done)
		}()
	}
	err := r.await()
	if err == nil || errors.Is(err, errBusy) {
		if s.current == nil {
			s.current = map[[2]string]*serialRead{}
		}
		s.current[key] = r
	}
	switch {
	case errors.Is(err, os.ErrNotExist):
		return "", nil
	case err != nil:
		return "", err
	}
	return strings.TrimSuffix(string(r.serial), "\n"), nil
}

func (r *serialRead) await() error {
	select {
	case <-r.done:
	case <-time.After(time.Until(r.deadline)):
	}
	select {
	case <-r.done:
		return r.err
	default:
		return errBusy
	}
}

func (s *serials) endScan() {
	s.last = s.current
	s.current = nil
}
