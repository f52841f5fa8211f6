package placement_test

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit/fittest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

var (
	field = roster.PoolKey{Namespace: "plant", Name: "field"}
	node  = rostertest.Node
)

// site is a Placer with a real ledger and the stock filters. The test plays the API server.
type site struct {
	rostertest.OnlyReplicaSets
	t       *testing.T
	ledger  *ledger.Ledger
	placer  *placement.Placer
	cluster placement.Cluster
	now     time.Time
	// sets has the ReplicaSets of one Deployment, by name. Pods of any other have a ReplicaSet of their own.
	sets      map[types.UID]*appsv1.ReplicaSet
	replicas  int32
	nominated []placement.Nomination
	version   int
	// meanwhile, if set, runs in the middle of the next decision that looks up a ReplicaSet.
	meanwhile func()
}

func newSite(t *testing.T, pool string, nodes ...*corev1.Node) *site {
	t.Helper()
	return newSiteWith(t, rostertest.Of(t, rostertest.Pool("field", "agent", pool)), fittest.Simulator(t), nodes...)
}

func newSiteWith(t *testing.T, r *roster.Roster, simulator *fit.Simulator, nodes ...*corev1.Node) *site {
	t.Helper()
	s := &site{t: t, ledger: ledger.New(r), cluster: simulator.Simulate(t.Context(), room.NodeInfos(nodes, nil)), now: time.Unix(1_800_000_000, 0)}
	s.placer = placement.NewPlacer(s.ledger, s, s.cluster.Rules())
	return s
}

func (s *site) Set(uid types.UID) *appsv1.ReplicaSet {
	if meanwhile := s.meanwhile; meanwhile != nil {
		s.meanwhile = nil
		meanwhile()
	}
	return cmp.Or(s.sets[uid], &appsv1.ReplicaSet{ObjectMeta: metav1.ObjectMeta{Name: string(uid), UID: uid}})
}

func (s *site) Named(string, string) *owners.Family {
	deployment := &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Name: "agent", UID: "agent"}, Spec: appsv1.DeploymentSpec{Replicas: &s.replicas}}
	return owners.NewFamily(deployment, slices.Collect(maps.Values(s.sets)))
}

// deploy makes the ReplicaSets v1 and v2 belong to a Deployment.
func (s *site) deploy(replicas int32) {
	s.replicas, s.sets = replicas, map[types.UID]*appsv1.ReplicaSet{}
	for _, name := range []string{"v1", "v2"} {
		s.sets[types.UID(name)] = &appsv1.ReplicaSet{Spec: appsv1.ReplicaSetSpec{Replicas: &replicas}, ObjectMeta: metav1.ObjectMeta{
			Name: name, UID: types.UID(name), OwnerReferences: []metav1.OwnerReference{{APIVersion: "apps/v1", Kind: "Deployment", Name: "agent", UID: "agent", Controller: new(true)}},
		}}
	}
}

// pod creates a pod of a ReplicaSet.
func (s *site) pod(set string, changes ...func(*corev1.Pod)) *corev1.Pod {
	s.version++
	pod := rostertest.Pod(fmt.Sprint("pod-", s.version), set)
	for _, change := range changes {
		change(pod)
	}
	s.ledger.SetPod(pod)
	return pod
}

func app(name string) func(*corev1.Pod) { return func(pod *corev1.Pod) { pod.Labels["app"] = name } }

func (s *site) decide(pod *corev1.Pod) *placement.Decision {
	return s.placer.Place(placement.Request{
		Pod: pod, Shape: room.ShapeOf(pod), Now: s.now, Nodes: s.cluster.Nodes(), Filters: s.cluster.Filters(pod), FiltersFor: s.cluster.Filters,
		Nominated: func() []placement.Nomination { return s.nominated }, Simulate: func() placement.Cluster { return s.cluster },
	})
}

// place binds the pod if it has a place, and returns "agent on node/device" or else the outcome and why.
func (s *site) place(pod *corev1.Pod) string {
	s.t.Helper()
	d := s.decide(pod)
	if d.Outcome != placement.Placed {
		return fmt.Sprint(d.Outcome, ": ", d.Why)
	}
	offer, err := s.placer.Reserve(d, d.Node)
	if err != nil {
		s.t.Fatal(err)
	}
	s.bind(pod, offer.Claim)
	return offer.Claim.Agent + " on " + strings.Join(append([]string{d.Node}, offer.Claim.Devices.Labels()...), "/")
}

func (s *site) bind(pod *corev1.Pod, claim *ledger.Claim) {
	s.cluster.Add(pod, claim.Node)
	s.version++
	s.ledger.SetLease(ledger.Lease{Name: claim.LeaseName(), ResourceVersion: strconv.Itoa(s.version), Claim: claim})
	bound := pod.DeepCopy()
	bound.Spec.NodeName = claim.Node
	s.ledger.SetPod(bound)
}

func (s *site) expect(pod *corev1.Pod, want string) {
	s.t.Helper()
	rostertest.Same(s.t, "the answer", s.place(pod), want)
}

// run makes a pod of v1 the holder of an agent on a node, wherever the Placer would have put it.
func (s *site) run(agent, node string, devices ...string) *corev1.Pod {
	pod, grant := s.pod("v1"), roster.Grant{}
	for _, label := range devices {
		grant["port"] = append(grant["port"], assignment.Device{Label: label})
	}
	s.bind(pod, &ledger.Claim{Pod: ledger.RefTo(pod), Pool: field.Name, Agent: agent, Node: node, Owner: "v1", Devices: grant})
	return s.ledger.Pod(pod.UID)
}

func (s *site) end(holder *corev1.Pod) {
	s.ledger.DeletePod(holder.UID, true)
	s.cluster.Remove(holder.UID, holder.Spec.NodeName)
}

func softTainted(n *corev1.Node) *corev1.Node {
	n.Spec.Taints = []corev1.Taint{{Key: "soft", Effect: corev1.TaintEffectPreferNoSchedule}}
	return n
}

func prefers(label string) func(*corev1.Pod) {
	return func(pod *corev1.Pod) {
		pod.Spec.Affinity = &corev1.Affinity{NodeAffinity: &corev1.NodeAffinity{PreferredDuringSchedulingIgnoredDuringExecution: []corev1.PreferredSchedulingTerm{{
			Weight: 1, Preference: corev1.NodeSelectorTerm{MatchExpressions: []corev1.NodeSelectorRequirement{{Key: label, Operator: corev1.NodeSelectorOpExists}}},
		}}}}
	}
}

func termFor(app, topology string) []corev1.PodAffinityTerm {
	return []corev1.PodAffinityTerm{{TopologyKey: topology, LabelSelector: &metav1.LabelSelector{MatchLabels: map[string]string{"app": app}}}}
}

func beside(app string) func(*corev1.Pod) {
	return func(pod *corev1.Pod) {
		pod.Spec.Affinity = &corev1.Affinity{PodAffinity: &corev1.PodAffinity{RequiredDuringSchedulingIgnoredDuringExecution: termFor(app, corev1.LabelHostname)}}
	}
}

// bystander puts another workload's pod on a node.
func (s *site) bystander(name, node string) { s.cluster.Add(s.pod("other", app(name)), node) }
