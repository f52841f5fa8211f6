package volumes

import (
	"context"
	"testing"
	"time"

	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestANamespaceIsQueuedForRostersAndLeasesButNotForPods(t *testing.T) {
	newRoster := func() *roster.Roster { return rostertest.Of(t, rostertest.Pool("prod", "agent", "agents: [name: db]")) }
	fleet := ledger.New(newRoster())
	pool := fleet.Roster().Pools[0].PoolKey
	c := &Controller{config: Config{Ledger: fleet}, lastMarkInputs: map[roster.PoolKey]markInputs{}}
	queuesNamespace := func() (queued bool) {
		c.queue = controller.NewQueue("volumes", clock.RealClock{})
		c.queueNamespaceIfInputsChanged(pool)
		c.queue.Add(pool)
		// A key that is added while the queue runs comes after all that were due.
		last := roster.PoolKey{Name: "last"}
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		c.queue.Run(ctx, func(_ context.Context, key roster.PoolKey) (time.Duration, error) {
			switch key {
			case pool:
				c.queue.Add(last)
			case last:
				stop()
			default:
				queued = true
			}
			return 0, nil
		})
		return queued
	}
	rostertest.Same(t, "at first", queuesNamespace(), true)
	fleet.SetPod(rostertest.Pod("pod", "set"))
	rostertest.Same(t, "after a pod's event", queuesNamespace(), false)
	fleet.SetRoster(newRoster())
	rostertest.Same(t, "after an edit", queuesNamespace(), true)
	reset := &ledger.Claim{Pod: ledger.PodRef{Namespace: namespace}, Pool: pool.Name, Agent: agentName, Volumes: map[string]string{volumeName: ""}}
	fleet.SetLease(ledger.Lease{Name: reset.LeaseName(), Claim: reset})
	rostertest.Same(t, "after a reset", queuesNamespace(), true)
}
