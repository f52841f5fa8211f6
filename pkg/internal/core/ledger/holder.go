package ledger

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/lineage"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Holder is a bound pod and the one agent that it runs. It is immutable.
type Holder struct {
	Agent   roster.AgentKey
	Pod     *corev1.Pod
	Epoch   int64
	Devices roster.Grant
	// Revision and Needs are the hashes under which it was placed, or "" if not known.
	Revision, Needs string
	// RunsAs is empty unless the agent has been renamed since the pod was given it, and is then the name that the pod has.
	RunsAs string
	// Lease is the agent's Lease if that names this pod, and otherwise nil.
	Lease *Lease
	// Ticket is that of the Lease which the rest was taken from, also if that one's pool has been renamed since. It may be empty.
	Ticket string

	// claim is that Lease's, or nil if only the pod tells what it holds.
	claim *Claim
}

// Attested reports whether a Lease, and not only the pod, tells what it holds.
func (h *Holder) Attested() bool { return h.claim != nil }

// Lineage returns what the Lease which names the holder says of its pool and its namesakes, under the key that its agent has now.
func (h *Holder) Lineage() lineage.Record {
	var record lineage.Record
	if h.claim != nil {
		record = h.claim.Lineage()
	}
	record.Agent = h.Agent
	return record
}

// Borrows reports whether the pod has only borrowed the agent, and does not do its work.
func (h *Holder) Borrows() bool {
	if h.claim == nil {
		return roster.IsBorrower(h.Pod)
	}
	return h.claim.Borrowed
}

// Ready reports whether the pod is Ready, is not terminating, and is no borrower.
func (h *Holder) Ready() bool { return kube.IsPodServing(h.Pod) && !h.Borrows() }

// ReadySince is when the pod's readiness last changed.
func (h *Holder) ReadySince() time.Time { return kube.PodReadinessChangedAt(h.Pod) }

// Stuck is kube.IsPodStuckTerminating. Such a holder still holds its agent, but nothing else should wait for it.
func (h *Holder) Stuck(node *corev1.Node, now time.Time) (stuck bool, stuckFrom time.Time) {
	return kube.IsPodStuckTerminating(h.Pod, node, now)
}

// Volumes returns those that the Lease which names the holder records.
func (h *Holder) Volumes() map[string]string { return h.claim.VolumeNames() }

// Mounts returns those that the Lease which names the holder records.
func (h *Holder) Mounts() roster.Mounts {
	if h.claim == nil {
		return nil
	}
	return h.claim.Mounts
}

// Formerly returns that of the Lease which names the holder, or "".
func (h *Holder) Formerly() string {
	if h.claim == nil {
		return ""
	}
	return h.claim.Formerly
}

// ForgottenAt returns that of the Lease which names the holder, or 0.
func (h *Holder) ForgottenAt() int64 {
	if h.claim == nil {
		return 0
	}
	return h.claim.ForgottenAt
}

// Twins returns those of the Lease which names the holder.
func (h *Holder) Twins() []string {
	if h.claim == nil {
		return nil
	}
	return h.claim.Twins
}

// OrdinalClaims returns those that the Lease which names the holder records.
func (h *Holder) OrdinalClaims() map[string]types.UID {
	if h.claim == nil {
		return nil
	}
	return h.claim.OrdinalClaims
}

// outranks settles which of two holders that claim one thing has it: the pod that a Lease names, and then the older one.
func (h *Holder) outranks(rival *Holder) bool {
	if (h.Lease != nil) != (rival.Lease != nil) {
		return h.Lease != nil
	}
	byAge := h.Pod.CreationTimestamp.Compare(rival.Pod.CreationTimestamp.Time)
	return cmp.Or(byAge, cmp.Compare(h.Pod.UID, rival.Pod.UID)) < 0
}

// Impostor is a pod that claims what another one holds.
type Impostor struct {
	*Holder
	// Of is the rightful holder, and What the agent or device that both claim.
	Of   *Holder
	What string
}

// asImpostor says whose agent or device a holder claims, or returns nil if all is its own.
func (l *Ledger) asImpostor(holder *Holder) *Impostor {
	for _, blocker := range l.byAgent[holder.Agent] {
		if rival := blocker.holder; rival != nil && rival.Agent == holder.Agent && rival.outranks(holder) {
			return &Impostor{Holder: holder, Of: rival, What: "agent " + holder.Agent.Name}
		}
	}
	if holder.Attested() {
		return nil
	}
	for _, label := range holder.Devices.Labels() {
		if rival := l.crowdedOutBy(holder, label); rival != nil {
			return &Impostor{Holder: holder, Of: rival, What: "device " + label}
		}
	}
	return nil
}

// crowdedOutBy returns one of a device's holders if those that outrank this one leave it no seat, and otherwise nil.
func (l *Ledger) crowdedOutBy(holder *Holder, label string) *Holder {
	kinds := l.Roster().DeviceKinds
	var lastAhead *Holder
	countAhead := 0
	for _, seated := range l.byDevice[kinds.Key(holder.Pod.Spec.NodeName, label)] {
		if rival := seated.entry.holder; rival != nil && slices.Contains(rival.Devices.Labels(), label) && rival.outranks(holder) {
			lastAhead = rival
			countAhead++
		}
	}
	if countAhead < kinds.Of(label).Holders {
		return nil
	}
	return lastAhead
}
