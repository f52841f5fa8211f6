package source

import (
	"hash/crc32"
	"maps"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"pgregory.net/rapid"
	sigsyaml "sigs.k8s.io/yaml"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/source/resource"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

type fataler interface{ Fatal(...any) }

// groupsIn reads manifests as the API server would return them. An object's generation is a hash of its text, and the first is the oldest.
func groupsIn(t fataler, manifests string) map[roster.PoolKey]resource.Group {
	var pools []*resource.Pool
	var agents []*resource.Agent
	for i, document := range strings.Split(manifests, "---\n")[1:] {
		object := &unstructured.Unstructured{}
		if err := sigsyaml.Unmarshal([]byte(document), object); err != nil {
			t.Fatal(err)
		}
		object.SetUID(types.UID(object.GetKind() + object.GetName()))
		object.SetGeneration(int64(crc32.ChecksumIEEE([]byte(document))))
		object.SetCreationTimestamp(metav1.Unix(int64(i+1), 0))
		if object.GetKind() == "Agent" {
			agents = append(agents, resource.Decode[agentsv1.AgentSpec, agentsv1.AgentStatus](object))
		} else {
			pools = append(pools, resource.Decode[agentsv1.AgentPoolSpec, agentsv1.AgentPoolStatus](object))
		}
	}
	return resource.Groups(pools, agents)
}

// story is a namespace whose objects are edited.
type story struct {
	t        *testing.T
	n        *Namespace
	setting  Setting
	groups   map[roster.PoolKey]resource.Group
	outcomes map[string]*Outcome
}

func newStory(t *testing.T, grant string) *story {
	s := &story{t: t, n: NewNamespace("plant")}
	s.grant(grant)
	return s
}

func (s *story) grant(grant string) {
	file := rostertest.WithArgs(s.t, "tenants: [{namespaces: [plant], "+grant+"}]")
	s.setting = Setting{File: file, Tenant: file.TenantOf("plant")}
}

func pool(name, spec string) string { return cluster.AgentPool("plant", name, name, spec) }

func agent(pool, name, spec string) string { return cluster.Agent("plant", pool, name, spec) }

// are replaces all the objects.
func (s *story) are(manifests ...string) {
	groups := groupsIn(s.t, strings.Join(manifests, ""))
	for key := range sets.KeySet(groups).Union(sets.KeySet(s.groups)) {
		if a, b := groups[key], s.groups[key]; a.Pool == nil || b.Pool == nil || a.Version() != b.Version() {
			s.n.Set(key.Name, groups[key])
		}
	}
	s.groups = groups
}

// expect takes a line for each pool: its agents, and the reasons for which its objects are refused.
func (s *story) expect(want ...string) {
	s.t.Helper()
	s.outcomes = s.n.Compile(s.setting, nil)
	var got []string
	for _, name := range slices.Sorted(maps.Keys(s.outcomes)) {
		out, words := s.outcomes[name], []string{name + ":"}
		switch {
		case out.InForce == nil:
			words = append(words, "absent")
		case out.InForce.Frozen:
			words = append(words, "frozen")
		default:
			for _, a := range out.InForce.Agents {
				words = append(words, a.Name+a.Params()["v"])
			}
		}
		for _, refusal := range out.Refusals() {
			words = append(words, "["+strings.TrimSpace(refusal.Agent+" "+string(refusal.Cause))+"]")
		}
		got = append(got, strings.Join(words, " "))
	}
	rostertest.SameLines(s.t, got, want...)
}

func TestAnEditOfOnePoolLeavesTheOthersAsTheyAre(t *testing.T) {
	s := newStory(t, "")
	s.are(pool("p", "agents: [name: a]"), pool("q", "agents: [name: b]"))
	s.expect("p: a", "q: b")
	before := s.outcomes["q"]
	s.are(pool("p", "agents: [name: c]"), pool("q", "agents: [name: b]"))
	s.expect("p: c", "q: b")
	rostertest.Same(t, "the other pool's outcome", s.outcomes["q"], before)
}

func TestWhatIsInForceKeepsItsShareOfMaxAgents(t *testing.T) {
	s := newStory(t, "maxAgents: 5")
	x, q := agent("p", "x", ""), pool("q", "agents: [name: 'b{1..2}']")
	s.are(pool("p", "agents: [name: a1]"), x, q)
	s.expect("p: a1 x", "q: b1 b2")
	s.are(pool("p", "agents: [name: 'a{1..3}']"), x, q)
	s.expect("p: a1 x [NotGranted]", "q: b1 b2")
	s.are(pool("p", "agents: [name: 'a{1..2}']"), agent("p", "older", ""), x, agent("p", "a1", "params: {v: '!'}"), q, pool("r", ""))
	s.expect("p: a1! a2 x [older NotGranted]", "q: b1 b2", "r: frozen [NotGranted]")

	// Room that one pool gives up goes to those that wait, whichever is older.
	s.are(pool("p", "agents: [name: 'a{1..2}']"), agent("p", "older", ""), x, pool("q", "agents: [name: b1]"))
	s.expect("p: a1 a2 older x", "q: b1")

	// It cannot be told whom a lower limit leaves out.
	s.grant("maxAgents: 1")
	s.expect("p: a1 a2 older x [NotGranted]", "q: b1 [NotGranted]")
}

func TestAPoolInForceKeepsItsServiceAndDeployment(t *testing.T) {
	s := newStory(t, "")
	q := pool("q", "deployment: d\nagents: [name: b]")
	s.are(pool("p", "agents: [name: a]"), q)
	s.expect("p: a", "q: b")
	s.are(pool("p", "deployment: d\nagents: [name: c]"), q, pool("r", "dns: {serviceName: q}"))
	s.expect("p: a [Invalid]", "q: b", "r: frozen [Invalid]")
	s.are(pool("p", "deployment: d\nagents: [name: c]"), pool("q", "agents: [name: b]"))
	s.expect("p: c", "q: b")
}

func TestAMistakeThatAnAgentInheritsIsThatAgents(t *testing.T) {
	s := newStory(t, "")
	s.are(pool("p", "defaults: {params: {v: '${index}'}}\nagents: [name: 'a{1..1}']"), agent("p", "x", ""), agent("p", "w", ""), agent("p", "z", "unset: [params.v]"))
	s.expect("p: a11 z [x Invalid] [w Invalid]")
	rostertest.Same(t, "the field", s.outcomes["p"].Agents["x"].Problems[0].String()[:44], "spec.defaults.params.v of its AgentPool: use")
	rostertest.Same(t, "whether it is frozen", s.outcomes["p"].InForce.IsFrozen("x"), true)
}

func TestAnAgentThatMovesIsNeverInTwoPools(t *testing.T) {
	s := newStory(t, "")
	p, q := pool("p", "agents: [{name: a, params: {v: '${index}'}}]"), pool("q", "")
	s.are(p, q, agent("p", "a", "unset: [params]"), agent("p", "x", ""))
	s.expect("p: a x", "q:")
	s.are(p, q, agent("q", "x", ""))
	s.expect("p: frozen [Invalid]", "q: x")
}

func TestAnObjectThatCannotBeDecodedSpoilsNoOther(t *testing.T) {
	s := newStory(t, "")
	s.are(pool("p", "agents: [name: a]"), agent("p", "x", "priority: high"), pool("q", "hardwareLostAfter: soon"))
	s.expect("p: a [x Invalid]", "q: frozen [Invalid]")
}

func TestAHugeRangeIsRefusedBeforeItIsExpanded(t *testing.T) {
	s := newStory(t, "")
	s.are(pool("p", "agents: [name: 'a{1..99999}']"))
	if allocations := testing.AllocsPerRun(1, func() { s.expect("p: frozen [NotGranted]") }); allocations > 1000 {
		t.Errorf("it took %v allocations", allocations)
	}
}

func TestTheNumberOfPoolsIsBoundedToo(t *testing.T) {
	s := newStory(t, "maxAgents: 2")
	s.are(pool("p", ""), pool("q", ""), pool("r", ""))
	s.expect("p:", "q:", "r: absent [NotGranted]")
}

// Whatever edits came before, objects that are all valid and within the grant give what a new scheduler would make of them.
func TestValidObjectsComeToTheSameWhateverCameBefore(t *testing.T) {
	draw := func(t *rapid.T) (manifests []string) {
		for _, name := range []string{"p", "q"} {
			if spec := rapid.SampledFrom([]string{"", "agents: [name: a1]", "agents: [name: 'a{1..3}']", "deployment: d", "agents: [name: 'a{3..1}']", "-"}).Draw(t, name); spec != "-" {
				manifests = append(manifests, pool(name, spec))
			}
		}
		for _, name := range []string{"a1", "x", "z"} {
			if spec := rapid.SampledFrom([]string{"", "params: {v: '1'}", "params: {v: '${'}", "disabled: true", "-"}).Draw(t, name); spec != "-" {
				manifests = append(manifests, agent(rapid.SampledFrom([]string{"p", "q"}).Draw(t, "pool"), name, spec))
			}
		}
		return manifests
	}
	rapid.Check(t, func(r *rapid.T) {
		s := newStory(t, "maxAgents: 5")
		for range 4 {
			s.are(draw(r)...)
			outcomes, size := s.n.Compile(s.setting, nil), 0
			fresh, verdicts := Compile(s.setting.File, s.groups, "")
			valid := !slices.ContainsFunc(slices.Collect(maps.Values(verdicts)), func(o *Outcome) bool { return o.Group.Pool != nil && len(o.Refusals()) > 0 })
			for _, want := range fresh.Pools {
				got := outcomes[want.Name].InForce
				size += len(got.Agents) + len(got.Disabled)
				if diff := gocmp.Diff(meaningsOf(want), meaningsOf(got)); valid && diff != "" {
					r.Fatalf("pool %s (-fresh +edited):\n%s", want.Name, diff)
				}
			}
			if size > 5 {
				r.Fatalf("%d agents are in force", size)
			}
		}
	})
}
