package app

import (
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/events"
	"k8s.io/klog/v2"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler"
	"k8s.io/kubernetes/pkg/scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// keepEveryNote stops a FailedScheduling event from being merged into an earlier
// one that gave another cause. That would happen whenever a pod is tried twice at
// one resourceVersion, and the later cause, which is the true one, would be lost.
func keepEveryNote(stock scheduler.FailureHandlerFn) scheduler.FailureHandlerFn {
	return func(ctx context.Context, f framework.Framework, pod *framework.QueuedPodInfo, status *fwk.Status, nominating *fwk.NominatingInfo, start time.Time) {
		stock(ctx, distinctFramework{f}, pod, status, nominating, start)
	}
}

type distinctFramework struct{ framework.Framework }

func (f distinctFramework) EventRecorder() events.EventRecorderLogger {
	return distinctRecorder{f.Framework.EventRecorder()}
}

type distinctRecorder struct{ stock events.EventRecorderLogger }

func (r distinctRecorder) WithLogger(logger klog.Logger) events.EventRecorderLogger {
	return distinctRecorder{r.stock.WithLogger(logger)}
}

// Eventf tells notes apart by the related object, which leaves reason and action as tools know them.
func (r distinctRecorder) Eventf(regarding, related runtime.Object, kind, reason, action, note string, args ...any) {
	if pod, ok := regarding.(*corev1.Pod); ok && related == nil {
		related = &corev1.ObjectReference{APIVersion: "v1", Kind: "Pod", Namespace: pod.Namespace, Name: pod.Name, FieldPath: roster.Digest(note)}
	}
	r.stock.Eventf(regarding, related, kind, reason, action, note, args...)
}
