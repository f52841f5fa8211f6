package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// claims compares the scheduler's CPU for pods with the claim on their agents' devices and without,
// on nodes that all have the slots of agent-devices.
func (b *bench) claims(ctx context.Context) error {
	const nodes, pods = 1000, 1000
	var without, with samples
	err := b.onPlane(ctx, cluster.Options{ControllerQPS: unthrottled, NoKubelets: true}, func(p *plane) error {
		err := errors.Join(p.growTo(ctx, nodes), p.Create(ctx, cluster.DeviceClass()))
		if err == nil {
			err = inParallel(nodes, func(i int) error { return p.FakeDaemon(ctx, nodeName(i)) })
		}
		for i := 0; i < 2*b.runs && err == nil; i++ {
			into, change := &without, func(int, *corev1.PodSpec) {}
			if i%2 == 1 {
				into, change = &with, func(_ int, spec *corev1.PodSpec) { cluster.ClaimDevices(spec) }
			}
			err = p.try(ctx, func(t *trial) error {
				seconds, err := t.cpuToPlace(ctx, pods, change, fmt.Sprint("claims-", i%2))
				into.add(1000 * seconds / pods)
				return err
			})
		}
		return err
	})
	if err != nil {
		return err
	}
	without.print("Milliseconds of CPU for a pod: without the claim")
	with.print("Milliseconds of CPU for a pod: with the claim")
	with.over(without).atMost("With over without", 2.5)
	return nil
}

// cpuToPlace returns the seconds that a running scheduler spends from the first pod's creation until it is at rest again.
func (t *trial) cpuToPlace(ctx context.Context, pods int, change func(int, *corev1.PodSpec), name string) (float64, error) {
	s, err := t.run(ctx, setup{pool: plain(pods), qps: unthrottled})
	if err != nil {
		return 0, err
	}
	if err := s.awaitRest(ctx); err != nil {
		return 0, err
	}
	finish := t.profile(ctx, s, name, 10*time.Second)
	seconds, err := s.cpuDuring(func() error {
		if err := t.createPods(ctx, "pod", pods, change); err != nil {
			return err
		}
		_, err := t.pods.await(ctx, bound, pods)
		return errors.Join(err, s.awaitRest(ctx))
	})
	return seconds, errors.Join(err, finish())
}
