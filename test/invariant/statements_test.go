package invariant

import (
	"errors"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
)

func TestEveryStatementCanBeTrueAndFalse(t *testing.T) {
	onNode := func(change func(*corev1.Node)) func(*story) { return func(s *story) { s.changeNode("n", change) } }
	unready := func(s *story) { s.change(s.p, func(pod *corev1.Pod) { pod.Status.Conditions = nil }) }
	// Each message is false in a new story, and true after the change.
	cases := map[string]struct {
		message string
		change  func(*story)
	}{
		"cordoned":        {"No pod holds b. No node will do; each of m, n and 1 more is cordoned", onNode(cordon)},
		"tainted":         {"No pod holds b. No node will do; n has a taint that the pod does not tolerate", onNode(die)},
		"too little cpu":  {"No pod holds b. No node will do; n has too little cpu", onNode(withRoom(50))},
		"label lost":      {"a has lost its hardware: node n no longer has " + port + "=ftdi", func(s *story) { s.plug() }},
		"device held":     {"n has A1 held by b", func(s *story) { s.Observe(s.p, true); s.place("q", "b", 1, true) }},
		"device reserved": {"n has A1 reserved for a", func(s *story) { s.edit(func(a *Agent) { a.Port = "A1" }) }},
		"place kept": {"n has A1 kept for a", func(s *story) {
			s.annotatedLease("pool.plant.field", "record", `{"outages":{"a":{"place":{"node":"n"}}}}`)
		}},
		"too few replicas":  {"Deployment field has 1 replica for 2 agents", func(s *story) { s.deploy("v1", 1) }},
		"pods refused":      {"Deployment field cannot create its pods: exceeded quota", func(s *story) { s.quota(PodQuota, "1", "1") }},
		"successor refused": {"its successor could not be created: denied", func(s *story) { s.bindPolicy(PodPolicy) }},
		"earlier ordinal":   {"StatefulSet set has podManagementPolicy OrderedReady", func(s *story) { s.Observe(s.p, true); s.place("set-1", "a", 6, true) }},
		"spare":             {"the scheduler says: this pod waits as a spare", func(s *story) { s.withoutDevices() }},
		"nowhere to run":    {"the agent would have nowhere to run", func(s *story) { s.changeNode("n", cordon) }},
		"no controller":     {"no controller would replace the pod", func(s *story) { s.change(s.p, func(pod *corev1.Pod) { pod.OwnerReferences = nil }) }},
		"budget refuses":    {"a disruption budget refuses the eviction", func(s *story) { s.budget(0) }},
		"mass removal":      {"several of the pool's holders have lost their names", func(s *story) { s.withoutDevices(); s.rename(map[string]string{"a": "a0", "b": "b0"}) }},
		"not Ready again":   {"Other holders wait, since a has not been Ready again", unready},
		"new pod not Ready": {"its pod p, which holds a, is not Ready", unready},
		"fails over by itself": {"It fails over by itself once this has lasted 1s", func(s *story) {
			s.edit(func(a *Agent) { a.FailsOver = true })
			s.quota(LeaseQuota, "0", "0")
		}},
	}
	for _, kind := range StatementKinds() {
		t.Run(kind, func(t *testing.T) {
			s, c := newStory(), cases[kind]
			s.revise(func(r *Roster) { r.Agents[1].Devices = 0 })
			judge := func() string {
				r := s.editions.latest()
				return s.falseStatement(r, r.Pools[0], Condition{Agent: "a", Message: c.message})
			}
			if judge() == "" {
				t.Fatalf("%q passes while it is false", c.message)
			}
			c.change(s)
			if got := judge(); got != "" {
				t.Errorf("%q fails while it is true", got)
			}
			if got := s.TakeStatementKinds(); !slices.Equal(got, []string{kind}) {
				t.Errorf("the kinds that were compared are %q", got)
			}
		})
	}
}

func TestEveryReportedCauseIsTrue(t *testing.T) {
	noPlace := func(why string) Condition { return Condition{Cause: "NoPlace", Message: "No pod holds b. " + why} }
	refused := func(cause, agent string, change func(*story)) func(*story) {
		return func(s *story) {
			s.revise(func(r *Roster) { r.Agents[map[string]int{"a": 0, "b": 1}[agent]].MilliCPU = 300 })
			s.store(noPlace("There is no device"), Condition{Cause: cause, Agent: agent})
			change(s)
		}
	}
	runStories(t, (*story).Explained, []storyCase{
		{"a true cause with a true sentence", func(s *story) { s.store(noPlace("No node will do; n has A1 held by a")) }, nil},
		{"a true cause with a false sentence", func(s *story) { s.store(noPlace("No node will do; n is cordoned")) }, ErrFalseCause},
		{"a spare while an agent is free", func(s *story) { s.store(noPlace("There is no device")); s.wait("this pod waits as a spare") }, ErrFalseCause},
		{"a size that a quota refuses", refused("WriteRefused", "b", func(s *story) { s.quota(CPUQuota, "200m", "300m") }), nil},
		{"a size that the quota allows", refused("WriteRefused", "b", func(s *story) { s.quota(CPUQuota, "200m", "400m") }), ErrFalseCause},
		{"a successor that a policy refuses", refused("EvictionRefused", "a", func(s *story) { s.bindPolicy(SizePolicy) }), nil},
		{"a successor that another policy admits", refused("EvictionRefused", "a", func(s *story) { s.bindPolicy(ImagePolicy) }), ErrFalseCause},
		{"a budget that is used up", refused("EvictionRefused", "a", func(s *story) { s.budget(0) }), nil},
		{"a budget that is not", refused("EvictionRefused", "a", func(s *story) { s.budget(1) }), ErrFalseCause},
	})
}

func TestTheProblemsInAStatusAreTrueAndEachIsGivenOnce(t *testing.T) {
	held := agentsv1.Problem{Agent: "b", Cause: "DeviceHeld", Message: "n has A1 held by a"}
	for name, c := range map[string]struct {
		problems []agentsv1.Problem
		want     error
	}{
		"a true one":     {[]agentsv1.Problem{held}, nil},
		"the same twice": {[]agentsv1.Problem{held, held}, ErrFalseStatus},
		"a false cause":  {[]agentsv1.Problem{{Agent: "a", Cause: "NotReady"}}, ErrFalseCause},
		"false words":    {[]agentsv1.Problem{{Agent: "b", Cause: "Cordoned", Message: "No node will do; n is cordoned"}}, ErrFalseCause},
	} {
		s := newStory()
		r := s.editions.latest()
		if err := s.checkProblems(r, r.Pools[0], c.problems); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}
