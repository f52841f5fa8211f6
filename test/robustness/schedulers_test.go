package robustness

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

// term is the leader's Lease's duration.
const term = 6 * time.Second

// replica is a scheduler behind a proxy of its own. As in a pod, it is started again when it exits.
type replica struct {
	*proxy.Proxy
	cluster *cluster.Cluster
	options cluster.SchedulerOptions

	mu      sync.Mutex
	process *cluster.Scheduler
	led     bool
	// ended is the processes before this one.
	ended []*cluster.Scheduler
}

func (r *run) startReplica(i int) (*replica, error) {
	p, err := proxy.Start(r.Config)
	if err != nil {
		return nil, err
	}
	s := &replica{Proxy: p, cluster: r.Cluster, options: cluster.SchedulerOptions{
		Config: r.config, Kubeconfig: filepath.Join(r.Dir, fmt.Sprint("kubeconfig-", i)), Namespace: system, Program: r.program, Env: append([]string{"GOGC=400"}, r.env...),
		Flags: []string{
			fmt.Sprint("--leader-elect=", r.elect), fmt.Sprint("--leader-elect-lease-duration=", term),
			fmt.Sprint("--leader-elect-renew-deadline=", term*7/8), fmt.Sprint("--leader-elect-retry-period=", term/8),
		},
	}}
	s.intercept((*proxy.Call).Forward)
	if err := cluster.WriteKubeconfig(s.options.Kubeconfig, p.URL); err != nil {
		return nil, err
	}
	s.process, err = r.StartScheduler(s.options)
	return s, err
}

// intercept passes each call to hook, but for events. Those are best effort,
// nothing here reads them, and storing them would be a third of all writes.
func (s *replica) intercept(hook proxy.Hook) {
	s.SetHook(func(c *proxy.Call) {
		switch {
		case c.Is("create", "events"):
			c.Echo()
		case c.Resource == "events":
			c.Fail(http.StatusNotFound)
		default:
			hook(c)
		}
	})
}

// active returns the process if it has begun to place pods and still runs, or nil.
func (s *replica) active() *cluster.Scheduler {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.led = s.led || s.process.Leads()
	if !s.led || s.process.Exited() {
		return nil
	}
	return s.process
}

// revive starts a process that has exited again. It may exit when it is no
// longer the leader or cannot start, but it must never crash.
func (s *replica) revive() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.process.Exited() {
		return nil
	}
	for _, mark := range []string{"\npanic: ", "\nfatal error: "} {
		if _, trace, crashed := strings.Cut(s.process.Output(), mark); crashed {
			return fmt.Errorf("%w: %.4000s", errCrash, trace)
		}
	}
	process, err := s.cluster.StartScheduler(s.options)
	if err == nil {
		s.process, s.led, s.ended = process, false, append(s.ended, s.process)
	}
	return err
}

func (s *replica) close() {
	s.process.Kill()
	s.Close()
}

func (r *run) supervise(ctx context.Context, _ *rand.Rand) error {
	pause(ctx, 200*time.Millisecond)
	return r.reviveSchedulers()
}

func (r *run) reviveSchedulers() error {
	var errs []error
	for _, s := range r.replicas {
		errs = append(errs, s.revive())
	}
	return errors.Join(errs...)
}

// victim returns an active scheduler, or nil if there is none just now.
func (r *run) victim(random *rand.Rand) (*replica, *cluster.Scheduler) {
	for _, i := range random.Perm(len(r.replicas)) {
		if process := r.replicas[i].active(); process != nil {
			return r.replicas[i], process
		}
	}
	return nil, nil
}

// reportedLines reaches back from the end of a rest that has failed to the evictions before it.
const reportedLines = 300

func (r *run) logs() (text string) {
	for i, s := range r.replicas {
		text += fmt.Sprintf("scheduler %d:\n%s\n", i, cluster.Tail(s.process.Log, reportedLines))
	}
	return text
}

// audited returns an error unless the logs of all processes together name every holder there has been.
func (r *run) audited() error {
	logged := sets.New[invariant.Assignment]()
	for _, s := range r.replicas {
		for _, process := range append(slices.Clone(s.ended), s.process) {
			for _, line := range process.Audit("AgentClaimed", "AgentAssigned") {
				logged.Insert(invariant.Assignment{Pod: line.Pod, Agent: line.Agent, Epoch: line.Epoch})
			}
		}
	}
	return r.fleet.Audited(logged)
}
