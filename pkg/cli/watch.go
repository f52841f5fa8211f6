package cli

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

// rereadEvery is how soon a watch shows an edit of the roster.
const rereadEvery = 5 * time.Second

// watch prints every agent, and then each that changes, until it is interrupted.
func (o *options) watch(parent context.Context, api kubernetes.Interface, s *source, printer *listPrinter) error {
	ctx, stop := context.WithCancelCause(parent)
	defer stop(nil)
	l, err := o.follow(ctx, api, s, printer.namespaces)
	if err != nil || ctx.Err() != nil {
		return err
	}
	shown := map[agentName]agentStatus{}
	reread, complaint := o.clock.Now(), ""
	l.Follow().Run(ctx, "list", func(ctx context.Context, view *ledger.View) (time.Duration, error) {
		pools, _ := o.pools(view.Roster) // an edit may have removed them all
		current := statuses(view, pools)
		for name, old := range shown {
			// An agent that has left the roster gets a last row.
			if pool := view.Roster.Pool(name.key().Pool); pool == nil || (pool.Find(name.Agent) == nil && view.Holders[name.key()] == nil) {
				current = append(current, agentStatus{agentName: old.agentName, State: ledger.Disabled})
			}
		}
		if err := printer.print(slices.DeleteFunc(current, func(a agentStatus) bool {
			old := shown[a.agentName]
			shown[a.agentName] = a
			return reflect.DeepEqual(old, a)
		})); err != nil {
			stop(err)
		}
		if o.filename != "-" && o.clock.Since(reread) >= rereadEvery {
			reread = o.clock.Now()
			if next, err := o.source(ctx, api); err == nil && next.Roster.Hash != view.Roster.Hash {
				l.SetRoster(next.Roster)
			} else if err != nil && ctx.Err() == nil && err.Error() != complaint {
				complaint = err.Error()
				o.warn("keeping the last roster: " + complaint)
			}
		}
		return rereadEvery, nil
	})
	if parent.Err() != nil {
		return nil
	}
	return context.Cause(ctx)
}

// follow returns a ledger that informers keep up to date.
func (o *options) follow(ctx context.Context, api kubernetes.Interface, s *source, everywhere bool) (*ledger.Ledger, error) {
	namespace := o.namespace()
	if everywhere {
		namespace = metav1.NamespaceAll
	}
	one := metav1.ListOptions{Limit: 1}
	_, podErr := api.CoreV1().Pods(namespace).List(ctx, one)
	_, leaseErr := api.CoordinationV1().Leases(s.Roster.LeaseNamespace).List(ctx, one)
	patient, err := o.connect(0)
	if err = errors.Join(podErr, leaseErr, err); err != nil {
		return nil, err
	}
	l := ledger.New(s.Roster)
	factory := informers.NewSharedInformerFactoryWithOptions(patient, 0, informers.WithNamespace(namespace))
	synced, err := watch.Ledger(factory, l)
	if err != nil {
		return nil, err
	}
	err = factory.Core().V1().Pods().Informer().SetWatchErrorHandler(func(_ *cache.Reflector, err error) {
		if ctx.Err() == nil {
			o.warn("the list may be out of date until the watch is back: " + err.Error())
		}
	})
	factory.Start(ctx.Done())
	cache.WaitForCacheSync(ctx.Done(), synced)
	return l, err
}
