package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// profiledForEachPod makes a profile last for the whole placement, in which a late pod costs more than an early one.
const profiledForEachPod = 15 * time.Millisecond

// cost is what one scheduler used to place a fleet.
type cost struct{ cpuPerPod, peak, seconds samples }

// settled is what a fleet that is running costs.
type settled struct {
	restart [2]samples
	// historyPeak is the peak memory of a scheduler that starts on the fleet, without histories and with full ones.
	historyPeak                                 [2]samples
	restartWrites, evictions, editSlices, moves samples
}

// scale places a fleet of a tenth of the size and then of the full size, and restarts and edits the latter.
func (b *bench) scale(ctx context.Context) error {
	const nodes, agents = 5000, 10000
	small, err := b.costs(ctx, nodes/10, agents/10, nil)
	if err != nil {
		return err
	}
	var s settled
	large, err := b.costs(ctx, nodes, agents, &s)
	if err != nil {
		return err
	}
	large[1].cpuPerPod.over(large[0].cpuPerPod).over(small[1].cpuPerPod.over(small[0].cpuPerPod)).atMost("CPU over stock's, at the full size over a tenth", 1.5)
	large[1].cpuPerPod.over(large[0].cpuPerPod).atMost("CPU over stock's, at the full size", 1)
	large[1].peak.over(large[0].peak).atMost("Peak memory over stock's, at the full size", 1.25)
	s.restart[0].print("Restart, seconds to the next binding: stock")
	s.restart[1].print("Restart, seconds to the next binding: ours")
	s.restart[1].over(s.restart[0]).atMost("Restart: ours over stock", 1.5)
	s.restartWrites.atMost("Restart: writes, but for the RosterLoaded event", 0)
	s.historyPeak[1].over(s.historyPeak[0]).atMost("Peak memory with full histories over that without", 1.05)
	s.evictions.atMost("One agent's edit: evictions", 1)
	s.editSlices.atMost("One agent's edit: EndpointSlice writes for each IP family", 2)
	s.moves.atMost("One agent's move: EndpointSlice writes for each IP family", 2)
	return nil
}

// site compares the peak memory at a small site.
func (b *bench) site(ctx context.Context) error {
	costs, err := b.costs(ctx, 10, 50, nil)
	if err == nil {
		costs[1].peak.over(costs[0].peak).atMost("Peak memory over stock's", 1.1)
	}
	return err
}

// costs returns the stock scheduler's and ours. If after is set, it is filled in from our fleets.
func (b *bench) costs(ctx context.Context, nodes, agents int, after *settled) (costs [2]cost, err error) {
	for i := 0; i < 2*b.runs && err == nil; i++ {
		err = b.alone(ctx, cluster.Options{ControllerQPS: unthrottled}, nodes, func(t *trial) error {
			how := setup{qps: unthrottled}
			if i%2 == 1 {
				how.pool = tenthPinned(agents) + oneMore
			}
			if err := t.place(ctx, how, agents, &costs[i%2]); err != nil || how.pool == "" || after == nil {
				return err
			}
			if err := t.restart(ctx, agents, after); err != nil {
				return err
			}
			if err := t.weighHistories(ctx, setup{pool: how.pool}, &after.historyPeak); err != nil {
				return err
			}
			return t.disturb(ctx, agents, after)
		})
	}
	for i, name := range []string{"stock", "ours"} {
		if what := fmt.Sprintf("%d nodes, %d pods, %s: ", nodes, agents, name); err == nil {
			costs[i].seconds.print(what + "seconds until all are Ready")
			costs[i].cpuPerPod.print(what + "CPU ms for each pod")
			costs[i].peak.print(what + "peak MiB")
		}
	}
	return costs, err
}

// place creates one Deployment under a scheduler at rest, and counts all that it uses until it is at rest again.
func (t *trial) place(ctx context.Context, how setup, agents int, c *cost) error {
	s, err := t.run(ctx, how)
	if err != nil {
		return err
	}
	defer s.stop()
	deployment := cluster.Deployment(t.ns, "agent", agents)
	if how.pool == "" {
		forStock(&deployment.Spec.Template.Spec)
	}
	began, finish := time.Now(), t.profile(ctx, s, fmt.Sprint("scale-", agents), max(time.Duration(agents)*profiledForEachPod, time.Second))
	used, err := s.cpuDuring(func() error {
		if err := t.Create(ctx, deployment); err != nil {
			return err
		}
		ended, err := t.pods.await(ctx, ready, agents)
		c.seconds.add(ended.Sub(began).Seconds())
		return errors.Join(err, s.awaitRest(ctx))
	})
	peak, peakErr := s.peakMiB()
	c.cpuPerPod.add(1000 * used / float64(agents))
	c.peak.add(peak)
	return errors.Join(err, peakErr, finish())
}

// oneMore leaves an agent free for the pod that a restart is timed by.
const oneMore = "\n- {name: extra, priority: -1}"

// restart starts each scheduler on the running fleet, with one pod waiting for it.
func (t *trial) restart(ctx context.Context, agents int, after *settled) error {
	for i, how := range []setup{{}, {pool: tenthPinned(agents) + oneMore}} {
		err := t.createPods(ctx, fmt.Sprint("waiting", i), 1, func(_ int, spec *corev1.PodSpec) {
			if how.pool == "" {
				forStock(spec)
			}
		})
		if err != nil {
			return err
		}
		s, err := t.launch(ctx, how)
		if err != nil {
			return err
		}
		ended, err := t.pods.await(ctx, bound, agents+1+i)
		after.restart[i].add(ended.Sub(s.started).Seconds())
		if err := errors.Join(err, t.pods.reach(ctx, ready, agents+1+i), s.settle(ctx)); err != nil {
			return err
		}
		s.stop()
	}
	return nil
}

// disturb counts the writes for a restart, for an edit of one agent, and for the deletion of one holder.
func (t *trial) disturb(ctx context.Context, agents int, after *settled) error {
	const families = 2
	pool := tenthPinned(agents) + oneMore
	s, err := t.run(ctx, setup{pool: pool, counted: true})
	if err != nil {
		return err
	}
	if err := s.settle(ctx); err != nil {
		return err
	}
	after.restartWrites.add(s.allWrites() - 1)

	if err := t.configure(s, pool+"\n- {name: agent500, params: {unit: edited}}"); err != nil {
		return err
	}
	if err := errors.Join(t.pods.reach(ctx, ready, agents+3), s.settle(ctx)); err != nil {
		return err
	}
	edit := s.writes("endpointslices")
	after.evictions.add(s.writes("pods/eviction"))
	after.editSlices.add(edit / families)

	if err := t.Objects.DeleteAllOf(ctx, &corev1.Pod{}, client.InNamespace(t.ns), client.MatchingLabels{assignment.AgentKey: "agent700"}); err != nil {
		return err
	}
	err = errors.Join(t.pods.reach(ctx, ready, agents+4), s.settle(ctx))
	after.moves.add((s.writes("endpointslices") - edit) / families)
	return err
}
