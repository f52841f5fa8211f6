package lineage

import (
	"fmt"
	"testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestNamesakesAreTheSameAmongFewPoolsAndMany(t *testing.T) {
	for _, others := range []int{0, 50} {
		pools := []string{
			rostertest.Pool("z", "z", "agents: [{name: shared}, {name: alone}]"),
			rostertest.Pool("b", "b", "agents: [{name: shared}]"),
			rostertest.Pool("c", "c", "agents: [{name: shared, disabled: true}]"),
			rostertest.Pool("a", "a", "agents: [{name: shared}]"),
		}
		for i := range others {
			pools = append(pools, rostertest.Pool(fmt.Sprint("p", i), fmt.Sprint("p", i), fmt.Sprintf("agents: [{name: agent%d}]", i)))
		}
		r := rostertest.Of(t, pools...)
		for asked, want := range map[[3]string]string{
			{"plant", "b", "shared"}:   "[a z]",
			{"plant", "z", "alone"}:    "[]",
			{"plant", "gone", "alone"}: "[z]",
			{"lab", "b", "shared"}:     "[]",
		} {
			key := roster.PoolKey{Namespace: asked[0], Name: asked[1]}.Agent(asked[2])
			rostertest.Same(t, fmt.Sprint("the namesakes of ", key, " beside ", others), fmt.Sprint(Namesakes(r, key)), want)
		}
	}
}
