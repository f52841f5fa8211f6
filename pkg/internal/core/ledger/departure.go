package ledger

import (
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/history"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Departure is what is known of why a holder has left, or is leaving. A standby sees as much as the leader. A scheduler that has
// started since the pod ended sees nothing.
type Departure struct {
	// Unseen is set if the pod has ended, and no watch has shown how.
	Unseen bool
	// Disruption is nil if the pod was only deleted, or was evicted by us.
	Disruption *Disruption
}

// Disruption is somebody else's decision that a pod must leave its node, from its condition DisruptionTarget.
type Disruption struct {
	// ByEvictionAPI is set for a drain or a descheduler, and not for a taint or a preemption. Only those heed disruption budgets.
	ByEvictionAPI bool
	At            time.Time
}

// DepartureOf tells of the pod that a claim names.
func (l *Ledger) DepartureOf(claim *Claim) Departure {
	l.mu.Lock()
	defer l.mu.Unlock()
	e := l.entries[claim.Pod.UID]
	switch {
	case e == nil:
		return Departure{Unseen: true}
	case e.pod != nil:
		return Departure{Disruption: l.disruptionOf(e)}
	}
	return Departure{Unseen: e.end != seenToEnd, Disruption: e.disruption}
}

// SetEvictees replaces the holders that we evict in a pool, or have evicted. Their pods do not show whose eviction it was.
func (l *Ledger) SetEvictees(pool roster.PoolKey, pods map[types.UID]history.Eviction) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(pods) == 0 {
		delete(l.evictees, pool)
		return
	}
	l.evictees[pool] = pods
	for uid, eviction := range pods {
		// A new leader learns this after the fact.
		if e := l.entries[uid]; e != nil && e.ending != nil {
			e.disruption = nil
			e.ending.eviction = eviction
		}
	}
}

// disruptionOf is for an entry whose pod has not ended. It returns nil unless that is a holder which somebody else disrupts.
func (l *Ledger) disruptionOf(e *entry) *Disruption {
	if e.holder == nil {
		return nil
	}
	// We evict the holder of an agent that has left the roster, and keep no record of that.
	if agent := e.holder.Agent; l.evictees[agent.Pool][e.uid].Cause != "" || l.Roster().Agent(agent) == nil {
		return nil
	}
	for _, condition := range e.pod.Status.Conditions {
		if condition.Type == corev1.DisruptionTarget && condition.Status == corev1.ConditionTrue {
			return &Disruption{ByEvictionAPI: condition.Reason == "EvictionByEvictionAPI", At: condition.LastTransitionTime.Time}
		}
	}
	return nil
}
