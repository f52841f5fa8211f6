package volumes

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/lineage"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// The namespace plant was made at this time.
var (
	made    = metav1.NewTime(time.Unix(1e9, 0))
	earlier = metav1.NewTime(made.Add(-time.Hour))
)

// store is a Lookup, and the ledger beside it.
type store struct {
	t           *testing.T
	ledger      *ledger.Ledger
	volumes     []*corev1.PersistentVolume
	claims      map[string]*corev1.PersistentVolumeClaim
	classes     map[string]*storagev1.StorageClass
	driver      *storagev1.CSIDriver
	attachments []*storagev1.VolumeAttachment
	// scans counts the calls of OwnedAs.
	scans int
}

// rosterOf takes entries such as "prod east", which is a pool with the agent db and its pods' app.
func rosterOf(t *testing.T, entries ...string) *roster.Roster {
	var pools []string
	for _, entry := range entries {
		name, app, _ := strings.Cut(entry, " ")
		pools = append(pools, rostertest.Pool(name, app, "volumes: [data], agents: [name: db]"))
	}
	return rostertest.Of(t, pools...)
}

func newStore(t *testing.T, r *roster.Roster) *store {
	return &store{t: t, ledger: ledger.New(r), claims: map[string]*corev1.PersistentVolumeClaim{}}
}

func (s *store) Volume(name string) *corev1.PersistentVolume {
	for _, volume := range s.volumes {
		if volume.Name == name {
			return volume
		}
	}
	return nil
}

func (s *store) OwnedBy(_, _ string) []*corev1.PersistentVolume { return s.OwnedIn("") }

func (s *store) OwnedIn(string) (owned []*corev1.PersistentVolume) {
	for _, volume := range s.volumes {
		if _, isOwned := OwnerOf(volume); isOwned {
			owned = append(owned, volume)
		}
	}
	return owned
}

func (s *store) OwnedAs(namespace, _ string) []*corev1.PersistentVolume {
	s.scans++
	return s.OwnedIn(namespace)
}

func (s *store) ClaimsIn(string) []*corev1.PersistentVolumeClaim {
	return slices.Collect(maps.Values(s.claims))
}

func (*store) ReservedFor(*corev1.PersistentVolumeClaim) *corev1.PersistentVolume { return nil }
func (s *store) Claim(_, name string) *corev1.PersistentVolumeClaim               { return s.claims[name] }
func (s *store) Class(name *string) *storagev1.StorageClass                       { return s.classes[ptr.Deref(name, "")] }
func (*store) Complete() bool                                                     { return true }

func (s *store) MarkedClaims(namespace, _ string) []*corev1.PersistentVolumeClaim {
	return slices.DeleteFunc(s.ClaimsIn(namespace), func(claim *corev1.PersistentVolumeClaim) bool {
		return claim.Namespace != namespace || len(AgentsOfClaim(claim)) == 0
	})
}

func (s *store) Driver(string) *storagev1.CSIDriver { return s.driver }

func (s *store) AttachmentsOf(string) []*storagev1.VolumeAttachment { return s.attachments }

func (*store) Namespace(name string) *corev1.Namespace {
	return &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name, UID: "present", CreationTimestamp: made}}
}

func (s *store) finder() Finder { return Finder{Lookup: s, Ledger: s.ledger} }

func dbOf(pool string) Owner { return family{"plant", "db", "data"}.ownerIn(pool) }

// mark adds a volume as v0.2.0 left it.
func (s *store) mark(name, pool string) *corev1.PersistentVolume {
	volume := &corev1.PersistentVolume{
		ObjectMeta: metav1.ObjectMeta{Name: name, CreationTimestamp: made, Annotations: map[string]string{OwnerKey: dbOf(pool).String()}},
		Spec:       corev1.PersistentVolumeSpec{ClaimRef: &corev1.ObjectReference{Namespace: "plant", Name: "last", UID: "last"}},
	}
	s.volumes = append(s.volumes, volume)
	return volume
}

func (s *store) setLease(claim *ledger.Claim) {
	claim.Locate(s.ledger.Roster())
	s.ledger.RestoreLease(ledger.Lease{Name: claim.LeaseName(), Claim: claim})
}

func (s *store) record(pool, volume string) {
	s.setLease(&ledger.Claim{Pod: ledger.PodRef{Namespace: "plant", Name: pool, UID: types.UID(pool)}, Pool: pool, Agent: "db", Volumes: map[string]string{"data": volume}})
}

func (s *store) remark() { s.write(s.finder().Remarks("plant")) }

func (s *store) write(remarks []Remark) {
	for _, remark := range remarks {
		if remark.Volume != nil {
			*s.Volume(remark.Volume.Name) = *remark.Volume
		} else {
			annotate(remark.Claim, remark.Marks)
		}
	}
}

// annotate removes those whose values are empty.
func annotate(claim *corev1.PersistentVolumeClaim, marks map[string]string) {
	claim.Annotations = labels.Merge(claim.Annotations, marks)
	maps.DeleteFunc(claim.Annotations, func(_, value string) bool { return value == "" })
}

// want checks the name of an agent's volume, or a part of why it waits, both before and after the marks are brought up to date.
func (s *store) want(pool, want string) {
	s.t.Helper()
	s.wantOf(dbOf(pool), want)
}

// wantOf is want for any agent. One whose volume has yet to be provisioned "awaits" its claim.
func (s *store) wantOf(owner Owner, want string) {
	s.t.Helper()
	for _, when := range []string{"before", "during", "after"} {
		use, why := s.finder().useOf(owner, Mount{})
		got := cmp.Or(why, "none")
		if use.Own != nil {
			got = "has " + use.Own.Name
		} else if use.Restoring != nil {
			got = "awaits " + use.Restoring.Name
		}
		if !strings.Contains(got, want) {
			s.t.Errorf("%s marking, %s: got %q, want %q", when, owner, got, want)
		}
		s.remark()
	}
	rostertest.Same(s.t, "marks left to write", len(s.finder().Remarks("plant")), 0)
}

func TestWhichNamespaceAVolumeBelongsTo(t *testing.T) {
	const own, foreign = "has disk", "from an earlier namespace"
	withClaim := func(s *store, uid types.UID, created metav1.Time) {
		s.claims["last"] = &corev1.PersistentVolumeClaim{ObjectMeta: metav1.ObjectMeta{Namespace: "plant", Name: "last", UID: uid, CreationTimestamp: created}}
	}
	for name, test := range map[string]struct {
		uid, adoptableBy string
		prepare          func(*store, *corev1.PersistentVolume)
		want             string
	}{
		"with its UID":                       {uid: "present", want: own},
		"with another UID":                   {uid: "past", want: foreign},
		"that it may adopt":                  {uid: "past", adoptableBy: "plant", want: own},
		"that another namespace may adopt":   {uid: "past", adoptableBy: "yard", want: foreign},
		"restored with its claim":            {uid: "past", prepare: func(s *store, _ *corev1.PersistentVolume) { withClaim(s, "last", made) }, want: own},
		"whose claim's name a team has used": {uid: "past", prepare: func(s *store, _ *corev1.PersistentVolume) { withClaim(s, "copy", made) }, want: foreign},
		"whose claim is still in a cache":    {uid: "past", prepare: func(s *store, _ *corev1.PersistentVolume) { withClaim(s, "last", earlier) }, want: foreign},
		"given by hand from another namespace": {uid: "past", want: own, prepare: func(_ *store, v *corev1.PersistentVolume) {
			v.Annotations[LineageKey] = lineage.Volume{Owner: "yard/prod/db/data"}.String()
		}},
		"marked by hand, and never claimed":      {prepare: func(_ *store, v *corev1.PersistentVolume) { v.Spec.ClaimRef = nil }, want: own},
		"from v0.2.0, and older":                 {want: foreign},
		"from v0.2.0, with a permission it used": {adoptableBy: "plant", want: foreign},
		"from v0.2.0, and younger":               {prepare: func(_ *store, v *corev1.PersistentVolume) { v.CreationTimestamp = made }, want: own},
		"from v0.2.0, with its claim":            {prepare: func(s *store, _ *corev1.PersistentVolume) { withClaim(s, "last", made) }, want: own},
		"from v0.2.0, with its Lease's pod": {want: own, prepare: func(s *store, _ *corev1.PersistentVolume) {
			pod := ordinalPod("prod")
			pod.UID, pod.CreationTimestamp = "prod", made
			s.ledger.SetPod(pod)
			s.record("prod", "disk")
		}},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStore(t, rosterOf(t, "prod east"))
			volume := s.mark("disk", "prod")
			volume.CreationTimestamp = earlier
			volume.Annotations[NamespaceKey], volume.Annotations[AdoptableKey] = test.uid, test.adoptableBy
			if test.prepare != nil {
				test.prepare(s, volume)
			}
			s.want("prod", test.want)
			rostertest.Same(t, "it has the namespace's UID", volume.Annotations[NamespaceKey] == "present", test.want == own)
			rostertest.Same(t, "the namespace may still adopt it", volume.Annotations[AdoptableKey] == "plant", false)
			rostertest.Same(t, "volumes that are offered for deletion", len(s.finder().Unused("plant")), 0)
		})
	}
}

// twoNamesakes has the disks east and west, in the pools prod and trial.
func twoNamesakes(t *testing.T) *store {
	s := newStore(t, rosterOf(t, "prod east", "trial west"))
	for pool, disk := range map[string]string{"prod": "east", "trial": "west"} {
		s.mark(disk, pool)
		s.record(pool, disk)
	}
	return s
}

func TestTheLeasesOfV020TellNamesakesApart(t *testing.T) {
	s := twoNamesakes(t)
	s.ledger.SetRoster(rosterOf(t, "trial east", "prod west"))
	s.want("trial", "has east")
	s.want("prod", "has west")
}

func TestAnAgentWhoseDiskIsGivenToANamesakeWaitsForAReset(t *testing.T) {
	s := twoNamesakes(t)
	s.remark()
	s.volumes = []*corev1.PersistentVolume{s.Volume("east")}
	s.record("trial", "")
	s.Volume("east").Annotations[OwnerKey] = dbOf("trial").String()
	s.want("trial", "has east")
	s.want("prod", "no longer has the annotation")
	s.record("prod", "")
	s.want("prod", "none")
}

func TestAnAgentThatWasResetInheritsNothing(t *testing.T) {
	s := twoNamesakes(t)
	s.remark()
	s.ledger.SetRoster(rosterOf(t, "live north"))
	s.want("live", "east (of pool prod) and west (of pool trial)")
	s.record("live", "")
	s.want("live", "none")
	s.ledger.SetRoster(rosterOf(t, "prod north"))
	s.want("prod", "none")
}

func TestAVanishedDiskIsNotReplacedByANamesakes(t *testing.T) {
	s := twoNamesakes(t)
	s.remark()
	s.volumes = []*corev1.PersistentVolume{s.Volume("west")}
	s.ledger.SetRoster(rosterOf(t, "prod east"))
	s.want("prod", "east, has vanished")
	s.ledger.SetRoster(rosterOf(t, "live east"))
	s.want("live", "east, has vanished")
}

func TestADiskOfAnotherInstallationDoesNotMoveUnasked(t *testing.T) {
	s := twoNamesakes(t)
	s.remark()
	s.Volume("west").Annotations[LineageKey] = lineage.Volume{Owner: dbOf("trial").String(), Selector: "west", Scheduler: "another"}.String()
	s.ledger.SetRoster(rosterOf(t, "prod east", "live north"))
	s.want("live", "nothing tells whether its volume data is PersistentVolume west")
}

func ordinalPod(name string) *corev1.Pod {
	pod := rostertest.Pod(name, "set")
	pod.OwnerReferences[0].Kind = "StatefulSet"
	pod.Labels[appsv1.StatefulSetPodNameLabel] = name
	pod.Spec.Volumes = []corev1.Volume{{Name: "data", VolumeSource: corev1.VolumeSource{PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: "data-" + name}}}}
	return pod
}

func TestWhichAgentAStatefulSetsPodMayTake(t *testing.T) {
	// The agent a has run in pod set-0, and set-1 has not run.
	for name, test := range map[string]struct {
		agents, pod, agent string
		usedClaim          types.UID
		claimedAt          metav1.Time
		want               string
	}{
		"its last one":                    {agents: "name: a, name: b", pod: "set-0", agent: "a", usedClaim: "data-set-0"},
		"no other":                        {agents: "name: a, name: b", pod: "set-0", agent: "b", usedClaim: "data-set-0", want: "has the volume of a"},
		"no other, by a Lease of v0.2.0":  {agents: "name: a, name: b", pod: "set-0", agent: "b", want: "has the volume of a"},
		"any, in a new namespace":         {agents: "name: b", pod: "set-0", agent: "b", claimedAt: earlier},
		"any, once its claim is new":      {agents: "name: a, name: b", pod: "set-0", agent: "b", usedClaim: "deleted"},
		"none whose data is elsewhere":    {agents: "name: a, name: b", pod: "set-1", agent: "a", usedClaim: "data-set-0", want: "only pod set-0 can take it"},
		"one whose claim is gone":         {agents: "name: a, name: b", pod: "set-1", agent: "a", usedClaim: "deleted"},
		"one that has no data":            {agents: "name: a, name: b", pod: "set-1", agent: "b", usedClaim: "data-set-0"},
		"none while its last is disabled": {agents: "{name: a, disabled: true}, name: b", pod: "set-0", agent: "b", usedClaim: "data-set-0", want: "enable that agent"},
		"none once its last is removed":   {agents: "name: b", pod: "set-0", agent: "b", usedClaim: "data-set-0", want: "kubectl delete lease agent.plant.field.a"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStore(t, rostertest.Of(t, rostertest.Pool("field", "agent", "agents: ["+test.agents+"]")))
			s.addOrdinalClaim("set-0")
			s.addOrdinalClaim("set-1")
			last := &ledger.Claim{Pod: ledger.PodRef{Namespace: "plant", Name: "set-0", UID: "ended"}, Pool: "field", Agent: "a", Epoch: cmp.Or(test.claimedAt, made).UnixMilli()}
			if test.usedClaim != "" {
				last.OrdinalClaims = map[string]types.UID{"data": test.usedClaim}
			}
			s.setLease(last)
			uses, why := s.finder().MountsOf(s.ledger.Roster().Pools[0], ordinalPod(test.pod)).For(test.agent)
			if (why == "") != (test.want == "") || !strings.Contains(why, test.want) {
				t.Errorf("got %q, want %q", why, test.want)
			}
			rostertest.Same(t, "volumes that are written to", len(Adoptions(uses)), 0)
		})
	}
}
