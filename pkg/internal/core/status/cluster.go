package status

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Cluster is a Fleet in kubectl agents, and the informers' caches in the scheduler.
type Cluster interface {
	disruption.Cluster
	placement.OwnedAgents
	// FamiliesOf and PodsOf return the Deployments and the pods that a pool selects, by name, whichever scheduler they name.
	FamiliesOf(*roster.Pool) []*owners.Family
	PodsOf(*roster.Pool) []*corev1.Pod
}

// waiting returns the pods of a view that the scheduler has yet to place, by name.
func waiting(view *ledger.View) []*corev1.Pod {
	return byName(slices.DeleteFunc(slices.Clone(view.Waiting), func(pod *corev1.Pod) bool { return pod.DeletionTimestamp != nil }))
}

func byName(pods []*corev1.Pod) []*corev1.Pod {
	slices.SortFunc(pods, func(a, b *corev1.Pod) int { return cmp.Compare(a.Name, b.Name) })
	return pods
}

// lacksReplica reports whether a pod's Deployment already holds as many agents as it has replicas.
func lacksReplica(c Cluster, family *owners.Family, now time.Time) bool {
	if family == nil {
		return false
	}
	spare, _ := placement.HasSpareReplica(c, family, c.Node, now)
	return !spare
}

// BarePod stands in for the pods of a pool that has none yet. It asks for nothing, and the pool selects it.
func BarePod(r *roster.Roster, pool *roster.Pool) *corev1.Pod {
	pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: pool.Namespace, Labels: map[string]string{}}, Spec: corev1.PodSpec{SchedulerName: r.SchedulerName}}
	requirements, _ := pool.Selector.Requirements()
	for _, requirement := range requirements {
		if !requirement.Matches(labels.Set(pod.Labels)) {
			pod.Labels[requirement.Key()], _ = requirement.Values().PopAny()
		}
	}
	return pod
}

// model returns the pod by which an agent's nodes are judged, and says which it is.
func model(c Cluster, pool *roster.Pool, view *ledger.View, agent string) (*corev1.Pod, string) {
	if waiting := waiting(view); len(waiting) > 0 {
		newest := slices.MaxFunc(waiting, func(a, b *corev1.Pod) int { return a.CreationTimestamp.Compare(b.CreationTimestamp.Time) })
		return newest, "waiting pod " + newest.Name
	}
	for _, name := range slices.Insert(Names(pool, view), 0, agent) {
		if h := view.Holders[pool.Agent(name)]; h != nil {
			return placement.NextPod(c, h.Pod), "holder " + h.Pod.Name
		}
	}
	if families := c.FamiliesOf(pool); len(families) > 0 {
		return named(families[0].TemplatePod()), "the template of Deployment " + families[0].Deployment.Name
	}
	return named(BarePod(view.Roster, pool)), "a pod that asks for nothing"
}

func named(pod *corev1.Pod) *corev1.Pod {
	pod.Name, pod.UID = "model", "model"
	return pod
}
