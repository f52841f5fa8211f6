package placement

import (
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// freedAgentPatience is how long a freed agent is reserved for a pod that has not turned up.
const freedAgentPatience = 10 * time.Second

// reservation sets agents aside for the pods of one controller. Two things start one:
//
//	                 An eviction                          The end of any holder
//	It is for        the evicted holder's successor       the holder's ReplicaSet, or after a handover the newest
//	It covers        the agent, its devices and its room  the agent
//	It ends when     package disruption says so           freedAgentPatience is over, or its pod finds no place
//	It is stored in  the ledger                           the Placer, as one for all of an owner's agents
//
// The first makes sure that we evict nobody whose successor loses its place. The second keeps a drain from
// spreading a bad image. Every other pod honours both by one rule, which is in honour.
type reservation struct {
	// Reservation is all that an eviction has published. After a holder's end it has only Owner and Handover.
	ledger.Reservation

	// freedAgents and lapsesAt are zero for an eviction.
	freedAgents sets.Set[string]
	lapsesAt    time.Time
	// set is the ReplicaSet whose pods it is for, as last looked up. It is nil for any other controller.
	set *appsv1.ReplicaSet
}

func (r *reservation) isForEviction() bool { return r.freedAgents == nil }

// agents yields the names of the reserved agents.
func (r *reservation) agents(yield func(string) bool) {
	if r.isForEviction() {
		yield(r.Agent.Name)
		return
	}
	for agent := range r.freedAgents {
		if !yield(agent) {
			return
		}
	}
}

// podReservations is the reservations as one pod sees them.
type podReservations struct {
	// version is the ledger's, by which Reserve finds one that has been made since.
	version uint64
	// own is the evictions' reservations of free agents that this pod may take, and others is all the rest that are yet to be taken.
	own, others []reservation
	// hasFreedAgent is set if a holder's end has reserved an agent for the pod's ReplicaSet.
	hasFreedAgent bool
	// mustTakeOwn is set if the pod's controller has no more waiting pods than evictions have reserved places for it.
	mustTakeOwn bool
	// awaitedAgent is one that is reserved for the pod's controller, and whose holder is still stopping.
	awaitedAgent string
	// runningHolders is those that have not been asked to stop yet, and presentHolders those that have not ended.
	runningHolders, presentHolders sets.Set[types.UID]
	// rejectedNodes is those on which the pod would block a reservation.
	rejectedNodes sets.Set[string]
}

// owns reports whether an eviction has reserved an agent for the pod.
func (r *podReservations) owns(agent string) bool {
	return slices.ContainsFunc(r.own, func(own reservation) bool { return own.Agent.Name == agent })
}

// hasEqualTo reports whether the pod has a reservation that counts for as much as another's. An eviction's counts for more.
func (r *podReservations) hasEqualTo(other *reservation) bool {
	return len(r.own) > 0 || (r.hasFreedAgent && !other.isForEviction())
}

// barsPreemptionOn reports whether preemption on a node could count on room that is reserved.
func (r *podReservations) barsPreemptionOn(node string) bool {
	return slices.ContainsFunc(r.others, func(other reservation) bool {
		holderStillHasRoom := other.From == node && r.runningHolders.Has(other.Holder)
		return other.Node == node && !holderStillHasRoom
	})
}

// applyReservations takes out of the matching all that is not for this pod, or says why the pod must wait.
func (p *Placer) applyReservations(d *Decision) (why string) {
	reservations := &d.reservations
	if len(reservations.own)+len(reservations.others) > 0 {
		d.uncacheable = true
	}
	var onStack [4]*reservation
	freedForOthers := p.reviewFreedAgents(d, onStack[:0])
	if why := p.withholdNewNames(d); why != "" {
		return why
	}
	for _, other := range freedForOthers {
		if why := p.honour(d, other); why != "" {
			return why
		}
	}
	if reservations.mustTakeOwn && len(reservations.own) == 0 {
		return "this pod takes " + reservations.awaitedAgent + " once its holder has stopped"
	}
	for i := range reservations.others {
		if why := p.honourEviction(d, &reservations.others[i]); why != "" {
			return why
		}
	}
	p.honourNominations(d)
	if why := whyRequestedWaits(d.search.flow, d.search.requested); why != "" {
		return why
	}
	if d.search.flow.Free() == 0 {
		return "every free agent is kept for another pod"
	}
	return ""
}

// honour keeps the pod from the agents that are reserved for another. If that other is of the pod's own Deployment, it
// says why the pod must wait altogether: by taking any agent it could use up the replica that the other needs.
func (p *Placer) honour(d *Decision, other *reservation) (why string) {
	if !d.reservations.hasEqualTo(other) && p.isOfSameDeployment(other.set, d.request.Pod) {
		return "a freed agent is kept for a pod of ReplicaSet " + other.set.Name
	}
	for agent := range other.agents {
		if !d.reservations.owns(agent) {
			d.search.flow.Withhold(agent)
			d.uncacheable = true
		}
	}
	return ""
}

// honourEviction adds the devices and the room to that. They are reserved also from other pools, and before the agent is free.
func (p *Placer) honourEviction(d *Decision, other *reservation) (why string) {
	flow := d.search.flow
	// Replicas are counted in the ledger itself, so that of a holder which has ended since the matching was updated is free too.
	hasJustEnded := d.reservations.presentHolders.Has(other.Holder) && p.ledger.Pod(other.Holder) == nil
	if other.Agent.Pool == d.Pool.PoolKey && (flow.IsFree(other.Agent.Name) || hasJustEnded) {
		other.set = p.owners.Set(other.Owner)
		if why := p.honour(d, other); why != "" {
			return why
		}
	}
	d.search.withholdDevices(other)
	// This only guides the matching. RejectIfBlocksReservation has the last word.
	holderStillHasRoom := other.Node == other.From && d.reservations.presentHolders.Has(other.Holder)
	if !holderStillHasRoom {
		flow.AssumeRoom(other.Node, max(flow.Room(other.Node)-1, 0))
	}
	return ""
}

// honourNominations sets an agent aside for each pod that is waiting for its victims to go, so that no second pod preempts
// for the same agent. Nothing is stored for that: kube-scheduler keeps the nomination, and its filters keep the room.
func (p *Placer) honourNominations(d *Decision) {
	if d.request.Nominated == nil {
		return
	}
	pod := d.request.Pod
	for _, other := range d.request.Nominated() {
		if other.Pod.UID == pod.UID || hasLowerPriority(other.Pod, pod) || p.ledger.Placed(other.Pod.UID) {
			continue
		}
		d.uncacheable = true
		agent := d.search.nominatedAgent(other.Pod, other.Node)
		if agent != nil && d.Pool.Selects(other.Pod) && !d.reservations.owns(agent.Name) {
			d.search.flow.Take(agent, other.Node, nil)
		}
	}
}

// isOfSameDeployment is false for a nil set.
func (p *Placer) isOfSameDeployment(set *appsv1.ReplicaSet, pod *corev1.Pod) bool {
	family, _ := owners.OfPod(p.owners, pod)
	return set != nil && family != nil && family.Deployment.UID == kube.ControllerUID(set)
}

func (s *search) withholdDevices(other *reservation) {
	for _, label := range other.Devices {
		if s.reservedDevices == nil {
			s.reservedDevices = map[roster.DeviceKey]string{}
		}
		key := s.flow.Key(other.Node, label)
		s.reservedDevices[key] = s.reader.Agent(other.Agent)
		// While the holder has the device, its own seat is the one that is reserved.
		s.flow.Hold(key, other.Holder)
	}
}

// takeReservedPlace returns a place that is reserved for the pod and that it fits, or nil. The
// devices of the places that it leaves are then withheld from it like any other pod's.
func (d *Decision) takeReservedPlace() (*choice, error) {
	own := d.reservations.own
	for i := range own {
		chosen, err := d.search.placeOn(d.Pool.Find(own[i].Agent.Name), own[i].Node, "the place was kept when the agent's holder was evicted")
		if err != nil {
			return nil, err
		}
		if chosen == nil {
			continue
		}
		d.reservedDevices = own[i].Devices
		for left := range own {
			if left != i {
				d.search.withholdDevices(&own[left])
			}
		}
		return chosen, nil
	}
	return nil, nil
}

// evictionReservationsFor sorts what evictions have reserved into the pod's own and the rest.
func (p *Placer) evictionReservationsFor(pod *corev1.Pod, changes ledger.Changes) podReservations {
	result := podReservations{version: changes.ReservationVersion}
	if len(changes.Awaited) == 0 {
		return result
	}
	result.runningHolders = sets.New[types.UID]()
	result.presentHolders = sets.New[types.UID]()
	result.rejectedNodes = sets.New[string]()
	pool, _ := PoolOf(p.roster, pod)
	podsNeeded := 0
	for _, awaited := range changes.Awaited {
		reserved := reservation{Reservation: awaited.Reservation}
		if p.roster.Agent(reserved.Agent) == nil || reserved.Borrower == pod.UID {
			continue
		}
		holder := awaited.Holder
		isLent := holder != nil && holder.UID == reserved.Borrower
		if isLent {
			reserved.Holder = holder.UID
			reserved.From = holder.Spec.NodeName
		}
		isForPod := p.isSuccessor(pod, pool, &reserved)
		if holder == nil && isForPod {
			result.own = append(result.own, reserved)
			podsNeeded++
			continue
		}
		result.others = append(result.others, reserved)
		if holder == nil {
			continue
		}
		result.presentHolders.Insert(holder.UID)
		if holder.DeletionTimestamp == nil {
			result.runningHolders.Insert(holder.UID)
		}
		// Only a ReplicaSet makes the successor while the holder is still stopping.
		isSuccessorMade := isLent || (holder.DeletionTimestamp != nil && p.owners.Set(reserved.Owner) != nil)
		if isForPod && isSuccessorMade {
			result.awaitedAgent = reserved.Agent.Name
			podsNeeded++
		}
	}
	result.mustTakeOwn = podsNeeded > 0 && p.ledger.WaitingBeside(pod) < podsNeeded
	return result
}

// isSuccessor reports whether an eviction's reservation is for a pod. The pool is the pod's, or nil.
func (p *Placer) isSuccessor(pod *corev1.Pod, pool *roster.Pool, reserved *reservation) bool {
	if pool == nil || reserved.Agent.Pool != pool.PoolKey || reserved.Owner != kube.ControllerUID(pod) {
		return false
	}
	// A StatefulSet's pods have their own claims, so only one of them can take the agent.
	hasClaims := len(pool.Volumes) > 0 || volumes.HasOrdinalClaims(pod)
	if hasClaims && p.owners.Set(reserved.Owner) == nil && reserved.Successor != nil {
		return reserved.Successor.Name == pod.Name
	}
	return true
}

// freedKey is what the holders whose agents share a reservation had in common.
type freedKey struct {
	owner    types.UID
	handover bool
}

// reserveFreedAgent starts the reservation that follows a holder's end, or adds to it and renews it.
func (state *poolState) reserveFreedAgent(agent string, key freedKey, now time.Time) {
	reserved := state.freed[key]
	if reserved == nil {
		reserved = &reservation{
			Reservation: ledger.Reservation{Owner: key.owner, Handover: key.handover},
			freedAgents: sets.New[string](),
		}
		state.freed[key] = reserved
	}
	reserved.freedAgents.Insert(agent)
	reserved.lapsesAt = now.Add(freedAgentPatience)
}

// reviewFreedAgents ends the reservations that have lapsed, and appends to forOthers those for other ReplicaSets that lack a holder.
// The pod is to be tried again when the first of those lapses.
func (p *Placer) reviewFreedAgents(d *Decision, forOthers []*reservation) []*reservation {
	for key, reserved := range d.poolState.freed {
		reserved.set = p.setToTakeFreedAgents(reserved)
		switch {
		case reserved.set == nil || len(reserved.freedAgents) == 0 || !d.request.Now.Before(reserved.lapsesAt):
			delete(d.poolState.freed, key)
		case reserved.set.UID == kube.ControllerUID(d.request.Pod):
			d.reservations.hasFreedAgent = true
		case owners.WantsMorePods(reserved.set, p.ledger.Owned(reserved.set.UID)):
			forOthers = append(forOthers, reserved)
			d.RetryAt = earlier(d.RetryAt, reserved.lapsesAt)
		}
	}
	return forOthers
}

// releaseFreedAgents ends the reservations of freed agents for a pod that cannot be placed.
func (p *Placer) releaseFreedAgents(state *poolState, pod *corev1.Pod) (released bool) {
	for key, reserved := range state.freed {
		if set := p.setToTakeFreedAgents(reserved); set != nil && set.UID == kube.ControllerUID(pod) {
			delete(state.freed, key)
			released = true
		}
	}
	return released
}

// setToTakeFreedAgents returns nil if the holders were of no ReplicaSet, or that is gone.
func (p *Placer) setToTakeFreedAgents(reserved *reservation) *appsv1.ReplicaSet {
	set := p.owners.Set(reserved.Owner)
	if set != nil && reserved.Handover {
		if family, _ := owners.OfSet(p.owners, set); family != nil {
			return family.Newest()
		}
	}
	return set
}
