package claim

import (
	"testing"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// A later rename is known by the selector, so the Lease must have the latest.
func TestAHoldersLeaseFollowsAnEditOfTheSelector(t *testing.T) {
	for name, test := range map[string]struct {
		stored, app   string
		wantRewritten bool
	}{
		"that still selects its pod": {"earlier", "agent", true},
		"not one that leaves it out": {"earlier", "other", false},
		"not if it never had one":    {"", "agent", false},
	} {
		held := claimOf("old", "10", "a")
		held.Selector = test.stored
		pod := boundPod("a", "7")
		pod.Labels = map[string]string{"app": "agent"}
		c := newCluster(t, []*corev1.Pod{pod}, held)
		edited := rostertest.Of(t, rostertest.Pool("field", test.app, "agents: [name: a]"))
		c.ledger.SetRoster(edited)
		c.ledger.SetPod(pod)
		if holder := c.ledger.Holder(pod.UID); !c.Recorded(holder) {
			rostertest.Same(t, name+": the error", c.Record(t.Context(), holder, ""), nil)
		}
		rostertest.Same(t, name, c.stored(t).Selector == edited.Pools[0].SelectorHash, test.wantRewritten)
		rostertest.Same(t, name+": at rest", c.Recorded(c.ledger.Holder(pod.UID)), true)
	}
}

// A sync may have taken its holders before an edit, and write after it.
func TestALeaseThatIsRebuiltJustAfterARenameIsUndoneKeepsTheFormerName(t *testing.T) {
	held := claimOf("old", "10", "w")
	held.Formerly = "x"
	pod := boundPod("w", "7")
	pod.Labels = map[string]string{"app": "agent"}
	c := newCluster(t, []*corev1.Pod{pod}, held)
	c.ledger.SetRoster(rostertest.Of(t, rostertest.Pool("yard", "agent", "agents: [{name: w, formerly: x}]")))
	c.ledger.SetPod(pod)
	holder := c.ledger.Holder(pod.UID)
	undone := rostertest.Of(t, rostertest.Pool("yard", "agent", "agents: [name: x]"))
	c.ledger.SetRoster(undone)
	rostertest.Same(t, "the error", c.Record(t.Context(), holder, ""), nil)
	rostertest.Same(t, "the pod's agent", c.ledger.Holder(pod.UID).Agent, undone.Pools[0].Agent("x"))
	rostertest.Same(t, "free agents", c.ledger.Free(undone.Pools[0].PoolKey), 0)
}
