package source

import (
	"maps"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/source/resource"
)

// This file decides when an edited namespace is compiled.

const (
	// gather lets one compilation take in all the objects of a kubectl apply.
	gather = 200 * time.Millisecond
	// restFactor keeps a namespace that is edited without pause to a twentieth of a core.
	restFactor = 20
	// A pool's Agents count as being pruned until none has been deleted for quiet, or for longestPrune.
	quiet        = 5 * time.Second
	longestPrune = 10 * time.Minute
)

// prune is a run of deletions among the Agents of one pool.
type prune struct{ first, last time.Time }

func (c *Composer) listener() resource.Listener {
	return resource.Listener{Edited: c.edited, Touched: c.touched, ListStateChanged: func() { c.queue.Add(metav1.NamespaceAll) }}
}

func (c *Composer) touched(pool roster.PoolKey, scheduler string) {
	// Two installations that both have the namespace must not take turns for ever.
	if scheduler == "" || scheduler == c.config.Ledger.Roster().SchedulerName {
		c.changed(pool)
	}
}

func (c *Composer) edited(pool roster.PoolKey, shrunk bool) {
	now := c.config.Clock.Now()
	c.mu.Lock()
	defer c.mu.Unlock()
	if p := c.prunes[pool]; shrunk && now.Sub(p.last) < quiet {
		c.prunes[pool] = prune{p.first, now}
	} else if shrunk {
		c.prunes[pool] = prune{now, now}
	}
	if c.pending[pool.Namespace] == nil {
		c.pending[pool.Namespace] = sets.New[string]()
	}
	c.pending[pool.Namespace].Insert(pool.Name)
	c.queue.AddAfter(pool.Namespace, gather)
}

func (c *Composer) work(namespace string) {
	c.publishing.Lock()
	defer c.publishing.Unlock()
	started := c.config.Clock.Now()
	maps.DeleteFunc(c.rested, func(_ string, at time.Time) bool { return !started.Before(at) })
	if at, resting := c.rested[namespace]; resting {
		c.queue.AddAfter(namespace, at.Sub(started))
		return
	}
	c.publish(namespace)
	if namespace != metav1.NamespaceAll {
		c.rested[namespace] = c.config.Clock.Now().Add(min(restFactor*c.config.Clock.Since(started), 3*time.Second))
	}
}

// takePending returns the edited pools of one namespace, or of all, and forgets that they were edited.
func (c *Composer) takePending(only string) (edited []roster.PoolKey) {
	now := c.config.Clock.Now()
	c.mu.Lock()
	defer c.mu.Unlock()
	maps.DeleteFunc(c.prunes, func(_ roster.PoolKey, p prune) bool { return now.Sub(p.last) >= quiet })
	for namespace, pools := range c.pending {
		if only != metav1.NamespaceAll && namespace != only {
			continue
		}
		delete(c.pending, namespace)
		for name := range pools {
			edited = append(edited, roster.PoolKey{Namespace: namespace, Name: name})
		}
	}
	return edited
}

func (c *Composer) quietAt(pool roster.PoolKey) time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	p, pruned := c.prunes[pool]
	if !pruned || p.last.Sub(p.first) >= longestPrune {
		return time.Time{}
	}
	return p.last.Add(quiet)
}
