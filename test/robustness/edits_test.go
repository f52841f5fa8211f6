package robustness

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

// brokenMark starts a param with which an agent never turns Ready.
const brokenMark = "broken"

func isBroken(pod *corev1.Pod) bool {
	return pod.Spec.Containers[0].Image == cluster.NeverReady || strings.HasPrefix(pod.Annotations[assignment.ParamPrefix+"edit"], brokenMark)
}

// poolNames is the names that the pool of each app may have.
var poolNames = map[string][]string{"line": {"field", "yard", "dock"}, "test": {"lab", "bench"}}

// siteRoster has one agent more that takes any device than there are such devices.
func siteRoster(p plan) invariant.Roster {
	roster := invariant.Roster{Pools: []invariant.Pool{
		{Name: "field", App: "line", MaxUnavailable: 1, Follows: true, EvictsOnLoss: true, HasVolumes: p.volumes, Rebalances: p.heals},
		{Name: "lab", App: "test", MaxUnavailable: 2, HasVolumes: p.volumes, Rebalances: p.heals},
	}}
	for i, a := range []invariant.Agent{
		{Name: "a", App: "line"}, {Name: "b", App: "line"}, {Name: "c", App: "line", Devices: 1}, {Name: "d", App: "line", Devices: 1},
		{Name: "e", App: "line", Devices: 1, Port: "P0"}, {Name: "f", App: "line", Devices: 1, Port: "P1"},
		{Name: "g", App: "test"}, {Name: "h", App: "test"}, {Name: "i", App: "test", Devices: 1}, {Name: "j", App: "test", Devices: 1},
		{Name: "k", App: "test", Devices: 1, Port: "P2"},
	} {
		a.Params = map[string]string{"edit": "0"}
		if a.FailsOver = p.heals && i%2 == 0; p.heals && i%3 == 0 {
			a.Prefers = zones[i%2]
		}
		roster.Agents = append(roster.Agents, a)
	}
	return roster
}

func volumesOf(pool invariant.Pool) []corev1.Volume {
	if !pool.HasVolumes {
		return nil
	}
	return []corev1.Volume{cluster.Disk(invariant.DataVolume, diskClass)}
}

func siteObjects(roster invariant.Roster) (objects []client.Object) {
	for _, pool := range roster.Pools {
		d := cluster.Deployment(namespace, pool.App, 5)
		d.Spec.Template.Annotations = map[string]string{cluster.StopDelayKey: "400ms", cluster.StartDelayKey: "200ms"}
		if pool.Rebalances {
			d.Spec.Template.Spec.TerminationGracePeriodSeconds = new(int64(5)) // this is also how long a quarantine outlasts its node's return
		}
		d.Spec.Template.Spec.Volumes = volumesOf(pool)
		objects = append(objects, d)
	}
	for i := range 4 {
		labels := []string{"zone=" + zones[i%2]}
		if i < 3 {
			labels = append(labels, fmt.Sprintf("%sP%d=ftdi", invariant.DevicePrefix, i), fmt.Sprintf("%sS%d=ftdi", invariant.DevicePrefix, i))
		}
		// A move for a stranded agent needs a device to spare.
		if roster.Pools[0].Rebalances && i >= 2 {
			labels = append(labels, fmt.Sprintf("%sT%d=ftdi", invariant.DevicePrefix, i))
		}
		objects = append(objects, cluster.Node(fmt.Sprint("node", i), 100, labels...))
	}
	return objects
}

// editing turns a change of the roster into an operation, which also repairs a spoilt file. The change gets one agent.
func editing(change func(s *site, r invariant.Roster, a *invariant.Agent) (did string)) func(*site, context.Context) (string, error) {
	return func(s *site, ctx context.Context) (string, error) {
		next := s.roster.Clone()
		did := change(s, next, &next.Agents[s.random.IntN(len(next.Agents))])
		if did == "" {
			return "", nil
		}
		if err := s.withdraw(ctx, next); err != nil {
			return "", err
		}
		s.roster, s.spoilt = next, whole
		return did, s.declare(ctx, next)
	}
}

func renamePool(s *site, r invariant.Roster, _ *invariant.Agent) string {
	pool := &r.Pools[s.random.IntN(len(r.Pools))]
	old := pool.Name
	pool.Name, _ = among(s.random, poolNames[pool.App], func(name string) bool { return name != old })
	return old + " to " + pool.Name
}

func renameAgent(s *site, _ invariant.Roster, a *invariant.Agent) string {
	old := a.Name
	a.Name = s.next(old[:1])
	return old + " to " + a.Name
}

func moveAgent(s *site, r invariant.Roster, a *invariant.Agent) string {
	if a.Disabled || len(r.Enabled(a.App)) <= 3 {
		return ""
	}
	to, _ := among(s.random, r.Pools, func(p invariant.Pool) bool { return p.App != a.App })
	a.App = to.App
	return a.Name + " to " + to.Name
}

func disableAgent(_ *site, r invariant.Roster, a *invariant.Agent) string {
	if a.Disabled || len(r.Enabled(a.App)) <= 2 {
		return ""
	}
	a.Disabled = true
	return a.Name
}

func enableAgent(_ *site, r invariant.Roster, _ *invariant.Agent) string {
	i := slices.IndexFunc(r.Agents, func(a invariant.Agent) bool { return a.Disabled })
	if i < 0 {
		return ""
	}
	r.Agents[i].Disabled = false
	return r.Agents[i].Name
}

func editParams(s *site, _ invariant.Roster, a *invariant.Agent) string {
	a.Params = map[string]string{"edit": s.next("")}
	return a.Name + " to " + a.Params["edit"]
}

func editAllParams(broken bool) func(*site, invariant.Roster, *invariant.Agent) string {
	return func(s *site, r invariant.Roster, one *invariant.Agent) string {
		value := s.next(map[bool]string{true: brokenMark}[broken])
		for i, a := range r.Agents {
			if a.App == one.App {
				r.Agents[i].Params = map[string]string{"edit": value}
			}
		}
		return one.App + " to " + value
	}
}

// editNeeds first takes back needs that no node meets.
func editNeeds(s *site, r invariant.Roster, a *invariant.Agent) string {
	if i := slices.IndexFunc(r.Agents, func(a invariant.Agent) bool { return a.NodeSelector["zone"] == "nowhere" }); i >= 0 {
		a = &r.Agents[i]
	}
	a.NodeSelector = pick(s.random, []map[string]string{nil, nil, nil, {"zone": zones[0]}, {"zone": zones[1]}})
	return fmt.Sprint(a.Name, " to ", a.NodeSelector)
}

func sendAway(s *site, _ invariant.Roster, a *invariant.Agent) string {
	for _, pod := range s.fleet.Pods() {
		node, found := s.node(func(node *corev1.Node) bool { return node.Name == pod.Spec.NodeName })
		if found && pod.Annotations[assignment.AgentKey] == a.Name {
			zone, _ := among(s.random, zones, func(zone string) bool { return zone != node.Labels["zone"] })
			a.NodeSelector = map[string]string{"zone": zone}
			return a.Name + " to " + zone
		}
	}
	return ""
}

func askForNowhere(_ *site, _ invariant.Roster, a *invariant.Agent) string {
	a.NodeSelector = map[string]string{"zone": "nowhere"}
	return a.Name
}

// spoilage is what is wrong with the file, or with an AgentPool.
type spoilage int

const (
	whole spoilage = iota
	// invalid is rejected, and unfinished ends where the last pool's agents should begin.
	invalid
	unfinished
)

// invalidate waits until the last good roster has been loaded, since that stays in force.
func (s *site) invalidate(ctx context.Context) (string, error) {
	if s.spoilt != whole || !strings.Contains(s.text, "params:") || !s.awaitReload(ctx) {
		return "", nil
	}
	s.spoilt = invalid
	good := render(s.roster)
	bad := map[string]string{
		"a mistyped field":  strings.Replace(good, "params:", "parms:", 1),
		"a mistyped plugin": good + "  plugins: {filter: {enabled: [name: Typo]}}\n",
		"an empty file":     "",
		"half a line":       good[:strings.LastIndex(good, "params: {")+len("params: {ed")],
	}
	how := pick(s.random, slices.Sorted(maps.Keys(bad)))
	return how, s.save(bad[how])
}

func (s *site) truncate(ctx context.Context) (string, error) {
	if s.spoilt != whole || s.roster.Pools[len(s.roster.Pools)-1].Resource {
		return "", nil
	}
	cut := s.roster.Clone()
	last := &cut.Pools[len(cut.Pools)-1]
	last.Unfinished, s.spoilt = true, unfinished
	cut.Agents = slices.DeleteFunc(cut.Agents, func(a invariant.Agent) bool { return a.App == last.App })
	return "after the agents field of " + last.Name, s.declare(ctx, cut)
}

// awaitReload reports whether every scheduler comes to have the roster that is in the file. A
// scheduler reads a file twice before it loads it, so a line that is earlier is about the file before.
func (s *site) awaitReload(ctx context.Context) bool {
	earliest := float64(s.saved.Add(200 * time.Millisecond).UnixMilli())
	return within(ctx, 3*time.Second, func() bool {
		return !slices.ContainsFunc(s.replicas, func(r *replica) bool {
			loads := r.process.Audit("RosterLoaded")
			return len(loads) == 0 || loads[len(loads)-1].Time < earliest
		})
	})
}
