package disruption

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/history"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/outage"
)

// Record is what a new leader must know. Its JSON is stored, so fields may only be added.
type Record struct {
	// Selector is a hash of the pool's podSelector, by which the record is found after a rename. An empty record has none.
	Selector string `json:"selector,omitempty"`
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
	// ManyForgottenAt is when the latest of many generated agents was forgotten, in seconds since 1970. All until then wait as a mass removal does.
	ManyForgottenAt int64 `json:"manyForgottenAt,omitempty"`
	// Slips has the edits that lately took holders' names, the oldest first.
	Slips []Slip `json:"slips,omitempty"`
	// Narrowing is set from when the grants leave out more than one holder, until the pool has none of them.
	Narrowing *Narrowing `json:"narrowing,omitempty"`
	// Moves has the agents that were moved to rebalance, until that is known to have helped. They are not moved again meanwhile.
	Moves map[string]Attempt `json:"moves,omitempty"`
	// Unlent has the borrowers that still wait although a holder has been evicted for them.
	Unlent []types.UID `json:"unlent,omitempty"`
}

// DecodeRecord reads a stored record. One that cannot be read is empty.
func DecodeRecord(stored string) Record {
	var record Record
	if json.Unmarshal([]byte(stored), &record) != nil {
		return Record{}
	}
	return record
}

// IsRecord reports whether a stored text can be read.
func IsRecord(stored string) bool { return json.Unmarshal([]byte(stored), &Record{}) == nil }

// Encode returns the record as it is stored.
func (r Record) Encode() string {
	data, _ := json.Marshal(r) // it is plain data
	return string(data)
}

// IsEmpty reports whether there is nothing to store.
func (r Record) IsEmpty() bool {
	r.Selector = ""
	return r.Encode() == "{}"
}

// IsUnderWay reports whether evictions have begun or wait, so that to lose the record would do harm.
func (r Record) IsUnderWay() bool {
	return len(r.Outages) > 0 || r.Update != nil || r.Removal != nil || r.Narrowing != nil || r.ManyForgottenAt != 0
}

// Joined returns a pool's record together with one that was kept under its former name. Where both have an entry, its own counts.
func (r Record) Joined(former Record) Record {
	joined := r.writableCopy()
	joined.Outages = joinEntries(r.Outages, former.Outages)
	joined.Blocked = joinEntries(r.Blocked, former.Blocked)
	joined.Removed = joinEntries(r.Removed, former.Removed)
	joined.Moves = joinEntries(r.Moves, former.Moves)
	joined.Update = cmp.Or(r.Update, former.Update)
	joined.Removal = cmp.Or(r.Removal, former.Removal)
	joined.Narrowing = cmp.Or(r.Narrowing, former.Narrowing)
	joined.ManyForgottenAt = max(r.ManyForgottenAt, former.ManyForgottenAt)
	joined.Unlent = slices.Concat(r.Unlent, former.Unlent)
	if len(r.Slips) == 0 {
		joined.Slips = former.Slips
	}
	return *joined
}

func joinEntries[V any](own, former map[string]V) map[string]V {
	joined := maps.Collect(maps.All(former))
	maps.Copy(joined, own)
	return joined
}

// Evictees returns the holders that are to be evicted, or have been.
func (r Record) Evictees() sets.Set[types.UID] { return sets.KeySet(r.Evictions()) }

// Evictions returns the same pods, with how each is evicted.
func (r Record) Evictions() map[types.UID]history.Eviction {
	evictions := map[types.UID]history.Eviction{}
	byMethod := outages{byAgent: r.Outages, methods: methods}
	for agent, current := range r.Outages {
		rules := byMethod.methodOf(agent).Rules
		evictions[current.Pod] = history.Eviction{Cause: string(current.Cause), ByDeletion: rules.ByForce || rules.AtOnce}
	}
	return evictions
}

// writableCopy shares the values behind pointers, so those must be replaced and not changed.
func (r Record) writableCopy() *Record {
	r.Outages = maps.Collect(maps.All(r.Outages))
	r.Blocked = maps.Collect(maps.All(r.Blocked))
	r.Removed = maps.Collect(maps.All(r.Removed))
	r.Moves = maps.Collect(maps.All(r.Moves))
	return &r
}
