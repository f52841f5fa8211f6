// Package disruption carries out what core/disruption decides. It is the only place
// where the scheduler evicts, and may not decide for itself whom.
package disruption

import (
	"context"
	"errors"

	coreinformersv1 "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	coordinationclient "k8s.io/client-go/kubernetes/typed/coordination/v1"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

// maxConfirms keeps an edit of every agent's needs from holding up a sync.
const maxConfirms = 100

// Config is what the controller works with.
type Config struct {
	API      kubernetes.Interface
	Leases   coordinationclient.LeaseInterface
	Nodes    coreinformersv1.NodeInformer
	Ledger   *ledger.Ledger
	Claims   *claim.Client
	Owners   *watch.Owners
	Guard    *controller.Guard
	Audit    *audit.Recorder
	Problems *status.Board
	Clock    clock.WithTicker
	// Simulate returns a copy of the cluster as it is now, with the pods that are being bound.
	Simulate func(context.Context) placement.Cluster
	// Volumes is nil if the profile does not run VolumeBinding.
	Volumes volumes.Lookup
}

// Controller evicts holders, and reserves places for their successors.
type Controller struct {
	config            Config
	queue             *controller.Queue
	reports, refusals *status.Source
	pools             map[roster.PoolKey]*poolState
	nodes             *controller.NodeWatch
	// renamesFollowedIn is the roster by whose names the pools are kept.
	renamesFollowedIn *roster.Roster
}

type poolState struct {
	record  *poolRecord
	memory  disruption.Memory
	evictor *evictor
	refused refusals
}

// NewController adds its handlers to the informers.
func NewController(config Config) (*Controller, error) {
	c := &Controller{
		config:   config,
		queue:    controller.NewQueue("disruption", config.Clock),
		reports:  config.Problems.NewSource(),
		refusals: config.Problems.NewSource(),
		pools:    map[roster.PoolKey]*poolState{},
	}
	c.queue.ReportRefusals(config.Problems)
	c.queue.Follow(config.Ledger)
	var err error
	c.nodes, err = controller.WatchNodes(config.Nodes, config.Ledger, c.queue.Add)
	return c, errors.Join(err, config.Owners.OnPoolEvent(config.Ledger, c.queue.Add), config.Owners.OnSuccessorEvent(config.Ledger, c.queue.Add))
}

// Recover publishes the places that the last leader reserved. The first scheduling cycle must wait for it.
func (c *Controller) Recover(ctx context.Context) error {
	r := c.config.Ledger.Roster()
	if err := c.recoverRecords(ctx, r); err != nil {
		return err
	}
	for _, pool := range r.Pools {
		own := c.poolState(pool.PoolKey)
		view := c.config.Ledger.PoolView(pool.PoolKey)
		own.memory = disruption.MemoryAtTakeover(pool, view)
		if len(own.record.get().Outages) > 0 {
			c.config.Ledger.SetEvictees(pool.PoolKey, own.record.get().Evictions())
			c.config.Ledger.SetReservations(pool.PoolKey, disruption.Reservations(c.stateOf(ctx, own, pool, view)))
		}
	}
	return nil
}

func (c *Controller) poolState(pool roster.PoolKey) *poolState {
	if c.pools[pool] == nil {
		record := &poolRecord{note: claim.RecordNote.For(c.config.Leases, pool)}
		c.pools[pool] = &poolState{record: record, evictor: newEvictor(c.config.API, c.config.Audit), refused: refusals{}}
	}
	return c.pools[pool]
}

func (c *Controller) stateOf(ctx context.Context, own *poolState, pool *roster.Pool, view *ledger.View) disruption.State {
	return disruption.State{
		Now:            c.config.Clock.Now(),
		Pool:           pool,
		View:           view,
		Record:         own.record.get(),
		Memory:         own.memory,
		Evicted:        own.evictor.done,
		Refused:        own.refused.selectors(),
		RecordIsShared: c.config.Clock.Since(own.record.rivalSeenAt) < rivalMemory,
		Cluster: controller.Caches{
			Owners:     c.config.Owners,
			Ledger:     c.config.Ledger,
			NodeLister: c.config.Nodes.Lister(),
			Storage:    c.config.Volumes,
			Simulation: func() placement.Cluster { return c.config.Simulate(ctx) },
		},
	}
}

// Run syncs pools until ctx ends.
func (c *Controller) Run(ctx context.Context) { c.queue.Run(ctx, c.sync) }
