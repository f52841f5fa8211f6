package integration

import (
	"net/http"
	"syscall"
	"testing"

	corev1 "k8s.io/api/core/v1"
	eventsv1 "k8s.io/api/events/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

func TestTheScheduledEventIsTheStockOne(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 9))
	f.stockScheduler()
	f.run(oneAgent)
	theirs := cluster.Pod(f.ns, "theirs", "other")
	theirs.Spec.SchedulerName = corev1.DefaultSchedulerName
	f.create(theirs, cluster.Pod(f.ns, "ours", "agent"))
	// shapeOf leaves out what must differ, once it has seen that it is there.
	shapeOf := func(pod, scheduler string) eventsv1.Event {
		event := f.awaitEvent("Scheduled", "Successfully assigned "+f.ns+"/"+pod+" to a")
		f.must(equal("the pod", event.Regarding.Name+string(event.Regarding.UID), pod+string(f.pod(pod).UID)))
		f.must(equal("the controller", event.ReportingController, scheduler))
		f.must(contains(event.ReportingInstance, scheduler+"-"))
		f.must(equal("it has a time and a version", !event.EventTime.IsZero() && event.Regarding.ResourceVersion != "", true))
		event.ObjectMeta, event.EventTime, event.Note, event.ReportingController, event.ReportingInstance = metav1.ObjectMeta{}, metav1.MicroTime{}, "", "", ""
		event.Regarding.Name, event.Regarding.UID, event.Regarding.ResourceVersion = "", "", ""
		return event
	}
	f.must(equal("our event", shapeOf("ours", "agent-scheduler"), shapeOf("theirs", corev1.DefaultSchedulerName)))
}

func TestTheScheduledEventCanBeSwitchedOff(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 9))
	f.deployFirst(2)
	s := f.run(oneAgent, "--scheduled-events=false")
	f.awaitEvent("AgentAssigned")
	f.awaitEvent("FailedScheduling", "waits as a spare")
	s.ended = true
	s.Signal(syscall.SIGTERM) // which sends all that is waiting
	f.must(s.Wait())
	f.must(equal("Scheduled events", len(f.events("Scheduled")), 0))
}

func TestManagedFieldsAreDroppedOnlyOnRequestAndOnlyUnderAController(t *testing.T) {
	for name, tt := range map[string]struct {
		flag             string
		granted, dropped bool
	}{
		"by default":                  {"--pod-managed-fields=true", true, false},
		"on request":                  {"--pod-managed-fields=false", true, true},
		"without the right to update": {"--pod-managed-fields=false", false, false},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFleet(t)
			if f.refusesWrites = !tt.granted; tt.granted {
				f.must(f.GrantPodUpdates(f.ctx, f.ns))
			}
			f.create(cluster.Node("a", 9))
			f.deployFirst(1, func(template *corev1.PodTemplateSpec) { template.Annotations = map[string]string{"team": "a"} })
			s := f.run(`agents: [{name: "agent{1..2}"}]`, tt.flag)
			if !tt.granted {
				f.must(contains(s.Output(), "lacks permissions", "update pods"))
			}
			owned := f.awaitAgents("agent1")["agent1"]
			f.create(cluster.Pod(f.ns, "bare", "agent"))
			bare := f.awaitHolders(2)["agent2"]

			f.must(equal("the controller's pod has lost its managedFields", len(owned.ManagedFields) == 0, tt.dropped))
			f.must(equal("its own annotation", owned.Annotations["team"], "a"))
			f.must(equal("the bare pod has lost them", len(bare.ManagedFields) == 0, false))
			f.must(equal("conflicts", s.count("update", "pods", http.StatusConflict), 0))
		})
	}
}
