package leases

import (
	"errors"
	"testing"
	"time"

	"k8s.io/client-go/kubernetes/fake"
	clocktesting "k8s.io/utils/clock/testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

var field = roster.PoolKey{Namespace: "plant", Name: "field"}

// noteSite has the two notes of pool field, which has left the roster.
type noteSite struct {
	*NoteCollector
	t    *testing.T
	time *clocktesting.FakeClock
}

func newNoteSite(t *testing.T) *noteSite {
	leases := fake.NewClientset().CoordinationV1().Leases(roster.DefaultName)
	s := &noteSite{t: t, time: clocktesting.NewFakeClock(time.Unix(1e9, 0))}
	s.NoteCollector = &NoteCollector{leases: leases, ledger: ledger.New(s.rosterOf("yard")), guard: controller.NewGuard(leases, s.time), clock: s.time}
	s.must(errors.Join(claim.RecordNote.For(leases, field).Save(t.Context(), "{}"), claim.ConditionsNote.For(leases, field).Save(t.Context(), "")))
	return s
}

func (s *noteSite) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *noteSite) rosterOf(pool string) *roster.Roster {
	return rostertest.WithArgs(s.t, "tenants: [namespaces: [plant]], pools: ["+rostertest.Pool(pool, pool, "agents: []")+"]")
}

// collectAfter makes a round after that long, and returns the notes that are left.
func (s *noteSite) collectAfter(pause time.Duration) (left []*claim.Note) {
	s.t.Helper()
	s.time.Step(pause)
	_, err := s.collect(s.t.Context())
	s.must(err)
	for _, kind := range []claim.PoolNoteKind{claim.RecordNote, claim.ConditionsNote} {
		notes, err := kind.ReadExisting(s.t.Context(), s.leases)
		s.must(err)
		if notes[field] != nil {
			left = append(left, notes[field])
		}
	}
	return left
}

func TestWhenThePoolsNotesAreCollected(t *testing.T) {
	// Each happens just before the day is over.
	for name, test := range map[string]struct {
		happen   func(*noteSite)
		wantLeft int
	}{
		"nothing":          {func(*noteSite) {}, 0},
		"the pool returns": {func(s *noteSite) { s.ledger.SetRoster(s.rosterOf("field")) }, 2},
		"it returns, and goes again": {func(s *noteSite) {
			s.ledger.SetRoster(s.rosterOf("field"))
			s.collectAfter(0)
			s.ledger.SetRoster(s.rosterOf("yard"))
		}, 2},
		"the AgentPools cannot be listed": {func(s *noteSite) { s.ledger.SetRoster(s.rosterOf("yard").With(nil, true)) }, 2},
		"the roster is a stored one": {func(s *noteSite) {
			stored := s.rosterOf("yard")
			stored.Stored = true
			s.ledger.SetRoster(stored)
		}, 2},
		"another leader has had another roster": {func(s *noteSite) {
			note := claim.RosterNote(s.leases)
			s.must(note.Load(s.t.Context()))
			s.must(note.Save(s.t.Context(), "later"))
		}, 2},
		"one of its holders is seen": {func(s *noteSite) {
			pod := rostertest.Pod("holder", "set")
			pod.Spec.NodeName = "n"
			held := &ledger.Claim{Pod: ledger.RefTo(pod), Pool: field.Name, Agent: "a", Node: "n"}
			s.ledger.SetPod(pod)
			s.ledger.SetLease(ledger.Lease{Name: held.LeaseName(), ResourceVersion: "1", Claim: held})
		}, 2},
	} {
		t.Run(name, func(t *testing.T) {
			s := newNoteSite(t)
			s.collectAfter(0)
			rostertest.Same(t, "notes within the day", len(s.collectAfter(claim.Retention-time.Second)), 2)
			test.happen(s)
			rostertest.Same(t, "notes after the day", len(s.collectAfter(time.Second)), test.wantLeft)
		})
	}
}

func TestAnotherInstallationsNotesAreLeftAlone(t *testing.T) {
	s := newNoteSite(t)
	// They do not say whose they are, so they are marked. The installation that has the pool then signs them.
	s.collectAfter(0)
	first := s.ledger
	second := s.rosterOf("field")
	second.SchedulerName = "second"
	s.ledger = ledger.New(second)
	s.collectAfter(collectNotesEvery)

	s.ledger = first
	s.collectAfter(0)
	left := s.collectAfter(2 * claim.Retention)
	rostertest.Same(t, "notes", len(left), 2)
	rostertest.Same(t, "marked", !left[0].UnusedSince().IsZero(), false)
}
