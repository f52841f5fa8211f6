package lastgood

import (
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
	coordinationclient "k8s.io/client-go/kubernetes/typed/coordination/v1"
	"k8s.io/utils/clock"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	rostersource "agent-scheduler.io/agent-scheduler/pkg/internal/source"
	"agent-scheduler.io/agent-scheduler/pkg/internal/source/stored"
)

// allPools is the key under which the Leases are listed. No pool has that name.
var allPools = roster.PoolKey{Name: "*"}

// PoolConfig is what a PoolKeeper works with.
type PoolConfig struct {
	Leases coordinationclient.LeaseInterface
	Source *rostersource.Composer
	Ledger *ledger.Ledger
	Audit  *audit.Recorder
	Clock  clock.WithTicker
}

// PoolKeeper stores the last good version of each AgentPool, and deletes it when the AgentPool has gone.
type PoolKeeper struct {
	config PoolConfig
	queue  *controller.Queue
	pools  map[roster.PoolKey]*poolCopy
}

// poolCopy is what is known of one pool's Lease.
type poolCopy struct {
	note *claim.Note
	// synced is the version that the Lease was last brought into line with, and digest what the Lease then had.
	synced *rostersource.LastGood
	digest string
	// reported is the last problem that was recorded.
	reported string
}

// NewPoolKeeper returns a keeper that has read nothing yet.
func NewPoolKeeper(config PoolConfig) *PoolKeeper {
	k := &PoolKeeper{config: config, queue: controller.NewQueue("last-good", config.Clock), pools: map[roster.PoolKey]*poolCopy{}}
	k.queue.Follow(config.Ledger)
	config.Source.OnChange(k.queue.Add)
	return k
}

// Recover gives the source what the last leader stored. It must have succeeded before Run.
func (k *PoolKeeper) Recover(ctx context.Context) error {
	notes, err := claim.LastGoodPoolNote.ReadExisting(ctx, k.config.Leases)
	if err != nil {
		return err
	}
	versions := rostersource.StoredVersions{}
	for key, note := range notes {
		versions[key] = stored.Decode(note.Text())
		k.pools[key] = &poolCopy{note: note}
		k.queue.Add(key)
	}
	k.config.Source.Restore(versions)
	k.queue.Add(allPools)
	return nil
}

// Run syncs pools until ctx ends.
func (k *PoolKeeper) Run(ctx context.Context) { k.queue.Run(ctx, k.sync) }

func (k *PoolKeeper) sync(ctx context.Context, key roster.PoolKey) (requeueAfter time.Duration, err error) {
	if key == allPools {
		return rereadEvery, k.resync(ctx)
	}
	outcome, isKnown := k.config.Source.KnownOutcome(key)
	switch {
	case outcome != nil && outcome.LastGood != nil:
		return k.storeAndReport(ctx, outcome)
	case k.pools[key] == nil || !isKnown:
		return 0, nil
	case !isObsolete(stored.Decode(k.pools[key].note.Text()), outcome):
		return 0, nil
	}
	if err := k.pools[key].note.Delete(ctx); err != nil {
		return 0, err
	}
	delete(k.pools, key)
	return 0, nil
}

// resync notices the Leases that someone has deleted, and queues every pool, since one may have gone while that could not be known.
func (k *PoolKeeper) resync(ctx context.Context) error {
	if len(k.pools) == 0 || len(k.config.Ledger.Roster().Tenants) == 0 {
		return nil
	}
	existing, err := claim.LastGoodPoolNote.ReadExisting(ctx, k.config.Leases)
	if err != nil {
		return err
	}
	for key, pool := range k.pools {
		if existing[key] == nil {
			pool.note = claim.LastGoodPoolNote.For(k.config.Leases, key)
			pool.synced = nil
		}
		k.queue.Add(key)
	}
	return nil
}

// isObsolete is for a pool that has no version in force. Its copy stays while it only lacks a grant or a list of its Agents,
// and so does the record of why there is no copy.
func isObsolete(version stored.Version, outcome *rostersource.Outcome) bool {
	if outcome == nil || outcome.Group.Pool == nil || version.Owner != string(outcome.Group.Pool.UID) {
		return true
	}
	return outcome.HasNoVersion && version.Problem == ""
}

func (k *PoolKeeper) storeAndReport(ctx context.Context, outcome *rostersource.Outcome) (requeueAfter time.Duration, err error) {
	object := outcome.Group.Pool
	key := object.PoolOf()
	if k.pools[key] == nil {
		k.pools[key] = &poolCopy{note: claim.LastGoodPoolNote.For(k.config.Leases, key)}
	}
	pool := k.pools[key]
	if pool.synced == outcome.LastGood {
		return 0, nil
	}
	problem, err := k.store(ctx, pool, outcome)
	if claim.IsRefusal(err) {
		// The answer may name what is not the tenant's, so only the log has it.
		problem = "the API server refuses it; the scheduler's log has the answer"
	} else if err != nil {
		return 0, err
	}
	if problem != "" && problem != pool.reported {
		k.config.Audit.Record(audit.Entry{
			Reason: audit.RosterNotStored, Agent: key.Agent(""),
			Note:      "If the AgentPool or an Agent is invalid when the scheduler restarts, its agents are not given out. Its last good version is not stored, since " + problem,
			Regarding: &corev1.ObjectReference{APIVersion: agentsv1.GroupVersion.String(), Kind: "AgentPool", Namespace: key.Namespace, Name: key.Name, UID: object.UID},
		})
	}
	pool.reported = problem
	if err == nil && pool.synced != outcome.LastGood {
		return retryEvery, nil
	}
	return 0, err
}

// store returns why the version cannot be stored, or "". It leaves pool.synced as it is if the write is put off.
func (k *PoolKeeper) store(ctx context.Context, pool *poolCopy, outcome *rostersource.Outcome) (problem string, err error) {
	content, err := outcome.LastGood.Encode()
	if err != nil {
		return "", err
	}
	if !pool.note.Current() {
		if err := pool.note.Load(ctx); err != nil {
			return "", err
		}
	}
	ours := stored.NewVersion(outcome.LastGood.Owner(), content)
	theirs := stored.Decode(pool.note.Text())
	isSame := theirs.Owner == ours.Owner && theirs.Problem == ours.Problem && (theirs.Digest == ours.Digest || ours.Problem != "")
	if !isSame {
		// Another scheduler has written it, whose watch may have been ahead of ours.
		if pool.note.Exists() && theirs.Digest != pool.digest {
			if isCurrent, err := k.config.Source.IsCurrent(ctx, outcome.Group); err != nil || !isCurrent {
				return "", err
			}
		}
		if err := save(ctx, pool.note, ours); err != nil {
			return "", err
		}
		theirs = ours
	}
	pool.synced = outcome.LastGood
	pool.digest = theirs.Digest
	return ours.Problem, nil
}
