package placement_test

import (
	"testing"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
)

func TestNobodyIsGivenANodesOwnDeviceThatStillHasItsLabel(t *testing.T) {
	const console = "tty.agent-scheduler.io/ttyS0"
	const withheld = "Wait: pool field: a needs tty.agent-scheduler.io/*, which only n has, and that node keeps ttyS0 for itself, which is a console, unless devices.include names it"
	withConsole := func(labels ...string) *corev1.Node {
		n := node("n", 5, labels...)
		n.Annotations = map[string]string{inventory.ReportKey: inventory.Report{NodesOwn: map[string]inventory.Unoffered{console: {Value: "serial", Why: "is a console"}}}.Encode()}
		return n
	}
	for name, tt := range map[string]struct {
		request string
		node    *corev1.Node
		want    string
	}{
		"the only match":      {"", withConsole(console + "=serial"), withheld},
		"its label has gone":  {"", withConsole(), withheld},
		"among all":           {", all: true", withConsole(console+"=serial", "tty.agent-scheduler.io/A=ftdi"), "a on n/tty.agent-scheduler.io/A"},
		"as an optional one":  {", optional: true", withConsole(console + "=serial"), "a on n"},
		"one that is not own": {"", node("n", 5, console+"=serial"), "a on n/" + console},
		"no match anyway":     {", values: [ftdi]", withConsole(), "Wait: pool field: a needs tty.agent-scheduler.io/*=ftdi, which no node has"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, "agents: [{name: a, devices: [{name: port, label: tty.agent-scheduler.io/*"+tt.request+"}]}]", tt.node)
			s.expect(s.pod("v1"), tt.want)
		})
	}
}
