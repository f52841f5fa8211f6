package main

import (
	"context"
	"fmt"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// contender is a way to run n pods.
type contender struct {
	name    string
	ours    bool
	objects func(namespace string, n int) []client.Object
}

// slowDeployment has pods that take a second to turn Ready.
func slowDeployment(namespace, name string, replicas int, change func(*corev1.PodSpec)) *appsv1.Deployment {
	d := cluster.Deployment(namespace, name, replicas)
	d.Spec.Template.Annotations = map[string]string{cluster.StartDelayKey: "1s"}
	change(&d.Spec.Template.Spec)
	return d
}

func oneDeployment(change func(*corev1.PodSpec)) func(string, int) []client.Object {
	return func(namespace string, n int) []client.Object {
		return []client.Object{slowDeployment(namespace, "agent", n, change)}
	}
}

func statefulSet(policy appsv1.PodManagementPolicyType) func(string, int) []client.Object {
	return func(namespace string, n int) []client.Object {
		d := slowDeployment(namespace, "agent", n, forStock)
		return []client.Object{&appsv1.StatefulSet{ObjectMeta: d.ObjectMeta, Spec: appsv1.StatefulSetSpec{
			Replicas: d.Spec.Replicas, Selector: d.Spec.Selector, Template: d.Spec.Template, PodManagementPolicy: policy,
		}}}
	}
}

func deploymentEach(namespace string, n int) (objects []client.Object) {
	for i := range n {
		objects = append(objects, slowDeployment(namespace, fmt.Sprint("agent", i), 1, forStock))
	}
	return objects
}

// contenders starts with the baseline and us, which are the two that also run with 1,000 pods.
var contenders = []contender{
	{"Plain Deployment, no identity", false, oneDeployment(forStock)},
	{"agent-scheduler", true, oneDeployment(func(*corev1.PodSpec) {})},
	{"StatefulSet, parallel", false, statefulSet(appsv1.ParallelPodManagement)},
	{"A DRA claim for each pod", false, oneDeployment(withClaim)},
	{"A Deployment for each agent", false, deploymentEach},
	{"StatefulSet, ordered", false, statefulSet(appsv1.OrderedReadyPodManagement)},
}

// start times how long it takes until all pods are Ready, with every component at its defaults.
func (b *bench) start(ctx context.Context) error {
	const few, many = 100, 1000
	seconds, err := b.race(ctx, few, contenders)
	if err == nil && b.chart != "" {
		err = writeChart(b.chart, few, seconds)
	}
	if err == nil {
		_, err = b.race(ctx, many, contenders[:2])
	}
	return err
}

// race returns each contender's times.
func (b *bench) race(ctx context.Context, n int, field []contender) ([]samples, error) {
	const nodes, devicesOfEach = 100, 2
	seconds := make([]samples, len(field))
	for range b.runs {
		for i, c := range field {
			err := b.alone(ctx, cluster.Options{}, nodes, func(t *trial) error {
				if err := t.publishDevices(ctx, devicesOfEach); err != nil {
					return err
				}
				took, err := t.timeStart(ctx, c, n)
				seconds[i].add(took.Seconds())
				return err
			})
			if err != nil {
				return nil, fmt.Errorf("%s: %w", c.name, err)
			}
		}
	}
	for i, c := range field {
		seconds[i].print(fmt.Sprintf("%d Ready, seconds: %s", n, c.name))
	}
	seconds[1].over(seconds[0]).atMost(fmt.Sprintf("%d Ready: ours over the plain Deployment", n), 1.05)
	return seconds, nil
}

func (t *trial) timeStart(ctx context.Context, c contender, n int) (time.Duration, error) {
	var how setup
	if c.ours {
		how.pool = tenthPinned(n)
	}
	if _, err := t.run(ctx, how); err != nil {
		return 0, err
	}
	if err := t.createClaimTemplate(ctx); err != nil {
		return 0, err
	}
	// The controllers' rate limiters refill in a second and a half.
	if err := pause(ctx, 2*time.Second); err != nil {
		return 0, err
	}
	began := time.Now()
	if err := t.Create(ctx, c.objects(t.ns, n)...); err != nil {
		return 0, err
	}
	ended, err := t.pods.await(ctx, ready, n)
	return ended.Sub(began), err
}
