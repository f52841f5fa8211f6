package plan

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/observe"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/replicas"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
)

// maxRounds is about how many turns a pool's holders take. A larger pool has more down at a time than it says, so that a plan stays quick.
const maxRounds = 100

// simulation plays the scheduler and the workload controllers on a fleet, until nothing more happens.
type simulation struct {
	fleet   *status.Fleet
	cluster placement.Cluster
	placer  *placement.Placer
	now     time.Time

	// findings has the last word on each holder that has drifted.
	findings map[roster.AgentKey]disruption.Finding
	scaled   map[roster.PoolKey]ScaleChange
	// assumed is the pools whose pods had to be made up.
	assumed map[roster.PoolKey]bool
	// models has a pod like those that each Deployment makes.
	models map[*owners.Family]*corev1.Pod
	// made is the pods that the simulation has placed.
	made map[types.UID]bool
}

func simulate(fleet *status.Fleet, now time.Time) *simulation {
	s := &simulation{
		fleet: fleet, cluster: fleet.Simulate(), now: now, findings: map[roster.AgentKey]disruption.Finding{}, scaled: map[roster.PoolKey]ScaleChange{},
		assumed: map[roster.PoolKey]bool{}, models: map[*owners.Family]*corev1.Pod{}, made: map[types.UID]bool{},
	}
	s.placer = placement.NewPlacer(fleet.Ledger, fleet, s.cluster.Rules())
	pools := fleet.Roster().Pools
	for _, pool := range pools {
		s.prepare(pool)
	}
	for _, pod := range fleet.Pods() {
		if node := fleet.Node(pod.Spec.NodeName); pod.DeletionTimestamp != nil && (node == nil || !kube.IsNodeUnreachable(node)) {
			s.remove(pod)
		}
	}
	// As in the scheduler, holders that need no place go first, then free agents are placed, and only
	// then does a holder move. That can make way for another. Each is evicted at most once, so this ends.
	for _, pool := range pools {
		s.evict(pool, false)
	}
	for changed := true; changed; {
		changed = false
		for _, pool := range pools {
			changed = s.placeFree(pool) || changed
		}
		for _, pool := range pools {
			changed = s.evict(pool, true) || changed
		}
	}
	for _, pool := range pools {
		s.scaleDown(pool)
	}
	return s
}

// prepare finds out what pods a pool will have, and scales its Deployment up.
func (s *simulation) prepare(pool *roster.Pool) {
	pods, families := s.fleet.PodsOf(pool), s.fleet.FamiliesOf(pool)
	s.assumed[pool.PoolKey] = len(pods) == 0 && len(families) == 0
	for _, family := range families {
		if family.Newest() == nil {
			s.fleet.AddSet(family, &appsv1.ReplicaSet{ObjectMeta: metav1.ObjectMeta{
				Namespace: pool.Namespace, Name: family.Deployment.Name, UID: family.Deployment.UID + "-set", OwnerReferences: controlledBy(family.Deployment, "Deployment"),
			}, Spec: appsv1.ReplicaSetSpec{Selector: family.Deployment.Spec.Selector}})
		}
		model := placement.NextPodOf(s.fleet, family, slices.Values(pods))
		model.OwnerReferences = controlledBy(family.Newest(), "ReplicaSet")
		s.models[family] = model
	}
	if family, problem := replicas.Managed(pool, s.fleet); family != nil && problem == "" {
		to := max(family.Replicas(), len(pool.Agents))
		s.scaled[pool.PoolKey] = ScaleChange{pool.Namespace, pool.Deployment, family.Replicas(), to}
		family.Deployment.Spec.Replicas = new(int32(to))
	}
}

func controlledBy(owner metav1.Object, kind string) []metav1.OwnerReference {
	return []metav1.OwnerReference{*metav1.NewControllerRef(owner, appsv1.SchemeGroupVersion.WithKind(kind))}
}

func (s *simulation) scaleDown(pool *roster.Pool) {
	if change, managed := s.scaled[pool.PoolKey]; managed {
		rollout := replicas.Survey(s.fleet.Named(pool.Namespace, pool.Deployment), s.fleet.PoolView(pool.PoolKey), s.fleet, nil, nil)
		change.To = min(change.To, replicas.Target(pool, rollout))
		if pool.Placeable {
			change.To = min(change.To, rollout.Held)
		}
		s.scaled[pool.PoolKey] = change
	}
}

// shared is a fleet whose what-ifs use the simulation's own cluster.
type shared struct {
	*status.Fleet
	cluster placement.Cluster
}

func (c shared) Simulate() placement.Cluster { return c.cluster }

// evict carries out one turn of a pool's evictions: those that need a place, or those that do not.
func (s *simulation) evict(pool *roster.Pool, withPlace bool) (evicted bool) {
	view, rollback := s.fleet.PoolView(pool.PoolKey), s.cluster.Checkpoint()
	decision := disruption.Decide(disruption.State{Now: s.now, Pool: pool, View: view, Cluster: shared{s.fleet, s.cluster}, Eventually: true, Turns: len(view.Holders) / maxRounds})
	rollback()
	for _, finding := range slices.Concat(decision.Failovers, decision.Findings) {
		if !s.made[finding.Holder.Pod.UID] {
			s.findings[finding.Holder.Agent] = finding
		}
	}
	for _, eviction := range decision.Evict {
		h := eviction.Holder
		// A handover belongs to a rollout, and happens whatever the roster says.
		if s.made[h.Pod.UID] || (eviction.Place != nil && (eviction.Place.Handover || !withPlace)) {
			continue
		}
		for _, other := range eviction.Ring {
			s.remove(other.Pod)
		}
		s.remove(h.Pod)
		s.findings[h.Agent], evicted = eviction.Finding, true
		successor := placement.NextPod(s.fleet, h.Pod)
		if i := slices.IndexFunc(decision.Reservations, func(k ledger.Reservation) bool { return k.Holder == h.Pod.UID }); i >= 0 {
			s.fleet.SetReservations(pool.PoolKey, decision.Reservations[i:i+1])
			s.place(successor)
			s.fleet.SetReservations(pool.PoolKey, nil)
		} else if family, _ := owners.OfPod(s.fleet, successor); family == nil {
			s.fleet.AddPod(successor)
		}
	}
	if evicted && !withPlace {
		s.evict(pool, false) // there may be more than one record holds
	}
	return evicted
}

func (s *simulation) remove(pod *corev1.Pod) {
	s.fleet.RemovePod(pod)
	s.cluster.Remove(pod.UID, pod.Spec.NodeName)
}

// placeFree places the pods that a pool has or would get, for as long as they find agents.
func (s *simulation) placeFree(pool *roster.Pool) (placed bool) {
	if s.fleet.Free(pool.PoolKey) == 0 {
		return false
	}
	var models []*corev1.Pod
	if s.assumed[pool.PoolKey] {
		models = append(models, observe.BarePod(s.fleet.Roster(), pool))
	}
	for _, family := range s.fleet.FamiliesOf(pool) {
		if model := s.models[family]; model.Spec.SchedulerName == s.fleet.Roster().SchedulerName {
			models = append(models, model)
		}
	}
	for _, model := range models {
		for s.placeAnother(model) {
			placed = true
		}
	}
	for _, pod := range s.fleet.Waiting(pool) {
		if family, _ := owners.OfPod(s.fleet, pod); family == nil && len(pod.Spec.SchedulingGates) == 0 {
			placed = s.place(pod) || placed
		}
	}
	return placed
}

func (s *simulation) placeAnother(like *corev1.Pod) (placed bool) {
	pod := placement.NextPod(s.fleet, like)
	pod.Name = fmt.Sprint("planned-", len(s.made))
	pod.UID = types.UID(pod.Name)
	return s.place(pod)
}

// place makes a pod a Ready holder, with the Lease that the scheduler would write. It reports false if the pod must wait.
func (s *simulation) place(pod *corev1.Pod) bool {
	rollback := s.cluster.Checkpoint()
	request := placement.Request{
		Pod: pod, Shape: room.ShapeOf(pod), Now: s.now, Nodes: s.cluster.Nodes(), Filters: s.cluster.Filters(pod),
		FiltersFor: s.cluster.Filters, Volumes: s.cluster.Volumes(), Simulate: func() placement.Cluster { return s.cluster },
	}
	d := s.placer.Place(request)
	for d.Outcome != placement.Placed && d.RetryAt.After(s.now) {
		s.now, request.Now = d.RetryAt, d.RetryAt
		d = s.placer.Place(request)
	}
	rollback()
	if d.Outcome != placement.Placed {
		return false
	}
	claim := s.placer.Offer(d, d.Node).Claim
	s.cluster.Add(d.Pod, d.Node)
	s.made[pod.UID] = true
	const afterAnyRealVersion = 1 << 62
	s.fleet.SetLease(ledger.Lease{Name: claim.LeaseName(), ResourceVersion: strconv.FormatInt(afterAnyRealVersion+int64(len(s.made)), 10), Claim: claim})
	holder := placement.NextPod(s.fleet, pod)
	holder.UID, holder.Spec.NodeName = pod.UID, d.Node
	holder.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}
	s.fleet.AddPod(holder)
	return true
}
