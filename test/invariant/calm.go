package invariant

import (
	"fmt"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/util/sets"
)

// calm is a time in which a fleet that was at rest meets one change and nothing else. So all that follows is that change's doing.
type calm struct {
	since time.Time
	// replicas and running have, by app, the Deployment's replicas and the pods that ran when it began.
	replicas, running map[string]int
	// drainedStrays counts, by app, the holders of removed agents that the test has evicted.
	drainedStrays map[string]int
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
		since: f.now(), replicas: map[string]int{}, running: map[string]int{}, drainedStrays: map[string]int{}, owed: map[string]*trackedPod{},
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
	if f.hasHiddenObstacle(p) {
		return
	}
	f.calm.owed[p.agent()] = p
	f.harm.awaited++
}

// hasHiddenObstacle reports whether a policy will refuse a holder's successor, and no request that the scheduler may make would show that.
// It may not create a pod, even as a dry run. And it can try an image only on a pod that lacks it, since ImagePolicy judges only a change.
func (f *Fleet) hasHiddenObstacle(p *trackedPod) bool {
	agent, _ := f.editions.latest().findAnywhere(p.agent())
	hasImageAlready := agent.Image != "" && agent.Image == imageOf(p.Pod)
	return (f.policies.Has(PodPolicy) && !f.hasShownRefusal(p)) || (f.policies.Has(ImagePolicy) && hasImageAlready)
}

// hasShownRefusal reports whether a holder's ReplicaSet, as its Deployment's only one, has long said that it cannot create pods.
func (f *Fleet) hasShownRefusal(p *trackedPod) bool {
	versions := f.deployments[p.app].since(f.horizon())
	return len(versions) > 0 && !slices.ContainsFunc(versions, func(d *appsv1.Deployment) bool {
		isRefused := slices.ContainsFunc(d.Status.Conditions, func(c appsv1.DeploymentCondition) bool { return c.Type == appsv1.DeploymentReplicaFailure })
		return !isRefused || d.Status.UpdatedReplicas != d.Status.Replicas || imageOf(p.created) != d.Spec.Template.Spec.Containers[0].Image
	})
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
	// Once the last holder of a removed agent has gone, nothing is left in doubt, and their replicas rightly go.
	r := f.editions.latest()
	if isStray(r, p) {
		f.calm.drainedStrays[app]++
	}
	if !slices.ContainsFunc(f.holding(), func(other *trackedPod) bool { return other.Labels["app"] == app && other.runs() && isStray(r, other) }) {
		before -= f.calm.drainedStrays[app]
	}
	allowed := f.budgets[app].Spec.MaxUnavailable.IntValue()
	if left := f.countRunning(app); left < before-allowed {
		f.violate(ErrBudgetRefilled, agentKey(p.Namespace, p.agent()), fmt.Sprintf("%d of %d pods of %s are left, and %d may be down", left, before, app, allowed))
	}
}
