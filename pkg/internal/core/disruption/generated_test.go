package disruption

import (
	"fmt"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/discovery"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/overrides"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

const eachMedia = `agents: [{name: "m-${node}", each: {node: {matchLabels: {role: media}}}`

// generatedStory has its holders from a real ledger, since their Leases say who is forgotten.
type generatedStory struct {
	*story
	ledger   *ledger.Ledger
	declared *roster.Roster
	versions int
}

// newGeneratedStory starts with a Ready holder on each of the nodes 1, 2 and so on.
func newGeneratedStory(t *testing.T, pool string, nodes int) *generatedStory {
	g := &generatedStory{story: newStory(t, pool)}
	g.declared = g.roster
	g.ledger = ledger.New(g.roster)
	for i := 1; i <= nodes; i++ {
		g.label(fmt.Sprint(i), "role=media", "disk=100")
	}
	for _, agent := range g.Pool.Agents {
		g.replicas++
		g.create("v1").Spec.Containers = []corev1.Container{{Name: "agent", Resources: corev1.ResourceRequirements{Requests: corev1.ResourceList{corev1.ResourceMemory: resource.MustParse("1")}}}}
		g.replace(agent.Name, "v1", agent.Origin.Node)
		g.holders[agent.Name].Pod = overrides.Apply(g.holders[agent.Name].Pod, agent.Overrides)
		g.record(agent.Name, 0)
	}
	g.expect()
	return g
}

func (g *generatedStory) record(agent string, forgottenAt int64) {
	h := g.holders[agent]
	g.versions++
	claim := &ledger.Claim{Pod: ledger.RefTo(h.Pod), Pool: "field", Agent: agent, Node: h.Pod.Spec.NodeName, Needs: h.Needs, Revision: h.Revision, ForgottenAt: forgottenAt}
	g.ledger.SetLease(ledger.Lease{Name: claim.LeaseName(), ResourceVersion: fmt.Sprint(g.versions), Claim: claim})
	g.ledger.SetPod(h.Pod)
	g.holders[agent] = g.ledger.Holder(h.Pod.UID)
	g.generate()
}

func (g *generatedStory) generate() {
	g.roster = discovery.Generate(g.declared, g.ledger, g.Nodes())
	g.Pool = g.roster.Pool(field)
}

func (g *generatedStory) label(node string, labels ...string) {
	g.nodes[node] = rostertest.Node(node, 20, labels...)
	g.nodes[node].Status.Allocatable[corev1.ResourceMemory] = resource.MustParse("1Ti")
	g.generate()
}

func (g *generatedStory) edit(pool string) {
	g.story.edit(pool)
	g.declared = g.roster
	g.generate()
}

func TestAbsenceEvictsNobody(t *testing.T) {
	g := newGeneratedStory(t, "rebalance: [NodeChanged], "+eachMedia+`, nodeParams: {disk: disk}, nodeSelector: {role: media}}]`, 3)
	for node := range g.nodes {
		g.label(node)
	}
	g.expect()
	g.edit("rebalance: [NodeChanged], " + eachMedia + `, params: {edited: yes}}]`)
	g.pass(time.Hour)
	g.expect()

	// Nor does a roster that has yet to hear of the holders.
	g.Pool = g.declared.Pool(field)
	g.expect()
}

func TestForgottenAgentsAreUnderTheGuardOfAMassRemoval(t *testing.T) {
	for name, tt := range map[string]struct {
		update            string
		absent, forgotten int
		atOnce            bool
	}{
		"one alone":                  {"{}", 0, 1, true},
		"one, while another is away": {"{}", 1, 1, false},
		"all":                        {"{}", 0, 8, false},
		"few, within the budget":     {"{maxUnavailable: 3}", 1, 2, true},
		"most, within the budget":    {"{maxUnavailable: 100%}", 5, 1, false},
		"the delay is switched off":  {"{removalDelay: 0s}", 0, 8, true},
	} {
		t.Run(name, func(t *testing.T) {
			g := newGeneratedStory(t, "update: "+tt.update+", "+eachMedia+"}]", 8)
			for i := 1; i <= tt.absent+tt.forgotten; i++ {
				g.label(fmt.Sprint(i))
			}
			for i := 1; i <= tt.forgotten; i++ {
				g.record(fmt.Sprint("m-", i), g.Now.Unix())
			}
			if !tt.atOnce {
				rostertest.Same(t, "evictions at once", g.evicted(), 0)
				g.pass(10*time.Minute - time.Second)
				g.newLeader()
				g.label("joins", "role=media")
				rostertest.Same(t, "evictions just before the delay ends", g.evicted(), 0)
				g.pass(time.Second)
			}
			rostertest.Same(t, "evictions", g.evicted(), tt.forgotten)
			rostertest.Same(t, "why", g.last.Evict[0].Why, "The node of m-1 has not matched for its forgetAfter, 10m0s")
		})
	}
}

func TestTheLastOfManyForgottenAgentsIsSparedWhileTheOthersReturn(t *testing.T) {
	g := newGeneratedStory(t, eachMedia+"}]", 8)
	forget := func(node string) {
		g.label(node)
		g.record("m-"+node, g.Now.Unix())
	}
	restore := func(node string) {
		g.label(node, "role=media", "disk=100")
		g.record("m-"+node, 0)
	}
	forget("1")
	forget("2")
	rostertest.Same(t, "evictions while both are away", g.evicted(), 0)
	restore("1")
	rostertest.Same(t, "evictions once one has returned", g.evicted(), 0)
	g.newLeader()
	rostertest.Same(t, "evictions under a new leader", g.evicted(), 0)
	restore("2")
	rostertest.Same(t, "evictions once both have returned", g.evicted(), 0)
	rostertest.Same(t, "the record", g.Record.Encode(), "{}")
	g.pass(time.Second)
	forget("3")
	rostertest.Same(t, "evictions for a later one alone", g.evicted(), 1)
}

func TestANodeThatJoinsGetsAReplicaBesideForgottenHolders(t *testing.T) {
	g := newGeneratedStory(t, "deployment: agent, replicaPolicy: All, "+eachMedia+"}]", 3)
	for _, node := range []string{"1", "2"} {
		g.label(node)
		g.record("m-"+node, g.Now.Unix())
	}
	g.label("4", "role=media")
	g.decide()
	rostertest.Same(t, "the replicas", *g.scaling.Replicas, 4)
}

func TestAnAbsentAgentHasAReplicaOnlyWhileItHasAHolder(t *testing.T) {
	g := newGeneratedStory(t, "deployment: agent, replicaPolicy: All, "+eachMedia+"}]", 3)
	g.label("1")
	g.expect()
	g.gone("m-1")
	g.create("v1")
	g.expect("scale to 2")
}

func TestAMistypedPatternWaitsAsAnyMassRemovalDoesWhileNodesJoin(t *testing.T) {
	g := newGeneratedStory(t, eachMedia+"}]", 3)
	g.edit(strings.Replace(eachMedia, "m-", "n-", 1) + "}]")
	rostertest.Same(t, "evictions at once", g.evicted(), 0)
	g.pass(10 * time.Minute)
	g.label("4", "role=media")
	rostertest.Same(t, "evictions after the delay", g.evicted(), 3)
}

func TestAValueThatChangesUnderAHolderIsNodeChangedAndNoDrift(t *testing.T) {
	for name, tt := range map[string]struct{ fields, why string }{
		"a param": {`params: {cache: "${disk * 80 / 100}"}`, `its param cache has gone from "80" to "160"`},
		"a size":  {`resources: {agent: {requests: {memory: "${disk}Mi"}}}`, "its resources come to other amounts"},
	} {
		t.Run(name, func(t *testing.T) {
			entry := eachMedia + ", nodeParams: {disk: disk}, " + tt.fields + "}]"
			g := newGeneratedStory(t, entry, 1)
			g.label("1", "role=media", "disk=200")
			g.pass(time.Hour)
			g.expect()

			g.edit("rebalance: [NodeChanged], " + entry)
			for _, disk := range []string{"broken", "200"} {
				g.label("1", "role=media", "disk="+disk)
				g.expect()
				g.pass(time.Hour)
			}
			g.expect("evict m-1: NodeChanged")
			if why := g.last.Evict[0].Why; !strings.Contains(why, tt.why) {
				t.Errorf("the reason is %q", why)
			}
		})
	}
}
