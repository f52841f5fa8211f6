// Package observe turns the cluster into facts about each agent: which pod holds it, how that differs from what
// is declared, and what a free agent waits for. It may not decide what to do about a fact, or whom to tell.
package observe

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Pool is one pool's pods at one moment.
type Pool struct {
	// Declared is what the roster says of it.
	Declared *roster.Pool
	// View has at least the pool's holders and waiting pods.
	View *ledger.View
	// Holders is in roster order, and then has those of agents that have left the roster, by name.
	Holders []*ledger.Holder
	// Borrowing is the holders that have only borrowed their agents, in the same order. They are not among Holders.
	Borrowing []*ledger.Holder
	// PendingPods is the unbound pods that are not terminating, by name.
	PendingPods []*corev1.Pod
	// BindingInFlight is set if one of those is being bound.
	BindingInFlight bool
}

// NewPool finds a pool's pods in a view.
func NewPool(declared *roster.Pool, view *ledger.View) *Pool {
	pool := &Pool{Declared: declared, View: view}
	for _, agent := range declared.Agents {
		if holder := pool.Holder(agent.Name); holder != nil {
			pool.Holders = append(pool.Holders, holder)
		}
	}
	var nameless []*ledger.Holder
	for agent, holder := range view.Holders {
		if agent.Pool == declared.PoolKey && declared.Find(agent.Name) == nil {
			nameless = append(nameless, holder)
		}
	}
	slices.SortFunc(nameless, func(a, b *ledger.Holder) int { return cmp.Compare(a.Agent.Name, b.Agent.Name) })
	pool.Holders = append(pool.Holders, nameless...)
	for _, holder := range pool.Holders {
		if holder.Borrows() {
			pool.Borrowing = append(pool.Borrowing, holder)
		}
	}
	pool.Holders = slices.DeleteFunc(pool.Holders, (*ledger.Holder).Borrows)

	for _, pod := range view.Waiting {
		if pod.DeletionTimestamp != nil || !declared.Selects(pod) {
			continue
		}
		pool.PendingPods = append(pool.PendingPods, pod)
		if view.Assumed[pod.UID] {
			pool.BindingInFlight = true
		}
	}
	slices.SortFunc(pool.PendingPods, func(a, b *corev1.Pod) int { return cmp.Compare(a.Name, b.Name) })
	return pool
}

// Holder returns nil if no pod holds the agent. It may be a borrower.
func (p *Pool) Holder(agent string) *ledger.Holder { return p.View.Holders[p.Declared.Agent(agent)] }

// IsTaken reports whether no pod can have the agent now. It may be so with no holder, as while a pod is being bound.
func (p *Pool) IsTaken(agent string) bool { return p.View.Agents[p.Declared.Agent(agent)] }
