package disruption

import (
	"fmt"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// refuse tells the next decisions that the evictions of the last one are refused, by a disruption budget for those pods.
func (s *story) refuse(covered labels.Selector) {
	if s.Refused == nil {
		s.Refused = map[types.UID]labels.Selector{}
	}
	for _, eviction := range s.last.Evict {
		s.Refused[eviction.Holder.Pod.UID] = covered
	}
	s.decide()
}

func (s *story) retries(agents ...string) {
	s.t.Helper()
	var got []string
	for _, retry := range s.last.Retry {
		got = append(got, retry.Holder.Agent.Name)
	}
	rostertest.SameLines(s.t, got, agents...)
}

func TestARefusedEvictionGivesUpItsPlaceAndItsTurn(t *testing.T) {
	const oneAtATime = "update: {maxUnavailable: 1}, "
	start := func(t *testing.T) *story {
		s := settled(t, oneAtATime+abc)
		s.refusing = true
		s.edit(oneAtATime + "defaults: {params: {level: debug}}, " + abc)
		s.expect("evict a: Outdated")
		return s
	}
	t.Run("to a holder that the budget does not cover", func(t *testing.T) {
		s := start(t)
		s.refuse(labels.Nothing())
		s.expect("evict b: Outdated")
		s.keeps("b on n for v1")
		s.retries("a")
	})
	t.Run("to nobody if it covers all", func(t *testing.T) {
		s := start(t)
		s.refuse(labels.Everything())
		s.expect()
		s.keeps()
		s.counting()
		s.retries("a")
		clear(s.Refused)
		s.expect("evict a: Outdated")
		s.keeps("a on n for v1")
	})
}

func TestARuleThatRefusesAllIsNotTriedOnAll(t *testing.T) {
	const pool = "update: {maxUnavailable: 1}, defaults: {params: {level: %s}}, agents: [{name: 'a{1..18}'}]"
	s := settled(t, fmt.Sprintf(pool, "info"))
	s.edit(fmt.Sprintf(pool, "debug"))
	for range 18 {
		s.decide()
		s.refuse(labels.Nothing())
	}
	rostertest.Same(t, "how many were tried", len(s.Refused), maxPassedOver+1)
}

func TestARefusedHandoverIsRetriedWhileAnotherIsTried(t *testing.T) {
	s := settled(t, abc)
	s.refusing = true
	s.create("v2")
	s.expect("evict c: Handover")
	s.refuse(labels.Nothing())
	s.expect("evict b: Handover")
	s.retries("c")
}

func TestRebalancingGoesOnPastARefusedMove(t *testing.T) {
	const prefers = "nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {matchExpressions: [{key: fast, operator: Exists}]}}]}"
	s := withSpares(t, allReasons+"update: {maxUnavailable: 1}, defaults: {"+prefers+"}, agents: [{name: a}, {name: b}]")
	s.nodes["spare"] = rostertest.Node("spare", 1, "fast=y")
	s.after(2*time.Minute, "evict a: BetterPlace")
	s.refuse(labels.Nothing())
	s.after(2*time.Minute, "evict b: BetterPlace")
}
