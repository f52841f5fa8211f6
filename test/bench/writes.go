package main

import (
	"context"
	"errors"
	"fmt"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

// writes counts the requests for an assignment, at a proxy.
func (b *bench) writes(ctx context.Context) error {
	const agents = 100
	return b.onPlane(ctx, cluster.Options{NoKubelets: true}, func(p *plane) error {
		if err := p.growTo(ctx, agents); err != nil {
			return err
		}
		for devices, pool := range []string{plain(agents), plain(agents) + "\n  devices: [{name: port, label: port}]"} {
			var writes, events, reads samples
			for range b.runs {
				err := p.try(ctx, func(t *trial) error {
					requests, err := t.requestsToPlace(ctx, pool, agents)
					var w, e, r float64
					for _, request := range requests {
						switch {
						case request.Resource == "events":
							e++
						case request.IsWrite():
							w++
						default:
							r++
						}
					}
					writes.add(w / agents)
					events.add(e / agents)
					reads.add(r / agents)
					return err
				})
				if err != nil {
					return err
				}
			}
			what := fmt.Sprintf("An assignment with %d device(s): ", devices)
			writes.atMost(what+"writes", float64(3+devices))
			events.atMost(what+"events, with the stock Scheduled", 2)
			reads.print(what + "reads")
		}
		return nil
	})
}

// requestsToPlace returns all that a scheduler at rest asks of the API server to place that many pods.
func (t *trial) requestsToPlace(ctx context.Context, pool string, pods int) ([]proxy.Request, error) {
	s, err := t.run(ctx, setup{pool: pool, counted: true})
	if err != nil {
		return nil, err
	}
	all := func(proxy.Request) bool { return true }
	before := len(s.proxy.Requests(all))
	if err := t.createPods(ctx, "pod", pods, nil); err != nil {
		return nil, err
	}
	err = errors.Join(t.pods.reach(ctx, bound, pods), s.awaitRest(ctx))
	return s.proxy.Requests(all)[before:], err
}
