package volumes

import (
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/lineage"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// addOrdinalClaim adds the claim of a StatefulSet's pod, with a volume that has no owner.
func (s *store) addOrdinalClaim(pod string) {
	name := "data-" + pod
	s.claims[name] = &corev1.PersistentVolumeClaim{
		ObjectMeta: metav1.ObjectMeta{Namespace: "plant", Name: name, UID: types.UID(name)}, Spec: corev1.PersistentVolumeClaimSpec{VolumeName: name},
	}
	s.volumes = append(s.volumes, &corev1.PersistentVolume{ObjectMeta: metav1.ObjectMeta{Name: name}})
}

// ranIn returns the claim of an agent of pool prod that has run in a StatefulSet's pod, as v0.2.0 wrote it.
func ranIn(pod, agent string) *ledger.Claim {
	return &ledger.Claim{Pod: ledger.PodRef{Namespace: "plant", Name: pod, UID: "ended"}, Pool: "prod", Agent: agent, Epoch: made.UnixMilli()}
}

func TestAnAgentWithDataInAStatefulSetsClaimInheritsNothing(t *testing.T) {
	for _, fields := range []string{"agents: [name: db]", "volumes: [data], agents: [name: db]"} {
		s := newStore(t, rostertest.Of(t, rostertest.Pool("prod", "agent", fields)))
		s.mark("retired", "trial")
		s.addOrdinalClaim("set-0")
		s.setLease(ranIn("set-0", "db"))
		s.want("prod", "none")
		_, why := s.finder().MountsOf(s.ledger.Roster().Pools[0], ordinalPod("set-0")).For("db")
		rostertest.Same(t, "why it may not go back to its claim", why, "")
	}
}

func TestAClaimGoesBackToAnAgentThatWasOnceReset(t *testing.T) {
	s := newStore(t, rostertest.Of(t, rostertest.Pool("prod", "agent", "agents: [name: a, name: b]")))
	s.addOrdinalClaim("set-0")
	last := ranIn("set-0", "a")
	last.Volumes = map[string]string{"data": ""}
	last.OrdinalClaims = map[string]types.UID{"data": "data-set-0"}
	s.setLease(last)
	rostertest.Same(t, "the pod's agent", s.finder().MountsOf(s.ledger.Roster().Pools[0], ordinalPod("set-0")).Agent, "a")
}

func TestADisabledAgentKeepsItsDiskUntilAPodTakesItElsewhere(t *testing.T) {
	s := newStore(t, rosterOf(t, "prod east"))
	s.mark("disk", "prod")
	s.record("prod", "disk")
	s.remark()
	s.ledger.SetRoster(rostertest.Of(t,
		rostertest.Pool("prod", "east", "volumes: [data], agents: [{name: db, disabled: true}]"),
		rostertest.Pool("trial", "west", "volumes: [data], agents: [name: db]")))
	s.want("trial", "has disk")
	s.ledger.SetRoster(rosterOf(t, "prod east", "trial west"))
	s.want("prod", "has disk")
	s.want("trial", "none")
}

func TestAnEarlierNamespacesDiskDoesNotDisputeTheAgentsOwn(t *testing.T) {
	for pool, entry := range map[string]string{"prod": "prod east", "live": "live east", "next": "next north"} {
		s := newStore(t, rosterOf(t, "prod east"))
		s.mark("theirs", "prod")
		s.remark()
		s.Volume("theirs").Annotations[NamespaceKey] = "past"
		s.mark("ours", "prod")
		s.record("prod", "ours")
		s.want("prod", "has ours")
		s.ledger.SetRoster(rostertest.Of(t, rostertest.Pool("prod", "east", "agents: []")))
		s.remark()
		s.ledger.SetRoster(rosterOf(t, entry))
		s.want(pool, "has ours")
	}
}

func TestADiskOfAnotherInstallationIsLeftAsItIs(t *testing.T) {
	for entry, want := range map[string]string{
		"prod west": "nothing tells whether its volume data is PersistentVolume disk",
		"prod east": "has disk", // the leaseNamespace has been changed
	} {
		s := newStore(t, rosterOf(t, entry))
		theirs := lineage.Volume{Owner: dbOf("prod").String(), Selector: rosterOf(t, "prod east").Pools[0].SelectorHash, Scheduler: "another"}.String()
		volume := s.mark("disk", "prod")
		volume.Annotations[LineageKey] = theirs
		s.want("prod", want)
		rostertest.Same(t, "the lineage", volume.Annotations[LineageKey], theirs)
		s.record("prod", "")
		rostertest.Same(t, "volumes that are offered for deletion", len(s.finder().Unused("plant")), 0)
		volume.Annotations[AssignKey] = "prod"
		s.want("prod", "has disk")
	}
}

func TestALeaseThatRecordsNoClaimIsNeededWhileItsPodsClaimHasData(t *testing.T) {
	s := newStore(t, rostertest.Of(t, rostertest.Pool("prod", "agent", "agents: [name: b]")))
	removed := ranIn("set-0", "a")
	s.setLease(removed)
	s.addOrdinalClaim("set-1")
	rostertest.Same(t, "with only another pod's claim", s.finder().IsLastUser(removed), false)
	s.addOrdinalClaim("set-0")
	rostertest.Same(t, "with its pod's claim", s.finder().IsLastUser(removed), true)
	next := ranIn("set-0", "b")
	next.Epoch++
	s.setLease(next)
	rostertest.Same(t, "once another agent has used the claim", s.finder().IsLastUser(removed), false)
}

func TestDataInTheClaimOfAnAbsentPodIsNamed(t *testing.T) {
	s := newStore(t, rostertest.Of(t, rostertest.Pool("prod", "agent", "agents: [name: a]")))
	s.addOrdinalClaim("set-1")
	s.setLease(ranIn("set-1", "a"))
	mounts := s.finder().MountsOf(s.ledger.Roster().Pools[0], ordinalPod("set-0"))
	rostertest.Same(t, "while the pod exists", mounts.DataInAbsentPod("a", sets.New("set-0", "set-1")), "")
	if why := mounts.DataInAbsentPod("a", sets.New("set-0")); !strings.Contains(why, "only pod set-1 can take it") {
		t.Errorf("got %q, want the pod to be named", why)
	}
}

func TestOnePassScansTheVolumesOnce(t *testing.T) {
	s := newStore(t, rostertest.Of(t, rostertest.Pool("prod", "agent", "agents: [name: a]")))
	finder := s.finder().ForOnePass()
	for _, pod := range []string{"set-0", "set-1", "set-2"} {
		finder.MountsOf(s.ledger.Roster().Pools[0], ordinalPod(pod))
	}
	rostertest.Same(t, "scans", s.scans, 1)
}

// Both pools select the same pods, so the second cannot have had agents of its own.
func TestAVolumeFollowsAPoolWhoseNewNameComesBeforeTheOldOneGoes(t *testing.T) {
	s := newStore(t, rosterOf(t, "prod east"))
	s.mark("disk", "prod")
	s.record("prod", "disk")
	s.ledger.SetRoster(rosterOf(t, "prod east", "yard east"))
	s.record("prod", "disk")
	s.want("prod", "has disk")
	s.ledger.SetRoster(rosterOf(t, "yard east"))
	s.want("yard", "has disk")
	rostertest.Same(t, "the owner", s.Volume("disk").Annotations[OwnerKey], dbOf("yard").String())
}

func TestAnAgentThatMovesWhileItsPodIsBeingBoundKeepsItsDisk(t *testing.T) {
	moved := rostertest.Pool("trial", "west", "volumes: [data], agents: [name: db]")
	for _, left := range []string{"agents: []", "agents: [{name: db, disabled: true}]"} {
		before := rosterOf(t, "prod east")
		s := newStore(t, rostertest.Of(t, rostertest.Pool("prod", "east", "volumes: [data], "+left), moved))
		volume := s.mark("disk", "prod")
		*volume = *Adopted(volume, dbOf("prod"), before.Pools[0], s.ledger.Roster(), s.Namespace("plant"))
		s.want("trial", "has disk")
	}
}

func TestARestoredDiskFollowsAnAgentThatMovesBeforeAPodHasRunOnIt(t *testing.T) {
	s := newStore(t, rosterOf(t, "prod east"))
	s.record("prod", "lost")
	s.mark("restored", "prod").Annotations[AssignKey] = "prod"
	s.want("prod", "has restored")
	for _, entry := range []string{"trial west", "third north", "prod east"} {
		s.ledger.SetRoster(rosterOf(t, entry))
		pool, _, _ := strings.Cut(entry, " ")
		s.want(pool, "has restored")
	}
}

func TestANamesakesRestoredDiskDoesNotStandInForALostOne(t *testing.T) {
	for _, left := range [][]string{{"prod east", "trial west"}, {"prod east"}} {
		s := newStore(t, rosterOf(t, "prod east", "trial west"))
		s.record("prod", "lost")
		s.mark("restored", "trial").Annotations[AssignKey] = "trial"
		s.want("trial", "has restored")
		s.ledger.SetRoster(rosterOf(t, left...))
		s.want("prod", "lost")
	}
}

func TestADiskThatIsAssignedToADisabledNamesakeDoesNotStandInForALostOne(t *testing.T) {
	prod := rostertest.Pool("prod", "east", "volumes: [data], agents: [name: db]")
	s := newStore(t, rosterOf(t, "prod east", "trial west"))
	s.record("prod", "lost")
	s.ledger.SetRoster(rostertest.Of(t, prod, rostertest.Pool("trial", "west", "volumes: [data], agents: [{name: db, disabled: true}]")))
	s.mark("restored", "trial").Annotations[AssignKey] = "trial"
	s.want("prod", "lost, has vanished")
	s.ledger.SetRoster(rostertest.Of(t, prod))
	s.want("prod", "lost, has vanished")
	s.ledger.SetRoster(rosterOf(t, "next north"))
	s.want("next", "nothing tells")
}

func TestADiskThatIsAssignedToADisabledAgentIsNotLentToANamesakeThatWasBesideIt(t *testing.T) {
	s := newStore(t, rosterOf(t, "prod east", "trial west"))
	s.mark("disk", "prod")
	s.remark()
	s.ledger.SetRoster(rostertest.Of(t,
		rostertest.Pool("next", "east", "volumes: [data], agents: [{name: db, disabled: true}]"),
		rostertest.Pool("trial", "west", "volumes: [data], agents: [name: db]")))
	s.Volume("disk").Annotations[AssignKey] = "next"
	s.want("trial", "none")
	s.want("next", "has disk")
}

func TestAChoiceBetweenDisksIsNotBindingOnALaterPoolOfThatName(t *testing.T) {
	for entry, want := range map[string]string{
		"prod east":  "has chosen",
		"prod north": "nothing tells whether its volume data is PersistentVolume chosen (of pool prod) and other (of pool prod)",
	} {
		retired := rostertest.Of(t, rostertest.Pool("bystander", "south", "agents: []"))
		s := newStore(t, rosterOf(t, "prod west"))
		s.mark("other", "prod")
		s.remark()
		s.ledger.SetRoster(retired)
		s.remark()
		s.ledger.SetRoster(rosterOf(t, "prod east"))
		s.mark("chosen", "trial").Annotations[AssignKey] = "prod"
		s.want("prod", "has chosen")
		s.ledger.SetRoster(retired)
		s.remark()
		s.ledger.SetRoster(rosterOf(t, entry))
		s.want("prod", want)
	}
}

// storeAfterRemoval has a retired disk that the Lease of pool prod still names. The pool has no agent now.
func storeAfterRemoval(t *testing.T, disk string) *store {
	s := newStore(t, rosterOf(t, "prod east"))
	s.mark(disk, "prod")
	s.record("prod", disk)
	s.remark()
	s.ledger.SetRoster(rostertest.Of(t, rostertest.Pool("prod", "east", "agents: []")))
	s.remark()
	return s
}

func TestAChosenDiskIsNoTwinOfTheOneThatTheLeaseStillRecords(t *testing.T) {
	s := storeAfterRemoval(t, "other")
	s.ledger.SetRoster(rosterOf(t, "prod east"))
	s.mark("chosen", "trial").Annotations[AssignKey] = "prod"
	s.want("prod", "has chosen")
	s.ledger.SetRoster(rosterOf(t, "next west"))
	s.want("next", "chosen")
}

func TestADisabledAgentsDiskIsNoTwinOfARetiredOneThatItsPoolsLeaseNames(t *testing.T) {
	s := storeAfterRemoval(t, "retired")
	disabled := rostertest.Pool("prod", "east", "volumes: [data], agents: [{name: db, disabled: true}]")
	s.ledger.SetRoster(rostertest.Of(t, disabled))
	s.mark("lent", "prod")
	s.remark()
	s.ledger.SetRoster(rostertest.Of(t, disabled, rostertest.Pool("next", "west", "volumes: [data], agents: [name: db]")))
	s.want("next", "is PersistentVolume lent (of pool prod) and retired (of pool prod)")
}

func TestARetiredDiskThatIsDisputedLearnsThatANamesakeHasLeft(t *testing.T) {
	s := newStore(t, rosterOf(t, "prod east", "next north", "old west"))
	s.mark("retired", "prod")
	s.remark()
	s.ledger.SetRoster(rosterOf(t, "next north", "old west"))
	s.mark("other", "old")
	s.remark()
	// A namesake takes the name of the disk's pool, so that the disk may be its own.
	disputing := rostertest.Pool("prod", "north", "volumes: [data], agents: [{name: db, disabled: true}]")
	s.ledger.SetRoster(rostertest.Of(t, disputing, rostertest.Pool("old", "west", "agents: []")))
	s.remark()
	s.ledger.SetRoster(rostertest.Of(t, disputing, rostertest.Pool("old", "south", "volumes: [data], agents: [name: db]")))
	s.Volume("other").Annotations[OwnerKey] = dbOf("elsewhere").String()
	s.want("old", "retired (of pool prod)")
}

// storeWithNamesakeLeft has the disk "retired" of a pool that has gone, and the pool next, whose agent was beside that disk's.
func storeWithNamesakeLeft(t *testing.T) *store {
	s := newStore(t, rosterOf(t, "prod east", "next north"))
	s.mark("retired", "prod")
	s.remark()
	s.ledger.SetRoster(rosterOf(t, "next north"))
	s.remark()
	return s
}

func TestARetiredDiskRemembersItsNamesakesSelectorThroughADispute(t *testing.T) {
	s := storeWithNamesakeLeft(t)
	s.ledger.SetRoster(rosterOf(t, "third west"))
	s.want("third", "nothing tells whether")
	s.ledger.SetRoster(rosterOf(t, "prod north"))
	s.want("prod", "nothing tells whether")
}

func TestADisputeOutlastsTheNamesakesChangeOfSelectorAndName(t *testing.T) {
	for _, edits := range [][]string{{"next east", "third east"}, {"prod north", "prod west"}} {
		s := storeWithNamesakeLeft(t)
		for _, entry := range edits {
			s.ledger.SetRoster(rosterOf(t, entry))
			s.want(strings.Fields(entry)[0], "nothing tells whether")
		}
	}
}

func TestADiskThatWasLeftBehindDoesNotReplaceItsLostSuccessor(t *testing.T) {
	s := newStore(t, rosterOf(t, "staging east"))
	s.mark("stale", "staging")
	s.remark()
	s.ledger.SetRoster(rostertest.Of(t, rostertest.Pool("prod", "east", "agents: []")))
	s.remark()
	s.ledger.SetRoster(rosterOf(t, "prod east"))
	s.record("prod", "lost")
	// An attempt has claimed the earlier Lease, and has ended before it claimed the present one.
	left := ranIn("pod", "db")
	left.Locate(s.ledger.Roster())
	left.Pool = "staging"
	left.MovedTo = "prod"
	left.Volumes = map[string]string{"data": "stale"}
	s.ledger.RestoreLease(ledger.Lease{Name: left.LeaseName(), Claim: left})
	s.want("prod", "has vanished")
}

func TestADisputeDoesNotMakeTwoNamesakesOfOne(t *testing.T) {
	s := newStore(t, rosterOf(t, "prod east", "next north"))
	s.mark("retired", "prod")
	s.record("prod", "retired")
	s.remark()
	s.takeUp("next north")
	s.takeUp("next east")
	s.takeUp("next north", "live east")
	s.takeUp("next north", "live west")
	s.want("live", "nothing tells whether")
}
