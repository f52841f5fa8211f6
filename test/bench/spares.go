package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

const (
	sparePods = 5000
	// idleFor takes in the queue's flush, which runs every 30 seconds.
	idleFor = 32 * time.Second
)

// spares watches a scheduler that has thousands of pods with nothing to do.
func (b *bench) spares(ctx context.Context) error {
	return b.onPlane(ctx, cluster.Options{NoKubelets: true}, func(p *plane) error {
		if err := p.growTo(ctx, 100); err != nil {
			return err
		}
		if err := p.try(ctx, func(t *trial) error { return t.idleWithNoPods(ctx) }); err != nil {
			return err
		}
		for _, c := range []struct {
			name, pool string
			target     float64
		}{
			{"spare", plain(b.runs), 0.5},
			{"unplaceable", plain(b.runs) + fmt.Sprintf("\n- name: absent{1..%d}\n  nodeSelector: {radio: 'yes'}", sparePods), 0.4},
		} {
			if err := p.try(ctx, func(t *trial) error { return t.idle(ctx, c.name, c.pool, c.target) }); err != nil {
				return err
			}
		}
		return nil
	})
}

func (s *scheduler) idleLoad(ctx context.Context, load *samples) error {
	used, err := s.cpuDuring(func() error { return pause(ctx, idleFor) })
	load.add(100 * used / idleFor.Seconds())
	return err
}

func (t *trial) idleWithNoPods(ctx context.Context) error {
	var load samples
	s, err := t.run(ctx, setup{pool: plain(1)})
	for i := 0; i < t.runs && err == nil; i++ {
		err = s.idleLoad(ctx, &load)
	}
	if err == nil {
		load.print("No pods: idle CPU, % of a core")
	}
	return err
}

func (t *trial) idle(ctx context.Context, name, pool string, target float64) error {
	// Pods are due for the flush after a second, and not after five minutes.
	s, err := t.run(ctx, setup{pool: pool, qps: unthrottled, flags: []string{"--pod-max-in-unschedulable-pods-duration=1s"}})
	if err != nil {
		return err
	}
	if err := errors.Join(t.createPods(ctx, "holder", t.runs, nil), t.pods.reach(ctx, bound, t.runs)); err != nil {
		return err
	}
	if err := errors.Join(t.createPods(ctx, "spare", sparePods, nil), t.pods.reach(ctx, refused, sparePods), s.awaitRest(ctx)); err != nil {
		return err
	}
	var load, retries samples
	for i := 1; i <= t.runs; i++ {
		finish := t.profile(ctx, s, name, idleFor)
		err := s.idleLoad(ctx, &load)
		before, beforeErr := s.attempts(ctx)
		if err := errors.Join(err, finish(), beforeErr, t.delete(ctx, cluster.Pod(t.ns, fmt.Sprint("holder-", i), "agent"))); err != nil {
			return err
		}
		err = errors.Join(t.pods.reach(ctx, bound, t.runs+i), s.awaitRest(ctx))
		after, afterErr := s.attempts(ctx)
		retries.add(after - before)
		if err != nil || afterErr != nil {
			return errors.Join(err, afterErr)
		}
	}
	load.atMost(fmt.Sprintf("%d %s pods: idle CPU, %% of a core", sparePods, name), target)
	retries.atMost(fmt.Sprintf("%d %s pods: attempts for one freed agent", sparePods, name), 5)
	return nil
}
