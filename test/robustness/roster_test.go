package robustness

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

// pool is the size of one pool. All three want the same twelve ports, and need 21.
type pool struct {
	name         string
	plain, wired int
	// sharing and watching are the last of the wired agents. Nine share two GPUs that
	// have four seats each, and three want one camera that three nodes show.
	sharing, watching int
	// bare is set if its pods have no controller. Otherwise they are a Deployment's.
	bare bool
	// brief is set if its pods are never started, and are too few to wait while
	// the traffic runs. They cost the control plane least, and give the volume.
	brief bool
}

const deployed = "field"

var (
	pools = []pool{
		{name: "bulk", plain: 240, wired: 6, bare: true, brief: true},
		{name: "lab", plain: 10, wired: 17, sharing: 7, watching: 2, bare: true},
		{name: deployed, plain: 12, wired: 7, sharing: 2, watching: 1},
	}
	zones = []string{"east", "west"}
)

// firstRoster gives each pool's first agent two devices.
func firstRoster() invariant.Roster {
	roster := invariant.Roster{SharedHolders: 4}
	for _, p := range pools {
		roster.Pools = append(roster.Pools, invariant.Pool{Name: p.name, App: p.name, Follows: !p.bare, MaxUnavailable: 4})
		for i := range p.wired + p.plain {
			agent := invariant.Agent{Name: fmt.Sprint(p.name, i), App: p.name, Params: map[string]string{"edit": "0"}}
			if i == 0 {
				agent.Devices = 2
			} else if i < p.wired {
				agent.Devices = 1
			}
			if left := p.wired - i; left > 0 && left <= p.watching {
				agent.Prefix = invariant.NetworkPrefix
			} else if left > 0 && left <= p.watching+p.sharing {
				agent.Prefix = invariant.SharedPrefix
			}
			if i%3 == 2 {
				agent.NodeSelector = map[string]string{"zone": zones[i%2]}
			}
			roster.Agents = append(roster.Agents, agent)
		}
	}
	return roster
}

func firstObjects() []client.Object {
	objects := []client.Object{cluster.Deployment(namespace, deployed, 1)}
	for i := range 4 {
		labels := []string{"zone=" + zones[i%2]}
		for j := range 3 {
			labels = append(labels, fmt.Sprintf("%sS%d%d=ftdi", invariant.DevicePrefix, i, j))
		}
		if i < 2 {
			labels = append(labels, invariant.SharedPrefix+"gpu=t4")
		}
		if i > 0 {
			labels = append(labels, invariant.NetworkPrefix+"camera=axis")
		}
		objects = append(objects, cluster.Node(fmt.Sprint("node", i), 500, labels...))
	}
	return objects
}

// editor edits the roster. If the leader dies before it has recorded an edit, the
// next one doubts its file and evicts nobody for two minutes. The editor takes
// such an edit back, or a run would see hardly any evictions.
type editor struct {
	*run
	// known has each roster that the schedulers have recorded, by its hash.
	known map[string]*invariant.Roster
	// tried is the only other roster that has been in the file, or nil.
	tried *invariant.Roster
	edits int
}

// recorded returns the roster whose hash the schedulers' Lease has, or nil if it has none yet.
func (e *editor) recorded() *invariant.Roster {
	hash := e.fleet.Lease("roster").Annotations["agent-scheduler.io/roster-hash"]
	if hash != "" && e.known[hash] == nil {
		e.known[hash], e.tried = e.tried, nil
		if len(e.known) > 1 {
			e.tally.add(rosterEdit, 1)
		}
	}
	return e.known[hash]
}

func (e *editor) step(ctx context.Context, random *rand.Rand) error {
	pause(ctx, between(random, time.Second, 4*time.Second))
	recorded := e.recorded()
	if recorded == nil {
		return nil
	}
	if ctx.Err() == nil {
		if e.tried == nil {
			e.tried = e.edit(recorded.Clone(), random)
		}
		if err := e.declare(*e.tried); err != nil {
			return err
		}
		within(context.WithoutCancel(ctx), 8*time.Second, func() bool { return e.recorded() != nil && e.tried == nil })
	}
	return e.declare(*e.recorded())
}

// edit changes three agents. It leaves every third one alone, so that nothing but a rollout can excuse its eviction.
func (e *editor) edit(roster invariant.Roster, random *rand.Rand) *invariant.Roster {
	e.edits++
	for i, name := range []string{deployed, deployed, pick(random, pools).name} {
		var editable []*invariant.Agent
		for j, agent := range roster.Agents {
			if agent.App == name && j%3 != 0 {
				editable = append(editable, &roster.Agents[j])
			}
		}
		switch agent := pick(random, editable); {
		case i == 0 || agent.Disabled:
			agent.Disabled, agent.Params = false, map[string]string{"edit": fmt.Sprint(e.edits)}
		case random.IntN(2) == 0:
			agent.Disabled = true
		default:
			agent.NodeSelector = map[string]string{"zone": pick(random, zones)}
		}
	}
	return &roster
}
