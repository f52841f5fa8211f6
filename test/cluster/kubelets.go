package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	corelisters "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/utils/ptr"
)

const (
	// NeverReady is an image that runs and never turns Ready.
	NeverReady = "never-ready"
	// StartDelayKey is a pod annotation: how long the pod takes to start, such as 1s.
	StartDelayKey = "kubelet.test/start-delay"
	// StopDelayKey is how long it takes to stop.
	StopDelayKey = "kubelet.test/stop-delay"
)

// Kubelets stands in for every node's kubelet. It starts each bound pod, with an
// address in each IP family, and removes each terminating one.
type Kubelets struct {
	client   kubernetes.Interface
	pods     corelisters.PodLister
	queue    workqueue.TypedRateLimitingInterface[cache.ObjectName]
	frozen   sync.Map
	delayed  sync.Map
	address  atomic.Uint32
	unready  atomic.Pointer[func(*corev1.Pod) bool]
	mayStart atomic.Pointer[func(context.Context, *corev1.Pod) bool]
	stop     func() error
}

func startKubelets(client kubernetes.Interface) *Kubelets {
	ctx, cancel := context.WithCancel(context.Background())
	factory := informers.NewSharedInformerFactoryWithOptions(client, 0, informers.WithTweakListOptions(func(o *metav1.ListOptions) {
		o.FieldSelector = "spec.nodeName!="
	}))
	k := &Kubelets{
		client: client, pods: factory.Core().V1().Pods().Lister(),
		queue: workqueue.NewTypedRateLimitingQueue(workqueue.NewTypedItemExponentialFailureRateLimiter[cache.ObjectName](20*time.Millisecond, time.Second)),
	}
	add := func(pod any) { k.queue.Add(cache.MetaObjectToName(pod.(*corev1.Pod))) }
	_, _ = factory.Core().V1().Pods().Informer().AddEventHandler(cache.ResourceEventHandlerFuncs{AddFunc: add, UpdateFunc: func(_, pod any) { add(pod) }})
	factory.Start(ctx.Done())
	var workers sync.WaitGroup
	for range 8 {
		workers.Go(func() {
			for k.next(ctx) {
			}
		})
	}
	k.stop = func() error {
		cancel()
		k.queue.ShutDown()
		workers.Wait()
		factory.Shutdown()
		return nil
	}
	return k
}

// Freeze leaves a pod as it is until thaw is called, as when it is slow to stop
// or its node cannot be reached.
func (k *Kubelets) Freeze(pod *corev1.Pod) (thaw func()) {
	k.frozen.Store(pod.UID, true)
	return func() {
		k.frozen.Delete(pod.UID)
		k.queue.Add(cache.MetaObjectToName(pod))
	}
}

// FreezeNode does so for every pod of a node, also for those that are bound to it later.
func (k *Kubelets) FreezeNode(name string) (thaw func()) {
	k.frozen.Store(name, true)
	return func() {
		k.frozen.Delete(name)
		pods, _ := k.pods.List(labels.Everything()) // a lister cannot fail
		for _, pod := range pods {
			k.queue.Add(cache.MetaObjectToName(pod))
		}
	}
}

// NeverReady makes the pods that start from now on, and for which broken is true, run without turning Ready.
func (k *Kubelets) NeverReady(broken func(*corev1.Pod) bool) { k.unready.Store(&broken) }

// StartOnlyIf keeps a pod Pending for as long as mayStart is false of it.
func (k *Kubelets) StartOnlyIf(mayStart func(context.Context, *corev1.Pod) bool) {
	k.mayStart.Store(&mayStart)
}

func (k *Kubelets) next(ctx context.Context) bool {
	name, closed := k.queue.Get()
	if closed {
		return false
	}
	defer k.queue.Done(name)
	if err := k.sync(ctx, name); err != nil && !apierrors.IsNotFound(err) {
		k.queue.AddRateLimited(name)
	} else {
		k.queue.Forget(name)
	}
	return true
}

func (k *Kubelets) sync(ctx context.Context, name cache.ObjectName) error {
	pod, err := k.pods.Pods(name.Namespace).Get(name.Name)
	if err != nil {
		return err
	}
	_, frozen := k.frozen.Load(pod.UID)
	if _, nodeFrozen := k.frozen.Load(pod.Spec.NodeName); frozen || nodeFrozen {
		return nil
	}
	if pod.DeletionTimestamp != nil {
		if k.delays(pod, StopDelayKey) {
			return nil
		}
		// With no grace the API server removes the pod itself, unless it stops first.
		if ptr.Deref(pod.DeletionGracePeriodSeconds, 1) == 0 && k.queue.NumRequeues(name) == 0 {
			return errors.New("the pod should be gone in a moment")
		}
		return k.client.CoreV1().Pods(pod.Namespace).Delete(ctx, pod.Name, metav1.DeleteOptions{
			GracePeriodSeconds: new(int64(0)), Preconditions: metav1.NewUIDPreconditions(string(pod.UID)),
		})
	}
	if pod.Status.Phase != corev1.PodPending || k.delays(pod, StartDelayKey) {
		return nil
	}
	if mayStart := k.mayStart.Load(); mayStart != nil && !(*mayStart)(ctx, pod) {
		return errors.New("the pod may not start yet")
	}
	n, broken := k.address.Add(1), k.unready.Load()
	v4, v6 := fmt.Sprintf("10.%d.%d.%d", 128+byte(n>>16), byte(n>>8), byte(n)), fmt.Sprintf("fd00:244::%x:%x", 1+n>>16, uint16(n))
	return PatchStatus(ctx, k.client, pod, corev1.PodStatus{
		Phase: corev1.PodRunning, PodIP: v4, PodIPs: []corev1.PodIP{{IP: v4}, {IP: v6}},
		Conditions: Readiness(pod.Spec.Containers[0].Image != NeverReady && (broken == nil || !(*broken)(pod))),
	})
}

// delays reports whether the time in that annotation has yet to pass since it was first asked, and comes back to the pod when it has.
func (k *Kubelets) delays(pod *corev1.Pod, key string) bool {
	delay, err := time.ParseDuration(pod.Annotations[key])
	if err != nil {
		return false
	}
	due, _ := k.delayed.LoadOrStore(key+string(pod.UID), time.Now().Add(delay))
	left := time.Until(due.(time.Time))
	if left > 0 {
		k.queue.AddAfter(cache.MetaObjectToName(pod), left)
	}
	return left > 0
}

// Readiness returns the conditions of a pod that is Ready or is not.
func Readiness(ready bool) []corev1.PodCondition {
	status := corev1.ConditionFalse
	if ready {
		status = corev1.ConditionTrue
	}
	return []corev1.PodCondition{{Type: corev1.PodReady, Status: status, LastTransitionTime: metav1.Now()}}
}

// PatchStatus merges status into that of the pod, at the version in hand.
func PatchStatus(ctx context.Context, client kubernetes.Interface, pod *corev1.Pod, status corev1.PodStatus) error {
	patch, err := json.Marshal(struct {
		Metadata metav1.ObjectMeta `json:"metadata"`
		Status   corev1.PodStatus  `json:"status"`
	}{metav1.ObjectMeta{ResourceVersion: pod.ResourceVersion}, status})
	if err == nil {
		_, err = client.CoreV1().Pods(pod.Namespace).Patch(ctx, pod.Name, types.StrategicMergePatchType, patch, metav1.PatchOptions{}, "status")
	}
	return err
}
