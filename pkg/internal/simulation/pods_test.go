package simulation

import (
	"fmt"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func onPod(step func(*history, *corev1.Pod) bool) func(*history) bool {
	return func(h *history) bool {
		return len(h.server.pods.objects) > 0 && step(h, pick(h.random, h.server.pods.list()))
	}
}

func (h *history) createPod() bool { return h.createPodFor(h.random.IntN(len(apps))) }

// createPodFor is a ReplicaSet with one pod more than the pool has agents. Some pods get the name of one that has gone, as a StatefulSet's do.
func (h *history) createPodFor(pool int) bool {
	count := 0
	for _, pod := range h.server.pods.objects {
		if pod.Labels["app"] == apps[pool] && pod.DeletionTimestamp == nil && !kube.HasPodEnded(pod) {
			count++
		}
	}
	if count > len(h.latest().compiled.Pools[pool].Agents) {
		return false
	}
	h.created++
	name := fmt.Sprint("pod-", h.created)
	if h.freedName != "" && h.random.IntN(10) == 0 {
		name, h.freedName = h.freedName, ""
	}
	pod := rostertest.Pod(name, apps[pool])
	pod.Labels["app"] = apps[pool]
	_, err := h.server.pods.create(pod)
	return err == nil
}

func (h *history) deletePod(pod *corev1.Pod, grace int64) bool {
	return h.server.deletePod(pod.Name, metav1.DeleteOptions{GracePeriodSeconds: &grace}) == nil
}

// kubelet removes a pod that has stopped, and makes a new one Ready.
func (h *history) kubelet(pod *corev1.Pod) bool {
	switch {
	case pod.DeletionTimestamp != nil || kube.HasPodEnded(pod):
		return h.deletePod(pod, 0)
	case pod.Spec.NodeName == "" || pod.Status.Phase == corev1.PodRunning:
		return false
	}
	h.server.edit(pod, func(next *corev1.Pod) {
		next.Status.Phase = corev1.PodRunning
		rostertest.SetReady(next, corev1.ConditionTrue)
	})
	return true
}

func failPod(h *history, pod *corev1.Pod) bool {
	if pod.Spec.NodeName == "" || kube.HasPodEnded(pod) {
		return false
	}
	h.server.edit(pod, func(next *corev1.Pod) { next.Status.Phase = corev1.PodFailed })
	return true
}

// relabelPod takes a pod out of its pool and its ReplicaSet, as people do to debug it.
func relabelPod(h *history, pod *corev1.Pod) bool {
	h.say(pod, "%s is relabelled", pod.Name)
	h.server.edit(pod, func(next *corev1.Pod) {
		next.Labels, next.OwnerReferences = labels.Merge(pod.Labels, labels.Set{"app": "debug"}), nil
	})
	return true
}

func annotatePod(h *history, pod *corev1.Pod) bool {
	h.server.edit(pod, func(next *corev1.Pod) {
		next.Annotations = labels.Merge(pod.Annotations, labels.Set{"example.com/note": strconv.Itoa(h.step)})
	})
	return true
}
