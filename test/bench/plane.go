package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	resourcev1 "k8s.io/api/resource/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

const (
	patience = 15 * time.Minute
	// unthrottled is a request rate that no client here reaches.
	unthrottled = 10000
	nodeRoom    = 110
)

// plane is a control plane with the chart's RBAC and admission policy in force.
type plane struct {
	*cluster.Cluster
	*bench
	nodes, trials int
}

// onPlane runs measure on a new control plane.
func (b *bench) onPlane(ctx context.Context, options cluster.Options, measure func(*plane) error) error {
	options.Controllers = append(options.Controllers, "resourceclaim-controller")
	c, err := cluster.Start(options)
	if err != nil {
		return err
	}
	if err = c.InstallAccess(ctx); err == nil {
		err = measure(&plane{Cluster: c, bench: b})
	}
	return errors.Join(err, c.Stop())
}

// alone gives a contender its turn on a new control plane with that many nodes. For a large fleet that is quicker than removing it.
// A turn with a Deployment or StatefulSet needs it too: their controllers would spend the next turn's requests on replacing the pods.
func (b *bench) alone(ctx context.Context, options cluster.Options, nodes int, turn func(*trial) error) error {
	return b.onPlane(ctx, options, func(p *plane) error {
		if err := p.growTo(ctx, nodes); err != nil {
			return err
		}
		_, err := p.turn(ctx, turn)
		return err
	})
}

// inParallel calls do with each number from 1 to n.
func inParallel(n int, do func(i int) error) error {
	var group errgroup.Group
	group.SetLimit(16)
	for i := 1; i <= n; i++ {
		group.Go(func() error { return do(i) })
	}
	return group.Wait()
}

func nodeName(i int) string { return fmt.Sprint("node-", i) }

// growTo adds nodes until there are that many. Node i has the label slot=i.
func (p *plane) growTo(ctx context.Context, nodes int) error {
	had := p.nodes
	p.nodes = nodes
	return inParallel(nodes-had, func(i int) error {
		return p.Create(ctx, cluster.Node(nodeName(had+i), nodeRoom, fmt.Sprint("slot=", had+i), "port=1"))
	})
}

// trial is one contender's turn, in a namespace of its own.
type trial struct {
	*plane
	ns   string
	pods *tracker
	// schedulers is all that were started, for the end of the turn.
	schedulers []*scheduler
}

// try gives a contender that makes its pods itself a turn, and removes all that it made.
func (p *plane) try(ctx context.Context, turn func(*trial) error) error {
	t, err := p.turn(ctx, turn)
	if err != nil {
		return err
	}
	return t.clear(ctx)
}

func (p *plane) turn(ctx context.Context, turn func(*trial) error) (t *trial, err error) {
	p.trials++
	t = &trial{plane: p, ns: fmt.Sprint("trial-", p.trials)}
	if err := p.CreateNamespace(ctx, t.ns); err != nil {
		return nil, err
	}
	if t.pods, err = track(ctx, p.Client, t.ns); err != nil {
		return nil, err
	}
	err = turn(t)
	t.pods.stop()
	for _, s := range t.schedulers {
		s.stop()
	}
	return t, err
}

func (t *trial) clear(ctx context.Context) error {
	// No namespace controller runs, but nothing can be created in a terminating namespace.
	err := t.Client.CoreV1().Namespaces().Delete(ctx, t.ns, metav1.DeleteOptions{})
	for _, list := range []client.ObjectList{
		&corev1.PodList{}, &resourcev1.ResourceClaimList{}, &discoveryv1.EndpointSliceList{}, &corev1.ServiceList{},
	} {
		err = errors.Join(err, t.deleteAll(ctx, list, t.ns))
	}
	return errors.Join(err, t.deleteAll(ctx, &coordinationv1.LeaseList{}, cluster.Installed))
}

func (p *plane) deleteAll(ctx context.Context, list client.ObjectList, namespace string) error {
	return cluster.Await(ctx, patience, func() error {
		if err := p.Objects.List(ctx, list, client.InNamespace(namespace)); err != nil {
			return err
		}
		items, err := meta.ExtractList(list)
		if err != nil || len(items) == 0 {
			return err
		}
		return errors.Join(fmt.Errorf("%d of %T are left", len(items), list), inParallel(len(items), func(i int) error { return p.delete(ctx, items[i-1]) }))
	})
}

func (p *plane) delete(ctx context.Context, item runtime.Object) error {
	object := item.(client.Object)
	// The controller that would take a claim's finalizer off is rate limited.
	if len(object.GetFinalizers()) > 0 {
		if err := p.Objects.Patch(ctx, object, client.RawPatch("application/merge-patch+json", []byte(`{"metadata":{"finalizers":null}}`))); err != nil {
			return client.IgnoreNotFound(err)
		}
	}
	return client.IgnoreNotFound(p.Objects.Delete(ctx, object, client.GracePeriodSeconds(0)))
}

// pause lets time pass on purpose: to watch an idle process, or for a rate limiter to refill.
func pause(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}
