package main

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// turnover replaces every node and every agent's name, and compares the heap with what it was once the dead Leases have gone.
func (b *bench) turnover(ctx context.Context) error {
	return b.onPlane(ctx, cluster.Options{NoKubelets: true}, func(p *plane) (err error) {
		var before, after heap
		for i := 0; i < b.runs && err == nil; i++ {
			err = p.try(ctx, func(t *trial) error { return t.turnOver(ctx, &before, &after) })
		}
		if err == nil {
			before.all.print("Heap in MiB, with 1,000 nodes and 10,000 holders")
			after.all.print("The same, once all have been replaced")
			after.all.over(before.all).print("After over before")
			before.own.print("Without the recorder's recent events: before")
			after.own.print("Without the recorder's recent events: after")
			after.own.over(before.own).atMost("Without the recorder's recent events: after over before", 1.1)
		}
		return err
	})
}

const turnoverNodes, turnoverAgents = 1000, 10000

// generation returns a pool in which one agent needs the device of each node.
func generation(name string) string {
	return fmt.Sprintf("agents:\n- name: %s-plain{1..%d}\n- name: %[1]s-wired{1..%[3]d}\n  devices: [{name: port, label: port}]", name, turnoverAgents-turnoverNodes, turnoverNodes)
}

func (t *trial) turnOver(ctx context.Context, before, after *heap) error {
	s, err := t.run(ctx, setup{pool: generation("old"), qps: unthrottled, env: []string{fmt.Sprint("GODEBUG=memprofilerate=", profileRate)}})
	if err != nil {
		return err
	}
	populate := func(name string, placed int) error {
		if err := t.growTo(ctx, t.nodes+turnoverNodes); err != nil {
			return err
		}
		return errors.Join(t.createPods(ctx, name, turnoverAgents, nil), t.pods.reach(ctx, bound, placed))
	}
	depopulate := func() error {
		return errors.Join(t.deleteAll(ctx, &corev1.PodList{}, t.ns), t.deleteAll(ctx, &corev1.NodeList{}, ""))
	}
	for _, step := range []func() error{
		func() error { return populate("old", turnoverAgents) },
		func() error { return t.measureHeap(ctx, s, before) },
		depopulate,
		func() error { return t.configure(s, generation("new")) },
		func() error { return t.ageDeadLeases(ctx) },
		func() error { return populate("new", 2*turnoverAgents) },
		func() error { return t.awaitLeases(ctx, turnoverAgents+turnoverNodes, 0) },
		func() error { return t.measureHeap(ctx, s, after) },
		depopulate,
	} {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

const claimKey = "agent-scheduler.io/claim"

var deadSince = regexp.MustCompile(`"deadSince":\d+`)

func (t *trial) claimLeases(ctx context.Context) ([]coordinationv1.Lease, error) {
	list, err := t.Client.CoordinationV1().Leases(cluster.Installed).List(ctx, metav1.ListOptions{LabelSelector: "agent-scheduler.io/lease in (agent,device)"})
	return list.Items, err
}

// awaitLeases waits until there are that many Leases of agents and devices, of which that many are marked as dead.
func (t *trial) awaitLeases(ctx context.Context, all, dead int) error {
	return wait.PollUntilContextTimeout(ctx, 5*time.Second, patience, true, func(ctx context.Context) (bool, error) {
		leases, err := t.claimLeases(ctx)
		return len(leases) == all && len(slices.DeleteFunc(leases, func(l coordinationv1.Lease) bool { return !deadSince.MatchString(l.Annotations[claimKey]) })) == dead, err
	})
}

// ageDeadLeases stands in for the 30 days that a dead agent's Lease is kept.
func (t *trial) ageDeadLeases(ctx context.Context) error {
	if err := t.awaitLeases(ctx, turnoverAgents+turnoverNodes, turnoverAgents+turnoverNodes); err != nil {
		return err
	}
	leases, err := t.claimLeases(ctx)
	return errors.Join(err, inParallel(len(leases), func(i int) error {
		lease := &leases[i-1]
		lease.Annotations[claimKey] = deadSince.ReplaceAllString(lease.Annotations[claimKey], fmt.Sprintf(`"deadSince":%d`, time.Now().Add(-31*24*time.Hour).Unix()))
		return t.Objects.Update(ctx, lease)
	}))
}
