package agentidentity

import (
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/clock"
)

const (
	// The delay doubles from firstStatusRetry to longestStatusRetry.
	firstStatusRetry   = time.Second
	longestStatusRetry = time.Minute
	// preemptorStatusRetry is that of kube-scheduler's own flush. A pod whose nomination was not stored could preempt again while its victims stop.
	preemptorStatusRetry = 5 * time.Minute
)

// statusRetries has one timer for each pod whose status could not be written.
type statusRetries struct {
	clock clock.WithDelayedExecution

	mu    sync.Mutex
	byPod map[types.UID]statusRetry
}

type statusRetry struct {
	timer clock.Timer
	delay time.Duration
}

func newStatusRetries(clock clock.WithDelayedExecution) *statusRetries {
	return &statusRetries{clock: clock, byPod: map[types.UID]statusRetry{}}
}

// schedule replaces the pod's timer.
func (r *statusRetries) schedule(pod types.UID, hasPreempted bool, retry func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delay := firstStatusRetry
	if last, exists := r.byPod[pod]; exists {
		last.timer.Stop()
		delay = min(2*last.delay, longestStatusRetry)
	}
	if hasPreempted {
		delay = preemptorStatusRetry
	}
	r.byPod[pod] = statusRetry{timer: r.clock.AfterFunc(delay, retry), delay: delay}
}

// has reports whether the pod's last write has failed.
func (r *statusRetries) has(pod types.UID) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	_, exists := r.byPod[pod]
	return exists
}

func (r *statusRetries) cancel(pod types.UID) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if last, exists := r.byPod[pod]; exists {
		last.timer.Stop()
		delete(r.byPod, pod)
	}
}
