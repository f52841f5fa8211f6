package ledger

import (
	"maps"
	"strings"
	"testing"
)

// followRosters keeps a device's Lease up to date as the leader does. Each roster comes with a new leader, and the agent's Lease is lost.
func followRosters(t *testing.T, rosters []string) *Ledger {
	t.Helper()
	l := New(rosterFrom(t, rosters[0]))
	device := claimOf("p", "1", "x", "tty").WithDevices()[1]
	device.Quarantine = []LostNode{{Name: "lost"}}
	for _, pools := range rosters[1:] {
		device.KeptFor = l.KeptFor(new(leaseOf(device, 1)), device.Quarantine)
		l = New(rosterFrom(t, pools))
	}
	l.SetLease(leaseOf(device, 1))
	return l
}

func TestWhoMayTakeADeviceInQuarantineByItsOwnLease(t *testing.T) {
	stories := maps.Clone(quarantineStories)
	maps.Copy(stories, map[string]quarantineStory{
		"no namesake that came later":     {[]string{"field agent x", "field agent x, lab west x", "lab west x"}, ""},
		"no namesake in the pool it left": {[]string{"field agent x", "field agent y, lab west x", "field agent x, lab west x"}, "lab"},
		"after several renames":           {[]string{"field agent x, lab west x", "yard agent x, lab west x", "dock agent x, yard west x"}, "dock"},
		"after its removal is undone":     {[]string{"field agent x, lab west x", "lab west x", "field agent x, lab west x"}, "field"},
	})
	for name, story := range stories {
		expect(t, name, story.want, strings.Join(poolsThatMayTake(followRosters(t, story.rosters)), " "))
	}
}

func TestADeviceInQuarantineIsKeptFromAnotherNamespace(t *testing.T) {
	l := followRosters(t, []string{"field agent x", "field agent x"})
	device := l.QuarantinedLeases()[0].Claim
	elsewhere := field
	elsewhere.Namespace = "lab"
	expect(t, "kept from its own agent", false, l.IsKeptFrom(device, field.Agent("x")))
	expect(t, "kept from the namesake", true, l.IsKeptFrom(device, elsewhere.Agent("x")))
}
