package disruption

import (
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

const (
	prefersFast = "agents: [{name: a, nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {matchExpressions: [{key: fast, operator: Exists}]}}]}}]"
	allReasons  = "rebalance: [Stranded, BetterPlace, NodeChanged], "
)

func (s *story) label(node string, labels ...string) {
	s.nodes[node] = rostertest.Node(node, 5, labels...)
}

func TestAMoveIsOnlyAdviceUnlessItsReasonIsListed(t *testing.T) {
	s := withSpares(t, "rebalance: [Stranded], "+prefersFast)
	s.label("spare", "fast=y")
	s.after(time.Hour)
	advice := Advise(s.State, func(string) bool { return true })
	rostertest.Same(t, "how much advice there is", len(advice), 1)
	rostertest.Same(t, "the advice", advice[0].Text,
		"Node spare suits the preferences of a and of the pods better than n does. The scheduler acts on this only if the pool's rebalance lists BetterPlace")
	s.edit(allReasons + prefersFast)
	s.after(2*time.Minute, "evict a: BetterPlace")
	s.keeps("a on spare for v1")
}

func TestALabelThatBlinksMovesNobody(t *testing.T) {
	s := withSpares(t, allReasons+"defaults: {nodeParams: {zone: zone}}, "+prefersFast, "zone=east")
	for range 5 {
		s.label("spare", "fast=y", "zone=east")
		s.label("n", "zone=west")
		s.after(90 * time.Second)
		s.label("spare", "zone=east")
		s.label("n", "zone=east")
		s.decide()
	}
	s.label("n", "zone=west")
	s.after(2*time.Minute, "evict a: NodeChanged")
	rostertest.Same(t, "the reason", s.last.Evict[0].Why, `Node n has changed for a: its param zone has gone from "east" to "west"`)
	s.keeps("a on n for v1")
}

func TestNobodyMovesToANodeThatFlaps(t *testing.T) {
	s := withSpares(t, allReasons+prefersFast)
	s.label("spare", "fast=y")
	for range 5 {
		s.turn("spare", corev1.ConditionUnknown, s.Now)
		s.after(10 * time.Second)
		s.turn("spare", corev1.ConditionTrue, s.Now.Add(-24*time.Hour))
		s.after(90 * time.Second)
	}
	s.after(30*time.Second, "evict a: BetterPlace")
}

func TestNobodyMovesWhileMostNodesAreLost(t *testing.T) {
	s := withSpares(t, allReasons+prefersFast)
	s.label("spare", "fast=y")
	for _, node := range []string{"other", "far", "further"} {
		s.label(node)
		s.turn(node, corev1.ConditionUnknown, s.Now)
	}
	s.after(time.Hour)
	s.turn("far", corev1.ConditionTrue, s.Now)
	s.after(2*time.Minute, "evict a: BetterPlace")
}

func TestAMoveThatFailsIsNotTriedAgainUntilSomethingChanges(t *testing.T) {
	s := withSpares(t, allReasons+prefersFast)
	s.label("spare", "fast=y")
	s.after(2*time.Minute, "evict a: BetterPlace")
	s.expect("evict a: BetterPlace")
	s.gone("a")
	s.replace("a", "v1", "n")
	s.after(time.Hour)
	s.newLeader()
	s.after(time.Hour)
	s.label("spare", "fast=y", "repaired=y")
	s.after(2*time.Minute, "evict a: BetterPlace")
}

func TestAHolderIsNotMovedForAnAgentOfLowerPriority(t *testing.T) {
	const pool = "rebalance: [Stranded], agents: [{name: b, priority: 1, nodeSelector: {radio: y}}, {name: a, priority: "
	s := newStory(t, pool+"2}]", rostertest.Node("n", 1, "radio=y"), rostertest.Node("spare", 1))
	s.run("a")
	s.replicas++
	s.create("v1")
	s.after(time.Hour)
	s.edit(pool + "1}]")
	s.after(2*time.Minute, "evict a: Stranded")
	rostertest.Same(t, "the reason", s.last.Evict[0].Why, "b has no place, and gets one if a moves from n to spare")
}

func TestANewDeviceReplacesTheHolderThatTakesAll(t *testing.T) {
	s := settled(t, allReasons+"agents: [{name: a, devices: [{name: port, label: 'port.*', all: true}]}]", "port.1=y")
	s.after(time.Hour)
	s.label("n", "port.1=y", "port.2=y")
	s.after(2*time.Minute, "evict a: NodeChanged")
	s.keeps("a on n/port.1/port.2 for v1")
}

func TestAgentsThatTradeDevicesGoTogetherOrNotAtAll(t *testing.T) {
	agents := func(a, b string) string {
		return "agents: [{name: a, devices: [{name: port, label: " + a + "}]}, {name: b, devices: [{name: port, label: " + b + "}]}]"
	}
	s := settled(t, agents("one", "two"), "one=y", "two=y")
	s.edit(agents("two", "one"))
	s.after(time.Hour)
	s.reports("a and b each have nowhere to run until another of them has stopped, and update.maxUnavailable is 1. Raise it to 2, or delete their pods together")
	s.edit("update: {maxUnavailable: 2}, " + agents("two", "one"))
	s.expect("evict a: Outdated", "evict b: Outdated")
	s.gone("a")
	s.newLeader()
	s.expect()
	s.keeps("a on n/two for v1", "b on n/one for v1")
}

func TestNobodyMakesWayWhileARemovedAgentsHolderIsAboutTo(t *testing.T) {
	const pool = "rebalance: [Stranded], agents: [{name: b, nodeSelector: {radio: y}}, {name: a}"
	s := newStory(t, pool+", {name: c}]", rostertest.Node("n", 2, "radio=y"), rostertest.Node("spare", 1))
	s.run("a")
	s.run("c")
	s.replicas++
	s.create("v1")
	s.edit(pool + "]")
	s.Pool.QuietAt = s.Now.Add(time.Hour)
	s.after(2 * time.Minute)
	s.after(58*time.Minute, "evict c: Removed")
}
