package observe

import (
	"cmp"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Supply is what is known of the pods that should take a pool's agents.
type Supply struct {
	Pool *roster.Pool
	// SchedulerName is ours.
	SchedulerName string
	// Ambiguity says why a pending pod, or a Deployment's next one, belongs to no single pool. It is empty if each does.
	Ambiguity string
	// Deployments is those whose pods the pool selects.
	Deployments []DeploymentSupply
	// Pods counts the pool's holders and waiting pods.
	Pods int
	// SelectsNoPod is set if the pool selects no pod of any scheduler.
	SelectsNoPod bool
}

// DeploymentSupply is one Deployment's part in that.
type DeploymentSupply struct {
	Name          string
	SchedulerName string
	Replicas      int
	// Failure, unless nil, is its condition that says why it cannot create pods.
	Failure *appsv1.DeploymentCondition
}

func supplyOf(cluster Cluster, pool *Pool) Supply {
	supply := Supply{
		Pool:          pool.Declared,
		SchedulerName: pool.View.Roster.SchedulerName,
		Pods:          len(pool.View.Holders) + len(pool.View.Waiting),
		SelectsNoPod:  len(cluster.PodsOf(pool.Declared)) == 0,
	}
	comingPods := slices.Clone(pool.PendingPods)
	for _, family := range cluster.FamiliesOf(pool.Declared) {
		template := family.TemplatePod(pool.View.Roster.SchedulerName)
		comingPods = append(comingPods, template)
		supply.Deployments = append(supply.Deployments, DeploymentSupply{
			Name:          family.Deployment.Name,
			SchedulerName: template.Spec.SchedulerName,
			Replicas:      family.Replicas(),
			Failure:       replicaFailureOf(family.Deployment),
		})
	}
	for _, pod := range comingPods {
		if selected, why := placement.PoolOf(pool.View.Roster, pod); selected == nil {
			supply.Ambiguity = why
			break
		}
	}
	return supply
}

func replicaFailureOf(deployment *appsv1.Deployment) *appsv1.DeploymentCondition {
	for _, condition := range deployment.Status.Conditions {
		if condition.Type == appsv1.DeploymentReplicaFailure && condition.Status == corev1.ConditionTrue {
			return &condition
		}
	}
	return nil
}

// candidateIn returns the first pending pod that may take an agent, or nil. One with a scheduling gate comes only if all have one.
// Of pods that are alike the scheduler tries only the first by name again, so the others' messages may be stale.
func candidateIn(cluster Cluster, pool *Pool, now time.Time) *corev1.Pod {
	var firstGated *corev1.Pod
	for _, pod := range pool.PendingPods {
		if pool.View.Assumed[pod.UID] || len(pool.View.Roster.Selecting(pod)) > 1 || LacksReplica(cluster, pod, now) {
			continue
		}
		if !kube.IsPodGated(pod) {
			return pod
		}
		firstGated = cmp.Or(firstGated, pod)
	}
	return firstGated
}

// LacksReplica reports whether a pod's Deployment already holds as many agents as it has replicas.
func LacksReplica(cluster Cluster, pod *corev1.Pod, now time.Time) bool {
	family, _ := owners.OfPod(cluster, pod)
	if family == nil {
		return false
	}
	hasSpare, _ := placement.HasSpareReplica(cluster, family, cluster.Node, now)
	return !hasSpare
}

// ModelPod returns the pod by which an agent's nodes are judged, and says which it is.
func ModelPod(cluster Cluster, pool *Pool, agent string) (model *corev1.Pod, description string) {
	if len(pool.PendingPods) > 0 {
		newest := slices.MaxFunc(pool.PendingPods, func(a, b *corev1.Pod) int { return a.CreationTimestamp.Compare(b.CreationTimestamp.Time) })
		return newest, "waiting pod " + newest.Name
	}
	if len(pool.Holders) > 0 {
		holder := pool.Holder(agent)
		if holder == nil || holder.Borrows() {
			holder = pool.Holders[0]
		}
		return placement.NextPod(cluster, holder.Pod), "holder " + holder.Pod.Name
	}
	if families := cluster.FamiliesOf(pool.Declared); len(families) > 0 {
		return namedAsModel(families[0].TemplatePod(pool.View.Roster.SchedulerName)), "the template of Deployment " + families[0].Deployment.Name
	}
	return namedAsModel(BarePod(pool.View.Roster, pool.Declared)), "a pod that asks for nothing"
}

func namedAsModel(pod *corev1.Pod) *corev1.Pod {
	pod.Name = "model"
	pod.UID = "model"
	return pod
}

// BarePod stands in for the pods of a pool that has none yet. It asks for nothing, and the pool selects it.
func BarePod(r *roster.Roster, pool *roster.Pool) *corev1.Pod {
	pod := &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: pool.Namespace, Labels: map[string]string{}},
		Spec:       corev1.PodSpec{SchedulerName: r.SchedulerName},
	}
	requirements, _ := pool.Selector.Requirements()
	for _, requirement := range requirements {
		if !requirement.Matches(labels.Set(pod.Labels)) {
			pod.Labels[requirement.Key()], _ = requirement.Values().PopAny()
		}
	}
	return pod
}
