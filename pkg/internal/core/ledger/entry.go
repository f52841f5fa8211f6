package ledger

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/validation"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// entry is all that is known about one pod UID.
type entry struct {
	uid types.UID
	// pod is nil until the pod is seen, and after it has ended.
	pod            *corev1.Pod
	ended, certain bool
	// leases is in name order, so that the order of events never decides a tie.
	leases  []*Lease
	assumed *Claim

	// holder, blocks and filed follow from the fields above.
	holder *Holder
	blocks resources
	filed  filing

	// parsedFrom is the assignment annotation that parsed came from.
	parsedFrom string
	parsed     assignment.Assignment
}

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

// resources is what one pod keeps from all others, and whose count of agents it adds to.
type resources struct {
	agents  []roster.AgentKey
	devices []use
	owner   types.UID
}

func resourcesOf(claim *Claim, kinds roster.DeviceKinds) resources {
	r := resources{owner: claim.Owner}
	r.addClaim(claim, kinds)
	return r
}

func (r *resources) addClaim(claim *Claim, kinds roster.DeviceKinds) {
	if claim.Device != "" {
		r.addUse(kinds.Key(claim.Node, claim.Device), claim.Seat.Slot)
		return
	}
	r.addAgent(claim.AgentKey())
	for _, label := range claim.Devices.Labels() {
		r.addUse(kinds.Key(claim.Node, label), claim.Seats[label].Slot)
	}
}

func (r *resources) addAgent(key roster.AgentKey) {
	if !slices.Contains(r.agents, key) {
		r.agents = append(r.agents, key)
	}
}

// derive works out holder and blocks. A bound pod blocks all that its Leases
// give it and all that its marks claim, since either may have been tampered with.
func (e *entry) derive(r *roster.Roster) {
	e.holder, e.blocks = nil, resources{}
	defer e.blockNamesakes(r)
	if e.assumed != nil {
		e.blocks = resourcesOf(e.assumed, r.DeviceKinds)
	}
	if e.pod == nil || e.pod.Spec.NodeName == "" {
		return
	}
	leases := e.leasesInForce()
	for _, lease := range leases {
		if !lease.Claim.Outgrown(r) {
			e.blocks.addClaim(lease.Claim, r.DeviceKinds)
		}
	}
	e.holder = e.holderByLease(r, leases)
	e.leaveReusedName(r)

	names := e.carriedNames()
	if e.holder != nil && r.Pool(e.holder.Agent.Pool) == nil {
		names = slices.Insert(names, 0, e.holder.Agent.Name) // its pool may have been renamed
	}
	if len(names) > 0 {
		e.blockByMarks(r, names)
	}
	if e.holder != nil {
		e.blocks.owner = kube.ControllerUID(e.pod)
	}
}

// leasesInForce leaves out the Leases of earlier attempts.
func (e *entry) leasesInForce() []*Lease {
	shown := ShownAgent(e.pod)
	i := slices.IndexFunc(e.leases, func(l *Lease) bool { return l.Claim.Device == "" && l.Claim.AgentKey() == shown })
	if i < 0 || len(e.leases) == 1 {
		return e.leases
	}
	return slices.DeleteFunc(slices.Clone(e.leases), func(l *Lease) bool { return e.leases[i].Claim.LeavesOut(l.Claim, e.pod) })
}

// holderByLease goes by the agent's Lease that best fits the roster, and then by the latest.
func (e *entry) holderByLease(r *roster.Roster, leases []*Lease) *Holder {
	var best *Lease
	for _, lease := range leases {
		if lease.Claim.Device == "" && lease.Claim.MovedTo == "" && (best == nil || e.prefers(r, lease.Claim, best.Claim)) {
			best = lease
		}
	}
	// The Lease cache may be behind the pod's, and show only an earlier attempt.
	// Then the pod's own marks are the better guess, until the Lease comes.
	if best == nil || (best.Claim.Ticket != "" && best.Claim.Node != e.pod.Spec.NodeName) {
		return nil
	}
	c := best.Claim
	return &Holder{
		Agent: c.AgentKey(), Pod: e.pod, Epoch: c.Epoch,
		Devices: c.Devices, Revision: c.Revision, Needs: c.Needs, Lease: best, Ticket: c.Ticket, claim: c,
	}
}

// prefers compares two claims that name the pod. It has one for each name that its pool has had, and another pool may have an old name now.
func (e *entry) prefers(r *roster.Roster, a, b *Claim) bool {
	fit := func(c *Claim) int {
		switch pool := r.Pool(c.AgentKey().Pool); {
		case pool == nil:
			return 0
		case pool.Selects(e.pod):
			return 3
		case a.Agent == b.Agent && pool.Find(c.Agent) != nil:
			return 2
		}
		return 1
	}
	if fit(a) != fit(b) {
		return fit(a) > fit(b)
	}
	return b.Ticket != "" && (a.Ticket == "" || kube.IsNewerVersion(a.Ticket, b.Ticket))
}

// carriedNames returns the agent names in the pod's annotations and labels.
func (e *entry) carriedNames() []string {
	if text := e.pod.Annotations[assignment.AssignmentKey]; text != e.parsedFrom {
		e.parsedFrom = text
		e.parsed, _ = assignment.Parse([]byte(text)) // one that cannot be read says nothing
		e.parsed.Params = nil
	}
	var names []string
	for _, name := range []string{e.pod.Annotations[assignment.AgentKey], e.parsed.Agent, e.pod.Labels[assignment.AgentKey]} {
		if name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func (e *entry) blockByMarks(r *roster.Roster, names []string) {
	pools := r.Selecting(e.pod)
	shown := cmp.Or(e.pod.Annotations[assignment.PoolKey], e.parsed.Pool)
	// A pod that we stamped blocks until it ends, whatever becomes of its labels, its pool and its Leases.
	stamped := shown != "" && e.pod.Spec.SchedulerName == r.SchedulerName && ShownEpoch(e.pod) > 0
	if len(pools) == 0 && !stamped {
		return
	}
	for _, name := range names {
		for _, pool := range pools {
			e.blocks.addAgent(pool.Agent(name))
		}
		if stamped && e.holder == nil {
			e.blocks.addAgent(roster.PoolKey{Namespace: e.pod.Namespace, Name: shown}.Agent(name))
		}
	}
	devices := roster.Grant(e.parsed.Devices)
	for _, label := range devices.Labels() {
		if r.MayShow(e.pod.Namespace, label) {
			e.blocks.addUse(r.DeviceKinds.Key(e.pod.Spec.NodeName, label), anySlot)
		}
	}

	if e.holder != nil && r.Pool(e.holder.Agent.Pool) != nil {
		return
	}
	// A pool takes a pod over from another only if it has the agent. Otherwise the
	// pod would look like the holder of a removed agent, and be evicted.
	i := slices.IndexFunc(pools, func(p *roster.Pool) bool { return p.Name == shown })
	if i < 0 {
		i = slices.IndexFunc(pools, func(p *roster.Pool) bool { return p.Find(names[0]) != nil })
	}
	if i < 0 || len(validation.IsDNS1123Label(names[0])) > 0 {
		return
	}
	if e.holder == nil {
		e.holder = &Holder{Pod: e.pod, Epoch: ShownEpoch(e.pod), Devices: devices, Revision: e.pod.Annotations[assignment.RevisionKey]}
	}
	e.holder.Agent, e.holder.Lease = pools[i].Agent(names[0]), nil
}
