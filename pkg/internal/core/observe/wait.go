package observe

import (
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Cluster is a status.Fleet in kubectl agents, and the informers' caches in the scheduler.
type Cluster interface {
	owners.Lookup
	placement.Holdings
	placement.OwnedAgents
	// Node returns nil if there is no such node.
	Node(name string) *corev1.Node
	PoolView(roster.PoolKey) *ledger.View
	// Simulate returns a copy of the cluster.
	Simulate() placement.Cluster
	// FamiliesOf and PodsOf return the Deployments and the pods that a pool selects, by name, whichever scheduler they name.
	FamiliesOf(*roster.Pool) []*owners.Family
	PodsOf(*roster.Pool) []*corev1.Pod
}

// Wait is what stands between an agent that has no holder and its next one. It must be free, have a place, and have a pod.
type Wait struct {
	// IsTaken is set if no pod can have the agent now: a pod blocks it, it is suspended, or a pod is being bound with it.
	IsTaken bool
	// Blocker, unless nil, is a pod that may be running the agent under an earlier pool or label.
	Blocker *corev1.Pod
	// IsSuspended is set while it is set aside, since the API server refuses its writes.
	IsSuspended bool

	// HasPlace is set if the matching gives it a node. It and the rest are known only of an agent that is not taken.
	HasPlace bool
	// Verdicts says what keeps an agent with no place off each node, unless IsUnjudged is set.
	Verdicts   []placement.Verdict
	IsUnjudged bool

	// Candidate returns a pending pod that may take an agent, or nil. Supply says what becomes of the pods that should.
	// Both are the same for the whole pool, and are worked out when they are first called.
	Candidate func() *corev1.Pod
	Supply    func() Supply
}

// Waits finds out what one pool's agents wait for. It works out as little as it must.
type Waits struct {
	// MaxKindsJudged, unless 0, bounds the kinds of needs for which every node is judged.
	MaxKindsJudged int

	cluster   Cluster
	pool      *Pool
	candidate func() *corev1.Pod
	supply    func() Supply

	// whatIf is nil until a place is asked about.
	whatIf         *placement.WhatIf
	model          *corev1.Pod
	matched        sets.Set[string]
	verdictsByKind map[string][]placement.Verdict
}

// NewWaits asks nothing yet.
func NewWaits(cluster Cluster, declared *roster.Pool, now time.Time) *Waits {
	pool := NewPool(declared, cluster.PoolView(declared.PoolKey))
	return &Waits{
		cluster:        cluster,
		pool:           pool,
		candidate:      sync.OnceValue(func() *corev1.Pod { return candidateIn(cluster, pool, now) }),
		supply:         sync.OnceValue(func() Supply { return supplyOf(cluster, pool) }),
		verdictsByKind: map[string][]placement.Verdict{},
	}
}

// Of is for an agent that has no holder.
func (w *Waits) Of(agent *roster.Agent) Wait {
	wait := w.withoutPlace(agent)
	if wait.IsTaken {
		return wait
	}
	if w.whatIf == nil {
		w.model, _ = ModelPod(w.cluster, w.pool, agent.Name)
		w.whatIf = placement.NewWhatIf(w.pool.Declared, w.pool.View, w.cluster, w.cluster.Simulate)
		w.matched = w.whatIf.Matched(w.model)
	}
	kind := w.pool.Declared.Kind(agent)
	verdicts, isJudged := w.verdictsByKind[kind]
	switch {
	case w.matched.Has(agent.Name):
		wait.HasPlace = true
	case isJudged:
		wait.Verdicts = verdicts
	case w.MaxKindsJudged > 0 && len(w.verdictsByKind) >= w.MaxKindsJudged:
		wait.IsUnjudged = true
	default:
		wait.Verdicts = w.whatIf.Verdicts(w.model, agent)
		w.verdictsByKind[kind] = wait.Verdicts
	}
	return wait
}

// OfJudged is Of for a caller that has had the agent's nodes judged already.
func (w *Waits) OfJudged(agent *roster.Agent, places placement.Explanation) Wait {
	wait := w.withoutPlace(agent)
	wait.HasPlace = places.Matched
	wait.Verdicts = places.Verdicts
	return wait
}

func (w *Waits) withoutPlace(agent *roster.Agent) Wait {
	key := w.pool.Declared.Agent(agent.Name)
	blocker := w.pool.View.Blockers[key]
	return Wait{
		IsTaken:     blocker != nil || w.pool.IsTaken(agent.Name),
		Blocker:     blocker,
		IsSuspended: w.pool.View.Suspended[key],
		Candidate:   w.candidate,
		Supply:      w.supply,
	}
}
