package disruption

import (
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/outage"
)

const (
	// restartProbation is as long as a container must run for its kubelet to forget its crashes.
	restartProbation = 10 * time.Minute
	// maxExempt bounds Update.WasDown. Agents beyond it count like any other.
	maxExempt = 500
)

// Update is a wave of replacements.
type Update struct {
	// Since is in milliseconds since 1970, like an epoch. A holder with an epoch from then on is part of the wave.
	Since int64 `json:"since"`
	// WasDown is the agents that were down before the wave touched them, each also by its formerly.
	WasDown []string `json:"wasDown,omitempty"`
}

// wave watches the holders that have been placed since an edit began to spread. The edit may be
// bad, so each uses a turn until it has shown that it runs, and again if it stops doing so.
type wave struct {
	pool    *pool
	timers  *timers
	outages *outages
	record  *Record

	probations map[types.UID]probation
	// relapsed is nil until it has been worked out.
	relapsed []*ledger.Holder
}

// probation is why a holder that has an edit, and is Ready, still counts as down.
type probation int

const (
	noProbation probation = iota
	// justReady has not been Ready for update.minReady.
	justReady
	// restarted has not run for restartProbation since its last restart.
	restarted
)

// add notes that an agent's outdated holder is evicted, and whether it was down before we touched it.
func (w *wave) add(agent string, wasDown bool) {
	next := ptr.Deref(w.record.Update, Update{Since: w.pool.state.Now.UnixMilli()})
	names := w.namesOf(agent)
	next.WasDown = slices.DeleteFunc(slices.Clone(next.WasDown), func(name string) bool { return slices.Contains(names, name) })
	if wasDown && len(next.WasDown) < maxExempt {
		next.WasDown = append(next.WasDown, names...)
		slices.Sort(next.WasDown)
	}
	w.record.Update = &next
}

// followRenames lets an agent that was down stay exempt if formerly renames it, or its rename is undone.
func (w *wave) followRenames() {
	if w.record.Update == nil || len(w.record.Update.WasDown) == 0 {
		return
	}
	exempt := sets.New[string]()
	for _, name := range w.record.Update.WasDown {
		if len(exempt) < maxExempt {
			exempt.Insert(w.namesOf(w.pool.Declared.NameNow(name))...)
		}
	}
	next := *w.record.Update
	next.WasDown = sets.List(exempt)
	w.record.Update = &next
}

// namesOf returns an agent's name, and its formerly if it has one.
func (w *wave) namesOf(agent string) []string {
	if former := w.pool.Declared.FormerName(agent); former != "" {
		return []string{agent, former}
	}
	return []string{agent}
}

// endIfDone forgets the wave once no holder is left to be replaced, and none that it replaced is down.
func (w *wave) endIfDone(drifted []*Finding) {
	if w.record.Update == nil || w.pool.namesAreInDoubt() || len(w.outages.byAgent) > 0 {
		return
	}
	if !slices.ContainsFunc(drifted, isDueForEdit) && len(w.relapsedHolders()) == 0 {
		w.record.Update = nil
	}
}

func isDueForEdit(finding *Finding) bool { return finding.method.spreadsEdit && finding.Spared == "" }

func (w *wave) startProbations(drifted []*Finding) {
	if w.record.Update == nil || w.pool.Declared.MinReady == 0 || w.pool.state.Eventually {
		return
	}
	// A tenant's minReady must not put its grant off.
	if slices.ContainsFunc(drifted, isDueForGrant) {
		return
	}
	w.probations = map[types.UID]probation{}
	for _, holder := range w.pool.Holders {
		agent := holder.Agent.Name
		isSuccessor := w.outages.phaseOf(agent) == outage.Starting && w.outages.methodOf(agent).spreadsEdit
		if holder.Epoch >= w.record.Update.Since || isSuccessor {
			w.probations[holder.Pod.UID] = w.timeProbation(holder)
		}
	}
}

// timeProbation times a restart also while the holder is not Ready, so that a failed probe does not start that time again.
func (w *wave) timeProbation(holder *ledger.Holder) probation {
	restarts, lastStart := restartsOf(holder.Pod)
	restartTimer := timerKey{holderRestarted, fmt.Sprint(holder.Pod.UID, "/", restarts)}
	hasRunLongEnough := restarts == 0 || w.timers.hasLastedOnNode(restartTimer, lastStart, restartProbation)
	if !w.pool.isUp(holder) {
		return noProbation
	}
	readyTimer := timerKey{holderReady, fmt.Sprint(holder.Pod.UID, "/", holder.ReadySince().Unix())}
	hasBeenReadyLongEnough := w.timers.hasLastedOnNode(readyTimer, holder.ReadySince(), w.pool.Declared.MinReady)
	switch {
	case !hasRunLongEnough:
		return restarted
	case !hasBeenReadyLongEnough:
		return justReady
	}
	return noProbation
}

func (w *wave) probationOf(holder *ledger.Holder) probation { return w.probations[holder.Pod.UID] }

// restartsOf counts the restarts of a pod's containers and sidecars, and returns when the last of those that restarted began to run.
// Other init containers may fail until what they wait for is there.
func restartsOf(pod *corev1.Pod) (restarts int32, lastStart time.Time) {
	for _, status := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		if running := status.State.Running; running != nil && status.RestartCount > 0 {
			restarts += status.RestartCount
			if running.StartedAt.After(lastStart) {
				lastStart = running.StartedAt.Time
			}
		}
	}
	return restarts, lastStart
}

// isAvailable reports whether a holder is up, and has been Ready for its ReplicaSet's minReadySeconds.
func (w *wave) isAvailable(holder *ledger.Holder) bool {
	if !w.pool.isUp(holder) {
		return false
	}
	set := w.pool.state.Cluster.Set(kube.ControllerUID(holder.Pod))
	if set == nil || set.Spec.MinReadySeconds == 0 || w.pool.state.Eventually {
		return true
	}
	// The time on the pod is cut to whole seconds.
	minReady := time.Duration(set.Spec.MinReadySeconds+1) * time.Second
	return w.timers.hasCome(holder.ReadySince().Add(minReady))
}

// hasEndedTurn reports whether the successor in an outage is up for good.
func (w *wave) hasEndedTurn(successor *ledger.Holder) bool {
	isOnProbation := w.outages.methodOf(successor.Agent.Name).spreadsEdit && w.probationOf(successor) != noProbation
	return w.isAvailable(successor) && !isOnProbation
}

// hasRelapsed reports whether a holder is part of the wave, has had its outage ended, and counts as down.
func (w *wave) hasRelapsed(holder *ledger.Holder) bool {
	current := w.record.Update
	name := holder.Agent.Name
	if current == nil || holder.Epoch < current.Since || w.pool.isLeaving(holder) || w.outages.has(name) || slices.Contains(current.WasDown, name) {
		return false
	}
	agent := w.pool.agentOf(holder)
	if agent == nil && !w.pool.namesAreInDoubt() {
		return false
	}
	// The restarts of holders whose edit has been undone must not keep each other from being replaced.
	hasLatestEdit := agent == nil || agent.Revision() == holder.Revision
	return !w.isAvailable(holder) || (hasLatestEdit && w.probationOf(holder) != noProbation)
}

// relapsedHolders returns a new slice, without those that this decision has given an outage.
func (w *wave) relapsedHolders() []*ledger.Holder {
	if w.relapsed == nil {
		w.relapsed = []*ledger.Holder{}
		for _, holder := range w.pool.Holders {
			if w.hasRelapsed(holder) {
				w.relapsed = append(w.relapsed, holder)
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(w.relapsed), func(holder *ledger.Holder) bool { return w.outages.has(holder.Agent.Name) })
}
