//go:build linux

package daemon

import (
	"context"
	"errors"
	"fmt"
	"time"

	"k8s.io/klog/v2"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/daemon/discover"
	"agent-scheduler.io/agent-scheduler/pkg/internal/daemon/inject"
)

const (
	// scanEvery catches what no uevent announces.
	scanEvery = time.Minute
	// rest bounds the work that a storm of uevents makes.
	rest = 20 * time.Millisecond
	// settle is how long a device is there before it gets a label. Its driver and udev's
	// link come after the device itself, and both decide which label that is.
	settle = 300 * time.Millisecond
	// echo is when to look again after a uevent, for what a slow udev does about it.
	echo = 2 * time.Second
)

// scanner reads the devices whenever they may have changed. It never waits for the API server.
type scanner struct {
	sysfs     *discover.Scanner
	driver    *inject.Driver
	publisher *publisher
	changed   signal
	// asked has a channel for each caller that waits for a scan.
	asked chan chan struct{}

	// since is when each label was first found with its value. It is nil before the first scan.
	since map[[2]string]time.Time
	// complaint is the last error that was logged.
	complaint string
}

func (s *scanner) rescan(ctx context.Context) {
	done := make(chan struct{})
	select {
	case s.asked <- done:
		<-done
	case <-ctx.Done():
	}
}

// run scans until ctx ends, the first time after that long.
func (s *scanner) run(ctx context.Context, next time.Duration) {
	var echoAt time.Time
	for {
		done := make(chan struct{})
		select {
		case <-ctx.Done():
			return
		case <-s.changed:
			echoAt = time.Now().Add(echo)
		case done = <-s.asked:
		case <-time.After(next - rest):
		}
		var err error
		next, err = s.scan(klog.FromContext(ctx))
		close(done)
		if err != nil {
			s.complain(klog.FromContext(ctx), err)
		}
		if left := time.Until(echoAt); left > 0 {
			next = min(next, left)
		}
		time.Sleep(rest)
	}
}

func (s *scanner) complain(logger klog.Logger, err error) {
	if complaint := fmt.Sprint(err); complaint != s.complaint {
		if s.complaint = complaint; err != nil {
			logger.Error(err, "Cannot keep up with all devices")
		}
	}
}

// scan returns when the next one is due. It changes nothing if sysfs cannot be read.
func (s *scanner) scan(logger klog.Logger) (next time.Duration, err error) {
	began := time.Now()
	prepared := s.driver.BeginScan()
	s.sysfs.SetHeld(prepared)
	found, err := s.sysfs.Scan()
	if errors.Is(err, discover.ErrUnreadable) {
		return time.Second, err
	}
	outcome, followErr := s.driver.Follow(found)
	s.complain(logger, errors.Join(err, followErr, s.sysfs.Remember()))
	labels, next := s.settled(found, began)
	own := takeOwnDevices(labels, found)
	next -= time.Since(began)
	if outcome.Again || followErr != nil {
		next = min(next, time.Second/2)
	}
	s.publisher.update(func() {
		s.publisher.devices, s.publisher.report.Replugged = labels, outcome.Replugged
		s.publisher.report.NodesOwn = own
		s.publisher.prepared = prepared
		s.publisher.disks.addScan(found, prepared)
		if outcome.Arrived {
			s.publisher.report.Retry = time.Now().UnixMilli()
		}
	})
	return next, nil
}

// takeOwnDevices moves the node's own devices out of the labels, and returns them.
func takeOwnDevices(labels map[string]string, found discover.Found) map[string]inventory.OwnDevice {
	own := map[string]inventory.OwnDevice{}
	for label, value := range labels {
		if why := found.Labelled[label].NodesOwn; why != "" {
			own[label] = inventory.OwnDevice{Value: value, Why: why}
			delete(labels, label)
		}
	}
	return own
}

// settled returns the labels of the devices that have been there for long enough, and when the next one will have.
// Those of the first scan count at once, so that no label blinks when the daemon restarts.
func (s *scanner) settled(found discover.Found, now time.Time) (labels map[string]string, next time.Duration) {
	since := make(map[[2]string]time.Time, len(found.Labelled))
	labels, next = map[string]string{}, scanEvery
	for label, device := range found.Labelled {
		key := [2]string{label, device.Value}
		first, known := s.since[key]
		if !known && s.since != nil {
			first = now
		}
		since[key] = first
		if left := first.Add(settle).Sub(now); left > 0 {
			next = min(next, left)
		} else {
			labels[label] = device.Value
		}
	}
	s.since = since
	return labels, next
}
