package agentidentity

import (
	"sync"
	"time"

	"k8s.io/client-go/util/workqueue"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
)

// An agent whose writes the API server refuses is set aside for a time that doubles, so that the pods try the other agents.
const (
	firstBackoff = 2 * time.Second
	lastBackoff  = time.Minute
	// retryTime is how long after that a pod gets to try the agent. If none does, it is not known that the refusal still stands.
	retryTime = 15 * time.Second
)

// refusals is the agents whose last attempt the API server refused.
type refusals struct {
	backoff  workqueue.TypedRateLimiter[roster.AgentKey]
	standing *status.Source
	clock    clock.WithDelayedExecution

	mu      sync.Mutex
	entries map[roster.AgentKey]*refusal
}

// refusal is a pointer, so that a later one with the same words is another.
type refusal struct{ err error }

func newRefusals(problems *status.Board, clock clock.WithDelayedExecution) *refusals {
	return &refusals{
		backoff:  workqueue.NewTypedItemExponentialFailureRateLimiter[roster.AgentKey](firstBackoff, lastBackoff),
		standing: problems.NewSource(), clock: clock, entries: map[roster.AgentKey]*refusal{},
	}
}

// add reports a refusal, and returns how long the agent is to be left alone.
func (r *refusals) add(agent roster.AgentKey, err error) time.Duration {
	r.mu.Lock()
	defer r.mu.Unlock()
	entry := &refusal{err}
	backoff := r.backoff.When(agent)
	r.entries[agent] = entry
	r.publish(agent.Pool)
	r.clock.AfterFunc(backoff+retryTime, func() { r.forget(func(other roster.AgentKey) bool { return r.entries[other] == entry }) })
	return backoff
}

// forget ends the refusals of the agents for which over, which is called under the lock, is true.
func (r *refusals) forget(over func(roster.AgentKey) bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for agent := range r.entries {
		if over(agent) {
			delete(r.entries, agent)
			r.backoff.Forget(agent)
			r.publish(agent.Pool)
		}
	}
}

// inPool returns the API server's words, by the agent's name.
func (r *refusals) inPool(pool roster.PoolKey) map[string]string {
	r.mu.Lock()
	defer r.mu.Unlock()
	words := map[string]string{}
	for agent, entry := range r.entries {
		if agent.Pool == pool {
			words[agent.Name] = entry.err.Error()
		}
	}
	return words
}

func (r *refusals) publish(pool roster.PoolKey) {
	var entries []status.Problem
	for agent, entry := range r.entries {
		if agent.Pool == pool {
			entries = append(entries, status.OfRefusedWrite(agent, entry.err))
		}
	}
	r.standing.Update(pool, entries)
}
