package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// These two pools give each node an agent of the same name, with the same param.
const eachNode = "deployment: agent\nagents:\n- name: agent-${node}\n  each: {node: {matchLabels: {port: '1'}}, max: 10000}\n  params: {host: '${node}'}"

func listedForEachNode(nodes int) string {
	return fmt.Sprintf("deployment: agent\nreplicaPolicy: Placeable\nagents:\n- name: agent-node-{1..%d}\n  nodeSelector: {slot: '${index}'}\n  params: {host: 'node-${index}'}", nodes)
}

// joins is how many nodes are added, one at a time, to a fleet that runs.
const joins = 15

// joining is what one more node costs.
type joining struct{ seconds, cpu, writesAtRest samples }

// each compares generated agents with listed ones, and then adds nodes to a small fleet and to a large one.
func (b *bench) each(ctx context.Context) error {
	const nodes = 3000
	options := cluster.Options{ControllerQPS: unthrottled}
	var listed, generated, ignored cost
	var small, large joining
	for range b.runs {
		err := errors.Join(
			b.alone(ctx, options, nodes, func(t *trial) error {
				return t.place(ctx, setup{qps: unthrottled, pool: listedForEachNode(nodes)}, nodes, &listed)
			}),
			b.alone(ctx, options, nodes, func(t *trial) error { return t.placeAndJoin(ctx, &generated, &large) }),
			b.alone(ctx, options, nodes/10, func(t *trial) error { return t.placeAndJoin(ctx, &ignored, &small) }))
		if err != nil {
			return err
		}
	}
	listed.cpuPerPod.print("3000 nodes, listed: CPU ms for each pod")
	listed.peak.print("3000 nodes, listed: peak MiB")
	generated.cpuPerPod.over(listed.cpuPerPod).atMost("CPU, generated over listed", 1.15)
	generated.peak.over(listed.peak).atMost("Peak memory, generated over listed", 1.15)
	small.seconds.atMost("One more node among 300: seconds until its holder is bound", 2)
	large.seconds.atMost("One more node among 3000: seconds until its holder is bound", 2)
	small.cpu.print("One more node among 300: CPU ms")
	large.cpu.print("One more node among 3000: CPU ms")
	large.cpu.over(small.cpu).atMost("One more node: CPU among 3000 over among 300", 2)
	large.writesAtRest.atMost("Writes of the settled fleet in 35 s", 0)
	return nil
}

func (t *trial) placeAndJoin(ctx context.Context, placing *cost, j *joining) error {
	how := setup{qps: unthrottled, pool: eachNode}
	if err := t.place(ctx, how, t.nodes, placing); err != nil {
		return err
	}
	if err := t.joinNodes(ctx, how, j); err != nil {
		return err
	}
	how.counted = true
	s, err := t.run(ctx, how)
	if err != nil {
		return err
	}
	err = s.settle(ctx)
	before := s.allWrites()
	err = errors.Join(err, pause(ctx, 35*time.Second))
	j.writesAtRest.add(s.allWrites() - before)
	return err
}

// joinNodes counts all the CPU until the scheduler is at rest again, less what it uses in as long a time with nothing to do.
func (t *trial) joinNodes(ctx context.Context, how setup, j *joining) error {
	const apart = 3 * time.Second
	s, err := t.run(ctx, how)
	if err != nil {
		return err
	}
	defer s.stop()
	if err := s.settle(ctx); err != nil {
		return err
	}
	var waits samples
	began, finish := time.Now(), t.profile(ctx, s, fmt.Sprint("join-", t.nodes), joins*apart)
	used, err := s.cpuDuring(func() error {
		for range joins {
			joined := time.Now()
			growErr := t.growTo(ctx, t.nodes+1)
			boundAt, err := t.pods.await(ctx, bound, t.nodes)
			waits.add(boundAt.Sub(joined).Seconds())
			if err := errors.Join(growErr, err, pause(ctx, apart)); err != nil {
				return err
			}
		}
		return nil
	})
	took := time.Since(began)
	const idleFor = 15 * time.Second
	idle, idleErr := s.cpuDuring(func() error { return pause(ctx, idleFor) })
	j.seconds.add(waits.median())
	j.cpu.add(1000 * (used - idle*took.Seconds()/idleFor.Seconds()) / joins)
	return errors.Join(err, idleErr, finish())
}
