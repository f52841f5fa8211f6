// Package source composes the roster that is in force, from the file's pools and those of the custom resources.
// Each namespace is compiled by itself, within its grant, and each object in it answers only for its own mistakes.
// It may not say what the fields mean, which is up to package compile.
//
//	file.File ------------------------------------> Composer -> discovery.Tracker -> lockout.Locker -> roster
//	resource.Stores -> resource.Group -> Namespace ----^
//	                                         +-> Outcome, for the status, with the LastGood version
package source

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/dynamic"
	corelisters "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/discovery"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/lockout"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/source/resource"
)

// Config is what a Composer works with.
type Config struct {
	// Connect is called when the first file is set.
	Connect func() (dynamic.Interface, metadata.Interface, error)
	Ledger  *ledger.Ledger
	// Nodes is read only if a pool has an entry with each. It must be synced before the first file is set.
	Nodes corelisters.NodeLister
	Audit *audit.Recorder
	Clock clock.WithTicker
}

// Composer keeps the ledger's roster at the file's pools and those of the custom resources. It is safe for concurrent use.
//
// Lock order: publishing, the AgentPools' store, the Agents' store, mu.
type Composer struct {
	config Config
	// The stores are nil until a file has been set.
	resource.Stores
	metadata  metadata.Interface
	queue     workqueue.TypedDelayingInterface[string]
	synced    atomic.Bool
	sightings sightings

	publishing sync.Mutex
	file       *roster.Roster
	// declared is the roster in force without its generated agents, and nil before the first. The tracker is nil if that generates none.
	declared *roster.Roster
	tracker  *discovery.Tracker
	// unlocked is the roster in force without its lock-outs.
	unlocked   *roster.Roster
	locker     lockout.Locker
	namespaces map[string]*Namespace
	// setting is the last, with no tenant.
	setting Setting
	// rested is when each namespace may be compiled again.
	rested map[string]time.Time
	// lists is the state of the two stores when all namespaces were last compiled.
	lists [2]resource.ListState
	// reported is the last that was said of the lists. It is empty until all namespaces have been compiled, and while there are no tenants.
	reported string
	// isReportedUnavailable is set if that was that they fail.
	isReportedUnavailable bool
	// unrestored is the stored versions whose AgentPools have yet to be seen.
	unrestored StoredVersions

	mu       sync.Mutex
	outcomes map[string]map[string]*Outcome
	// pending has the pools that were edited since their namespace was compiled.
	pending map[string]sets.Set[string]
	prunes  map[roster.PoolKey]prune
	changed func(roster.PoolKey)
}

// NewComposer starts from the ledger's roster, which must be a file's.
func NewComposer(config Config) *Composer {
	c := &Composer{
		config: config, file: config.Ledger.Roster(), namespaces: map[string]*Namespace{}, outcomes: map[string]map[string]*Outcome{},
		pending: map[string]sets.Set[string]{}, rested: map[string]time.Time{}, prunes: map[roster.PoolKey]prune{}, changed: func(roster.PoolKey) {},
		unlocked: config.Ledger.Roster(), locker: lockout.Locker{ByNamespace: map[string]lockout.List{}, Unreadable: sets.New[string]()},
		sightings: sightings{wake: make(chan struct{}, 1)},
	}
	config.Ledger.OnWhereabouts(c.sightings.addAgent)
	return c
}

// OnChange adds a function that is told each pool whose outcome, or whose objects' status, has changed. Call it before SetFile.
func (c *Composer) OnChange(changed func(roster.PoolKey)) {
	earlier := c.changed
	c.changed = func(pool roster.PoolKey) {
		earlier(pool)
		changed(pool)
	}
}

// Restore takes the versions that the last leader stored for the last good ones, and puts the result in force.
func (c *Composer) Restore(versions StoredVersions) {
	c.publishing.Lock()
	defer c.publishing.Unlock()
	c.unrestored = versions
	if len(versions) > 0 && c.queue != nil {
		c.publish(metav1.NamespaceAll)
	}
}

// SetLockOuts replaces those of a namespace. The list is empty if they cannot be read.
func (c *Composer) SetLockOuts(namespace string, list lockout.List, isUnreadable bool) {
	c.publishing.Lock()
	defer c.publishing.Unlock()
	c.locker.ByNamespace[namespace] = list
	if len(list) == 0 {
		delete(c.locker.ByNamespace, namespace)
	}
	c.locker.Unreadable.Delete(namespace)
	if isUnreadable {
		c.locker.Unreadable.Insert(namespace)
	}
	c.applyLockOuts()
}

// applyLockOuts gives the ledger the roster, unless it has it. The caller holds publishing.
func (c *Composer) applyLockOuts() {
	if whole := c.locker.Apply(c.unlocked); whole != c.config.Ledger.Roster() {
		c.config.Ledger.SetRoster(whole)
	}
}

// Synced reports whether the roster has the resources' pools, or it is known that they cannot be listed.
func (c *Composer) Synced() bool { return c.synced.Load() }

// Outcome returns what became of a pool's objects, or nil if it has none.
func (c *Composer) Outcome(pool roster.PoolKey) *Outcome {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.outcomes[pool.Namespace][pool.Name]
}

// SetFile puts a file's roster in force, together with what the resources come to under it, so that a pool
// which moves between the two is never missing. The ledger must know the Leases. The watches end with ctx.
func (c *Composer) SetFile(ctx context.Context, file *roster.Roster) {
	c.publishing.Lock()
	defer c.publishing.Unlock()
	if c.declared == nil && c.queue == nil {
		go c.followSightings(ctx)
	}
	c.file = file
	if c.queue == nil {
		if err := c.start(ctx); err != nil {
			klog.FromContext(ctx).Error(err, "Cannot make a client for AgentPools and Agents")
			c.putInForce(file.With(nil, len(file.Tenants) > 0))
			c.synced.Store(true)
			return
		}
	}
	c.SetNeeded(len(file.Tenants) > 0)
	c.publish(metav1.NamespaceAll)
}

func (c *Composer) start(ctx context.Context) error {
	client, metadata, err := c.config.Connect()
	if err != nil {
		return err
	}
	c.metadata = metadata
	c.queue = workqueue.NewTypedDelayingQueueWithConfig(workqueue.TypedDelayingQueueConfig[string]{Name: "agent-scheduler-resources", Clock: c.config.Clock})
	c.Stores = resource.NewStores(client, c.listener())
	context.AfterFunc(ctx, c.queue.ShutDown)
	c.SetNeeded(len(c.file.Tenants) > 0)
	c.Start(ctx)
	go func() {
		for namespace, closed := c.queue.Get(); !closed; namespace, closed = c.queue.Get() {
			c.work(namespace)
			c.queue.Done(namespace)
		}
	}()
	return nil
}

// Version reads from the API server what a pool's Version should be.
func (c *Composer) Version(ctx context.Context, key roster.PoolKey) (string, error) {
	return resource.LiveVersion(ctx, c.metadata, key)
}
