package robustness

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

// brokenMark starts a param with which an agent never turns Ready.
const brokenMark = "broken"

func isBroken(pod *corev1.Pod) bool {
	return isCrashLooping(pod) || pod.Spec.Containers[0].Image == cluster.NeverReady || strings.HasPrefix(pod.Annotations[assignment.ParamPrefix+"edit"], brokenMark)
}

// editing turns a change of the roster into an operation, which also repairs a spoilt file. The change gets one agent.
func editing(change func(s *site, r invariant.Roster, a *invariant.Agent) (did string)) func(*site, context.Context) (string, error) {
	return editingRoster(func(s *site, r *invariant.Roster) string {
		return change(s, *r, &r.Agents[s.random.IntN(len(r.Agents))])
	})
}

// editingRoster is editing for a change that may add or remove agents.
func editingRoster(change func(*site, *invariant.Roster) (did string)) func(*site, context.Context) (string, error) {
	return func(s *site, ctx context.Context) (string, error) {
		next := s.roster.Clone()
		did := change(s, &next)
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

func poolOf(r invariant.Roster, a *invariant.Agent) *invariant.Pool {
	return &r.Pools[slices.IndexFunc(r.Pools, func(p invariant.Pool) bool { return p.App == a.App })]
}

func renamePool(s *site, r invariant.Roster, a *invariant.Agent) string {
	pool := poolOf(r, a)
	old := pool.Name
	pool.Name, _ = among(s.random, poolNames[pool.App], func(name string) bool { return name != old })
	return old + " to " + pool.Name
}

func renameAgent(s *site, _ invariant.Roster, a *invariant.Agent) string {
	old := a.Name
	a.Name = s.next(old[:1])
	return old + " to " + a.Name
}

func renamePoolAndAgent(s *site, r invariant.Roster, a *invariant.Agent) string {
	return renamePool(s, r, a) + ", and " + renameAgent(s, r, a)
}

func moveAgent(s *site, r invariant.Roster, a *invariant.Agent) string {
	if a.Disabled || a.IsNamesake() || len(r.Enabled(a.App)) <= 3 {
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
		if found && pod.Annotations[assignment.AgentKey] == a.Declared() {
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

// ownImage starts the name of each image that the roster sets.
const ownImage = "own-"

func editSize(s *site, _ invariant.Roster, a *invariant.Agent) string {
	a.MilliCPU, _ = among(s.random, []int64{0, 0, 200, 300, 300}, func(size int64) bool { return size != a.MilliCPU })
	return fmt.Sprint(a.Name, " to ", a.MilliCPU)
}

func editImage(s *site, _ invariant.Roster, a *invariant.Agent) string {
	if a.Image != "" {
		a.Image = ""
		return a.Name + " to the template's"
	}
	a.Image = s.next(ownImage)
	return a.Name + " to " + a.Image
}

func editPriorities(s *site, r invariant.Roster, one *invariant.Agent) string {
	for i, a := range r.Agents {
		if a.App == one.App {
			r.Agents[i].Priority = s.random.IntN(priorities)
		}
	}
	return "of " + one.App
}

func switchReplicaPolicy(_ *site, r invariant.Roster, _ *invariant.Agent) string {
	pool := &r.Pools[slices.IndexFunc(r.Pools, func(p invariant.Pool) bool { return p.Follows })]
	pool.Placeable = !pool.Placeable
	return pool.Name + map[bool]string{true: " to Placeable", false: " to All"}[pool.Placeable]
}

func narrowGrant(s *site, r *invariant.Roster) string {
	if !slices.ContainsFunc(r.Pools, func(p invariant.Pool) bool { return p.Resource }) {
		return ""
	}
	r.GrantedRack, _ = among(s.random, racks, func(rack string) bool { return rack != r.GrantedRack })
	return "to " + r.GrantedRack
}

func widenGrant(_ *site, r *invariant.Roster) string {
	if r.GrantedRack == "" {
		return ""
	}
	r.GrantedRack = ""
	return "to all nodes"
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
func (r *run) awaitReload(ctx context.Context) bool {
	earliest := float64(r.saved.Add(200 * time.Millisecond).UnixMilli())
	return within(ctx, 3*time.Second, func() bool {
		return !slices.ContainsFunc(r.replicas, func(s *replica) bool {
			loads := s.process.Audit("RosterLoaded")
			return len(loads) == 0 || loads[len(loads)-1].Time < earliest
		})
	})
}
