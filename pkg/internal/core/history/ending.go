package history

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"
)

// Cause is why a holder has ended. It is stored, and is printed for programs.
type Cause string

// The causes.
const (
	// Evicted is by this scheduler.
	Evicted        Cause = "Evicted"
	Drained        Cause = "Drained"
	Deleted        Cause = "Deleted"
	Preempted      Cause = "Preempted"
	KubeletEvicted Cause = "KubeletEvicted"
	Tainted        Cause = "Tainted"
	NodeGone       Cause = "NodeGone"
	Completed      Cause = "Completed"
	Failed         Cause = "Failed"
	// Unknown is for an end that no scheduler has seen.
	Unknown Cause = "Unknown"
)

// Ending is how a holder has ended. It is zero for one that has not.
type Ending struct {
	Cause Cause `json:"cause,omitempty"`
	// Detail is the cause of the scheduler's own eviction, as in its metric.
	Detail string `json:"detail,omitempty"`
}

var clauses = map[Cause]string{
	Drained:        "somebody else evicted it, as a drain does",
	Deleted:        "it was deleted",
	Preempted:      "it was preempted",
	KubeletEvicted: "its kubelet evicted it",
	Tainted:        "it was deleted for a taint",
	NodeGone:       "its node has gone",
	Completed:      "it ran to its end",
	Failed:         "it failed",
}

// Clause says it in words.
func (e Ending) Clause() string {
	if e.Cause == Evicted {
		return "the scheduler evicted it for the cause " + e.Detail
	}
	return cmp.Or(clauses[e.Cause], "no scheduler saw how it ended")
}

// Eviction is one that the scheduler has decided on. It is zero if there is none.
type Eviction struct {
	Cause string
	// ByDeletion is set if it does not go through the Eviction API.
	ByDeletion bool
}

// Signs is what a pod last showed of its end.
type Signs struct {
	// Disruption is the reason of its condition DisruptionTarget.
	Disruption  string
	Terminating bool
	// Phase is empty unless it is Succeeded or Failed, and Reason is the pod's for that.
	Phase  corev1.PodPhase
	Reason string
}

// SignsOf reads them from a pod.
func SignsOf(pod *corev1.Pod) Signs {
	signs := Signs{Terminating: pod.DeletionTimestamp != nil}
	if phase := pod.Status.Phase; phase == corev1.PodSucceeded || phase == corev1.PodFailed {
		signs.Phase = phase
		signs.Reason = pod.Status.Reason
	}
	for _, condition := range pod.Status.Conditions {
		if condition.Type == corev1.DisruptionTarget && condition.Status == corev1.ConditionTrue {
			signs.Disruption = condition.Reason
		}
	}
	return signs
}

// IsEvictedThroughAPI reports whether somebody, be it the scheduler, has used the Eviction API.
func (s Signs) IsEvictedThroughAPI() bool { return s.Disruption == "EvictionByEvictionAPI" }

// Ending judges the signs. An eviction that was only planned does not count, since somebody may have been quicker.
func (s Signs) Ending(planned Eviction) Ending {
	switch {
	case planned.Cause != "" && (s.IsEvictedThroughAPI() || (planned.ByDeletion && s.Terminating)):
		return Ending{Cause: Evicted, Detail: planned.Cause}
	case s.IsEvictedThroughAPI():
		return Ending{Cause: Drained}
	case s.Disruption == corev1.PodReasonPreemptionByScheduler:
		return Ending{Cause: Preempted}
	case s.Disruption == corev1.PodReasonTerminationByKubelet || s.Reason == "Evicted":
		return Ending{Cause: KubeletEvicted}
	case s.Disruption == "DeletionByTaintManager" || s.Disruption == "DeletionByDeviceTaintManager":
		return Ending{Cause: Tainted}
	case s.Disruption == "DeletionByPodGC":
		return Ending{Cause: NodeGone}
	case s.Terminating:
		return Ending{Cause: Deleted}
	case s.Phase == corev1.PodSucceeded:
		return Ending{Cause: Completed}
	case s.Phase == corev1.PodFailed:
		return Ending{Cause: Failed}
	}
	return Ending{Cause: Unknown}
}
