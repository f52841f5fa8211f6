package resource

import (
	"cmp"
	"context"
	"fmt"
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

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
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

// Config is what a Source works with.
type Config struct {
	// Connect is called when the file first has tenants.
	Connect func() (dynamic.Interface, metadata.Interface, error)
	Ledger  *ledger.Ledger
	Audit   *audit.Recorder
	Clock   clock.WithTicker
}

// Source keeps the ledger's roster at the file's pools and those of the custom resources. It is safe for concurrent use.
//
// Lock order: publishing, the AgentPools' store, the Agents' store, mu.
type Source struct {
	config Config
	// Pools and Agents are nil until the file has had tenants.
	Pools    *Store[agentsv1.AgentPoolSpec, agentsv1.AgentPoolStatus]
	Agents   *Store[agentsv1.AgentSpec, agentsv1.AgentStatus]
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
	lists [2]listState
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

// NewSource starts from the ledger's roster, which must be a file's.
func NewSource(config Config) *Source {
	return &Source{
		config: config, file: config.Ledger.Roster(), namespaces: map[string]*Namespace{}, outcomes: map[string]map[string]*Outcome{},
		pending: map[string]sets.Set[string]{}, rested: map[string]time.Time{}, prunes: map[roster.PoolKey]prune{}, changed: func(roster.PoolKey) {},
	}
}

// OnChange adds a function that is told each pool whose outcome, or whose objects' status, has changed. Call it before SetFile.
func (s *Source) OnChange(changed func(roster.PoolKey)) {
	earlier := s.changed
	s.changed = func(pool roster.PoolKey) {
		earlier(pool)
		changed(pool)
	}
}

// Restore takes the versions that the last leader stored for the last good ones, and puts the result in force.
func (s *Source) Restore(versions StoredVersions) {
	s.publishing.Lock()
	defer s.publishing.Unlock()
	s.unrestored = versions
	if len(versions) > 0 && s.queue != nil {
		s.publish(metav1.NamespaceAll)
	}
}

// Synced reports whether the roster has the resources' pools, or it is known that they cannot be listed.
func (s *Source) Synced() bool { return s.synced.Load() }

// Outcome returns what became of a pool's objects, or nil if it has none.
func (s *Source) Outcome(pool roster.PoolKey) *Outcome {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.outcomes[pool.Namespace][pool.Name]
}

// SetFile puts a file's roster in force, together with what the resources come to under it, so that a pool
// which moves between the two is never missing. The ledger must know the Leases. The watches end with ctx.
func (s *Source) SetFile(ctx context.Context, file *roster.Roster) {
	s.publishing.Lock()
	defer s.publishing.Unlock()
	s.file = file
	if len(file.Tenants) > 0 && s.queue == nil {
		if err := s.start(ctx); err != nil {
			klog.FromContext(ctx).Error(err, "Cannot make a client for AgentPools and Agents")
			s.config.Ledger.SetRoster(file.With(nil, true))
			s.synced.Store(true)
			return
		}
	}
	s.publish(metav1.NamespaceAll)
}

func (s *Source) start(ctx context.Context) error {
	client, metadata, err := s.config.Connect()
	if err != nil {
		return err
	}
	s.metadata = metadata
	s.queue = workqueue.NewTypedDelayingQueueWithConfig(workqueue.TypedDelayingQueueConfig[string]{Name: "agent-scheduler-resources", Clock: s.config.Clock})
	s.Pools = newStore[agentsv1.AgentPoolSpec, agentsv1.AgentPoolStatus](client.Resource(PoolResource), "AgentPool", s)
	s.Agents = newStore[agentsv1.AgentSpec, agentsv1.AgentStatus](client.Resource(AgentResource), "Agent", s)
	context.AfterFunc(ctx, s.queue.ShutDown)
	go s.Pools.run(ctx)
	go s.Agents.run(ctx)
	go func() {
		for namespace, closed := s.queue.Get(); !closed; namespace, closed = s.queue.Get() {
			s.work(namespace)
			s.queue.Done(namespace)
		}
	}()
	return nil
}

func (s *Source) listStateChanged() { s.queue.Add(metav1.NamespaceAll) }

func (s *Source) touched(pool roster.PoolKey, scheduler string) {
	// Two installations that both have the namespace must not take turns for ever.
	if scheduler == "" || scheduler == s.config.Ledger.Roster().SchedulerName {
		s.changed(pool)
	}
}

func (s *Source) edited(pool roster.PoolKey, shrunk bool) {
	now := s.config.Clock.Now()
	s.mu.Lock()
	defer s.mu.Unlock()
	if p := s.prunes[pool]; shrunk && now.Sub(p.last) < quiet {
		s.prunes[pool] = prune{p.first, now}
	} else if shrunk {
		s.prunes[pool] = prune{now, now}
	}
	if s.pending[pool.Namespace] == nil {
		s.pending[pool.Namespace] = sets.New[string]()
	}
	s.pending[pool.Namespace].Insert(pool.Name)
	s.queue.AddAfter(pool.Namespace, gather)
}

func (s *Source) work(namespace string) {
	s.publishing.Lock()
	defer s.publishing.Unlock()
	started := s.config.Clock.Now()
	maps.DeleteFunc(s.rested, func(_ string, at time.Time) bool { return !started.Before(at) })
	if at, resting := s.rested[namespace]; resting {
		s.queue.AddAfter(namespace, at.Sub(started))
		return
	}
	s.publish(namespace)
	if namespace != metav1.NamespaceAll {
		s.rested[namespace] = s.config.Clock.Now().Add(min(restFactor*s.config.Clock.Since(started), 3*time.Second))
	}
}

// publish compiles a namespace, or all. Until both kinds have been listed, it adds no pool.
func (s *Source) publish(only string) {
	if len(s.file.Tenants) == 0 {
		s.switchOff()
		return
	}
	pools, agents := s.Pools.listState(), s.Agents.listState()
	if !pools.answered || !agents.answered || (only != metav1.NamespaceAll && s.reported == "") {
		if only == metav1.NamespaceAll && s.reported == "" && s.config.Ledger.Roster().File() != s.file {
			s.config.Ledger.SetRoster(s.file.With(nil, true))
		}
		return
	}
	// What the roster says of the lists goes for every namespace, so none may be behind it.
	if lists := [2]listState{pools, agents}; lists != s.lists {
		s.lists, only = lists, metav1.NamespaceAll
	}
	setting := s.settingFor(agents)
	var changed []roster.PoolKey
	for _, namespace := range s.takePending(only) {
		setting.Tenant = s.file.TenantOf(namespace)
		s.namespaces[namespace].Restore(s.unrestored)
		changed = append(changed, s.setOutcomes(namespace, s.namespaces[namespace].Compile(setting, s.config.Ledger.HasLeases))...)
	}
	if pools.complete && only == metav1.NamespaceAll {
		s.unrestored = nil
	}
	if len(changed) > 0 || only == metav1.NamespaceAll {
		s.config.Ledger.SetRoster(s.file.With(s.inForce(), !pools.complete && !pools.missing))
	}
	for _, pool := range changed {
		s.changed(pool)
	}
	s.report(cmp.Or(pools.problem, agents.problem))
	s.synced.Store(true)
}

func (s *Source) settingFor(agents listState) Setting {
	next := Setting{File: s.file, AgentsSince: s.setting.AgentsSince}
	if !agents.complete {
		next.AgentsUnread = agents.problem
	} else if s.setting.AgentsUnread != "" {
		next.AgentsSince = s.config.Clock.Now()
	}
	s.setting = next
	return next
}

// switchOff leaves the resources' pools as removed ones, whose holders run on.
func (s *Source) switchOff() {
	s.mu.Lock()
	clear(s.outcomes)
	s.mu.Unlock()
	if s.config.Ledger.Roster() != s.file {
		s.config.Ledger.SetRoster(s.file)
	}
	s.synced.Store(true)
}

// takePending gives the namespaces their latest objects, and returns those to compile.
func (s *Source) takePending(only string) []string {
	now := s.config.Clock.Now()
	var edited []roster.PoolKey
	// All is read at one instant, or an Agent whose label changes could be found in both pools.
	s.Pools.mu.Lock()
	defer s.Pools.mu.Unlock()
	s.Agents.mu.Lock()
	defer s.Agents.mu.Unlock()
	s.mu.Lock()
	maps.DeleteFunc(s.prunes, func(_ roster.PoolKey, p prune) bool { return now.Sub(p.last) >= quiet })
	for namespace, pools := range s.pending {
		if only != metav1.NamespaceAll && namespace != only {
			continue
		}
		delete(s.pending, namespace)
		for name := range pools {
			edited = append(edited, roster.PoolKey{Namespace: namespace, Name: name})
		}
	}
	s.mu.Unlock()
	for _, key := range edited {
		group := Group{Agents: s.Agents.of(key)}
		for _, pool := range s.Pools.of(key) {
			group.Pool = pool
		}
		group.QuietAt = s.quietAt(key)
		if s.namespaces[key.Namespace] == nil {
			s.namespaces[key.Namespace] = NewNamespace(key.Namespace)
		}
		s.namespaces[key.Namespace].Set(key.Name, group)
	}
	return slices.DeleteFunc(slices.Collect(maps.Keys(s.namespaces)), func(namespace string) bool { return only != metav1.NamespaceAll && namespace != only })
}

func (s *Source) quietAt(pool roster.PoolKey) time.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	p, pruned := s.prunes[pool]
	if !pruned || p.last.Sub(p.first) >= longestPrune {
		return time.Time{}
	}
	return p.last.Add(quiet)
}

// setOutcomes returns the pools whose outcomes have changed.
func (s *Source) setOutcomes(namespace string, outcomes map[string]*Outcome) (changed []roster.PoolKey) {
	s.mu.Lock()
	defer s.mu.Unlock()
	old := s.outcomes[namespace]
	for name := range sets.KeySet(old).Union(sets.KeySet(outcomes)) {
		if old[name] != outcomes[name] {
			changed = append(changed, roster.PoolKey{Namespace: namespace, Name: name})
		}
	}
	if s.outcomes[namespace] = outcomes; len(outcomes) == 0 {
		delete(s.outcomes, namespace)
		delete(s.namespaces, namespace)
	}
	return changed
}

func (s *Source) inForce() (pools []*roster.Pool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, outcomes := range s.outcomes {
		for _, outcome := range outcomes {
			if outcome.InForce != nil {
				pools = append(pools, outcome.InForce)
			}
		}
	}
	return pools
}

func (s *Source) report(problem string) {
	entry := audit.Entry{Reason: audit.ResourcesListed, Note: "AgentPools and Agents are being watched"}
	if problem != "" {
		entry = audit.Entry{Reason: audit.ResourcesUnavailable, Note: "AgentPools and Agents cannot be listed, which is tried again. The file's pools go on. The cause: " + problem}
	}
	if s.reported != entry.Note {
		s.reported = entry.Note
		s.config.Audit.Record(entry)
	}
}

// Version reads from the API server what a pool's Version should be.
func (s *Source) Version(ctx context.Context, key roster.PoolKey) (string, error) {
	pool, err := s.metadata.Resource(PoolResource).Namespace(key.Namespace).Get(ctx, key.Name, metav1.GetOptions{})
	if err != nil {
		return "", fmt.Errorf("reading AgentPool %s: %w", key, err)
	}
	agents, err := s.metadata.Resource(AgentResource).Namespace(key.Namespace).List(ctx, metav1.ListOptions{LabelSelector: assignment.PoolKey + "=" + key.Name})
	if err != nil {
		return "", fmt.Errorf("listing the Agents of %s: %w", key, err)
	}
	objects := []*metav1.ObjectMeta{&pool.ObjectMeta}
	for i := range agents.Items {
		objects = append(objects, &agents.Items[i].ObjectMeta)
	}
	return versionOf(objects), nil
}
