package volumes

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

const renamed = "{name: new, formerly: old}"

func newStoreWithOld(t *testing.T) *store {
	s := newStoreOf(t, "name: old")
	s.own("old", "disk")
	return s
}

func TestWhichDiskARenamedAgentHas(t *testing.T) {
	for name, test := range map[string]struct {
		// rosters are the agents of each edit that follows the one with old alone.
		rosters     []string
		agent, want string
	}{
		"with formerly":               {[]string{renamed}, "new", "has disk"},
		"without":                     {[]string{"name: new"}, "new", "none"},
		"after the old one has left":  {[]string{"name: other", renamed}, "new", "has disk"},
		"once formerly is dropped":    {[]string{renamed, "name: new"}, "new", "has disk"},
		"renamed again":               {[]string{renamed, "{name: newer, formerly: new}"}, "newer", "has disk"},
		"reverted":                    {[]string{renamed, "name: old"}, "old", "has disk"},
		"reverted twice":              {[]string{renamed, "{name: newer, formerly: new}", "name: old"}, "old", "has disk"},
		"renamed back":                {[]string{renamed, "{name: old, formerly: new}"}, "old", "has disk"},
		"a second heir waits":         {[]string{renamed, "name: new, {name: other, formerly: old}"}, "other", "no longer has the annotation"},
		"disabled, and then enabled":  {[]string{"{name: new, formerly: old, disabled: true}", renamed}, "new", "has disk"},
		"the first heir keeps it all": {[]string{renamed, "name: new, {name: other, formerly: old}"}, "new", "has disk"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStoreWithOld(t)
			for _, agents := range test.rosters {
				s.remark()
				s.declare(agents)
			}
			s.wantOf(dataOf(test.agent), test.want)
		})
	}
}

func TestADiskThatIsMadeAfterARenameGoesBackWithTheName(t *testing.T) {
	s := newStoreOf(t, renamed)
	s.volumes = append(s.volumes, Adopted(&corev1.PersistentVolume{ObjectMeta: metav1.ObjectMeta{Name: "disk"}}, dataOf("new"), s.pool(), s.ledger.Roster(), s.Namespace("plant")))
	s.declare("name: old")
	s.wantOf(dataOf("old"), "has disk")
}

func TestFormerlyTakesNoDiskOfALivingAgentOrOfAnotherNamespace(t *testing.T) {
	s := newStoreWithOld(t)
	s.ledger.SetRoster(rostertest.Of(t,
		rostertest.Pool("prod", "agent", "volumes: [data], agents: [name: old]"),
		rostertest.Pool("trial", "west", "volumes: [data], agents: ["+renamed+"]")))
	s.wantOf(family{"plant", "new", "data"}.ownerIn("trial"), "none")
	s.wantOf(dataOf("old"), "has disk")

	s = newStoreOf(t, renamed)
	s.mark("theirs", "prod").Annotations[OwnerKey] = "yard/prod/old/data"
	s.Volume("theirs").Spec.ClaimRef.Namespace = "yard"
	s.wantOf(dataOf("new"), "none")
}

func TestAnAgentThatHasADiskKeepsItWhateverFormerlySays(t *testing.T) {
	s := newStoreOf(t, "name: old, name: new")
	s.own("old", "disk")
	s.own("new", "its-own")
	s.declare(renamed)
	s.wantOf(dataOf("new"), "has its-own")
}

func TestAnAgentThatTakesARetiredNameWaitsUntilADiskIsChosen(t *testing.T) {
	for _, chosen := range []string{"disk", "retired"} {
		s := newStoreOf(t, "name: old, name: new")
		s.own("old", "disk")
		s.own("new", "retired")
		s.declare("name: old")
		s.remark()
		s.declare(renamed)
		s.wantOf(dataOf("new"), "is PersistentVolume disk (of pool prod) and retired (of pool prod)")
		s.Volume(chosen).Annotations[AssignKey] = "prod"
		s.wantOf(dataOf("new"), "has "+chosen)
	}
}

func TestABackupFromBeforeARenameIsTheRenamedAgents(t *testing.T) {
	s := newStoreWithOld(t)
	s.declare(renamed)
	s.remark()
	s.recordFor("new", "disk")
	s.lose("disk")
	s.wantOf(dataOf("new"), "has vanished")
	s.restore("back", "old", s.addCopy())
	s.wantOf(dataOf("new"), "has copy")
}

func TestARevertThatMayBeAMoveStartsNobodyEmpty(t *testing.T) {
	s := newStoreWithOld(t)
	s.declare(renamed)
	s.remark()
	s.recordFor("new", "disk")
	s.ledger.DeleteLease("agent.plant.prod.old", "")
	s.ledger.SetRoster(rostertest.Of(t,
		rostertest.Pool("prod", "agent", "volumes: [data], agents: [name: old]"),
		rostertest.Pool("trial", "west", "volumes: [data], agents: [{name: new, disabled: true}]")))
	s.wantOf(dataOf("old"), "nothing tells whether its volume data is PersistentVolume disk")
	s.Volume("disk").Annotations[AssignKey] = "prod"
	s.wantOf(dataOf("old"), "has disk")
}

// The Lease under the new name is written before the volume is marked with it, and the pool may be renamed in between.
func TestALeaseUnderAPoolsOldNameDoesNotMakeARenamedAgentsDiskLookLost(t *testing.T) {
	s := newStoreWithOld(t)
	s.declare(renamed)
	s.recordFor("new", "disk")
	s.ledger.SetRoster(rostertest.Of(t, rostertest.Pool("dock", "agent", "volumes: [data], agents: ["+renamed+"]")))
	s.wantOf(family{"plant", "new", "data"}.ownerIn("dock"), "has disk")
}
