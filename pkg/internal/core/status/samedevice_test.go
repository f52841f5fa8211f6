package status

import (
	"fmt"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestWhichAgentsNameTheSameDevice(t *testing.T) {
	const serial = "tty.agent-scheduler.io/A1"
	agents := func(names, request, more string) string {
		return fmt.Sprintf("{name: %q, devices: [{name: d, %s}], %s}, ", names, request, more)
	}
	two := func(request string) string { return agents("a{1..2}", request, "") }
	nodes := func(labels ...string) (all []*corev1.Node) {
		for i, label := range labels {
			all = append(all, rostertest.Node(fmt.Sprint("n", i), 1, label))
		}
		return all
	}
	for name, test := range map[string]struct {
		agents, others, kinds string
		nodes                 []*corev1.Node
		want                  string
	}{
		"a serial":                   {agents: two("label: " + serial), want: "a1 and a2 each need " + serial + ", so only 1"},
		"in two pools":               {agents: agents("a", "label: "+serial, ""), others: agents("b", "label: 'tty.agent-scheduler.io/*', ids: [A1]", ""), want: "a and b of pool yard each need"},
		"one of them is disabled":    {agents: two("label: "+serial) + "{name: a2, disabled: true}"},
		"it is optional":             {agents: two("optional: true, label: " + serial)},
		"each has its own":           {agents: two("label: 'tty.agent-scheduler.io/A${index}'")},
		"any will do":                {agents: two("label: 'tty.agent-scheduler.io/*', ids: ['A*']")},
		"it has two slots":           {agents: two("label: " + serial), kinds: "{label: 'tty.*', holders: 2}"},
		"and three agents":           {agents: agents("a{1..3}", "label: "+serial, ""), kinds: "{label: 'tty.*', holders: 2}", want: "so only 2"},
		"two serials for two":        {agents: two("label: 'tty.agent-scheduler.io/*', ids: [A, B]")},
		"two serials for three":      {agents: agents("a{1..3}", "label: 'tty.agent-scheduler.io/*', ids: [B, A]", ""), want: "each need one of tty.agent-scheduler.io/A and tty.agent-scheduler.io/B"},
		"a port":                     {agents: two("label: tty.agent-scheduler.io/port-1-2.0")},
		"a PCI address":              {agents: two("label: gpu.agent-scheduler.io/0000-01-00.0")},
		"a label of another's":       {agents: two("label: rs232")},
		"on one named node":          {agents: agents("a{1..2}", "label: rs232", "nodeSelector: {kubernetes.io/hostname: n}"), want: "each need rs232 on n,"},
		"on two named nodes":         {agents: agents("a{1..2}", "label: rs232", "nodeSelector: {kubernetes.io/hostname: 'n${index}'}")},
		"in the whole cluster":       {agents: two("label: cam"), kinds: "{label: cam, scope: Cluster}", nodes: nodes("cam=1", "cam=1"), want: "each need cam,"},
		"which one node has":         {agents: two("label: rs232"), nodes: nodes("rs232=1", "other=1"), want: "each need rs232 on n0,"},
		"which two nodes have":       {agents: two("label: rs232"), nodes: nodes("rs232=1", "rs232=2")},
		"they ask for two values":    {agents: two("label: rs232, values: ['${index}']"), nodes: nodes("rs232=1")},
		"two adapters have a serial": {agents: two("label: " + serial), nodes: nodes(serial+"=ch341", serial+"=ch341")},
	} {
		t.Run(name, func(t *testing.T) {
			pools := rostertest.Pool("field", "a", "agents: ["+test.agents+"]") + ", " + rostertest.Pool("yard", "b", "agents: ["+test.others+"]")
			r := rostertest.WithArgs(t, "deviceKinds: ["+test.kinds+"], pools: ["+pools+"]")
			got := ""
			for _, contest := range Contests(r, test.nodes) {
				got += contest.Problem(r.Pools[0].PoolKey).Text
			}
			if !strings.Contains(got, test.want) || (test.want == "" && got != "") {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}

func TestWhichRequestsTheDaemonWouldPassOver(t *testing.T) {
	r := rostertest.WithArgs(t, "deviceKinds: [{label: cam, scope: Cluster}], pools: ["+rostertest.Pool("field", "a", `agents: [
        {name: a, devices: [{name: d, label: 'hand/*'}]}, {name: b, devices: [{name: d, label: cam}, {name: e, label: 'tty.*'}]}]`)+"]")
	for report, want := range map[string]string{
		`{"paths": []}`:                   "hand/A hand/B",
		`{"paths": ["hand/A"]}`:           "hand/B",
		`{"paths": ["hand/A", "hand/B"]}`: "",
		`{}`:                              "", // an older daemon does not say
	} {
		node := rostertest.Node("n", 1, "hand/A=1", "hand/B=1", "cam=1", "tty.agent-scheduler.io/A=ftdi")
		node.Annotations = map[string]string{inventory.ReportKey: report}
		var labels []string
		for _, problem := range RequestsWithoutPath(r.Pools[0], r.DeviceKinds, []*corev1.Node{node}) {
			label, _, _ := strings.Cut(strings.TrimPrefix(problem.Text, "agent-devices has no path for "), ",")
			labels = append(labels, label)
		}
		rostertest.Same(t, report, strings.Join(labels, " "), want)
	}
}
