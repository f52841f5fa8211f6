package volumes

import (
	"context"
	"maps"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/klog/v2"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
)

// deleteEndedPods deletes the pods that have failed or succeeded on agents' volumes, as at a node's shutdown. Kubernetes keeps such a pod,
// and with it claims that count against a quota. No informer has these pods, so they are found by their claims.
func (c *Controller) deleteEndedPods(ctx context.Context, namespace string, result *syncResult) {
	absent := c.finder.AbsentPods(namespace)
	maps.DeleteFunc(c.jobPods, func(ref ledger.PodRef, _ sets.Empty) bool {
		_, isStillThere := absent[ref]
		return ref.Namespace == namespace && !isStillThere
	})
	for ref, agent := range absent {
		if !c.jobPods.Has(ref) {
			result.addWrite(agent, c.deleteIfEnded(ctx, ref))
		}
	}
}

func (c *Controller) deleteIfEnded(ctx context.Context, ref ledger.PodRef) error {
	pods := c.config.API.CoreV1().Pods(ref.Namespace)
	pod, err := pods.Get(ctx, ref.Name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return nil
	}
	if err != nil || pod.UID != ref.UID {
		return err
	}
	if controller := metav1.GetControllerOfNoCopy(pod); controller != nil && controller.Kind == "Job" {
		c.jobPods.Insert(ref)
		return nil
	}
	if !c.mayDeleteEnded(pod) {
		return nil
	}
	if err := pods.Delete(ctx, pod.Name, metav1.DeleteOptions{Preconditions: metav1.NewUIDPreconditions(string(pod.UID))}); err != nil {
		return err
	}
	klog.FromContext(ctx).Info("Deleted a pod that has ended, so that its claims go", "pod", klog.KObj(pod), "phase", pod.Status.Phase, "reason", pod.Status.Reason)
	return nil
}

func (c *Controller) mayDeleteEnded(pod *corev1.Pod) bool {
	r := c.config.Ledger.Roster()
	pools := r.Selecting(pod)
	return pod.Spec.SchedulerName == r.SchedulerName && len(pools) == 1 && c.finder.IsSpent(pools[0], pod)
}
