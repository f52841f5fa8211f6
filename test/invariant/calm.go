package invariant

import (
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"
)

// calm is a time in which a fleet that was at rest meets one change and nothing else. So all that follows is that change's doing.
type calm struct {
	since time.Time
	// replicas and running have, by app, the Deployment's replicas and the pods that ran when it began.
	replicas, running map[string]int
	// owed has the evicted pod of each agent that has had no holder since.
	owed map[string]*trackedPod
	// handedOver and failedOver are agents.
	handedOver, failedOver sets.Set[string]
	// slipped is the holders that a mass removal has left without names, and scaledAway those that a scale-down has ended.
	slipped    sets.Set[*trackedPod]
	scaledAway []*trackedPod
}

// SetCalm says whether the fleet is left alone from now on, at rest but for one change. Only then can it be told that an agent must come back.
func (f *Fleet) SetCalm(isCalm bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.calm = nil
	if !isCalm {
		return
	}
	f.calm = &calm{
		since: f.now(), replicas: map[string]int{}, running: map[string]int{}, owed: map[string]*trackedPod{},
		handedOver: sets.New[string](), failedOver: sets.New[string](), slipped: sets.New[*trackedPod](),
	}
	for app, versions := range f.deployments {
		f.calm.replicas[app] = int(*versions.latest().Spec.Replicas)
		f.calm.running[app] = f.countRunning(app)
	}
}

// countRunning counts the pods that a disruption budget takes for healthy, but for those that are being evicted.
func (f *Fleet) countRunning(app string) (count int) {
	for _, p := range f.holding() {
		if p.Labels["app"] == app && p.runs() && !isEvicted(p.Pod) {
			count++
		}
	}
	return count
}

// judgeInCalm is for an eviction that had those causes.
func (f *Fleet) judgeInCalm(p *trackedPod, causes sets.Set[Cause]) {
	if f.calm == nil {
		return
	}
	subject := agentKey(p.Namespace, p.agent())
	if causes.Equal(sets.New(Removed)) && f.calm.slipped.Has(p) {
		f.violate(ErrNoCause, subject, "pod "+p.Name+" has lost its name with many others, and removalDelay has not passed")
	}
	if causes.Equal(sets.New(Handover)) {
		if f.calm.handedOver.Has(p.agent()) {
			f.violate(ErrEvictedTwice, subject, "pod "+p.Name)
		}
		f.calm.handedOver.Insert(p.agent())
	}
	if !causes.HasAny(Removed, HardwareLost, NotGranted) {
		f.awaitReturn(p)
	}
}

func (f *Fleet) awaitReturn(p *trackedPod) {
	f.calm.owed[p.agent()] = p
	f.harm.awaited++
}

// checkReturned lets an agent wait for a pod that has been made and has a scheduling gate, since that is for someone else to lift.
func (f *Fleet) checkReturned(r Roster) error {
	if f.calm == nil {
		return nil
	}
	for name, p := range f.calm.owed {
		agent, isDeclared := r.findAnywhere(name)
		if f.isGone(p) && isDeclared && len(f.waitingPods(agent.App, true)) == 0 {
			return f.violation(ErrNotBack, agentKey(f.namespace, name), name+", from pod "+p.Name)
		}
	}
	return nil
}

// judgeDrain is for a pod that the test itself evicts. The API server holds that to the budget, but only by the replicas that the scheduler has left.
func (f *Fleet) judgeDrain(p *trackedPod) {
	f.drainedOut.Insert(p.agent())
	app := p.Labels["app"]
	if f.calm == nil || !p.runs() || !f.countsByReplicas(app) {
		return
	}
	before := min(f.calm.replicas[app], f.calm.running[app])
	allowed := f.budgets[app].Spec.MaxUnavailable.IntValue()
	if left := f.countRunning(app); left < before-allowed {
		f.violate(ErrBudgetRefilled, agentKey(p.Namespace, p.agent()), fmt.Sprintf("%d of %d pods of %s are left, and %d may be down", left, before, app, allowed))
	}
}
