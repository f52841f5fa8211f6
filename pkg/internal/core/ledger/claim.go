package ledger

import (
	"cmp"
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/lineage"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Claim is the content of a Lease. Its JSON is stored, so fields may only be added.
type Claim struct {
	Pod PodRef `json:"pod"`
	// Ticket is the one resourceVersion at which the pod may be bound. It is
	// empty if the Lease was rebuilt for a pod that was already bound.
	Ticket string `json:"ticket,omitempty"`
	Pool   string `json:"pool"`
	Agent  string `json:"agent"`
	Node   string `json:"node"`

	// Device is the node label, in a device's Lease, and Seat says which of the device's Leases
	// it is. The fields below them are in an agent's.
	Device string `json:"device,omitempty"`
	Seat   Seat   `json:"seat,omitzero"`

	Epoch   int64        `json:"epoch,omitempty"`
	Devices roster.Grant `json:"devices,omitempty"`
	// Seats is by label, and leaves out those that are zero.
	Seats map[string]Seat `json:"seats,omitempty"`
	// All names those of the devices for which the agent takes every match.
	All []string `json:"all,omitempty"`
	// Requests has, by the devices' names, what else agent-devices must know of them. It leaves out those with nothing.
	Requests map[string]DeviceRequest `json:"requests,omitempty"`
	Needs    string                   `json:"needs,omitempty"`
	Revision string                   `json:"revision,omitempty"`
	// Mounts is all that agent-devices reads for the pod.
	Mounts roster.Mounts `json:"mounts,omitempty"`
	// Volumes has the agent's PersistentVolumes, by their names in the pod template. It passes from
	// claim to claim. An empty value is left by a person who has let the agent start afresh.
	Volumes map[string]string `json:"volumes,omitempty"`
	// SeenVolumes is what the Lease recorded when this claim was made, and is not stored. Volumes replaces just that, which may be a namesake's.
	SeenVolumes map[string]string `json:"-"`
	// OrdinalClaims has the PersistentVolumeClaims that a StatefulSet has made for the pod, by their names in the pod template.
	// A value is empty if a volume is about to be adopted under that name, and the claim has none of the agent's data yet.
	OrdinalClaims map[string]types.UID `json:"ordinalClaims,omitempty"`
	// Borrowed is set if the pod only borrows the agent. Lender then names the last pod that has run it, and OrdinalClaims is that one's.
	Borrowed bool   `json:"borrowed,omitempty"`
	Lender   string `json:"lender,omitempty"`
	// Owner is the pod's controller.
	Owner types.UID `json:"owner,omitempty"`
	// Beside is the namespace's other pools that have an agent of this name and select other pods. Those are other agents.
	Beside []string `json:"beside,omitempty"`
	// BesideSelectors has the Selector of each of those pools, by which it is known after a rename.
	BesideSelectors []string `json:"besideSelectors,omitempty"`
	// Selector is a hash of the pool's podSelector, which a pool keeps when it is renamed.
	Selector string `json:"selector,omitempty"`

	// MovedTo is set in the Lease of a pool that the agent has left, and names its pool now. MovedAt
	// is when that Lease was first claimed so, in seconds since 1970. Such a claim has no node.
	MovedTo string `json:"movedTo,omitempty"`
	MovedAt int64  `json:"movedAt,omitempty"`
	// RenamedTo is set beside those if the agent has another name now.
	RenamedTo string `json:"renamedTo,omitempty"`
	// Formerly is the name that the agent was declared to have had. RunsAs is set if the pod was given it under that name, or an earlier one.
	Formerly string `json:"formerly,omitempty"`
	RunsAs   string `json:"runsAs,omitempty"`
	// Quarantine is set in a device's Lease while a pod that was deleted by force may still be using it. It passes from
	// claim to claim, and keeps the Lease for the agent.
	Quarantine []LostNode `json:"quarantine,omitempty"`
	// KeptFor goes with Quarantine, and tells that agent from its namesakes.
	KeptFor *QuarantineOwner `json:"keptFor,omitempty"`
	// Drained is set in an agent's Lease once somebody else has evicted the pod, and the agent keeps its replica for a disruption budget's sake.
	Drained bool `json:"drained,omitempty"`
	// ForgottenAt is when a generated agent's node or device had been away for its forgetAfter, in seconds since 1970. The next claim drops it.
	ForgottenAt int64 `json:"forgottenAt,omitempty"`
	// Twins names the nodes that have shown the serial of a generated agent's device while Node did too, and so have another device. The next claim drops it.
	Twins []string `json:"twins,omitempty"`
	// Ended is set once the Lease's history says how the pod has ended. The next claim drops it.
	Ended bool `json:"ended,omitempty"`
	// DeadSince is when the pod was found to have ended, in seconds since 1970. It is set only in a Lease that is to be deleted.
	DeadSince int64 `json:"deadSince,omitempty"`
}

// Nobody is the UID in a Lease that has been given back. No pod has it, so the ticket is dead.
const Nobody = "nobody"

// Seat is one of the places that a device has for holders. Each has a Lease, so there are never more holders than seats.
type Seat struct {
	// Slot counts from 0.
	Slot int `json:"slot,omitempty"`
	// Cluster is set if the device is the same on every node. Its holder has a Lease
	// for the cluster, and also the one that it would have if the device were its node's.
	Cluster bool `json:"cluster,omitempty"`
}

// PodRef names one pod.
type PodRef struct {
	Namespace string    `json:"namespace"`
	Name      string    `json:"name"`
	UID       types.UID `json:"uid"`
}

func (r PodRef) String() string { return r.Namespace + "/" + r.Name }

// RefTo returns the reference to pod.
func RefTo(pod *corev1.Pod) PodRef { return PodRef{pod.Namespace, pod.Name, pod.UID} }

// AgentKey returns the agent that is claimed, or for which the device is.
func (c *Claim) AgentKey() roster.AgentKey {
	return roster.PoolKey{Namespace: c.Pod.Namespace, Name: c.Pool}.Agent(c.Agent)
}

// LeaseName returns the name of the Lease that the claim belongs in.
func (c *Claim) LeaseName() string {
	if c.Device == "" {
		return AgentLease(c.AgentKey())
	}
	place := kube.NodeInName(c.Node)
	identity := []string{c.Node, c.Device}
	if c.Seat.Cluster {
		place = "cluster"
		identity[0] = ""
	}
	if c.Seat.Slot != 0 {
		identity = append(identity, strconv.Itoa(c.Seat.Slot))
	}
	return "device." + place + "." + roster.Digest(identity)
}

// WithDevices returns an agent's claim and one for each Lease of its devices.
func (c *Claim) WithDevices() []*Claim {
	claims := []*Claim{c}
	for _, label := range c.Devices.Labels() {
		device := Claim{Pod: c.Pod, Ticket: c.Ticket, Pool: c.Pool, Agent: c.Agent, Node: c.Node, Device: label, Seat: c.Seats[label]}
		if device.Seat.Cluster {
			claims = append(claims, new(device))
			device.Seat.Cluster = false
		}
		claims = append(claims, &device)
	}
	return claims
}

// LeavesOut reports whether c, an agent's claim, proves that other is left over
// from an earlier attempt to schedule a pod that is now bound.
//
// The pod's annotations can be edited, so they only say which claim to ask. A
// pod is bound at its latest ticket, so no edit lets an earlier attempt's claim
// speak against the real one.
func (c *Claim) LeavesOut(other *Claim, pod *corev1.Pod) bool {
	if c == nil || c.MovedTo != "" || c.Pod.UID != pod.UID || c.Epoch != ShownEpoch(pod) || other.Ticket == "" {
		return false
	}
	if c.Ticket != "" && !kube.IsNewerVersion(c.Ticket, other.Ticket) {
		return false
	}
	if other.Device != "" {
		seat := c.Seats[other.Device]
		inScope := (other.Seat.Cluster && seat.Cluster) || (!other.Seat.Cluster && other.Node == c.Node)
		return !inScope || other.Seat.Slot != seat.Slot || !slices.Contains(c.Devices.Labels(), other.Device)
	}
	return other.AgentKey() != c.AgentKey() && (other.MovedTo == "" || cmp.Or(other.RenamedTo, other.Agent) != c.Agent)
}

// ShownAgent returns the agent that a pod's annotations name.
func ShownAgent(pod *corev1.Pod) roster.AgentKey {
	return roster.PoolKey{Namespace: pod.Namespace, Name: pod.Annotations[assignment.PoolKey]}.Agent(pod.Annotations[assignment.AgentKey])
}

// ShownEpoch returns the epoch in a pod's annotations, or 0. It ignores one so
// large that it would soon leave the integers that every JSON reader keeps exact.
func ShownEpoch(pod *corev1.Pod) int64 {
	epoch, err := strconv.ParseInt(pod.Annotations[assignment.EpochKey], 10, 53)
	if err != nil {
		return 0
	}
	return max(epoch, 0)
}

// Locate records what readers without the roster must know: what tells the agent from its
// namesakes, should their pools be renamed, how it asks for its devices, and what it mounts.
func (c *Claim) Locate(r *roster.Roster) {
	record := lineage.NewRecord(r, c.AgentKey())
	c.Selector = cmp.Or(record.Selector, c.Selector)
	c.Beside, c.BesideSelectors = record.Beside, record.BesideSelectors
	c.Formerly = r.FormerName(c.AgentKey())
	agent := c.agentIn(r)
	if agent == nil {
		return
	}
	for _, request := range agent.Needs.Devices {
		if request.All {
			c.All = append(c.All, request.Name)
		}
	}
	c.Mounts = agent.Mounts()
	c.Requests = deviceRequestsOf(agent.Needs, c.Devices)
}

// OwnPodName names the last pod that has run the agent, and not only borrowed it. It is empty if there is none.
func (c *Claim) OwnPodName() string {
	if c.Borrowed {
		return c.Lender
	}
	return c.Pod.Name
}

// Borrow makes this a borrower's claim, which keeps what ties a StatefulSet's claims to the agent. The last claim may be nil.
func (c *Claim) Borrow(last *Claim) {
	c.Borrowed = true
	if last != nil {
		c.Lender = last.OwnPodName()
		c.OrdinalClaims = last.OrdinalClaims
	}
}

// agentIn returns nil if the roster does not let the pod have the agent.
func (c *Claim) agentIn(r *roster.Roster) *roster.Agent {
	if pool := r.Pool(c.AgentKey().Pool); pool != nil && c.Borrowed {
		return pool.FindEvenIfDisabled(c.Agent)
	}
	return r.Agent(c.AgentKey())
}

// Lineage returns what an agent's claim says about its pool and its namesakes.
func (c *Claim) Lineage() lineage.Record {
	return lineage.Record{Agent: c.AgentKey(), Selector: c.Selector, Beside: c.Beside, BesideSelectors: c.BesideSelectors, MovedTo: c.MovedTo, RenamedTo: c.RenamedTo}
}

// Outgrown reports whether this is an agent's claim that lies in a Lease which is now a namesake's.
func (c *Claim) Outgrown(r *roster.Roster) bool {
	return c.Device == "" && c.Lineage().IsOutgrown(r)
}

// HasHistory reports whether the claim's Lease is the one that keeps its agent's.
func (c *Claim) HasHistory() bool { return c.isForHolder() }

// isForHolder reports whether a pod was to run an agent with this claim. Those for devices and for former pools only go with such a one.
func (c *Claim) isForHolder() bool { return c.Device == "" && c.MovedTo == "" }
