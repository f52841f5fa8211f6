// Package lastgood stores the last good versions of the file and of the AgentPools in Leases, and
// gives them to a new leader. It may not judge a version: the sources do that.
package lastgood

import (
	"context"
	"errors"
	"slices"
	"time"

	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	filesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/file"
	"agent-scheduler.io/agent-scheduler/pkg/internal/source/stored"
)

const (
	// rereadEvery is how soon a Lease that someone has deleted or overwritten is noticed.
	rereadEvery = time.Minute
	retryEvery  = 5 * time.Second
	// maxReplaced is far more versions than a kubelet can be behind.
	maxReplaced = 20

	// sharedOwner marks a Lease that two installations write. Neither may start from it, since it could get the other's roster.
	sharedOwner   = "shared"
	sharedProblem = "two installations write this Lease. Give each a --last-good-lease of its own, or delete the Lease if one of them has gone"
)

// FileConfig is what a FileKeeper works with.
type FileConfig struct {
	Note *claim.Note
	// Snapshot returns what is in force.
	Snapshot func() filesource.Snapshot
	// Adopt offers the reloader a version that is later than its own.
	Adopt func(ctx context.Context, content []byte) error
	// MarkOutdated tells the reloader that there may be a later version, which cannot be adopted.
	MarkOutdated func(context.Context)
	// Account returns the UID of the scheduler's account, or "" if it has none.
	Account func(context.Context) (string, error)
	Audit   *audit.Recorder
	Clock   clock.Clock
}

// FileKeeper keeps the stored file at the latest version that a leader has had in force.
type FileKeeper struct {
	config  FileConfig
	changed chan struct{}

	// ours is snapshot as it would be stored.
	snapshot filesource.Snapshot
	ours     stored.Version
	// account is nil until Account has answered.
	account *string
	// agreed is the last digest that both this scheduler and the Lease had. What we load after that is later than it.
	agreed string
	// doubted is a stored version that may be later than ours, first seen at doubtedSince.
	doubted      string
	doubtedSince time.Time
	// offered is the digest that was last given to Adopt, and reported the last problem that was recorded.
	offered, reported string
}

// NewFileKeeper returns a keeper that has read nothing yet.
func NewFileKeeper(config FileConfig) *FileKeeper {
	return &FileKeeper{config: config, changed: make(chan struct{}, 1)}
}

// FileChanged asks for a sync. It is safe for concurrent use.
func (k *FileKeeper) FileChanged() {
	select {
	case k.changed <- struct{}{}:
	default:
	}
}

// Recover comes before a new leader's first pod. If the file is rejected, the last leader may have had a good version that this one has missed.
func (k *FileKeeper) Recover(ctx context.Context) {
	if k.config.Snapshot().Rejected {
		k.syncAndReport(ctx)
	}
}

// Run stores each new version until ctx ends.
func (k *FileKeeper) Run(ctx context.Context) {
	for {
		timer := k.config.Clock.NewTimer(k.syncAndReport(ctx))
		select {
		case <-ctx.Done():
			timer.Stop()
			return
		case <-k.changed:
			timer.Stop()
		case <-timer.C():
		}
	}
}

func (k *FileKeeper) syncAndReport(ctx context.Context) (requeueAfter time.Duration) {
	problem, err := k.sync(ctx)
	requeueAfter = rereadEvery
	switch {
	case claim.IsRefusal(err):
		problem = "the API server refuses it: " + err.Error()
		requeueAfter = retryEvery
	case err != nil:
		if ctx.Err() == nil {
			klog.FromContext(ctx).Error(err, "Cannot store the last good version of the file, and will try again")
		}
		return retryEvery
	case k.doubted != "":
		requeueAfter = retryEvery
	}
	if problem != "" && problem != k.reported {
		k.config.Audit.Record(audit.Entry{Reason: audit.RosterNotStored, Note: "No scheduler could start while the file is invalid. Its last good version is not stored, since " + problem})
	}
	k.reported = problem
	return requeueAfter
}

// sync returns why the version in force is not stored, or "".
func (k *FileKeeper) sync(ctx context.Context) (problem string, err error) {
	if err := k.updateOurs(ctx); err != nil {
		return "", err
	}
	if err := k.config.Note.Load(ctx); err != nil {
		return "", err
	}
	theirs := stored.Decode(k.config.Note.Text())
	switch {
	case theirs.Owner == sharedOwner:
		if k.snapshot.Rejected && k.agreed == "" {
			k.config.MarkOutdated(ctx)
		}
		return sharedProblem, nil
	case theirs.Owner != "" && theirs.Owner != k.ours.Owner && k.agreed != "":
		return sharedProblem, k.config.Note.Save(ctx, stored.Version{Owner: sharedOwner, Problem: sharedProblem}.Encode())
	case theirs.Digest == k.ours.Digest && theirs.Problem == k.ours.Problem && theirs.Account == k.ours.Account:
		k.agree()
		return k.ours.Problem, k.markRejection(ctx, theirs)
	case k.isLaterThan(theirs):
		return k.ours.Problem, k.replace(ctx, theirs)
	case k.snapshot.Rejected:
		k.doubted = ""
		return theirs.Problem, errors.Join(k.offer(ctx, theirs), k.markRejection(ctx, theirs))
	case k.hasOutlastedDoubt(theirs):
		return k.ours.Problem, k.replace(ctx, theirs)
	}
	return "", k.markRejection(ctx, theirs)
}

func (k *FileKeeper) updateOurs(ctx context.Context) error {
	if k.account == nil {
		account, err := k.config.Account(ctx)
		if err != nil {
			return err
		}
		k.account = &account
	}
	snapshot := k.config.Snapshot()
	if snapshot == k.snapshot {
		return nil
	}
	content, err := snapshot.Encode()
	if err != nil {
		return err
	}
	k.snapshot = snapshot
	k.ours = stored.NewVersion(snapshot.Installation(), content)
	k.ours.Account = *k.account
	k.ours.LoadedAt = snapshot.LoadedAt
	k.ours.FileRejected = snapshot.Rejected
	return nil
}

// markRejection tells kubectl agents whether the stored version stands in for the file.
func (k *FileKeeper) markRejection(ctx context.Context, version stored.Version) error {
	if version.FileRejected == k.snapshot.Rejected {
		return nil
	}
	version.FileRejected = k.snapshot.Rejected
	return k.config.Note.Save(ctx, version.Encode())
}

func (k *FileKeeper) agree() {
	k.agreed = k.ours.Digest
	k.doubted = ""
}

// isLaterThan reports whether ours is known not to be a stale copy of the file. Each replica's kubelet updates the file in its own time.
func (k *FileKeeper) isLaterThan(theirs stored.Version) bool {
	if theirs.Owner != k.ours.Owner || theirs.IsOfAnotherAccount(k.ours.Account) || theirs.Digest == k.agreed || theirs.Digest == k.ours.Digest {
		return true
	}
	return k.ours.LoadedAt.After(theirs.LoadedAt) && !slices.Contains(theirs.Replaced, k.ours.Digest)
}

// hasOutlastedDoubt reports whether the file has stayed valid, and different, for longer than a stale copy would.
func (k *FileKeeper) hasOutlastedDoubt(theirs stored.Version) bool {
	if k.doubted != theirs.Digest {
		k.doubted = theirs.Digest
		k.doubtedSince = k.config.Clock.Now()
	}
	return k.config.Clock.Since(k.doubtedSince) >= controller.StaleFileWindow
}

func (k *FileKeeper) replace(ctx context.Context, theirs stored.Version) error {
	next := k.ours
	next.Replaced = theirs.Replaced
	if theirs.Digest != "" && theirs.Digest != next.Digest {
		next.Replaced = append([]string{theirs.Digest}, theirs.Replaced[:min(len(theirs.Replaced), maxReplaced-1)]...)
	}
	if err := save(ctx, k.config.Note, next); err != nil {
		return err
	}
	k.agree()
	return nil
}

func (k *FileKeeper) offer(ctx context.Context, theirs stored.Version) error {
	if theirs.Problem != "" {
		k.config.MarkOutdated(ctx)
		return nil
	}
	if k.offered == theirs.Digest {
		return nil
	}
	k.offered = theirs.Digest
	content, err := theirs.Content()
	if err == nil {
		err = k.config.Adopt(ctx, content)
	}
	if err != nil {
		k.config.MarkOutdated(ctx)
		return err
	}
	k.agreed = ""
	return nil
}
