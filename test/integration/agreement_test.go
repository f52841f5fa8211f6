package integration

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

var (
	drawnFleets = flag.Int("fleets", 8, "how many fleets TestPlanAgreesWithTheScheduler draws")
	firstFleet  = flag.Int("first-fleet", 0, "the seed of the first of them")
)

// rule is a kind of thing that only the profile's real filters know.
type rule struct {
	name string
	// cause is what kubectl agents explain calls a node that the rule refuses.
	cause string
	// exact is set if the matching is exact under it.
	exact bool
	// apply sets the rule up, so that it refuses the nodes in barred. It returns what makes it refuse one more node later, or nil.
	apply func(d *drawn, barred map[string]bool) (bar func(node string))
}

var rules = []rule{
	{"taints", "Tainted", true, func(d *drawn, barred map[string]bool) func(string) {
		bar := func(node string) { d.editNode(node, func(n *corev1.Node) { n.Spec.Taints = nil; tainted(n, "hw") }) }
		for node := range barred {
			bar(node)
		}
		return bar
	}},
	{"volumes", "Volume", false, func(d *drawn, barred map[string]bool) func(string) {
		if d.random.IntN(2) == 0 {
			d.template = append(d.template, d.scratchVolumes(d.counts(barred, 2, 5)))
			return nil
		}
		reach := cluster.OnNode("y")
		reach.Required.NodeSelectorTerms[0].MatchExpressions[0].Key = "disk"
		d.template = append(d.template, d.sharedVolume(reach))
		return d.label("disk", barred)
	}},
	{"affinity", "PodAffinity", false, func(d *drawn, barred map[string]bool) func(string) {
		for node := range d.counts(barred, 1, 1) {
			backend := d.bystander("backend-"+node, "backend", node)
			backend.Spec.Containers[0].Resources = corev1.ResourceRequirements{}
			d.create(backend)
		}
		d.template = append(d.template, affinity(corev1.Affinity{PodAffinity: &corev1.PodAffinity{
			RequiredDuringSchedulingIgnoredDuringExecution: onHostOf("backend"),
		}}))
		return func(node string) {
			d.must(client.IgnoreNotFound(d.Objects.Delete(d.ctx, d.bystander("backend-"+node, "backend", node), client.GracePeriodSeconds(0))))
		}
	}},
	{"spread", "Spread", false, func(d *drawn, barred map[string]bool) func(string) {
		for i, node := range d.nodes {
			if !barred[node] {
				d.editNode(node, func(n *corev1.Node) { n.Labels["zone"] = fmt.Sprint(i % 2) })
			}
		}
		d.template = append(d.template, spreadOver("zone"))
		return nil
	}},
	{"DRA claims", "ResourceClaim", true, func(d *drawn, barred map[string]bool) func(string) {
		claim, extended := d.gpus(d.counts(barred, 1, 2))
		d.template = append(d.template, []templateChange{claim, extended}[d.random.IntN(2)])
		return nil
	}},
	{"plugin args", "PodSelector", true, func(d *drawn, barred map[string]bool) func(string) {
		d.template = append(d.template, limitOfOne("example.com/ignored"))
		d.pluginConfig = `  - {name: NodeResourcesFit, args: {ignoredResources: [example.com/ignored]}}
  - {name: NodeAffinity, args: {addedAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [matchExpressions: [{key: managed, operator: Exists}]]}}}}
`
		return d.label("managed", barred)
	}},
}

// drawn is a fleet of five nodes. The last one has rare hardware and room, but the fleet's first rule refuses it.
type drawn struct {
	*fleet
	random       *rand.Rand
	nodes        []string
	template     []templateChange
	pluginConfig string
	// needs has each agent's fields, by name.
	needs map[string]string
}

// counts draws a number for each node that is not barred.
func (d *drawn) counts(barred map[string]bool, least, most int) map[string]int {
	counts := map[string]int{}
	for _, node := range d.nodes {
		if !barred[node] {
			counts[node] = least + d.random.IntN(most-least+1)
		}
	}
	return counts
}

// label gives a label to the nodes that are not barred, and returns what takes it from one.
func (d *drawn) label(key string, barred map[string]bool) func(node string) {
	for node := range d.counts(barred, 1, 1) {
		d.editNode(node, func(n *corev1.Node) { n.Labels[key] = "y" })
	}
	return func(node string) { d.editNode(node, func(n *corev1.Node) { delete(n.Labels, key) }) }
}

func (d *drawn) drawNeeds() string {
	return fmt.Sprintf("priority: %d, %s", d.random.IntN(2), []string{
		"", "", "nodeSelector: {radio: y}", "nodeSelector: {wired: y}", "devices: [{name: port, label: rs232}]",
	}[d.random.IntN(5)])
}

func (d *drawn) config(defaults string) string {
	pool := "deployment: agent\n" + unpaced + defaults + "agents:\n"
	for _, name := range slices.Sorted(maps.Keys(d.needs)) {
		pool += fmt.Sprintf("- {name: %s, %s}\n", name, d.needs[name])
	}
	return cluster.Config(d.pool(pool)) + d.pluginConfig
}

// start draws the nodes, the rules and the agents, runs them, and then has the rules refuse more nodes.
func (d *drawn) start(active []rule) {
	for i := range 5 {
		node := cluster.Node(fmt.Sprint("n", i), 1+d.random.IntN(3))
		for _, label := range []string{"radio", "wired", "rs232"} {
			if d.random.IntN(2) == 0 {
				node.Labels[label] = "y"
			}
		}
		if i == 4 {
			node.Labels["rare"] = "y"
		}
		d.create(node)
		d.nodes = append(d.nodes, node.Name)
	}
	var bars []func(string)
	for i, r := range active {
		barred := map[string]bool{}
		if i == 0 {
			barred["n4"] = true
		}
		if d.random.IntN(2) == 0 {
			barred[d.nodes[2+d.random.IntN(2)]] = true
		}
		bars = append(bars, r.apply(d, barred))
	}
	d.needs = map[string]string{"mover": "priority: 2"}
	for i := range 3 + d.random.IntN(3) {
		d.needs[fmt.Sprint("a", i)] = d.drawNeeds()
	}
	d.write(d.config(""))
	d.lead()
	d.deploy(len(d.needs), d.template...)
	d.awaitSettled(d.config(""))
	for _, bar := range bars {
		if node := d.nodes[d.random.IntN(4)]; bar != nil && d.random.IntN(2) == 0 {
			bar(node)
		}
	}
}

// edit changes a param of every agent or of none, and the needs of some. It also adds and removes agents.
func (d *drawn) edit() (config string) {
	for _, name := range slices.Sorted(maps.Keys(d.needs)) {
		if d.random.IntN(3) == 0 {
			d.needs[name] = d.drawNeeds()
		}
	}
	d.needs["mover"] = "priority: 2, nodeSelector: {rare: y}"
	switch d.random.IntN(3) {
	case 0:
		d.needs["added"] = d.drawNeeds()
	case 1:
		delete(d.needs, "a0")
	}
	return d.config([]string{"", debugged, debugged}[d.random.IntN(3)])
}

// awaitSettled waits until a plan finds nothing left to do, and every pod has been dealt with.
func (d *drawn) awaitSettled(config string) (plan planned) {
	d.t.Helper()
	d.await(func() error {
		pods := slices.DeleteFunc(d.pods(), func(pod *corev1.Pod) bool { return pod.Labels["app"] != "agent" })
		if len(pods) != len(d.needs) || slices.ContainsFunc(pods, func(pod *corev1.Pod) bool { return !isReady(pod) && whyPending(pod) == "" }) {
			return errors.New("pods are still coming or going")
		}
		before := d.holders()
		plan = d.plan(config)
		return errors.Join(equal("holders that went meanwhile", d.holders().replaced(before), nil), equal("agents that a plan would still change", plan.with("Place", "Replace", "Evict"), nil),
			equal("agents that run", d.holders().agents(), plan.with("Keep", "Report")))
	})
	return plan
}

// decidedBy returns the causes for which nodes with an agent's hardware were refused, for each agent that is spared or waits.
func (d *drawn) decidedBy(config string, plan planned) (causes []string) {
	for _, agent := range plan.with("Report", "Wait") {
		for _, verdict := range ask[struct{ Nodes []struct{ Cause string } }](d.fleet, config, "explain", agent).Nodes {
			causes = append(causes, verdict.Cause)
		}
	}
	return causes
}

func TestPlanAgreesWithTheScheduler(t *testing.T) {
	t.Parallel()
	var (
		mu    sync.Mutex
		tally = map[string]int{}
	)
	t.Cleanup(func() {
		t.Logf("%d fleets: %v", *drawnFleets, tally)
		for _, r := range rules {
			if tally["decided by "+r.name] == 0 {
				t.Errorf("%s decided no outcome", r.name)
			}
		}
	})
	for seed := *firstFleet; seed < *firstFleet+*drawnFleets; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			d := &drawn{fleet: newFleet(t), random: rand.New(rand.NewPCG(uint64(seed), 10))}
			// The first fleets have one rule each, and later ones up to three.
			active := []rule{rules[seed%len(rules)]}
			for _, i := range d.random.Perm(len(rules))[:seed/len(rules)%3] {
				if i != seed%len(rules) {
					active = append(active, rules[i])
				}
			}
			d.start(active)
			before, config := d.holders(), d.edit()
			plan := d.plan(config)
			d.must(equal("what the plan could not check", plan.Unverified, nil))
			d.write(config)
			d.await(func() error { return equal("loads", len(d.schedulers[0].Audit("RosterLoaded")), 2) })
			evicted := plan.with("Replace", "Evict")
			for _, agent := range plan.with("Replace") {
				d.awaitSuccessor(before[agent])
			}
			end := d.awaitSettled(config)
			d.wantQuiet(before, len(evicted), evicted...)
			exact := !slices.ContainsFunc(active, func(r rule) bool { return !r.exact })
			if exact {
				d.awaitHolders(len(plan.with("Keep", "Report", "Place", "Replace")))
			}

			causes := d.decidedBy(config, end)
			mu.Lock()
			defer mu.Unlock()
			for _, item := range plan.Items {
				tally[item.Action]++
			}
			if exact {
				tally["exact"]++
			}
			// Beside a second rule, a node might have been refused anyway.
			if len(active) == 1 && slices.Contains(causes, active[0].cause) {
				tally["decided by "+active[0].name]++
			}
		})
	}
}
