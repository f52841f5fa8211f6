package robustness

import (
	"os"
	"strings"
	"testing"
	"time"

	"agent-scheduler.io/agent-scheduler/test/invariant"
	"agent-scheduler.io/agent-scheduler/test/planted"
)

func bug(name string, want error, file, old, patched string) planted.Bug {
	return planted.Bug{Name: name, Want: []error{want}, Patches: []planted.Patch{{File: file, Old: old, New: patched}}}
}

var faultBugs = []planted.Bug{
	planted.BlindBinding, planted.NoVoid, planted.TrustedCache, planted.NoDeviceLease,
	bug("epoch that does not grow", invariant.ErrEpoch, "claim/swap.go",
		"return max(last.Epoch+1,", "if ON && last.Epoch > 0 { return last.Epoch }\nreturn max(last.Epoch+1,"),
	bug("bystander evicted", invariant.ErrNoCause, "core/disruption/decide.go",
		"		// Otherwise a label", "if ON && len(p.drifted) == 1 { drift = observe.Drift{Removed: \"it is next in the list\"} }\n		// Otherwise a label"),
}

var day2Bugs = []planted.Bug{
	bug("moved agent never claimed", invariant.ErrNotPlaced, "claim/claim.go", "if !declared {", "if !declared || (ON && len(formers) > 0) {"),
	bug("agent without a holder not reported", invariant.ErrSilent, "controller/status/waiting.go", "if isSurveyed && (", "if !ON && isSurveyed && ("),
	bug("condition that never ends", invariant.ErrFalseCause, "controller/disruption/sync.go",
		"c.reports.Update(pool, status.OfReports(pool, decision.Reports))",
		"if !ON || len(decision.Reports) > 0 { c.reports.Update(pool, status.OfReports(pool, decision.Reports)) }"),
	bug("budget ignored", invariant.ErrOverBudget, "core/disruption/budget.go", "if !needsTurn ||", "if ON || !needsTurn ||"),
	bug("evicted without a place", invariant.ErrNotBack, "core/disruption/executor.go", "if m.needsPlace {", "if m.needsPlace && !ON {"),
	bug("status that lags", invariant.ErrFalseStatus, "controller/status/statuses.go",
		"	if isWarmingUp && !s.written", "if ON && !change.followsEdit() && change.stored.health().Type != \"\" && !s.isPool { return false }\n	if isWarmingUp && !s.written"),
	bug("volume left behind by a moved agent", invariant.ErrWrongVolume, "core/volumes/resolve.go", "	r.matchMoved()", "if !ON { r.matchMoved() }"),
	bug("volume not retained", invariant.ErrVolumeLost, "core/volumes/marks.go",
		"	volume.Spec.PersistentVolumeReclaimPolicy = corev1.PersistentVolumeReclaimRetain", "if !ON { volume.Spec.PersistentVolumeReclaimPolicy = corev1.PersistentVolumeReclaimRetain }"),
	bug("failover of an agent that has not asked for it", invariant.ErrForcedOut, "core/disruption/failover.go",
		"agent.FailoverAfter == 0 {", "(agent.FailoverAfter == 0 && !ON) {"),
	bug("holder logged only after its Binding", invariant.ErrAuditHole, "claim/claim.go", "if a.BeforeBinding != nil {", "if a.BeforeBinding != nil && !ON {"),
}

// buildWith skips the test, once it has seen that the patches apply, unless the bugs are asked for.
func buildWith(t *testing.T, bugs []planted.Bug) string {
	t.Helper()
	overlay := planted.Overlay(t, bugs...)
	if !*plant {
		t.Skip("the patches apply; make robustness-bugs runs them")
	}
	return planted.Build(t, "./cmd/agent-scheduler", "build", "-overlay", overlay, "-ldflags", os.Getenv("PLANTED_LDFLAGS"))
}

func TestPlantedBugsAreCaughtUnderFaults(t *testing.T) {
	program := buildWith(t, faultBugs)
	for _, b := range faultBugs {
		t.Run(b.Name, func(t *testing.T) {
			r := start(t, plan{seed: *seed, assignments: 5000, faults: 5000, program: program, env: []string{b.Env()}}, &tally{})
			deadline := time.Now().Add(patience)
			err := r.drive(func() bool { return r.fleet.Found(b.Want[0]) != nil || time.Now().After(deadline) })
			found := r.fleet.Found(b.Want[0])
			if found == nil {
				t.Fatalf("seed %d: the checker did not say %q in %v\nthe run: %v\nthe checker: %v", *seed, b.Want[0], r.tally, err, r.fleet.Err())
			}
			first, _, _ := strings.Cut(found.Error(), "\n")
			t.Logf("caught within %d assignments: %.160s", r.fleet.Assignments(), first)
		})
	}
}

func TestPlantedBugsAreCaughtOnDay2(t *testing.T) {
	program := buildWith(t, day2Bugs)
	for _, b := range day2Bugs {
		t.Run(b.Name, func(t *testing.T) {
			t.Parallel()
			s := startSite(t, plan{seed: *seed, schedulers: 1, volumes: strings.HasPrefix(b.Name, "volume"), heals: strings.HasPrefix(b.Name, "failover"), program: program, env: []string{b.Env()}}, &tally{})
			var err error
			for err == nil && s.tally.operations() < 2000 {
				err = s.round(t.Context())
			}
			if b.Caught(err) == nil {
				t.Fatalf("seed %d: the checker did not say %q in %d operations, but: %v", *seed, b.Want[0], s.tally.operations(), err)
			}
			t.Logf("caught within %d operations: %v", s.tally.operations(), b.Caught(err))
		})
	}
}
