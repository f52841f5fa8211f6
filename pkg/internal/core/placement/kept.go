package placement

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

const (
	// maxSpoiled bounds the nodes that one pod is found to spoil a kept place on, before it waits.
	maxSpoiled = 16
	// maxDistant bounds the places on other nodes that are simulated for one pod.
	maxDistant = 16
)

// keptPlaces is the kept places as one pod sees them.
type keptPlaces struct {
	version uint64
	// own is the places of free agents that this pod may take, and others is all the rest that are yet to be taken.
	own, others []ledger.Reservation
	// spokenFor is set if the pod's controller has no more waiting pods than places are kept for it.
	spokenFor bool
	// awaited is an agent that is kept for the pod's controller, and whose holder is still stopping.
	awaited string
	// running is the holders that have not been asked to stop yet, and present those that have not ended.
	running, present sets.Set[types.UID]
	// spoiled has the nodes on which the pod would spoil a place, with that place's agent.
	spoiled map[string]string
}

func (p *Placer) keptFor(pod *corev1.Pod, changes ledger.Changes) keptPlaces {
	k := keptPlaces{version: changes.ReservationVersion}
	if len(changes.Awaited) == 0 {
		return k
	}
	k.running, k.present, k.spoiled = sets.New[types.UID](), sets.New[types.UID](), map[string]string{}
	pool, _ := PoolOf(p.roster, pod)
	due := 0
	for _, awaited := range changes.Awaited {
		place, holder := awaited.Reservation, awaited.Holder
		if p.roster.Agent(place.Agent) == nil {
			continue
		}
		forPod := pool != nil && place.Agent.Pool == pool.PoolKey && place.Owner == kube.ControllerUID(pod)
		// A StatefulSet's pods have their own claims, so only one of them can take the agent.
		if forPod && (len(pool.Volumes) > 0 || volumes.HasOrdinalClaims(pod)) && p.owners.Set(place.Owner) == nil && place.Successor != nil {
			forPod = place.Successor.Name == pod.Name
		}
		if holder == nil && forPod {
			k.own, due = append(k.own, place), due+1
			continue
		}
		k.others = append(k.others, place)
		if holder == nil {
			continue
		}
		k.present.Insert(holder.UID)
		if holder.DeletionTimestamp == nil {
			k.running.Insert(holder.UID)
		} else if forPod && p.owners.Set(place.Owner) != nil {
			// Only a ReplicaSet makes the successor while the holder is still stopping.
			k.awaited, due = place.Agent.Name, due+1
		}
	}
	k.spokenFor = due > 0 && p.ledger.WaitingBeside(pod) < due
	return k
}

func (k *keptPlaces) owns(agent string) bool {
	return slices.ContainsFunc(k.own, func(place ledger.Reservation) bool { return place.Agent.Name == agent })
}

// bars reports whether preemption on a node could count on room that is kept.
func (k *keptPlaces) bars(node string) bool {
	return slices.ContainsFunc(k.others, func(place ledger.Reservation) bool {
		return place.Node == node && (place.From != node || !k.running.Has(place.Holder))
	})
}

// applyKept sets aside the agents, devices and room that are kept for other pods, or says why the pod must wait.
func (p *Placer) applyKept(d *Decision) (why string) {
	k, s := &d.kept, d.search
	if k.spokenFor && len(k.own) == 0 {
		return "this pod takes " + k.awaited + " once its holder has stopped"
	}
	for _, place := range k.others {
		if place.Agent.Pool == d.Pool.PoolKey && s.flow.IsFree(place.Agent.Name) {
			if why := p.yieldTo(p.owners.Set(place.Owner), s.pod); why != "" && len(k.own) == 0 {
				return why
			}
			s.flow.Withhold(place.Agent.Name)
		}
		s.keepDevices(place)
		// This only guides the matching. Spoils has the last word.
		if place.Node != place.From || !k.present.Has(place.Holder) {
			s.flow.AssumeRoom(place.Node, max(s.flow.Room(place.Node)-1, 0))
		}
	}
	return ""
}

func (s *search) keepDevices(place ledger.Reservation) {
	for _, label := range place.Devices {
		if s.keptDevices == nil {
			s.keptDevices = map[roster.DeviceKey]string{}
		}
		key := s.flow.Key(place.Node, label)
		s.keptDevices[key] = s.reader.Agent(place.Agent)
		// While the holder has the device, its own seat is the one that is kept.
		s.flow.Hold(key, place.Holder)
	}
}

// takeKept returns a place that is kept for the pod and that it fits, or nil. The
// places that it leaves are then kept from it like any other pod's.
func (d *Decision) takeKept() (*choice, error) {
	for i, place := range d.kept.own {
		c, err := d.search.at(d.Pool.Find(place.Agent.Name), place.Node, "the place was kept when the agent's holder was evicted")
		if err != nil {
			return nil, err
		}
		if c != nil {
			d.devices = place.Devices
			for _, other := range slices.Concat(d.kept.own[:i], d.kept.own[i+1:]) {
				d.search.keepDevices(other)
			}
			return c, nil
		}
	}
	return nil, nil
}

// searchFurther is for a pod that fits none of its own kept places.
func (d *Decision) searchFurther() (*choice, error) {
	if !d.kept.spokenFor {
		return d.search.anyAgent()
	}
	for _, place := range d.kept.own {
		if c, err := d.search.oneAgent(d.Pool.Find(place.Agent.Name)); c != nil || err != nil {
			return c, err
		}
	}
	return nil, nil
}

// Spoils reports whether, with the pod on that node, a successor would no longer fit
// the place that is kept for it. If so, the decision rules the node out from now on.
func (d *Decision) Spoils(node string) bool {
	places := d.exposed(node)
	if len(places) == 0 {
		return false
	}
	cluster := d.request.Simulate()
	rollback := cluster.Checkpoint()
	cluster.Add(d.Pod, node)
	with := arrive(cluster, places)
	rollback()
	if !slices.ContainsFunc(with, func(a Answer) bool { return a != Fits }) {
		return false
	}
	without := arrive(cluster, places)
	rollback()
	for i, place := range places {
		// Where the filters give no answer, the place keeps its whole node.
		if with[i] != Fits && (without[i] == Fits || (without[i] == Unknown && place.Node == node)) {
			d.kept.spoiled[node] = place.Agent.Name
			if d.search != nil {
				d.search.keepFrom(node, d.search.reader.Agent(place.Agent))
			}
			return true
		}
	}
	return false
}

// exposed returns the kept places that the pod could spoil from that node.
func (d *Decision) exposed(node string) (places []ledger.Reservation) {
	distant := 0
	for _, place := range d.kept.others {
		if place.Successor != nil && place.Successor.UID == d.request.Pod.UID {
			place.Successor = NextPod(d.sets, place.Successor) // one like it will have to take the place
		}
		switch {
		case place.Successor == nil:
		case place.Node == node:
			places = append(places, place)
		case distant < maxDistant && (room.ReachesBeyondNode(d.request.Pod) || room.ReachesBeyondNode(place.Successor)):
			places, distant = append(places, place), distant+1
		}
	}
	for i := range places {
		places[i].Successor = successorWith(d.finder, places[i])
	}
	return places
}

// arrive replaces each place's holder by its successor, and says whether that fits.
func arrive(cluster Cluster, places []ledger.Reservation) []Answer {
	answers := make([]Answer, len(places))
	for i, place := range places {
		successor := place.Successor
		cluster.Remove(place.Holder, place.From)
		switch passing, err := cluster.Filters(successor).Passing([]string{place.Node}, 1); {
		case err != nil:
			answers[i] = Unknown
		case len(passing) == 0:
			answers[i] = NoFit
		default:
			answers[i] = Fits
			cluster.Add(successor, place.Node)
		}
	}
	return answers
}

// Spoiled reports whether Spoils has ruled a node out. It only reads.
func (d *Decision) Spoiled(node string) bool { return d.kept.spoiled[node] != "" }

// YieldsToKept reports whether the end of a kept place could help the pod.
func (d *Decision) YieldsToKept() bool { return len(d.kept.others) > 0 }
