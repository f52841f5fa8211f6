package main

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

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
		flags      []string
		// rates is pods a second, and yields pods for each second of CPU.
		rates, yields samples
	}{
		{name: "stock", change: pin},
		{name: "ours", pool: tenthPinned(pods)},
		{name: "dra", change: func(i int, spec *corev1.PodSpec) { pin(i, spec); withClaim(spec) }, prepared: claimed},
		{name: "lean", pool: tenthPinned(pods), flags: []string{"--scheduled-events=false", "--pod-managed-fields=false"}},
	}
	err := b.onPlane(ctx, cluster.Options{ControllerQPS: unthrottled, NoKubelets: true}, func(p *plane) error {
		err := errors.Join(p.growTo(ctx, nodes), p.publishDevices(ctx, 4*pods/nodes))
		for i := 0; i < b.runs*len(field) && err == nil; i++ {
			c := &field[i%len(field)]
			err = p.try(ctx, func(t *trial) error {
				if err := errors.Join(t.GrantPodUpdates(ctx, t.ns), t.createClaimTemplate(ctx), t.createPods(ctx, "pod", pods, c.change)); err != nil {
					return err
				}
				if err := t.pods.reach(ctx, c.prepared, pods); err != nil {
					return err
				}
				seconds, cpu, err := t.bindAll(ctx, setup{pool: c.pool, qps: unthrottled, flags: c.flags}, pods, "throughput-"+c.name)
				c.rates.add(pods / seconds)
				c.yields.add(pods / cpu)
				return err
			})
		}
		return err
	})
	if err != nil {
		return err
	}
	stock, ours, dra, lean := field[0], field[1], field[2], field[3]
	stock.rates.print("Pods a second: stock")
	ours.rates.print("Pods a second: ours")
	lean.rates.print("Pods a second: ours, without Scheduled events and managedFields")
	dra.rates.print("Pods a second: stock, with a DRA claim for each pod")
	ours.rates.over(stock.rates).atLeast("Ours over stock", 0.5)
	lean.rates.over(stock.rates).atLeast("The same, without Scheduled events and managedFields", 0.5)
	dra.rates.over(stock.rates).print("DRA over stock")
	stock.yields.print("Pods for a CPU second of scheduler, API server and etcd: stock")
	ours.yields.print("Pods for a CPU second of scheduler, API server and etcd: ours")
	lean.yields.print("The same, without Scheduled events and managedFields")
	ours.yields.over(stock.yields).atLeast("Ours over stock", 0.45)
	lean.yields.over(stock.yields).atLeast("The same, without Scheduled events and managedFields", 0.45)
	return nil
}

// bindAll counts from the scheduler's first write to a pod. It returns the seconds until the last binding, and
// the CPU of the scheduler, the API server and etcd until the last event has been written.
func (t *trial) bindAll(ctx context.Context, how setup, pods int, name string) (seconds, cpu float64, err error) {
	s, err := t.launch(ctx, how)
	if err != nil {
		return 0, 0, err
	}
	began, err := t.pods.await(ctx, touched, 1)
	if err != nil {
		return 0, 0, err
	}
	before, beforeErr := t.totalCPU(ctx, s)
	finish := t.profile(ctx, s, name, 5*time.Second)
	ended, err := t.pods.await(ctx, bound, pods)
	err = errors.Join(beforeErr, err, finish(), s.awaitRest(ctx))
	after, afterErr := t.totalCPU(ctx, s)
	return ended.Sub(began).Seconds(), after - before, errors.Join(err, afterErr, t.wantNoMoreEvents(ctx))
}

// wantNoMoreEvents makes sure that no event was left for later.
func (t *trial) wantNoMoreEvents(ctx context.Context) error {
	count := func() (int, error) {
		events, err := t.Client.EventsV1().Events(t.ns).List(ctx, metav1.ListOptions{})
		if err != nil {
			return 0, err
		}
		return len(events.Items), nil
	}
	before, beforeErr := count()
	err := pause(ctx, 3*time.Second)
	after, afterErr := count()
	if after != before {
		err = fmt.Errorf("%d events were written after the scheduler had come to rest", after-before)
	}
	return errors.Join(beforeErr, err, afterErr)
}
