package main

import (
	"context"
	"errors"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// throughput starts each scheduler on pods that are waiting already, with no rate limit.
func (b *bench) throughput(ctx context.Context) error {
	const nodes, pods = 500, 2000
	pin := func(i int, spec *corev1.PodSpec) {
		forStock(spec)
		if i%10 == 0 {
			spec.NodeSelector = map[string]string{"slot": strconv.Itoa(i / 10)}
		}
	}
	field := []struct {
		name, pool string
		change     func(int, *corev1.PodSpec)
		prepared   stage
		rates      samples
	}{
		{name: "stock", change: pin},
		{name: "ours", pool: tenthPinned(pods)},
		{name: "dra", change: func(i int, spec *corev1.PodSpec) { pin(i, spec); withClaim(spec) }, prepared: claimed},
	}
	err := b.onPlane(ctx, cluster.Options{ControllerQPS: unthrottled, NoKubelets: true}, func(p *plane) error {
		err := errors.Join(p.growTo(ctx, nodes), p.publishDevices(ctx, 4*pods/nodes))
		for i := 0; i < b.runs*len(field) && err == nil; i++ {
			c := &field[i%len(field)]
			err = p.try(ctx, func(t *trial) error {
				if err := errors.Join(t.createClaimTemplate(ctx), t.createPods(ctx, "pod", pods, c.change)); err != nil {
					return err
				}
				if err := t.pods.reach(ctx, c.prepared, pods); err != nil {
					return err
				}
				rate, err := t.bindRate(ctx, setup{pool: c.pool, qps: unthrottled}, pods, "throughput-"+c.name)
				c.rates.add(rate)
				return err
			})
		}
		return err
	})
	if err != nil {
		return err
	}
	field[0].rates.print("Pods a second: stock")
	field[1].rates.print("Pods a second: ours")
	field[2].rates.print("Pods a second: stock, with a DRA claim for each pod")
	field[1].rates.over(field[0].rates).atLeast("Ours over stock", 0.4)
	field[2].rates.over(field[0].rates).print("DRA over stock")
	return nil
}

// bindRate returns pods a second, from the scheduler's first write to a pod to the last binding.
func (t *trial) bindRate(ctx context.Context, how setup, pods int, name string) (float64, error) {
	s, err := t.launch(ctx, how)
	if err != nil {
		return 0, err
	}
	began, err := t.pods.await(ctx, touched, 1)
	if err != nil {
		return 0, err
	}
	finish := t.profile(ctx, s, name, 5*time.Second)
	ended, err := t.pods.await(ctx, bound, pods)
	return float64(pods) / ended.Sub(began).Seconds(), errors.Join(err, finish())
}
