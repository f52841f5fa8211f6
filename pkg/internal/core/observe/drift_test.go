package observe

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func poolOf(t *testing.T, fields string) *roster.Pool {
	t.Helper()
	return rostertest.Of(t, rostertest.Pool("field", "agent", fields)).Pools[0]
}

// placeOn returns a holder as the scheduler would have bound it there.
func placeOn(pool *roster.Pool, name string, node *corev1.Node) *ledger.Holder {
	agent := pool.Find(name)
	holder := &ledger.Holder{Agent: pool.Agent(name), Pod: rostertest.Pod(name, "v1"), Devices: roster.Grant{}, Revision: agent.Revision(), Needs: agent.Needs.Hash}
	holder.Pod.Spec.NodeName = node.Name
	for _, request := range agent.Needs.Devices {
		holder.Devices[request.Name] = request.On(node)[:1]
	}
	return holder
}

func TestHowAHolderDiffers(t *testing.T) {
	const (
		devices  = "devices: [{name: port, label: tty/A, values: [ftdi, boot]}, {name: cam, label: video/A, optional: true}]"
		needs    = "nodeSelector: {site: north}, " + devices
		lost     = "a has lost its hardware: node n no longer has "
		edited   = "The params or device names of a have changed"
		unsuited = "The needs of a have changed, and its place on n does not meet them"
	)
	whole := []string{"site=north", "rack=1", "tty/A=ftdi", "video/A=uvc"}
	for name, test := range map[string]struct {
		agent  string
		labels []string
		// rebuilt is set if its Lease does not say under which needs it was placed.
		rebuilt bool
		want    Drift
	}{
		"nothing has changed":       {agent: needs, labels: whole},
		"only its priority":         {agent: "priority: 5, " + needs, labels: whole},
		"it is disabled":            {agent: "disabled: true, " + needs, want: Drift{Removed: "a is no longer in the roster, or is disabled"}},
		"a param":                   {agent: "params: {level: debug}, " + needs, labels: whole, want: Drift{Outdated: edited}},
		"needs that its node meets": {agent: "nodeSelector: {rack: '1'}, " + devices, labels: whole, want: Drift{MeetsEditedNeeds: true}},
		"needs that it does not":    {agent: "nodeSelector: {rack: '2'}, " + devices, labels: whole, want: Drift{Outdated: unsuited}},
		"the same, with a rebuilt Lease": {
			agent: "nodeSelector: {rack: '2'}, " + devices, labels: whole, rebuilt: true, want: Drift{HardwareLost: lost + "rack=2"},
		},
		"a required device is gone": {agent: needs, labels: []string{"site=north", "video/A=uvc"}, want: Drift{HardwareLost: lost + "tty/A=ftdi", LacksRequiredDevice: true}},
		"an optional one":           {agent: needs, labels: []string{"site=north", "tty/A=ftdi"}, want: Drift{HardwareLost: lost + "video/A=uvc"}},
		"a selected label":          {agent: needs, labels: whole[1:], want: Drift{HardwareLost: lost + "site=north"}},
		"a value that is allowed":   {agent: needs, labels: []string{"site=north", "tty/A=boot", "video/A=uvc"}},
		"an edit and a loss": {
			agent: "params: {level: debug}, " + needs, labels: whole[1:], want: Drift{Outdated: edited, HardwareLost: lost + "site=north"},
		},
		"its node is gone": {agent: "nodeSelector: {rack: '2'}, " + devices},
	} {
		t.Run(name, func(t *testing.T) {
			holder := placeOn(poolOf(t, "agents: [{name: a, "+needs+"}]"), "a", rostertest.Node("n", 1, whole...))
			if test.rebuilt {
				holder.Needs = ""
			}
			var node *corev1.Node
			if test.labels != nil {
				node = rostertest.Node("n", 1, test.labels...)
			}
			got := DriftOf(poolOf(t, "agents: [{name: a, "+test.agent+"}]"), holder, node)
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestAPoolsPodsAreInOrder(t *testing.T) {
	node := rostertest.Node("n", 9)
	before := poolOf(t, "agents: [name: z, name: y, name: b, name: a]")
	view := &ledger.View{Holders: map[roster.AgentKey]*ledger.Holder{}, Assumed: map[types.UID]bool{"foreign": true}}
	for _, agent := range before.Agents {
		view.Holders[before.Agent(agent.Name)] = placeOn(before, agent.Name, node)
	}
	for _, name := range []string{"second", "first", "foreign", "deleted"} {
		view.Waiting = append(view.Waiting, rostertest.Pod(name, "v1"))
	}
	view.Waiting[2].Labels["app"] = "other"
	view.Waiting[3].DeletionTimestamp = &metav1.Time{}

	pool := NewPool(poolOf(t, "agents: [name: z, name: free, name: y]"), view)
	var got []string
	for _, holder := range pool.Holders {
		got = append(got, holder.Agent.Name)
	}
	for _, pod := range pool.PendingPods {
		got = append(got, pod.Name)
	}
	rostertest.SameLines(t, got, "z", "y", "a", "b", "first", "second")
	rostertest.Same(t, "a binding is in flight", pool.BindingInFlight, false)
}
