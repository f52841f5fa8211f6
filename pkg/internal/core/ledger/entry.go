package ledger

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/validation"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/lineage"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// podEnd is what is known of whether a pod has ended.
type podEnd uint8

const (
	notEnded podEnd = iota
	// missingFromList proves nothing, since the list may have been stale.
	missingFromList
	seenToEnd
)

// entry is all that is known about one pod UID. A suspension is an entry with no UID, which is not in Ledger.entries.
type entry struct {
	uid types.UID
	// pod is nil until the pod is seen, and after it has ended.
	pod *corev1.Pod
	end podEnd
	// disruption is what the pod last showed before it ended. It may be nil.
	disruption *Disruption
	// ending is nil unless the pod was seen, and has ended.
	ending *podEnding
	// leases is those that name the pod. It is in name order, so that the order of events never decides a tie.
	leases []*Lease
	// assumed is the claim with which this scheduler is binding the pod, or nil.
	assumed *Claim

	// holder, blocks and keys follow from the fields above and from the roster. Only Ledger.refresh changes them.
	holder *Holder
	blocks blocked
	keys   indexKeys

	// stamp is the pod's assignment annotation, and stampText what that was parsed from.
	stamp     assignment.Assignment
	stampText string
}

func (e *entry) isBound() bool { return e.pod != nil && e.pod.Spec.NodeName != "" }

// isPending reports whether e is one of this scheduler's pods that has no node yet.
func (e *entry) isPending(r *roster.Roster) bool {
	return e.pod != nil && e.pod.Spec.NodeName == "" && e.pod.Spec.SchedulerName == r.SchedulerName
}

func (e *entry) isSuspension() bool { return e.uid == "" }

// isEmpty reports whether nothing is left to remember.
func (e *entry) isEmpty() bool { return e.pod == nil && e.assumed == nil && len(e.leases) == 0 }

// namespace is empty if the entry blocks nothing.
func (e *entry) namespace() string {
	switch {
	case e.pod != nil:
		return e.pod.Namespace
	case e.assumed != nil:
		return e.assumed.Pod.Namespace
	}
	return ""
}

func (e *entry) addLease(lease *Lease) {
	e.leases = append(e.leases, lease)
	slices.SortFunc(e.leases, compareLeaseNames)
}

func (e *entry) removeLease(lease *Lease) {
	e.leases = slices.DeleteFunc(e.leases, func(other *Lease) bool { return other == lease })
}

// blocked is what one pod keeps from all others.
type blocked struct {
	agents []roster.AgentKey
	seats  []deviceSeat
	// owner is the controller to whose count of agents the pod adds.
	owner types.UID
}

func blockedBy(claim *Claim, kinds roster.DeviceKinds) blocked {
	b := blocked{owner: claim.Owner}
	b.addClaim(claim, kinds)
	return b
}

func (b *blocked) addClaim(claim *Claim, kinds roster.DeviceKinds) {
	if claim.Device != "" {
		b.addSeat(kinds.Key(claim.Node, claim.Device), claim.Seat.Slot)
		return
	}
	b.addAgent(claim.AgentKey())
	for _, label := range claim.Devices.Labels() {
		b.addSeat(kinds.Key(claim.Node, label), claim.Seats[label].Slot)
	}
}

func (b *blocked) addAgent(agent roster.AgentKey) {
	if !slices.Contains(b.agents, agent) {
		b.agents = append(b.agents, agent)
	}
}

func (b *blocked) addSeat(device roster.DeviceKey, slot int) {
	isSame := func(seat deviceSeat) bool { return seat.device == device && (seat.slot == slot || slot == unknownSlot) }
	if !slices.ContainsFunc(b.seats, isSame) {
		b.seats = append(b.seats, deviceSeat{device, slot})
	}
}

// derive works out holder and blocks. The Leases are all that are known, by name.
func (e *entry) derive(r *roster.Roster, leases map[string]*Lease) {
	e.holder = nil
	e.blocks = blocked{}
	if e.assumed != nil {
		e.blocks = blockedBy(e.assumed, r.DeviceKinds)
	}
	// A bound pod blocks all that its Leases give it and all that its marks claim, since either may have been tampered with.
	if e.isBound() {
		e.deriveFromLeases(r)
		e.deriveFromMarks(r)
	}
	if e.holder != nil {
		e.blocks.owner = kube.ControllerUID(e.pod)
		e.followRenamedAgent(r, leases)
	}
	e.blockHeirs(r)
}

func (e *entry) deriveFromLeases(r *roster.Roster) {
	leases := e.leasesInForce()
	for _, lease := range leases {
		if !lease.Claim.Outgrown(r) {
			e.blocks.addClaim(lease.Claim, r.DeviceKinds)
		}
	}
	lease := e.bestAgentLease(r, leases)
	if lease == nil {
		return
	}
	claim := lease.Claim
	// The Lease cache may be behind the pod's, and show only an earlier attempt.
	// Then the pod's own marks are the better guess, until the Lease comes.
	if claim.Ticket != "" && claim.Node != e.pod.Spec.NodeName {
		return
	}
	e.holder = &Holder{
		Agent: claim.AgentKey(), Pod: e.pod, Epoch: claim.Epoch, Devices: claim.Devices,
		Revision: claim.Revision, Needs: claim.Needs, RunsAs: claim.RunsAs, Lease: lease, Ticket: claim.Ticket, claim: claim,
	}
	if claim.Outgrown(r) {
		e.followRenamedPool(r)
	} else {
		e.followPoolWhoseNameIsTaken(r)
	}
}

// leasesInForce leaves out the Leases of earlier attempts.
func (e *entry) leasesInForce() []*Lease {
	shown := ShownAgent(e.pod)
	i := slices.IndexFunc(e.leases, func(lease *Lease) bool { return lease.Claim.Device == "" && lease.Claim.AgentKey() == shown })
	if i < 0 || len(e.leases) == 1 {
		return e.leases
	}
	witness := e.leases[i].Claim
	return slices.DeleteFunc(slices.Clone(e.leases), func(lease *Lease) bool { return witness.LeavesOut(lease.Claim, e.pod) })
}

// bestAgentLease returns the one that best fits the roster, and of those the latest. It may be nil.
func (e *entry) bestAgentLease(r *roster.Roster, leases []*Lease) (best *Lease) {
	for _, lease := range leases {
		if lease.Claim.isForHolder() && (best == nil || e.isBetterClaim(r, lease.Claim, best.Claim)) {
			best = lease
		}
	}
	return best
}

func (e *entry) isBetterClaim(r *roster.Roster, claim, than *Claim) bool {
	if order := lineage.CompareFit(r, e.pod, claim.AgentKey(), than.AgentKey()); order != 0 {
		return order > 0
	}
	// A pod has a Lease for each name that its agent has had, and a rename may have been undone.
	if isDeclared := r.Declares(claim.AgentKey()); (claim.RunsAs != "" || than.RunsAs != "") && isDeclared != r.Declares(than.AgentKey()) {
		return isDeclared
	}
	// A claim with no ticket was rebuilt for the bound pod, and so is later than any attempt.
	return than.Ticket != "" && (claim.Ticket == "" || kube.IsNewerVersion(claim.Ticket, than.Ticket))
}

// deriveFromMarks goes by the pod's own annotations and labels.
func (e *entry) deriveFromMarks(r *roster.Roster) {
	e.parseStamp()
	names := e.markedAgentNames()
	hasLostPool := e.holder != nil && r.Pool(e.holder.Agent.Pool) == nil
	if hasLostPool {
		names = slices.Insert(names, 0, e.holder.Agent.Name) // its pool may have been renamed
	}
	if len(names) == 0 {
		return
	}
	markedPool := cmp.Or(e.pod.Annotations[assignment.PoolKey], e.stamp.Pool)
	selecting := r.Selecting(e.pod)
	if roster.IsBorrower(e.pod) {
		selecting = e.lendingPools(r, markedPool)
	}
	// A pod that we stamped blocks until it ends, whatever becomes of its labels, its pool and its Leases.
	isStamped := markedPool != "" && e.pod.Spec.SchedulerName == r.SchedulerName && ShownEpoch(e.pod) > 0
	if len(selecting) == 0 && !isStamped {
		return
	}
	for _, name := range names {
		for _, pool := range selecting {
			e.blocks.addAgent(pool.Agent(name))
		}
		if isStamped && e.holder == nil {
			e.blocks.addAgent(roster.PoolKey{Namespace: e.pod.Namespace, Name: markedPool}.Agent(name))
		}
	}
	for _, label := range roster.Grant(e.stamp.Devices).Labels() {
		if r.MayShow(e.pod.Namespace, label) {
			e.blocks.addSeat(r.DeviceKinds.Key(e.pod.Spec.NodeName, label), unknownSlot)
		}
	}
	if e.holder == nil || hasLostPool {
		e.holdByMarks(selecting, markedPool, names[0])
	}
	if hasLostPool && r.Pool(e.holder.Agent.Pool) == nil {
		e.followPoolWithoutAgent(r)
	}
}

// lendingPools stands for the pools that select a borrower. It has the one from which the pod has its agent, unless that has gone.
func (e *entry) lendingPools(r *roster.Roster, markedPool string) []*roster.Pool {
	key := roster.PoolKey{Namespace: e.pod.Namespace, Name: markedPool}
	pool := r.Pool(key)
	if e.holder != nil {
		pool = cmp.Or(r.Pool(e.holder.Agent.Pool), lineage.RenamedTo(r, e.holder.Agent.Pool, e.holder.claim.Selector))
	}
	if pool == nil || e.pod.Spec.SchedulerName != r.SchedulerName {
		return nil
	}
	return []*roster.Pool{pool}
}

// parseStamp brings stamp up to date. An annotation that cannot be read says nothing.
func (e *entry) parseStamp() {
	annotation := e.pod.Annotations[assignment.AssignmentKey]
	if annotation == e.stampText {
		return
	}
	e.stampText = annotation
	e.stamp, _ = assignment.Parse([]byte(annotation))
	e.stamp.Params = nil
}

// markedAgentNames returns the agent names in the pod's annotations and labels.
func (e *entry) markedAgentNames() (names []string) {
	for _, name := range []string{e.pod.Annotations[assignment.AgentKey], e.stamp.Agent, e.pod.Labels[assignment.AgentKey]} {
		if name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// holdByMarks makes the pod the holder of that agent, in one of the pools that select it.
func (e *entry) holdByMarks(selecting []*roster.Pool, markedPool, agent string) {
	i := slices.IndexFunc(selecting, func(pool *roster.Pool) bool { return pool.Name == markedPool })
	if i < 0 {
		// A pool takes a pod over from another only if it has the agent. Otherwise the
		// pod would look like the holder of a removed agent, and be evicted.
		i = slices.IndexFunc(selecting, func(pool *roster.Pool) bool { return pool.Find(pool.NameNow(agent)) != nil })
	}
	if i < 0 || len(validation.IsDNS1123Label(agent)) > 0 {
		return
	}
	if e.holder == nil {
		e.holder = &Holder{Pod: e.pod, Epoch: ShownEpoch(e.pod), Devices: e.stamp.Devices, Revision: e.pod.Annotations[assignment.RevisionKey]}
	}
	e.holder.Agent = selecting[i].Agent(agent)
	e.holder.Lease = nil
}
