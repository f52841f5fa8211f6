package invariant

import (
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
)

func TestWhatOneChangeMayNotDo(t *testing.T) {
	calmly := func(then func(s *story, q *corev1.Pod)) func(*story) {
		return func(s *story) {
			q := s.withoutDevices()
			s.pass()
			s.SetCalm(true)
			then(s, q)
		}
	}
	runStories(t, (*story).Err, []storyCase{
		{"a drain within the budget", calmly(func(s *story, _ *corev1.Pod) { s.budget(1); s.drain(s.p) }), nil},
		{"a drain past it", calmly(func(s *story, q *corev1.Pod) { s.budget(1); s.drain(s.p); s.deploy("v1", 1); s.drain(q) }), ErrBudgetRefilled},
		{"a drain with no budget", calmly(func(s *story, q *corev1.Pod) { s.drain(s.p); s.drain(q) }), nil},
		{"two handovers of one agent", calmly(func(s *story, _ *corev1.Pod) {
			s.deploy("v2", 2)
			s.evict()
			s.Observe(s.p, true)
			s.evictPod(s.place("r", "a", 6, true))
		}), ErrEvictedTwice},
		{"one removal", calmly(func(s *story, _ *corev1.Pod) { s.rename(map[string]string{"a": "a0"}); s.evict() }), nil},
		{"a mass removal", calmly(func(s *story, _ *corev1.Pod) { s.rename(map[string]string{"a": "a0", "b": "b0"}); s.evict() }), ErrNoCause},
	})
}

func TestAPolicyCountsIfTheSchedulerCanKnowOfIt(t *testing.T) {
	evictedUnder := func(policy string, conditions ...appsv1.DeploymentCondition) func(*story) {
		return func(s *story) {
			s.bindPolicy(policy)
			d := s.deployments["field"].latest().DeepCopy()
			d.Status.Conditions = conditions
			s.Observe(d, false)
			s.pass()
			s.SetCalm(true)
			s.edit(func(a *Agent) { a.Image = "own" })
			s.evict()
			s.Observe(s.p, true)
		}
	}
	runStories(t, only((*Fleet).checkReturned), []storyCase{
		{"one against new pods", evictedUnder(PodPolicy), nil},
		{"the same once it has refused one", evictedUnder(PodPolicy, appsv1.DeploymentCondition{Type: appsv1.DeploymentReplicaFailure}), ErrNotBack},
		{"one against a new image", evictedUnder(ImagePolicy), ErrNotBack},
		{"one against the holder's image", func(s *story) {
			s.p = s.change(s.p, func(pod *corev1.Pod) { pod.Spec.Containers[0].Image = "own" })
			evictedUnder(ImagePolicy)(s)
		}, nil},
	})
}

func TestOnlyHoldersFromBeforeASlipAreSpared(t *testing.T) {
	slip := func(s *story) {
		s.withoutDevices()
		s.rename(map[string]string{"a": "a0", "b": "b0"})
	}
	runStories(t, only((*Fleet).checkHolders), []storyCase{
		{"within the delay", slip, nil},
		{"after it", func(s *story) { slip(s); s.clock = s.clock.Add(5 * lag) }, ErrLeak},
		{"a single removal", func(s *story) { s.rename(map[string]string{"a": "a0"}) }, ErrLeak},
		{"a pod that took a wrong name", func(s *story) {
			slip(s)
			s.pass()
			s.place("r", "a0", 1, false)
			s.rename(map[string]string{"a0": "a", "b0": "b"})
		}, ErrLeak},
		{"an agent that is renamed with its pool", func(s *story) {
			s.revise(func(r *Roster) { r.Pools[0].Name, r.Agents[0].Name = "yard", "a0" })
		}, ErrLeak},
	})
}

func TestFurtherCausesOfEviction(t *testing.T) {
	narrowed := func(isResource bool) func(*story) {
		return func(s *story) {
			s.revise(func(r *Roster) { r.GrantedRack, r.Pools[0].Resource = "back", isResource })
			s.evict()
		}
	}
	replugged := func(pod string) func(*story) {
		return func(s *story) {
			s.changeNode("n", func(node *corev1.Node) {
				node.Annotations = map[string]string{prefix + "devices": `{"replugged":{"` + pod + `":{"label":"` + port + `"}}}`}
			})
			s.evict()
		}
	}
	runStories(t, (*story).Err, []storyCase{
		{"a new size", func(s *story) { s.edit(func(a *Agent) { a.MilliCPU = 200 }); s.evict() }, nil},
		{"a new image", func(s *story) { s.edit(func(a *Agent) { a.Image = "own" }); s.evict() }, nil},
		{"a resize in place", func(s *story) {
			s.evictPod(s.change(s.p, func(pod *corev1.Pod) { pod.Spec.Containers[0].Resources.Requests = cpu(50) }))
		}, ErrNoCause},
		{"a narrowed grant", narrowed(true), nil},
		{"the same for a pool of the file", narrowed(false), ErrNoCause},
		{"a replug", replugged("p"), nil},
		{"another pod's replug", replugged("q"), ErrNoCause},
	})
}

func TestAnEditCountsFromItsLastWrite(t *testing.T) {
	evictedAfter := func(wait func(*story)) func(*story) {
		return func(s *story) {
			enabled := s.editions.latest()
			s.edit(disable)
			done := s.Declaring(enabled)
			s.pass()
			done()
			wait(s)
			s.evict()
		}
	}
	runStories(t, (*story).Err, []storyCase{
		{"at once", evictedAfter(func(*story) {}), nil},
		{"long after it", evictedAfter((*story).pass), ErrNoCause},
	})
}

func TestReplicasUnderPlaceable(t *testing.T) {
	placeable := func(replicas int32, then func(*story)) func(*story) {
		return func(s *story) {
			s.revise(func(r *Roster) { r.Pools[0].Placeable = true })
			s.deploy("v1", replicas)
			then(s)
		}
	}
	drained := func(s *story) {
		s.changeNode("n", cordon)
		s.drain(s.p)
		s.Observe(s.p, true)
	}
	runStories(t, only((*Fleet).checkReplicas), []storyCase{
		{"none for an agent with no place", placeable(1, func(*story) {}), nil},
		{"one for it", placeable(2, func(*story) {}), ErrLeak},
		{"none once it has a place", placeable(1, func(s *story) { s.plug(port, DevicePrefix+"A2") }), ErrNotPlaced},
		{"one for a drained agent", placeable(1, drained), ErrLeak},
		{"the same under a budget", placeable(1, func(s *story) { s.budget(1); drained(s) }), nil},
	})
}

func TestNamesakesAreTwoAgents(t *testing.T) {
	secondIn := func(pool string) func(*story) {
		return func(s *story) {
			s.revise(func(r *Roster) { r.Pools = append(r.Pools, Pool{Name: "lab", App: "lab"}) })
			s.place("q", "same1", 1, false)
			second := s.change(stamped("r", "same1", false), func(pod *corev1.Pod) {
				pod.Labels[prefix+"pool"] = pool
				pod.Annotations[prefix+"pool"] = pool
				pod.Annotations[prefix+"assignment"] = strings.Replace(pod.Annotations[prefix+"assignment"], "field", pool, 1)
			})
			s.bind(second, 2)
		}
	}
	runStories(t, (*story).Err, []storyCase{
		{"in two pools", secondIn("lab"), nil},
		{"in one", secondIn("field"), ErrTwoHolders},
	})
}
