package invariant

import (
	"errors"
	"strings"
	"testing"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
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
		{"a pod with no controller", func(s *story) {
			s.edit(disable)
			s.p = s.change(s.p, func(pod *corev1.Pod) { pod.OwnerReferences = nil })
			s.clock = s.clock.Add(2 * lag)
			s.evict()
		}, ErrNoCause},
		{"an unplugged device", func(s *story) { s.plug(); s.evict() }, nil},
		{"a device long plugged in again", func(s *story) { s.plug(); s.plug(port); s.clock = s.clock.Add(2 * lag); s.evict() }, ErrNoCause},
		{"a drain", func(s *story) { defer s.Draining("p")(); s.evict() }, nil},
		{"an edit just taken back", takenBack(lag), nil},
		{"an edit long taken back", takenBack(lag + 1), ErrNoCause},
	})
}

func TestSettled(t *testing.T) {
	noNames := func(s *story) { s.Observe(&discoveryv1.EndpointSlice{ObjectMeta: named("first")}, true) }
	runStories(t, (*story).Settled, []storyCase{
		{"an agent with no device to be had", func(*story) {}, nil},
		{"an agent whose device is free", func(s *story) { s.Observe(s.p, true); noNames(s); s.wait("") }, ErrNotPlaced},
		{"the same with no pod", func(s *story) { s.Observe(s.p, true); noNames(s) }, nil},
		{"a device that is another agent's only one", func(s *story) {
			s.edit(func(a *Agent) { a.Port, a.Disabled = "A1", true })
			s.deploy("v1", 1)
			s.Observe(s.p, true)
			noNames(s)
			s.wait("")
		}, nil},
		{"an agent that does not come back", func(s *story) {
			s.SetCalm(true)
			s.edit(func(a *Agent) { a.NodeSelector = map[string]string{"zone": "west"} })
			s.evict()
			s.Observe(s.p, true)
			noNames(s)
		}, ErrNotBack},
		{"a replica too few", func(s *story) { s.deploy("v1", 1) }, ErrNotPlaced},
		{"a holder with no name", noNames, ErrNotPlaced},
		{"a removed agent's holder", func(s *story) { s.edit(disable); s.deploy("v1", 1) }, ErrLeak},
		{"a name for a pod that is gone", func(s *story) { s.list("first", "a", "gone") }, ErrLeak},
		{"a Lease that names another pod", func(s *story) { s.lease("a", `{"pod":{"uid":"q"},"ticket":"2","agent":"a"}`) }, ErrLeak},
		{"a Lease left from an attempt", func(s *story) { s.lease("b", `{"pod":{"uid":"p"},"ticket":"1","agent":"b"}`) }, nil},
		{"a Lease rebuilt for the wrong pod", func(s *story) { s.lease("b", `{"pod":{"uid":"p"},"agent":"b"}`) }, ErrLeak},
		{"a replica too many", func(s *story) { s.deploy("v1", 3) }, ErrLeak},
	})
}

func TestTheBudget(t *testing.T) {
	// Both agents have long been Ready when a rollout evicts a, and later b.
	both := func(between func(*story)) func(*story) {
		return func(s *story) {
			s.Observe(&coordinationv1.Lease{ObjectMeta: named("pool.plant.field")}, false)
			p, q := s.p, s.place("q", "b", 1, false)
			s.clock = s.clock.Add(2 * lag)
			s.deploy("v2", 2)
			s.evictPod(p)
			between(s)
			s.evictPod(q)
		}
	}
	runStories(t, (*story).Err, []storyCase{
		{"while the first is stopping", both(func(*story) {}), ErrOverBudget},
		{"while its successor is not Ready", both(func(s *story) {
			s.Observe(s.p, true)
			s.bind(s.change(stamped("r", "a", true), func(pod *corev1.Pod) { pod.Status.Conditions = nil }), 6)
		}), ErrOverBudget},
		{"once that is Ready", both(func(s *story) { s.Observe(s.p, true); s.place("r", "a", 6, true) }), nil},
		{"once the first is disabled", both(func(s *story) { s.edit(disable) }), nil},
	})
}

func TestTheBudgetOfAgentsThatTakeEachOthersRoom(t *testing.T) {
	// In a rollout, d takes the room of b, which so stops counting. Then a is evicted, and later c.
	rollOut := func(between func(*story)) func(*story) {
		return func(s *story) {
			s.Observe(&coordinationv1.Lease{ObjectMeta: named("pool.plant.field")}, false)
			roster := s.editions.latest()
			roster.Agents = append(roster.Agents, Agent{Name: "c", App: "field"}, Agent{Name: "d", App: "field"})
			s.SetRoster(roster)
			b, c := s.place("q", "b", 1, false), s.place("r", "c", 1, false)
			s.clock = s.clock.Add(2 * lag)
			s.deploy("v2", 4)
			s.evictPod(b)
			s.Observe(b, true)
			s.place("s", "d", 1, false)
			s.clock = s.clock.Add(2 * lag)
			s.evict()
			s.Observe(s.p, true)
			between(s)
			s.evictPod(c)
		}
	}
	runStories(t, (*story).Err, []storyCase{
		{"while nobody has the room of a", rollOut(func(*story) {}), ErrOverBudget},
		{"once b has it", rollOut(func(s *story) { s.place("t", "b", 2, true) }), nil},
	})
}

func TestExplained(t *testing.T) {
	const noPlace = `{"cause":"NoPlace","message":"No pod holds b. There is no device"}`
	say := func(s *story, items ...string) {
		meta := named("status.plant.field")
		meta.Annotations = map[string]string{prefix + "conditions": `{"items":[` + strings.Join(items, ",") + `]}`}
		s.Observe(&coordinationv1.Lease{ObjectMeta: meta}, false)
	}
	runStories(t, (*story).Explained, []storyCase{
		{"an agent that says why it has no holder", func(s *story) { say(s, noPlace); s.wait("no device") }, nil},
		{"one that does not", func(s *story) { say(s) }, ErrSilent},
		{"a pod that does not", func(s *story) { say(s, noPlace); s.wait("") }, ErrSilent},
		{"a want of pods while one waits", func(s *story) { say(s, strings.Replace(noPlace, "NoPlace", "NoPod", 1)); s.wait("no device") }, ErrFalseCause},
		{"a want of places while there is one", func(s *story) { say(s, noPlace); s.plug(port, DevicePrefix+"A2") }, ErrFalseCause},
		{"lost hardware that is not reported", func(s *story) { say(s, noPlace); s.plug() }, ErrSilent},
		{"a loss that is over", func(s *story) { say(s, noPlace, `{"cause":"HardwareLost","agent":"a"}`) }, ErrFalseCause},
		{"a rollout that stands still", func(s *story) { say(s, noPlace); s.deploy("v2", 2) }, ErrSilent},
	})
}

func TestAudited(t *testing.T) {
	s := newStory()
	if err := s.Audited(sets.New(Assignment{"plant/p", "a", 5})); err != nil {
		t.Error(err)
	}
	if err := s.Audited(sets.New(Assignment{"plant/p", "a", 4})); !errors.Is(err, ErrAuditHole) {
		t.Errorf("got %v, want %v", err, ErrAuditHole)
	}
}
