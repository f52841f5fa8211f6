package ledger

import (
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
)

// listen returns a function that says in words what the events since its last call have brought.
func listen(l *Ledger) func() []string {
	heard := sets.New[string]()
	l.Listen(func(event Event) {
		l.View() // the lock has been released
		for word, isSet := range map[string]bool{
			"assigned": event.Assigned != nil, "released": event.Released != nil, "freed": event.Freed, "failed": event.Failed, "reloaded": event.Reloaded,
		} {
			if isSet {
				heard.Insert(word)
			}
		}
	})
	return func() []string {
		defer heard.Clear()
		return sets.List(heard)
	}
}

func TestWhatEachUpdateBringsAbout(t *testing.T) {
	l := New(rosterOf(t, "field"))
	heard := listen(l)
	terminating := podOf("p", "n", "a")
	terminating.DeletionTimestamp = &metav1.Time{}
	recordVolume := func(name string, version int) {
		claim := claimOf("p", "1", "a")
		claim.Volumes = map[string]string{"data": name}
		l.SetLease(leaseOf(claim, version))
	}
	for _, step := range []struct {
		name string
		do   func()
		want string
	}{
		{"a pod waits", func() { l.SetPod(podOf("p", "", "")) }, ""},
		{"it is assumed", func() { l.Assume(claimOf("p", "", "a")) }, ""},
		{"its binding fails", func() { l.Unassume("p") }, "failed freed"},
		{"it is bound", func() { l.SetPod(podOf("p", "n", "a")) }, "assigned"},
		{"its Lease records a volume", func() { recordVolume("disk", 1) }, ""},
		{"it is seen again", func() { l.SetPod(podOf("p", "n", "a")) }, ""},
		{"it begins to terminate", func() { l.SetPod(terminating) }, "freed"},
		{"it ends", func() { l.DeletePod("p", true) }, "freed released"},
		{"the volume is reset", func() { recordVolume("", 2) }, "freed"},
		{"the Lease is written again", func() { recordVolume("", 3) }, ""},
		{"a place is reserved", func() { l.SetReservations(field, []Reservation{{Agent: field.Agent("a"), Node: "n"}}) }, ""},
		{"it is given up", func() { l.SetReservations(field, nil) }, "freed"},
		{"the file is reloaded", func() { l.SetRoster(rosterOf(t, "field")) }, "reloaded"},
	} {
		step.do()
		expect(t, step.name, strings.Fields(step.want), heard())
	}
}

func TestAReservationIsAwaitedUntilAPodIsAssumedInItsPlace(t *testing.T) {
	l := New(rosterOf(t, "field"))
	l.SetPod(podOf("p", "n", "a"))
	reservation := Reservation{Agent: field.Agent("a"), Node: "m", Holder: "p"}
	_, before := l.Reservations()
	l.SetReservations(field, []Reservation{reservation})
	_, after := l.Reservations()
	l.SetReservations(field, []Reservation{reservation})
	expect(t, "new to an earlier cycle", true, l.HasReservationSince(before, "m"))
	expect(t, "new on another node", false, l.HasReservationSince(before, "n"))
	expect(t, "new for being set again", false, l.HasReservationSince(after, "m"))

	expect(t, "awaited while the holder runs", true, l.Awaited(reservation))
	l.DeletePod("p", true)
	expect(t, "awaited once it has ended", true, l.Awaited(reservation))
	expect(t, "it blocks nothing itself", true, l.Assume(claimOf("q", "", "a")))
	expect(t, "awaited once a pod is assumed", false, l.Awaited(reservation))
}
