package replicas

import (
	"cmp"
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// OwnCostKey is the annotation that repeats the deletion cost which we gave a pod. A cost that differs from it is somebody else's.
const OwnCostKey = "agent-scheduler.io/deletion-cost"

// SetDeletionCost puts an agent's priority in annotations that are meant for a pod, so that a ReplicaSet which must drop
// a Ready holder drops one of the lowest priority. Both are int32, and both default to 0, which therefore needs no annotation.
// A cost that the template or anybody else has given the pod is left alone.
func SetDeletionCost(annotations map[string]string, pod *corev1.Pod, priority int32) {
	if !hasOwnCost(pod) {
		return
	}
	for _, key := range []string{corev1.PodDeletionCost, OwnCostKey} {
		if cost := costFor(pod, priority); cost != "" {
			annotations[key] = cost
		} else {
			delete(annotations, key)
		}
	}
}

// hasOwnCost is also true of a pod that has never had one.
func hasOwnCost(pod *corev1.Pod) bool {
	return pod.Annotations[corev1.PodDeletionCost] == pod.Annotations[OwnCostKey]
}

// costFor returns "" if the pod needs none.
func costFor(pod *corev1.Pod, priority int32) string {
	owner := metav1.GetControllerOfNoCopy(pod)
	readsCosts := owner != nil && (owner.Kind == "ReplicaSet" || owner.Kind == "ReplicationController")
	if priority == 0 || !readsCosts {
		return ""
	}
	return strconv.Itoa(int(priority))
}

// StaleCost is a holder whose deletion cost is not its agent's priority.
type StaleCost struct {
	Pod      *corev1.Pod
	Priority int32
}

// StaleCosts returns those of a pool, the highest priority first. An edit of a priority replaces no holder, so the cost must follow.
// A holder whose agent has left the roster keeps its cost, since the edit may be undone.
func StaleCosts(pool *roster.Pool, view *ledger.View) (stale []StaleCost) {
	for _, agent := range pool.Agents {
		holder := view.Holders[pool.Agent(agent.Name)]
		if holder == nil || holder.Pod.DeletionTimestamp != nil {
			continue
		}
		if pod := holder.Pod; hasOwnCost(pod) && pod.Annotations[OwnCostKey] != costFor(pod, agent.Priority) {
			stale = append(stale, StaleCost{Pod: pod, Priority: agent.Priority})
		}
	}
	slices.SortStableFunc(stale, func(a, b StaleCost) int { return cmp.Compare(b.Priority, a.Priority) })
	return stale
}
