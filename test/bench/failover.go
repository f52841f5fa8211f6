package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// portsOnNode is how many agents with a device each node has.
const portsOnNode = 10

// paces are how failovers follow one another. The controllers take in all that come in a row with a few passes, and make a pass for each that comes alone.
var paces = []struct {
	name      string
	failovers int
	apart     time.Duration
}{{"in a row", 1000, 0}, {"a second apart", 30, time.Second}}

// failover compares the CPU for replacing one holder in a large fleet with that in a small one.
func (b *bench) failover(ctx context.Context) error {
	sizes := []int{150, 2500}
	cpu := [2][]samples{make([]samples, len(paces)), make([]samples, len(paces))}
	for i := range len(sizes) * b.runs {
		agents := sizes[i%2]
		err := b.alone(ctx, cluster.Options{ControllerQPS: unthrottled}, 0, func(t *trial) error { return t.failOver(ctx, agents, cpu[i%2]) })
		if err != nil {
			return err
		}
	}
	for i, pace := range paces {
		for j, agents := range sizes {
			cpu[j][i].print(fmt.Sprintf("Failovers %s, %d agents with devices: CPU ms", pace.name, agents))
		}
		cpu[1][i].over(cpu[0][i]).atMost("The large fleet over the small", 1.5)
	}
	return nil
}

// failOver deletes one holder after another, each once the last one's successor is Ready.
func (t *trial) failOver(ctx context.Context, agents int, cpu []samples) error {
	var ports []string
	for i := range portsOnNode {
		ports = append(ports, fmt.Sprintf("tty/%d=ftdi", i))
	}
	if err := inParallel(agents/portsOnNode, func(i int) error { return t.Create(ctx, cluster.Node(nodeName(i), nodeRoom, ports...)) }); err != nil {
		return err
	}
	pool := fmt.Sprintf("agents:\n- name: agent{1..%d}\n  devices: [{name: port, label: 'tty/*'}]", agents)
	s, err := t.run(ctx, setup{pool: pool, qps: unthrottled})
	if err != nil {
		return err
	}
	if err := errors.Join(t.Create(ctx, cluster.Deployment(t.ns, "agent", agents)), t.pods.reach(ctx, ready, agents), s.settle(ctx)); err != nil {
		return err
	}
	replaced := 0
	for i, pace := range paces {
		finish := t.profile(ctx, s, fmt.Sprint("failover-", i, "-", agents), 25*time.Second)
		used, err := s.cpuDuring(func() error {
			for range pace.failovers {
				replaced++
				holder := cluster.Pod(t.ns, t.pods.nameOf(ready, replaced), "agent")
				if err := t.Objects.Delete(ctx, holder, client.GracePeriodSeconds(1)); err != nil {
					return err
				}
				if err := errors.Join(t.pods.reach(ctx, ready, agents+replaced), pause(ctx, pace.apart)); err != nil {
					return err
				}
			}
			return s.settle(ctx)
		})
		cpu[i].add(1000 * used / float64(pace.failovers))
		if err := errors.Join(err, finish()); err != nil {
			return err
		}
	}
	return nil
}
