package disruption

import (
	"cmp"
	"maps"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
)

const (
	// verifyEvery is how often a kept place is checked while nothing else calls for a what-if.
	verifyEvery = 5 * time.Second
	// successorPatience is how long a free agent's place is kept for a pod that has not
	// been made, and for a new revision's pod that does not take it.
	successorPatience = 30 * time.Second
	// unfitPatience is how long a place may fail to fit before it is moved or given up, since the caches may disagree for a
	// moment: the successor itself may have just taken it. The claims of a holder that has ended get releasePatience to be released.
	unfitPatience   = time.Second
	releasePatience = 15 * time.Second
)

// setPlace records the place that is kept for an agent with an outage. Nil gives it up.
func (p *pass) setPlace(agent string, place *ledger.Reservation) {
	outage := p.out.Record.Outages[agent]
	outage.Place = nil
	if place != nil {
		outage.Place = &Place{Node: place.Node, Devices: place.Devices, From: place.From, Owner: place.Owner}
		p.out.Memory.successors[agent] = place.Successor
	}
	p.out.Record.Outages[agent] = outage
}

func (p *pass) kept(agent string) ledger.Reservation {
	outage := p.out.Record.Outages[agent]
	kept := ledger.Reservation{Agent: p.in.Pool.Agent(agent), Holder: outage.Pod, Handover: outage.Handover != nil}
	if place := outage.Place; place != nil {
		kept.Node, kept.Devices, kept.From, kept.Owner = place.Node, place.Devices, place.From, place.Owner
		kept.Successor = p.out.Memory.successors[agent]
	}
	return kept
}

// keepPlaces gives up the places that have been taken or that no pod is coming for, and finds out whose the others are.
func (p *pass) keepPlaces() {
	for _, agent := range slices.Sorted(maps.Keys(p.out.Record.Outages)) {
		outage, h := p.out.Record.Outages[agent], p.holder(agent)
		if outage.Place == nil {
			continue
		}
		kept := p.kept(agent)
		kept.Successor, kept.Owner = p.successorOf(agent, outage)
		if (h != nil && h.Pod.UID != outage.Pod) || (kept.Owner == "" && !p.in.RosterMayBeStale) {
			p.setPlace(agent, nil)
			continue
		}
		kept.Owner = cmp.Or(kept.Owner, outage.Place.Owner)
		p.setPlace(agent, &kept)
	}
	doubted := func(agent string) bool { return !p.in.Memory.since[condition{placeUnfit, agent}].IsZero() }
	if agents := p.awaiting(); len(agents) > 0 && (p.in.Now.Sub(p.in.Memory.verified) >= verifyEvery || slices.ContainsFunc(agents, doubted)) {
		p.whatIf()
	}
}

// successorOf returns the controller whose pod is to take an outage's place, or "" if
// no pod is coming. It also returns that pod or one like it, if it knows any.
func (p *pass) successorOf(agent string, outage Outage) (pod *corev1.Pod, owner types.UID) {
	h := p.holder(agent)
	owner = outage.Place.Owner
	if outage.Handover != nil {
		if family := p.in.Cluster.Named(p.in.Pool.Namespace, outage.Handover.Deployment); family != nil && family.Newest() != nil {
			owner = family.Newest().UID
		}
	} else if h != nil {
		return p.copyOf(h), owner
	}
	// The pods of a ReplicaSet are alike. A StatefulSet's successor has its holder's name.
	set, like := p.in.Cluster.Set(owner), p.in.Memory.successors[agent]
	own := slices.DeleteFunc(slices.Clone(p.waiting), func(pod *corev1.Pod) bool {
		return kube.ControllerUID(pod) != owner || p.in.View.Reserved[pod.UID] || (set == nil && like != nil && pod.Name != like.Name)
	})
	late := h == nil && p.lasted(condition{successorMissing, agent}, successorPatience)
	if p.in.View.Agents[p.in.Pool.Agent(agent)] {
		return p.assign(outage, own, like), owner // the holder is still stopping, or a pod is being bound
	}
	takers := p.takers()
	isOwn := func(pod *corev1.Pod) bool { return kube.ControllerUID(pod) == owner }
	// A place is kept for a controller, so a pod that has none can take the agent only once the place is given up.
	heir := slices.IndexFunc(takers, func(pod *corev1.Pod) bool { return kube.ControllerUID(pod) != "" && len(pod.Spec.SchedulingGates) == 0 })
	switch {
	case late && outage.Handover != nil:
	case len(own) > 0 && slices.ContainsFunc(takers, isOwn), len(own) == 0 && !late && p.lacksPods(set):
		return p.assign(outage, own, like), owner
	case outage.Handover == nil && heir >= 0:
		return p.assign(outage, takers[heir:heir+1], nil), kube.ControllerUID(takers[heir])
	}
	return nil, ""
}

// assign returns a waiting pod that stands for no other place, since its own volumes and
// claims may exist already. Failing that it returns a copy of one, or of like, or nil.
func (p *pass) assign(outage Outage, waiting []*corev1.Pod, like *corev1.Pod) *corev1.Pod {
	for _, pod := range waiting {
		if !p.places.assigned[pod.UID] {
			p.places.assigned[pod.UID] = true
			return pod
		}
		like = pod
	}
	if like == nil {
		return nil
	}
	pod := placement.NextPod(p.in.Cluster, like)
	pod.UID = outage.Pod + "-next"
	return pod
}

// lacksPods reports whether a ReplicaSet has yet to make a pod. Of another controller that is not known.
func (p *pass) lacksPods(set *appsv1.ReplicaSet) bool {
	if set == nil {
		return true
	}
	running := 0
	for _, h := range p.holders {
		if kube.ControllerUID(h.Pod) == set.UID && !p.leaving(h) {
			running++
		}
	}
	return running < owners.Replicas(set)
}

// awaiting names the agents whose holders are leaving or gone, and whose places have yet to be taken.
func (p *pass) awaiting() (agents []string) {
	for agent, outage := range p.out.Record.Outages {
		beingBound := p.holder(agent) == nil && p.in.View.Agents[p.in.Pool.Agent(agent)]
		if outage.Place != nil && !p.stays(agent) && !beingBound && p.in.Pool.Find(agent) != nil {
			agents = append(agents, agent)
		}
	}
	slices.Sort(agents)
	return agents
}

// verifyPlaces takes each of those places in the what-if. For one that no longer
// fits it looks for another, once all that do fit are safe, or else gives it up.
func (p *pass) verifyPlaces() {
	p.out.Memory.verified = p.in.Now
	agents := p.awaiting()
	for _, only := range []bool{true, false} {
		agents = slices.DeleteFunc(agents, func(agent string) bool { return p.verifyPlace(agent, only) })
	}
	for _, agent := range agents {
		p.setPlace(agent, nil)
	}
}

func (p *pass) verifyPlace(agent string, only bool) (stands bool) {
	move, h := placement.Move{Reservation: p.kept(agent), Only: only}, p.holder(agent)
	if h != nil {
		move.Held = h.Devices.Labels()
	}
	result := placement.Result{Answer: placement.Unknown}
	if move.Successor != nil && !p.in.RosterMayBeStale && !p.awaitsRing(agent) {
		result = p.places.whatIf.Move(move)
	}
	patience := unfitPatience
	if h == nil && move.Successor != nil && room.HasClaims(move.Successor) {
		patience = releasePatience
	}
	switch unfit := (condition{placeUnfit, agent}); {
	case result.Answer == placement.Fits && (only || p.lasted(unfit, unfitPatience)):
		p.setPlace(agent, &result.Place)
	case result.Answer != placement.NoFit, !only && !p.lasted(unfit, patience):
		// If another place was found, both count as taken, so that no eviction relies on either.
		p.places.whatIf.Keep(move.Reservation)
	default:
		return false
	}
	return true
}

// finishPlaces lists what is to be published, and carries over what this pass had no occasion to look at.
func (p *pass) finishPlaces() {
	for _, agent := range slices.Sorted(maps.Keys(p.out.Record.Outages)) {
		if kept := p.kept(agent); kept.Node != "" || kept.Handover {
			p.out.Reservations = append(p.out.Reservations, kept)
		}
	}
	if len(p.awaiting()) > 0 {
		p.again(verifyEvery - p.in.Now.Sub(p.out.Memory.verified))
	}
	if since, known := p.in.Memory.since[condition{kind: arriving}]; known && p.places.yielding == nil && p.budget.exceeded {
		p.out.Memory.since[condition{kind: arriving}] = since
	}
	if !p.places.unasked {
		p.out.Memory.round++
	}
}
