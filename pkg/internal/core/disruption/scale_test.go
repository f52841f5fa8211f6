package disruption

import (
	"testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

const (
	managed  = "deployment: agent, "
	withoutB = "agents: [{name: a}, {name: c}]"
)

func TestScalingUpIsImmediate(t *testing.T) {
	s := settled(t, managed+withoutB)
	s.edit(managed + abc)
	s.expect("scale to 3")
	s.run("b")
	s.expect()
}

func TestScalingDownWaitsForTheReplacement(t *testing.T) {
	s := settled(t, managed+abc)
	s.edit(managed + withoutB)
	s.expect("evict b: Removed")

	s.drop("v1")
	s.asks = map[string]int32{"v1": 3}
	s.expect()
	// It need not have been tried, since no agent is left for it.
	s.create("v1").Status.Conditions = nil
	s.expect("scale to 2")
}

func TestScalingDownLeavesAnotherAgentItsPod(t *testing.T) {
	s := settled(t, managed+abc)
	s.gone("a")
	s.create("v1")
	s.refusing = true
	s.edit(managed + withoutB)
	s.expect("evict b: Removed")
}

func TestScalingDownWaitsForOneReplicaSet(t *testing.T) {
	s := settled(t, managed+abc)
	s.create("v2")
	s.edit(managed + withoutB)
	s.expect("evict b: Removed")
	s.expect()
	s.drop("v2")
	s.expect("scale to 2")
}

func TestAnOldReplicaSetWithNoHoldersIsRetired(t *testing.T) {
	s := newStory(t, managed+withoutB, rostertest.Node("n", 20))
	s.replicas = 3
	for _, set := range []string{"v1", "v2", "v2", "v2"} {
		s.create(set)
	}
	s.replace("a", "v2", "n")
	s.replace("c", "v2", "n")
	s.expect("retire v1")
	s.drop("v1")
	s.expect("scale to 2")
}

func TestReplicasAreLeftAlone(t *testing.T) {
	for _, test := range []struct {
		name  string
		pools []string
		want  []string
	}{
		{"without deployment", []string{rostertest.Pool("field", "agent", abc)}, nil},
		{
			"of a Deployment that does not exist",
			[]string{rostertest.Pool("field", "agent", "deployment: typo, "+abc)},
			[]string{"RolloutBlocked: The pool's Deployment typo does not exist; its replicas are set when it does"},
		},
		{
			"of a Deployment of other pods",
			[]string{rostertest.Pool("field", "other", managed+abc)},
			[]string{"RolloutBlocked: The pool does not select the pods of its Deployment agent, so its replicas are left alone"},
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			s := settled(t, withoutB)
			s.roster = rostertest.Of(t, test.pools...)
			s.Pool = s.roster.Pool(field)
			s.expect(test.want...)
		})
	}
}
