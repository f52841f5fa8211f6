package disruption

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
)

// restartProbation is as long as a container must run for its kubelet to forget its crashes.
const restartProbation = 10 * time.Minute

// probation is why a holder that has an edit, and is Ready, still counts as down.
type probation int

const (
	noProbation probation = iota
	// justReady has not been Ready for update.minReady.
	justReady
	// restarted has not run for restartProbation since its last restart.
	restarted
)

// watchEditedHolders finds the holders that were placed during the update in progress, and have yet to show that they can run with the edit.
func (p *pass) watchEditedHolders() {
	update := p.out.Record.Update
	if update == nil || p.in.Pool.MinReady == 0 || p.in.Eventually {
		return
	}
	// A tenant's minReady must not put its grant off.
	if slices.ContainsFunc(p.out.Findings, isDueForItsGrant) {
		return
	}
	p.unproven = map[types.UID]probation{}
	for _, h := range p.holders {
		outage, counted := p.out.Record.Outages[h.Agent.Name]
		isSuccessor := counted && outage.Cause == Outdated && outage.Pod != h.Pod.UID
		if h.Epoch >= update.Since || isSuccessor {
			p.unproven[h.Pod.UID] = p.probationOf(h)
		}
	}
}

// probationOf times a restart also while the holder is not Ready, so that a failed probe does not start that time again.
func (p *pass) probationOf(h *ledger.Holder) probation {
	restarts, last := restartsOf(h.Pod)
	hasRunLongEnough := restarts == 0 || p.lastedOnNode(condition{holderRestarted, fmt.Sprint(h.Pod.UID, "/", restarts)}, last, restartProbation)
	if !p.up(h) {
		return noProbation
	}
	readySince := h.ReadySince()
	hasBeenReadyLongEnough := p.lastedOnNode(condition{holderReady, fmt.Sprint(h.Pod.UID, "/", readySince.Unix())}, readySince, p.in.Pool.MinReady)
	switch {
	case !hasRunLongEnough:
		return restarted
	case !hasBeenReadyLongEnough:
		return justReady
	}
	return noProbation
}

// lastedOnNode is lasted for something that a kubelet reports with a time. A node's clock
// may be wrong, so that time counts only for what had begun before this leader did.
func (p *pass) lastedOnNode(c condition, reported time.Time, patience time.Duration) bool {
	seen := cmp.Or(p.in.Memory.since[c], p.in.Now)
	if seen.Equal(p.out.Memory.began) && !reported.IsZero() {
		// The time on the pod is cut to whole seconds.
		patience -= max(seen.Sub(reported)-time.Second, 0)
	}
	return p.lasted(c, patience)
}

// restartsOf counts the restarts of a pod's containers and sidecars, and returns when the last of those that restarted began to run.
// Other init containers may fail until what they wait for is there.
func restartsOf(pod *corev1.Pod) (restarts int32, last time.Time) {
	for _, status := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		if running := status.State.Running; running != nil && status.RestartCount > 0 {
			restarts += status.RestartCount
			if running.StartedAt.After(last) {
				last = running.StartedAt.Time
			}
		}
	}
	return restarts, last
}

// reportProbation names a holder for which others wait since it has restarted. It reports whether the holder is on probation at all.
func (p *pass) reportProbation(h *ledger.Holder) bool {
	state := p.unproven[h.Pod.UID]
	if state == restarted {
		p.out.Reports = append(p.out.Reports, Report{Holder: h, Note: fmt.Sprintf(
			"Other holders wait to be replaced, since %s has restarted with the edit, and update.maxUnavailable is %d. "+
				"It counts as down until it has run for ten minutes. If the edit has broken it, undo the edit. If it restarts anyway, set update.minReady to 0s", h.Agent.Name, p.in.Pool.MaxUnavailable)})
	}
	return state != noProbation
}
