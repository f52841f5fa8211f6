package ledger

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
)

// SetPod records a pod as a watch or a list shows it.
func (l *Ledger) SetPod(pod *corev1.Pod) {
	if kube.HasPodEnded(pod) {
		l.endPod(pod.UID, pod, true)
		return
	}
	l.update(func() {
		e := l.ensureEntry(pod.UID)
		wasWaiting := e.pod != nil && !e.isBound()
		e.pod = pod
		e.end = notEnded // a pod that one list lacked may be in the next
		e.ending = nil
		if e.isBound() {
			e.assumed = nil
		}
		l.refresh(e)
		if wasWaiting {
			l.event.Assigned = e.holder
		}
	})
}

// DeletePod records that a pod has ended. It is certain if a watch delivered
// the event, and not if the pod was only missing from a list.
func (l *Ledger) DeletePod(uid types.UID, certain bool) { l.endPod(uid, nil, certain) }

// EndPod is DeletePod with the pod as the event shows it, which may be later than any seen before.
func (l *Ledger) EndPod(last *corev1.Pod, certain bool) { l.endPod(last.UID, last, certain) }

func (l *Ledger) endPod(uid types.UID, last *corev1.Pod, certain bool) {
	l.update(func() {
		e := l.ensureEntry(uid)
		l.event.Released = e.holder
		if e.pod != nil {
			e.disruption = l.disruptionOf(e)
			l.noteEnding(e, cmp.Or(last, e.pod), certain)
		}
		e.pod = nil
		e.assumed = nil
		e.end = missingFromList
		if certain {
			e.end = seenToEnd
		}
		l.refresh(e)
	})
}

// Assume blocks an agent and its devices for a pod that is about to be bound, in place of anything that was assumed
// for the pod before. It reports false if any of them is taken, or if the pod is bound or has ended. It lasts until then.
func (l *Ledger) Assume(claim *Claim) (assumed bool) {
	l.update(func() {
		e := l.ensureEntry(claim.Pod.UID)
		assumed = l.canAssume(e, claim)
		if assumed {
			e.assumed = claim
		}
		l.refresh(e)
	})
	return assumed
}

func (l *Ledger) canAssume(e *entry, claim *Claim) bool {
	if e.end != notEnded || e.isBound() {
		return false
	}
	if slices.ContainsFunc(l.byAgent[claim.AgentKey()], func(blocker *entry) bool { return blocker != e }) {
		return false
	}
	for _, wanted := range blockedBy(claim, l.Roster().DeviceKinds).seats {
		if !l.isSeatOpenTo(e, wanted) {
			return false
		}
	}
	return true
}

// Unassume undoes Assume, if the pod is still assumed. If it was bound all
// the same, its Leases keep others out until the ledger hears of it.
func (l *Ledger) Unassume(uid types.UID) {
	l.update(func() {
		if e := l.entries[uid]; e != nil && e.assumed != nil {
			e.assumed = nil
			l.event.Failed = true
			l.refresh(e)
		}
	})
}

// Suspend treats what a claim is for as taken until resume is called. It is for
// a holder that a live read has shown and the caches have not.
func (l *Ledger) Suspend(claim Claim) (resume func()) {
	claim.Owner = ""
	claim.Devices = nil
	suspension := &entry{assumed: &claim}
	l.update(func() { l.refresh(suspension) })
	return func() {
		l.update(func() {
			suspension.assumed = nil
			l.refresh(suspension)
		})
	}
}

// ensureEntry adds an empty entry if the pod has none. The refresh that must follow drops it again if it stays empty.
func (l *Ledger) ensureEntry(uid types.UID) *entry {
	e := l.entries[uid]
	if e == nil {
		e = &entry{uid: uid}
		l.entries[uid] = e
	}
	return e
}
