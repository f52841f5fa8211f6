package invariant

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
)

// loseNode kills the node of a and b, which both may fail over, while node m has room for one.
func (s *story) loseNode(change func(b *Agent)) {
	s.withoutDevices()
	s.revise(func(r *Roster) {
		r.Agents[0].FailsOver = true
		r.Agents[1].FailsOver = true
		change(&r.Agents[1])
	})
	s.changeNode("m", withRoom(100))
	s.pass()
	s.SetCalm(true)
	s.changeNode("n", die)
}

func (s *story) failOver() {
	s.Observe(s.terminate(s.p, 0), true)
	s.placeOn("m", "r", "a", 2)
}

func TestAFailoverLeavesNoHigherPriorityDown(t *testing.T) {
	failingOver := func(change func(b *Agent)) func(*story) {
		return func(s *story) {
			s.loseNode(change)
			s.failOver()
		}
	}
	runStories(t, only((*Fleet).checkFailoverPriority), []storyCase{
		{"a higher priority", failingOver(func(b *Agent) { b.Priority = 1 }), ErrPriority},
		{"the same priority", failingOver(func(*Agent) {}), nil},
		{"a lower priority", failingOver(func(b *Agent) { b.Priority = -1 }), nil},
		{"a higher one that has not asked for it", failingOver(func(b *Agent) { *b = Agent{Name: b.Name, App: b.App, Priority: 1} }), nil},
		{"a higher one that needs more room", failingOver(func(b *Agent) { b.Priority, b.MilliCPU = 1, 200 }), nil},
		{"a higher one that needs another node", failingOver(func(b *Agent) { b.Priority, b.NodeSelector = 1, map[string]string{"zone": "east"} }), nil},
	})
}

func TestAFailoverIsMadeAndCompleted(t *testing.T) {
	lose := func(then func(*story)) func(*story) {
		return func(s *story) {
			s.loseNode(func(*Agent) {})
			then(s)
		}
	}
	runStories(t, only((*Fleet).checkFailovers), []storyCase{
		{"nobody takes the place", lose(func(*story) {}), ErrNotPlaced},
		{"one has taken it", lose((*story).failOver), nil},
		{"no pod would be admitted", lose(func(s *story) { s.bindPolicy(PodPolicy) }), nil},
	})
	runStories(t, only((*Fleet).checkReturned), []storyCase{
		{"no successor comes", lose(func(s *story) { s.Observe(s.terminate(s.p, 0), true) }), ErrNotBack},
		{"one comes", lose((*story).failOver), nil},
	})
}

func TestAScaleDownStopsALowestPriority(t *testing.T) {
	stopping := func(priority int, other func(*corev1.Pod)) func(*story) {
		return func(s *story) {
			s.change(s.withoutDevices(), other)
			s.revise(func(r *Roster) { r.Agents[0].Priority = priority })
			s.pass()
			s.SetCalm(true)
			s.deploy("v1", 1)
			s.Observe(s.terminate(s.p, 30), true)
		}
	}
	runStories(t, only((*Fleet).checkScalePriority), []storyCase{
		{"the higher", stopping(1, func(*corev1.Pod) {}), ErrPriority},
		{"an equal", stopping(0, func(*corev1.Pod) {}), nil},
		{"the higher, where the lower is another ReplicaSet's", stopping(1, func(q *corev1.Pod) { q.OwnerReferences[0].UID = "other" }), nil},
	})
}
