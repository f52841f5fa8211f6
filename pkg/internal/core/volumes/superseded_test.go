package volumes

import (
	"slices"
	"testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// takeUp brings the marks up to date with those pools. With none, the agent is undeclared.
func (s *store) takeUp(pools ...string) {
	next := rostertest.Of(s.t, rostertest.Pool("other", "south", "agents: []"))
	if len(pools) > 0 {
		next = rosterOf(s.t, pools...)
	}
	s.ledger.SetRoster(next)
	s.remark()
	s.remark()
}

// recordInLive writes the Leases of an agent that has started in pool live, and has left a lost volume, or none, in the Lease of prod.
func (s *store) recordInLive(volume, lost string) {
	left := ranIn("pod", "db")
	left.Pool = "live"
	left.Locate(s.ledger.Roster())
	left.Pool = "prod"
	left.MovedTo = "live"
	if lost != "" {
		left.Volumes = map[string]string{"data": lost}
	}
	s.ledger.RestoreLease(ledger.Lease{Name: left.LeaseName(), Claim: left})
	s.record("live", volume)
}

// newStoreWithAssignedDisk has an agent that ran on stale until a person assigned it fresh. No pod has started on that yet.
func newStoreWithAssignedDisk(t *testing.T) *store {
	s := newStore(t, rosterOf(t, "prod east"))
	s.mark("stale", "prod")
	s.record("prod", "stale")
	s.remark()
	s.mark("fresh", "prod").Annotations[AssignKey] = "prod"
	s.want("prod", "has fresh")
	return s
}

func TestAnAgentNeverGoesBackToADiskThatItHasLeft(t *testing.T) {
	beginnings := map[string]func(*testing.T) *store{
		"assigned": func(t *testing.T) *store {
			s := newStoreWithAssignedDisk(t)
			s.record("prod", "fresh")
			return s
		},
		"a twin of v0.2.0": func(t *testing.T) *store {
			s := newStore(t, rosterOf(t, "prod east"))
			s.mark("stale", "prod")
			s.mark("fresh", "prod")
			s.record("prod", "fresh")
			return s
		},
	}
	for name, test := range map[string]struct {
		rosters    [][]string
		pool, want string
	}{
		"its pool is renamed and back":   {[][]string{{"live east"}, {"prod east"}}, "prod", "has fresh"},
		"with a gap":                     {[][]string{{"live east"}, nil, {"prod east"}}, "prod", "has fresh"},
		"it is removed and comes back":   {[][]string{nil, {"prod east"}}, "prod", "has fresh"},
		"it moves":                       {[][]string{nil, {"next north"}}, "next", "has fresh"},
		"a namesake comes after renames": {[][]string{{"live east"}, {"live east", "next north"}}, "next", "none"},
	} {
		for beginning, begin := range beginnings {
			t.Run(name+"/"+beginning, func(t *testing.T) {
				s := begin(t)
				s.want("prod", "has fresh")
				for _, pools := range test.rosters {
					s.takeUp(pools...)
					if slices.Equal(pools, []string{"live east"}) {
						s.recordInLive("fresh", "")
					}
				}
				s.want(test.pool, test.want)
			})
		}
	}
}

func TestADiskIsLeftAlthoughThePoolIsRenamedBeforeTheNextPod(t *testing.T) {
	s := newStoreWithAssignedDisk(t)
	s.takeUp("live east")
	s.recordInLive("fresh", "stale")
	s.want("live", "has fresh")
	s.takeUp()
	s.takeUp("prod east")
	s.want("prod", "has fresh")
}

func TestAnAssignmentCanBeUndoneUntilAPodHasStarted(t *testing.T) {
	s := newStoreWithAssignedDisk(t)
	s.lose("fresh")
	s.want("prod", "has stale")
	s.takeUp("live east")
	s.recordInLive("stale", "")
	s.want("live", "has stale")
}

func TestOnlyAPersonGivesAnAgentTheDiskThatItHasLeft(t *testing.T) {
	remedies := map[string]func(*store){
		"has stale": func(s *store) { s.Volume("stale").Annotations[AssignKey] = "prod" },
		"none":      func(s *store) { s.record("prod", "") },
	}
	for want, remedy := range remedies {
		for _, keepsLease := range []bool{true, false} {
			s := newStoreWithAssignedDisk(t)
			s.record("prod", "fresh")
			s.remark()
			s.lose("fresh")
			if !keepsLease {
				s.setLease(ranIn("pod", "db"))
			}
			s.want("prod", "stale (of pool prod); annotate the one that is")
			unusable, _ := s.finder().Unusable(dbOf("prod").Agent, nil)
			rostertest.Same(t, "reset-volume applies", slices.Contains(unusable["data"], "stale"), true)
			remedy(s)
			s.want("prod", want)
		}
	}
}

func TestARetiredDiskDoesNotOustTheReplacementOfALostOne(t *testing.T) {
	// The retired disk has had a namesake, so it is not known to be this agent's, and is never superseded.
	s := newStore(t, rosterOf(t, "prod east", "next north"))
	s.mark("retired", "prod")
	s.remark()
	s.takeUp()
	s.mark("lost", "prod").Annotations[AssignKey] = "prod"
	s.takeUp("prod east")
	s.record("prod", "lost")
	s.takeUp("live east")
	s.lose("lost")
	s.mark("fresh", "live").Annotations[AssignKey] = "live"
	s.want("live", "has fresh")
	s.recordInLive("fresh", "lost")
	s.remark()
	s.takeUp()
	s.takeUp("prod east")
	s.want("prod", "fresh (of pool live) and retired (of pool prod); annotate the one that is")
}

func TestADiskThatWasLeftByMistakeIsOfferedAfterAMove(t *testing.T) {
	for _, recorded := range []string{"", "fresh"} {
		s := newStoreWithAssignedDisk(t)
		s.setLease(ranIn("pod", "db"))
		if recorded != "" {
			s.record("prod", recorded)
		}
		s.takeUp("next north")
		s.want("next", "has fresh")
		delete(s.Volume("fresh").Annotations, OwnerKey)
		s.want("next", "stale (of pool prod)")
		rostertest.Same(t, "unused volumes", len(s.finder().Unused("plant")), 0)
		s.Volume("stale").Annotations[AssignKey] = "next"
		s.want("next", "has stale")
	}
}

func TestAnAssignedDiskTakesNoRetiredOneFromAnAgentThatHasMoved(t *testing.T) {
	s := newStore(t, rosterOf(t, "prod east"))
	s.mark("retired", "prod")
	s.record("prod", "retired")
	s.remark()
	s.takeUp()
	s.mark("other", "prod").Annotations[AssignKey] = "prod"
	s.takeUp("prod east", "next north")
	s.want("next", "has retired")
	s.want("prod", "has other")
}

func TestARetiredDiskStaysBehindOnceAnotherIsAssigned(t *testing.T) {
	s := newStore(t, rosterOf(t, "prod east"))
	s.mark("retired", "prod")
	s.remark()
	s.takeUp()
	s.mark("fresh", "prod").Annotations[AssignKey] = "prod"
	s.takeUp("prod east")
	s.takeUp("live east")
	s.recordInLive("fresh", "")
	s.takeUp()
	s.takeUp("prod east")
	s.want("prod", "has fresh")
}

func TestADiskThatAnEarlierAgentHasLeftDoesNotStopARename(t *testing.T) {
	s := newStoreOf(t, "name: a, name: b")
	s.own("a", "real")
	s.own("b", "stale")
	s.own("b", "fresh")
	s.lose("fresh")
	s.setLease(ranIn("pod", "b"))
	s.declare("name: a")
	s.remark()
	s.declare("{name: b, formerly: a}")
	s.wantOf(dataOf("b"), "has real")
}
