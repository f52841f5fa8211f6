// Package plan works out what a roster would do to a fleet in the end. It plays the
// workload controllers and the kubelets, and has packages placement, disruption and
// replicas decide as they do in the scheduler. It may not decide anything itself, nor
// make API calls. Its JSON is printed by kubectl agents, so fields may only be added.
package plan

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/observe"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
)

// Action is what would become of an agent.
type Action string

// The actions.
const (
	Place   Action = "Place"
	Replace Action = "Replace"
	Evict   Action = "Evict"
	Wait    Action = "Wait"
	Report  Action = "Report"
	Orphan  Action = "Orphan"
	Keep    Action = "Keep"
)

// Result is a plan.
type Result struct {
	Items    []Step          `json:"items"`
	Replicas []ScaleChange   `json:"replicas"`
	Services []ServiceChange `json:"services,omitempty"`
	// Unverified names the checks that could not be made, and were taken to pass. It is for the caller to fill in.
	Unverified []string `json:"unverified,omitempty"`
	// Warnings says what the edit does that may not be meant.
	Warnings []string `json:"warnings,omitempty"`
	// Assumed is the pools that select no pod and no Deployment, so that their pods had to be made up.
	Assumed []roster.PoolKey `json:"-"`
}

// Step is what would become of one agent.
type Step struct {
	status.Name
	Action Action `json:"action"`
	// Pod is the present holder. Node and Devices are the agent's in the end.
	Pod     string         `json:"pod,omitempty"`
	Node    string         `json:"node,omitempty"`
	Devices roster.Grant   `json:"devices,omitempty"`
	Reasons status.Reasons `json:"reasons,omitempty"`
}

// ScaleChange is a change to a Deployment's replicas.
type ScaleChange struct {
	Namespace  string `json:"namespace"`
	Deployment string `json:"deployment"`
	From       int    `json:"from"`
	To         int    `json:"to"`
}

// Make changes the fleet into what it would become, and reports on the pools of the
// namespaces that are wanted. Every pool takes part, since they compete for room and devices.
func Make(fleet *status.Fleet, wanted func(namespace string) bool, now time.Time) Result {
	before := fleet.View()
	pools := fleet.Roster().Pools
	warnings := map[roster.PoolKey][]string{}
	for _, pool := range pools {
		warnings[pool.PoolKey] = massRemovalWarnings(fleet, pool, now)
		for _, skipped := range status.OfSkipped(pool) {
			warnings[pool.PoolKey] = append(warnings[pool.PoolKey], "pool "+pool.String()+": "+skipped.Message())
		}
	}
	s := simulate(fleet, now)
	result := Result{Items: []Step{}, Replicas: []ScaleChange{}}
	for _, pool := range pools {
		if !wanted(pool.Namespace) {
			continue
		}
		result.Items = append(result.Items, s.steps(pool, before)...)
		result.Warnings = append(result.Warnings, warnings[pool.PoolKey]...)
		if change := s.scaleChanges[pool.PoolKey]; change.From != change.To {
			result.Replicas = append(result.Replicas, change)
		}
		if s.hasMadeUpPods[pool.PoolKey] {
			result.Assumed = append(result.Assumed, pool.PoolKey)
		}
	}
	result.Items = append(result.Items, orphanSteps(fleet.Roster(), before, wanted)...)
	return result
}

// orphanSteps has the holders whose pools are not in the roster.
func orphanSteps(r *roster.Roster, view *ledger.View, wanted func(namespace string) bool) (steps []Step) {
	byName := func(a, b roster.AgentKey) int { return cmp.Compare(a.String(), b.String()) }
	for _, key := range slices.SortedFunc(maps.Keys(view.Holders), byName) {
		if r.Pool(key.Pool) != nil || !wanted(key.Pool.Namespace) {
			continue
		}
		holder := view.Holders[key]
		why := status.Problem{Cause: status.PoolRemoved, Text: "Its pool is not in the roster, so the pod is left running"}
		steps = append(steps, Step{
			Name:    status.NameOf(key),
			Action:  Orphan,
			Pod:     holder.Pod.Name,
			Node:    holder.Pod.Spec.NodeName,
			Devices: holder.Devices,
			Reasons: status.Reasons{why},
		})
	}
	return steps
}

func massRemovalWarnings(fleet *status.Fleet, pool *roster.Pool, now time.Time) (warnings []string) {
	nameless := disruption.MassRemoval(disruption.State{Now: now, Pool: pool, View: fleet.PoolView(pool.PoolKey), Cluster: fleet})
	switch head := fmt.Sprintf("pool %s: %d holders lose their names", pool, nameless); {
	case nameless == 0:
		return nil
	case pool.RemovalDelay == 0:
		return []string{head + " and are evicted at once. Set update.removalDelay to have time to undo such an edit"}
	default:
		return []string{fmt.Sprintf("%s and are evicted after update.removalDelay, %s", head, pool.RemovalDelay)}
	}
}

// steps compares the end of the simulation with its start.
func (s *simulation) steps(pool *roster.Pool, before *ledger.View) (steps []Step) {
	after := s.fleet.PoolView(pool.PoolKey)
	rollback := s.cluster.Checkpoint()
	advice := status.Advice(shared{s.fleet, s.cluster}, pool, s.now, func(string) bool { return true })
	rollback()
	defer rollback()
	waits := observe.NewWaits(shared{s.fleet, s.cluster}, pool, s.now)
	names := status.Names(pool, before)
	removesAgents := len(names) > len(pool.Agents)+len(pool.Disabled)+len(pool.FrozenAgents())
	for _, name := range names {
		key := pool.Agent(name)
		old := before.Holders[key]
		next := after.Holders[key]
		agent := pool.Find(name)
		step := Step{Name: status.NameOf(key)}
		if old != nil {
			step.Pod = old.Pod.Name
		}
		if next != nil {
			step.Node = next.Pod.Spec.NodeName
			step.Devices = next.Devices
		}
		finding, drifted := s.findings[key]
		step.Action = actionFor(old, next, drifted)
		switch {
		case step.Action == Wait && agent == nil:
			continue
		case step.Action == Report:
			step.Reasons = status.Reasons{status.OfFinding(finding)}
		case drifted:
			step.Reasons = status.Reasons{{Cause: status.Cause(finding.Cause), Text: finding.Why}}
		}
		if agent.IsAbsent() {
			step.Reasons = append(step.Reasons, status.OfAbsent(agent, next != nil))
		} else if next == nil && agent != nil {
			step.Reasons = append(step.Reasons, s.whyLeftWaiting(pool, waits.Of(agent)))
		}
		if names := s.newVolumes[key]; len(names) > 0 {
			step.Reasons = append(step.Reasons, status.OfEmptyStart(names, removesAgents))
		}
		step.Reasons = append(step.Reasons, advice[name]...)
		steps = append(steps, step)
	}
	return steps
}

// actionFor takes an agent's holders at the start and in the end. Either may be nil.
func actionFor(old, next *ledger.Holder, drifted bool) Action {
	isSamePod := old != nil && next != nil && old.Pod.UID == next.Pod.UID
	switch {
	case isSamePod && drifted:
		return Report
	case isSamePod:
		return Keep
	case drifted && next != nil:
		return Replace
	case drifted:
		return Evict
	case next != nil:
		return Place
	}
	return Wait
}
