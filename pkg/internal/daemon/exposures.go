//go:build linux

package daemon

import (
	"context"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"
	"k8s.io/klog/v2"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/daemon/inject"
)

// exposures finds out when the containers that could open another's device have ended, although their pod has not.
// The scheduler deletes the pod of one that has not.
type exposures struct {
	api    kubernetes.Interface
	config Config
	// forget is inject.Driver.Forget, followed by a scan.
	forget func(pod types.UID, cleared inventory.Exposure)
	due    signal

	mu      sync.Mutex
	reaches map[types.UID]inject.Reach
}

func (e *exposures) set(reaches map[types.UID]inject.Reach) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.reaches = reaches
	if len(reaches) > 0 {
		e.due.raise()
	}
}

// run asks about each pod once a second, until ctx ends.
func (e *exposures) run(ctx context.Context) {
	for e.due.await(ctx) {
		e.mu.Lock()
		reaches := e.reaches
		e.mu.Unlock()
		for uid, reach := range reaches {
			e.check(ctx, uid, reach)
			e.due.raise()
		}
		time.Sleep(time.Second)
	}
}

// check leaves a pod that is gone to its kubelet, since its containers may still run.
func (e *exposures) check(ctx context.Context, uid types.UID, reach inject.Reach) {
	ctx, cancel := context.WithTimeout(ctx, writeTimeout)
	defer cancel()
	pod, err := e.podOf(ctx, uid, reach)
	switch {
	case apierrors.IsNotFound(err):
	case err != nil:
		klog.FromContext(ctx).Error(err, "Cannot tell whether a container can still open another's device, and will try again", "pod", reach.Pod)
	case pod.UID == uid && !reach.Affects(pod):
		e.forget(uid, reach.Exposure)
	}
}

// podOf finds a pod that v0.2.0 has prepared, and whose name that has not stored, in the Leases of its device.
func (e *exposures) podOf(ctx context.Context, uid types.UID, reach inject.Reach) (*corev1.Pod, error) {
	name := reach.Pod
	for slot := 0; name.Name == ""; slot++ {
		lease, err := readDeviceLease(ctx, e.api, e.config, reach.Label, slot)
		if err != nil {
			return nil, err
		}
		if lease.Names(uid) {
			name = types.NamespacedName{Namespace: lease.Claim.Pod.Namespace, Name: lease.Claim.Pod.Name}
		}
	}
	return e.api.CoreV1().Pods(name.Namespace).Get(ctx, name.Name, metav1.GetOptions{})
}
