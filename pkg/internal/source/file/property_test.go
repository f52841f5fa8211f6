package file

import (
	"encoding/json"
	"fmt"
	"maps"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"agent-scheduler.io/agent-scheduler/test/seeded"
)

func TestMain(m *testing.M) { seeded.Main(m, 100) }

func TestRangesCount(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		first, more := rapid.IntRange(0, 120).Draw(t, "first"), rapid.IntRange(0, 20).Draw(t, "more")
		format := rapid.SampledFrom([]string{"%d", "%04d"}).Draw(t, "format")
		var want []view
		for i := first; i <= first+more; i++ {
			index := fmt.Sprintf(format, i)
			want = append(want, view{Name: "a" + index + "z", Params: texts{"i": index}})
		}
		name := fmt.Sprintf("a{"+format+".."+format+"}z", first, first+more)
		same(t, want, views(mustParse(t, withPool("agents: [{name: '"+name+"', params: {i: '${index}'}}]")).Pools[0].Agents))
	})
}

// drawnEntry maps a field to its entries. At either level, nil is null.
type drawnEntry map[string]map[string]*string

func (e drawnEntry) text(name string) string {
	data, _ := json.Marshal(e)
	return "{" + name + string(data[1:])
}

func naiveMerge(field, index string, layers ...drawnEntry) texts {
	merged := texts{}
	for _, layer := range layers {
		own, given := layer[field]
		if given && own == nil {
			clear(merged)
		}
		for key, value := range maps.All(own) {
			delete(merged, key)
			if value != nil {
				merged[key] = strings.NewReplacer("${name}", "a"+index, "${index}", index).Replace(*value)
			}
		}
	}
	return merged
}

func TestExpansionAgreesWithNaiveMerge(t *testing.T) {
	values := rapid.Ptr(rapid.SampledFrom([]string{"x", "y", "${name}", "v${index}"}), true)
	fields := rapid.OneOf(rapid.MapOfN(rapid.SampledFrom([]string{"a", "b", "c"}), values, 0, 3), rapid.Just[map[string]*string](nil))
	layers := rapid.MapOfN(rapid.SampledFrom([]string{"params", "nodeParams", "nodeSelector"}), fields, 0, 3)
	rapid.Check(t, func(t *rapid.T) {
		defaults, all, one := drawnEntry(layers.Draw(t, "defaults")), drawnEntry(layers.Draw(t, "range")), drawnEntry(layers.Draw(t, "override"))
		order := rapid.Permutation([]string{all.text("name: 'a{1..3}', "), one.text("name: a2, ")}).Draw(t, "order")
		var want []view
		for _, index := range []string{"1", "2", "3"} {
			stack := []drawnEntry{defaults, all}
			if index == "2" {
				stack = append(stack, one)
			}
			want = append(want, view{
				Name: "a" + index, Params: naiveMerge("params", index, stack...),
				NodeParams: naiveMerge("nodeParams", index, stack...), Selector: naiveMerge("nodeSelector", index, stack...),
			})
		}
		text := withPool("defaults: " + defaults.text("") + "\nagents: [" + strings.Join(order, ", ") + "]")
		same(t, want, views(mustParse(t, text).Pools[0].Agents))
	})
}
