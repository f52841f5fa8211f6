package agentidentity

import (
	"testing"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/klog/v2"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestAnExtendersRefusalIsRedactedAndStillSaysWhatWakesThePod(t *testing.T) {
	pod := rostertest.Pod("a", "v1")
	refusal := fwk.NewStatus(fwk.Unschedulable, "the card is used by pod video/cam").WithPlugin(framework.ExtenderName)
	unfit := &framework.FitError{Pod: pod, NumAllNodes: 1, Diagnosis: framework.Diagnosis{
		NodeToStatus: framework.NewNodeToStatus(map[string]*fwk.Status{"n": refusal}, nil), UnschedulablePlugins: sets.New(Name), PostFilterMsg: "preemption: not eligible",
	}}
	status := redactedFailure(klog.Logger{}, pod, fwk.NewStatus(fwk.Unschedulable).WithError(unfit))
	rostertest.Same(t, "the message", status.Message(), "0/1 nodes are available: 1 the card is used by a pod in another namespace. preemption: not eligible.")
	rostertest.Same(t, "the code", status.Code(), fwk.Unschedulable)
	redacted, isFitError := status.AsError().(*framework.FitError) //nolint:errorlint // kube-scheduler does not unwrap it
	rostertest.Same(t, "whether the plugins are known", isFitError && redacted.Diagnosis.UnschedulablePlugins.Has(Name), true)
}
