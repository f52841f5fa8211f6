package agentidentity

import (
	"maps"
	"slices"
	"sync"
	"time"

	"k8s.io/client-go/util/workqueue"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// An agent whose writes the API server refuses is set aside for a time that doubles, so that the pods try the other agents.
const (
	firstBackoff = 2 * time.Second
	lastBackoff  = time.Minute
)

// refusals is the agents whose last attempt the API server refused.
type refusals struct {
	backoff  workqueue.TypedRateLimiter[roster.AgentKey]
	standing *audit.Standing

	mu      sync.Mutex
	entries map[roster.AgentKey]audit.Entry
}

func newRefusals(recorder *audit.Recorder) *refusals {
	return &refusals{
		backoff:  workqueue.NewTypedItemExponentialFailureRateLimiter[roster.AgentKey](firstBackoff, lastBackoff),
		standing: recorder.Standing(), entries: map[roster.AgentKey]audit.Entry{},
	}
}

// add reports a refusal, and returns how long the agent is to be left alone.
func (r *refusals) add(agent roster.AgentKey, err error) time.Duration {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.entries[agent] = audit.Refused(agent, err)
	r.publish(agent.Pool)
	return r.backoff.When(agent)
}

// forget ends the refusals of the agents that have got a holder or have left the roster.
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

func (r *refusals) publish(pool roster.PoolKey) {
	r.standing.Update(pool, slices.DeleteFunc(slices.Collect(maps.Values(r.entries)), func(e audit.Entry) bool { return e.Agent.Pool != pool }))
}
