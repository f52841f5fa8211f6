// Package outage follows one agent from the decision to evict its holder until another pod runs it. An Outage is stored
// before anybody is evicted, so that a new leader knows of it. The package may not decide whom to evict, and looks nothing up.
//
//	         Planned            the holder is          the holder          another pod
//	                            evicted                has ended           is bound
//	None ------------> Pending ------------> Leaving ------------> Free ------------> Starting
//	                      |                                         |                    |
//	                      | NoLongerWanted                          | Superseded,        | Recovered
//	                      |                                         | ScaledDown,        |
//	                      v                                         v Placeless          v
//	                     None                                      None                 None
//
// If the holder is evicted for a borrower, the phase is Lent while that pod is bound, and Free before and after.
//
// The phase follows from the agent's holder, so it is not stored. Step has every other change. An outage also
// ends in any phase if its agent leaves the roster.
package outage

import (
	"k8s.io/apimachinery/pkg/types"
)

// Cause is why a holder is evicted. It is stored, and is a metric's label.
type Cause string

// Outage is an agent that is down because of an eviction of ours. Its JSON is stored, so fields may only be added.
type Outage struct {
	// Pod is the holder that is evicted.
	Pod   types.UID `json:"pod"`
	Cause Cause     `json:"cause"`
	// Since is in seconds since 1970.
	Since int64 `json:"since"`
	// Ready is how many of the pool's agents were up, or down in an outage. When as
	// many are Ready again, another agent has taken this one's pod or room.
	Ready int `json:"ready"`
	// Inherited is set if the agent was still down from an earlier eviction when Pod's was decided.
	Inherited bool `json:"inherited,omitempty"`
	// WasDown is set if the agent was down before we touched it. It uses no turn, and its outage ends as soon as it has a holder.
	WasDown bool `json:"wasDown,omitempty"`
	// Handover is set until the agent's next holder is known.
	Handover *Handover `json:"handover,omitempty"`
	// Ring names the agents that are evicted together, since they take each other's places.
	Ring []string `json:"ring,omitempty"`
	// Borrower is the pod that has the agent before the successor, until that pod has ended or has missed its chance.
	Borrower types.UID `json:"borrower,omitempty"`
	// Place is set while one is reserved for the successor.
	Place *Place `json:"place,omitempty"`
	// Formerly is the agent's earlier names, the latest first, in case a rename is undone or made again with another name.
	Formerly []string `json:"formerly,omitempty"`
}

// Handover is the revision of a Deployment for whose sake a holder is evicted.
type Handover struct {
	Deployment string `json:"deployment"`
	Revision   int64  `json:"revision"`
	// Holders is how many agents that revision had.
	Holders int `json:"holders"`
}

// Place is where an evicted holder's successor is to go.
type Place struct {
	Node    string   `json:"node"`
	Devices []string `json:"devices,omitempty"`
	// From is the holder's node, and Owner the successor's controller.
	From  string    `json:"from"`
	Owner types.UID `json:"owner"`
}

// Holder is the pod that holds the agent now. It is zero if there is none.
type Holder struct {
	UID   types.UID
	Ready bool
	// Terminating is set once it has been asked to stop.
	Terminating bool
	// FailingOver is set if its node is lost, so that it will stop only by force.
	FailingOver bool
}

// Phase is how far an outage has got.
type Phase string

const (
	// None is the phase of an agent that has no outage.
	None Phase = "None"
	// Pending lasts until the holder has been made to stop.
	Pending Phase = "Pending"
	// Leaving lasts until it has ended.
	Leaving Phase = "Leaving"
	// Free lasts until another pod is bound with the agent.
	Free Phase = "Free"
	// Lent lasts while the borrower is bound.
	Lent Phase = "Lent"
	// Starting lasts until that pod has shown that it runs.
	Starting Phase = "Starting"
)

// Phase returns None for a nil outage.
func (o *Outage) Phase(holder Holder) Phase {
	switch {
	case o == nil:
		return None
	case holder.UID == "":
		return Free
	case holder.UID == o.Borrower:
		return Lent
	case holder.UID != o.Pod:
		return Starting
	case holder.Terminating && !holder.FailingOver:
		return Leaving
	}
	return Pending
}

// HasBegun reports whether the agent is down by our doing: by this eviction, or still by an earlier one.
func (o *Outage) HasBegun(holder Holder) bool {
	return o.Phase(holder) != Pending || (o.Inherited && !holder.Ready)
}
