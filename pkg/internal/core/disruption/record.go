package disruption

import (
	"encoding/json"
	"maps"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/outage"
)

// Record is what a new leader must know. Its JSON is stored, so fields may only be added.
type Record struct {
	// Outages has the agents that count against maxUnavailable. One is stored
	// before its holder is evicted.
	Outages map[string]outage.Outage `json:"outages,omitempty"`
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

// DecodeRecord reads a stored record. One that cannot be read is empty.
func DecodeRecord(stored string) Record {
	var record Record
	if json.Unmarshal([]byte(stored), &record) != nil {
		return Record{}
	}
	return record
}

// Encode returns the record as it is stored.
func (r Record) Encode() string {
	data, _ := json.Marshal(r) // it is plain data
	return string(data)
}

// writableCopy shares the values behind pointers, so those must be replaced and not changed.
func (r Record) writableCopy() *Record {
	r.Outages = maps.Collect(maps.All(r.Outages))
	r.Blocked = maps.Collect(maps.All(r.Blocked))
	r.Removed = maps.Collect(maps.All(r.Removed))
	r.Moves = maps.Collect(maps.All(r.Moves))
	return &r
}
