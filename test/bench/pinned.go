package main

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// pinned compares the CPU for agents that each need one node with the stock scheduler's for pods that each select one.
func (b *bench) pinned(ctx context.Context) error {
	const nodes, pods = 3000, 1500
	field := []struct {
		name, pool string
		change     func(int, *corev1.PodSpec)
		cpu        samples
	}{
		{name: "stock", change: func(i int, spec *corev1.PodSpec) {
			forStock(spec)
			spec.NodeSelector = map[string]string{"slot": strconv.Itoa(i)}
		}},
		{name: "ours", pool: fmt.Sprintf("agents:\n- name: pinned{1..%d}\n  nodeSelector: {slot: '${index}'}", pods)},
	}
	err := b.onPlane(ctx, cluster.Options{NoKubelets: true}, func(p *plane) error {
		err := p.growTo(ctx, nodes)
		for i := 0; i < b.runs*len(field) && err == nil; i++ {
			c := &field[i%len(field)]
			err = p.try(ctx, func(t *trial) error {
				s, err := t.run(ctx, setup{pool: c.pool, qps: unthrottled})
				if err != nil {
					return err
				}
				finish := t.profile(ctx, s, "pinned", 10*time.Second)
				used, err := s.cpuDuring(func() error {
					return errors.Join(t.createPods(ctx, "pod", pods, c.change), t.pods.reach(ctx, bound, pods), s.awaitRest(ctx))
				})
				c.cpu.add(1000 * used / pods)
				return errors.Join(err, finish())
			})
		}
		return err
	})
	if err != nil {
		return err
	}
	for _, c := range field {
		c.cpu.print("CPU ms for each pod: " + c.name)
	}
	field[1].cpu.over(field[0].cpu).atMost("Ours over stock", 0.3)
	return nil
}
