package simulation

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

const namespace = "plant"

// apps label the pods of the two pools, and poolNames is the names that each pool may have.
var (
	apps      = [2]string{"east", "west"}
	poolNames = [2][]string{{"field", "yard", "dock"}, {"lab", "bench"}}
)

// agent is one entry of a roster. Its id stays with it from pool to pool, and reaches its pod as a param.
type agent struct {
	id, name        string
	pool, setting   int
	wired, disabled bool
}

// edition is one version of the roster.
type edition struct {
	pools [2]string
	// hardware is the prefix of the devices that wired agents need.
	hardware string
	agents   []agent
	compiled *roster.Roster
}

func firstEdition(seed uint64) edition {
	hardware := []string{invariant.DevicePrefix, invariant.DevicePrefix, invariant.DevicePrefix, invariant.SharedPrefix, invariant.NetworkPrefix}
	return edition{hardware: hardware[seed%uint64(len(hardware))], pools: [2]string{"field", "lab"}, agents: []agent{
		{id: "a", name: "a", wired: true}, {id: "b", name: "b", wired: true}, {id: "c", name: "c"},
		{id: "d", name: "d", pool: 1, wired: true}, {id: "e", name: "e", pool: 1},
	}}
}

func (e *edition) compile(t testing.TB) {
	var pools []string
	for i, name := range e.pools {
		var agents []string
		for _, a := range e.agents {
			devices := ""
			if a.wired {
				devices = ", devices: [{name: port, label: " + e.hardware + "*}]"
			}
			if a.pool == i {
				agents = append(agents, fmt.Sprintf("{name: %s, disabled: %v, params: {id: %s, setting: s%d}%s}", a.name, a.disabled, a.id, a.setting, devices))
			}
		}
		pools = append(pools, rostertest.Pool(name, apps[i], "update: {maxUnavailable: 2, removalDelay: 0s, minReady: 0s}, agents: ["+strings.Join(agents, ", ")+"]"))
	}
	e.compiled = rostertest.WithArgs(t, invariant.DeviceKinds(holders)+", pools: ["+strings.Join(pools, ", ")+"]")
}

func (e *edition) hasNamesake(a *agent) bool {
	return slices.ContainsFunc(e.agents, func(other agent) bool { return other.name == a.name && other.id != a.id })
}

// editing turns a change of the roster into a step. The change gets one agent, and says what it did, or "".
func editing(change func(h *history, e *edition, a *agent) string) func(*history) bool {
	return func(h *history) bool {
		next := edition{hardware: h.latest().hardware, pools: h.latest().pools, agents: slices.Clone(h.latest().agents)}
		did := change(h, &next, &next.agents[h.random.IntN(len(next.agents))])
		if did != "" {
			h.publish(next)
			h.say(nil, "edition %d %s", len(h.editions)-1, did)
		}
		return did != ""
	}
}

func renamePool(h *history, e *edition, a *agent) string {
	old := e.pools[a.pool]
	if e.pools[a.pool] = pick(h.random, poolNames[a.pool]); e.pools[a.pool] == old {
		return ""
	}
	return "renames pool " + old + " to " + e.pools[a.pool]
}

func moveAgent(_ *history, e *edition, a *agent) string {
	if e.hasNamesake(a) {
		return ""
	}
	a.pool = 1 - a.pool
	return "moves " + a.name + " to pool " + e.pools[a.pool]
}

// renameAgent makes another agent of it, as the manual says.
func renameAgent(h *history, e *edition, a *agent) string {
	if e.hasNamesake(a) {
		return ""
	}
	old := a.name
	a.name = fmt.Sprint(old[:1], len(h.editions))
	a.id = a.name
	return "renames " + old + " to " + a.name
}

// addNamesake waits until the agent has settled in its pool. To move an agent and declare its name again in
// the pool that it has left cannot be told from declaring the name in the other pool, unless something was stored between.
func addNamesake(h *history, e *edition, a *agent) string {
	if !h.namesakes || a.disabled || slices.ContainsFunc(e.agents, func(other agent) bool { return other.id != other.name }) {
		return ""
	}
	h.catchUp()
	if !h.runs(*a) {
		return ""
	}
	e.agents = append(e.agents, agent{id: a.name + "-too", name: a.name, pool: 1 - a.pool})
	return "gives pool " + e.pools[1-a.pool] + " another " + a.name
}

func toggleAgent(h *history, e *edition, a *agent) string {
	// An agent that is disabled is enabled more readily, so that most run.
	if i := slices.IndexFunc(e.agents, func(other agent) bool { return other.disabled }); i >= 0 && h.random.IntN(4) > 0 {
		a = &e.agents[i]
	}
	a.disabled = !a.disabled
	return fmt.Sprintf("sets disabled: %v on %s", a.disabled, a.id)
}

func changeParam(_ *history, _ *edition, a *agent) string {
	a.setting++
	return "changes a param of " + a.id
}
