package source

import (
	"context"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/cache"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/discovery"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

// This file adds the generated agents to what is declared, and keeps them up to date.

// longestRest bounds how long a node that joins waits for its agent while many others do.
const longestRest = 500 * time.Millisecond

// sightings is what has changed since the agents were last generated. It is safe for concurrent use.
type sightings struct {
	wake chan struct{}

	mu sync.Mutex
	// The sets are nil while no pool has an entry with each, so that the others pay nothing.
	nodes  sets.Set[string]
	agents sets.Set[roster.AgentKey]
}

func (s *sightings) addNode(node *corev1.Node) { s.add(func() { s.nodes.Insert(node.Name) }) }

func (s *sightings) addAgent(agent roster.AgentKey) { s.add(func() { s.agents.Insert(agent) }) }

func (s *sightings) add(insert func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.nodes == nil {
		return
	}
	insert()
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// take returns all that there are, and says whether more are wanted.
func (s *sightings) take(wantsMore bool) (nodes sets.Set[string], agents sets.Set[roster.AgentKey]) {
	s.mu.Lock()
	defer s.mu.Unlock()
	nodes, agents = s.nodes, s.agents
	s.nodes = nil
	s.agents = nil
	if wantsMore {
		s.nodes = sets.New[string]()
		s.agents = sets.New[roster.AgentKey]()
	}
	return nodes, agents
}

// NodeHandler must be added to the informer of Config.Nodes.
func (c *Composer) NodeHandler() cache.ResourceEventHandler {
	handler := watch.Handler(c.sightings.addNode, func(node *corev1.Node, _ bool) { c.sightings.addNode(node) })
	handler.UpdateFunc = func(old, changed any) {
		if node := changed.(*corev1.Node); discovery.Matters(old.(*corev1.Node), node) {
			c.sightings.addNode(node)
		}
	}
	return handler
}

// putInForce gives the ledger a roster, with the agents that it generates. The caller holds publishing.
func (c *Composer) putInForce(declared *roster.Roster) {
	c.declared = declared
	if !declared.Generates() {
		c.tracker = nil
		c.sightings.take(false)
		c.unlocked = declared
		c.config.Ledger.SetRoster(c.locker.Apply(declared))
		return
	}
	if c.tracker == nil {
		c.sightings.take(true)                               // before the list, so that no change is missed
		nodes, _ := c.config.Nodes.List(labels.Everything()) // a cache does not fail
		c.tracker = discovery.NewTracker(c.config.Ledger, nodes)
	}
	c.tracker.SetDeclared(declared)
	c.generate()
}

// generate takes in what has been sighted. The caller holds publishing.
func (c *Composer) generate() {
	if c.tracker == nil {
		return
	}
	nodes, agents := c.sightings.take(true)
	for name := range nodes {
		node, _ := c.config.Nodes.Get(name) // it is nil if there is none
		c.tracker.SetNode(name, node)
	}
	for agent := range agents {
		c.tracker.WhereaboutsChanged(agent)
	}
	c.unlocked = c.tracker.Roster()
	c.applyLockOuts()
}

// followSightings rests after each round, so that many nodes that join together are taken in at once.
func (c *Composer) followSightings(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-c.sightings.wake:
		}
		c.publishing.Lock()
		started := c.config.Clock.Now()
		c.generate()
		took := c.config.Clock.Since(started)
		c.publishing.Unlock()
		c.config.Clock.Sleep(min(restFactor*took, longestRest))
	}
}
