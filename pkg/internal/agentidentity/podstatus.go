package agentidentity

import (
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/kubernetes"
	fwk "k8s.io/kube-scheduler/framework"
	podutil "k8s.io/kubernetes/pkg/api/v1/pod"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	schedulerutil "k8s.io/kubernetes/pkg/scheduler/util"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
)

// withStatusWriter wraps a framework for one call of kube-scheduler's failure handler. That has no other way to be given
// a reason, or to tell that its write to the pod's status has failed, and sends that write through the framework's APICacher.
type withStatusWriter struct {
	framework.Framework
	writer statusWriter
}

func (f withStatusWriter) APICacher() fwk.APICacher { return f.writer }

type statusWriter struct {
	// APICacher is nil unless the scheduler makes its calls asynchronously.
	fwk.APICacher
	ctx    context.Context
	plugin *Plugin
	api    kubernetes.Interface
	// awaitsAgent is set if one more node would not help the pod.
	awaitsAgent bool
}

func (p *Plugin) withStatusWriter(ctx context.Context, f framework.Framework, pod *corev1.Pod) framework.Framework {
	if f.ProfileName() != p.handle.ProfileName() {
		return f
	}
	_, awaitsAgent := p.awaitingAgents.LoadAndDelete(pod.UID)
	return withStatusWriter{Framework: f, writer: statusWriter{APICacher: f.APICacher(), ctx: ctx, plugin: p, api: f.ClientSet(), awaitsAgent: awaitsAgent}}
}

// PatchPodStatus returns no channel, since the failure handler does not wait for the result.
func (w statusWriter) PatchPodStatus(pod *corev1.Pod, conditions []*corev1.PodCondition, nominating *fwk.NominatingInfo) (<-chan error, error) {
	if i := slices.IndexFunc(conditions, func(c *corev1.PodCondition) bool { return c.Reason == corev1.PodReasonUnschedulable }); i >= 0 && w.awaitsAgent {
		conditions[i].Reason = kube.ReasonWaitingForAgent
	}
	if w.APICacher == nil {
		err := w.patchNow(pod, conditions, nominating)
		w.plugin.statusWritten(pod, nominating, err)
		return nil, err
	}
	finished, err := w.APICacher.PatchPodStatus(pod, conditions, nominating)
	if err != nil {
		w.plugin.statusWritten(pod, nominating, err)
		return nil, err
	}
	go func() {
		err := w.WaitOnFinish(context.WithoutCancel(w.ctx), finished)
		w.plugin.statusWritten(pod, nominating, err)
	}()
	return nil, nil
}

func (w statusWriter) patchNow(pod *corev1.Pod, conditions []*corev1.PodCondition, nominating *fwk.NominatingInfo) error {
	known := pod.Status.DeepCopy()
	if w.plugin.statusRetries.has(pod.UID) {
		// The write that has failed may have been stored, and the cache may not show it yet.
		known.Conditions = slices.DeleteFunc(known.Conditions, func(c corev1.PodCondition) bool { return c.Type == corev1.PodScheduled })
	}
	status := known.DeepCopy()
	hasNewCondition := false
	for _, condition := range conditions {
		hasNewCondition = podutil.UpdatePodCondition(status, condition) || hasNewCondition
	}
	if nominating.Mode() == fwk.ModeOverride {
		status.NominatedNodeName = nominating.NominatedNodeName
	}
	if !hasNewCondition && status.NominatedNodeName == pod.Status.NominatedNodeName {
		return nil
	}
	return schedulerutil.PatchPodStatus(w.ctx, w.api, pod.Name, pod.Namespace, known, status)
}

// statusWritten has the pod tried again if the write has failed. Rollouts, replicas and autoscalers
// go by its reason, and kube-scheduler's periodic flush does not reach a pod that waits behind another.
func (p *Plugin) statusWritten(pod *corev1.Pod, nominating *fwk.NominatingInfo, err error) {
	if err == nil {
		p.statusRetries.cancel(pod.UID)
		return
	}
	hasPreempted := nominating.Mode() == fwk.ModeOverride && nominating.NominatedNodeName != ""
	if hasPreempted {
		p.leaveWaitQueue(pod) // as it would have, had its nomination been stored
	}
	p.statusRetries.schedule(pod.UID, hasPreempted, func() {
		if latest := latestOf(p.pods, pod); latest != nil && waits(latest) {
			p.tryAgain([]*corev1.Pod{latest})
		} else {
			p.statusRetries.cancel(pod.UID)
		}
	})
}
