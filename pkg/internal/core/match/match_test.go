package match

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func makeNode(name string, labels ...string) *corev1.Node {
	node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{}}}
	for _, label := range labels {
		key, value, _ := strings.Cut(label, "=")
		node.Labels[key] = value
	}
	return node
}

func TestPlacements(t *testing.T) {
	type rooms map[*corev1.Node]int
	for name, tt := range map[string]struct {
		agents string
		nodes  rooms
		want   []string
	}{
		"the serial agent leaves the radio's node alone": {
			`[{name: serial, nodeSelector: {serial: y}}, {name: radio, nodeSelector: {radio: y}}]`,
			rooms{makeNode("a", "serial=y", "radio=y"): 1, makeNode("b", "serial=y"): 1},
			[]string{"serial on b", "radio on a"},
		},
		"priority wins the only place": {
			`[{name: low}, {name: high, priority: 1}]`,
			rooms{makeNode("a"): 1},
			[]string{"high on a"},
		},
		"an easy agent leaves the device that a choosy one needs": {
			`[{name: any, devices: [{name: d, label: tty/*}]}, {name: choosy, devices: [{name: d, label: tty/*, ids: [A]}]}]`,
			rooms{makeNode("a", "tty/A=x", "tty/B=x"): 2},
			[]string{"any on a B=x", "choosy on a A=x"},
		},
		"an optional device is left to an agent that needs it": {
			`[{name: may, devices: [{name: d, label: gpu, optional: true}]}, {name: must, devices: [{name: d, label: gpu}]}]`,
			rooms{makeNode("a", "gpu=x"): 2},
			[]string{"may on a", "must on a gpu=x"},
		},
		"an optional device is taken if the other can move": {
			`[{name: may, nodeSelector: {n: a}, devices: [{name: d, label: gpu, optional: true}]}, {name: must, devices: [{name: d, label: gpu}]}]`,
			rooms{makeNode("a", "gpu=x", "n=a"): 2, makeNode("b", "gpu=y"): 1},
			[]string{"may on a gpu=x", "must on b gpu=y"},
		},
		"all takes every allowed match, so two such agents need two nodes": {
			`[{name: "m{1..3}", devices: [{name: d, label: gpu/*, all: true, notIds: [bad*]}]}]`,
			rooms{makeNode("a", "gpu/2=x", "gpu/1=x", "gpu/bad1=x"): 3, makeNode("b", "gpu/3=x"): 3},
			[]string{"m1 on a 1=x,2=x", "m2 on b 3=x"},
		},
		"several devices are distinct, whatever order they are asked in": {
			`[{name: two, devices: [{name: any, label: tty/*}, {name: exact, label: tty/*, values: [ftdi]}]}]`,
			rooms{makeNode("a", "tty/A=ftdi"): 1, makeNode("b", "tty/A=ftdi", "tty/B=ch340"): 1},
			[]string{"two on b B=ch340,A=ftdi"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := New(rostertest.Field("agents: " + tt.agents).Pools[0], nil)
			for _, node := range slices.SortedFunc(maps.Keys(tt.nodes), func(a, b *corev1.Node) int { return strings.Compare(a.Name, b.Name) }) {
				f.SetNode(node, tt.nodes[node])
			}
			var got []string
			for agent := f.Choose(); agent != nil; agent = f.Choose() {
				node := slices.Min(slices.Collect(f.KeptNodes(agent)))
				grant, _ := f.Take(agent, node, nil)
				got = append(got, strings.TrimSpace(fmt.Sprint(agent.Name, " on ", node, " ", grant)))
			}
			if diff := cmp.Diff(tt.want, got); diff != "" {
				t.Errorf("placements (-want +got):\n%s", diff)
			}
		})
	}
}

func TestAnAgentReturnsToItsLastDeviceUnlessThatStrandsAnother(t *testing.T) {
	pool := rostertest.Field(`agents: [{name: any, devices: [{name: d, label: tty/*}]}, {name: choosy, devices: [{name: d, label: tty/*, ids: [C]}]}]`).Pools[0]
	f := New(pool, nil)
	f.SetNode(makeNode("a", "tty/A=x", "tty/B=x", "tty/C=x"), 2)
	for last, want := range map[string]string{"tty/B": "B=x", "tty/C": "A=x"} {
		if got, _ := f.Take(pool.Find("any"), "a", []string{last}); got.String() != want {
			t.Errorf("after %s the agent got %s, want %s", last, got, want)
		}
		f.Undo()
	}
}

func TestADeviceHeldBeforeItsNodeIsKnownStaysHeld(t *testing.T) {
	f := New(rostertest.Field(`agents: [{name: one, devices: [{name: d, label: rs232}]}]`).Pools[0], nil)
	f.AddUser(roster.DeviceKey{Node: "a", Label: "rs232"}, "holder")
	f.SetNode(makeNode("a", "rs232=1"), 1)
	if agent := f.Choose(); agent != nil || f.AnyFits() {
		t.Errorf("%v was given a held device", agent)
	}
}
