package integration

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

const prefersFast = "nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {matchExpressions: [{key: fast, operator: Exists}]}}]}"

func rebalancing(reason string) string { return "rebalance: [" + reason + "]\nrebalanceAfter: 500ms\n" }

func TestOfTwoAgentsThatPreferToBeApartExactlyOneMoves(t *testing.T) {
	const pool = "update: {maxUnavailable: 2}\nagents: [name: 'dns{1..2}']"
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.run(pool)
	f.deploy(2, affinity(corev1.Affinity{PodAntiAffinity: &corev1.PodAntiAffinity{
		PreferredDuringSchedulingIgnoredDuringExecution: []corev1.WeightedPodAffinityTerm{{Weight: 1, PodAffinityTerm: onHostOf("agent")[0]}},
	}}))
	before := f.awaitImage("v1", 2)
	f.create(cluster.Node("b", 5))
	f.awaitSaid("explain dns1", "Node b suits the preferences of dns1 and of the pods better than a does", "only if the pool's rebalance lists BetterPlace")
	f.awaitSaid("plan", "Node b suits")
	f.wantQuiet(before, 0)
	f.must(equal("who a plan moves", f.plan(cluster.Config(f.pool(rebalancing("BetterPlace")+pool))).with("Replace"), []string{"dns1"}))

	f.change(rebalancing("BetterPlace") + pool)
	f.awaitSuccessor(before["dns1"])
	f.awaitEvent("AgentEvicted", "Node b suits")
	f.create(cluster.Node("c", 5))
	f.wantQuiet(before, 1, "dns1")
	f.must(equal("nodes", f.holders().nodes(), map[string]string{"dns1": "b", "dns2": "a"}))
}

func TestAChangedNodeReplacesItsHolderWhereABudgetAllows(t *testing.T) {
	f := newResourceFleet(t)
	f.create(cluster.Node("a", 5, "zone=east"))
	f.runTenant("")
	f.apply(f.agentPool(rebalancing("NodeChanged") + "agents: [{name: only, nodeParams: {zone: zone}}]"))
	f.deploy(1)
	before, budget := f.awaitImage("v1", 1), f.budget()
	f.editNode("a", func(node *corev1.Node) { node.Labels["zone"] = "west" })
	f.awaitEvent("RolloutBlocked", "a disruption budget refuses the eviction")
	f.wantQuiet(before, 0)
	f.must(f.Objects.Delete(f.ctx, budget))
	f.must(equal("the param", f.awaitSuccessor(before["only"]).Annotations[assignment.ParamPrefix+"zone"], "west"))
	f.awaitEvent("AgentEvicted", `its param zone has gone from "east" to "west"`)
}

// chained is a pool in which last gets a place only if far moves to n3, and then near to n2.
const chained = `agents:
- {name: near, nodeSelector: {near: y}}
- {name: far, nodeSelector: {far: y}}
- {name: last, nodeSelector: {last: y}}`

// startChain returns once near and far run, and last waits for n3 to join.
func startChain(t *testing.T, fields string) (*fleet, *scheduler, holders) {
	f := newFleet(t)
	f.create(cluster.Node("n1", 1, "near=y", "last=y"), cluster.Node("n2", 1, "near=y", "far=y"))
	s := f.run(fields+chained, noElection)
	f.deploy(3)
	before := f.awaitImage("v1", 2)
	f.must(equal("nodes", before.nodes(), map[string]string{"near": "n1", "far": "n2"}))
	return f, s, before
}

func TestAChainIsAdviceUntilStrandedIsListed(t *testing.T) {
	f, _, before := startChain(t, "")
	f.create(cluster.Node("n3", 1, "far=y"))
	const chain = "last has no place, and gets one if far moves from n2 to n3, and then near moves from n1 to n2"
	f.awaitSaid("explain last", chain, "only if the pool's rebalance lists Stranded")
	f.awaitSaid("plan", chain)
	f.wantQuiet(before, 0)
	f.change(rebalancing("Stranded") + chained)
	f.awaitImage("v1", 3)
	f.awaitEvent("AgentEvicted", chain)
	f.must(equal("evictions", f.evictions(), 2))
}

// Each leader is killed after one write that bears on the chain, until the chain is complete.
func TestAChainSurvivesTheLossOfEveryLeader(t *testing.T) {
	f, s, _ := startChain(t, rebalancing("Stranded"))
	s.kill()
	f.create(cluster.Node("n3", 1, "far=y"))
	var kills []string
	for deadline := time.Now().Add(2 * time.Minute); len(f.holders()) < 3; {
		f.must(equal("there is time left", time.Now().Before(deadline), true))
		wrote, dead := make(chan string, 1), atomic.Bool{}
		s := f.start(func(c *proxy.Call) {
			switch {
			case dead.Load():
				c.Fail(http.StatusServiceUnavailable)
			case c.Is("create", "pods/eviction") || c.Is("create", "pods/binding") || (c.Is("update", "leases") && strings.HasPrefix(c.Name, "pool.")):
				if c.Forward(); !dead.Swap(true) {
					wrote <- c.Resource
				}
			default:
				c.Forward()
			}
		}, noElection)
		f.await(func() error {
			return equal("the leader has written, or all run", dead.Load() || len(f.holders()) == 3, true)
		})
		if s.kill(); len(wrote) > 0 {
			kills = append(kills, <-wrote)
		}
	}
	t.Log("killed after:", kills)
	f.must(errors.Join(
		equal("nodes", f.holders().nodes(), map[string]string{"last": "n1", "near": "n2", "far": "n3"}),
		equal("evictions", len(slices.DeleteFunc(kills, func(write string) bool { return write != "pods/eviction" })), 2),
		equal("the fewest Ready agents", f.fewestReady(2), 1),
	))
}

func TestAgentsThatTradeDevicesAreReplacedTogether(t *testing.T) {
	const pool = "agents: [{name: x, devices: [{name: port, label: %s}]}, {name: y, devices: [{name: port, label: %s}]}, {name: z}]"
	f := newFleet(t)
	f.create(cluster.Node("a", 5, "left=1"), cluster.Node("b", 5, "right=1"))
	f.run(fmt.Sprintf(pool, "left", "right"))
	f.deploy(3)
	before := f.awaitImage("v1", 3)
	swapped := fmt.Sprintf(pool, "right", "left")
	f.change(swapped)
	f.awaitEvent("RolloutBlocked", "x and y each have nowhere to run", "Raise it to 2, or delete their pods together")

	// A budget that allows one eviction must not leave one of the two down.
	budget := f.budget()
	edit(f, budget, func(b *policyv1.PodDisruptionBudget) { b.Spec.MinAvailable = new(intstr.FromInt32(2)) })
	f.await(func() error {
		return errors.Join(f.Objects.Get(f.ctx, client.ObjectKeyFromObject(budget), budget), equal("disruptions allowed", budget.Status.DisruptionsAllowed, 1))
	})
	f.must(equal("who a plan replaces", f.plan(cluster.Config(f.pool("update: {maxUnavailable: 2}\n"+swapped))).with("Replace"), []string{"x", "y"}))
	f.change("update: {maxUnavailable: 2}\n" + swapped)
	f.awaitEvent("RolloutBlocked", "strict")
	f.wantQuiet(before, 0)

	// Nor must a refusal of one alone. The API server evicts no pod that has two budgets.
	for _, name := range []string{"one", "two"} {
		f.create(&policyv1.PodDisruptionBudget{
			ObjectMeta: metav1.ObjectMeta{Namespace: f.ns, Name: name},
			Spec: policyv1.PodDisruptionBudgetSpec{
				Selector:     &metav1.LabelSelector{MatchLabels: map[string]string{assignment.AgentKey: "y"}},
				MinAvailable: new(intstr.FromInt32(0)),
			},
		})
	}
	f.must(f.Objects.Delete(f.ctx, budget))
	f.awaitEvent("RolloutBlocked", "all that trade places must go together")
	f.wantQuiet(before, 0)

	f.must(f.Objects.DeleteAllOf(f.ctx, &policyv1.PodDisruptionBudget{}, client.InNamespace(f.ns)))
	f.awaitSuccessor(before["x"])
	f.awaitSuccessor(before["y"])
	f.awaitEvent("AgentEvicted", "It trades places with y")
	f.wantQuiet(before, 2, "x", "y")
	f.must(equal("nodes", []string{f.holders()["x"].Spec.NodeName, f.holders()["y"].Spec.NodeName}, []string{"b", "a"}))
}
