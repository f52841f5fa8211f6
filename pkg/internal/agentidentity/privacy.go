package agentidentity

import (
	"context"
	"errors"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/klog/v2"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/defaultpreemption"
	"k8s.io/kubernetes/pkg/scheduler/framework/preemption"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/privacy"
)

// redactedFailure returns a status that is fit for the pod's event and its PodScheduled condition,
// whichever plugin or extender has failed. The log gets what it leaves out.
func redactedFailure(logger klog.Logger, pod *corev1.Pod, status *fwk.Status) *fwk.Status {
	whole := status.Message()
	redacted := privacy.Redact(pod.Namespace, whole)
	if redacted == whole {
		return status
	}
	logger.Info("The pod is told less than this of why it was not scheduled", "pod", klog.KObj(pod), "why", whole)
	err := privacy.WithText(status.AsError(), redacted)
	// kube-scheduler learns from an error of this very type which events may help the pod.
	if unfit := (*framework.FitError)(nil); errors.As(status.AsError(), &unfit) {
		reworded := *unfit
		reasons := strings.TrimPrefix(redacted, fmt.Sprintf(framework.NoNodeAvailableMsg+": ", unfit.NumAllNodes))
		reworded.Diagnosis.PreFilterMsg = strings.TrimSuffix(reasons, ".")
		reworded.Diagnosis.PostFilterMsg = ""
		err = &reworded
	}
	return fwk.NewStatus(status.Code()).WithError(err).WithPlugin(status.Plugin())
}

// hidePreemptors keeps a preemptor and a victim in different namespaces from learning each other's names. The Preempted
// event's note still has the preemptor's UID. The plugin sends that event through a recorder that cannot be wrapped.
func hidePreemptors(f framework.Framework) {
	for _, plugin := range f.EnqueueExtensions() {
		stock, isPreemption := plugin.(*defaultpreemption.DefaultPreemption)
		if !isPreemption {
			continue
		}
		preempt := stock.Executor.PreemptPod
		stock.Executor.PreemptPod = func(ctx context.Context, candidate preemption.Candidate, preemptor preemption.ExecutorPreemptor, victim *corev1.Pod, pluginName string) (bool, error) {
			if preemptor.GetNamespace() == victim.Namespace {
				return preempt(ctx, candidate, preemptor, victim, pluginName)
			}
			inMemory, err := preempt(ctx, candidate, unnamedPreemptor{preemptor}, victim, pluginName)
			if err != nil {
				// It has been logged, and may reach the preemptor's status.
				err = privacy.WithText(err, "a pod "+privacy.Elsewhere+" could not be preempted; the scheduler's log has more")
			}
			return inMemory, err
		}
	}
}

// unnamedPreemptor gives an event no related object.
type unnamedPreemptor struct{ preemption.ExecutorPreemptor }

func (unnamedPreemptor) Obj() runtime.Object { return nil }
