package integration

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	eventsv1 "k8s.io/api/events/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// awaitHistory waits for rows such as "POD Evicted Outdated". It also checks that no holder began before the last had ended.
func (f *fleet) awaitHistory(arguments string, want ...string) {
	f.t.Helper()
	f.await(func() error {
		output, err := f.agentsCommand(f.onFile("history -o json " + arguments)...).Output()
		var list struct {
			Items []struct {
				Pod, Cause, Detail string
				From, Until        time.Time
			}
		}
		if err != nil || json.Unmarshal(output, &list) != nil {
			return fmt.Errorf("history prints %s: %w", output, err)
		}
		var rows []string
		for i, row := range list.Items {
			rows = append(rows, strings.TrimSpace(row.Pod+" "+row.Cause+" "+row.Detail))
			if time.Since(row.From) > time.Hour || (i > 0 && row.From.Before(list.Items[i-1].Until)) {
				return fmt.Errorf("the times are wrong in %s", output)
			}
		}
		return equal("the history of "+arguments, rows, want)
	})
}

func TestHistoryTellsTheEndsApartThroughRestartsAndRenames(t *testing.T) {
	const port = "devices: [{name: port, label: tty/A}]"
	f := newFleet(t)
	f.create(cluster.Node("a", 9, "tty/A=ftdi"))
	s := f.run("agents: [{name: press, "+port+"}]", noElection)
	f.deploy(1)
	holder := f.awaitHolders(1)["press"]
	var want []string
	for _, step := range []struct {
		cause string
		end   func(*corev1.Pod)
	}{
		{"Deleted", f.delete},
		{"Drained", f.evict},
		{"Evicted Outdated", func(*corev1.Pod) { f.change("agents: [{name: press, params: {p: x}, " + port + "}]") }},
		{"KubeletEvicted", func(pod *corev1.Pod) { f.setStatus(pod, corev1.PodStatus{Phase: corev1.PodFailed, Reason: "Evicted"}) }},
		{"Preempted", func(pod *corev1.Pod) {
			// The disruption controller withdraws a condition that is two minutes old, or has no time.
			victim := corev1.PodCondition{Type: corev1.DisruptionTarget, Status: corev1.ConditionTrue, Reason: corev1.PodReasonPreemptionByScheduler, LastTransitionTime: metav1.Now()}
			f.setStatus(pod, corev1.PodStatus{Conditions: []corev1.PodCondition{victim}})
			f.delete(pod)
		}},
	} {
		step.end(holder)
		f.awaitEvent("AgentReleased", fmt.Sprint("epoch ", epochOf(holder)), strings.Fields(step.cause)[0]+": ")
		want = append(want, holder.Name+" "+step.cause)
		holder = f.awaitSuccessor(holder)
	}
	f.awaitHistory("press", append(want, holder.Name)...)

	s.kill()
	f.delete(holder)
	f.await(func() error {
		return equal("the unseen holder is there", f.Objects.Get(f.ctx, client.ObjectKeyFromObject(holder), &corev1.Pod{}) == nil, false)
	})
	want = append(want, holder.Name+" Unknown")
	f.lead(noElection)
	holder = f.awaitSuccessor(holder)

	f.must(f.Objects.DeleteAllOf(f.ctx, &eventsv1.Event{}, client.InNamespace(f.ns)))
	f.changeArgs("pools:\n" + f.poolNamed("hall", "agent", "agents: [{name: press, params: {p: x}, "+port+"}]"))
	f.awaitHistory("hall/press", append(want, holder.Name)...)

	f.changeArgs("pools:\n" + f.poolNamed("hall", "agent", "agents: [{name: mill, formerly: press, "+port+"}]"))
	want = append(want, holder.Name+" Evicted Outdated")
	holder = f.awaitAgents("mill")["mill"]
	f.awaitHistory("mill", append(want, holder.Name)...)

	// No successor's claim records this end.
	f.changeArgs("pools:\n" + f.poolNamed("hall", "agent", "agents: []"))
	want = append(want, holder.Name+" Evicted Removed")
	f.awaitHistory("mill", want...)
	f.awaitHistory("--device A", want...)
	f.awaitHistory("--device B")
}
