package ledger

import (
	"cmp"
	"slices"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/history"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// This file has what the ledger knows for the agents' histories. It keeps none, but only how each pod that a Lease names has ended.

// removedCause is that of the one eviction of which no record is kept. It is package disruption's.
const removedCause = "Removed"

// podEnding is what was seen of a pod's end.
type podEnding struct {
	at    time.Time
	signs history.Signs
	// eviction is ours, if one was planned.
	eviction history.Eviction
	// neverHeld is set if the pod was not bound with an agent.
	neverHeld bool
}

// noteEnding is for an entry that still has its pod.
func (l *Ledger) noteEnding(e *entry, last *corev1.Pod, certain bool) {
	e.ending = &podEnding{at: l.Now(), signs: history.SignsOf(last), neverHeld: certain && last.Spec.NodeName == ""}
	if e.holder == nil {
		return
	}
	e.ending.eviction = l.plannedEviction(e)
	if len(e.leases) > 0 {
		l.lateEndings[e.uid] = e
	}
	l.event.Ending = e.ending.signs.Ending(e.ending.eviction)
}

func (l *Ledger) plannedEviction(e *entry) history.Eviction {
	if e.holder == nil {
		return history.Eviction{}
	}
	agent := e.holder.Agent
	planned := l.evictees[agent.Pool][e.uid]
	pool := l.Roster().Pool(agent.Pool)
	removal := l.removals[agent.Pool][e.uid]
	isSpared := removal == RemovalDelayed || removal == RemovalSpared
	if planned.Cause == "" && !isSpared && pool != nil && !pool.OnDelete && pool.Find(agent.Name) == nil && !pool.IsFrozen(agent.Name) {
		planned.Cause = removedCause
	}
	return planned
}

// SetLastSigns takes a pod that has ended as a read shows it. A watch of unended pods shows nothing of how a pod has ended by itself.
func (l *Ledger) SetLastSigns(pod *corev1.Pod) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if e := l.entries[pod.UID]; e != nil && e.ending != nil {
		e.ending.signs = history.SignsOf(pod)
	}
}

// Fate is what has become of a pod that a Lease names.
type Fate struct {
	// Pod is nil unless it is known to exist, and not to have ended.
	Pod *corev1.Pod
	// NeverHeld is set if it is known not to have been bound with an agent.
	NeverHeld bool
	// Ending is zero unless it was seen to end, which was at EndedAt.
	Ending  history.Ending
	EndedAt time.Time

	planned history.Eviction
}

// FateOf is zero for a pod of which nothing is known.
func (l *Ledger) FateOf(uid types.UID) Fate {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch e := l.entries[uid]; {
	case e == nil:
	case e.pod != nil:
		return Fate{Pod: e.pod, planned: l.plannedEviction(e)}
	case e.ending != nil:
		return Fate{NeverHeld: e.ending.neverHeld, Ending: e.ending.signs.Ending(e.ending.eviction), EndedAt: e.ending.at}
	}
	return Fate{}
}

// After returns the fate of a pod as a read has just shown it. That is nil if it is gone.
func (f Fate) After(read *corev1.Pod, now time.Time) Fate {
	if read != nil && !kube.HasPodEnded(read) {
		return Fate{Pod: read}
	}
	// The cache may be behind, and then has shown at most the beginning of its end.
	last := cmp.Or(read, f.Pod)
	if last == nil {
		return f
	}
	return Fate{NeverHeld: last.Spec.NodeName == "", Ending: history.SignsOf(last).Ending(f.planned), EndedAt: cmp.Or(f.EndedAt, now)}
}

// UnrecordedEndings returns the agents' Leases whose holders were seen to end by that time, and which do not say so. The caller must not change them.
func (l *Ledger) UnrecordedEndings(endedBy time.Time) (due []*Lease) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for uid, e := range l.lateEndings {
		isRecorded := true
		for _, lease := range e.leases {
			if e.ending == nil || !lease.Names(uid) || !lease.Claim.isForHolder() || lease.Claim.Ended {
				continue
			}
			isRecorded = false
			if !e.ending.at.After(endedBy) {
				due = append(due, lease)
			}
		}
		if isRecorded {
			delete(l.lateEndings, uid)
		}
	}
	return due
}

// HistoryLeases names the Leases that have an agent's past: its own, and those of the pools and names that it has had.
func (l *Ledger) HistoryLeases(agent roster.AgentKey) (names []string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if own := l.leases[AgentLease(agent)]; own != nil && !own.Deleted && (own.Claim == nil || !own.Claim.Outgrown(l.Roster())) {
		names = append(names, own.Name)
	}
	for former := range l.formerKeys(agent) {
		if lease := l.leases[AgentLease(former)]; lease != nil && !lease.Deleted {
			names = append(names, lease.Name)
		}
	}
	slices.Sort(names)
	return names
}

// TenuresIn returns those that an agent's Lease has stored, and then that of its claim, which has no end.
func TenuresIn(object *coordinationv1.Lease) []history.Tenure {
	tenures := history.Decode(object.Annotations[history.Key])
	claim := DecodeLease(object).Claim
	if claim == nil || !claim.isForHolder() || claim.Pod.UID == Nobody {
		return tenures
	}
	open := history.Tenure{Pod: claim.Pod.Name, UID: claim.Pod.UID, Node: claim.Node, Epoch: claim.Epoch, Devices: claim.Devices.Labels()}
	if since := object.Spec.AcquireTime; since != nil {
		open.From = since.Unix()
	}
	return append(tenures, open)
}

// Settle gives a tenure that has no end what is known of one. It reports false if the pod has not held the agent.
func (f Fate) Settle(tenure history.Tenure) (settled history.Tenure, wasHeld bool) {
	switch {
	case tenure.HasEnded() && (tenure.Cause != history.Unknown || f.Ending.Cause == ""):
		return tenure, true
	case f.Pod != nil:
		return tenure, f.Pod.Spec.NodeName == tenure.Node && ShownEpoch(f.Pod) <= tenure.Epoch
	case f.Ending.Cause == "":
		tenure.Cause = history.Unknown
		return tenure, true
	}
	tenure.Ending = f.Ending
	tenure.Until = f.EndedAt.Unix()
	return tenure, !f.NeverHeld
}
