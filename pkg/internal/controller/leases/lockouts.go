package leases

import (
	"context"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/lockout"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

// LockOutFollower notes in each lock-out that it is in force, and the names that its agent has now, so that it can follow any number of edits.
// Its queue has namespaces, as pools with no name.
type LockOutFollower struct {
	api      kubernetes.Interface
	ledger   *ledger.Ledger
	lockOuts *watch.LockOuts
	guard    *controller.Guard
	queue    *controller.Queue
}

// NewLockOutFollower follows the ledger and the lock-outs.
func NewLockOutFollower(api kubernetes.Interface, l *ledger.Ledger, lockOuts *watch.LockOuts, guard *controller.Guard, clock clock.WithTicker) (*LockOutFollower, error) {
	f := &LockOutFollower{api: api, ledger: l, lockOuts: lockOuts, guard: guard, queue: controller.NewQueue("lock-outs", clock)}
	add := func(namespace string) {
		if lockOuts.In(namespace) != nil {
			f.queue.Add(roster.PoolKey{Namespace: namespace})
		}
	}
	l.Subscribe(func(pool roster.PoolKey) { add(pool.Namespace) })
	return f, lockOuts.OnChange(add)
}

// Run syncs namespaces until ctx ends.
func (f *LockOutFollower) Run(ctx context.Context) { f.queue.Run(ctx, f.sync) }

func (f *LockOutFollower) sync(ctx context.Context, key roster.PoolKey) (requeueAfter time.Duration, _ error) {
	r := f.ledger.Roster()
	lease := f.lockOuts.In(key.Namespace)
	if lease == nil {
		return 0, nil
	}
	stored, _ := lockout.Decode(lease.Annotations[lockout.Key]) // one that cannot be read has none to write
	next := stored.Confirmed(r, key.Namespace, f.ledger.IsBeingBound)
	refreshed := next.Refreshed(r, key.Namespace)
	if refreshed.Encode() != next.Encode() && len(refreshed) <= lockout.Limit && !r.Stored && !r.MayLack(key.Namespace) {
		staleFor, err := f.guard.Confirm(ctx, r.Hash)
		if err != nil {
			return 0, err
		}
		requeueAfter = staleFor
		if staleFor == 0 {
			next = refreshed
		}
	}
	if next.Encode() == stored.Encode() {
		return requeueAfter, nil
	}
	lease = lease.DeepCopy()
	lease.Annotations[lockout.Key] = next.Encode()
	// A Lease that has changed or gone brings another sync.
	_, err := f.api.CoordinationV1().Leases(key.Namespace).Update(ctx, lease, metav1.UpdateOptions{})
	if err != nil && !apierrors.IsConflict(err) && !apierrors.IsNotFound(err) {
		return 0, fmt.Errorf("writing Lease %s/%s: %w", key.Namespace, lockout.Lease, err)
	}
	return requeueAfter, nil
}
