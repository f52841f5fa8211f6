package robustness

import (
	"context"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync/atomic"
	"syscall"
	"time"

	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

// episode is one fault, aimed at an active scheduler.
type episode struct {
	*run
	ctx     context.Context
	random  *rand.Rand
	target  *replica
	process *cluster.Scheduler
}

// fault is one kind of episode. It counts once, and only if inject reports that it hit something.
type fault struct {
	name   string
	weight int
	inject func(episode) (hit bool)
}

const apiRestart = "API server restart"

var (
	networkFaults = []fault{
		{"delay", 6, episode.delay},
		{"drop", 4, func(e episode) bool { return e.spoil(func(*proxy.Call) bool { return true }) }},
		{"429", 3, func(e episode) bool { return e.refuse(http.StatusTooManyRequests) }},
		{"500", 4, func(e episode) bool { return e.refuse(http.StatusInternalServerError) }},
		{"lost reply", 6, episode.loseReplies},
		{"stale watch", 8, episode.stallWatch},
		{"broken watch", 2, episode.breakWatches},
		{"expired watch", 1, episode.expireWatch},
	}
	processFaults = []fault{{"kill -9", 2, episode.kill}, {"SIGSTOP", 1, episode.stop}}
)

// The two kinds run side by side, so they overlap.
func (r *run) networkFaults() activity {
	return r.deal(networkFaults, r.assignments/max(r.faults, 1)/3, time.Second)
}

func (r *run) processFaults() activity {
	inject := r.deal(processFaults, r.assignments/20+1, time.Minute)
	return func(ctx context.Context, random *rand.Rand) error {
		// Restarts are spread over the run.
		if done := r.tally.get(apiRestart); done < r.restarts && r.fleet.Assignments() >= r.assignments*(done+1)/(r.restarts+1) {
			if err := r.RestartAPIServer(context.WithoutCancel(ctx)); err != nil {
				return err
			}
			r.tally.add(apiRestart, 1)
		}
		return inject(ctx, random)
	}
}

// deal injects a fault after every gap assignments, or at the limit. Kinds that have yet to hit go first.
func (r *run) deal(kinds []fault, gap int, limit time.Duration) activity {
	var deck []fault
	for _, f := range kinds {
		deck = append(deck, slices.Repeat([]fault{f}, f.weight)...)
	}
	return func(ctx context.Context, random *rand.Rand) error {
		r.awaitAssignments(ctx, max(gap, 1), limit)
		f := pick(random, deck)
		if missing := slices.DeleteFunc(slices.Clone(kinds), func(f fault) bool { return r.tally.get(f.name) > 0 }); len(missing) > 0 {
			f = pick(random, missing)
		} else if r.tally.get(assigned) >= r.assignments && r.tally.faults() >= r.faults {
			return nil // more could keep a slow machine from the traffic that is still lacking
		}
		if target, process := r.victim(random); target != nil && ctx.Err() == nil && f.inject(episode{r, ctx, random, target, process}) {
			r.tally.add(f.name, 1)
		}
		return nil
	}
}

func (e episode) last() { pause(e.ctx, between(e.random, 200*time.Millisecond, 800*time.Millisecond)) }

// spoil gives a share of the scheduler's calls to a hook for a while. The hook reports whether it did harm.
func (e episode) spoil(hook func(*proxy.Call) bool) bool {
	var calls atomic.Int64
	var hit atomic.Bool
	every := 1 + e.random.Int64N(4)
	e.target.intercept(func(c *proxy.Call) {
		if (calls.Add(1)-1)%every != 0 {
			c.Forward()
		} else if hook(c) {
			hit.Store(true)
		}
	})
	e.last()
	e.target.intercept((*proxy.Call).Forward)
	return hit.Load()
}

// delay lets a write land after the episode, and after its scheduler has died.
func (e episode) delay() bool {
	var hit atomic.Bool
	by := between(e.random, 200*time.Millisecond, 2*time.Second)
	e.spoil(func(c *proxy.Call) bool {
		hit.Store(true)
		pause(e.ctx, by)
		c.Forward()
		return true
	})
	return hit.Load()
}

func (e episode) refuse(status int) bool {
	return e.spoil(func(c *proxy.Call) bool {
		c.Fail(status)
		return true
	})
}

func (e episode) loseReplies() bool {
	return e.spoil(func(c *proxy.Call) bool {
		if !c.IsWrite() {
			c.Forward()
			return false
		}
		c.LoseReply()
		return c.Status == http.StatusOK || c.Status == http.StatusCreated
	})
}

func (e episode) stallWatch() bool {
	before := e.target.WatchCounts().Held
	defer e.target.StallWatches(pick(e.random, []string{"pods", "pods", "leases", "leases", "endpointslices", "replicasets"}))()
	e.last()
	e.last()
	return e.target.WatchCounts().Held > before
}

func (e episode) breakWatches() bool {
	before := e.target.WatchCounts().Cut
	e.target.BreakWatches()
	// A client backs off from a watch that ends within a second.
	pause(e.ctx, time.Second)
	return e.target.WatchCounts().Cut > before
}

func (e episode) expireWatch() bool {
	before, resource := e.target.WatchCounts().Refused, pick(e.random, []string{"pods", "leases"})
	resume := e.target.StallWatches(resource)
	e.last()
	e.target.ExpireWatches(resource)
	resume()
	return within(e.ctx, 2*time.Second, func() bool { return e.target.WatchCounts().Refused > before })
}

func (e episode) kill() bool {
	running := !e.process.Exited()
	e.process.Kill()
	return running
}

// stop pauses a scheduler past the leader's term, until the other one has taken over and placed a pod.
func (e episode) stop() bool {
	leader := func() string { return ptr.Deref(e.fleet.Lease("agent-scheduler").Spec.HolderIdentity, "") }
	before := leader()
	e.process.Signal(syscall.SIGSTOP)
	defer e.process.Signal(syscall.SIGCONT)
	pause(e.ctx, term)
	replaced := !e.elect || within(e.ctx, 2*term, func() bool { return leader() != before })
	return replaced && e.awaitAssignments(e.ctx, 1, term) && !e.process.Exited()
}
