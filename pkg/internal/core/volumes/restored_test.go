package volumes

import (
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	storagehelpers "k8s.io/component-helpers/storage/volume"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/lineage"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// newStoreOf has the pool prod with those agents.
func newStoreOf(t *testing.T, agents string) *store {
	s := newStoreWithClasses(t)
	s.declare(agents)
	return s
}

func (s *store) declare(agents string) {
	s.ledger.SetRoster(rostertest.Of(s.t, rostertest.Pool("prod", "agent", "volumes: [data], agents: ["+agents+"]")))
}

func dataOf(agent string) Owner { return family{"plant", agent, "data"}.ownerIn("prod") }

// own adds a volume that an agent of prod has adopted, and that its Lease records.
func (s *store) own(agent, name string) *corev1.PersistentVolume {
	volume := s.mark(name, "prod")
	volume.Annotations[OwnerKey] = dataOf(agent).String()
	s.recordFor(agent, name)
	s.remark()
	return volume
}

func (s *store) recordFor(agent, volume string) {
	s.setLease(&ledger.Claim{Pod: ledger.PodRef{Namespace: "plant", Name: agent, UID: types.UID(agent)}, Pool: "prod", Agent: agent, Volumes: map[string]string{"data": volume}})
}

func (s *store) lose(name string) {
	s.volumes = slices.DeleteFunc(s.volumes, func(volume *corev1.PersistentVolume) bool { return volume.Name == name })
}

// restore adds a claim as a backup of an agent's has it. It is bound to the volume, or else has a dataSource.
func (s *store) restore(name, agent string, volume *corev1.PersistentVolume) *corev1.PersistentVolumeClaim {
	known := lineage.Volume{Owner: dataOf(agent).String(), Selector: s.pool().SelectorHash, Claim: "original"}
	claim := &corev1.PersistentVolumeClaim{ObjectMeta: metav1.ObjectMeta{
		Namespace: "plant", Name: name, UID: types.UID(name), CreationTimestamp: made,
		Annotations: map[string]string{OwnerKey: known.Owner, LineageKey: known.String()},
	}}
	s.claims[name] = claim
	if volume == nil {
		claim.Spec.DataSource = &corev1.TypedLocalObjectReference{Kind: "VolumeSnapshot", Name: "nightly"}
	} else {
		bindTo(claim, volume)
	}
	return claim
}

func bindTo(claim *corev1.PersistentVolumeClaim, volume *corev1.PersistentVolume) {
	claim.Spec.VolumeName = volume.Name
	volume.Spec.ClaimRef = &corev1.ObjectReference{Namespace: claim.Namespace, Name: claim.Name, UID: claim.UID}
}

func (s *store) addCopy() *corev1.PersistentVolume {
	volume := s.addUnowned("copy")
	volume.Annotations = map[string]string{storagehelpers.AnnDynamicallyProvisioned: "disks"}
	return volume
}

func TestWhatAnAgentStartsWithAfterARestore(t *testing.T) {
	for name, test := range map[string]struct {
		restore func(*store)
		want    string
	}{
		"a Pending claim": {func(s *store) { s.restore("back", "a", nil) }, "awaits back"},
		"a bound claim":   {func(s *store) { s.restore("back", "a", s.addCopy()) }, "has copy"},
		"another's claim": {func(s *store) { s.restore("back", "b", s.addCopy()) }, "none"},
		"in place of a lost volume": {func(s *store) {
			s.recordFor("a", "disk")
			s.restore("back", "a", s.addCopy())
		}, "has copy"},
		"beside its volume": {func(s *store) {
			s.own("a", "disk")
			s.restore("back", "a", s.addCopy())
		}, "nothing tells whether its volume data is disk (of pool prod) and that of restored claim back"},
		"two backups": {func(s *store) {
			s.restore("monday", "a", nil)
			s.restore("friday", "a", nil)
		}, "that of restored claim friday and that of restored claim monday"},
		"the chosen one of two": {func(s *store) {
			s.restore("monday", "a", nil)
			s.restore("friday", "a", s.addCopy()).Annotations[AssignKey] = "prod/a"
		}, "has copy"},
		"a claim that is assigned with a typo": {func(s *store) { s.restore("back", "a", nil).Annotations[AssignKey] = "prod/a." }, "awaits back"},
		"a claim with no source":               {func(s *store) { s.restore("back", "a", nil).Spec.DataSource = nil }, "neither a volume nor a dataSource"},
		"a claim that has been given an empty volume": {func(s *store) {
			s.restore("back", "a", s.addCopy()).Annotations[storagehelpers.AnnBoundByController] = "yes"
		}, "which has got a new, empty PersistentVolume"},
		"a claim that only names a volume": {func(s *store) {
			s.restore("back", "a", nil).Spec.VolumeName = s.own("b", "theirs").Name
		}, "without PersistentVolume theirs"},
		"marks that only a volume can have": {func(s *store) {
			s.restore("back", "a", nil).Annotations[LineageKey] = lineage.Volume{Owner: dataOf("a").String(), Unconfirmed: true, GivenUp: true}.String()
		}, "awaits back"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStoreOf(t, "name: a, name: b")
			test.restore(s)
			s.wantOf(dataOf("a"), test.want)
		})
	}
}

// lateClaims shows no claim until it has been asked for one some times, as an informer that is updated in the middle of a sync.
type lateClaims struct {
	*store
	asksLeft *int
}

func (l lateClaims) isHidden() bool {
	*l.asksLeft--
	return *l.asksLeft >= 0
}

func (l lateClaims) Claim(namespace, name string) *corev1.PersistentVolumeClaim {
	if l.isHidden() {
		return nil
	}
	return l.store.Claim(namespace, name)
}

func (l lateClaims) MarkedClaims(namespace, agent string) []*corev1.PersistentVolumeClaim {
	if l.isHidden() {
		return nil
	}
	return l.store.MarkedClaims(namespace, agent)
}

func TestARestoredClaimMayArriveAtAnyPointOfASync(t *testing.T) {
	for asks := range 12 {
		s := newStoreOf(t, "name: a")
		claim := s.restore("back", "a", s.own("a", "disk"))
		s.write(Finder{Lookup: lateClaims{s, new(asks)}, Ledger: s.ledger}.Remarks("plant"))
		s.remark()
		if !WasAdoptedFrom(s.Volume("disk"), claim) {
			t.Errorf("after %d lookups: the agent's pod may not take the volume from the restored claim", asks)
		}
	}
}

func TestAClaimAndAVolumeThatDisagreeStartNeitherAgent(t *testing.T) {
	s := newStoreOf(t, "name: a, name: b")
	volume := s.addCopy()
	volume.Annotations[OwnerKey] = dataOf("b").String()
	claim := s.restore("back", "a", volume)
	s.wantOf(dataOf("a"), "the data of a or of b")
	s.wantOf(dataOf("b"), "the data of b or of a")
	claim.Annotations[AssignKey] = "prod/a"
	s.wantOf(dataOf("a"), "has copy")
	s.wantOf(dataOf("b"), "none")
}

func TestAMarkOnAClaimTakesNoLivingAgentsVolume(t *testing.T) {
	s := newStoreOf(t, "name: a, name: b")
	volume := s.own("b", "theirs")
	claim := s.restore("data-set-0", "b", volume)
	annotate(claim, ClaimMarks(volume, claim))
	claim.Annotations[AssignKey] = "prod/a"
	s.wantOf(dataOf("a"), "an administrator can annotate that with "+AdoptableKey+"=plant")
	rostertest.Same(t, "its owner", volume.Annotations[OwnerKey], dataOf("b").String())
	volume.Annotations[AdoptableKey] = "plant"
	s.wantOf(dataOf("a"), "has theirs")
}

func TestAVolumeThatIsGivenFromAnotherNamespaceIsNoCopy(t *testing.T) {
	s := newStoreOf(t, "name: a")
	volume := s.addCopy()
	volume.Annotations[OwnerKey] = dataOf("a").String()
	volume.Annotations[LineageKey] = lineage.Volume{Owner: "yard/prod/a/data"}.String()
	volume.Annotations[NamespaceKey] = "yard's"
	claim := s.restore("data-set-0", "a", nil)
	claim.Namespace = "yard"
	bindTo(claim, volume)
	own, _ := s.finder().Own(dataOf("a"))
	rostertest.Same(t, "its volume", own, volume)
}

func TestARestoredVolumeWhoseNodeIsGoneCanBeGivenUp(t *testing.T) {
	s := newStoreOf(t, "name: a")
	s.addCopy().Spec.NodeAffinity = cluster.OnNode("gone")
	s.restore("back", "a", s.Volume("copy"))
	s.wantOf(dataOf("a"), "has copy")
	_, givenUp := s.finder().Unusable(dataOf("a").Agent, slices.Values([]*corev1.Node{rostertest.Node("n", 1)}))
	s.volumes = givenUp
	s.recordFor("a", "")
	s.wantOf(dataOf("a"), "none")
	rostertest.Same(t, "the volumes that are kept", len(s.volumes), 1)
}

func TestAPodThatABackupToolFillsTakesOnlyItsOwnAgent(t *testing.T) {
	s := newStoreOf(t, "name: a, name: b")
	s.restore("data-set-0", "a", nil).Spec.DataSource = nil
	pod := ordinalPod("set-0")
	_, why := s.finder().MountsOf(s.pool(), pod).For("a")
	wantWhy(t, why, "neither a volume nor a dataSource")

	pod.Spec.InitContainers = []corev1.Container{{Name: restoreHelper}}
	pod.Annotations = map[string]string{assignment.AgentKey: "a", assignment.PoolKey: "prod"}
	for agent, want := range map[string]string{"a": "", "b": "this pod has the volume of a"} {
		_, why := s.finder().MountsOf(s.pool(), pod).For(agent)
		wantWhy(t, why, want)
	}
}

func TestOnlyAClaimWithNoVolumeIsSaidToHaveNoData(t *testing.T) {
	s := newStoreOf(t, "name: a")
	s.restore("bound", "removed", s.addCopy())
	s.restore("hollow", "removed", nil).Spec.DataSource = nil
	s.restore("pending", "removed", nil)
	s.restore("wanted", "a", nil)
	var got []string
	for _, idle := range s.finder().IdleClaims("plant") {
		got = append(got, idle.Claim.Name+map[bool]string{true: " has data"}[idle.HasData])
	}
	rostertest.SameLines(t, got, "bound has data", "hollow", "pending has data")
}

func TestARestoredVolumeStaysWhenItsPoolGoesBackToAnEarlierName(t *testing.T) {
	for _, hasRun := range []bool{false, true} {
		s := newStoreOf(t, "{name: a}")
		s.recordFor("a", "lost")
		s.restore("back", "a", s.addCopy())
		s.wantOf(dataOf("a"), "has copy")

		s.ledger.SetRoster(rostertest.Of(t, rostertest.Pool("other", "agent", "volumes: [data], agents: [{name: a}]")))
		renamed := family{"plant", "a", "data"}.ownerIn("other")
		s.wantOf(renamed, "has copy")
		if hasRun {
			s.setLease(&ledger.Claim{Pod: ledger.PodRef{Namespace: "plant", Name: "b", UID: "b"}, Pool: "other", Agent: "a", Volumes: map[string]string{"data": "copy"}})
			s.wantOf(renamed, "has copy")
		}
		s.declare("{name: a}")
		s.wantOf(dataOf("a"), "has copy")
	}
}

func TestARestoredVolumeMovesWithItsAgentAfterThePoolWasRenamed(t *testing.T) {
	for epoch, want := range map[int64]string{1: "has copy", -1: "nothing tells"} {
		s := newStoreOf(t, "{name: a}")
		s.recordFor("a", "lost")
		s.restore("back", "a", s.addCopy())
		s.wantOf(dataOf("a"), "has copy")
		s.ledger.SetRoster(rostertest.Of(t, rostertest.Pool("other", "agent", "volumes: [data], agents: [{name: a}]")))
		s.wantOf(family{"plant", "a", "data"}.ownerIn("other"), "has copy")
		s.setLease(&ledger.Claim{Pod: ledger.PodRef{Namespace: "plant", Name: "b", UID: "b"}, Pool: "other", Agent: "a", Epoch: epoch, Volumes: map[string]string{"data": "copy"}})
		delete(s.claims, "back")
		s.remark()

		s.ledger.SetRoster(rostertest.Of(t, rostertest.Pool("other", "agent", "volumes: [data], agents: [{name: b}]"), rostertest.Pool("yard", "yard", "volumes: [data], agents: [{name: a}]")))
		s.wantOf(family{"plant", "a", "data"}.ownerIn("yard"), want)
	}
}

func TestARestoredVolumeMovesWithItsAgentAlthoughItsPodHasClaimedTheOldLeaseToo(t *testing.T) {
	s := newStoreOf(t, "{name: a}")
	s.recordFor("a", "lost")
	s.ledger.SetRoster(rostertest.Of(t, rostertest.Pool("other", "agent", "volumes: [data], agents: [{name: a}]")))
	s.restore("back", "a", s.addCopy())
	s.wantOf(family{"plant", "a", "data"}.ownerIn("other"), "has copy")
	pod := ledger.PodRef{Namespace: "plant", Name: "b", UID: "b"}
	own := &ledger.Claim{Pod: pod, Pool: "other", Agent: "a", Epoch: 1, Volumes: map[string]string{"data": "copy"}}
	s.setLease(own)
	former := &ledger.Claim{Pod: pod, Pool: "prod", Agent: "a", Epoch: 1, Volumes: map[string]string{"data": "lost"}, MovedTo: "other", Selector: own.Selector}
	s.ledger.RestoreLease(ledger.Lease{Name: former.LeaseName(), Claim: former})
	delete(s.claims, "back")
	s.remark()

	s.ledger.SetRoster(rostertest.Of(t, rostertest.Pool("other", "agent", "volumes: [data], agents: [{name: b}]"), rostertest.Pool("yard", "yard", "volumes: [data], agents: [{name: a}]")))
	s.wantOf(family{"plant", "a", "data"}.ownerIn("yard"), "has copy")
}
