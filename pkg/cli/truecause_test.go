package cli

import (
	"errors"
	"strings"
	"testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
)

// said returns what the leader's sync makes list, check and explain a print, by command.
func (s *site) said(asTenant bool) map[string]string {
	compiled := s.compile()
	stored := newLeader().sync(s, compiled)
	compiled.fromStatus = asTenant
	if s.afterSync != nil {
		s.afterSync()
	}
	said := map[string]string{"status": status.HealthOf(compiled.outcomes[field].Group.Pool.Status.Conditions).Message}
	for name, run := range map[string]func(*options, *survey) error{
		"list": func(o *options, surveyed *survey) error { return o.listSurveyed(s.t.Context(), surveyed, false, "") },
		"check": func(o *options, surveyed *survey) error {
			_ = o.checkSurveyed(s.t.Context(), surveyed) // there is no installation, so some checks fail
			return nil
		},
		"explain": func(o *options, surveyed *survey) error {
			return o.explainSurveyed(surveyed, s.fleet(compiled.Roster, surveyed.listed.Fleet), "a", func() []string { return nil })
		},
	} {
		stdout, stderr := s.command(compiled, stored, "", run)
		said[name] = stdout + stderr
	}
	return said
}

func wantTimes(t *testing.T, said map[string]string, command, part string, want int) {
	t.Helper()
	if got := strings.Count(said[command], part); got != want {
		t.Errorf("%s has %q %d times, want %d:\n%s", command, part, got, want, said[command])
	}
}

func TestAgentsThatWaitForDifferentAdaptersAreEachNamed(t *testing.T) {
	s := newSite(t)
	s.vacate()
	s.agentFields = withAdapter
	s.addAgentB("devices: [{name: port, label: tty.agent-scheduler.io/B}]")
	for _, adapter := range []string{"lacks tty.agent-scheduler.io/A", "lacks tty.agent-scheduler.io/B"} {
		said := s.said(false)
		wantTimes(t, said, "list", adapter, 1)
		wantTimes(t, said, "check", "NoPlace: No pod holds "+strings.ToLower(adapter[len(adapter)-1:])+". No node has all that it needs; n "+adapter, 1)
		wantTimes(t, said, "status", adapter, 1)
		wantTimes(t, s.said(true), "check", "MissingLabel, "+strings.ToLower(adapter[len(adapter)-1:])+": ", 1)
	}
}

func TestATenantsListHasAStateOnce(t *testing.T) {
	s := newSite(t)
	s.makeHolderUnready()
	wantTimes(t, s.said(true), "list", "NotReady", 1)
}

func TestAStatusThatIsBehindThePodsIsNotRepeated(t *testing.T) {
	for cause, bringAbout := range map[string]func(*site){"NotReady": (*site).makeHolderUnready, "NotTried": func(s *site) { s.vacate() }} {
		s := newSite(t)
		bringAbout(s)
		s.afterSync = func() { s.rerun(s.agentFields) }
		said := s.said(true)
		wantTimes(t, said, "list", cause, 0)
		wantTimes(t, said, "explain", cause, 0)
	}
}

func TestExplainGivesARefusedWriteAsTheOnlyCause(t *testing.T) {
	s := newSite(t)
	s.vacate().Status.Conditions[0].Message = "the API server has refused a write for it: exceeded quota"
	s.found = func(*status.Fleet, *ledger.Holder) []status.Problem {
		return []status.Problem{status.OfRefusedWrite(field.Agent("a"), errors.New("exceeded quota"))}
	}
	said := s.said(false)
	wantTimes(t, said, "explain", "exceeded quota", 1)
	wantTimes(t, said, "explain", "WriteRefused: ", 1)
}
