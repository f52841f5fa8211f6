package disruption_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// world runs Decide with the real ledger, Placer and filters. It plays the kubelets and the ReplicaSets in a random
// order, and replaces the leader at random. Each pool has a Deployment and a ReplicaSet of its own name.
type world struct {
	*status.Fleet
	t         *testing.T
	random    *rand.Rand
	simulator *fit.Simulator
	placer    *placement.Placer
	now       time.Time
	nodes     []*corev1.Node
	stored    status.Objects
	// affinities has the affinity of each pool's pods.
	affinities map[string]*corev1.Affinity
	records    map[string]string
	memories   map[string]disruption.Memory
	// down is the agents that were evicted, and have no Ready successor yet.
	down    sets.Set[roster.AgentKey]
	serial  int
	history []string
	tally   *tally
	// moves counts the evictions since the last node joined.
	moves int
}

// tally counts what has happened in all the worlds of a test.
type tally struct {
	evictions map[disruption.Cause]int
	// longChains is the moves that had another after them, and leadersLost the leaders that were replaced with a move under way.
	longChains, leadersLost int
}

func newWorld(t *testing.T, random *rand.Rand, simulator *fit.Simulator, tally *tally, r *roster.Roster, affinities map[string]*corev1.Affinity) *world {
	w := &world{
		t: t, random: random, simulator: simulator, tally: tally, affinities: affinities, now: time.Unix(1_800_000_000, 0),
		records: map[string]string{}, down: sets.New[roster.AgentKey](),
	}
	objects := &w.stored
	for _, pool := range r.Pools {
		meta := metav1.ObjectMeta{Namespace: pool.Namespace, Name: pool.Name, UID: types.UID("deployment-" + pool.Name)}
		deployment := &appsv1.Deployment{ObjectMeta: meta, Spec: appsv1.DeploymentSpec{Replicas: new(int32(len(pool.Agents)))}}
		deployment.Spec.Template.Labels = map[string]string{"app": pool.Name}
		meta.UID, meta.OwnerReferences = types.UID(pool.Name), []metav1.OwnerReference{*metav1.NewControllerRef(deployment, appsv1.SchemeGroupVersion.WithKind("Deployment"))}
		objects.Deployments = append(objects.Deployments, deployment)
		objects.Sets = append(objects.Sets, &appsv1.ReplicaSet{ObjectMeta: meta, Spec: appsv1.ReplicaSetSpec{Replicas: deployment.Spec.Replicas, Template: deployment.Spec.Template}})
	}
	w.Fleet = status.NewFleet(r, w.stored, nil)
	w.newLeader()
	return w
}

func (w *world) Nodes() []*corev1.Node { return w.nodes }

func (w *world) Node(name string) *corev1.Node {
	if i := slices.IndexFunc(w.nodes, func(node *corev1.Node) bool { return node.Name == name }); i >= 0 {
		return w.nodes[i]
	}
	return nil
}

func (w *world) Simulate() placement.Cluster {
	return w.simulator.Simulate(w.t.Context(), room.NodeInfos(w.nodes, w.Pods()))
}

func (w *world) note(line string) { w.history = append(w.history, line) }

func (w *world) fail(why string) {
	w.t.Helper()
	w.t.Fatalf("%s, after:\n\t%s", why, strings.Join(w.history, "\n\t"))
}

func (w *world) state(pool *roster.Pool) disruption.State {
	return disruption.State{
		Now: w.now, Pool: pool, View: w.PoolView(pool.PoolKey), Cluster: w,
		Record: disruption.DecodeRecord(w.records[pool.Name]), Memory: w.memories[pool.Name],
	}
}

// newLeader keeps only what is stored.
func (w *world) newLeader() {
	w.stored.Pods = w.Pods()
	w.Fleet = status.NewFleet(w.Roster(), w.stored, nil)
	w.memories, w.placer = map[string]disruption.Memory{}, placement.NewPlacer(w.Ledger, w, w.Simulate().Rules())
	for _, pool := range w.Roster().Pools {
		w.SetReservations(pool.PoolKey, disruption.Reservations(w.state(pool)))
	}
}

// decide reports whether anything is to be evicted.
func (w *world) decide(pool *roster.Pool) bool {
	d := disruption.Decide(w.state(pool))
	w.records[pool.Name], w.memories[pool.Name] = d.Record.Encode(), d.Memory
	w.SetReservations(pool.PoolKey, d.Reservations)
	for _, e := range d.Evict {
		if !e.Checked {
			continue
		}
		w.note("evict " + e.Holder.Agent.Name + ": " + e.Why)
		w.moves++
		w.tally.evictions[e.Cause]++
		if strings.Contains(e.Why, "and then") {
			w.tally.longChains++
		}
		pod := e.Holder.Pod.DeepCopy()
		pod.DeletionTimestamp = &metav1.Time{Time: w.now.Add(time.Hour)}
		w.AddPod(pod)
		w.down.Insert(e.Holder.Agent)
	}
	if down := slices.DeleteFunc(w.down.UnsortedList(), func(a roster.AgentKey) bool { return a.Pool != pool.PoolKey }); len(down) > pool.MaxUnavailable {
		w.fail(fmt.Sprintf("%v are down, and maxUnavailable is %d", down, pool.MaxUnavailable))
	}
	return len(d.Evict) > 0
}

func (w *world) replicate(pool *roster.Pool) bool {
	if len(slices.DeleteFunc(w.PodsOf(pool), func(pod *corev1.Pod) bool { return pod.DeletionTimestamp != nil })) == len(pool.Agents) {
		return false
	}
	w.serial++
	pod := rostertest.Pod(fmt.Sprint("pod-", w.serial), pool.Name)
	pod.Labels["app"], pod.Spec.Affinity = pool.Name, w.affinities[pool.Name]
	w.AddPod(pod)
	return true
}

func (w *world) schedule(pool *roster.Pool) bool {
	waiting := w.Waiting(pool)
	if len(waiting) == 0 {
		return false
	}
	pod, cluster := waiting[0], w.Simulate()
	d := w.placer.Place(placement.Request{
		Pod: pod, Shape: room.ShapeOf(pod), Now: w.now, Nodes: cluster.Nodes(), Filters: cluster.Filters(pod), Simulate: func() placement.Cluster { return cluster },
	})
	if d.Outcome != placement.Placed {
		return false
	}
	offer, err := w.placer.Reserve(d, d.Node)
	if err != nil {
		w.fail(err.Error())
	}
	w.note(fmt.Sprint("place ", offer.Claim.Agent, " on ", d.Node, offer.Claim.Devices.Labels()))
	w.serial++
	lease := ledger.Lease{Name: offer.Claim.LeaseName(), ResourceVersion: strconv.Itoa(w.serial), Claim: offer.Claim}
	w.stored.Leases = append(slices.DeleteFunc(w.stored.Leases, func(old ledger.Lease) bool { return old.Name == lease.Name }), lease)
	w.SetLease(lease)
	pod = pod.DeepCopy()
	pod.Spec.NodeName, pod.Annotations, pod.Status.Conditions = d.Node, offer.Assignment.Annotations(), nil
	w.AddPod(pod)
	return true
}

// kubelet ends one pod that is terminating, or makes one Ready.
func (w *world) kubelet(pool *roster.Pool) bool {
	for _, pod := range w.PodsOf(pool) {
		switch h := w.Holder(pod.UID); {
		case pod.DeletionTimestamp != nil:
			w.RemovePod(pod)
			return true
		case h != nil && !h.Ready():
			pod = pod.DeepCopy()
			rostertest.SetReady(pod, corev1.ConditionTrue)
			w.AddPod(pod)
			w.down.Delete(h.Agent)
			return true
		}
	}
	return false
}

// round lets everybody take one step in each pool, and reports whether any had something to do.
func (w *world) round() (busy bool) {
	actors, pools := []func(*roster.Pool) bool{w.decide, w.replicate, w.schedule, w.kubelet}, w.Roster().Pools
	for _, i := range w.random.Perm(len(actors) * len(pools)) {
		busy = actors[i%len(actors)](pools[i/len(actors)]) || busy
		if len(w.down) > 0 && w.random.IntN(15) == 0 {
			w.note("new leader")
			w.tally.leadersLost++
			w.newLeader()
		}
	}
	return busy
}

func (w *world) running() sets.Set[roster.AgentKey] {
	return sets.New(slices.Collect(maps.Keys(w.View().Holders))...)
}

// join adds a node and runs until nothing has happened for several times rebalanceAfter. Every agent that ran must then run.
func (w *world) join(node *corev1.Node) {
	w.t.Helper()
	const mostMoves, rest = 60, 5
	w.note(fmt.Sprint("join ", node.Name, " with room for ", node.Status.Allocatable.Pods(), " and ", node.Labels))
	w.nodes, w.moves = append(w.nodes, node), 0
	ran := w.running()
	for idle, rounds := 0, 0; idle < rest; rounds++ {
		if w.moves > mostMoves || rounds > 20*mostMoves {
			w.fail("the moves do not end")
		}
		if idle++; w.round() {
			idle = 0
		}
		w.now = w.now.Add(time.Second + time.Duration(idle)*time.Minute)
		ran = ran.Union(w.running())
	}
	if lost := ran.Difference(w.running()); len(lost) > 0 {
		w.fail(fmt.Sprint(lost.UnsortedList(), " no longer run"))
	}
}
