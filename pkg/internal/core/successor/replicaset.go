package successor

import (
	"fmt"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// hasSparePod reports whether a pod of the successor's ReplicaSet is waiting, and is no other holder's successor.
func (f *Forecast) hasSparePod(r Replacement) bool {
	return f.pool.Cluster.Set(kube.ControllerUID(r.Next)) != nil && f.podsBeside(r.Next).waiting > f.countOtherSuccessors(r)
}

// HasReplicaFor reports whether a holder's ReplicaSet would keep a pod in its place. Of another controller's holder it reports true.
func (f *Forecast) HasReplicaFor(holder *corev1.Pod) bool {
	set := f.pool.Cluster.Set(kube.ControllerUID(holder))
	return set == nil || f.whyReplicaSetWantsNoPod(set, Replacement{Holder: holder, Next: holder}) == ""
}

func (f *Forecast) whyReplicaSetWantsNoPod(set *appsv1.ReplicaSet, r Replacement) string {
	if set.Spec.Replicas == nil {
		return "" // see owners.Templates
	}
	others := f.podsBeside(r.Next).staying + f.countOtherSuccessors(r)
	if !f.isLeaving(r.Holder) && kube.ControllerUID(r.Holder) == set.UID {
		others--
	}
	if owners.WantsMorePods(set, others) {
		return ""
	}
	return fmt.Sprintf("ReplicaSet %s has been scaled to %s, and would not replace the pod; scale it up", set.Name, text.Count(owners.Replicas(set), "replica"))
}

// countOtherReplicas returns how many pods the holder's ReplicaSet would try to make, beside the successor.
func countOtherReplicas(set *appsv1.ReplicaSet, r Replacement, mustBeMade bool) int {
	wanted := 0
	if CreationFailure(set) != nil {
		wanted = max(owners.Replicas(set)-int(set.Status.Replicas), 0)
	}
	if r.Holder.DeletionTimestamp == nil {
		wanted++
	}
	if mustBeMade {
		wanted--
	}
	return max(wanted, 0)
}

// CreationFailure returns the condition that says that a ReplicaSet's last try to make a pod has failed, or nil.
func CreationFailure(set *appsv1.ReplicaSet) *appsv1.ReplicaSetCondition {
	for i, condition := range set.Status.Conditions {
		if condition.Type == appsv1.ReplicaSetReplicaFailure && condition.Status == corev1.ConditionTrue && condition.Reason != "FailedDelete" {
			return &set.Status.Conditions[i]
		}
	}
	return nil
}

// whyReplicaSetFails believes a ReplicaSet's failure unless a full quota accounts for it, since the holder's end mends that.
// Policies are asked before quotas, so a quota does not account for a failure that names a policy or a webhook.
func (f *Forecast) whyReplicaSetFails(next *corev1.Pod) string {
	set := f.pool.Cluster.Set(kube.ControllerUID(next))
	if set == nil {
		return ""
	}
	failure := CreationFailure(set)
	if failure == nil {
		return ""
	}
	isByPolicy := strings.Contains(failure.Message, "denied request") || strings.Contains(failure.Message, "denied the request")
	if !isByPolicy && WhyNoRoomFor(f.quotas.quotas, next) != "" {
		return ""
	}
	return "ReplicaSet " + set.Name + " cannot create pods: " + withoutPodName(failure.Message)
}

// withoutPodName is only for the wording. The server's message begins with the name of the pod, which differs each time.
func withoutPodName(message string) string {
	if _, rest, found := strings.Cut(message, "is forbidden: "); found {
		return rest
	}
	return message
}

// ShouldTryAgain reports whether a ReplicaSet has failed to make a pod, and nothing is known to refuse one now. Its own
// pause after a failure doubles up to 16 minutes, and no change to a quota or a policy cuts that short.
func ShouldTryAgain(cluster Cluster, set *appsv1.ReplicaSet) bool {
	if set.DeletionTimestamp != nil || CreationFailure(set) == nil {
		return false
	}
	limits := cluster.LimitRanges(set.Namespace)
	next := fromTemplate(set.Namespace, &set.Spec.Template, limits, corev1.DefaultSchedulerName) // no quota depends on the scheduler
	return whyOutOfRange(limits, next) == "" && WhyNoRoomFor(cluster.Quotas(set.Namespace), next) == ""
}
