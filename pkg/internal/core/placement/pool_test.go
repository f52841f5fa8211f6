package placement_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/fit/fittest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

const manyPools = 9

// churn places and ends pods of pools that compete for room and for ports, and returns each answer.
func churn(t *testing.T, seed uint64, fewMatchings bool) (answers []string, matchings int) {
	var pools []string
	for i := range manyPools {
		name := fmt.Sprint("p", i)
		pools = append(pools, rostertest.Pool(name, name, fmt.Sprintf("agents: [{name: '%s-wired{1..2}', devices: [{name: port, label: port}]}, {name: %[1]s-plain}]", name)))
	}
	s := newSiteWith(t, rostertest.Of(t, pools...), fittest.Simulator(t),
		node("a", 3, "port=y"), node("b", 2, "port=y"), node("c", 4, "port=y"), node("d", 1, "port=y"), node("e", 5))
	if fewMatchings {
		s.placer.KeepFewMatchings()
	}
	random := rand.New(rand.NewPCG(seed, 1))
	var holders []*corev1.Pod
	for range 150 {
		if len(holders) > 0 && random.IntN(3) == 0 {
			i := random.IntN(len(holders))
			s.end(holders[i])
			holders = slices.Delete(holders, i, i+1)
			continue
		}
		pod := s.pod("v1", app(fmt.Sprint("p", random.IntN(manyPools))))
		answers = append(answers, s.place(pod))
		if pod = s.ledger.Pod(pod.UID); pod.Spec.NodeName != "" {
			holders = append(holders, pod)
		}
	}
	return answers, s.placer.Matchings()
}

func TestAMatchingThatWasDroppedComesBackAsItWouldHaveBeen(t *testing.T) {
	for seed := range uint64(20) {
		want, all := churn(t, seed, false)
		got, few := churn(t, seed, true)
		rostertest.Same(t, "matchings with no limit, and with one", [2]int{all, few}, [2]int{manyPools, 4})
		for i := range want {
			rostertest.Same(t, fmt.Sprint("answer ", i, " of seed ", seed), got[i], want[i])
		}
	}
}
