//go:build linux

package daemon

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/daemon/discover"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestHardwareThatIsHeldUnderAFormerLabelGetsNoOther(t *testing.T) {
	for name, test := range map[string]struct {
		onNode               map[string]string
		inUse, inReach, held []string
		want                 string
	}{
		"it never had that label":           {want: "[new] []"},
		"a container has it":                {inUse: []string{"old"}, want: "[old] [new old]"},
		"it may have a holder":              {onNode: map[string]string{"old": "v"}, held: []string{"old"}, want: "[old] [new old]"},
		"its holder has ended":              {onNode: map[string]string{"old": "v"}, want: "[new] []"},
		"the label is another model's":      {onNode: map[string]string{"old": "w"}, held: []string{"old"}, want: "[new] []"},
		"it has a holder under each":        {inUse: []string{"old", "new"}, want: "[new old] [new old]"},
		"another container has its number":  {inReach: []string{"new"}, want: "[] [new]"},
		"and its own holder is not put out": {inReach: []string{"new"}, held: []string{"new"}, want: "[new] [new]"},
	} {
		found := devices{
			settled: map[string]discover.Device{"new": {Value: "v"}},
			former:  map[string]discover.Former{"old": {Device: discover.Device{Value: "v"}, Successors: []string{"new"}}},
			inUse:   sets.New(test.inUse...),
			inReach: sets.New(test.inReach...),
		}
		node := &corev1.Node{}
		node.Labels = test.onNode
		offered := found.offerFor(node, nil, func(label string) bool { return slices.Contains(test.held, label) })
		rostertest.Same(t, name, fmt.Sprint(slices.Sorted(maps.Keys(offered.labels)), slices.Sorted(maps.Keys(offered.withheld))), test.want)
	}
}
