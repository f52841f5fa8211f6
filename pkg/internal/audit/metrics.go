package audit

import (
	"context"
	"sync"
	"time"

	"k8s.io/component-base/metrics"
	"k8s.io/component-base/metrics/legacyregistry"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

const subsystem = "agent_scheduler"

// Prometheus gives every target a label named namespace, so the pool's has another name.
func poolLabels(more ...string) []string { return append([]string{"pool_namespace", "pool"}, more...) }

func counter(name, help string, labels []string) *metrics.CounterVec {
	return metrics.NewCounterVec(&metrics.CounterOpts{Subsystem: subsystem, Name: name, Help: help}, labels)
}

func gauge(name, help string, labels []string) *metrics.GaugeVec {
	return metrics.NewGaugeVec(&metrics.GaugeOpts{Subsystem: subsystem, Name: name, Help: help}, labels)
}

var (
	byReason = map[Reason]*metrics.CounterVec{
		AgentAssigned:  counter("assignments_total", "Pods bound with an agent.", poolLabels()),
		AgentReleased:  counter("releases_total", "Holders that have ended.", poolLabels()),
		AgentConflict:  counter("conflicts_total", "AgentConflict events.", poolLabels()),
		RolloutBlocked: counter("rollouts_blocked_total", "RolloutBlocked events.", poolLabels()),
	}
	evictions   = counter("evictions_total", "Holders evicted by the scheduler, by cause.", poolLabels("cause"))
	reloads     = counter("roster_reloads_total", "Roster files read, by result: loaded or rejected.", []string{"result"})
	rosterValid = gauge("roster_valid", "1 if the roster file is the one in force, 0 if it was rejected.", nil)

	agents          = gauge("agents", "Agents by state.", poolLabels("state"))
	unassignedSince = gauge("unassigned_since_timestamp_seconds",
		"When the agent that has been unassigned longest was first seen so by this leader, or 0 if there is none.", poolLabels())
	drifted       = gauge("drifted_holders", "Holders that differ from the roster or have lost their hardware, by cause.", poolLabels("cause"))
	unassignedFor = metrics.NewHistogramVec(&metrics.HistogramOpts{
		Subsystem: subsystem, Name: "unassigned_duration_seconds", Help: "How long agents were unassigned before they got a holder.",
		Buckets: metrics.ExponentialBuckets(0.25, 4, 9),
	}, poolLabels())
)

// Eviction causes.
const (
	CauseOutdated     = "Outdated"
	CauseRemoved      = "Removed"
	CauseHardwareLost = "HardwareLost"
	CauseHandover     = "Handover"
)

var register = sync.OnceFunc(func() {
	legacyregistry.MustRegister(evictions, reloads, rosterValid, agents, drifted, unassignedSince, unassignedFor)
	for _, c := range byReason {
		legacyregistry.MustRegister(c)
	}
	reloads.WithLabelValues("rejected")
})

func count(e Entry) {
	switch pool := e.Agent.Pool; e.Reason {
	case RosterLoaded:
		reloads.WithLabelValues("loaded").Inc()
		rosterValid.WithLabelValues().Set(1)
	case RosterRejected:
		reloads.WithLabelValues("rejected").Inc()
		rosterValid.WithLabelValues().Set(0)
	case AgentEvicted:
		evictions.WithLabelValues(pool.Namespace, pool.Name, e.Cause).Inc()
	default:
		byReason[e.Reason].WithLabelValues(pool.Namespace, pool.Name).Inc()
	}
}

// SetDrifted publishes how many holders of each pool have each cause for eviction.
func SetDrifted(previous, current map[roster.PoolKey]map[string]int) {
	for pool := range previous {
		if current[pool] == nil {
			drifted.Reset()
		}
	}
	for pool, counts := range current {
		for _, cause := range []string{CauseOutdated, CauseRemoved, CauseHardwareLost} {
			drifted.WithLabelValues(pool.Namespace, pool.Name, cause).Set(float64(counts[cause]))
		}
	}
}

// Census keeps the metrics that describe the fleet. It runs on the leader.
type Census struct {
	clock  clock.PassiveClock
	roster *roster.Roster
	since  map[roster.AgentKey]time.Time
}

// NewCensus returns a census that has seen nothing yet.
func NewCensus(clock clock.PassiveClock) *Census { return &Census{clock: clock} }

// Pass is a ledger.Pass.
func (c *Census) Pass(_ context.Context, view *ledger.View) (time.Duration, error) {
	if c.roster != view.Roster {
		c.roster = view.Roster
		agents.Reset()
		unassignedSince.Reset()
	}
	since := map[roster.AgentKey]time.Time{}
	for _, pool := range view.Roster.Pools {
		c.countPool(view, pool, since)
	}
	c.since = since
	return 0, nil
}

func (c *Census) countPool(view *ledger.View, pool *roster.Pool, since map[roster.AgentKey]time.Time) {
	now := c.clock.Now()
	states := map[ledger.State]int{ledger.Ready: 0, ledger.NotReady: 0, ledger.Terminating: 0, ledger.Unassigned: 0, ledger.Disabled: len(pool.Disabled)}
	waited := unassignedFor.WithLabelValues(pool.Namespace, pool.Name)
	var oldest int64
	for _, agent := range pool.Agents {
		key := pool.Agent(agent.Name)
		state := view.State(key)
		states[state]++
		began, was := c.since[key]
		if state != ledger.Unassigned {
			if was {
				waited.Observe(now.Sub(began).Seconds())
			}
			continue
		}
		if !was {
			began = now
		}
		since[key] = began
		if oldest == 0 || began.Unix() < oldest {
			oldest = began.Unix()
		}
	}
	for state, n := range states {
		agents.WithLabelValues(pool.Namespace, pool.Name, string(state)).Set(float64(n))
	}
	unassignedSince.WithLabelValues(pool.Namespace, pool.Name).Set(float64(oldest))

	// A counter must exist at 0 for its first increase to be seen.
	for _, counter := range byReason {
		counter.WithLabelValues(pool.Namespace, pool.Name)
	}
	for _, cause := range []string{CauseOutdated, CauseRemoved, CauseHardwareLost, CauseHandover} {
		evictions.WithLabelValues(pool.Namespace, pool.Name, cause)
	}
}
