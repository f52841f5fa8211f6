package plan

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/observe"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/successor"
)

// placeAnotherLike makes a pod up, unless a quota would refuse it. One that stands for a waiting pod is counted already.
func (s *simulation) placeAnotherLike(pool *roster.Pool, like *corev1.Pod) (placed bool) {
	pod := placement.NextPod(s.fleet, like)
	pod.Name = fmt.Sprint("planned-", len(s.placedPods))
	pod.UID = types.UID(pod.Name)
	controller := kube.ControllerUID(pod)
	quotas := s.fleet.Quotas(pod.Namespace)
	isSpare := len(quotas) > 0 && s.usedSpares[controller] < len(s.fleet.OwnerView(controller).Waiting)
	if why := successor.WhyNoRoomFor(quotas, pod); why != "" && !isSpare && controller != "" {
		s.refusedPods[pool.PoolKey] = why
		return false
	}
	if placed := s.placePod(pod); !placed {
		return false
	}
	if isSpare {
		s.usedSpares[controller]++
		s.fleet.Recount(pod, nil)
	}
	// Otherwise the ReplicaSet would seem to have more holders than it wants, and to replace none.
	if set := s.fleet.Set(controller); set != nil && set.Spec.Replicas != nil {
		set.Spec.Replicas = new(*set.Spec.Replicas + 1)
	}
	return true
}

// present returns the fleet's version of a pod, or nil if it has none.
func (s *simulation) present(pod *corev1.Pod) *corev1.Pod {
	if named := s.fleet.PodNamed(pod.Namespace, pod.Name); named != nil && named.UID == pod.UID {
		return named
	}
	return nil
}

func (s *simulation) whyLeftWaiting(pool *roster.Pool, wait observe.Wait) status.Problem {
	if why := s.refusedPods[pool.PoolKey]; why != "" && wait.HasPlace {
		return status.Problem{Cause: status.PodsNotCreated, Text: "No pod could be created for it: " + why}
	}
	return status.WhyLeftWaiting(wait)
}
