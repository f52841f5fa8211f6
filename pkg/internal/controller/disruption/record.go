package disruption

import (
	"cmp"
	"context"
	"time"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// verifyRecordEvery is how soon a record of evictions under way is stored again after someone has deleted or damaged its Lease, which is not watched.
const verifyRecordEvery = 10 * time.Second

// rivalMemory is how long another scheduler is taken to be active after it has written a record.
const rivalMemory = 5 * time.Minute

// poolRecord is a pool's record as this leader knows it, and the Lease that stores it. What the Lease says counts, unless it says nothing or is behind a rename.
type poolRecord struct {
	note   *claim.Note
	readAt time.Time
	// text is the record in force. It is empty while none is known.
	text string
	// selector is the hash of the podSelector of the pool that it belongs to, or "" if that is not known.
	selector string
	// isAheadOfLease is set from when a rename has changed the text until that is stored.
	isAheadOfLease bool
	// heir is set once the record has gone to the pool's new name.
	heir *poolRecord
	// rivalSeenAt is when the Lease last had a text that this scheduler is not known to have written.
	rivalSeenAt time.Time
	// leftAt is when the pool was found to have left the roster.
	leftAt time.Time
}

func (r *poolRecord) get() disruption.Record { return disruption.DecodeRecord(r.text) }

// takeFromLease is for a note that has just been read.
func (r *poolRecord) takeFromLease(now time.Time) {
	r.readAt = now
	if !r.isAheadOfLease && disruption.IsRecord(r.note.Text()) {
		r.text = r.note.Text()
	}
}

// verifyAfter returns when the Lease is next to be read, or 0 if to lose it would do no harm.
func (r *poolRecord) verifyAfter(now time.Time) time.Duration {
	if !r.get().IsUnderWay() {
		return 0
	}
	return max(r.readAt.Add(verifyRecordEvery).Sub(now), soon)
}

func (r *poolRecord) isDueToBeRead(now time.Time) bool {
	return !r.note.Current() || (now.Sub(r.readAt) >= verifyRecordEvery && r.get().IsUnderWay())
}

// loadRecord makes sure that a pool's record is known. If that has changed, it reserves
// the places before any counts as checked: a write that seemed to fail may have stored them.
func (c *Controller) loadRecord(ctx context.Context, own *poolState, pool *roster.Pool, view *ledger.View, rosterMayBeStale bool) error {
	record := own.record
	record.selector = pool.SelectorHash
	record.heir = nil
	record.leftAt = time.Time{}
	known := record.text
	if now := c.config.Clock.Now(); record.isDueToBeRead(now) {
		if err := record.note.Load(ctx); err != nil {
			return err
		}
		record.takeFromLease(now)
		if known != "" && record.text != known {
			record.rivalSeenAt = now
		}
	}
	if record.text != known || record.isAheadOfLease {
		c.config.Ledger.SetReservations(pool.PoolKey, disruption.Reservations(c.stateOf(ctx, own, pool, view)))
	}
	if record.text == "" {
		state := c.stateOf(ctx, own, pool, view)
		state.RosterMayBeStale = rosterMayBeStale
		record.text = disruption.InferRecord(state).Encode()
	}
	return nil
}

// saveRecord makes no Lease for a pool that has never had anything to record.
func (c *Controller) saveRecord(ctx context.Context, record *poolRecord, next disruption.Record) error {
	next.Selector = record.selector
	if next.IsEmpty() {
		next.Selector = ""
	}
	encoded := next.Encode()
	if encoded != cmp.Or(record.note.Text(), "{}") {
		if err := record.note.SaveAs(ctx, c.config.Ledger.Roster().SchedulerName, encoded); err != nil {
			return err
		}
		record.readAt = c.config.Clock.Now()
	}
	record.text = encoded
	record.isAheadOfLease = false
	return nil
}

// recoverRecords reads what the last leader stored, also for pools that the roster may have under other names now.
func (c *Controller) recoverRecords(ctx context.Context, r *roster.Roster) error {
	notes, err := claim.RecordNote.ReadExisting(ctx, c.config.Leases)
	if err != nil {
		return err
	}
	for _, pool := range r.Pools {
		c.poolState(pool.PoolKey).record.note = claim.RecordNote.Absent(c.config.Leases, pool.PoolKey)
	}
	for key, note := range notes {
		stored := disruption.DecodeRecord(note.Text())
		if r.Pool(key) == nil && (stored.IsEmpty() || note.IsAnothers(r.SchedulerName)) {
			continue
		}
		record := c.poolState(key).record
		record.note = note
		record.selector = stored.Selector
		record.takeFromLease(c.config.Clock.Now())
		c.queue.Add(key)
	}
	c.followRenames(r)
	return nil
}

// followRenames gives each renamed pool all that is known under its former name. It writes nothing: each pool's own sync does that.
func (c *Controller) followRenames(r *roster.Roster) {
	if c.renamesFollowedIn == r {
		return
	}
	c.renamesFollowedIn = r
	type rename struct {
		from, to roster.PoolKey
		carried  poolState
		record   disruption.Record
	}
	var renames []rename
	for key, own := range c.pools {
		if own.record.text == "" || own.record.heir != nil {
			continue
		}
		if to, isRenamed := c.config.Ledger.RenamedTo(r, key, own.record.selector); isRenamed {
			renames = append(renames, rename{from: key, to: to, carried: *own, record: own.record.get()})
		}
	}
	// Two pools may have traded names, so all give their records up before any takes one.
	for _, renamed := range renames {
		former := c.pools[renamed.from]
		former.memory = disruption.Memory{}
		former.evictor = newEvictor(c.config.API, c.config.Audit)
		former.refused = refusals{}
		former.record.replace(disruption.Record{}, "")
		former.record.heir = c.poolState(renamed.to).record
		c.queue.Add(renamed.from)
	}
	for _, renamed := range renames {
		heir := c.pools[renamed.to]
		heir.memory = renamed.carried.memory
		if heir.evictor.idle() {
			heir.evictor = renamed.carried.evictor
			heir.refused = renamed.carried.refused
		}
		heir.record.replace(heir.record.get().Joined(renamed.record), r.Pool(renamed.to).SelectorHash)
		heir.record.heir = nil
		c.queue.Add(renamed.to)
	}
}

func (r *poolRecord) replace(next disruption.Record, selector string) {
	r.text = next.Encode()
	r.selector = selector
	r.isAheadOfLease = true
}

// retireRecord is for a pool that has left the roster. It empties the Lease once the pool's new name has the record.
// With no new name, the record is kept in case the pool returns under any. It returns when to look again, or 0 if the record is no longer needed.
func (c *Controller) retireRecord(ctx context.Context, record *poolRecord) (requeueAfter time.Duration, err error) {
	now := c.config.Clock.Now()
	record.leftAt = cmp.Or(record.leftAt, now)
	left := record.leftAt.Add(claim.Retention).Sub(now)
	switch {
	case left <= 0, record.heir == nil && record.get().IsEmpty():
		return 0, nil
	case record.heir == nil:
		return left, nil
	case record.heir.isAheadOfLease:
		return time.Second, nil
	}
	if !record.note.Current() {
		if err := record.note.Load(ctx); err != nil {
			return 0, err
		}
	}
	return 0, c.saveRecord(ctx, record, disruption.Record{})
}
