package main

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
)

// cpu returns the seconds of CPU that the process has used.
func (s *scheduler) cpu() (float64, error) {
	data, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", s.PID()))
	if err != nil {
		return 0, fmt.Errorf("the scheduler has exited: %w", err)
	}
	const userField, ticksPerSecond = 11, 100
	_, afterName, _ := strings.Cut(string(data), ") ")
	fields := strings.Fields(afterName)
	user, userErr := strconv.ParseFloat(fields[userField], 64)
	system, systemErr := strconv.ParseFloat(fields[userField+1], 64)
	return (user + system) / ticksPerSecond, errors.Join(userErr, systemErr)
}

// cpuDuring returns the seconds of CPU that the process uses while do runs.
func (s *scheduler) cpuDuring(do func() error) (float64, error) {
	before, beforeErr := s.cpu()
	err := do()
	after, afterErr := s.cpu()
	return after - before, errors.Join(beforeErr, err, afterErr)
}

var cpuLine = regexp.MustCompile(`(?m)^process_cpu_seconds_total (\S+)$`)

// totalCPU adds the seconds that the API server and etcd have used to the scheduler's.
func (p *plane) totalCPU(ctx context.Context, s *scheduler) (float64, error) {
	total, err := s.cpu()
	server, serverErr := p.Client.Discovery().RESTClient().Get().AbsPath("/metrics").DoRaw(ctx)
	etcd, etcdErr := fetch(ctx, p.EtcdURL()+"/metrics")
	err = errors.Join(err, serverErr, etcdErr)
	for _, metrics := range [][]byte{server, etcd} {
		m := cpuLine.FindSubmatch(metrics)
		if m == nil {
			return 0, errors.Join(err, errors.New("the control plane's metrics do not give its CPU time"))
		}
		seconds, parseErr := strconv.ParseFloat(string(m[1]), 64)
		total, err = total+seconds, errors.Join(err, parseErr)
	}
	return total, err
}

// awaitRest waits for a second in which the process uses next to no CPU.
func (s *scheduler) awaitRest(ctx context.Context) error {
	for end := time.Now().Add(patience); time.Now().Before(end); {
		if used, err := s.cpuDuring(func() error { return pause(ctx, time.Second) }); err != nil || used < 0.025 {
			return err
		}
	}
	return errors.New("the scheduler never comes to rest")
}

// settle also waits for the controllers, which rest for up to two seconds between two passes over a large fleet.
func (s *scheduler) settle(ctx context.Context) error {
	return errors.Join(pause(ctx, 4*time.Second), s.awaitRest(ctx))
}

var peakLine = regexp.MustCompile(`VmHWM:\s*(\d+) kB`)

// peakMiB returns the most memory that the process has had resident.
func (s *scheduler) peakMiB() (float64, error) {
	data, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.PID()))
	m := peakLine.FindSubmatch(data)
	if m == nil {
		return 0, errors.Join(errors.New("the kernel does not give a process's peak memory"), err)
	}
	kib, err := strconv.ParseFloat(string(m[1]), 64)
	return kib / 1024, err
}

// The scheduler has made itself a certificate, and this is loopback.
var loopback = http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{InsecureSkipVerify: true}, DisableKeepAlives: true}}

func (s *scheduler) get(ctx context.Context, path string) ([]byte, error) {
	return fetch(ctx, fmt.Sprintf("https://127.0.0.1:%d%s", s.port, path))
}

func fetch(ctx context.Context, url string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	response, err := loopback.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %s", url, response.Status)
	}
	return io.ReadAll(response.Body)
}

var attemptsLine = regexp.MustCompile(`(?m)^scheduler_schedule_attempts_total\{.*\} (\S+)$`)

// attempts counts the scheduling cycles so far.
func (s *scheduler) attempts(ctx context.Context) (total float64, err error) {
	metrics, err := s.get(ctx, "/metrics")
	for _, m := range attemptsLine.FindAllSubmatch(metrics, -1) {
		count, parseErr := strconv.ParseFloat(string(m[1]), 64)
		total, err = total+count, errors.Join(err, parseErr)
	}
	if err == nil && total == 0 {
		err = errors.New("the metrics show no attempts")
	}
	return total, err
}

// profile records CPU for that long from now, if profiles are wanted. finish waits for it, and adds the heap.
func (t *trial) profile(ctx context.Context, s *scheduler, name string, d time.Duration) (finish func() error) {
	if t.profiles == "" {
		return func() error { return nil }
	}
	if !s.isOurs() && !strings.HasSuffix(name, "-stock") {
		name += "-stock"
	}
	save := func(file string, data []byte, err error) error {
		return errors.Join(err, os.MkdirAll(t.profiles, 0o755), os.WriteFile(filepath.Join(t.profiles, name+file), data, 0o644))
	}
	seconds := strconv.Itoa(int(d.Seconds()))
	var group errgroup.Group
	group.Go(func() error {
		data, err := s.get(ctx, "/debug/pprof/profile?seconds="+seconds)
		return save(".cpu", data, err)
	})
	group.Go(func() error {
		data, err := t.Client.Discovery().RESTClient().Get().AbsPath("/debug/pprof/profile").Param("seconds", seconds).DoRaw(ctx)
		return save("-apiserver.cpu", data, err)
	})
	return func() error {
		waitErr := group.Wait()
		data, err := s.get(ctx, "/debug/pprof/heap?gc=1")
		return errors.Join(waitErr, save(".heap", data, err))
	}
}
