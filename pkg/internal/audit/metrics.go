package audit

import (
	"sync"
	"time"

	"k8s.io/component-base/metrics"
	"k8s.io/component-base/metrics/legacyregistry"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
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
		AgentAssigned:              counter("assignments_total", "Pods bound with an agent.", poolLabels()),
		AgentReleased:              counter("releases_total", "Holders that have ended.", poolLabels()),
		AgentFailedOver:            counter("failovers_total", "Holders deleted by force, since their nodes were unreachable.", poolLabels()),
		AgentConflict:              counter("conflicts_total", "AgentConflict events.", poolLabels()),
		status.EventRolloutBlocked: counter("rollouts_blocked_total", "RolloutBlocked events.", poolLabels()),
	}
	evictions       = counter("evictions_total", "Holders evicted by the scheduler, by cause.", poolLabels("cause"))
	reloads         = counter("roster_reloads_total", "Roster files read, by result: loaded or rejected.", []string{"result"})
	rosterValid     = gauge("roster_valid", "1 if the roster file is the one in force, 0 if it was rejected.", nil)
	leading         = gauge("leading", "1 on the leader. A standby does not have it.", nil)
	resourcesListed = gauge("resources_listed", "1 if AgentPools and Agents can be listed, 0 if there are tenants and they cannot.", nil)

	agents          = gauge("agents", "Agents by state.", poolLabels("state"))
	unassignedSince = gauge("unassigned_since_timestamp_seconds",
		"When the agent that has been unassigned longest was first seen so by this leader, or 0 if there is none.", poolLabels())
	drifted       = gauge("drifted_holders", "Holders that differ from the roster or have lost their hardware, by cause.", poolLabels("cause"))
	conditions    = gauge("conditions", "Conditions that hold now and that someone should see to, by cause.", poolLabels("cause"))
	unassignedFor = metrics.NewHistogramVec(&metrics.HistogramOpts{
		Subsystem: subsystem, Name: "unassigned_duration_seconds", Help: "How long agents were unassigned before they got a holder.",
		Buckets: metrics.ExponentialBuckets(0.25, 4, 9),
	}, poolLabels())
)

var register = sync.OnceFunc(func() {
	legacyregistry.MustRegister(evictions, reloads, rosterValid, leading, resourcesListed, agents, conditions, drifted, unassignedSince, unassignedFor)
	for _, c := range byReason {
		legacyregistry.MustRegister(c)
	}
	legacyregistry.CustomMustRegister(agentSeries)
	reloads.WithLabelValues("rejected")
})

func countInMetrics(e Entry) {
	switch pool := e.Agent.Pool; e.Reason {
	case RosterLoaded:
		reloads.WithLabelValues("loaded").Inc()
		rosterValid.WithLabelValues().Set(1)
	case RosterRejected:
		reloads.WithLabelValues("rejected").Inc()
		rosterValid.WithLabelValues().Set(0)
	case ResourcesListed:
		resourcesListed.WithLabelValues().Set(1)
	case ResourcesUnavailable:
		resourcesListed.WithLabelValues().Set(0)
	case AgentEvicted:
		evictions.WithLabelValues(pool.Namespace, pool.Name, string(e.Cause)).Inc()
	case AgentAssigned, AgentReleased, AgentConflict, AgentFailedOver, status.EventRolloutBlocked:
		byReason[e.Reason].WithLabelValues(pool.Namespace, pool.Name).Inc()
	}
}

var (
	conditionCauses = status.ConditionCauses()
	states          = []ledger.State{ledger.Ready, ledger.NotReady, ledger.Terminating, ledger.Borrowed, ledger.Unassigned, ledger.Absent, ledger.Disabled}
	driftCauses     = []disruption.Cause{disruption.Outdated, disruption.Removed, disruption.HardwareLost, disruption.NotGranted, disruption.Replugged}
	evictionCauses  = append(driftCauses, disruption.Handover, disruption.Stranded, disruption.BetterPlace, disruption.NodeChanged, disruption.Exposed, disruption.Borrowed)
)

// SetDrifted publishes how many of a pool's holders have each cause for eviction. Nil removes the pool's series.
func SetDrifted(pool roster.PoolKey, counts map[disruption.Cause]int) {
	for _, cause := range driftCauses {
		if counts == nil {
			drifted.DeleteLabelValues(pool.Namespace, pool.Name, string(cause))
		} else {
			drifted.WithLabelValues(pool.Namespace, pool.Name, string(cause)).Set(float64(counts[cause]))
		}
	}
}

// SetLeading publishes that this scheduler leads. It does so until it exits.
func SetLeading() { leading.WithLabelValues().Set(1) }

// Census describes a pool's agents.
type Census struct {
	States map[ledger.State]int
	// UnassignedSince is in seconds since 1970, or 0 if no agent is unassigned.
	UnassignedSince int64
	// Waits is how long the agents that have got a holder since the last census were unassigned.
	Waits      []time.Duration
	Conditions []status.Problem
}

// SetCensus publishes a pool's census.
func SetCensus(pool roster.PoolKey, census Census) {
	for _, state := range states {
		agents.WithLabelValues(pool.Namespace, pool.Name, string(state)).Set(float64(census.States[state]))
	}
	unassignedSince.WithLabelValues(pool.Namespace, pool.Name).Set(float64(census.UnassignedSince))
	counts := map[status.Cause]int{}
	for _, c := range census.Conditions {
		counts[c.Cause]++
	}
	for _, cause := range conditionCauses {
		conditions.WithLabelValues(pool.Namespace, pool.Name, string(cause)).Set(float64(counts[cause]))
	}
	waited := unassignedFor.WithLabelValues(pool.Namespace, pool.Name)
	for _, wait := range census.Waits {
		waited.Observe(wait.Seconds())
	}
	// A counter must exist at 0 for its first increase to be seen.
	for _, counter := range byReason {
		counter.WithLabelValues(pool.Namespace, pool.Name)
	}
	for _, cause := range evictionCauses {
		evictions.WithLabelValues(pool.Namespace, pool.Name, string(cause))
	}
}

// ForgetPool removes the census of a pool that has left the roster.
func ForgetPool(pool roster.PoolKey) {
	for _, state := range states {
		agents.DeleteLabelValues(pool.Namespace, pool.Name, string(state))
	}
	for _, cause := range conditionCauses {
		conditions.DeleteLabelValues(pool.Namespace, pool.Name, string(cause))
	}
	unassignedSince.DeleteLabelValues(pool.Namespace, pool.Name)
}

// ForgetCounts also removes the pool's counters. It is for custom resources, of which a tenant may make any number in turn.
func ForgetCounts(pool roster.PoolKey) {
	unassignedFor.DeleteLabelValues(pool.Namespace, pool.Name)
	for _, counter := range byReason {
		counter.DeleteLabelValues(pool.Namespace, pool.Name)
	}
	for _, cause := range evictionCauses {
		evictions.DeleteLabelValues(pool.Namespace, pool.Name, string(cause))
	}
}
