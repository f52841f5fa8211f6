// Package lockout is what kubectl agents disable stores for a pool of the file, and what that makes of a roster.
// It may not make API calls.
package lockout

import (
	"encoding/json"
	"fmt"
	"slices"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/lineage"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

const (
	// Lease names the one in each pool's namespace that holds its lock-outs. The name is fixed so that a role can be limited to it.
	Lease = "agent-scheduler-lock-outs"
	// Key is that Lease's annotation.
	Key = "agent-scheduler.io/lock-outs"
	// Limit is how many a namespace may have.
	Limit = 500
)

// LockOut disables one agent, whatever is declared for it. Its JSON is stored, so fields may only be added.
type LockOut struct {
	lineage.Reference
	// Schedulers has the schedulerName of each installation that has had the agent.
	Schedulers []string `json:"schedulers"`
	// Since is in seconds since 1970.
	Since int64 `json:"since"`
	// InForce is set by the leader once it can bind no further pod with the agent.
	InForce bool `json:"inForce,omitempty"`
}

// List is those of one namespace.
type List []LockOut

// Decode reads the annotation, which may be empty.
func Decode(annotation string) (list List, err error) {
	if annotation == "" {
		return nil, nil
	}
	if err := json.Unmarshal([]byte(annotation), &list); err != nil {
		return nil, fmt.Errorf("the annotation %s of Lease %s cannot be read: %w", Key, Lease, err)
	}
	if len(list) > Limit {
		return nil, fmt.Errorf("the annotation %s of Lease %s is over the limit of %d lock-outs", Key, Lease, Limit)
	}
	return list, nil
}

// Encode returns the annotation.
func (l List) Encode() string {
	annotation, _ := json.Marshal(append(List{}, l...)) // it is plain data
	return string(annotation)
}

// agentsIn returns those that it disables. If an edit has given the agent's name to several pools, it is all of them, and none has a holder yet.
func (l LockOut) agentsIn(r *roster.Roster, namespace string) []roster.AgentKey {
	// The scheduler may have been renamed, or the pool may be another installation's.
	if pool := r.Pool(roster.PoolKey{Namespace: namespace, Name: l.Pool}); !l.isFor(r) && (pool == nil || pool.SelectorHash != l.Selector) {
		return nil
	}
	return l.DeclaredAs(r, namespace)
}

func (l LockOut) isFor(r *roster.Roster) bool { return slices.Contains(l.Schedulers, r.SchedulerName) }

func (l LockOut) names(r *roster.Roster, agent roster.AgentKey) bool {
	return l.isFor(r) && l.Key(r, agent.Pool.Namespace) == agent
}

// With returns the list with one more, for an agent of the roster.
func (l List) With(r *roster.Roster, agent roster.AgentKey, since int64) (List, error) {
	if len(l) >= Limit {
		return nil, fmt.Errorf("namespace %s has reached the limit of %d lock-outs; enable some, or set disabled: true in the roster", agent.Pool.Namespace, Limit)
	}
	return append(slices.Clip(l), LockOut{Reference: lineage.Reference{}.Renewed(r, agent), Schedulers: []string{r.SchedulerName}, Since: since}), nil
}

// Without returns the list without those of an agent, which need not be in the roster.
func (l List) Without(r *roster.Roster, agent roster.AgentKey) List {
	return slices.DeleteFunc(l.Refreshed(r, agent.Pool.Namespace), func(lockOut LockOut) bool { return lockOut.names(r, agent) })
}

// Of returns the lock-out of an agent, which need not be in the roster, or nil.
func (l List) Of(r *roster.Roster, agent roster.AgentKey) *LockOut {
	for _, lockOut := range l.Refreshed(r, agent.Pool.Namespace) {
		if lockOut.names(r, agent) {
			return &lockOut
		}
	}
	return nil
}

// Refreshed names each agent as the roster does now, so that the next edit can be followed from there.
func (l List) Refreshed(r *roster.Roster, namespace string) (refreshed List) {
	for _, lockOut := range l {
		agents := lockOut.agentsIn(r, namespace)
		if len(agents) == 0 || slices.ContainsFunc(agents, r.IsFrozen) {
			refreshed = append(refreshed, lockOut)
			continue
		}
		if !lockOut.isFor(r) {
			lockOut.Schedulers = append(slices.Clip(lockOut.Schedulers), r.SchedulerName)
		}
		for _, agent := range agents {
			next := lockOut
			next.Reference = lockOut.Renewed(r, agent)
			refreshed = append(refreshed, next)
		}
	}
	return refreshed
}

// Confirmed returns a copy in which the lock-outs that the roster has are in force, unless a pod is still being bound with their agent.
func (l List) Confirmed(r *roster.Roster, namespace string, isBeingBound func(roster.AgentKey) bool) List {
	mayStart := func(agent roster.AgentKey) bool {
		_, isLocked := r.Pool(agent.Pool).LockedOutSince(agent.Name)
		return !isLocked || isBeingBound(agent)
	}
	confirmed := slices.Clone(l)
	for i, lockOut := range l {
		if agents := lockOut.agentsIn(r, namespace); len(agents) > 0 && !slices.ContainsFunc(agents, mayStart) {
			confirmed[i].InForce = true
		}
	}
	return confirmed
}
