package replicas

import (
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// past is what became of an agent's last holder, whose node has the agent's name.
type past struct {
	ledger.Departure
	recorded bool
	node     *corev1.Node
}

// pasts is a History, by agent.
type pasts map[string]past

func (p pasts) LastClaim(agent roster.AgentKey) *ledger.Claim {
	if last, exists := p[agent.Name]; exists {
		return &ledger.Claim{Agent: agent.Name, Node: agent.Name, Drained: last.recorded}
	}
	return nil
}

func (p pasts) DepartureOf(claim *ledger.Claim) ledger.Departure { return p[claim.Agent].Departure }
func (p pasts) Node(name string) *corev1.Node                    { return p[name].node }

var (
	evictedAt = time.Unix(1000, 0)
	evicted   = ledger.Departure{Disruption: &ledger.Disruption{ByEvictionAPI: true, At: evictedAt}}
	tainted   = ledger.Departure{Disruption: &ledger.Disruption{At: evictedAt}}
	unseen    = ledger.Departure{Unseen: true}

	openNode     = &corev1.Node{}
	cordonedNode = &corev1.Node{Spec: corev1.NodeSpec{Unschedulable: true}}
)

// offSince returns a cordoned node that was lost that long after the eviction.
func offSince(after time.Duration) *corev1.Node {
	node := cordonedNode.DeepCopy()
	node.Status.Conditions = []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionUnknown, LastTransitionTime: metav1.NewTime(evictedAt.Add(after))}}
	return node
}

// drainSite is a Placeable pool in which a runs, and b and c have no place.
type drainSite struct {
	*fleet
	places        Places
	now           time.Time
	pasts         pasts
	lacking       sets.Set[string]
	budgets       []policyv1.PodDisruptionBudget
	budgetsUnread bool
}

func newDrainSite(pods string, history pasts) *drainSite {
	s := &drainSite{fleet: newFleet(int32(len(pods)), pods), now: evictedAt, pasts: history, lacking: sets.New("b", "c")}
	s.declare("replicaPolicy: Placeable\nagents: [name: a, name: b, name: c]")
	s.View.Agents = map[roster.AgentKey]bool{s.Pool.Agent("a"): true}
	s.setBudget(policyv1.PodDisruptionBudgetSpec{Selector: selecting("app", "agent"), MaxUnavailable: new(intstr.FromInt32(1))})
	return s
}

func selecting(key, value string) *metav1.LabelSelector {
	return &metav1.LabelSelector{MatchLabels: map[string]string{key: value}}
}

func (s *drainSite) setBudget(spec policyv1.PodDisruptionBudgetSpec) {
	s.budgets = []policyv1.PodDisruptionBudget{{ObjectMeta: metav1.ObjectMeta{Name: "budget"}, Spec: spec}}
}

// settle returns the agents that have no replica once the patience has run out, a slash, and those that are reported to keep theirs.
func (s *drainSite) settle() string {
	var verdict Verdict
	for range 2 {
		s.now = s.now.Add(placelessPatience)
		verdict = s.places.Update(Question{
			Pool: s.Pool, View: s.View, Family: s.family, History: s.pasts, Now: s.now,
			Stuck:     func(*ledger.Holder) bool { return false },
			Placeless: func() (sets.Set[string], placement.Answer) { return s.lacking, placement.NoFit },
			Budgets:   func() ([]policyv1.PodDisruptionBudget, bool) { return s.budgets, !s.budgetsUnread },
		})
	}
	words := append(sets.List(verdict.Placeless), "/")
	for _, claim := range verdict.Drained {
		words = append(words, claim.Agent)
	}
	return strings.Join(words, "")
}

func TestWhoCountsAsDrained(t *testing.T) {
	const kept, lost = "c/b", "bc/"
	for name, tt := range map[string]struct {
		b    past
		want string
	}{
		"a drain evicted it":                    {past{Departure: evicted, node: cordonedNode}, kept},
		"with no cordon":                        {past{Departure: evicted, node: openNode}, kept},
		"and then its node was switched off":    {past{Departure: evicted, node: offSince(time.Minute)}, kept},
		"or deleted":                            {past{Departure: evicted}, kept},
		"its node was off before the drain":     {past{Departure: evicted, node: offSince(-time.Minute)}, lost},
		"its node's taint evicted it":           {past{Departure: tainted, node: offSince(-time.Minute)}, lost},
		"a taint does so on a working node too": {past{Departure: tainted, node: cordonedNode}, lost},
		"it was deleted, or evicted by us":      {past{node: cordonedNode}, lost},
		"the last leader recorded the drain":    {past{Departure: unseen, recorded: true}, kept},
		"it left a cordoned node unseen":        {past{Departure: unseen, node: cordonedNode}, kept},
		"it left another node unseen":           {past{Departure: unseen, node: openNode}, lost},
		"it left unseen, and its node is gone":  {past{Departure: unseen}, lost},
	} {
		t.Run(name, func(t *testing.T) {
			rostertest.Same(t, "the verdict", newDrainSite("a--", pasts{"b": tt.b}).settle(), tt.want)
		})
	}
}

func TestWhichBudgetsKeepAReplica(t *testing.T) {
	const kept, lost = "c/b", "bc/"
	one := new(intstr.FromInt32(1))
	half := new(intstr.FromString("50%"))
	ours := selecting("app", "agent")
	for name, tt := range map[string]struct {
		spec policyv1.PodDisruptionBudgetSpec
		want string
	}{
		"maxUnavailable":                   {policyv1.PodDisruptionBudgetSpec{Selector: ours, MaxUnavailable: one}, kept},
		"a percentage in it":               {policyv1.PodDisruptionBudgetSpec{Selector: ours, MaxUnavailable: half}, kept},
		"a percentage in minAvailable":     {policyv1.PodDisruptionBudgetSpec{Selector: ours, MinAvailable: half}, kept},
		"a number there holds by itself":   {policyv1.PodDisruptionBudgetSpec{Selector: ours, MinAvailable: one}, lost},
		"it has no limit":                  {policyv1.PodDisruptionBudgetSpec{Selector: ours}, lost},
		"it selects all pods":              {policyv1.PodDisruptionBudgetSpec{Selector: &metav1.LabelSelector{}, MaxUnavailable: one}, kept},
		"it selects none":                  {policyv1.PodDisruptionBudgetSpec{MaxUnavailable: one}, lost},
		"it selects others":                {policyv1.PodDisruptionBudgetSpec{Selector: selecting("app", "other"), MaxUnavailable: one}, lost},
		"it selects by a label of holders": {policyv1.PodDisruptionBudgetSpec{Selector: selecting("pool", "field"), MaxUnavailable: one}, kept},
	} {
		t.Run(name, func(t *testing.T) {
			s := newDrainSite("a--", pasts{"b": {Departure: evicted}})
			s.View.Holders[s.Pool.Agent("a")].Pod.Labels["pool"] = "field"
			s.setBudget(tt.spec)
			rostertest.Same(t, "the verdict", s.settle(), tt.want)
		})
	}
}

func TestANewLeaderGivesNoReplicaBack(t *testing.T) {
	suspected := past{Departure: unseen, node: cordonedNode}
	for name, tt := range map[string]struct {
		pods  string
		pasts pasts
		want  string
	}{
		"neither has one":            {"a", pasts{"b": suspected, "c": {Departure: evicted}}, "bc/"},
		"the one that is off lost":   {"a-", pasts{"b": suspected, "c": {Departure: unseen, node: offSince(0)}}, "c/b"},
		"the one that was seen kept": {"a-", pasts{"b": {Departure: evicted}, "c": suspected}, "c/b"},
		"but a record always counts": {"a", pasts{"b": {recorded: true}}, "c/b"},
	} {
		t.Run(name, func(t *testing.T) {
			rostertest.Same(t, "the verdict", newDrainSite(tt.pods, tt.pasts).settle(), tt.want)
		})
	}
}

func TestAKeptReplicaLastsAsLongAsItsBudget(t *testing.T) {
	s := newDrainSite("a--", pasts{"b": {Departure: evicted}, "c": {Departure: evicted, node: offSince(-time.Minute)}})
	budgets := s.budgets
	rostertest.Same(t, "at first", s.settle(), "c/b")

	s.family.Deployment.Spec.Replicas = new(int32(2))
	s.pasts["c"] = past{Departure: evicted}
	rostertest.Same(t, "when the node that was off is deleted", s.settle(), "c/b")

	s.lacking = sets.New("b")
	rostertest.Same(t, "when the other agent has a place again", s.settle(), "/b")

	s.budgets = nil
	s.budgetsUnread = true
	rostertest.Same(t, "while the budgets cannot be read", s.settle(), "/")

	s.budgetsUnread = false
	rostertest.Same(t, "without the budget", s.settle(), "b/")

	s.budgets = budgets
	s.pasts["b"] = past{recorded: true}
	rostertest.Same(t, "when it is made again", s.settle(), "/b")

	s.lacking = nil
	rostertest.Same(t, "when the agent has a place", s.settle(), "/")
}

func TestAPlanForeseesAKeptReplica(t *testing.T) {
	s := newDrainSite("a--", pasts{"b": {recorded: true}, "c": {}})
	rostertest.Same(t, "replicas", Eventually(s.Pool, s.survey(), s.pasts.LastClaim), 2)
}
