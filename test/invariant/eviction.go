package invariant

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
)

// Cause is a good reason for an eviction.
type Cause string

// The causes. The first two need neither a turn nor a place.
const (
	Removed      Cause = "removed"
	HardwareLost Cause = "hardware lost"
	// NotGranted needs no place, and Replugged no turn.
	NotGranted  Cause = "not granted"
	Replugged   Cause = "replugged"
	Outdated    Cause = "outdated"
	Misplaced   Cause = "misplaced"
	Handover    Cause = "handover"
	Stranded    Cause = "in the way"
	BetterPlace Cause = "better place"
	Borrowed    Cause = "borrowed"
	// FailedOver is a reason to delete a pod by force, and none to evict it.
	FailedOver Cause = "failed over"
)

// Causes lists them all.
var Causes = []Cause{Removed, HardwareLost, NotGranted, Replugged, Outdated, Misplaced, Handover, Stranded, BetterPlace, Borrowed, FailedOver}

// isEvicted goes by the condition that the Eviction API and preemption put on a pod.
func isEvicted(pod *corev1.Pod) bool {
	return hasCondition(pod, corev1.DisruptionTarget, "EvictionByEvictionAPI", corev1.PodReasonPreemptionByScheduler)
}

// Draining excuses the eviction of a pod until done is called, which must be after that has been observed.
func (f *Fleet) Draining(pod string) (done func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	p := cmp.Or(f.pods[pod], &trackedPod{})
	p.drained = true
	return func() {
		f.mu.Lock()
		defer f.mu.Unlock()
		p.drained = false
	}
}

func (f *Fleet) judgeEviction(p *trackedPod) {
	subject, horizon := agentKey(p.Namespace, p.agent()), f.horizon()
	f.note(subject, p.Pod, "is evicted")
	causes := f.causes(p, horizon).Delete(FailedOver)
	evictsOnLoss := slices.ContainsFunc(f.editions.since(horizon), func(r Roster) bool { return r.Pool(p.app).EvictsOnLoss })
	if !evictsOnLoss && !f.hasLongLackedADevice(p) {
		causes.Delete(HardwareLost)
	}
	i := slices.IndexFunc(Causes, causes.Has)
	if i < 0 || (!p.controlled() && p.released.Before(horizon)) {
		f.violate(ErrNoCause, subject, "pod "+p.Name+" with "+p.Annotations[prefix+"assignment"])
		return
	}
	f.evictions[Causes[i]]++
	f.judgeInCalm(p, causes)
	if causes.HasAny(Removed, HardwareLost, NotGranted, Replugged) {
		delete(f.harm.down, p.agent())
	} else {
		f.judgeHarm(p, horizon)
	}
}

// followsAfter is when a holder follows its device in any pool, less what the checker's own watch may be behind.
const followsAfter = 2*time.Minute - 5*time.Second

// assignment is what the checker reads of a pod's.
type assignment struct {
	Params  map[string]string
	Devices map[string][]struct{ Label string }
}

func assignmentOf(pod *corev1.Pod) (given *assignment) {
	if json.Unmarshal([]byte(pod.Annotations[prefix+"assignment"]), &given) != nil {
		return nil
	}
	return given
}

func (p *trackedPod) deviceLabels() (labels []string) {
	for _, devices := range cmp.Or(p.given, &assignment{}).Devices {
		for _, device := range devices {
			labels = append(labels, device.Label)
		}
	}
	return labels
}

// isReplugged reports whether a node's daemon says that a pod can no longer open a device which the node has.
func isReplugged(p *trackedPod, node *corev1.Node) bool {
	var report struct {
		Replugged map[types.UID]struct{ Label string }
	}
	_ = json.Unmarshal([]byte(node.Annotations[prefix+"devices"]), &report) // with none it is empty
	replug, isReported := report.Replugged[p.UID]
	return isReported && node.Labels[replug.Label] != "" && !isUnknown(node)
}

func (f *Fleet) hasLongLackedADevice(p *trackedPod) bool {
	nodes := f.nodes[p.Spec.NodeName].since(f.now().Add(-followsAfter))
	for _, label := range p.deviceLabels() {
		if !slices.ContainsFunc(nodes, func(node *corev1.Node) bool { return node.Labels[label] != "" }) {
			return true
		}
	}
	return false
}

// causes returns all that have applied to a holder since that time. It reads the pod
// and what the test has declared, and nothing that the scheduler says about it.
func (f *Fleet) causes(p *trackedPod, since time.Time) sets.Set[Cause] {
	given := p.given
	causes, nodes := sets.New[Cause](), f.nodes[p.Spec.NodeName].since(since)
	if len(nodes) == 0 || given == nil {
		return causes
	}
	note := func(cause Cause, applies bool) {
		if applies {
			causes.Insert(cause)
		}
	}
	for _, r := range f.editions.since(since) {
		agent, declared := r.find(p.app, p.agent())
		note(Removed, !declared && !r.Pool(p.app).Unfinished)
		note(Outdated, declared && (agent.Declared() != p.Annotations[prefix+"agent"] || !maps.Equal(agent.Params, given.Params) || agent.MilliCPU != p.givenCPU || agent.Image != p.givenImage))
		note(NotGranted, !r.grants(p.app, nodes[0]))
		note(Misplaced, declared && !agent.selects(nodes[0]))
		pool := r.Pool(p.app)
		note(Stranded, pool.Rebalances && slices.ContainsFunc(r.Enabled(p.app), func(other Agent) bool { return f.mayBeInTheWay(p, other, since) }))
		note(BetterPlace, pool.Rebalances && agent.Prefers != "" && agent.Prefers != nodes[0].Labels["zone"])
		// An agent that has moved to another pool is the same agent.
		present, _ := r.findAnywhere(p.agent())
		note(FailedOver, present.FailsOver && slices.ContainsFunc(nodes, isUnknown))
	}
	// Only a narrowed grant ends a borrower.
	if IsBorrower(p.Pod) {
		return causes.Intersection(sets.New(NotGranted))
	}
	note(Removed, f.wasLockedOut(p.agent(), since))
	note(Borrowed, f.wasAskedFor(p.agent(), since))
	note(Replugged, slices.ContainsFunc(nodes, func(node *corev1.Node) bool { return isReplugged(p, node) }))
	// Without its Lease it cannot be told whether the needs have changed, or the node.
	note(HardwareLost, causes.Has(Misplaced) && p.forgotten)
	for _, label := range p.deviceLabels() {
		note(HardwareLost, slices.ContainsFunc(nodes, func(node *corev1.Node) bool { return node.Labels[label] == "" }))
	}
	for _, d := range f.deployments[p.app].since(since) {
		note(Handover, d.Spec.Template.Spec.Containers[0].Image != imageOf(p.created))
	}
	return causes
}

// mayBeInTheWay reports whether a holder has a device or scarce room, while an agent that may lack either has had no holder since that time.
func (f *Fleet) mayBeInTheWay(p *trackedPod, agent Agent, since time.Time) bool {
	if holder := f.holderOf(agent.Name); holder != nil && !holder.bound.After(since) {
		return false
	}
	wasFull := func(node string) bool { return f.fullUntil[node].After(since) || f.isFull(node) }
	mayLack := agent.Devices > 0 || slices.ContainsFunc(slices.Collect(maps.Keys(f.nodes)), wasFull)
	return mayLack && (len(p.given.Devices) > 0 || wasFull(p.Spec.NodeName))
}

// isFull reports whether a node lacks the room for some agent.
func (f *Fleet) isFull(node string) bool {
	free := f.freeMilliCPU(f.nodes[node].latest(), nil)
	return slices.ContainsFunc(f.editions.latest().Agents, func(agent Agent) bool { return agent.size() > free })
}

// noteIfFull is for a node that a pod is about to leave.
func (f *Fleet) noteIfFull(node string) {
	if f.nodes[node] != nil && slices.ContainsFunc(f.editions.latest().Pools, func(pool Pool) bool { return pool.Rebalances }) && f.isFull(node) {
		f.fullUntil[node] = f.now()
	}
}

func (f *Fleet) causesNow(p *trackedPod) sets.Set[Cause] {
	return f.causes(p, f.now().Add(time.Nanosecond))
}

// Evictions counts those that had a cause.
func (f *Fleet) Evictions() map[Cause]int {
	f.mu.Lock()
	defer f.mu.Unlock()
	return maps.Clone(f.evictions)
}
