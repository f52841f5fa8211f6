//go:build linux

package daemon

import (
	"context"
	"errors"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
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
	exposures *exposures
	changed   signal
	// asked has a channel for each caller that waits for a scan.
	asked chan chan struct{}

	// since is when each label was first found with its value. It is nil before the first scan.
	since map[[2]string]time.Time
	// complaint is the last error that was logged.
	complaint string
	// passedOver is what the last scan has logged as that.
	passedOver sets.Set[string]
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
		var waiting []chan struct{}
		select {
		case <-ctx.Done():
			return
		case <-s.changed:
			echoAt = time.Now().Add(echo)
		case done := <-s.asked:
			waiting = append(s.otherCallers(), done)
		case <-time.After(next - rest):
		}
		var err error
		next, err = s.scan(klog.FromContext(ctx))
		for _, done := range waiting {
			close(done)
		}
		if err != nil {
			s.complain(klog.FromContext(ctx), err)
		}
		if left := time.Until(echoAt); left > 0 {
			next = min(next, left)
		}
		time.Sleep(rest)
	}
}

// otherCallers lets one scan serve all the pods of a node that has rebooted.
func (s *scanner) otherCallers() (waiting []chan struct{}) {
	for {
		select {
		case done := <-s.asked:
			waiting = append(waiting, done)
		default:
			return waiting
		}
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
	s.driver.BeginScan()
	found, err := s.sysfs.Scan()
	if errors.Is(err, discover.ErrUnreadable) {
		return time.Second, err
	}
	outcome, followErr := s.driver.Follow(found)
	s.complain(logger, errors.Join(err, followErr, s.sysfs.Remember()))
	s.logPassedOver(logger, found)
	s.exposures.set(outcome.Reaches)
	settled, next := s.settled(found, outcome.InUse, began)
	next -= time.Since(began)
	if outcome.Again || followErr != nil || found.IsIncomplete {
		next = min(next, time.Second/2)
	}
	now := devices{settled: settled, former: found.Former, inUse: outcome.InUse, inReach: sets.New[string]()}
	exposed := map[types.UID]inventory.Exposure{}
	for pod, reach := range outcome.Reaches {
		now.inReach.Insert(reach.Labels...)
		if reach.IsCertain {
			exposed[pod] = reach.Exposure
		}
	}
	s.publisher.update(func() {
		s.publisher.devices = now
		s.publisher.report.Replugged = outcome.Replugged
		s.publisher.report.Exposed = exposed
		s.publisher.disks.addScan(found, outcome.InUse)
		if outcome.Arrived {
			s.publisher.report.Retry = time.Now().UnixMilli()
		}
	})
	return next, nil
}

func (s *scanner) logPassedOver(logger klog.Logger, found discover.Found) {
	logged := sets.New[string]()
	for _, left := range found.LeftOut {
		line := left.Name + " " + left.Why
		if left.IsUnexpected && !s.passedOver.Has(line) && !logged.Has(line) {
			logger.Info("Passed over", "what", left.Name, "why", "it "+left.Why)
		}
		logged.Insert(line)
	}
	s.passedOver = logged
}

// settled returns the devices that have been there for long enough, and when the next one will have.
// Those of the first scan count at once, so that no label blinks when the daemon restarts. So does one that a container has.
func (s *scanner) settled(found discover.Found, inUse sets.Set[string], now time.Time) (settled map[string]discover.Device, next time.Duration) {
	since := make(map[[2]string]time.Time, len(found.Labelled))
	settled = map[string]discover.Device{}
	next = scanEvery
	for label, device := range found.Labelled {
		key := [2]string{label, device.Value}
		first, known := s.since[key]
		if !known && s.since != nil && !inUse.Has(label) {
			first = now
		}
		since[key] = first
		if left := first.Add(settle).Sub(now); left > 0 {
			next = min(next, left)
		} else {
			settled[label] = device
		}
	}
	s.since = since
	return settled, next
}
