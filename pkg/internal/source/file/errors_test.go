package file

import (
	"strings"
	"testing"
)

func TestProblems(t *testing.T) {
	const a, pool = "pools[0].agents[0].", "{name: p, namespace: n, podSelector: {}}"
	for name, tt := range map[string]struct {
		text       string
		line       int
		field, fix string
	}{
		"empty":              {"# nothing\n", 0, "", "is empty"},
		"second document":    {withAgent("") + "---\na: b\n", 13, "", "second document"},
		"Latin-1":            {withAgent("params: {a: \xe9}"), 11, "", "save the file as UTF-8"},
		"UTF-32":             {"\xff\xfe\x00\x00", 0, "", "UTF-32"},
		"cut UTF-16":         {"\xff\xfea\x00b", 0, "", "cut short"},
		"tab":                {header + "\tpools: []\n", 7, "", "not tabs"},
		"bare range":         {withPool("agents: [{name: a{1..2}}]"), 11, "", "put quotes"},
		"other kind":         {strings.Replace(header, "KubeSchedulerConfiguration", "Pod", 1), 2, "kind", "must be KubeSchedulerConfiguration"},
		"no plugin":          {strings.Replace(header, "AgentIdentity", "Other", 1), 3, "profiles", "add one"},
		"no pools":           {withArgs("pools: []"), 7, "pools", "at least one"},
		"repeated pool":      {withArgs("pools:\n- " + pool + "\n- " + pool), 9, "pools[1].name", "line 8"},
		"no selector":        {withArgs("pools: [{name: p, namespace: n}]"), 7, "pools[0].podSelector", "is required"},
		"unmatchedPods":      {withArgs("pools: [" + pool + "]\nunmatchedPods: wait"), 8, "unmatchedPods", "Wait or Schedule"},
		"no holders":         {withArgs("pools: [" + pool + "]\ndeviceKinds: [{label: a, holders: 0}]"), 8, "deviceKinds[0].holders", "from 1 to 1000"},
		"scope":              {withArgs("pools: [" + pool + "]\ndeviceKinds: [{label: a, scope: cluster}]"), 8, "deviceKinds[0].scope", "Node or Cluster"},
		"kind's label":       {withArgs("pools: [" + pool + "]\ndeviceKinds: [{label: '*/a'}]"), 8, "deviceKinds[0].label", "label key"},
		"shadowed kind":      {withArgs("pools: [" + pool + "]\ndeviceKinds:\n- label: a/*\n- label: a/b*"), 10, "deviceKinds[1].label", "put the narrower entry first"},
		"name in defaults":   {withPool("defaults: {name: a}"), 11, "pools[0].defaults.name", "unknown field"},
		"unknown":            {withAgent("colour: red"), 11, a + "colour", "the fields here are annotations, devices,"},
		"miscased":           {withAgent("nodeselector: {}"), 11, a + "nodeselector", "write it as nodeSelector"},
		"repeated":           {withAgent("name: b"), 11, a + "name", "already given on line 11"},
		"repeated, merged":   {withAgent("<<: {priority: 1, priority: 2}"), 11, a + "priority", "already given"},
		"repeated name":      {withPool("agents:\n- name: a\n- name: a"), 13, "pools[0].agents[1].name", "line 12"},
		"overlap":            {withPool("agents:\n- name: a{1..3}\n- name: a{3..4}"), 13, "pools[0].agents[1].name", "must not overlap"},
		"counts down":        {withPool("agents: [name: 'a{2..1}']"), 11, a + "name", "lower number first"},
		"not a range":        {withPool("agents: [name: 'a{1,2}']"), 11, a + "name", "agent{1..8}"},
		"not a DNS label":    {withPool("agents: [name: A]"), 11, a + "name", "lower-case"},
		"number":             {withAgent("priority: 2147483648"), 11, a + "priority", "32 bits"},
		"empty boolean":      {withAgent("disabled: ''"), 11, a + "disabled", "true or false"},
		"tag":                {withAgent("params: {p: !x y}"), 11, a + "params.p", "put quotes"},
		"param name":         {withAgent("params: {a/b: c}"), 11, a + "params.a/b", "annotation key"},
		"variable":           {withAgent("params: {p: '${HOME}'}"), 11, a + "params.p", "write $${"},
		"no index":           {withPool("defaults: {params: {p: '${index}'}}\nagents: [name: a, name: b]"), 11, "pools[0].defaults.params.p", "no range"},
		"no index, needs":    {withAgent("nodeSelector: {s: '${index}'}"), 11, a + "nodeSelector.s", "no range"},
		"once for a range":   {withPool("agents: [{name: 'a{1..9}', nodeSelector: {s: '${name}!'}}]"), 11, a + "nodeSelector.s", "not a label value"},
		"quantity":           {withAgent("resources: {c: {limits: {memory: 8GB}}}"), 11, a + "resources.c.limits.memory", "512Mi or 8Gi"},
		"long exponent":      {withAgent("resources: {c: {limits: {cpu: 1e999999999}}}"), 11, a + "resources.c.limits.cpu", "not a quantity"},
		"millibytes":         {withAgent("resources: {c: {limits: {memory: 512m}}}"), 11, a + "resources.c.limits.memory", "write Mi"},
		"extended":           {withAgent("resources: {c: {limits: {gpu: 1}}}"), 11, a + "resources.c.limits.gpu", "only the cpu and memory"},
		"over its limit":     {withAgent("resources: {c: {requests: {cpu: 2}, limits: {cpu: 1}}}"), 11, a + "resources.c.requests.cpu", "raise the limit too"},
		"container":          {withAgent("images: {My_App: v2}"), 11, a + "images.My_App", "not a container's name"},
		"image":              {withAgent("images: {c: 'a b'}"), 11, a + "images.c", "not an image"},
		"controller's label": {withAgent("labels: {pod-template-hash: x}"), 11, a + "labels.pod-template-hash", "choose another key"},
		"our label":          {withAgent("labels: {agent-scheduler.io/agent: x}"), 11, a + "labels.agent-scheduler.io/agent", "scheduler's own"},
		"volume's name":      {withPool("volumes: [/data]"), 11, "pools[0].volumes[0]", "name that the volume has in the pod template"},
		"repeated volume":    {withPool("volumes: [data, data]"), 11, "pools[0].volumes[1]", "twice"},
		"tolerates":          {withAgent("tolerates: [x]"), 11, a + "tolerates[0]", "reservedTaints"},
		"no device label":    {withAgent("devices: [name: d]"), 11, a + "devices[0].label", "is required"},
		"repeated device":    {withAgent("devices: [{name: d, label: l}, name: d]"), 11, a + "devices[1].name", "twice"},
		"empty allow list":   {withAgent("devices: [{name: d, label: l, ids: []}]"), 11, a + "devices[0].ids", "allow nothing"},
	} {
		t.Run(name, func(t *testing.T) {
			err := mustRefuse(t, tt.text)
			if p := err.Problems[0]; len(err.Problems) != 1 || p.Line != tt.line || p.Field != tt.field || !strings.Contains(p.Message, tt.fix) {
				t.Errorf("got:\n%v\nwant only line %d, field %q, with %q", err, tt.line, tt.field, tt.fix)
			}
		})
	}
}

func TestAllProblemsComeAtOnce(t *testing.T) {
	err := mustRefuse(t, withPool("agents:\n- name: a\n  tolerates: [x]\n  Params: {}\n- name: a"))
	same(t, `roster.yaml:13: pools[0].agents[0].tolerates[0]: "x" is not one of the pool's reservedTaints; add it there
roster.yaml:14: pools[0].agents[0].Params: unknown field; write it as params
roster.yaml:15: pools[0].agents[1].name: "a" is already declared on line 12; merge the two entries`, err.Error())
}
