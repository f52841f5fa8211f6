package status

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// Contest is some agents that each name the same devices, and are more than those devices may have holders.
type Contest struct {
	// Agents is in roster order.
	Agents  []roster.AgentKey
	devices []roster.DeviceKey
	holders int
}

// Problem names the agents as seen from a pool.
func (c Contest) Problem(pool roster.PoolKey) Problem {
	var agents, devices []string
	for _, agent := range c.Agents {
		agents = append(agents, agent.From(pool))
	}
	for _, device := range c.devices {
		devices = append(devices, strings.TrimSuffix(device.Label+" on "+device.Node, " on "))
	}
	what := devices[0]
	if len(devices) > 1 {
		what = "one of " + text.JoinLimit(devices, 3)
	}
	return Problem{
		Cause: SameDevice,
		Text:  fmt.Sprintf("Agents %s each need %s, so only %d of them can run", text.JoinLimit(agents, 5), what, c.holders),
		Fix:   "give each its own device, unless the scheduler's deviceKinds is to allow more holders",
	}
}

// Involves reports whether one of the agents is the pool's.
func (c Contest) Involves(pool roster.PoolKey) bool {
	return slices.ContainsFunc(c.Agents, func(agent roster.AgentKey) bool { return agent.Pool == pool })
}

// Contests returns those among the enabled agents of all pools. It goes by the nodes that show a device.
// If none does, or none is given, it goes by the roster, which tells only of devices that cannot be on two nodes.
func Contests(r *roster.Roster, nodes []*corev1.Node) (contests []Contest) {
	finder := namedDeviceFinder{kinds: r.DeviceKinds, nodesByLabel: map[string][]*corev1.Node{}, byDevices: map[string]*Contest{}}
	for _, node := range nodes {
		for label := range node.Labels {
			finder.nodesByLabel[label] = append(finder.nodesByLabel[label], node)
		}
	}
	byNeeds := map[*roster.Needs][]*Contest{}
	var all []*Contest
	for _, pool := range r.Pools {
		for _, agent := range pool.Agents {
			entered, isKnown := byNeeds[agent.Needs]
			if !isKnown && len(agent.Needs.Devices) > 0 {
				entered = finder.contestsFor(agent.Needs)
				byNeeds[agent.Needs] = entered
			}
			for _, contest := range entered {
				if len(contest.Agents) == 0 {
					all = append(all, contest)
				}
				contest.Agents = append(contest.Agents, pool.Agent(agent.Name))
			}
		}
	}
	for _, contest := range all {
		if len(contest.Agents) > contest.holders {
			contests = append(contests, *contest)
		}
	}
	return contests
}

type namedDeviceFinder struct {
	kinds        roster.DeviceKinds
	nodesByLabel map[string][]*corev1.Node
	byDevices    map[string]*Contest
}

// contestsFor returns, once each, those that an agent with these needs is in.
func (f namedDeviceFinder) contestsFor(needs *roster.Needs) (contests []*Contest) {
	for i := range needs.Devices {
		devices := f.devicesNamedBy(&needs.Devices[i], needs)
		if len(devices) == 0 {
			continue
		}
		key := fmt.Sprint(devices)
		if f.byDevices[key] == nil {
			f.byDevices[key] = &Contest{devices: devices}
			for _, device := range devices {
				f.byDevices[key].holders += f.kinds.Of(device.Label).Holders
			}
		}
		if !slices.Contains(contests, f.byDevices[key]) {
			contests = append(contests, f.byDevices[key])
		}
	}
	return contests
}

// devicesNamedBy returns one device for each label that a request names, or nil if any label may stand for several.
func (f namedDeviceFinder) devicesNamedBy(request *roster.Device, needs *roster.Needs) (devices []roster.DeviceKey) {
	if request.Optional {
		return nil
	}
	for _, label := range request.NamedLabels() {
		var shown []roster.DeviceKey
		for _, node := range f.nodesByLabel[label] {
			if len(shown) < 2 && request.Accepts(label, node.Labels[label]) && needs.MatchesSelectors(node) {
				shown = slices.Compact(append(shown, f.kinds.Key(node.Name, label)))
			}
		}
		if len(shown) == 0 {
			shown = f.onlyPossibleDevice(label, needs)
		}
		if len(shown) != 1 {
			return nil
		}
		devices = append(devices, shown[0])
	}
	return devices
}

// onlyPossibleDevice returns nil if several nodes could each have a device with that label.
func (f namedDeviceFinder) onlyPossibleDevice(label string, needs *roster.Needs) []roster.DeviceKey {
	if inventory.IsSerial(label) || f.kinds.Of(label).InCluster() {
		return []roster.DeviceKey{{Label: label}}
	}
	if node := needs.NodeSelector[corev1.LabelHostname]; node != "" {
		return []roster.DeviceKey{{Node: node, Label: label}}
	}
	return nil
}

// Contests returns those in the fleet's roster, on its nodes.
func (f *Fleet) Contests() []Contest { return Contests(f.Roster(), f.Nodes()) }

func (f *Fleet) sameDevicesOf(agent roster.AgentKey) (problems []Problem) {
	for _, contest := range f.Contests() {
		if slices.Contains(contest.Agents, agent) {
			problems = append(problems, contest.Problem(agent.Pool))
		}
	}
	return problems
}
