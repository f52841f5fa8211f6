package placement

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	fwk "k8s.io/kube-scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// Request is a pod, and the cluster as the pod's scheduling cycle sees it.
type Request struct {
	Pod   *corev1.Pod
	Shape *room.Shape
	Now   time.Time
	Nodes []fwk.NodeInfo
	// Filters are asked only if a node has the hardware of a free agent.
	Filters Filters
	// FiltersFor is asked in their place if the pod is not the same with every agent. It gets a copy from volumes.Mounted.
	FiltersFor func(*corev1.Pod) Filters
	// Volumes is nil if the profile does not run VolumeBinding.
	Volumes volumes.Lookup
	// AwaitClaims is set for a pod that exists. It waits until the claims for its agent's volumes do too.
	AwaitClaims bool
	// Nominated returns the pods that wait for their victims to go. It may be nil.
	Nominated func() []Nomination
	// Ended reports whether a pod is known to have ended, which the ledger may have yet to hear. It may be nil.
	Ended func(*corev1.Pod) bool
	// Refusals returns, by name, the API server's words for a pool's agents whose writes it has refused. It may be nil.
	Refusals func(roster.PoolKey) map[string]string
	// Simulate returns a copy of that cluster. It is called only while a place is reserved, or to choose an agent to preempt for.
	Simulate func() Cluster
}

// Nomination is a pod, and the node on which it has preempted others.
type Nomination struct {
	Pod  *corev1.Pod
	Node string
}

// Outcome is what becomes of a pod.
type Outcome int

const (
	// Wait is for a pod that no preemption can help.
	Wait Outcome = iota
	// NoRoom is for a pod that the filters keep off every node with a free agent's hardware.
	NoRoom
	// Failed is for a pod about which a filter or an extender gave no answer.
	Failed
	// Unmatched is for a pod that gets no agent, and that the stock scheduler's code places.
	Unmatched
	// Placed is for a pod that has an agent and a node.
	Placed
)

func (o Outcome) String() string {
	return [...]string{"Wait", "NoRoom", "Failed", "Unmatched", "Placed"}[o]
}

// Decision is the answer to a Request.
type Decision struct {
	Outcome Outcome
	// Pool is nil unless exactly one pool selects the pod.
	Pool *roster.Pool
	// Agent is also set for NoRoom, if Varies is and preemption could make room for that agent.
	Agent *roster.Agent
	Node  string
	// Pod is the pod as it would be with the agent, for a simulation. Varies is set if that is not the request's.
	Pod    *corev1.Pod
	Varies bool
	// Among is the nodes that were compared.
	Among []string
	// Why says why the pod waits, or why it goes to that node, and WhyAgent why it gets that agent.
	Why, WhyAgent string
	Err           error
	// RetryAt, unless zero, is when what the pod waits for will end by itself.
	RetryAt time.Time
	// Roster is the one that was in force.
	Roster *roster.Roster

	request      Request
	sets         owners.Templates
	finder       volumes.Finder
	poolState    *poolState
	search       *search
	reservations podReservations
	// reservedDevices is those that were reserved for the agent, and volumeUses is the volumes that it would have.
	reservedDevices []string
	volumeUses      []volumes.Use
	// uncacheable is set if more than room and the ledger bears on the answer, so that it does not hold for the next pod.
	uncacheable bool
}

// NewVolumes names those of the chosen agent's volumes that would be made for it, empty.
func (d *Decision) NewVolumes() []string { return volumes.NewAmong(d.volumeUses) }

// HasFreeAgents reports whether there was an agent that the pod could have taken, if that had a place.
func (d *Decision) HasFreeAgents() bool { return d.search != nil }

// Requested returns the pod of the request.
func (d *Decision) Requested() *corev1.Pod { return d.request.Pod }

func (d *Decision) setWhyInPool(why string) { d.Why = "pool " + d.Pool.Name + ": " + why }

func (d *Decision) setAgent(agent *roster.Agent) {
	d.Agent = agent
	d.Pod = d.search.podWith(agent)
	if d.Varies {
		d.volumeUses = d.search.variants.of(agent).uses
	}
}

func (d *Decision) setPlace(chosen *choice) {
	d.setAgent(chosen.agent)
	d.Outcome = Placed
	d.Node = chosen.node
	d.Among = chosen.among
	d.Why = chosen.why
	switch {
	case d.search.requested != nil:
		d.WhyAgent = "the pod names it"
	case d.reservations.owns(chosen.agent.Name):
		d.WhyAgent = "it was evicted for this pod to take"
	case chosen.node == d.request.Pod.Status.NominatedNodeName:
		d.WhyAgent = "it is the first free agent that suits the nominated node"
	default:
		d.WhyAgent = "no free agent with a higher priority, or earlier in the roster, has a place"
	}
}

// The reasons for which a node is ruled out, in the words of the scheduler's events.
const (
	LacksHardware  = "node(s) lack the hardware of every free agent"
	KeptForAnother = "node(s) are kept for an agent that is being replaced"
)

// WhyPreemptionCannotHelp says why the pod would gain nothing by preempting pods on a node, or returns "". It only reads.
func (d *Decision) WhyPreemptionCannotHelp(node string) string {
	switch {
	case d.IsRejected(node) || d.reservations.barsPreemptionOn(node):
		return KeptForAnother
	case d.search != nil && !d.hasHardwareOn(node):
		return LacksHardware
	}
	return ""
}

// hasHardwareOn reports whether a node has the hardware of an agent that the pod could take.
func (d *Decision) hasHardwareOn(node string) bool {
	flow := d.search.flow
	suitsNode := func(own reservation) bool { return flow.Suits(d.Pool.Find(own.Agent.Name), node) }
	switch {
	case d.Varies && (d.Agent == nil || !flow.Suits(d.Agent, node)):
		return false
	case d.reservations.mustTakeOwn && !slices.ContainsFunc(d.reservations.own, suitsNode):
		return false
	case d.search.requested != nil && !flow.Suits(d.search.requested, node):
		return false
	}
	return flow.BestOn(node) != nil
}
