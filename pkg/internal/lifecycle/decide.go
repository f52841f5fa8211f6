package lifecycle

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
)

const (
	// maxOutages keeps the record well inside the limit on annotations.
	maxOutages = 1000
	// recheck is for conditions that other workloads' pods can end, since those are not watched.
	recheck = 10 * time.Second
	// longOutage is when an agent that holds up other work is reported.
	longOutage = 2 * time.Minute
)

type decider struct {
	State
	out Decision

	// holders is the pool's, in roster order and then those of removed agents.
	holders []*ledger.Holder
	// waiting is the pool's unbound pods that are not terminating, by name.
	waiting []*corev1.Pod
	ready   int
	// binding is set if one of the pool's pods is being bound.
	binding bool
	whatIf  *WhatIf
	// evicting is the pods in out.Evict.
	evicting map[types.UID]bool
	// overBudget is set if an eviction has to wait for maxUnavailable.
	overBudget bool
}

// Decide works out what to do in one pool.
func Decide(s State) Decision {
	d := &decider{State: s, evicting: map[types.UID]bool{}}
	d.out.Record = Record{Outages: map[string]Outage{}, Blocked: map[string]Block{}}
	maps.Copy(d.out.Record.Outages, s.Record.Outages)
	maps.Copy(d.out.Record.Blocked, s.Record.Blocked)
	d.out.Memory = Memory{LostSince: map[types.UID]time.Time{}, Placeless: map[types.UID]bool{}, StuckSince: map[string]time.Time{}}

	d.gather()
	d.endOutages()
	d.findDrift()
	d.evictDrifted()
	d.handOver()
	d.withdraw()
	d.scale()
	d.reportFindings()
	d.reportOutages()
	return d.out
}

func (d *decider) gather() {
	for _, agent := range d.Pool.Agents {
		if h := d.holder(agent.Name); h != nil {
			d.holders = append(d.holders, h)
			if d.up(h) {
				d.ready++
			}
		}
	}
	declared := len(d.holders)
	for key, h := range d.View.Holders {
		if key.Pool == d.Pool.PoolKey && d.Pool.Find(key.Name) == nil {
			d.holders = append(d.holders, h)
		}
	}
	slices.SortFunc(d.holders[declared:], func(a, b *ledger.Holder) int { return cmp.Compare(a.Agent.Name, b.Agent.Name) })
	for _, pod := range d.View.Waiting {
		if pod.DeletionTimestamp == nil && d.Pool.Selects(pod) {
			d.waiting, d.binding = append(d.waiting, pod), d.binding || d.View.Reserved[pod.UID]
		}
	}
	slices.SortFunc(d.waiting, func(a, b *corev1.Pod) int { return cmp.Compare(a.Name, b.Name) })
}

func (d *decider) holder(agent string) *ledger.Holder { return d.View.Holders[d.Pool.Agent(agent)] }

func (d *decider) leaving(h *ledger.Holder) bool {
	return h.Pod.DeletionTimestamp != nil || d.Evicted[h.Pod.UID]
}

func (d *decider) up(h *ledger.Holder) bool { return h.Ready() && !d.leaving(h) }

func (d *decider) again(after time.Duration) {
	after = max(after, time.Millisecond)
	if d.out.Again == 0 || after < d.out.Again {
		d.out.Again = after
	}
}

// plan returns the pool's plan for pods like that one, with the holders that are leaving already gone.
func (d *decider) plan(pod *corev1.Pod) *WhatIf {
	if d.whatIf == nil {
		d.whatIf = NewWhatIf(d.Pool, d.View, d.Cluster.NodeInfos())
		for _, h := range d.View.Holders {
			if d.leaving(h) {
				d.whatIf.Remove(h)
			}
		}
	}
	d.whatIf.For(room.ShapeOf(pod))
	return d.whatIf
}

// endOutages stops counting the agents that are up again, or are no longer expected to be.
func (d *decider) endOutages() {
	for _, name := range slices.Sorted(maps.Keys(d.out.Record.Outages)) {
		outage, h := d.out.Record.Outages[name], d.holder(name)
		succeeded := h != nil && h.Pod.UID != outage.Pod
		superseded := h == nil && d.ready >= outage.Ready && !d.returning(name)
		if outage.Handover != nil && (succeeded || superseded) {
			d.judgeHandover(name, outage.Handover)
			outage.Handover = nil
			d.out.Record.Outages[name] = outage
		}
		// Hardware that is gone for good must not hold up every later update.
		unplugged := h == nil && outage.Cause == audit.CauseHardwareLost && !d.binding && len(d.waiting) > 0 && !d.plan(d.waiting[0]).Matched(name)
		if (succeeded && d.up(h)) || superseded || unplugged || (d.Pool.Find(name) == nil && !d.RosterMayBeStale) {
			delete(d.out.Record.Outages, name)
		}
	}
}

// returning reports whether a pod may be about to take a free agent. The count of
// Ready agents cannot tell: it also grows when one is added, or recovers.
func (d *decider) returning(agent string) bool {
	if d.binding {
		return true
	}
	seen := map[types.UID]bool{}
	for _, pod := range d.waiting {
		owner := ledger.OwnerOf(pod)
		if seen[owner] {
			continue
		}
		seen[owner] = true
		if family, _ := d.Cluster.OfPod(pod); (family == nil || d.survey(family).held < family.Replicas()) && d.plan(pod).Matched(agent) {
			d.again(recheck)
			return true
		}
	}
	return false
}

// withdraw forgets outages that were recorded, whose eviction was refused and is no longer wanted.
func (d *decider) withdraw() {
	for name, outage := range d.out.Record.Outages {
		if d.pending(name) && !d.RosterMayBeStale && !d.evicting[outage.Pod] {
			delete(d.out.Record.Outages, name)
			d.again(0) // another holder may now have its turn
		}
	}
}

// pending reports whether an agent's outage is on record although it is not down by our doing.
func (d *decider) pending(agent string) bool {
	h, outage := d.holder(agent), d.out.Record.Outages[agent]
	return h != nil && h.Pod.UID == outage.Pod && !d.leaving(h) && (h.Ready() || !outage.Inherited)
}

func (d *decider) counted(h *ledger.Holder) bool {
	_, counted := d.out.Record.Outages[h.Agent.Name]
	return counted
}

// affordable reports whether maxUnavailable lets h go. One that is down already costs nothing.
func (d *decider) affordable(h *ledger.Holder) bool {
	outages := len(d.out.Record.Outages)
	ok := outages < maxOutages && (!h.Ready() || outages < d.Pool.MaxUnavailable)
	if d.counted(h) {
		// More than the limit are on record if holders that were to go free have turned Ready.
		ok = !h.Ready() || outages <= d.Pool.MaxUnavailable || d.spent() < d.Pool.MaxUnavailable
	}
	d.overBudget = d.overBudget || !ok
	return ok
}

// spent counts the outages that have begun, or begin with this decision.
func (d *decider) spent() (count int) {
	for name, outage := range d.out.Record.Outages {
		if !d.pending(name) || d.evicting[outage.Pod] {
			count++
		}
	}
	return count
}

// evict is the one way onto the list of evictions.
func (d *decider) evict(f Finding, handover *Handover) {
	if d.RosterMayBeStale {
		return
	}
	d.out.Evict, d.evicting[f.Pod.UID] = append(d.out.Evict, f), true
	old, counted := d.out.Record.Outages[f.Agent.Name]
	if f.Cause == audit.CauseRemoved || (counted && old.Pod == f.Pod.UID && old.Cause == f.Cause && reflect.DeepEqual(old.Handover, handover)) {
		return
	}
	expected := d.ready
	for name := range d.out.Record.Outages {
		if h := d.holder(name); name != f.Agent.Name && (h == nil || !d.up(h)) {
			expected++
		}
	}
	if !f.Ready() {
		expected++
	}
	d.out.Record.Outages[f.Agent.Name] = Outage{
		Pod: f.Pod.UID, Cause: f.Cause, Since: d.Now.Unix(), Ready: expected, Handover: handover,
		Inherited: old.Inherited || (counted && old.Pod != f.Pod.UID),
	}
}

func (d *decider) reportFindings() {
	for _, f := range d.out.Findings {
		if f.Cause == audit.CauseHardwareLost {
			d.out.Reports = append(d.out.Reports, audit.About(f.Holder, audit.AgentConflict, f.Why+". "+d.lostOutlook(f)))
		} else if f.Spared != "" {
			d.out.Reports = append(d.out.Reports, audit.About(f.Holder, audit.RolloutBlocked, f.Why+". It is not evicted: "+f.Spared))
		}
	}
}

func (d *decider) lostOutlook(f Finding) string {
	if f.Spared != "" {
		return "It is not evicted: " + f.Spared
	}
	return fmt.Sprintf("It is evicted if that lasts %v", d.Pool.HardwareLostAfter)
}

// reportOutages names the agent that has long been holding up other evictions.
func (d *decider) reportOutages() {
	if !d.overBudget || len(d.out.Record.Outages) == 0 {
		return
	}
	name := slices.MinFunc(slices.Sorted(maps.Keys(d.out.Record.Outages)), func(a, b string) int {
		return cmp.Compare(d.out.Record.Outages[a].Since, d.out.Record.Outages[b].Since)
	})
	if d.pending(name) {
		return // the evictor reports the refusal
	}
	if left := time.Unix(d.out.Record.Outages[name].Since, 0).Add(longOutage).Sub(d.Now); left > 0 {
		d.again(left)
		return
	}
	entry := audit.Entry{Reason: audit.RolloutBlocked, Agent: d.Pool.Agent(name), Note: fmt.Sprintf(
		"Other holders wait to be replaced, since %s has not been Ready again after its turn and update.maxUnavailable is %d", name, d.Pool.MaxUnavailable)}
	if h := d.holder(name); h != nil {
		entry = audit.About(h, entry.Reason, entry.Note)
	}
	d.out.Reports = append(d.out.Reports, entry)
}
