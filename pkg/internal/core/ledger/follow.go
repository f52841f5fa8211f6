package ledger

import (
	"context"
	"time"

	"k8s.io/klog/v2"
)

const (
	// minRest and restFactor make a pass take in many changes at once, so that a
	// follower uses at most about a fortieth of a core however large the fleet.
	minRest    = 100 * time.Millisecond
	maxRest    = 2 * time.Second
	restFactor = 40

	// giveWay lets the pod that a change has woken be bound before a pass takes the lock and the CPU.
	giveWay = 25 * time.Millisecond

	minRetry = 250 * time.Millisecond
	maxRetry = 15 * time.Second
)

// Follower runs a level-triggered pass whenever the ledger has changed.
type Follower struct {
	ledger *Ledger
	poked  chan struct{}
}

// Pass brings the cluster into line with a view. If again is positive, the next
// pass runs after that long even if nothing has changed.
type Pass func(ctx context.Context, view *View) (again time.Duration, err error)

// Follow returns a follower that is not yet running.
func (l *Ledger) Follow() *Follower {
	f := &Follower{ledger: l, poked: make(chan struct{}, 1)}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.followers = append(l.followers, f)
	return f
}

// Poke asks for a pass because something outside the ledger has changed. It never blocks.
func (f *Follower) Poke() {
	select {
	case f.poked <- struct{}{}:
	default:
	}
}

// Run makes passes until ctx ends, and retries with backoff after an error.
func (f *Follower) Run(ctx context.Context, name string, pass Pass) {
	var retry time.Duration
	for ctx.Err() == nil {
		// The view is taken after this, and so has all that the poke was about.
		select {
		case <-f.poked:
		default:
		}
		started := time.Now()
		again, err := pass(ctx, f.ledger.View())
		rest := min(max(minRest, restFactor*time.Since(started)), maxRest)
		if err == nil {
			retry = 0
		} else if ctx.Err() == nil {
			retry = min(max(2*retry, minRetry), maxRetry)
			klog.FromContext(ctx).Error(err, "Pass failed and will be retried", "controller", name, "after", retry)
			if again <= 0 || retry < again {
				again = retry
			}
		}
		var due <-chan time.Time
		if again > 0 {
			due = time.After(again)
		}
		sleep(ctx, rest)
		select {
		case <-ctx.Done():
		case <-f.poked:
			sleep(ctx, giveWay)
		case <-due:
		}
	}
}

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}
