package placement

import (
	"slices"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
)

// maxDistantPlaces bounds the reserved places on other nodes that are simulated for one pod.
const maxDistantPlaces = 16

// RejectIfBlocksReservation rules a node out for the rest of the decision if, with the pod
// on it, a successor would no longer fit the place that is reserved for it. It reports whether it did.
func (d *Decision) RejectIfBlocksReservation(node string) (rejected bool) {
	blocked := d.reservationBlockedFrom(node)
	if blocked == nil {
		return false
	}
	d.reservations.rejectedNodes.Insert(node)
	if d.search != nil {
		d.search.rejectNode(node, d.search.reader.Agent(blocked.Agent))
	}
	return true
}

// rejectChoiceIfBlocksReservation is the same for the pod as it would be with the chosen agent.
func (d *Decision) rejectChoiceIfBlocksReservation(chosen *choice) (rejected bool) {
	d.Pod = d.search.podWith(chosen.agent)
	return d.RejectIfBlocksReservation(chosen.node)
}

// IsRejected reports whether RejectIfBlocksReservation has ruled a node out. It only reads.
func (d *Decision) IsRejected(node string) bool { return d.reservations.rejectedNodes.Has(node) }

// MayWaitForReservation reports whether the end of an eviction's reservation could help the pod.
func (d *Decision) MayWaitForReservation() bool { return len(d.reservations.others) > 0 }

// reservationBlockedFrom returns the first place whose successor fits it now, and would not with the pod on that node, or nil.
func (d *Decision) reservationBlockedFrom(node string) *ledger.Reservation {
	places := d.placesWithinReach(node)
	if len(places) == 0 {
		return nil
	}
	cluster := d.request.Simulate()
	rollback := cluster.Checkpoint()
	cluster.Add(d.Pod, node)
	withPod := simulateSuccessors(cluster, places)
	rollback()
	if !slices.ContainsFunc(withPod, func(answer Answer) bool { return answer != Fits }) {
		return nil
	}
	withoutPod := simulateSuccessors(cluster, places)
	rollback()
	for i := range places {
		// Where the filters give no answer, the place keeps its whole node.
		mayHaveFitted := withoutPod[i] == Fits || (withoutPod[i] == Unknown && places[i].Node == node)
		if withPod[i] != Fits && mayHaveFitted {
			return &places[i]
		}
	}
	return nil
}

// placesWithinReach returns the reserved places that the pod could block from that node, each with its successor as it will be.
func (d *Decision) placesWithinReach(node string) (places []ledger.Reservation) {
	pod := d.request.Pod
	distant := 0
	for _, other := range d.reservations.others {
		place := other.Reservation
		if place.Successor == nil {
			continue
		}
		if place.Successor.UID == pod.UID {
			place.Successor = NextPod(d.sets, place.Successor) // one like it will have to take the place
		}
		if place.Node == node {
			places = append(places, place)
		} else if distant < maxDistantPlaces && (room.ReachesBeyondNode(pod) || room.ReachesBeyondNode(place.Successor)) {
			places = append(places, place)
			distant++
		}
	}
	for i := range places {
		places[i].Successor = successorWithAgent(d.finder, places[i])
	}
	return places
}

// simulateSuccessors replaces each place's holder by its successor, and says whether that fits.
func simulateSuccessors(cluster Cluster, places []ledger.Reservation) []Answer {
	answers := make([]Answer, len(places))
	for i, place := range places {
		cluster.Remove(place.Holder, place.From)
		switch passing, err := cluster.Filters(place.Successor).Passing([]string{place.Node}, 1); {
		case err != nil:
			answers[i] = Unknown
		case len(passing) == 0:
			answers[i] = NoFit
		default:
			answers[i] = Fits
			cluster.Add(place.Successor, place.Node)
		}
	}
	return answers
}
