package replicas

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// fleet is a pool with the agents a and b, and its Deployment, which has the default strategy and whose controllers are at rest.
type fleet struct {
	rostertest.OnlyReplicaSets
	State
	family *owners.Family
	// elsewhere has the pods of a ReplicaSet that the pool does not select.
	elsewhere *ledger.View
}

// newFleet takes the pods of each ReplicaSet, the oldest first. A letter is a Ready holder
// of that agent, - a pod that was found no place, ? one that has not been tried, # one that has a scheduling
// gate, ! one that the API server has refused to create, and = a Ready impostor of a.
func newFleet(replicas int32, podsBySet ...string) *fleet {
	f := &fleet{elsewhere: &ledger.View{}}
	f.declare("agents: [name: a, name: b]")
	f.View = &ledger.View{Holders: map[roster.AgentKey]*ledger.Holder{}}
	f.Cluster = f
	var replicaSets []*appsv1.ReplicaSet
	for i, pods := range podsBySet {
		set := &appsv1.ReplicaSet{ObjectMeta: atRevision(fmt.Sprint("v", i+1), i+1)}
		set.Spec.Replicas = new(int32(len(pods)))
		set.Status.Replicas = int32(len(pods))
		for j, kind := range strings.Split(pods, "") {
			f.addPod(set, rostertest.Pod(fmt.Sprint(set.Name, "-", j), set.Name), kind)
		}
		replicaSets = append(replicaSets, set)
	}
	quarter := new(intstr.FromString("25%"))
	deployment := &appsv1.Deployment{ObjectMeta: atRevision("agent", len(podsBySet))}
	deployment.Spec.Replicas = &replicas
	deployment.Spec.Template.Labels = map[string]string{"app": "agent"}
	deployment.Spec.Strategy.RollingUpdate = &appsv1.RollingUpdateDeployment{MaxSurge: quarter, MaxUnavailable: quarter}
	f.family = owners.NewFamily(deployment, replicaSets)
	for _, set := range replicaSets {
		set.Annotations["deployment.kubernetes.io/max-replicas"] = fmt.Sprint(replicas + (replicas+3)/4)
	}
	return f
}

func atRevision(name string, revision int) metav1.ObjectMeta {
	return metav1.ObjectMeta{Name: name, UID: types.UID(name), Annotations: map[string]string{"deployment.kubernetes.io/revision": fmt.Sprint(revision)}}
}

func (f *fleet) addPod(set *appsv1.ReplicaSet, pod *corev1.Pod, kind string) {
	switch kind {
	case "?":
		pod.Status = corev1.PodStatus{}
		f.View.Waiting = append(f.View.Waiting, pod)
	case "#":
		pod.Status = corev1.PodStatus{}
		pod.Spec.SchedulingGates = []corev1.PodSchedulingGate{{Name: "example.com/queue"}}
		f.View.Waiting = append(f.View.Waiting, pod)
	case "!":
		set.Status.Replicas--
		set.Status.Conditions = []appsv1.ReplicaSetCondition{{Type: appsv1.ReplicaSetReplicaFailure, Status: corev1.ConditionTrue}}
	case "=":
		rostertest.SetReady(pod, corev1.ConditionTrue)
		f.View.Impostors = append(f.View.Impostors, ledger.Impostor{Holder: &ledger.Holder{Agent: f.Pool.Agent("a"), Pod: pod}})
		set.Status.AvailableReplicas++
	case "-":
		f.View.Waiting = append(f.View.Waiting, pod)
	default:
		rostertest.SetReady(pod, corev1.ConditionTrue)
		f.View.Holders[f.Pool.Agent(kind)] = &ledger.Holder{Agent: f.Pool.Agent(kind), Pod: pod}
		set.Status.AvailableReplicas++
	}
}

func (f *fleet) declare(fields string) {
	f.Pool = rostertest.Field("deployment: agent\n" + fields).Pools[0]
}

func (f *fleet) Set(types.UID) *appsv1.ReplicaSet    { return nil }
func (f *fleet) Named(string, string) *owners.Family { return f.family }
func (f *fleet) OwnerView(types.UID) *ledger.View    { return f.elsewhere }

func (f *fleet) survey() *Rollout { return Survey(f.family, f.View, f, nil, f.Stuck) }

// addTerminating adds a holder of v1, which that ReplicaSet no longer counts.
func (f *fleet) addTerminating(agent string) {
	pod := rostertest.Pod("terminating", "v1")
	pod.DeletionTimestamp = new(metav1.Unix(1, 0))
	f.View.Holders[f.Pool.Agent(agent)] = &ledger.Holder{Agent: f.Pool.Agent(agent), Pod: pod}
}

func (f *fleet) with(change func(*fleet)) *fleet {
	change(f)
	return f
}

func paused(f *fleet) { f.family.Deployment.Spec.Paused = true }

// removing gives each removed agent's holder that removal, beside a budget with that field.
func removing(removal ledger.Removal, field string) func(*fleet) {
	spec := policyv1.PodDisruptionBudgetSpec{Selector: selecting("app", "agent"), MaxUnavailable: new(intstr.FromInt32(1))}
	if field == "minAvailable" {
		spec.MinAvailable, spec.MaxUnavailable = spec.MaxUnavailable, nil
	}
	return func(f *fleet) {
		f.RemovalOf = func(*ledger.Holder) ledger.Removal { return removal }
		f.Budgets = func() ([]policyv1.PodDisruptionBudget, bool) {
			if field == "unknown" {
				return nil, false
			}
			return []policyv1.PodDisruptionBudget{{ObjectMeta: metav1.ObjectMeta{Name: "strict"}, Spec: spec}}, true
		}
	}
}

func TestDecide(t *testing.T) {
	const nothing = "nothing"
	stale := func(f *fleet) { f.RosterMayBeStale = true }
	placeless := func(f *fleet) { f.Placeless = sets.New("b") }
	absent := func(f *fleet) { f.Pool.Find("b").Origin = &roster.Origin{Absent: true} }
	lockOutsUnknown := func(f *fleet) { f.Pool = f.Pool.WithUnknownLockOuts() }
	for name, tt := range map[string]struct {
		fleet *fleet
		want  string
	}{
		"a budget holds while an absent agent runs": {newFleet(3, "ab-").with(absent).with(removing(ledger.RemovalDue, "maxUnavailable")), nothing},
		"with no such budget a spare goes":          {newFleet(3, "ab-").with(absent).with(removing(ledger.RemovalDue, "minAvailable")), "scale to 2"},
		"unknown lock-outs keep every replica":      {newFleet(2, "a-").with(lockOutsUnknown), nothing},
		"a budget holds while a removal waits":      {newFleet(4, "abc-").with(removing(ledger.RemovalDelayed, "maxUnavailable")), nothing},
		"and until the removal has been judged":     {newFleet(4, "abc-").with(removing(ledger.RemovalUnjudged, "maxUnavailable")), nothing},
		"and if the budgets cannot be read":         {newFleet(4, "abc-").with(removing(ledger.RemovalDelayed, "unknown")), nothing},
		"a plain minAvailable holds by itself":      {newFleet(4, "abc-").with(removing(ledger.RemovalDelayed, "minAvailable")), "scale to 3"},
		"a removal that is due needs the room":      {newFleet(4, "abc-").with(removing(ledger.RemovalDue, "maxUnavailable")), "scale to 3"},
		"a holder that is spared for good":          {newFleet(4, "abc-").with(removing(ledger.RemovalSpared, "maxUnavailable")), "scale to 3"},
		"each agent has a replica":                  {newFleet(2, "a-"), nothing},
		"one lacks its replica":                     {newFleet(1, "a"), "scale to 2"},
		"it gets it during a rollout":               {newFleet(1, "a", "-"), "scale to 2"},
		"and by a roster that may be stale":         {newFleet(1, "a").with(stale), "scale to 2"},
		"but not if it is placeless":                {newFleet(1, "a").with(placeless), nothing},
		"a placeless agent loses its replica":       {newFleet(2, "a-").with(placeless), "scale to 1"},
		"spares go":                                 {newFleet(4, "ab--"), "scale to 2"},
		"an agent that waits keeps its pod":         {newFleet(4, "a---"), "scale to 2"},
		"so do those that can get no agent":         {newFleet(4, "ab??"), "scale to 2"},
		"but not one that may yet get one":          {newFleet(2, "a?").with(placeless), nothing},
		"a removed agent's holder never does":       {newFleet(3, "abx"), nothing},
		"and keeps a replica of its own":            {newFleet(4, "ax--"), "scale to 3"},
		"an empty old ReplicaSet is no matter":      {newFleet(3, "", "ab-"), "scale to 2"},
		"none goes if the roster may be stale":      {newFleet(3, "ab-").with(stale), nothing},
		"nor while a pod is being bound":            {newFleet(3, "ab-").with(func(f *fleet) { f.View.Assumed = map[types.UID]bool{"any": true} }), nothing},
		"nor one that is preempting":                {newFleet(2, "a-").with(placeless).with(func(f *fleet) { f.View.Waiting[0].Status.NominatedNodeName = "n" }), nothing},
		"nor before an edit is acted on":            {newFleet(3, "ab-").with(func(f *fleet) { f.family.Deployment.Generation++ }), nothing},
		"nor while the ReplicaSet lacks a pod":      {newFleet(4, "ab--").with(func(f *fleet) { f.View.Waiting = f.View.Waiting[1:] }), nothing},
		"nor before it has all the replicas":        {newFleet(4, "ab-"), nothing},
		"nor between two ReplicaSets":               {newFleet(3, "ab-", "-"), nothing},

		"pods that a quota refuses go":           {newFleet(5, "ab--!"), "scale to 2"},
		"while removed holders keep theirs":      {newFleet(5, "abxy!"), "scale to 4"},
		"a placeless agent's refused pod goes":   {newFleet(2, "a!").with(placeless), "scale to 1"},
		"a pod that is only late does not":       {newFleet(3, "ab!").with(func(f *fleet) { f.family.Newest().Status.Conditions = nil }), nothing},
		"nor any while one that we miss may run": {newFleet(4, "ab-!").with(func(f *fleet) { f.View.Waiting = nil }), nothing},
		"gated pods go":                          {newFleet(5, "ab###"), "scale to 2"},
		"also that of a placeless agent":         {newFleet(2, "a#").with(placeless), "scale to 1"},
		"spares go beside an impostor":           {newFleet(5, "ab=--"), "scale to 3"},
		"which takes no agent's replica":         {newFleet(4, "a=--"), "scale to 3"},
		"and never puts a holder at risk":        {newFleet(3, "ab="), nothing},
		"a rollout to gated pods is cut":         {newFleet(5, "ab--", "###"), "scale to 2"},
		"so is one whose pods are refused":       {newFleet(5, "ab--", "!!!"), "scale to 2"},
		"not so far that its share is a holder":  {newFleet(8, "ab", "########"), "scale to 6"},
		"nor so far that the rollout stops one":  {newFleet(8, "abcd--", "####").with(func(f *fleet) { f.declare("agents: [name: a, name: b, name: c, name: d]") }), "scale to 5"},
		"nor if the shares are not known":        {newFleet(5, "ab--", "###").with(func(f *fleet) { delete(f.family.Sets[0].Annotations, "deployment.kubernetes.io/max-replicas") }), nothing},
		"a rollout that can go on is waited for": {newFleet(5, "ab--", "##-"), nothing},

		"an old ReplicaSet with only spares is retired": {newFleet(3, "-", "ab-"), "retire v1"},
		"not if it has a holder":                        {newFleet(3, "a-", "b-"), nothing},
		"nor if another old one has":                    {newFleet(3, "-", "a", "b-"), nothing},
		"nor if its pod may yet get an agent":           {newFleet(2, "?", "a-").with(placeless), nothing},
		"nor if it has an impostor":                     {newFleet(3, "=", "ab-"), nothing},
		"a gated pod is a spare":                        {newFleet(3, "#", "ab-"), "retire v1"},
		"nor if the rollout is paused":                  {newFleet(3, "-", "ab-").with(paused), nothing},

		"the pool names no Deployment": {newFleet(1, "a").with(func(f *fleet) { f.Pool.Deployment = "" }), nothing},
		"the Deployment does not exist": {
			newFleet(0).with(func(f *fleet) { f.family = nil }),
			"agent: The pool's Deployment agent does not exist; its replicas are set when it does",
		},
		"its pods are not the pool's": {
			newFleet(1, "a").with(func(f *fleet) { f.family.Deployment.Spec.Template.Labels = nil }),
			"agent: The pool does not select the pods of its Deployment agent, so its replicas are left alone",
		},
		"the roster is cut short": {
			newFleet(1, "-").with(func(f *fleet) { f.declare("") }),
			"agent: The replicas of Deployment agent are left alone: " + roster.UnfinishedAdvice,
		},
	} {
		t.Run(name, func(t *testing.T) {
			decision := Decide(tt.fleet.State)
			var got []string
			if decision.Replicas != nil {
				got = append(got, fmt.Sprint("scale to ", *decision.Replicas))
			}
			if decision.Retire != nil {
				got = append(got, "retire "+decision.Retire.Name)
			}
			if decision.Problem != "" {
				got = append(got, decision.Deployment.Name+": "+decision.Problem)
			}
			rostertest.Same(t, "the decision", cmp.Or(strings.Join(got, ", "), nothing), tt.want)
		})
	}
}

// A plan must foresee the scheduler.
func TestEventuallyIsWhereDecideEnds(t *testing.T) {
	for _, pods := range []string{"ab", "a-", "--", "ab--", "a---", "abx", "abx-", "ax--", "ab#!", "ab=-"} {
		for _, placeable := range []bool{false, true} {
			f := newFleet(int32(len(pods)), pods)
			f.Pool.Placeable = placeable
			if placeable {
				f.Placeless = sets.New("a", "b").Delete(strings.Split(pods, "")...)
			}
			decided := cmp.Or(Decide(f.State).Replicas, f.family.Deployment.Spec.Replicas)
			rostertest.Same(t, fmt.Sprintf("%s, Placeable %v", pods, placeable), Eventually(f.Pool, f.survey(), pasts{}.LastClaim), int(*decided))
		}
	}
}
