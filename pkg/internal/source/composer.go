// Package source composes the roster that is in force, from the file's pools and those of the custom resources.
// Each namespace is compiled by itself, within its grant, and each object in it answers only for its own mistakes.
// It may not say what the fields mean, which is up to package compile.
//
//	file.File ------------------------------------> Composer -> roster
//	resource.Stores -> resource.Group -> Namespace ----^
//	                                         +-> Outcome, for the status, with the LastGood version
package source

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/source/resource"
)

const (
	// gather lets one compilation take in all the objects of a kubectl apply.
	gather = 200 * time.Millisecond
	// restFactor keeps a namespace that is edited without pause to a twentieth of a core.
	restFactor = 20
	// A pool's Agents count as being pruned until none has been deleted for quiet, or for longestPrune.
	quiet        = 5 * time.Second
	longestPrune = 10 * time.Minute
)

// Config is what a Composer works with.
type Config struct {
	// Connect is called when the file first has tenants.
	Connect func() (dynamic.Interface, metadata.Interface, error)
	Ledger  *ledger.Ledger
	Audit   *audit.Recorder
	Clock   clock.WithTicker
}

// Composer keeps the ledger's roster at the file's pools and those of the custom resources. It is safe for concurrent use.
//
// Lock order: publishing, the AgentPools' store, the Agents' store, mu.
type Composer struct {
	config Config
	// The stores are nil until the file has had tenants.
	resource.Stores
	metadata metadata.Interface
	queue    workqueue.TypedDelayingInterface[string]
	synced   atomic.Bool

	publishing sync.Mutex
	file       *roster.Roster
	namespaces map[string]*Namespace
	// setting is the last, with no tenant.
	setting Setting
	// rested is when each namespace may be compiled again.
	rested map[string]time.Time
	// lists is the state of the two stores when all namespaces were last compiled.
	lists [2]resource.ListState
	// reported is the last that was said of the lists. It is empty until all namespaces have been compiled.
	reported string
	// unrestored is the stored versions whose AgentPools have yet to be seen.
	unrestored StoredVersions

	mu       sync.Mutex
	outcomes map[string]map[string]*Outcome
	// pending has the pools that were edited since their namespace was compiled.
	pending map[string]sets.Set[string]
	prunes  map[roster.PoolKey]prune
	changed func(roster.PoolKey)
}

type prune struct{ first, last time.Time }

// NewComposer starts from the ledger's roster, which must be a file's.
func NewComposer(config Config) *Composer {
	return &Composer{
		config: config, file: config.Ledger.Roster(), namespaces: map[string]*Namespace{}, outcomes: map[string]map[string]*Outcome{},
		pending: map[string]sets.Set[string]{}, rested: map[string]time.Time{}, prunes: map[roster.PoolKey]prune{}, changed: func(roster.PoolKey) {},
	}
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
	c.file = file
	if len(file.Tenants) > 0 && c.queue == nil {
		if err := c.start(ctx); err != nil {
			klog.FromContext(ctx).Error(err, "Cannot make a client for AgentPools and Agents")
			c.config.Ledger.SetRoster(file.With(nil, true))
			c.synced.Store(true)
			return
		}
	}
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
	c.Start(ctx)
	go func() {
		for namespace, closed := c.queue.Get(); !closed; namespace, closed = c.queue.Get() {
			c.work(namespace)
			c.queue.Done(namespace)
		}
	}()
	return nil
}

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

// publish compiles a namespace, or all. Until both kinds have been listed, it adds no pool.
func (c *Composer) publish(only string) {
	if len(c.file.Tenants) == 0 {
		c.switchOff()
		return
	}
	pools := c.Pools.ListState()
	agents := c.Agents.ListState()
	if !pools.Answered || !agents.Answered || (only != metav1.NamespaceAll && c.reported == "") {
		if only == metav1.NamespaceAll && c.reported == "" && c.config.Ledger.Roster().File() != c.file {
			c.config.Ledger.SetRoster(c.file.With(nil, true))
		}
		return
	}
	// What the roster says of the lists goes for every namespace, so none may be behind it.
	if lists := [2]resource.ListState{pools, agents}; lists != c.lists {
		c.lists = lists
		only = metav1.NamespaceAll
	}
	setting := c.settingFor(agents)
	var changed []roster.PoolKey
	for _, namespace := range c.applyPending(only) {
		setting.Tenant = c.file.TenantOf(namespace)
		c.namespaces[namespace].Restore(c.unrestored)
		changed = append(changed, c.setOutcomes(namespace, c.namespaces[namespace].Compile(setting, c.config.Ledger.HasLeases))...)
	}
	if pools.Complete && only == metav1.NamespaceAll {
		c.unrestored = nil
	}
	if len(changed) > 0 || only == metav1.NamespaceAll {
		c.config.Ledger.SetRoster(c.file.With(c.inForce(), !pools.Complete && !pools.Missing))
	}
	for _, pool := range changed {
		c.changed(pool)
	}
	c.report(cmp.Or(pools.Problem, agents.Problem))
	c.synced.Store(true)
}

func (c *Composer) settingFor(agents resource.ListState) Setting {
	next := Setting{File: c.file, AgentsSince: c.setting.AgentsSince}
	if !agents.Complete {
		next.AgentsUnread = agents.Problem
	} else if c.setting.AgentsUnread != "" {
		next.AgentsSince = c.config.Clock.Now()
	}
	c.setting = next
	return next
}

// switchOff leaves the resources' pools as removed ones, whose holders run on.
func (c *Composer) switchOff() {
	c.mu.Lock()
	clear(c.outcomes)
	c.mu.Unlock()
	if c.config.Ledger.Roster() != c.file {
		c.config.Ledger.SetRoster(c.file)
	}
	c.synced.Store(true)
}

// applyPending gives one namespace, or all, its latest objects, and returns the namespaces to compile.
func (c *Composer) applyPending(only string) []string {
	c.ReadAtOnce(func(groupOf func(roster.PoolKey) resource.Group) {
		for _, key := range c.takePending(only) {
			group := groupOf(key)
			group.QuietAt = c.quietAt(key)
			if c.namespaces[key.Namespace] == nil {
				c.namespaces[key.Namespace] = NewNamespace(key.Namespace)
			}
			c.namespaces[key.Namespace].Set(key.Name, group)
		}
	})
	return slices.DeleteFunc(slices.Collect(maps.Keys(c.namespaces)), func(namespace string) bool { return only != metav1.NamespaceAll && namespace != only })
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

// setOutcomes returns the pools whose outcomes have changed.
func (c *Composer) setOutcomes(namespace string, outcomes map[string]*Outcome) (changed []roster.PoolKey) {
	c.mu.Lock()
	defer c.mu.Unlock()
	old := c.outcomes[namespace]
	for name := range sets.KeySet(old).Union(sets.KeySet(outcomes)) {
		if old[name] != outcomes[name] {
			changed = append(changed, roster.PoolKey{Namespace: namespace, Name: name})
		}
	}
	c.outcomes[namespace] = outcomes
	if len(outcomes) == 0 {
		delete(c.outcomes, namespace)
		delete(c.namespaces, namespace)
	}
	return changed
}

func (c *Composer) inForce() (pools []*roster.Pool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, outcomes := range c.outcomes {
		for _, outcome := range outcomes {
			if outcome.InForce != nil {
				pools = append(pools, outcome.InForce)
			}
		}
	}
	return pools
}

func (c *Composer) report(problem string) {
	entry := audit.Entry{Reason: audit.ResourcesListed, Note: "AgentPools and Agents are being watched"}
	if problem != "" {
		entry = audit.Entry{Reason: audit.ResourcesUnavailable, Note: "AgentPools and Agents cannot be listed, which is tried again. The file's pools go on. The cause: " + problem}
	}
	if c.reported != entry.Note {
		c.reported = entry.Note
		c.config.Audit.Record(entry)
	}
}

// Version reads from the API server what a pool's Version should be.
func (c *Composer) Version(ctx context.Context, key roster.PoolKey) (string, error) {
	return resource.LiveVersion(ctx, c.metadata, key)
}
