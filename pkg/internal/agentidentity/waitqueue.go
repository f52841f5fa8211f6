package agentidentity

import (
	"cmp"
	"slices"
	"sync"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	corelisters "k8s.io/client-go/listers/core/v1"
	corev1helpers "k8s.io/component-helpers/scheduling/corev1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/agentrequest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// waitQueue is the pods that have been tried and have no agent yet. Pods that are
// alike stand in one queue, and only the first of them is tried again: if it
// fails so would the rest, and when it leaves the next is woken. So one freed
// agent costs one attempt, however many spares there are.
//
// A queue is in the order of the pods' names. So whoever explains an agent's wait can tell which pod's message is fresh.
type waitQueue struct {
	pods corelisters.PodLister

	mu      sync.Mutex
	queues  map[string][]*corev1.Pod
	waiters map[types.UID]waiter
}

type waiter struct {
	pod  *corev1.Pod
	kind string
}

func newWaitQueue(pods corelisters.PodLister) *waitQueue {
	return &waitQueue{pods: pods, queues: map[string][]*corev1.Pod{}, waiters: map[types.UID]waiter{}}
}

// positionIn returns where in a queue a pod is, or belongs.
func positionIn(queue []*corev1.Pod, pod *corev1.Pod) int {
	position, _ := slices.BinarySearchFunc(queue, pod, func(a, b *corev1.Pod) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.UID, b.UID))
	})
	return position
}

// kindOf is equal for pods that any scheduling cycle would treat alike.
func kindOf(pod *corev1.Pod, shape *room.Shape) string {
	owner := kube.ControllerUID(pod)
	request := agentrequest.Of(pod)
	ownVolume := func(v corev1.Volume) bool {
		return v.Ephemeral != nil || (v.PersistentVolumeClaim != nil && pod.Labels[appsv1.DefaultDeploymentUniqueLabelKey] == "")
	}
	if pod.Status.NominatedNodeName != "" || pod.Spec.SchedulingGroup != nil || inventory.HasOtherClaims(&pod.Spec) ||
		room.HasPerPodLabels(pod) || slices.ContainsFunc(pod.Spec.Volumes, ownVolume) {
		return string(pod.UID) + shape.Key + request.Agent + request.Pool + request.Problem
	}
	return roster.Digest(struct {
		Shape      string
		Owner      types.UID
		Priority   int32
		Preemption *corev1.PreemptionPolicy
		Request    agentrequest.Request
	}{shape.Key, owner, corev1helpers.PodPriority(pod), pod.Spec.PreemptionPolicy, request})
}

func waits(pod *corev1.Pod) bool { return pod.Spec.NodeName == "" && pod.DeletionTimestamp == nil }

// latestOf returns the informer's version of a pod, or nil if it has ended.
func latestOf(pods corelisters.PodLister, pod *corev1.Pod) *corev1.Pod {
	if latest, err := pods.Pods(pod.Namespace).Get(pod.Name); err == nil && latest.UID == pod.UID {
		return latest
	}
	return nil
}

// join adds a pod, unless it is waiting already.
func (w *waitQueue) join(pod *corev1.Pod, shape *room.Shape) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if _, isWaiting := w.waiters[pod.UID]; isWaiting {
		return
	}
	// The store changes before the handlers run. So either the pod's end shows
	// here, or its handler will find the pod here; it cannot stay first for ever.
	latest := latestOf(w.pods, pod)
	if latest == nil || !waits(latest) {
		return
	}
	if latest.ResourceVersion != pod.ResourceVersion {
		shape = room.ShapeOf(latest)
	}
	kind := kindOf(latest, shape)
	queue := w.queues[kind]
	w.queues[kind] = slices.Insert(queue, positionIn(queue, latest), latest)
	w.waiters[pod.UID] = waiter{latest, kind}
}

// leave removes a pod. If it was first, it returns the pod that now is.
func (w *waitQueue) leave(uid types.UID) (next *corev1.Pod) {
	w.mu.Lock()
	defer w.mu.Unlock()
	leaving, isWaiting := w.waiters[uid]
	if !isWaiting {
		return nil
	}
	delete(w.waiters, uid)
	position := positionIn(w.queues[leaving.kind], leaving.pod)
	queue := slices.Delete(w.queues[leaving.kind], position, position+1)
	if len(queue) == 0 {
		delete(w.queues, leaving.kind)
		return nil
	}
	w.queues[leaving.kind] = queue
	if position > 0 {
		return nil
	}
	return queue[0]
}

// find returns the kind under which a pod waits, or "", and whether an alike pod is ahead of it.
func (w *waitQueue) find(uid types.UID) (kind string, behind bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if found, isWaiting := w.waiters[uid]; isWaiting {
		return found.kind, w.queues[found.kind][0].UID != uid
	}
	return "", false
}

// ledBy returns the pods behind one that is first in its queue, and none for any other.
func (w *waitQueue) ledBy(uid types.UID) []*corev1.Pod {
	w.mu.Lock()
	defer w.mu.Unlock()
	if queue := w.queues[w.waiters[uid].kind]; len(queue) > 0 && queue[0].UID == uid {
		return slices.Clone(queue[1:])
	}
	return nil
}

// firsts returns the first pod of each queue.
func (w *waitQueue) firsts() []*corev1.Pod {
	w.mu.Lock()
	defer w.mu.Unlock()
	pods := make([]*corev1.Pod, 0, len(w.queues))
	for _, queue := range w.queues {
		pods = append(pods, queue[0])
	}
	return pods
}
