package ledger

import (
	"strings"
	"testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// rosterFrom takes the entries of poolsOf, with commas between them.
func rosterFrom(t *testing.T, pools string) *roster.Roster {
	t.Helper()
	return poolsOf(t, strings.Split(pools, ", ")...)
}

// poolsThatMayTake names those whose agent x may have the device that is in quarantine.
func poolsThatMayTake(l *Ledger) (pools []string) {
	for _, pool := range l.Roster().Pools {
		if own, _ := l.quarantinedSlots(l.Roster().DeviceKinds.Key("n", "tty"), pool.Agent("x")); pool.Find("x") != nil && len(own) > 0 {
			pools = append(pools, pool.Name)
		}
	}
	return pools
}

// In a quarantineStory, agent x of pool field fails over under the first roster, and the others follow. It wants one pool, or none, to get the device.
type quarantineStory struct {
	rosters []string
	want    string
}

var quarantineStories = map[string]quarantineStory{
	"itself, beside a namesake":              {[]string{"field agent x, lab west x"}, "field"},
	"after a move":                           {[]string{"field agent x", "field agent y, lab west x"}, "lab"},
	"after a rename":                         {[]string{"field agent x", "yard agent x"}, "yard"},
	"after a rename beside a namesake":       {[]string{"field agent x, lab west x", "yard agent x, lab west x"}, "yard"},
	"after both pools are renamed":           {[]string{"field agent x, lab west x", "yard agent x, bench west x"}, "yard"},
	"after the pools trade names":            {[]string{"field agent x, lab west x", "lab agent x, field west x"}, "lab"},
	"after a new pool takes the old name":    {[]string{"field agent x", "yard agent x, field west x"}, "yard"},
	"after a move beside a namesake":         {[]string{"field agent x, lab west x", "field agent y, lab west x, dock north x"}, "dock"},
	"no namesake, once it is removed":        {[]string{"field agent x, lab west x", "field agent y, lab west x"}, ""},
	"no namesake, once its pool is removed":  {[]string{"field agent x, lab west x", "lab west x"}, ""},
	"no namesake whose pool is renamed":      {[]string{"field agent x, lab west x", "bench west x"}, ""},
	"no namesake whose pool takes its name":  {[]string{"field agent x, lab west x", "field west x"}, ""},
	"no namesake that may have moved":        {[]string{"field agent x, lab west x", "field agent y, lab west y, dock north x"}, ""},
	"neither of two that it may have become": {[]string{"field agent x", "lab west x, dock north x"}, ""},
}

func TestWhoMayTakeADeviceInQuarantineByTheAgentsLease(t *testing.T) {
	for name, story := range quarantineStories {
		l := New(rosterFrom(t, story.rosters[0]))
		l.SetLease(leaseOf(claimIn(l.Roster(), "field", "p"), 1))
		quarantine(l, claimOf("p", "1", "x", "tty"))
		l.SetRoster(rosterFrom(t, story.rosters[len(story.rosters)-1]))
		expect(t, name, story.want, strings.Join(poolsThatMayTake(l), " "))
	}
}

func TestAPoolWhoseSelectorIsEditedTooIsKnownByItsHolders(t *testing.T) {
	for pools, want := range map[string]string{"yard agent x": "yard", "yard agent new": "", "yard west x": "", "field agent x": ""} {
		l := New(rosterFrom(t, "field east x"))
		selector := l.Roster().Pool(field).SelectorHash
		l.SetPod(podOf("p", "n", "x"))
		l.SetLease(leaseOf(claimIn(l.Roster(), "field", "p"), 1))
		l.SetRoster(rosterFrom(t, pools))
		renamed, _ := l.RenamedTo(l.Roster(), field, selector)
		expect(t, pools, want, renamed.Name)
	}
}

func TestWhatBecomesOfAReservationWhenPoolsAreEdited(t *testing.T) {
	for pools, want := range map[string]string{
		"field agent x y":            "field",
		"yard agent x":               "yard",
		"yard agent x, field west x": "yard",
		"yard west x":                "field",
	} {
		l := New(rosterFrom(t, "field agent x"))
		l.SetReservations(field, []Reservation{{Agent: field.Agent("x"), Node: "n"}})
		l.SetRoster(rosterFrom(t, pools))
		reservations, _ := l.Reservations()
		expect(t, pools, want, reservations[0].Agent.Pool.Name)
	}
}

// A Lease that was written just as its pool left the roster has no selector.
func TestARemovedAgentsHolderFollowsItsPoolByAnyOfItsLeases(t *testing.T) {
	l := New(rosterFrom(t, "field agent x y"))
	l.SetPod(podOf("p", "n", "x"))
	l.SetLease(leaseOf(claimIn(l.Roster(), "field", "p"), 1))
	late := claimIn(l.Roster(), "dock", "p")
	late.Ticket = ""
	l.SetLease(leaseOf(late, 1))
	l.SetRoster(rosterFrom(t, "yard agent y"))
	expect(t, "holders", []string{"yard/x=p"}, summarize(l).Holders)
}
