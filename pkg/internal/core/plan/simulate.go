package plan

import (
	"slices"
	"strconv"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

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
	// scaleChanges has the pools whose Deployments follow the roster.
	scaleChanges map[roster.PoolKey]ScaleChange
	// hasMadeUpPods is the pools that select no pod and no Deployment.
	hasMadeUpPods map[roster.PoolKey]bool
	// nextPods has the pod that each Deployment would make next.
	nextPods map[*owners.Family]*corev1.Pod
	// placedPods is those that the simulation has placed.
	placedPods sets.Set[types.UID]
	// usedSpares counts, for each ReplicaSet, its waiting pods that a made-up one has stood for.
	usedSpares map[types.UID]int
	// newVolumes names, for each agent that is placed, the volumes with which it starts empty.
	newVolumes map[roster.AgentKey][]string
	// refusedPods says, for a pool, why a quota would last have refused it one more pod.
	refusedPods map[roster.PoolKey]string
}

func simulate(fleet *status.Fleet, now time.Time) *simulation {
	cluster := fleet.Simulate()
	s := &simulation{
		fleet:         fleet,
		cluster:       cluster,
		placer:        placement.NewPlacer(fleet.Ledger, fleet, cluster.Rules()),
		now:           now,
		findings:      map[roster.AgentKey]disruption.Finding{},
		scaleChanges:  map[roster.PoolKey]ScaleChange{},
		hasMadeUpPods: map[roster.PoolKey]bool{},
		nextPods:      map[*owners.Family]*corev1.Pod{},
		placedPods:    sets.New[types.UID](),
		usedSpares:    map[types.UID]int{},
		newVolumes:    map[roster.AgentKey][]string{},
		refusedPods:   map[roster.PoolKey]string{},
	}
	pools := fleet.Roster().Pools
	for _, pool := range pools {
		s.findNextPods(pool)
		s.scaleUp(pool)
	}
	s.endTerminatingPods()
	// As in the scheduler, holders that need no place go first, then free agents are placed, and only
	// then does a holder move. That can make way for another. Each is evicted at most once, so this ends.
	for _, pool := range pools {
		// There may be more than one record holds.
		for evicted := true; evicted; {
			evicted = s.playEvictions(pool, needsNoPlace)
		}
	}
	for changed := true; changed; {
		changed = s.playRound(pools)
	}
	for _, pool := range pools {
		s.scaleDown(pool)
	}
	return s
}

func (s *simulation) playRound(pools []*roster.Pool) (changed bool) {
	for _, pool := range pools {
		if placed := s.placeFreeAgents(pool); placed {
			changed = true
		}
	}
	for _, pool := range pools {
		if evicted := s.playEvictions(pool, isNoHandover); evicted {
			changed = true
		}
	}
	return changed
}

// findNextPods finds out what pods a pool will have.
func (s *simulation) findNextPods(pool *roster.Pool) {
	pods := s.fleet.PodsOf(pool)
	families := s.fleet.FamiliesOf(pool)
	s.hasMadeUpPods[pool.PoolKey] = len(pods) == 0 && len(families) == 0
	for _, family := range families {
		if family.Newest() == nil {
			s.fleet.AddSet(family, firstSetOf(family.Deployment))
		}
		next := placement.NextPodOf(s.fleet, family, slices.Values(pods), s.fleet.Roster().SchedulerName)
		next.OwnerReferences = controlledBy(family.Newest(), "ReplicaSet")
		s.nextPods[family] = next
	}
}

func firstSetOf(deployment *appsv1.Deployment) *appsv1.ReplicaSet {
	return &appsv1.ReplicaSet{
		ObjectMeta: metav1.ObjectMeta{
			Namespace:       deployment.Namespace,
			Name:            deployment.Name,
			UID:             deployment.UID + "-set",
			OwnerReferences: controlledBy(deployment, "Deployment"),
		},
		Spec: appsv1.ReplicaSetSpec{Selector: deployment.Spec.Selector},
	}
}

func controlledBy(owner metav1.Object, kind string) []metav1.OwnerReference {
	return []metav1.OwnerReference{*metav1.NewControllerRef(owner, appsv1.SchemeGroupVersion.WithKind(kind))}
}

func (s *simulation) scaleUp(pool *roster.Pool) {
	family, problem := replicas.Managed(pool, s.fleet)
	if family == nil || problem != "" {
		return
	}
	to := max(family.Replicas(), replicas.Wanted(replicas.State{Pool: pool, View: s.fleet.PoolView(pool.PoolKey)}))
	s.scaleChanges[pool.PoolKey] = ScaleChange{Namespace: pool.Namespace, Deployment: pool.Deployment, From: family.Replicas(), To: to}
	family.Deployment.Spec.Replicas = new(int32(to))
}

func (s *simulation) scaleDown(pool *roster.Pool) {
	change, isManaged := s.scaleChanges[pool.PoolKey]
	if !isManaged {
		return
	}
	family := s.fleet.Named(pool.Namespace, pool.Deployment)
	change.To = replicas.Eventually(pool, replicas.Survey(family, s.fleet.PoolView(pool.PoolKey), s.fleet, nil, nil), s.fleet.LastClaim)
	s.scaleChanges[pool.PoolKey] = change
}

// endTerminatingPods leaves those that no kubelet can end.
func (s *simulation) endTerminatingPods() {
	for _, pod := range s.fleet.Pods() {
		node := s.fleet.Node(pod.Spec.NodeName)
		if pod.DeletionTimestamp != nil && (node == nil || !kube.IsNodeUnreachable(node)) {
			s.removePod(pod)
		}
	}
}

func (s *simulation) removePod(pod *corev1.Pod) {
	s.fleet.Recount(s.present(pod), nil)
	s.fleet.RemovePod(pod)
	s.cluster.Remove(pod.UID, pod.Spec.NodeName)
}

// shared is a fleet whose what-ifs use the simulation's own cluster.
type shared struct {
	*status.Fleet
	cluster placement.Cluster
}

func (c shared) Simulate() placement.Cluster { return c.cluster }

func needsNoPlace(eviction disruption.Eviction) bool { return eviction.Place == nil }

// isNoHandover leaves out what belongs to a rollout, and happens whatever the roster says.
func isNoHandover(eviction disruption.Eviction) bool {
	return eviction.Place == nil || !eviction.Place.Handover
}

// playEvictions carries out those of one decision that are due.
func (s *simulation) playEvictions(pool *roster.Pool, isDue func(disruption.Eviction) bool) (evicted bool) {
	view := new(*s.fleet.PoolView(pool.PoolKey))
	view.Borrowers = nil // a loan is no outcome of an edit, and leaves the agent where it was
	rollback := s.cluster.Checkpoint()
	decision := disruption.Decide(disruption.State{
		Now:        s.now,
		Pool:       pool,
		View:       view,
		Cluster:    shared{s.fleet, s.cluster},
		Eventually: true,
		Turns:      len(view.Holders) / maxRounds,
	})
	rollback()
	for _, finding := range slices.Concat(decision.Failovers, decision.Findings) {
		if !s.placedPods.Has(finding.Holder.Pod.UID) {
			s.findings[finding.Holder.Agent] = finding
		}
	}
	for _, eviction := range decision.Evict {
		if !s.placedPods.Has(eviction.Holder.Pod.UID) && isDue(eviction) {
			s.replaceHolder(pool, eviction, decision.Reservations)
			evicted = true
		}
	}
	return evicted
}

// replaceHolder places the successor at once if it has a reservation. A Deployment's other pods are made by placeFreeAgents.
func (s *simulation) replaceHolder(pool *roster.Pool, eviction disruption.Eviction, reservations []ledger.Reservation) {
	holder := eviction.Holder
	for _, other := range eviction.Ring {
		s.removePod(other.Pod)
	}
	s.removePod(holder.Pod)
	s.findings[holder.Agent] = eviction.Finding

	successor := placement.NextPod(s.fleet, holder.Pod)
	isForHolder := func(reservation ledger.Reservation) bool { return reservation.Holder == holder.Pod.UID }
	if i := slices.IndexFunc(reservations, isForHolder); i >= 0 {
		s.fleet.SetReservations(pool.PoolKey, reservations[i:i+1])
		s.placePod(successor)
		s.fleet.SetReservations(pool.PoolKey, nil)
	} else if family, _ := owners.OfPod(s.fleet, successor); family == nil {
		s.fleet.Recount(nil, successor)
		s.fleet.AddPod(successor)
	}
}

// placeFreeAgents places the pods that a pool has or would get, for as long as they find agents.
func (s *simulation) placeFreeAgents(pool *roster.Pool) (placedAny bool) {
	if s.fleet.Free(pool.PoolKey) == 0 {
		return false
	}
	delete(s.refusedPods, pool.PoolKey)
	for _, like := range s.podsToMultiply(pool) {
		for s.placeAnotherLike(pool, like) {
			placedAny = true
		}
	}
	for _, pod := range s.fleet.Waiting(pool) {
		if family, _ := owners.OfPod(s.fleet, pod); family != nil || kube.IsPodGated(pod) {
			continue
		}
		if placed := s.placePod(pod); placed {
			placedAny = true
		}
	}
	return placedAny
}

// podsToMultiply returns a pod of each kind of which the pool would get as many as it can place.
func (s *simulation) podsToMultiply(pool *roster.Pool) (pods []*corev1.Pod) {
	if s.hasMadeUpPods[pool.PoolKey] {
		pods = append(pods, observe.BarePod(s.fleet.Roster(), pool))
	}
	for _, family := range s.fleet.FamiliesOf(pool) {
		if next := s.nextPods[family]; next.Spec.SchedulerName == s.fleet.Roster().SchedulerName {
			pods = append(pods, next)
		}
	}
	return pods
}

// placePod waits out whatever ends by itself. It reports false if the pod must wait for anything else.
func (s *simulation) placePod(pod *corev1.Pod) (placed bool) {
	rollback := s.cluster.Checkpoint()
	request := placement.Request{
		Pod:        pod,
		Shape:      room.ShapeOf(pod),
		Now:        s.now,
		Nodes:      s.cluster.Nodes(),
		Filters:    s.cluster.Filters(pod),
		FiltersFor: s.cluster.Filters,
		Volumes:    s.cluster.Volumes(),
		Simulate:   func() placement.Cluster { return s.cluster },
	}
	decision := s.placer.Place(request)
	for decision.Outcome != placement.Placed && decision.RetryAt.After(s.now) {
		s.now = decision.RetryAt
		request.Now = s.now
		decision = s.placer.Place(request)
	}
	rollback()
	if decision.Outcome != placement.Placed {
		return false
	}
	s.bind(pod, decision)
	return true
}

// bind makes a pod a Ready holder, with the Lease that the scheduler would write.
func (s *simulation) bind(pod *corev1.Pod, decision *placement.Decision) {
	claim := s.placer.Offer(decision, decision.Node).Claim
	s.newVolumes[claim.AgentKey()] = decision.NewVolumes()
	s.cluster.Add(decision.Pod, decision.Node)
	s.placedPods.Insert(pod.UID)
	s.fleet.Recount(s.present(pod), decision.Pod)

	const afterAnyRealVersion = 1 << 62
	version := strconv.FormatInt(afterAnyRealVersion+int64(len(s.placedPods)), 10)
	s.fleet.SetLease(ledger.Lease{Name: claim.LeaseName(), ResourceVersion: version, Claim: claim})

	holder := placement.NextPod(s.fleet, pod) // a copy with nothing of another agent's
	holder.UID = pod.UID
	holder.Spec.NodeName = decision.Node
	holder.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}
	s.fleet.AddPod(holder)
}
