package disruption

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/outage"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
)

const (
	// verifyEvery is how often a reservation is checked while nothing else calls for a what-if.
	verifyEvery = 5 * time.Second
	// successorPatience is how long a free agent's place is reserved for a pod that has not
	// been made or has a scheduling gate, and for a new revision's pod that does not take it.
	successorPatience = 30 * time.Second
	// usePatience is how long any place stays reserved while nobody is stopping for it.
	usePatience = 2 * time.Minute
	// unfitPatience is how long a place may fail to fit before it is moved or given up, since the caches may disagree for a
	// moment: the successor itself may have just taken it. The claims of a holder that has ended get releasePatience to be released.
	unfitPatience   = time.Second
	releasePatience = 15 * time.Second
)

// reservations keeps the places of the outages true: each has a pod coming for it, and still fits that pod.
type reservations struct {
	pool    *pool
	timers  *timers
	outages *outages

	// successors has, by agent, the pod that is to take each place or one like it.
	successors map[string]*corev1.Pod
	// spokenFor is the pending pods among those.
	spokenFor  sets.Set[types.UID]
	verifiedAt time.Time
}

func newReservations(pool *pool, timers *timers, outages *outages) *reservations {
	return &reservations{
		pool:       pool,
		timers:     timers,
		outages:    outages,
		successors: map[string]*corev1.Pod{},
		spokenFor:  sets.New[types.UID](),
		verifiedAt: pool.state.Memory.verifiedAt,
	}
}

// placeOf returns what is stored of a reservation, which may be nil.
func placeOf(reservation *ledger.Reservation) *outage.Place {
	if reservation == nil {
		return nil
	}
	return &outage.Place{Node: reservation.Node, Devices: reservation.Devices, From: reservation.From, Owner: reservation.Owner}
}

func agentsOf(reservations []ledger.Reservation) (agents []string) {
	for _, reservation := range reservations {
		agents = append(agents, reservation.Agent.Name)
	}
	return agents
}

// get returns a reservation with no node if the agent's outage has no place.
func (r *reservations) get(agent string) ledger.Reservation {
	current := r.outages.byAgent[agent]
	reservation := ledger.Reservation{Agent: r.pool.Declared.Agent(agent), Holder: current.Pod, Handover: current.Handover != nil}
	if place := current.Place; place != nil {
		reservation.Node = place.Node
		reservation.Devices = place.Devices
		reservation.From = place.From
		reservation.Owner = place.Owner
		reservation.Successor = r.successors[agent]
		reservation.Borrower = current.Borrower
	}
	return reservation
}

// set gives the place up if the reservation is nil.
func (r *reservations) set(agent string, reservation *ledger.Reservation) {
	transition := r.outages.step(agent, outage.PlaceChanged{Place: placeOf(reservation)})
	if transition.Next.Place != nil {
		r.successors[agent] = reservation.Successor
	}
}

func (r *reservations) has(agent string) bool { return r.outages.byAgent[agent].Place != nil }

// all returns what is to be published.
func (r *reservations) all() (published []ledger.Reservation) {
	for _, agent := range r.outages.agents() {
		if reservation := r.get(agent); reservation.Node != "" || reservation.Handover {
			published = append(published, reservation)
		}
	}
	return published
}

// preferStoredPlace puts the place that is on record for a holder's successor into the question.
func (r *reservations) preferStoredPlace(move *placement.Move) {
	if current := r.outages.byAgent[move.Agent.Name]; current.Pod == move.Holder && current.Place != nil {
		move.Node = current.Place.Node
		move.Devices = current.Place.Devices
	}
}

// findSuccessors is refresh for a new leader, which gives up nothing yet.
func (r *reservations) findSuccessors() {
	for _, agent := range r.outages.agents() {
		if r.has(agent) {
			r.successors[agent] = r.expectSuccessor(agent).pod
		}
	}
}

// refresh gives up the places that have been taken, have lapsed or that no pod is coming for, and finds out whose the others are.
func (r *reservations) refresh() {
	for _, agent := range r.outages.agents() {
		if !r.has(agent) {
			continue
		}
		expected := r.expectSuccessor(agent)
		if r.hasLapsed(agent) || (expected.controller == "" && !r.pool.state.RosterMayBeStale) {
			r.set(agent, nil)
			continue
		}
		reservation := r.get(agent)
		reservation.Successor = expected.pod
		reservation.Owner = cmp.Or(expected.controller, reservation.Owner)
		r.set(agent, &reservation)
	}
}

// hasLapsed gives every reservation an end, whatever else fails: the holder must stop, any borrower must end, and then the successor must take the place.
// Only an eviction that gets no answer reserves it again, since that may yet be carried out.
func (r *reservations) hasLapsed(agent string) bool {
	phase := r.outages.phaseOf(agent)
	if phase == outage.Leaving || phase == outage.Lent {
		return r.pool.isStuck(r.pool.holderOrPredecessor(agent))
	}
	if phase == outage.Starting {
		return true
	}
	unusedSince := r.timers.run(timerKey{reservationUnused, agent + "/" + string(phase)})
	return r.timers.hasCome(unusedSince.Add(usePatience))
}

// isNeededSoon reports whether an agent has a reservation, and its evicted holder is on its way out or gone.
func (r *reservations) isNeededSoon(agent string) bool {
	return r.has(agent) && r.outages.phaseOf(agent) != outage.Pending
}

// awaitedAgents names those for which that is so, and whose places have yet to be taken.
func (r *reservations) awaitedAgents() (agents []string) {
	for _, agent := range r.outages.agents() {
		isBeingBound := r.pool.Holder(agent) == nil && r.pool.IsTaken(agent)
		if r.isNeededSoon(agent) && !isBeingBound && r.pool.Declared.Find(agent) != nil {
			agents = append(agents, agent)
		}
	}
	return agents
}

func (r *reservations) areDueToBeVerified() bool {
	agents := r.awaitedAgents()
	wasUnfit := func(agent string) bool { return r.timers.wasRunning(timerKey{reservationUnfit, agent}) }
	isOld := r.pool.state.Now.Sub(r.verifiedAt) >= verifyEvery
	return len(agents) > 0 && (isOld || slices.ContainsFunc(agents, wasUnfit))
}

func (r *reservations) requeueToVerify() {
	if len(r.awaitedAgents()) > 0 {
		r.timers.requeue(verifyEvery - r.pool.state.Now.Sub(r.verifiedAt))
	}
}

// verify takes each awaited place in the what-if. For one that no longer
// fits it looks for another, once all that do fit are safe, or else gives it up.
func (r *reservations) verify(whatIf *placement.WhatIf) {
	r.verifiedAt = r.pool.state.Now
	var unfit []string
	for _, agent := range r.awaitedAgents() {
		if !r.takeStoredPlace(whatIf, agent) {
			unfit = append(unfit, agent)
		}
	}
	for _, agent := range unfit {
		r.replaceOrGiveUp(whatIf, agent)
	}
}

// takeStoredPlace fails only if the place is known not to fit.
func (r *reservations) takeStoredPlace(whatIf *placement.WhatIf, agent string) (taken bool) {
	move := r.moveOf(agent)
	move.Only = true
	switch result := r.ask(whatIf, move); result.Answer {
	case placement.NoFit:
		return false
	case placement.Fits:
		r.set(agent, &result.Place)
	default:
		whatIf.Keep(move.Reservation)
	}
	return true
}

func (r *reservations) replaceOrGiveUp(whatIf *placement.WhatIf, agent string) {
	move := r.moveOf(agent)
	patience := unfitPatience
	if r.pool.Holder(agent) == nil && move.Successor != nil && room.HasClaims(move.Successor) {
		patience = releasePatience
	}
	unfitTimer := timerKey{reservationUnfit, agent}
	switch result := r.ask(whatIf, move); {
	case result.Answer == placement.Fits && r.timers.hasLasted(unfitTimer, unfitPatience):
		r.set(agent, &result.Place)
	case result.Answer == placement.NoFit && r.timers.hasLasted(unfitTimer, patience):
		r.set(agent, nil)
	default:
		// If another place was found, both count as taken, so that no eviction relies on either.
		whatIf.Keep(move.Reservation)
	}
}

func (r *reservations) moveOf(agent string) placement.Move {
	move := placement.Move{Reservation: r.get(agent), MayPreempt: r.outages.methodOf(agent).mayPreempt}
	if holder := r.pool.holderOrPredecessor(agent); holder != nil {
		move.Held = holder.Devices.Labels()
	}
	if r.outages.phaseOf(agent) == outage.Lent {
		move.Holder = move.Borrower
	}
	return move
}

// ask does not judge a place that is lent, since a borrower may well make the device vanish for a time.
func (r *reservations) ask(whatIf *placement.WhatIf, move placement.Move) placement.Result {
	if move.Successor == nil || move.Borrower != "" || r.pool.state.RosterMayBeStale || r.awaitsRing(move.Agent.Name) {
		return placement.Result{Answer: placement.Unknown}
	}
	return whatIf.Move(move)
}

// awaitsRing reports whether an agent's place cannot be judged yet, since another holder of its ring is still stopping.
func (r *reservations) awaitsRing(agent string) bool {
	return slices.ContainsFunc(r.outages.byAgent[agent].Ring, func(other string) bool {
		holder := r.pool.Holder(other)
		return other != agent && holder != nil && r.outages.isForHolder(holder) && r.pool.isAboutToEnd(holder)
	})
}
