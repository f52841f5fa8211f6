package integration

import (
	"bytes"
	"crypto/tls"
	"flag"
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

// scheduler is the real command, behind a proxy of its own.
type scheduler struct {
	*cluster.Scheduler
	*proxy.Proxy
	fleet *fleet
	// port is set if it serves metrics and probes.
	port int
	// ended is set if the test expects the process to have exited.
	ended bool
}

// run starts a scheduler with one pool, and waits until it leads.
func (f *fleet) run(pool string, flags ...string) *scheduler {
	f.t.Helper()
	f.write(cluster.Config(f.pool(pool)))
	return f.lead(flags...)
}

// lead starts a scheduler on the file as it is, and waits until it leads.
func (f *fleet) lead(flags ...string) *scheduler {
	f.t.Helper()
	s := f.start(nil, flags...)
	f.must(s.AwaitLeading(f.ctx))
	return s
}

// noElection makes a scheduler active whatever others there are.
const noElection = "--leader-elect=false"

func (f *fleet) start(hook proxy.Hook, flags ...string) *scheduler {
	f.t.Helper()
	p := f.newProxy()
	p.SetHook(hook)
	return f.startThrough(p, flags...)
}

var lag = flag.Duration("lag", 0, "make each of a scheduler's watches late by a time of its own, up to this")

func (f *fleet) newProxy() *proxy.Proxy {
	f.t.Helper()
	p, err := proxy.Start(f.account)
	f.must(err)
	p.LagWatches(*lag)
	return p
}

func (f *fleet) startThrough(p *proxy.Proxy, flags ...string) *scheduler {
	f.t.Helper()
	kubeconfig := filepath.Join(f.t.TempDir(), "kubeconfig")
	f.must(cluster.WriteKubeconfig(kubeconfig, p.URL))
	// In a pod, it checks its own clients through its ServiceAccount too.
	flags = append([]string{"--authentication-kubeconfig", kubeconfig, "--authorization-kubeconfig", kubeconfig}, flags...)
	process, err := f.StartScheduler(cluster.SchedulerOptions{Config: f.config, Kubeconfig: kubeconfig, Namespace: f.system, Flags: flags, Program: f.program})
	f.must(err)
	s := &scheduler{Scheduler: process, Proxy: p, fleet: f}
	f.schedulers = append(f.schedulers, s)
	return s
}

// leadServing is lead for a scheduler that serves metrics and probes.
func (f *fleet) leadServing() *scheduler {
	f.t.Helper()
	port, err := cluster.FreePort()
	f.must(err)
	s := f.lead(fmt.Sprint("--secure-port=", port), "--authorization-always-allow-paths=/metrics,/readyz,/debug/pprof/*")
	s.port = port
	return s
}

func (s *scheduler) get(path string) string {
	s.fleet.t.Helper()
	_, body := s.getAs("", path)
	return body
}

// getAs sends a bearer token, unless it is empty.
func (s *scheduler) getAs(token, path string) (status int, text string) {
	s.fleet.t.Helper()
	request, err := http.NewRequestWithContext(s.fleet.ctx, http.MethodGet, fmt.Sprintf("https://127.0.0.1:%d%s", s.port, path), nil)
	s.fleet.must(err)
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	// The scheduler has made itself a certificate, and this is loopback.
	client := http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{InsecureSkipVerify: true}, DisableKeepAlives: true}}
	response, err := client.Do(request)
	s.fleet.must(err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	s.fleet.must(err)
	return response.StatusCode, string(body)
}

func (s *scheduler) awaitMetrics(lines ...string) {
	s.fleet.t.Helper()
	s.fleet.await(func() error {
		scrape := s.get("/metrics")
		for _, line := range lines {
			if contains(scrape, "\n"+line+"\n") != nil {
				return fmt.Errorf("the metrics lack %s", line)
			}
		}
		return nil
	})
}

func (s *scheduler) kill() {
	s.ended = true
	s.Kill()
}

func (s *scheduler) finish(t *testing.T) {
	if s.Exited() && !s.ended {
		t.Errorf("the scheduler exited: %v", s.Wait())
	}
	s.Kill()
	s.Close()
	// Only a scheduler that make race has built can say this.
	if _, report, raced := strings.Cut(s.Output(), "WARNING: DATA RACE"); raced {
		t.Errorf("the scheduler has a data race:%.4000s", report)
	}
	// An event that was still waiting to be sent is forbidden in a namespace that is terminating.
	isLateEvent := func(r proxy.Request) bool {
		_, wasDeleted := deletedNamespaces.Load(namespaceOfTest{t, r.Namespace})
		return wasDeleted && r.Is("create", "events")
	}
	if refused := slices.DeleteFunc(s.forbidden(), isLateEvent); len(refused) > 0 && !s.fleet.refusesWrites {
		t.Errorf("the API server forbade %d of the scheduler's requests, first %+v", len(refused), refused[0])
	}
}

func (s *scheduler) forbidden() []proxy.Request {
	return s.Requests(func(r proxy.Request) bool { return r.Status == http.StatusForbidden })
}

// writes returns the scheduler's writes, without the leader's renewals.
func (s *scheduler) writes() []proxy.Request {
	return s.Requests(func(r proxy.Request) bool { return r.IsWrite() && r.Name != "agent-scheduler" })
}

func (s *scheduler) count(verb, resource string, status int) int {
	return len(s.Requests(func(r proxy.Request) bool { return r.Is(verb, resource) && r.Status == status }))
}

// once returns a hook that applies fault to the first such call for a pod, an
// agent or a device. The channel is closed when it has.
func once(verb, resource string, fault proxy.Hook) (<-chan struct{}, proxy.Hook) {
	var used atomic.Bool
	done := make(chan struct{})
	return done, func(c *proxy.Call) {
		forClaim := resource != "leases" || bytes.Contains(c.Body, []byte("agent-scheduler.io/claim"))
		if c.Is(verb, resource) && forClaim && used.CompareAndSwap(false, true) {
			defer close(done)
			fault(c)
		} else {
			c.Forward()
		}
	}
}

// stalled is a call that the proxy is holding, as if its scheduler had been paused just before it.
type stalled struct {
	fleet   *fleet
	arrived chan struct{}
	release func()
	done    <-chan struct{}
	status  int
}

func (s *scheduler) stall(verb, resource string) *stalled {
	st, hook := s.fleet.stall(verb, resource)
	s.SetHook(hook)
	return st
}

func (f *fleet) stall(verb, resource string) (st *stalled, hook proxy.Hook) {
	released := make(chan struct{})
	st = &stalled{fleet: f, arrived: make(chan struct{}), release: sync.OnceFunc(func() { close(released) })}
	f.t.Cleanup(st.release)
	st.done, hook = once(verb, resource, func(c *proxy.Call) {
		close(st.arrived)
		<-released
		c.Forward()
		st.status = c.Status
	})
	return st, hook
}

func (st *stalled) await() {
	st.fleet.t.Helper()
	st.fleet.awaitClosed(st.arrived)
}

// finish lets the call through, and returns the API server's answer.
func (st *stalled) finish() int {
	st.fleet.t.Helper()
	st.release()
	st.fleet.awaitClosed(st.done)
	return st.status
}

func (f *fleet) awaitClosed(c <-chan struct{}) {
	f.t.Helper()
	select {
	case <-c:
	case <-time.After(patience):
		f.t.Fatal("the scheduler did not make the request")
	}
}
