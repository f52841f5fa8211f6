package disruption

import (
	"encoding/json"

	"k8s.io/apimachinery/pkg/types"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
)

// Cause is why a holder is evicted. It is stored, and is a metric's label.
type Cause string

// The causes.
const (
	Removed      Cause = "Removed"
	HardwareLost Cause = "HardwareLost"
	Outdated     Cause = "Outdated"
	Handover     Cause = "Handover"
	NotGranted   Cause = "NotGranted"
	Replugged    Cause = "Replugged"
	Failover     Cause = "Failover"
	Stranded           = Cause(configv1.RebalanceStranded)
	BetterPlace        = Cause(configv1.RebalanceBetterPlace)
	NodeChanged        = Cause(configv1.RebalanceNodeChanged)
)

// Record is what a new leader must know. Its JSON is stored, so fields may only be added.
type Record struct {
	// Outages has the agents that count against maxUnavailable. One is stored
	// before its holder is evicted.
	Outages map[string]Outage `json:"outages,omitempty"`
	// Blocked has the Deployments whose new pod could not be placed after a handover.
	Blocked map[string]Block `json:"blocked,omitempty"`
	// Update is set while outdated holders are being replaced.
	Update *Update `json:"update,omitempty"`
	// Removal is set while a mass removal waits.
	Removal *Removal `json:"removal,omitempty"`
	// Removed has the agents whose holders lately lost their names and did not have to wait, each with that time in seconds since 1970.
	Removed map[string]int64 `json:"removed,omitempty"`
	// Narrowing is set from when the grants leave out more than one holder, until the pool has none of them.
	Narrowing *Narrowing `json:"narrowing,omitempty"`
	// Moves has the agents that were moved to rebalance, until that is known to have helped. They are not moved again meanwhile.
	Moves map[string]Attempt `json:"moves,omitempty"`
}

// Attempt is a move that has yet to help.
type Attempt struct {
	// Pod is the holder that was evicted, and Node and Devices where the agent was to go.
	Pod     types.UID `json:"pod"`
	Node    string    `json:"node"`
	Devices []string  `json:"devices,omitempty"`
	// For is the stranded agent that it made way for, if any, and Holders how many the pool had.
	For     string `json:"for,omitempty"`
	Holders int    `json:"holders,omitempty"`
	// Conditions is a hash of the roster and of the nodes.
	Conditions string `json:"conditions"`
}

// Update is a wave of replacements.
type Update struct {
	// Since is in milliseconds since 1970, like an epoch. A holder with an epoch from then on is part of the wave.
	Since int64 `json:"since"`
	// WasDown is the agents that were down before the wave touched them.
	WasDown []string `json:"wasDown,omitempty"`
}

// Narrowing is an edit of the pool's grant that may be a mistake.
type Narrowing struct {
	// Since is in seconds since 1970, and Grant is the hash of the grant.
	Since int64  `json:"since"`
	Grant string `json:"grant"`
}

// Removal is an edit that took the names of many of a pool's holders.
type Removal struct {
	// Since is in seconds since 1970, and Names is a hash of the names that the edit gave the pool.
	Since int64  `json:"since"`
	Names string `json:"names"`
}

// Outage is an agent that is down because of an eviction of ours.
type Outage struct {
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
	Handover *Revision `json:"handover,omitempty"`
	// Ring names the agents that are evicted together, since they take each other's places.
	Ring []string `json:"ring,omitempty"`
	// Place is set while one is kept for the successor. v0.1.0 kept none.
	Place *Place `json:"place,omitempty"`
}

// Revision is the revision of a Deployment for whose sake a holder is evicted.
type Revision struct {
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

// Block leaves a revision alone until something changes.
type Block struct {
	Revision int64  `json:"revision"`
	Agent    string `json:"agent"`
	// Conditions is a hash of the roster and of the agent's nodes.
	Conditions string `json:"world"`
	Tries      int    `json:"tries"`
}

// DecodeRecord reads a stored record. One that cannot be read is empty.
func DecodeRecord(text string) Record {
	var record Record
	if json.Unmarshal([]byte(text), &record) != nil {
		return Record{}
	}
	return record
}

// Encode returns the record as it is stored.
func (r Record) Encode() string {
	data, _ := json.Marshal(r) // it is plain data
	return string(data)
}
