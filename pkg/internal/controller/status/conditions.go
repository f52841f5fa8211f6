package status

import (
	"context"
	"time"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
)

// verifyStoredEvery is how soon conditions are stored again after someone has deleted their Lease, which is not watched.
const verifyStoredEvery = 30 * time.Second

// conditionStore keeps each pool's conditions in a Lease, where kubectl agents reads them.
type conditionStore struct {
	config Config
	// notes is nil until they have been read.
	notes      map[roster.PoolKey]*claim.Note
	verifiedAt map[roster.PoolKey]time.Time
}

func newConditionStore(config Config) *conditionStore {
	return &conditionStore{config: config, verifiedAt: map[roster.PoolKey]time.Time{}}
}

// save writes only if the conditions differ from those stored, or if the Lease is missing and must exist.
func (s *conditionStore) save(ctx context.Context, pool roster.PoolKey, conditions []status.Problem, leaseMustExist bool) error {
	note, err := s.noteOf(ctx, pool)
	if err != nil {
		return err
	}
	encoded := status.EncodeConditions(conditions)
	if !note.Current() || (encoded != "" && s.config.Clock.Since(s.verifiedAt[pool]) >= verifyStoredEvery) {
		s.verifiedAt[pool] = s.config.Clock.Now()
		if err := note.Load(ctx); err != nil {
			return err
		}
	}
	if encoded == note.Text() && (note.Exists() || !leaseMustExist) {
		return nil
	}
	return note.SaveAs(ctx, s.config.Ledger.Roster().SchedulerName, encoded)
}

// untilVerification is how soon save would read the pool's Lease again.
func (s *conditionStore) untilVerification(pool roster.PoolKey) time.Duration {
	return max(time.Second, verifyStoredEvery-s.config.Clock.Since(s.verifiedAt[pool]))
}

func (s *conditionStore) noteOf(ctx context.Context, pool roster.PoolKey) (*claim.Note, error) {
	if s.notes == nil {
		notes, err := claim.ConditionsNote.ReadAll(ctx, s.config.Leases, s.config.Ledger.Roster().Pools)
		if err != nil {
			return nil, err
		}
		s.notes = notes
	}
	if s.notes[pool] == nil {
		s.notes[pool] = claim.ConditionsNote.For(s.config.Leases, pool)
	}
	return s.notes[pool], nil
}

func (s *conditionStore) knows(pool roster.PoolKey) bool { return s.notes[pool] != nil }

// deleteLease is for a pool that the store knows.
func (s *conditionStore) deleteLease(ctx context.Context, pool roster.PoolKey) error {
	return s.notes[pool].Delete(ctx)
}

func (s *conditionStore) forget(pool roster.PoolKey) {
	delete(s.notes, pool)
	delete(s.verifiedAt, pool)
}
