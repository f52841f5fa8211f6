package replicas

import (
	"testing"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestWhatARolloutWaitsFor(t *testing.T) {
	const seeEvents = ". See the events of the Deployment and its ReplicaSets"
	const mayRemove = "the Deployment controller has yet to remove an old pod" + seeEvents
	for name, tt := range map[string]struct {
		fleet   *fleet
		stuck   bool
		whyIdle string
	}{
		"a quarter of three pods is none":   {fleet: newFleet(3, "abc", "-"), stuck: true},
		"a quarter of four is one":          {fleet: newFleet(4, "abcd", "-"), whyIdle: mayRemove},
		"and that one has gone":             {fleet: newFleet(4, "abc", "--"), stuck: true},
		"a new pod has turned available":    {fleet: newFleet(3, "ab-", "c"), whyIdle: mayRemove},
		"and an old one has gone for it":    {fleet: newFleet(3, "ab", "c-"), stuck: true},
		"it is paused":                      {fleet: newFleet(3, "abc", "-").with(paused), whyIdle: "it is paused; run kubectl rollout resume"},
		"its strategy is Recreate":          {fleet: newFleet(3, "abc", "-").with(func(f *fleet) { f.family.Deployment.Spec.Strategy.RollingUpdate = nil })},
		"a new holder is not yet available": {fleet: newFleet(3, "ab", "c-").with(func(f *fleet) { f.family.Newest().Status.AvailableReplicas = 0 })},
		"a holder is stopping":              {fleet: newFleet(3, "ab-", "-").with(func(f *fleet) { f.addTerminating("c") })},
		"a holder that cannot end is passed over": {
			fleet: newFleet(3, "ab-", "-").with(func(f *fleet) {
				f.addTerminating("c")
				f.Stuck = func(*ledger.Holder) bool { return true }
			}),
			stuck: true,
		},
		"an old impostor holds nothing up": {fleet: newFleet(3, "ab=", "-"), stuck: true},
		"nor does a new one":               {fleet: newFleet(3, "ab", "=-"), stuck: true},
		"a new one counts as available":    {fleet: newFleet(3, "ab-", "="), whyIdle: mayRemove},
		"the new pods are gated": {
			fleet:   newFleet(3, "abc", "#"),
			stuck:   true,
			whyIdle: "each new pod that waits has a scheduling gate, and can take no agent until that is removed. See the pods of ReplicaSet v2",
		},
		"one of them is not": {fleet: newFleet(4, "abc", "#-"), stuck: true},
		"the new pod is refused": {
			fleet:   newFleet(3, "abc", "!"),
			whyIdle: "ReplicaSet v2 asks for 1 pods and counts 0, of which 0 hold an agent or wait for one" + seeEvents,
		},
		"a new holder is no longer Ready": {
			fleet:   newFleet(3, "ab", "c-").with(func(f *fleet) { rostertest.SetReady(f.View.Holders[f.Pool.Agent("c")].Pod, corev1.ConditionFalse) }),
			whyIdle: mayRemove,
		},
		"the new revision's pods are another pool's": {
			fleet: newFleet(3, "abc", "-").with(func(f *fleet) {
				f.elsewhere.Waiting = f.View.Waiting
				f.View.Waiting = nil
			}),
			stuck: true,
		},
		"they have not been made": {
			fleet:   newFleet(3, "abc", "-").with(func(f *fleet) { f.View.Waiting = nil }),
			whyIdle: "ReplicaSet v2 asks for 1 pods and counts 1, of which 0 hold an agent or wait for one" + seeEvents,
		},
		"an edit has not been acted on": {
			fleet:   newFleet(3, "abc", "-").with(func(f *fleet) { f.family.Deployment.Generation++ }),
			whyIdle: "the Deployment controller has not acted on its last edit" + seeEvents,
		},
	} {
		t.Run(name, func(t *testing.T) {
			rollout := tt.fleet.survey()
			rostertest.Same(t, "stuck", rollout.Stuck(), tt.stuck)
			rostertest.Same(t, "why it is idle", rollout.WhyIdle(), tt.whyIdle)
		})
	}
}
