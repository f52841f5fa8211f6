package audit

import (
	"fmt"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestTheAgentsThatAreDownKeepTheirSeriesAtTheLimit(t *testing.T) {
	l := ledger.New(rostertest.Field("agents: [name: up, {name: resting, disabled: true}, name: down]"))
	pod := rostertest.Pod("p", "set")
	pod.Spec.NodeName = "n"
	pod.Annotations = assignment.Assignment{Agent: "up", Pool: "field", Node: "n", Devices: map[string][]assignment.Device{"port": {{Label: "tty/A"}}}}.Annotations()
	rostertest.SetReady(pod, corev1.ConditionTrue)
	l.SetPod(pod)
	for limit, want := range map[int]string{
		1: "[[plant field down Unassigned  ]] 2",
		3: "[[plant field down Unassigned  ] [plant field up Ready n tty/A] [plant field resting Disabled  ]] 0",
	} {
		rostertest.Same(t, "the series", fmt.Sprint(labelsOfAgents(l.View(), limit)), want)
	}
}
