package integration

import (
	"errors"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

func TestAFleetOfAHundredRunsFromResources(t *testing.T) {
	f := newResourceFleet(t)
	example := func(file string) string {
		return strings.NewReplacer("namespace: video", "namespace: "+f.ns, "[video]", "["+f.ns+"]").Replace(string(f.read("manifests/examples/tenant/" + file)))
	}
	nodes, err := cluster.Decode([]byte(example("nodes.yaml")))
	f.must(err)
	f.create(nodes...)
	f.kubectl("apply", "-f", f.saved(example("pool.yaml")), "-f", f.saved(example("deployment.yaml")))
	f.must(equal("how a pool that no scheduler has seen is read", f.readAs(f.object("AgentPool/media")), "InProgress Progressing"))
	f.write(example("config.yaml"))
	s := f.lead(noElection)

	f.kubectl("wait", "--for=condition=Ready", "agentpool/media", "--timeout=90s")
	h := f.holders()
	f.must(equal("holders when the wait ends", len(h), 101))
	f.kubectl("wait", "--for=condition=Ready", "agents", "--all", "--timeout=90s")
	f.awaitStatus("AgentPool/media", "Ready", "101 of 101 agents Ready")
	f.awaitNames("media", h)
	params := func(agent string) map[string]string {
		given, err := assignment.Parse([]byte(h[agent].Annotations[assignment.AssignmentKey]))
		f.must(err)
		return given.Params
	}
	f.must(errors.Join(
		equal("a member's params", params("media-001"), map[string]string{"channel": "001", "secretKey": "common", "logLevel": "info"}),
		equal("an override's params", params("media-042"), map[string]string{"channel": "042", "secretKey": "media-042"}),
		equal("an added agent's params", params("preview"), map[string]string{"channel": "0", "secretKey": "common", "logLevel": "info"}),
		equal("the wired agent's node", h.nodes()["media-099"], "north-1"),
		equal("whether the other site is used", slices.Contains(slices.Collect(maps.Values(h.nodes())), "south-1"), false)))
	got := f.agentStatus("media-007")
	got.Conditions = nil
	f.must(equal("the status of an Agent", got, agentsv1.AgentStatus{
		ObservedGeneration: 1, SchedulerName: "agent-scheduler", State: "Ready", Pod: h["media-007"].Name, Node: "north-2", Epoch: epochOf(h["media-007"]),
		Devices: map[string][]agentsv1.HeldDevice{"gpu": {{Label: "gpu.example.com/0", ID: "0", Value: "l4"}}},
	}))
	f.must(contains(strings.Join(strings.Fields(f.kubectl("get", "agent-scheduler")), " "),
		"AGENTS READY OUTDATED UNASSIGNED STATUS AGE", "media 101 101 0 0 Ready", "media-007 media Ready "+h["media-007"].Name+" north-2 Ready"))
	f.must(contains(f.kubectl("explain", "agent.spec.unset"), "clears what would be inherited"))

	// Only what changes is written, and nothing at rest or after a restart.
	before := len(s.statusWrites())
	f.kubectl("patch", "agent", "preview", "--type=merge", "-p", `{"spec":{"params":{"channel":"1"}}}`)
	f.awaitSuccessor(h["preview"])
	f.awaitStatus("Agent/preview", "Ready")
	f.awaitStatus("AgentPool/media", "Ready")
	f.must(equal("objects written for one edit", sets.List(sets.New(s.statusWrites()[before:]...)), []string{"media", "preview"}))
	s.kill()
	s = f.lead(noElection)
	f.remains(quiet, func() error { return equal("statuses written after a restart", s.statusWrites(), nil) })
	f.wantReplaced(h, "preview")
}

func TestTheSchemaRefusesWhatItCanKnow(t *testing.T) {
	f := newResourceFleet(t)
	f.apply(f.agent("kept", "agentName: first"), f.agent("plain", ""))
	for manifest, want := range map[string][]string{
		f.agentPool("agents: [name: Agent_1]"):                              {"spec.agents[0].name", "a range such as agent{1..8}"},
		f.agentPool("agents: [name: a, name: a]"):                           {"spec.agents[1]", "Duplicate value"},
		f.agentPool("agnets: []"):                                           {"unknown field", "spec.agnets"},
		f.agentPool("update: {maxUnavailable: 0}"):                          {"spec.update.maxUnavailable", "use strategy: OnDelete"},
		f.agentPool("update: {maxUnavailable: 150%}"):                       {"spec.update.maxUnavailable", "from 1% to 100%"},
		f.agentPool("update: {strategy: Recreate}"):                         {"spec.update.strategy", `"RollingUpdate", "OnDelete"`},
		f.agentPool("update: {removalDelay: 1 day}"):                        {"spec.update.removalDelay", "such as 10m"},
		f.agentPool("update: {minReady: -1s}"):                              {"spec.update.minReady", "such as 10s"},
		f.agentPool("rebalance: [stranded]"):                                {"spec.rebalance[0]", `"Stranded", "BetterPlace", "NodeChanged"`},
		f.agentPool("rebalanceAfter: 2 minutes"):                            {"spec.rebalanceAfter", "2m"},
		f.agent("a", "failoverAfter: soon"):                                 {"spec.failoverAfter", "(ms|s|m|h)"},
		f.agentPool("hardwareLostAfter: 0s"):                                {"spec.hardwareLostAfter", "a duration above 0"},
		f.agentPool("replicaPolicy: Placeable"):                             {"spec.replicaPolicy", "set spec.deployment"},
		f.agentPool("deployment: deploy/agent"):                             {"spec.deployment", "name alone"},
		f.agentPool("dns: {serviceName: 1st}"):                              {"spec.dns.serviceName", "start with a letter"},
		f.agentPool("defaults: {params: {baud: 9600}}"):                     {"spec.defaults.params.baud", "must be of type string"},
		f.agentPool("defaults: {params: {a/b: x}}"):                         {"spec.defaults.params", "must fit an annotation key"},
		cluster.AgentPool(f.ns, "a.b", "agent", "agents: []"):               {"metadata.name must be a DNS label"},
		cluster.AgentPool(f.ns, "1st", "agent", "agents: []"):               {"set spec.dns.serviceName"},
		f.agent("a.b", ""):                                                  {"or set spec.agentName"},
		f.agent("a", "agentName: 'a{1..3}'"):                                {"spec.agentName", "declare a range in the AgentPool"},
		f.agent("a", "unset: [parms.x]"):                                    {"spec.unset[0]"},
		f.agent("a", "devices: [{name: port, label: tty/*, values: []}]"):   {"spec.devices[0].values", "at least 1 items"},
		f.agent("a", "devices: [{name: p, label: a}, {name: p, label: b}]"): {"spec.devices[1]", "Duplicate value"},
		f.agent("kept", "agentName: second"):                                {"spec.agentName", "is immutable"},
		f.agent("plain", "agentName: other"):                                {"spec.agentName", "is immutable"},
	} {
		output, err := f.Kubectl(f.ctx, "apply", "--dry-run=server", "-f", f.saved(manifest))
		if lacking := contains(output, want...); err == nil || lacking != nil {
			t.Errorf("%s\nis not refused as it should be: %v", manifest, lacking)
		}
	}
}

func TestOneMistakeStaysSmall(t *testing.T) {
	f := newResourceFleet(t)
	f.create(cluster.Node("a", 20))
	const good = "deployment: agent\nagents: [name: 'a{1..3}']"
	f.apply(f.agentPool(good), f.agent("x", "params: {v: '1'}"))
	s := f.runTenant("")
	f.deploy(0)
	before := f.awaitAgents("a1", "a2", "a3", "x")
	f.awaitNextSecond()

	f.apply(f.agent("x", "params: {v: '${nope}'}"), f.agent("new", "tolerates: [gpu]"), f.agent("twin", "agentName: x"), cluster.Agent(f.ns, "feild", "lost", ""))
	f.awaitStatus("Agent/x", "Invalid", "spec.params.v: has \"${nope}\"", "The last good version stays in force")
	f.awaitStatus("Agent/new", "Invalid", "spec.tolerates[0]", "the agent is not given out")
	f.awaitStatus("Agent/twin", "Invalid", "Agent x already declares x")
	f.awaitStatus("Agent/lost", "NoPool", "there is no AgentPool feild")
	f.awaitStatus("AgentPool/field", "Ready", "4 of 4")
	f.await(func() error { return equal("the pool's problems", len(f.poolStatus().Problems), 3) })
	f.awaitEvent("ResourceRejected", "is not in force as it is written")

	// The last good version still gives out agents, and takes the edits of its Agents.
	f.apply(f.agentPool("deployment: agent\nagents: [name: 'a{1..3}', name: 'a{3..4}']"), f.agent("new", ""))
	f.awaitStatus("AgentPool/field", "Invalid", "spec.agents[1].name", "ranges must not overlap", "The last good version stays in force")
	f.delete(before["x"])
	f.must(equal("the params of x", f.awaitSuccessor(before["x"]).Annotations[assignment.ParamPrefix+"v"], "1"))
	before = f.awaitAgents("a1", "a2", "a3", "new", "x")
	f.awaitNames("field", before)

	// With no stored version, a restart knows none.
	s.kill()
	f.must(f.Objects.DeleteAllOf(f.ctx, &coordinationv1.Lease{}, client.InNamespace(f.system), client.MatchingLabels{"agent-scheduler.io/lease": "last-good"}))
	f.lead(noElection)
	f.awaitStatus("AgentPool/field", "Invalid", "the pool is frozen")
	f.awaitStatus("Agent/new", "Blocked", "its AgentPool is not in force")
	f.delete(before["a1"])
	f.awaitWaiting(1, "its AgentPool is not in force")
	f.wantQuiet(before, 0, "a1")
	f.awaitNames("field", f.holders())

	// Now only x has no usable version. It keeps its holder, its name and its replica.
	f.apply(f.agentPool(good))
	f.awaitStatus("Agent/x", "Invalid", "a holder that it has runs on")
	f.awaitNames("field", f.awaitAgents("a1", "a2", "a3", "new", "x"))
	f.awaitReplicas(5)
	f.wantQuiet(before, 0, "a1")
}

func TestAStatusSaysWhatAnAgentWaitsFor(t *testing.T) {
	f := newResourceFleet(t)
	f.create(cluster.Node("a", 5))
	f.apply(f.agentPool("deployment: agent\nagents: [name: a]"), f.agent("radio", "nodeSelector: {radio: 'yes'}"), f.agent("idle", "disabled: true"))
	s := f.runTenant("")
	f.awaitStatus("Agent/radio", "Unassigned")
	f.awaitStatus("Agent/idle", "Disabled")
	f.deploy(0)
	f.awaitStatus("Agent/radio", "Blocked", "a lacks radio=yes")
	f.awaitStatus("AgentPool/field", "Blocked", "1 of 2 agents Ready. radio: No node has all that it needs")
	f.must(equal("problems", f.poolStatus().Problems, []agentsv1.Problem{{Agent: "radio", Cause: "MissingLabel", Message: "No node has all that it needs; a lacks radio=yes"}}))

	// A new leader does not take back what it has yet to find out again.
	s.kill()
	s = f.lead(noElection)
	f.remains(quiet, func() error { return equal("statuses written", s.statusWrites(), nil) })
	f.editNode("a", func(node *corev1.Node) { node.Labels["radio"] = "yes" })
	f.awaitStatus("AgentPool/field", "Ready")

	f.apply(f.agentPool("deployment: agent\nupdate: {strategy: OnDelete}\nagents: [{name: a, params: {v: '2'}}]"))
	f.awaitStatus("AgentPool/field", "Progressing", "1 outdated")
	f.awaitStatus("AgentPool/field", "Blocked", "update.strategy is OnDelete")
	f.kubectl("patch", "agent", "radio", "--subresource=status", "--type=merge", "-p", `{"status":{"state":"Forged"}}`)
	f.await(func() error { return equal("the state", f.agentStatus("radio").State, "Ready") })
}

func TestARunningPoolMovesToResourcesAndBack(t *testing.T) {
	f := newResourceFleet(t)
	f.create(cluster.Node("a", 10, "site=north", "tty/A=ftdi", "tty/B=ftdi"))
	tenants, pool := f.tenants("nodeSelector: {site: north}, devices: [tty/*]"), f.pool(`
deployment: agent
defaults: {params: {version: 1.10, country: NO}, devices: [{name: port, label: tty/*, optional: true}]}
agents:
- {name: 'a{1..6}', devices: null}
- {name: a2, params: {version: null}}
- {name: press, devices: [{name: port, ids: [A], optional: null}]}`)
	f.write(cluster.Config(tenants + pool))
	f.lead(noElection)
	f.deploy(0)
	before := f.awaitImage("v1", 7)

	exported, err := f.agentsCommand(f.onFile("export field --split")...).Output()
	f.must(err)
	f.kubectl("apply", "-f", f.saved(string(exported)))
	f.awaitStatus("AgentPool/field", "Shadowed", "the file wins")
	f.awaitStatus("Agent/press", "Shadowed")
	f.changeArgs(tenants)
	f.awaitStatus("AgentPool/field", "Ready", "7 of 7")
	f.wantQuiet(before, 0)
	f.awaitNames("field", before)

	f.changeArgs(tenants + pool)
	f.awaitStatus("AgentPool/field", "Shadowed")
	f.deleteResources(f.ns)
	f.wantQuiet(before, 0)
	f.awaitNames("field", before)
	f.awaitReplicas(7)
}

// A team may be told to take a pool over before the platform has made it a tenant.
func TestAMoveToANamespaceWithNoGrantEvictsNobody(t *testing.T) {
	f := newResourceFleet(t)
	const others = "tenants: [namespaces: [other]]\n"
	f.create(cluster.Node("a", 5))
	f.write(cluster.Config(others + f.pool("agents: [name: 'a{1..2}']")))
	f.lead(noElection)
	f.deploy(2)
	before := f.awaitImage("v1", 2)
	f.apply(f.agentPool("agents: [name: 'a{1..2}']"))
	f.awaitStatus("AgentPool/field", "NotGranted", "is not among the scheduler's tenants")
	f.changeArgs(others)
	f.awaitEvent("RolloutBlocked", "no grant is known ever to have allowed it")
	f.wantQuiet(before, 0)
	f.awaitNames("field", before)
}

func TestAResourceDisturbsNoPoolOfTheFile(t *testing.T) {
	f := newResourceFleet(t)
	f.create(cluster.Node("a", 10, "tty/A=ftdi"))
	f.write(cluster.Config(f.tenants("devices: [tty/*]") + f.pool("agents: [name: a, {name: b, devices: [{name: port, label: tty/*}]}]")))
	f.apply(
		cluster.AgentPool(f.ns, "rival", "agent", "deployment: agent\nagents: [name: 'r{1..5}', {name: pin, disabled: true, devices: [{name: port, label: tty/A}]}]"),
		cluster.AgentPool(f.ns, "thief", "other", "dns: {serviceName: field}"), f.agent("a", "disabled: true"))
	f.lead(noElection)
	f.deploy(2)
	before := f.awaitAgents("a", "b")
	f.awaitStatus("AgentPool/thief", "Invalid", "the pool field already has the Service name")
	f.awaitStatus("Agent/a", "Shadowed", "no Agent can change")
	f.awaitStatus("AgentPool/rival", "Blocked", "does not select the pods of its Deployment")
	f.wantQuiet(before, 0)
	f.awaitReplicas(2)
	f.awaitNames("field", before)
}

func TestAStaleWatchOfAgentsEvictsNobody(t *testing.T) {
	f := newResourceFleet(t)
	f.create(cluster.Node("a", 5))
	f.apply(f.agentPool("agents: []"), f.agent("x", "params: {v: '1'}"))
	s := f.runTenant("")
	f.deploy(1)
	before := f.awaitImage("v1", 1)
	f.budget()
	f.apply(f.agent("x", "params: {v: '2'}"))
	f.awaitEvent("RolloutBlocked", "a disruption budget refuses")
	// From then on the eviction is only tried without effect, until the budget has gone.
	isRefusedDryRun := func(r proxy.Request) bool {
		return r.DryRun && r.Resource == "pods/eviction" && r.Status == http.StatusTooManyRequests
	}
	f.await(func() error { return equal("whether it counts as refused", len(s.Requests(isRefusedDryRun)) > 0, true) })
	defer s.StallWatches("agents")()
	f.apply(f.agent("x", "params: {v: '1'}"))
	reads := s.count("list", "agents", http.StatusOK)
	f.must(f.Objects.DeleteAllOf(f.ctx, &policyv1.PodDisruptionBudget{}, client.InNamespace(f.ns)))
	f.await(func() error {
		return equal("whether it has read the Agents twice", s.count("list", "agents", http.StatusOK) > reads+1, true)
	})
	f.wantQuiet(before, 0)
}
