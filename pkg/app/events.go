package app

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/events"
	"k8s.io/klog/v2"
	"k8s.io/kubernetes/pkg/scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// withOurEvents wraps a framework, whose recorder kube-scheduler uses for its events about pods.
type withOurEvents struct {
	framework.Framework
	audit *audit.Recorder
	// scheduled is false if that event is switched off.
	scheduled bool
}

func (f withOurEvents) EventRecorder() events.EventRecorderLogger {
	return podRecorder{f.Framework.EventRecorder(), f.audit, f.scheduled}
}

type podRecorder struct {
	stock     events.EventRecorderLogger
	audit     *audit.Recorder
	scheduled bool
}

func (r podRecorder) WithLogger(logger klog.Logger) events.EventRecorderLogger {
	r.stock = r.stock.WithLogger(logger)
	return r
}

// Eventf sends Scheduled as AgentAssigned is sent, once Bindings have let up.
//
// It also stops a FailedScheduling event from being merged into an earlier one that gave another cause.
// That would happen whenever a pod is tried twice at one resourceVersion, and the later cause, which is the
// true one, would be lost. The related object tells them apart, which leaves reason and action as tools know them.
func (r podRecorder) Eventf(regarding, related runtime.Object, kind, reason, action, note string, args ...any) {
	switch pod, isPod := regarding.(*corev1.Pod); {
	case !isPod || related != nil:
	case reason != string(audit.Scheduled):
		related = &corev1.ObjectReference{APIVersion: "v1", Kind: "Pod", Namespace: pod.Namespace, Name: pod.Name, FieldPath: roster.Digest(fmt.Sprintf(note, args...))}
	case !r.scheduled || r.audit.PostScheduled(pod, fmt.Sprintf(note, args...)):
		return
	}
	r.stock.Eventf(regarding, related, kind, reason, action, note, args...)
}
