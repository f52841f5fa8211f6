package successor

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
)

// A quota keeps no room for a successor. What its holder's end frees goes to the first controller that asks.

// rival is another workload of the namespace that lacks pods for which a quota has no room.
type rival struct {
	// name begins with its kind.
	name    string
	pod     *corev1.Pod
	missing int
}

// findRivals leaves out the pool's own workloads, since a pod of theirs can take the agent. It returns them by name.
func (f *Forecast) findRivals() (rivals []rival) {
	namespace := f.pool.Declared.Namespace
	limits := f.pool.Cluster.LimitRanges(namespace)
	add := func(name string, template *corev1.PodTemplateSpec, missing int) {
		if missing <= 0 {
			return
		}
		pod := fromTemplate(namespace, template, limits, f.pool.View.Roster.SchedulerName)
		if f.whyElsewhere(pod) != "" && WhyNoRoomFor(f.quotas.quotas, pod) != "" {
			rivals = append(rivals, rival{name: name, pod: pod, missing: missing})
		}
	}
	for _, set := range f.pool.Cluster.FailingSets(namespace) {
		add("ReplicaSet "+set.Name, &set.Spec.Template, owners.Replicas(set)-int(set.Status.Replicas))
	}
	// A StatefulSet does not say that it has been refused.
	for _, set := range f.pool.Cluster.StatefulSetsIn(namespace) {
		if set.Spec.Replicas != nil {
			add("StatefulSet "+set.Name, &set.Spec.Template, int(*set.Spec.Replicas-set.Status.Replicas))
		}
	}
	slices.SortFunc(rivals, func(a, b rival) int { return cmp.Compare(a.name, b.name) })
	return rivals
}

// countRivals returns how many pods the holder's own controller would try to make, beside the successor.
func (f *Forecast) countRivals(r Replacement, mustBeMade bool) int {
	controller := kube.ControllerUID(r.Holder)
	if set := f.pool.Cluster.Set(controller); set != nil {
		return countOtherReplicas(set, r, mustBeMade)
	}
	if set := f.pool.Cluster.StatefulSet(controller); set != nil {
		return f.countMissingOrdinals(set, r.Holder)
	}
	return 0
}

// letRivalsIn charges for the pods that they could make, and names the first that makes one.
// It lets none in for a holder that is down, which has nothing to lose.
func (f *Forecast) letRivalsIn(all accounts, holder *corev1.Pod) (first string) {
	if !kube.IsPodServing(holder) {
		return ""
	}
	for _, other := range f.rivals() {
		for made := 0; made < other.missing && all.create(other.pod) == ""; made++ {
			first = cmp.Or(first, other.name)
		}
	}
	return first
}
