package devices

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	corelisters "k8s.io/client-go/listers/core/v1"
	resourcelisters "k8s.io/client-go/listers/resource/v1"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Waker annotates the holders whose kubelets could not start them, and now can. A kubelet would otherwise wait for over a minute.
// It runs on a standby too: after a power cut nobody leads until the last leader's Lease has run out, and two equal annotations do no harm.
type Waker struct {
	api     kubernetes.Interface
	ledger  *ledger.Ledger
	queue   *controller.Queue
	nodes   corelisters.NodeLister
	classes resourcelisters.DeviceClassLister
}

// NewWaker adds handlers to the factory's informers.
func NewWaker(api kubernetes.Interface, factory informers.SharedInformerFactory, l *ledger.Ledger, clock clock.WithTicker) (*Waker, error) {
	nodes := factory.Core().V1().Nodes()
	w := &Waker{api: api, ledger: l, queue: controller.NewQueue("waker", clock), nodes: nodes.Lister()}
	w.queue.Follow(l)
	var classErr error
	w.classes, classErr = followClass(factory, l, w.queue)
	_, nodesErr := controller.WatchNodes(nodes, l, w.queue.Add)
	return w, errors.Join(classErr, nodesErr)
}

// Run syncs pools until ctx ends.
func (w *Waker) Run(ctx context.Context) { w.queue.Run(ctx, w.sync) }

func (w *Waker) sync(ctx context.Context, key roster.PoolKey) (time.Duration, error) {
	if class, _ := w.classes.Get(inventory.Driver); class == nil {
		return 0, nil // the daemon is not installed
	}
	var errs error
	for _, holder := range w.ledger.PoolView(key).Holders {
		// After a reboot the phase is still Running.
		if pod := holder.Pod; !holder.Ready() && pod.DeletionTimestamp == nil && inventory.ClaimName(&pod.Spec) != "" {
			errs = errors.Join(errs, w.wake(ctx, pod))
		}
	}
	return 0, errs
}

// wake does nothing unless the node has something new to offer.
func (w *Waker) wake(ctx context.Context, pod *corev1.Pod) error {
	node, _ := w.nodes.Get(pod.Spec.NodeName) // it is nil if there is none
	if node == nil {
		return nil
	}
	report, _ := inventory.ReportOf(node)
	retry := strconv.FormatInt(report.Retry, 10)
	if report.Retry < pod.CreationTimestamp.UnixMilli() || pod.Annotations[inventory.RetryKey] == retry {
		return nil
	}
	patch := fmt.Sprintf(`{"metadata":{"uid":%q,"annotations":{%q:%q}}}`, pod.UID, inventory.RetryKey, retry)
	_, err := w.api.CoreV1().Pods(pod.Namespace).Patch(ctx, pod.Name, types.MergePatchType, []byte(patch), metav1.PatchOptions{})
	// A patch with another pod's UID is invalid.
	if err != nil && !apierrors.IsNotFound(err) && !apierrors.IsInvalid(err) {
		return fmt.Errorf("waking pod %s: %w", ledger.RefTo(pod), err)
	}
	return nil
}
