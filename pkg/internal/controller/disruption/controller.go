// Package disruption carries out what core/disruption decides. It is the only place
// where the scheduler evicts, and may not decide for itself whom.
package disruption

import (
	"context"
	"errors"
	"maps"
	"sync"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/util/sets"
	coreinformersv1 "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	coordinationclient "k8s.io/client-go/kubernetes/typed/coordination/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

// maxConfirms keeps an edit of every agent's needs from holding up a sync.
const maxConfirms = 100

// Config is what the controller works with.
type Config struct {
	API    kubernetes.Interface
	Leases coordinationclient.LeaseInterface
	Nodes  coreinformersv1.NodeInformer
	Ledger *ledger.Ledger
	Claims *claim.Client
	Owners *watch.Owners
	Guard  *controller.Guard
	Audit  *audit.Recorder
	Clock  clock.WithTicker
	// Simulate returns a copy of the cluster as it is now, with the pods that are being bound.
	Simulate func(context.Context) placement.Cluster
}

// Controller evicts holders, and keeps places for their successors.
type Controller struct {
	config            Config
	queue             *controller.Queue
	reports, refusals *audit.Standing
	pools             map[roster.PoolKey]*poolState

	mu sync.Mutex
	// watching is the pools for which any node's change matters.
	watching sets.Set[roster.PoolKey]
}

type poolState struct {
	note    *claim.Note
	memory  disruption.Memory
	evictor *evictor
}

// NewController adds its handlers to the informers.
func NewController(config Config) (*Controller, error) {
	c := &Controller{
		config: config, queue: controller.NewQueue("disruption", config.Clock), reports: config.Audit.Standing(), refusals: config.Audit.Standing(),
		pools: map[roster.PoolKey]*poolState{}, watching: sets.New[roster.PoolKey](),
	}
	c.queue.ReportRefusals(config.Audit)
	c.queue.Follow(config.Ledger)
	_, err := config.Nodes.Informer().AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc: func(node any) { c.nodeChanged(node.(*corev1.Node).Name) },
		DeleteFunc: func(node any) {
			name, _ := cache.DeletionHandlingMetaNamespaceKeyFunc(node) // it is a node, or stands for one
			c.nodeChanged(name)
		},
		UpdateFunc: func(old, changed any) {
			a, b := old.(*corev1.Node), changed.(*corev1.Node)
			if !maps.Equal(a.Labels, b.Labels) || ledger.Unreachable(a) != ledger.Unreachable(b) ||
				!equality.Semantic.DeepEqual(a.Spec, b.Spec) || !equality.Semantic.DeepEqual(a.Status.Allocatable, b.Status.Allocatable) {
				c.nodeChanged(b.Name)
			}
		},
	})
	return c, errors.Join(err, config.Owners.OnPoolEvent(config.Ledger, c.queue.Add))
}

func (c *Controller) nodeChanged(node string) {
	c.mu.Lock()
	watching := c.watching.UnsortedList()
	c.mu.Unlock()
	for _, pool := range append(watching, c.config.Ledger.PoolsOn(node)...) {
		c.queue.Add(pool)
	}
}

func (c *Controller) watchNodes(pool roster.PoolKey, watches bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if watches {
		c.watching.Insert(pool)
	} else {
		c.watching.Delete(pool)
	}
}

// Recover publishes the places that the last leader kept. The first scheduling cycle must wait for it.
func (c *Controller) Recover(ctx context.Context) error {
	r := c.config.Ledger.Roster()
	notes, err := claim.RecordNote.ReadAll(ctx, c.config.Leases, r.Pools)
	if err != nil {
		return err
	}
	for _, pool := range r.Pools {
		s := c.poolState(pool.PoolKey)
		s.note = notes[pool.PoolKey]
		c.config.Ledger.SetKept(pool.PoolKey, disruption.KeptPlaces(c.state(ctx, s, pool, c.config.Ledger.PoolView(pool.PoolKey))))
	}
	return nil
}

func (c *Controller) poolState(pool roster.PoolKey) *poolState {
	if c.pools[pool] == nil {
		c.pools[pool] = &poolState{note: claim.RecordNote.For(c.config.Leases, pool), evictor: newEvictor(c.config.API, c.config.Audit)}
	}
	return c.pools[pool]
}

func (c *Controller) state(ctx context.Context, s *poolState, pool *roster.Pool, view *ledger.View) disruption.State {
	return disruption.State{
		Now: c.config.Clock.Now(), Pool: pool, View: view, Record: disruption.DecodeRecord(s.note.Text()), Memory: s.memory, Evicted: s.evictor.done,
		Cluster: controller.Caches{
			Owners: c.config.Owners, Ledger: c.config.Ledger, NodeLister: c.config.Nodes.Lister(), Simulation: func() placement.Cluster { return c.config.Simulate(ctx) },
		},
	}
}

// Run syncs pools until ctx ends.
func (c *Controller) Run(ctx context.Context) { c.queue.Run(ctx, c.sync) }
