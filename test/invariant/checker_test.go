package invariant

import (
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func TestAssignments(t *testing.T) {
	runStories(t, (*story).Err, []storyCase{
		{"a successor after a deletion", func(s *story) { s.Observe(s.p, true); s.place("q", "a", 6, true) }, nil},
		{"a successor after a failure", func(s *story) {
			s.change(s.p, func(pod *corev1.Pod) { pod.Status.Phase = corev1.PodFailed })
			s.place("q", "a", 6, true)
		}, nil},
		{"a stamp on a waiting pod", func(s *story) { s.Observe(stamped("q", "a", true), false) }, nil},
		{"a successor to a terminating pod", func(s *story) {
			s.change(s.p, func(pod *corev1.Pod) { pod.DeletionTimestamp = &metav1.Time{} })
			s.place("q", "a", 6, false)
		}, ErrTwoHolders},
		{"another agent on the device", func(s *story) { s.place("q", "b", 6, true) }, ErrDeviceShared},
		{"the same epoch again", func(s *story) { s.Observe(s.p, true); s.place("q", "a", 5, true) }, ErrEpoch},
		{"a stamp that comes with the binding", func(s *story) {
			s.change(stamped("q", "b", false), func(pod *corev1.Pod) { pod.Annotations = nil })
			s.bind(stamped("q", "b", false), 1)
		}, ErrNoAssignment},
		{"a missing label", func(s *story) {
			s.bind(s.change(stamped("q", "b", false), func(pod *corev1.Pod) { delete(pod.Labels, prefix+"pool") }), 1)
		}, ErrNoAssignment},
		{"a later stamp", func(s *story) {
			s.change(s.p, func(pod *corev1.Pod) { pod.Annotations[prefix+"agent"] = "b" })
		}, ErrAssignmentChanged},
		{"a name in two slices", func(s *story) { s.list("second", "a", "q") }, ErrNameShared},
		{"a name that leaves one slice for another", func(s *story) { s.list("first", "b", "r"); s.list("second", "a", "q") }, nil},
	})
}

func TestEvictions(t *testing.T) {
	takenBack := func(ago time.Duration) func(*story) {
		return func(s *story) {
			s.edit(disable)
			s.edit(func(*Agent) {})
			s.clock = s.clock.Add(ago)
			s.evict()
		}
	}
	moveTo := func(zone string) func(*story) {
		return func(s *story) {
			s.edit(func(a *Agent) { a.NodeSelector = map[string]string{"zone": zone} })
			s.evict()
		}
	}
	runStories(t, (*story).Err, []storyCase{
		{"a bystander", (*story).evict, ErrNoCause},
		{"a removed agent", func(s *story) { s.edit(disable); s.evict() }, nil},
		{"new params", func(s *story) { s.edit(func(a *Agent) { a.Params = map[string]string{"baud": "1"} }); s.evict() }, nil},
		{"needs that the node does not meet", moveTo("west"), nil},
		{"needs that the node meets", moveTo("east"), ErrNoCause},
		{"a rollout", func(s *story) { s.deploy("v2", 2); s.evict() }, nil},
		{"a pod with no controller", func(s *story) { s.edit(disable); s.p.OwnerReferences = nil; s.evict() }, ErrNoCause},
		{"an edit just taken back", takenBack(rosterLag), nil},
		{"an edit long taken back", takenBack(rosterLag + 1), ErrNoCause},
	})
}

func TestSettled(t *testing.T) {
	noNames := func(s *story) { s.Observe(&discoveryv1.EndpointSlice{ObjectMeta: named("first")}, true) }
	runStories(t, (*story).Settled, []storyCase{
		{"an agent with no device to be had", func(*story) {}, nil},
		{"an agent whose device is free", func(s *story) { s.Observe(s.p, true); noNames(s) }, ErrNotPlaced},
		{"a holder with no name", noNames, ErrNotPlaced},
		{"a removed agent's holder", func(s *story) { s.edit(disable); s.deploy("v1", 1) }, ErrLeak},
		{"a name for a pod that is gone", func(s *story) { s.list("first", "a", "gone") }, ErrLeak},
		{"a Lease that names another pod", func(s *story) { s.lease("a", `{"pod":{"uid":"q"},"ticket":"2","agent":"a"}`) }, ErrLeak},
		{"a Lease left from an attempt", func(s *story) { s.lease("b", `{"pod":{"uid":"p"},"ticket":"1","agent":"b"}`) }, nil},
		{"a Lease rebuilt for the wrong pod", func(s *story) { s.lease("b", `{"pod":{"uid":"p"},"agent":"b"}`) }, ErrLeak},
		{"a replica too many", func(s *story) { s.deploy("v1", 3) }, ErrLeak},
	})
}
