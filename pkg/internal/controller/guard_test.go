package controller

import (
	"context"
	"testing"
	"time"

	"k8s.io/client-go/kubernetes/fake"
	clocktesting "k8s.io/utils/clock/testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestALeaderDoubtsItsRosterWhileAnothersMayBeOnItsWay(t *testing.T) {
	api := fake.NewSimpleClientset()
	now := clocktesting.NewFakeClock(time.Unix(1e9, 0))
	first := NewGuard(api.CoordinationV1().Leases("agents"), now)
	second := NewGuard(api.CoordinationV1().Leases("agents"), now)
	for _, step := range []struct {
		name         string
		after        time.Duration
		ask          func(context.Context, string) (time.Duration, error)
		hash         string
		want         time.Duration
		wantRequests int
	}{
		{"the first leader records its own", 0, first.StaleFor, "a", 0, 2},
		{"and then trusts it", 0, first.StaleFor, "a", 0, 0},
		{"its own edit is not in doubt", 0, first.StaleFor, "b", 0, 2},
		{"the next leader has an older copy", 0, second.StaleFor, "a", StaleFileWindow, 1},
		{"it does not read again at once", 0, second.StaleFor, "a", StaleFileWindow, 0},
		{"but a little later", time.Second, second.StaleFor, "a", StaleFileWindow - time.Second, 1},
		{"in the end its own counts", StaleFileWindow - time.Second, second.StaleFor, "a", 0, 2},
		{"the first has been paused, and knows nothing", 0, first.StaleFor, "b", 0, 0},
		{"until it confirms", 0, first.Confirm, "b", StaleFileWindow, 1},
		{"the doubt ends when its copy catches up", 0, first.StaleFor, "a", 0, 1},
	} {
		now.Step(step.after)
		api.ClearActions()
		staleFor, err := step.ask(t.Context(), step.hash)
		rostertest.Same(t, step.name+": the error", err, nil)
		rostertest.Same(t, step.name, staleFor, step.want)
		rostertest.Same(t, step.name+": requests", len(api.Actions()), step.wantRequests)
	}
}
