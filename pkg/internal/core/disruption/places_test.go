package disruption

import (
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	storagehelpers "k8s.io/component-helpers/storage/volume"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit/fittest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

const mastOnly = "defaults: {nodeSelector: {radio: y}}, "

// keeps checks the places that the last decision keeps, each as "agent on node for owner".
func (s *story) keeps(want ...string) {
	s.t.Helper()
	rostertest.SameLines(s.t, placesOf(s.last.Reservations), want...)
}

func placesOf(kept []ledger.Reservation) (places []string) {
	for _, k := range kept {
		if k.Node != "" {
			places = append(places, fmt.Sprintf("%s on %s for %s", k.Agent.Name, strings.Join(append([]string{k.Node}, k.Devices...), "/"), k.Owner))
		}
	}
	return places
}

func TestAPlaceIsKeptUntilItIsTaken(t *testing.T) {
	s := settled(t, onePort, "rs232=1")
	s.edit(debug + onePort)
	s.expect("evict a: Outdated")
	for _, step := range []func(){func() {}, func() { s.pass(time.Minute) }, s.newLeader, func() { s.gone("a") }, s.newLeader, func() { s.pass(time.Minute) }} {
		step()
		s.View = s.view()
		rostertest.SameLines(t, placesOf(Reservations(s.State)), "a on n/rs232 for v1")
		s.expect()
		s.keeps("a on n/rs232 for v1")
	}
	s.bind("a", "v1", "n")
	s.expect()
	s.keeps()
}

func TestAPlaceGoesOnlyToAControllerWhosePodCanTakeIt(t *testing.T) {
	s := settled(t, onePort, "rs232=1")
	s.edit(debug + onePort)
	s.expect("evict a: Outdated")
	s.gone("a")
	s.drop("v1")
	s.create("bare").OwnerReferences = nil
	s.create("gated").Spec.SchedulingGates = []corev1.PodSchedulingGate{{Name: "example.com/approval"}}
	s.create("v2")
	s.decide()
	s.pass(successorPatience)
	s.decide()
	s.keeps("a on n/rs232 for v2")
	s.drop("v2")
	s.decide()
	s.keeps()
}

func TestNobodyIsEvictedBeforeThePlaceIsCheckedAgain(t *testing.T) {
	s := settled(t, "agents: [{name: a}]")
	s.nodes["mast"] = rostertest.Node("mast", 1, "radio=y")
	s.edit(mastOnly + "agents: [{name: a}]")
	s.decide()
	rostertest.Same(t, "checked at the first decision", s.last.Evict[0].Checked, false)
	// A pod was being bound there while the place was worked out.
	s.others = append(s.others, rostertest.Pod("rival", "other"))
	s.others[0].Spec.NodeName = "mast"
	s.expect(noPlace("a", "no node with its hardware will do; mast has as many pods as it allows"))
	s.keeps()
	s.counting()
}

func TestAPlaceThatNoLongerFitsIsMovedOrGivenUp(t *testing.T) {
	s := settled(t, "agents: [{name: a}]")
	s.nodes["spare"] = rostertest.Node("spare", 1)
	s.edit(debug + "agents: [{name: a}]")
	s.expect("evict a: Outdated")
	s.keeps("a on n for v1")
	for _, step := range []struct {
		cordon string
		keeps  []string
	}{{"n", []string{"a on spare for v1"}}, {"spare", nil}} {
		s.nodes[step.cordon].Spec.Unschedulable = true
		for _, wait := range []time.Duration{verifyEvery, unfitPatience} {
			s.pass(wait)
			s.expect()
		}
		s.keeps(step.keeps...)
	}
	s.counting("a")
}

// The successor's Binding fails here, so that the record decides where it goes next.
func TestAPlaceIsNotMovedForItsOwnSuccessor(t *testing.T) {
	s := settled(t, allReasons+prefersFast)
	s.nodes["spare"] = rostertest.Node("spare", 1, "fast=y")
	s.after(2*time.Minute, "evict a: BetterPlace")
	s.expect("evict a: BetterPlace")
	s.gone("a")
	s.assume("spare")
	s.newLeader()
	s.decide()
	s.others = nil
	s.newLeader()
	s.decide()
	s.keeps("a on spare for v1")
}

func TestAPlaceIsKeptOnlyWhileAPodIsComing(t *testing.T) {
	evicted := func(t *testing.T) *story {
		s := settled(t, abc)
		s.edit("agents: [{name: a, params: {p: q}}, {name: b}, {name: c}]")
		s.expect("evict a: Outdated")
		s.drop("v1")
		s.gone("a")
		return s
	}
	t.Run("the Deployment is scaled down", func(t *testing.T) {
		s := evicted(t)
		s.replicas--
		s.expect()
		s.keeps()
	})
	t.Run("the pod is not made", func(t *testing.T) {
		s := evicted(t)
		s.asks = map[string]int32{"v1": 3}
		s.expect()
		s.keeps("a on n for v1")
		s.pass(successorPatience)
		s.expect()
		s.keeps()
	})
	t.Run("a new revision's pod comes instead", func(t *testing.T) {
		s := evicted(t)
		s.create("v2").Status.Conditions = nil
		s.expect()
		s.keeps("a on n for v2")
	})
}

func TestNobodyIsEvictedOnAnUnknown(t *testing.T) {
	s := settled(t, "agents: [{name: a}]")
	s.failing = true
	s.create("v2")
	s.expect(cannotRoll + "it is not known whether its pod would fit any node (the extender is down)")
	s.drop("v2")
	s.edit(debug + "agents: [{name: a}]")
	s.expect("RolloutBlocked: The params or device names of a have changed. It is not evicted: " +
		"it is not known whether the agent would have anywhere to run (the extender is down)")
	rostertest.Same(t, "the next decision", s.last.RequeueAfter, recheckEvery)
	s.failing = false
	s.expect("evict a: Outdated")

	// Nor is a place given up on one.
	s.failing = true
	s.pass(time.Minute)
	s.expect()
	s.keeps("a on n for v1")
}

func TestRemovalAndLostHardwareNeedNoPlace(t *testing.T) {
	s := settled(t, patient+"agents: [{name: a, devices: [{name: port, label: rs232}]}, {name: b}]", "rs232=1")
	s.failing = true
	delete(s.nodes["n"].Labels, "rs232")
	s.expect(counting)
	s.pass(2 * time.Minute)
	s.edit(patient + onePort)
	s.expect("evict b: Removed", "evict a: HardwareLost", counting)
	s.keeps()
}

func TestASuccessorThatWouldNotComeToThePoolHasNoPlace(t *testing.T) {
	const agents = debug + "agents: [{name: a}]"
	for why, pools := range map[string][]string{
		"no pool selects the pod that would replace this one":                   {rostertest.Pool("field", "agnet", agents)},
		"pools field and other both select the pod that would replace this one": {rostertest.Pool("field", "agent", agents), rostertest.Pool("other", "agent", abc)},
		"the pod that would replace this one belongs to pool other":             {rostertest.Pool("field", "agnet", agents), rostertest.Pool("other", "agent", abc)},
	} {
		s := settled(t, "agents: [{name: a}]")
		s.roster = rostertest.Of(t, pools...)
		s.Pool = s.roster.Pool(field)
		s.expect("RolloutBlocked: The params or device names of a have changed. It is not evicted: " + why)
	}
}

func TestNoEvictionCountsOnAnotherPodThatIsStillStopping(t *testing.T) {
	s := settled(t, "agents: [{name: a}]")
	s.nodes["mast"] = rostertest.Node("mast", 1, "radio=y")
	stopping := rostertest.Pod("stopping", "other")
	stopping.Spec.NodeName, stopping.DeletionTimestamp = "mast", &metav1.Time{Time: dawn}
	s.others = append(s.others, stopping)
	s.edit(mastOnly + "agents: [{name: a}]")
	s.expect(noPlace("a", "no node with its hardware will do; mast has as many pods as it allows"))
	s.others = nil
	s.expect("evict a: Outdated")
}

func TestAnotherPoolsKeptPlaceIsNotCountedOn(t *testing.T) {
	s := settled(t, "agents: [{name: a}]")
	s.nodes["mast"] = rostertest.Node("mast", 1, "radio=y")
	s.keptByOthers = []ledger.Reservation{{Agent: otherPool.Agent("z"), Node: "mast", Holder: "z", Successor: rostertest.Pod("z", "other")}}
	s.edit(mastOnly + "agents: [{name: a}]")
	s.expect(noPlace("a", "no node with its hardware will do; mast has as many pods as it allows"))
}

func TestAnAgentThatMovesLeavesAnotherItsOnlyPlace(t *testing.T) {
	s := settled(t, "agents: [{name: a}, {name: b}]")
	s.nodes["both"], s.nodes["mast"] = rostertest.Node("both", 1, "radio=y", "wired=y"), rostertest.Node("mast", 1, "radio=y")
	s.edit("agents: [{name: a, nodeSelector: {radio: y}}, {name: b, nodeSelector: {wired: y}}]")
	s.expect("evict a: Outdated")
	s.keeps("a on mast for v1")
}

func TestAnEvictionWaitsForAFreeAgentToBePlacedButNotForEver(t *testing.T) {
	s := settled(t, "agents: [{name: a}]")
	s.replicas++
	s.create("v1")
	s.edit(debug + "agents: [{name: a}, {name: added}]")
	s.expect()
	rostertest.SameLines(t, s.last.Waits, "a pod is about to take a free agent")
	s.pass(s.last.RequeueAfter)
	s.expect("evict a: Outdated")
}

func TestAnEvictionWaitsForARemovedAgentToStopButNotForEver(t *testing.T) {
	s := settled(t, abc)
	s.edit(debug + withoutB)
	s.expect("evict b: Removed")
	s.expect()
	s.pass(s.last.RequeueAfter)
	s.expect("evict a: Outdated")
}

func TestEveryHolderIsAskedAboutInTheEndHoweverManyHaveNoPlace(t *testing.T) {
	const placeless = 150
	s := newStory(t, fmt.Sprintf(`agents: [{name: "a{1..%d}"}, {name: last}]`, placeless), rostertest.Node("n", 200))
	for i := range 999 {
		s.nodes[fmt.Sprint("full", i)] = rostertest.Node(fmt.Sprint("full", i), 0)
	}
	for _, agent := range s.Pool.Agents {
		s.run(agent.Name)
	}
	s.edit(fmt.Sprintf(`agents: [{name: "a{1..%d}", nodeSelector: {radio: y}}, {name: last, params: {p: q}}]`, placeless))
	var spared []int
	for len(s.last.Evict) == 0 && len(spared) < 10 {
		s.decide()
		spared = append(spared, len(s.last.Reports))
	}
	rostertest.Same(t, "holders found to have no place, by decision", fmt.Sprint(spared), "[100 150 150]")
	rostertest.Same(t, "evicted", s.last.Evict[0].Holder.Agent.Name, "last")
}

func TestTheRecordStaysWithinWhatALeaseHolds(t *testing.T) {
	const agents = `update: {maxUnavailable: 100%}, agents: [{name: "a{1..900}"}]`
	node := strings.Repeat("n", 250)
	s := newStory(t, agents, rostertest.Node(node, 1000))
	for _, agent := range s.Pool.Agents {
		s.replicas++
		s.create("v1")
		s.replace(agent.Name, "v1", node)
	}
	s.edit(debug + agents)
	s.decide()
	if size := len(s.Record.Encode()); size > 256<<10 || len(s.last.Evict) < 300 {
		t.Errorf("%d evictions, in a record of %d bytes", len(s.last.Evict), size)
	}
}

func TestAHandoverIsJudgedByTheNewPodsOwnVolume(t *testing.T) {
	for volumeOn, want := range map[string]string{"n": "evict a: Handover", "far": "RolloutBlocked"} {
		s := settled(t, onePort, "rs232=1")
		s.nodes["far"] = rostertest.Node("far", 9)
		pod := s.create("v2")
		pod.Spec.Volumes = []corev1.Volume{{Name: "scratch", VolumeSource: corev1.VolumeSource{Ephemeral: &corev1.EphemeralVolumeSource{
			VolumeClaimTemplate: &corev1.PersistentVolumeClaimTemplate{Spec: corev1.PersistentVolumeClaimSpec{StorageClassName: new("fast")}},
		}}}}
		claim := &corev1.PersistentVolumeClaim{Spec: corev1.PersistentVolumeClaimSpec{VolumeName: "made"}, ObjectMeta: metav1.ObjectMeta{
			Namespace: pod.Namespace, Name: pod.Name + "-scratch", Annotations: map[string]string{storagehelpers.AnnBindCompleted: "yes"},
			OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(pod, corev1.SchemeGroupVersion.WithKind("Pod"))},
		}}
		provisioner := map[string]string{"n": storagehelpers.NotSupportedProvisioner, "far": "disk.example.com"}[volumeOn]
		s.simulator = fittest.Simulator(t, claim,
			&storagev1.StorageClass{ObjectMeta: metav1.ObjectMeta{Name: "fast"}, Provisioner: provisioner, VolumeBindingMode: new(storagev1.VolumeBindingImmediate)},
			&corev1.PersistentVolume{ObjectMeta: metav1.ObjectMeta{Name: "made"}, Spec: corev1.PersistentVolumeSpec{NodeAffinity: cluster.OnNode(volumeOn)}})
		s.decide()
		s.decide()
		if got := s.transcript(); len(got) != 1 || !strings.HasPrefix(got[0], want) {
			t.Errorf("with the volume on %s: got %q, want %s", volumeOn, got, want)
		}
	}
}

var otherPool = roster.PoolKey{Namespace: "plant", Name: "other"}

func TestAnotherPoolsSuccessorIsNotCountedTwice(t *testing.T) {
	s := newStory(t, "agents: [{name: a}]", rostertest.Node("n", 2))
	s.run("a")
	successor := rostertest.Pod("z-2", "other")
	s.keptByOthers = []ledger.Reservation{{Agent: otherPool.Agent("z"), Node: "n", From: "n", Holder: "z-1", Successor: rostertest.Pod("z-2", "other")}}
	successor.Spec.NodeName, s.others, s.takenByOthers = "n", []*corev1.Pod{successor}, true
	s.edit(debug + "agents: [{name: a}]")
	s.expect("evict a: Outdated")
}

func TestNoEvictionCountsOnASmallerSuccessorThatHasYetToCome(t *testing.T) {
	cpus := func(n string) corev1.ResourceList {
		return corev1.ResourceList{corev1.ResourceCPU: resource.MustParse(n)}
	}
	asking := func(pod *corev1.Pod, n string) *corev1.Pod {
		pod.Spec.Containers = []corev1.Container{{Resources: corev1.ResourceRequirements{Requests: cpus(n)}}}
		return pod
	}
	s := settled(t, "agents: [{name: a}]")
	asking(s.holders["a"].Pod, "1")
	s.nodes["mast"] = rostertest.Node("mast", 9, "radio=y")
	maps.Copy(s.nodes["mast"].Status.Allocatable, cpus("2"))
	s.others = []*corev1.Pod{asking(rostertest.Pod("large", "other"), "2")}
	s.others[0].Spec.NodeName = "mast"
	s.keptByOthers = []ledger.Reservation{{
		Agent: otherPool.Agent("z"), Node: "mast", From: "mast", Holder: "large", Handover: true, Successor: asking(rostertest.Pod("small", "other"), "1"),
	}}
	s.edit(mastOnly + "agents: [{name: a}]")
	s.expect(noPlace("a", "no node with its hardware will do; mast would take the place that is kept for z of pool other"))
	s.others = nil
	s.expect("evict a: Outdated")
}

func TestAnOutdatedHolderThatHasLostItsHardwareNeedsNoPlace(t *testing.T) {
	s := settled(t, patient+onePort, "rs232=1")
	delete(s.nodes["n"].Labels, "rs232")
	s.edit(debug + patient + onePort)
	s.decide()
	rostertest.Same(t, "evictions at first", len(s.last.Evict), 0)
	s.pass(2 * time.Minute)
	s.expect("evict a: HardwareLost", counting)
}

func TestAPlaceIsKeptWhileASiblingIsBeingBoundToAnother(t *testing.T) {
	const agents = twoAtATime + "agents: [{name: a}, {name: b}]"
	s := settled(t, agents)
	s.edit(debug + agents)
	s.expect("evict a: Outdated", "evict b: Outdated")
	s.gone("a")
	s.gone("b")
	s.drop("v1")
	s.asks = map[string]int32{"v1": 2}
	s.View = s.view()
	s.View.Agents[field.Agent("a")], s.View.Assumed = true, map[types.UID]bool{s.waiting[0].UID: true}
	rostertest.SameLines(t, placesOf(Decide(s.State).Reservations), "a on n for v1", "b on n for v1")
}

func TestWhyAHolderHasNoPlaceStaysTrueWhileItWaitsForATurn(t *testing.T) {
	s := settled(t, abc)
	s.edit("agents: [{name: a, nodeSelector: {radio: y}}, {name: b, params: {level: debug}}, name: c]")
	s.decide()
	s.gone("b")
	s.decide()
	s.reports("the agent would have nowhere to run")
	s.nodes["mast"] = rostertest.Node("mast", 1, "radio=y")
	s.decide()
	if said := strings.Join(s.transcript(), "\n"); strings.Contains(said, "nowhere to run") || strings.Contains(said, "evict a") {
		t.Errorf("with a place and no turn: %s", said)
	}
}
