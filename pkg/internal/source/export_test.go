package source

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"k8s.io/apimachinery/pkg/runtime"
	"pgregory.net/rapid"
	sigsyaml "sigs.k8s.io/yaml"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	filesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/file"
	"agent-scheduler.io/agent-scheduler/pkg/internal/source/resource"
	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/seeded"
)

func TestMain(m *testing.M) { seeded.Main(m, 1000) }

// drawn is a random part of a file. A nil value is null.
type drawn = map[string]any

// drawFields draws what a layer says. A field is left out, null or set.
func drawFields(t *rapid.T, fields map[string]*rapid.Generator[any]) drawn {
	out := drawn{}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		switch rapid.IntRange(0, 5).Draw(t, name) {
		case 0:
			out[name] = nil
		case 1, 2:
			out[name] = fields[name].Draw(t, name)
		}
	}
	return out
}

func oneOf(values ...any) *rapid.Generator[any] { return rapid.SampledFrom(values) }

var layer = rapid.Custom(func(t *rapid.T) drawn {
	texts := rapid.MapOfN(rapid.SampledFrom([]string{"a", "b.c", "NO"}), oneOf(nil, "x", "1.10", "010", "NO", "${name}"), 0, 3).AsAny()
	allow, deny := oneOf([]string{"A"}, []string{"B*", "${name}"}), oneOf([]string{}, []string{"C"})
	device := rapid.Custom(func(t *rapid.T) drawn {
		d := drawFields(t, map[string]*rapid.Generator[any]{"values": allow, "ids": allow, "notValues": deny, "notIds": deny, "optional": oneOf(true, false), "all": oneOf(true, false)})
		d["name"], d["label"] = rapid.SampledFrom([]string{"port", "usb.1"}).Draw(t, "device"), rapid.SampledFrom([]string{"tty/*", "rs232"}).Draw(t, "label")
		return d
	})
	size := rapid.Custom(func(t *rapid.T) drawn {
		return drawFields(t, map[string]*rapid.Generator[any]{
			"requests": oneOf(drawn{"cpu": 1}, drawn{"cpu": "0.5", "memory": nil}, drawn{"memory": "1Gi"}), "limits": oneOf(drawn{"cpu": "1500m"}, drawn{"cpu": nil, "memory": "2e9"}),
		})
	})
	term := drawn{"nodeSelectorTerms": []drawn{{"matchExpressions": []drawn{{"key": "zone", "operator": "In", "values": []string{"${name}"}}}}}}
	out := drawFields(t, map[string]*rapid.Generator[any]{
		"disabled": oneOf(true, false), "failoverAfter": oneOf("5m", "90s", nil), "priority": oneOf(0, -3, 7), "tolerates": oneOf([]string{}, []string{"gpu"}),
		"params": texts, "nodeParams": texts, "nodeSelector": texts,
		"nodeAffinity": oneOf(drawn{}, drawn{"requiredDuringSchedulingIgnoredDuringExecution": term}),
		"devices":      rapid.SliceOfNDistinct(device, 0, 2, func(d drawn) any { return d["name"] }).AsAny(),
		"resources":    rapid.MapOfN(rapid.SampledFrom([]string{"agent", "side"}), size.AsAny(), 0, 2).AsAny(),
		"images":       oneOf(drawn{"agent": "v2-${name}"}, drawn{"agent": nil, "side": "v3"}), "labels": texts,
		"unset": oneOf([]string{"resources.agent.limits", "labels.a"}, []string{"images"}, []string{"params.a", "failoverAfter"}, []string{"devices.port"}, []string{"nodeSelector", "devices.usb.1.values"}),
	})
	return out
})

// meaning is all that an agent is.
type meaning struct {
	Name, Revision, Needs string
	Priority              int32
	Disabled              bool
	FailoverAfter         time.Duration
	Params, NodeParams    map[string]string
}

func meaningsOf(pool *roster.Pool) (all []meaning) {
	for i, a := range slices.Concat(pool.Agents, pool.Disabled) {
		needs, _, _ := strings.Cut(a.Needs.Hash, ".")
		all = append(all, meaning{a.Name, a.Revision(), needs, a.Priority, i >= len(pool.Agents), a.FailoverAfter, a.Params(), a.NodeParams()})
	}
	return all
}

func TestAPoolAndItsExportGiveTheSameAgentsAndRevisions(t *testing.T) {
	open := rostertest.WithArgs(t, "tenants: [{namespaces: ['*'], devices: ['*']}]")
	rapid.Check(t, func(t *rapid.T) {
		pool := drawFields(t, map[string]*rapid.Generator[any]{
			"defaults": layer.AsAny(), "deployment": oneOf("agent"), "volumes": oneOf([]string{"data", "logs"}), "hardwareLostAfter": oneOf("90s"),
			"rebalance": oneOf([]string{"NodeChanged", "Stranded"}), "rebalanceAfter": oneOf("30s"),
			"dns":    oneOf(drawn{"enabled": false}, drawn{"serviceName": "s", "publishNotReady": true}),
			"update": oneOf(drawn{"strategy": "OnDelete", "removalDelay": "0s"}, drawn{"maxUnavailable": "50%", "removalDelay": "1h", "minReady": "0s"}),
		})
		agents := []drawn{}
		for _, name := range rapid.SliceOfDistinct(rapid.SampledFrom([]string{"a{1..3}", "a2", "z", "b", "c{08..10}", "c09"}), rapid.ID).Draw(t, "names") {
			entry := layer.Draw(t, "entry")
			if entry["name"] = name; strings.Contains(name, "{") && rapid.Bool().Draw(t, "index") {
				entry["params"] = drawn{"unit": "${index}"}
			}
			agents = append(agents, entry)
		}
		maps.Copy(pool, drawn{"name": "field", "namespace": "plant", "podSelector": drawn{"matchLabels": drawn{"app": "agent"}}, "reservedTaints": []string{"gpu"}, "agents": agents})
		args, _ := json.Marshal(drawn{"pools": []drawn{pool}})
		file, err := filesource.Parse("file", []byte(cluster.Config(string(args))), "")
		if err != nil {
			t.Fatal(err)
		}

		declared, err := file.DeclaredPools()
		if err != nil {
			t.Fatal(err)
		}
		want := file.Roster.Pools[0]
		exported := resource.Export(want.PoolKey, declared[want.PoolKey])
		split := rapid.Bool().Draw(t, "split")
		var objects []runtime.Object
		if split {
			for _, agent := range resource.Split(exported, func(name string) bool { return name == "b" }) {
				objects = append(objects, agent)
			}
		}
		var text []byte
		for _, object := range append(objects, exported) {
			document, _ := sigsyaml.Marshal(object)
			text = slices.Concat(text, []byte("---\n"), document)
		}
		r, outcomes := Compile(open, groupsIn(t, string(text)), "")
		if refusals := outcomes[want.PoolKey].Refusals(); len(refusals) > 0 {
			t.Fatalf("the export is refused: %v\n%s", refusals, text)
		}
		got := r.Pool(want.PoolKey)
		byName := cmpopts.SortSlices(func(a, b meaning) bool { return split && a.Name < b.Name })
		if !split {
			byName = gocmp.Options{}
		}
		if diff := gocmp.Diff(meaningsOf(want), meaningsOf(got), byName); diff != "" {
			t.Fatalf("the agents differ (-file +export):\n%s\n%s", diff, text)
		}
		policy := func(p *roster.Pool) string {
			return fmt.Sprint(p.SelectorHash, p.ReservedTaints, p.Volumes, p.Deployment, p.Service, p.PublishNotReady, p.OnDelete, p.MaxUnavailable, p.HardwareLostAfter, p.Rebalance, p.RebalanceAfter, p.RemovalDelay, p.MinReady)
		}
		if policy(got) != policy(want) {
			t.Fatalf("the pool is %+v, want %+v", got, want)
		}
	})
}
