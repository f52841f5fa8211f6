package discovery_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/util/validation"
	"pgregory.net/rapid"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/discovery"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

const (
	media  = `{name: "m-${node}", each: {node: {matchLabels: {role: media}}}}`
	meters = `{name: "t-${id}", each: {device: port}, devices: [{name: port, label: tty.agent-scheduler.io/*, values: [ftdi]}]}`
	role   = "role=media"
	tty    = "tty.agent-scheduler.io/"
	serial = tty + "A50=ftdi"
)

var data = map[string]string{"data": "disk"}

func TestEachNodeGetsAnAgentThatRunsOnlyThere(t *testing.T) {
	s := withAgents(t, `{name: "m-${node}", each: {node: {matchLabels: {role: media}}}, params: {host: "${node}", v: 1}}, name: listed,
  {name: m-b, params: {v: 2}}, {name: m-c, disabled: true}, name: m-unused`)
	a, b := s.node("edge.a", role), s.node("b", role)
	s.node("c", role)
	s.node("office")
	s.expect("listed m-b@b m-edge-a@edge.a m-c@c-")
	agent := s.agent("m-edge-a")
	rostertest.Same(t, "where it may run", fmt.Sprint(agent.Needs.Selects(a), agent.Needs.Selects(b)), "true false")
	rostertest.Same(t, "the params", fmt.Sprint(agent.Params(), s.agent("m-b").Params()), "map[host:edge.a v:1] map[host:b v:2]")
	rostertest.Same(t, "the roster's hash", s.roster().Hash, s.declared.Hash)
}

func TestNamesOfDevices(t *testing.T) {
	for label, want := range map[string]string{
		tty + "A50285BI":                      "t-a50285bi",
		tty + "ttyS1":                         "t-n-ttys1",
		tty + "port-1-1.2":                    "t-n-port-1-1-2",
		"gpu.agent-scheduler.io/0000-3b-00.0": "t-n-0000-3b-00-0",
		"gpu.agent-scheduler.io/GPU-1a":       "t-gpu-1a",
		"usb.example.com/R58M41AAAAA":         "t-r58m41aaaaa",
		"usb.example.com/0123abcd":            "t-0123abcd",
		"usb.example.com/slot-12":             "t-n-slot-12",
		"usb.example.com/0000-3b-00.0":        "t-n-0000-3b-00-0",
		"example.com/ttyUSB0":                 "t-n-ttyusb0",
		"rs232":                               "t-n-rs232",
		"camera.example.com/gate":             "t-gate",
		tty + strings.Repeat("X", 63):         "t-" + strings.Repeat("x", 52) + "-" + roster.Digest(strings.Repeat("X", 63))[:8],
	} {
		entry := `agents: [{name: "t-${id}", each: {device: port}, params: {id: "${id}"}, devices: [{name: port, label: ` + label + `}]}]`
		s := newSite(t, rostertest.WithArgs(t, "deviceKinds: [{label: camera.example.com/*, scope: Cluster}], pools: ["+rostertest.Pool("field", "agent", entry)+"]"))
		s.node("n", label+"=1")
		agent := s.roster().Pools[0].Agents[0]
		rostertest.Same(t, "the name for "+label, agent.Name, want)
		rostertest.Same(t, "its id", agent.Params()["id"], roster.DeviceID(label))
	}
}

func TestAnyTextGivesAValidNameThatFitsItsPattern(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pattern := roster.NamePattern{
			Prefix: rapid.SampledFrom([]string{"", "m-", "m", strings.Repeat("m", 46)}).Draw(t, "prefix"),
			Suffix: rapid.SampledFrom([]string{"", "-m", "m"}).Draw(t, "suffix"),
		}
		value := rapid.OneOf(rapid.String(), rapid.StringMatching(`[-A-Za-z0-9_.]{0,253}`), rapid.StringMatching(`[-.]{0,70}`)).Draw(t, "value")
		if name := pattern.Name(value); len(validation.IsDNS1123Label(name)) > 0 || !pattern.Fits(name) {
			t.Fatalf("the name is %q", name)
		}
	})
}

func TestAnAgentThatHasRunStaysUntilItIsForgotten(t *testing.T) {
	s := withAgents(t, media)
	s.node("a", role)
	s.node("b", role)
	s.run(field.Agent("m-a"), data)
	needs := s.agent("m-a").Needs.Hash
	unlabelled := s.node("a")
	s.removeNode("b")
	s.expect("m-a@a?")
	rostertest.Same(t, "whether it takes a new holder", s.agent("m-a").Needs.Selects(unlabelled), false)
	rostertest.Same(t, "its needs", s.agent("m-a").Needs.Hash, needs)
	s.stop(field.Agent("m-a"))
	s.expect("m-a@a?")
	s.forget(field.Agent("m-a"))
	s.expect("")
	s.node("a", role)
	s.expect("m-a@a")
}

func TestADeviceWithASerialIsFollowed(t *testing.T) {
	s := withAgents(t, meters)
	s.node("a")
	s.node("b", serial, tty+"B77=ftdi", tty+"OTHER=cp210x")
	s.run(field.Agent("t-a50"), data)
	s.expect("t-a50@b t-b77@b")
	rostertest.Same(t, "the devices that it may take", fmt.Sprint(s.agent("t-a50").Needs.Devices[0].On(s.nodes["b"])), "[{"+tty+"A50 A50 ftdi}]")
	needs := s.agent("t-a50").Needs.Hash

	twin := s.node("a", serial)
	s.expect("t-a50@b t-b77@b", "device "+tty+"A50 of node a, which would be t-a50, since that name is taken by device "+tty+"A50 of node b")
	rostertest.Same(t, "whether it may go to the twin", s.agent("t-a50").Needs.Selects(twin), false)
	lose(s.node("b", serial))
	s.expect("t-a50@a")
	s.node("b")
	s.expect("t-a50@a")
	rostertest.Same(t, "its needs", s.agent("t-a50").Needs.Hash, needs)
}

func TestTwoSourcesWithOneName(t *testing.T) {
	name := field.Agent("m-x-1")
	for title, volumes := range map[string]map[string]string{"with a volume": data, "with none": nil} {
		t.Run(title, func(t *testing.T) {
			s := withAgents(t, media)
			s.node("x-1")
			s.node("x.1", role)
			s.run(name, volumes)
			s.node("x-1", role)
			s.expect("m-x-1@x.1", "node x-1, which would be m-x-1, since that name is taken by node x.1")
			s.removeNode("x.1")
			s.expect("m-x-1@x.1?", "that agent stands for node x.1, which is absent")
			s.forget(name)
			s.expect("", "on x.1")
			s.stop(name)
			if volumes != nil {
				s.expect("", "that name has the data of an agent that ran on x.1")
				s.ledger.DeleteLease(ledger.AgentLease(name), "")
			}
			s.expect("m-x-1@x-1")
		})
	}
}

func TestARenamedPoolKeepsAVolumeFromAnotherSource(t *testing.T) {
	s := withAgents(t, media)
	s.node("x-1")
	s.node("x.1", role)
	s.run(field.Agent("m-x-1"), data)
	s.stop(field.Agent("m-x-1"))
	s.node("x-1", role)
	s.declare(rostertest.Of(t, rostertest.Pool("yard", "agent", "agents: ["+media+"]")))
	rostertest.Same(t, "the very first roster", describe(s.tracker.Roster()), "m-x-1@x.1")
}

func TestAnAbsentHolderFollowsItsRenamedPool(t *testing.T) {
	s := withAgents(t, media)
	s.node("a", role)
	s.run(field.Agent("m-a"), nil)
	s.node("a")
	s.declare(rostertest.Of(t, rostertest.Pool("yard", "agent", "agents: ["+media+"]")))
	s.expect("m-a@a?")
}

func TestNoNodeTakesTheNameOfAnotherAgent(t *testing.T) {
	s := withAgents(t, media+`, name: "m-{1..1}", {name: spare, formerly: m-old}, {name: m-new, formerly: m-older}`)
	for _, node := range []string{"1", "old", "older", "a"} {
		s.node(node, role)
	}
	const listed = "is the name of a listed agent"
	s.expect("m-1 spare m-a@a", listed, listed, listed)
}

func TestAListedAgentThatARestartHasMadeAnOverrideIsLeftAlone(t *testing.T) {
	s := withAgents(t, "name: m-spare, name: m-a")
	s.node("a", role)
	s.runOn(field.Agent("m-spare"), "a", "", nil)
	s.runOn(field.Agent("m-a"), "a", "", nil)
	s.declare(rostertest.Field("agents: [" + media + ", name: m-spare, name: m-a]"))
	s.expect("m-a@a m-spare*", "m-spare is an agent of its own")
	s.stop(field.Agent("m-spare"))
	s.expect("m-a@a")
}

func TestFormerlyFollowsThePatternThatTheEntryHad(t *testing.T) {
	s := withAgents(t, `{name: "new-${id}", formerly: "t-${id}", each: {device: port}, devices: [{name: port, label: tty.agent-scheduler.io/*}]}`)
	s.node("n.1", serial, tty+"ttyS1=uart")
	rostertest.Same(t, "the former names", s.agent("new-a50").Formerly+" "+s.agent("new-n-1-ttys1").Formerly, "t-a50 t-n-1-ttys1")
}

func TestDevicesThatAreNotOfferedOrAreNamedArePassedOver(t *testing.T) {
	s := newSite(t, rostertest.Of(t,
		rostertest.Pool("field", "agent", "reservedTaints: [rare], agents: ["+meters+"]"),
		rostertest.Pool("lab", "lab", "agents: [{name: press, disabled: true, nodeSelector: {kubernetes.io/hostname: a}, devices: [{name: p, label: "+tty+"ttyS1}]}]")))
	s.node("a", tty+"ttyS1=ftdi")
	report := inventory.Report{NodesOwn: map[string]inventory.Unoffered{tty + "ttyS0": {}}}
	s.node("b", tty+"ttyS1=ftdi", tty+"ttyS0=ftdi").Annotations = map[string]string{inventory.ReportKey: report.Encode()}
	s.node("c", serial).Spec.Taints = []corev1.Taint{{Key: "rare"}}
	for name, node := range s.nodes {
		s.tracker.SetNode(name, node)
	}
	s.expect("t-b-ttys1@b press-")
	rostertest.Same(t, "the devices that are kept from other pools", len(s.roster().Pools[0].Pins.Among(maps.Values(s.nodes), nil)), 1)
}

func TestAgentsThatExistKeepTheirPlacesUnderMax(t *testing.T) {
	entry := func(most int) *roster.Roster {
		return rostertest.Field(fmt.Sprintf(`agents: [{name: "m-${node}", each: {node: {matchLabels: {role: media}}, max: %d}}]`, most))
	}
	s := newSite(t, entry(2))
	s.node("old")
	s.node("z", role)
	s.node("y", role)
	s.node("x", role)
	s.expect("m-y@y m-z@z", "No agent is generated for node x, since m-${node} has reached its each.max, 2")
	s.run(field.Agent("m-y"), nil)
	s.run(field.Agent("m-z"), nil)
	s.node("old", role)
	s.node("z")
	s.expect("m-y@y m-z@z?", "node old and node x")
	s.declare(entry(1))
	s.expect("m-y@y m-z@z?", "node old and node x")
	s.declare(entry(2))
	s.forget(field.Agent("m-z"))
	s.expect("m-old@old m-y@y", "node x")
}

// tenantOf makes custom resources of the pools of a file.
func tenantOf(t testing.TB, grant string, pools ...string) *roster.Roster {
	file := rostertest.WithArgs(t, "tenants: [{namespaces: [plant], "+grant+"}]")
	var bound []*roster.Pool
	for _, pool := range rostertest.Of(t, pools...).Pools {
		bound = append(bound, pool.Within(file.Tenants[0], file))
	}
	return file.With(bound, false)
}

func TestATenantGetsOnlyWhatItIsGranted(t *testing.T) {
	declare := func(maxAgents int) *roster.Roster {
		return tenantOf(t, fmt.Sprint("nodeSelector: {site: north}, devices: ["+tty+"A*], maxAgents: ", maxAgents),
			rostertest.Pool("field", "agent", "agents: [name: listed, "+media+"]"), rostertest.Pool("lab", "lab", "agents: ["+meters+"]"))
	}
	s := newSite(t, declare(3))
	s.node("a", role, "site=north", serial, tty+"B77=ftdi")
	s.node("south", role, tty+"A51=ftdi")
	s.expect("listed m-a@a t-a50@a")
	s.run(roster.PoolKey{Namespace: "plant", Name: "lab"}.Agent("t-a50"), nil)
	s.node("b", role, "site=north")
	s.expect("listed m-a@a t-a50@a", "node b, since the namespace has the 3 agents that it is granted")
	s.declare(declare(1))
	s.expect("listed t-a50*", "node a and node b", "device "+tty+"A50")
}

func TestASizeFollowsTheNodeAndIsNoEdit(t *testing.T) {
	s := withAgents(t, `{name: "m-${node}", each: {node: {}}, nodeParams: {disk: disk}, labels: {host: "${node}"},
  resources: {agent: {requests: {cpu: "${node.cpu / 2}m", memory: "${disk - 50}Mi"}, limits: {cpu: 3}}}}`)
	withCPU := func(name, cpu string, labels ...string) *corev1.Node {
		node := s.node(name, labels...)
		node.Status.Allocatable[corev1.ResourceCPU] = resource.MustParse(cpu)
		return node
	}
	size := func() string {
		requests := s.agent("m-a").Overrides.Resources["agent"].Requests
		return requests.Cpu().String() + " " + requests.Memory().String()
	}
	withCPU("a", "4", "disk=150")
	withCPU("b", "4", "disk=150")
	rostertest.Same(t, "the size", size(), "2 100Mi")
	revision, other := s.agent("m-a").Revision(), s.agent("m-b")
	withCPU("a", "1", "disk=60")
	rostertest.Same(t, "the size", size(), "500m 10Mi")
	for want, labels := range map[string][]string{
		`a valid resources.agent.requests.memory ("-10Mi" is not a quantity`:                            {"4", "disk=40"},
		`a valid resources.agent.requests.memory (has "${disk - 50}", but the node has no label disk)`:  {"4"},
		`a valid resources.agent.requests.cpu ("4000m" is more than the limit, 3; raise the limit too)`: {"8", "disk=60"},
	} {
		node := withCPU("a", labels[0], labels[1:]...)
		if needs := s.agent("m-a").Needs; needs.Selects(node) || !strings.HasPrefix(needs.Lacking(node), want) {
			t.Errorf("the node lacks %q, want %q", needs.Lacking(node), want)
		}
		rostertest.Same(t, "the revision", s.agent("m-a").Revision(), revision)
	}
	long := withCPU(strings.Repeat("n", 70), "4", "disk=60")
	rostertest.Same(t, "another node's agent", s.agent("m-b"), other)
	if lacking := s.roster().Pools[0].Agents[2].Needs.Lacking(long); !strings.HasPrefix(lacking, "a valid labels.host") {
		t.Errorf("a node whose name is too long for a label lacks %q", lacking)
	}
}

func TestAChangeThatMakesNoDifferenceLeavesTheRosterAsItIs(t *testing.T) {
	s := withAgents(t, media+", "+meters)
	s.node("a", role, serial)
	before := s.roster()
	s.node("a", role, serial, "colour=red")
	s.node("office")
	s.run(field.Agent("m-a"), nil)
	s.stop(field.Agent("m-a"))
	rostertest.Same(t, "the roster", s.roster(), before)
}

func TestWithoutNodesThoseThatHaveRunAreTakenToBeThere(t *testing.T) {
	s := withAgents(t, media)
	s.node("a", role)
	s.node("b", role)
	s.run(field.Agent("m-a"), nil)
	rostertest.Same(t, "the agents", describe(discovery.GenerateWithoutNodes(s.declared, s.ledger)), "m-a@a")
}

func TestStepByStepIsAsFromScratch(t *testing.T) {
	limited := strings.Replace(meters, "device: port", "device: port, max: 3", 1)
	pools := []string{rostertest.Pool("field", "agent", "agents: ["+media+", {name: m-c, disabled: true}]"), rostertest.Pool("lab", "lab", "agents: ["+limited+", "+media+"]")}
	rosters := []*roster.Roster{rostertest.Of(t, pools...), tenantOf(t, "devices: ['*'], maxAgents: 7", pools...)}
	labels := []string{role, serial, tty + "a50=ftdi", tty + "B77=ftdi", tty + "ttyS1=ftdi"}
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 0))
		s := newSite(t, rosters[seed%2])
		for range 60 {
			takeRandomStep(s, random, labels)
			s.expectSameFromScratch()
			for _, pool := range s.roster().Pools {
				isTaken := func(agent *roster.Agent) bool { return s.ledger.View().Agents[pool.Agent(agent.Name)] }
				rostertest.Same(t, fmt.Sprint("the free agents under seed ", seed), s.ledger.Free(pool.PoolKey), len(slices.DeleteFunc(slices.Clone(pool.Agents), isTaken)))
			}
			wantEveryHolderDeclared(s)
		}
	}
}

// wantEveryHolderDeclared is the rule that discovery never evicts by itself, and never gives a running agent another source.
func wantEveryHolderDeclared(s *site) {
	s.t.Helper()
	for key, holder := range s.ledger.View().Holders {
		agent := s.roster().Agent(key)
		if (holder.ForgottenAt() == 0 && !s.roster().Declares(key)) || (agent != nil && !agent.Origin.Source.IsAt(holder.Pod.Spec.NodeName, holder.Devices)) {
			s.t.Fatalf("%s has lost its agent: %s", key, describe(s.roster()))
		}
	}
}

func takeRandomStep(s *site, random *rand.Rand, labels []string) {
	node := []string{"a", "b", "c", "x-1", "x.1"}[random.IntN(5)]
	pool := s.roster().Pools[random.IntN(2)]
	var agent *roster.Agent
	if len(pool.Agents) > 0 {
		agent = pool.Agents[random.IntN(len(pool.Agents))]
	}
	switch step := random.IntN(10); {
	case step == 0:
		s.removeNode(node)
	case step < 5 || agent == nil:
		changed := s.node(node, slices.DeleteFunc(slices.Clone(labels), func(string) bool { return random.IntN(2) == 0 })...)
		if step == 1 {
			lose(changed)
		}
	case agent.IsAbsent() && step < 8:
		s.forget(pool.Agent(agent.Name))
	case len(s.ledger.BoundPods(pool.Agent(agent.Name))) > 0:
		s.stop(pool.Agent(agent.Name))
	case !agent.IsAbsent() && (agent.Origin.Source.Label == "" || len(s.ledger.HeldDevices()[roster.DeviceKey{Node: agent.Origin.Node, Label: agent.Origin.Source.Label}]) == 0):
		s.run(pool.Agent(agent.Name), []map[string]string{nil, data}[random.IntN(2)])
	}
}
