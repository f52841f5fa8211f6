package leases

import (
	"cmp"
	"context"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

const (
	// twinPatience is how long two nodes must show one serial to have two devices. Both may show one that has just been moved.
	twinPatience = 30 * time.Second
	// maxTwins keeps a Lease small. Any further node is taken to have the agent's own device once that has gone.
	maxTwins = 1000
)

// sighting is another node that shows the serial of an agent's device.
type sighting struct{ agent, node string }

// noteTwins keeps a generated agent from following its serial to a node that is known to have another device with it.
func (f *Forgetter) noteTwins(ctx context.Context, pool *roster.Pool, now time.Time) (requeueAfter time.Duration, _ error) {
	earlier := f.twinsSince[pool.PoolKey]
	sightings := map[sighting]time.Time{}
	proven := map[string][]string{}
	for _, skip := range pool.Discovery.Skipped {
		for node := range strings.FieldsFuncSeq(skip.Twins, func(r rune) bool { return r == ',' }) {
			seen := sighting{skip.Agent, node}
			sightings[seen] = cmp.Or(earlier[seen], now)
			if wait := sightings[seen].Add(twinPatience).Sub(now); wait > 0 {
				requeueAfter = controller.Sooner(requeueAfter, wait)
			} else {
				proven[skip.Agent] = append(proven[skip.Agent], node)
			}
		}
	}
	f.twinsSince[pool.PoolKey] = sightings
	for agent, nodes := range proven {
		if err := f.addTwins(ctx, pool.Agent(agent), nodes); err != nil {
			return 0, err
		}
	}
	return requeueAfter, nil
}

func (f *Forgetter) addTwins(ctx context.Context, agent roster.AgentKey, nodes []string) error {
	lease := f.ledger.Lease(ledger.AgentLease(agent))
	if lease == nil || lease.Deleted || lease.Damaged {
		return nil
	}
	twins := sets.New(lease.Claim.Twins...)
	for _, node := range nodes {
		if node != lease.Claim.Node && len(twins) < maxTwins {
			twins.Insert(node)
		}
	}
	if len(twins) == len(lease.Claim.Twins) {
		return nil
	}
	return f.client.SetTwins(ctx, lease, sets.List(twins))
}
