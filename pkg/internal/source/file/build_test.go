package file

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

func TestExpansion(t *testing.T) {
	overridden := []view{{Name: "a1", Params: texts{"u": "1"}}, {Name: "a2", Priority: 5, Params: texts{"u": "2", "v": "2"}}, {Name: "b"}}
	const (
		theRange = "\n- {name: 'a{1..2}', params: {u: '${index}'}}"
		override = "\n- {name: a2, priority: 5, params: {v: '${index}'}}"
	)
	for name, tt := range map[string]struct {
		pool string
		want []view
	}{
		"no agents":       {"agents: []", nil},
		"range":           {"agents: [name: 'a{9..10}-x']", []view{{Name: "a9-x"}, {Name: "a10-x"}}},
		"padded range":    {"agents: [{name: 'c{09..10}', params: {i: '${index}'}}]", []view{{Name: "c09", Params: texts{"i": "09"}}, {Name: "c10", Params: texts{"i": "10"}}}},
		"override after":  {"agents:" + theRange + "\n- name: b" + override, overridden},
		"override before": {"agents:" + override + theRange + "\n- name: b", overridden},
		"disabled":        {"defaults: {disabled: true}\nagents: [name: 'a{1..3}', {name: a2, disabled: false}, {name: a3, disabled: null}]", []view{{Name: "a2"}, {Name: "a3"}}},
		"maps merge by key": {
			"defaults: {priority: 1, params: {a: 1, b: 2}, nodeSelector: {a: 1, b: 2}, nodeParams: {a: x, b: y}}\nagents: [{name: a, params: {b: null, c: 3}, nodeSelector: {b: ~, c: 3}, nodeParams: {a: z}}]",
			[]view{{Name: "a", Priority: 1, Params: texts{"a": "1", "c": "3"}, Selector: texts{"a": "1", "c": "3"}, NodeParams: texts{"a": "z", "b": "y"}}},
		},
		"null clears fields": {
			"defaults: {priority: 1, params: {a: 1}, nodeParams: {a: x}, nodeSelector: {a: 1}, devices: [{name: d, label: l}]}\nagents: [{name: a, priority: null, params: null, nodeParams: null, nodeSelector: null, devices: null}]",
			[]view{{Name: "a"}},
		},
		"lists are replaced": {
			"reservedTaints: [y, x]\ndefaults: {tolerates: [x]}\nagents: [name: a, {name: b, tolerates: [y]}, {name: c, tolerates: null}]",
			[]view{{Name: "a", Avoids: []string{"y"}}, {Name: "b", Avoids: []string{"x"}}, {Name: "c", Avoids: []string{"x", "y"}}},
		},
		"devices merge by name and field": {
			"defaults: {devices: [{name: d, label: l, values: [1], ids: [i], optional: true}]}\nagents: [{name: a, devices: [{name: e, label: m, all: true}, {name: d, values: [2], ids: null}]}, name: b]",
			[]view{
				{Name: "a", Devices: []roster.Device{{Name: "d", Label: "l", Values: []string{"2"}, Optional: true}, {Name: "e", Label: "m", All: true}}},
				{Name: "b", Devices: []roster.Device{{Name: "d", Label: "l", Values: []string{"1"}, IDs: []string{"i"}, Optional: true}}},
			},
		},
		"substitution in defaults": {
			"defaults: {params: {p: '$${name} $x ${name}'}, nodeSelector: {s: '${name}'}, devices: [{name: d, label: 'l${index}', notIds: ['${index}*']}]}\nagents: [name: 'a{1..2}']",
			[]view{
				{Name: "a1", Params: texts{"p": "${name} $x a1"}, Selector: texts{"s": "a1"}, Devices: []roster.Device{{Name: "d", Label: "l1", NotIDs: []string{"1*"}}}},
				{Name: "a2", Params: texts{"p": "${name} $x a2"}, Selector: texts{"s": "a2"}, Devices: []roster.Device{{Name: "d", Label: "l2", NotIDs: []string{"2*"}}}},
			},
		},
		"a replaced index is no error": {"defaults: {params: {p: '${index}'}, nodeSelector: {s: '${index}'}}\nagents: [{name: a, params: {p: x}, nodeSelector: {s: null}}]", []view{{Name: "a", Params: texts{"p": "x"}}}},
		"scalars as typed": {
			"agents: [{name: 007, priority: 010, params: {a: 1, b: true, c: 1.10, d: 010, e: NO, f: 2001-01-01, g: 'null', h: '', 1e3: 0x1F}}]",
			[]view{{Name: "007", Priority: 10, Params: texts{"a": "1", "b": "true", "c": "1.10", "d": "010", "e": "NO", "f": "2001-01-01", "g": "null", "h": "", "1e3": "0x1F"}}},
		},
		"anchors and merge keys": {
			"agents: [&a {name: a, params: &p {x: 1, y: 1}}, {<<: *a, name: b}, {name: c, params: {z: 3, <<: [{<<: {x: 2}}, *p, {z: 4}]}}]",
			[]view{{Name: "a", Params: texts{"x": "1", "y": "1"}}, {Name: "b", Params: texts{"x": "1", "y": "1"}}, {Name: "c", Params: texts{"x": "2", "y": "1", "z": "3"}}},
		},
	} {
		t.Run(name, func(t *testing.T) { same(t, tt.want, views(mustParse(t, withPool(tt.pool)).Pools[0].Agents)) })
	}
}

func TestArgsDefaults(t *testing.T) {
	for _, tt := range []struct{ args, namespace, want string }{{"", "", roster.DefaultName}, {"", "own", "own"}, {"      leaseNamespace: given\n", "own", "given"}} {
		file, err := Parse("f", []byte(withAgent("")+tt.args), tt.namespace)
		if err != nil {
			t.Fatal(err)
		}
		r := file.Roster
		same(t, []string{tt.want, "Wait", roster.DefaultName}, []string{r.LeaseNamespace, string(r.UnmatchedPods), r.SchedulerName})
	}
}

func TestAgentOnNode(t *testing.T) {
	agents := mustParse(t, withPool(`agents:
- name: a{1..2}
  params: {zone: none, rack: none}
  nodeParams: {zone: zone, rack: rack}
  devices: [{name: d, label: tty.io/*, notIds: [C*]}]
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms: [matchExpressions: [{key: zone, operator: In, values: ["z${index}"]}]]
    preferredDuringSchedulingIgnoredDuringExecution:
    - {weight: 7, preference: {matchExpressions: [{key: zone, operator: Exists}]}}`)).Pools[0].Agents
	node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Labels: texts{"zone": "z1", "tty.io/B": "x", "tty.io/A": "y", "tty.io/C": "x"}}}
	a := agents[0]
	same(t, []bool{true, false}, []bool{a.Needs.Selects(node), agents[1].Needs.Selects(node)})
	same(t, 7, a.Needs.Preference(node))
	same(t, "(zone In z2)", agents[1].Needs.Lacking(node))
	same(t, "A=y,B=x", roster.Grant{"d": a.Needs.Devices[0].On(node)}.String())
	same(t, texts{"zone": "z1", "rack": "none"}, a.Assignment("field", node, nil).Params)
}
