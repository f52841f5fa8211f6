package resource

import (
	"context"

	"k8s.io/client-go/dynamic"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Stores has the objects of both kinds. Lock order: the AgentPools' store, the Agents' store, any lock of the Listener's.
type Stores struct {
	Pools  *Store[agentsv1.AgentPoolSpec, agentsv1.AgentPoolStatus]
	Agents *Store[agentsv1.AgentSpec, agentsv1.AgentStatus]
}

// Listener hears from the stores.
type Listener struct {
	// Edited is for a spec, and is called under the store's lock. Shrunk is set if the pool has lost an object.
	Edited func(pool roster.PoolKey, shrunk bool)
	// Touched is for a status that was not written through the store.
	Touched          func(pool roster.PoolKey, scheduler string)
	ListStateChanged func()
}

// NewStores returns stores that are empty until they are started.
func NewStores(client dynamic.Interface, listener Listener) Stores {
	return Stores{
		Pools:  newStore[agentsv1.AgentPoolSpec, agentsv1.AgentPoolStatus](client.Resource(PoolResource), "AgentPool", listener),
		Agents: newStore[agentsv1.AgentSpec, agentsv1.AgentStatus](client.Resource(AgentResource), "Agent", listener),
	}
}

// Start fills the stores in the background until ctx ends.
func (s Stores) Start(ctx context.Context) {
	go s.Pools.run(ctx)
	go s.Agents.run(ctx)
}

// SetNeeded says whether any object could be in force. While none could, a kind that cannot be listed is seldom asked for.
func (s Stores) SetNeeded(isNeeded bool) {
	s.Pools.setNeeded(isNeeded)
	s.Agents.setNeeded(isNeeded)
}

// ReadAtOnce calls read while no edit can arrive. Otherwise an Agent whose label changes could be found in both its pools.
func (s Stores) ReadAtOnce(read func(groupOf func(roster.PoolKey) Group)) {
	s.Pools.mu.Lock()
	defer s.Pools.mu.Unlock()
	s.Agents.mu.Lock()
	defer s.Agents.mu.Unlock()
	read(func(key roster.PoolKey) Group {
		return Group{Pool: s.Pools.byPool[key][key.Name], Agents: s.Agents.of(key)}
	})
}
