package cli

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

const (
	// rereadEvery is how soon a watch shows an edit of the roster, and a new node or device.
	rereadEvery = 5 * time.Second
	// gatherFor lets one look at the ledger take in many changes.
	gatherFor = 100 * time.Millisecond
)

// watch prints every agent, and then each that changes, until it is interrupted.
func (o *options) watch(ctx context.Context, s *survey, printer *listPrinter) error {
	api := s.api
	source := s.source
	conditions := s.listed.Fleet.Conditions
	l, err := o.follow(ctx, api, s.source, printer.showsNamespaces)
	if err != nil || ctx.Err() != nil {
		return err
	}
	changed := make(chan struct{}, 1)
	l.Subscribe(func(roster.PoolKey) {
		select {
		case changed <- struct{}{}:
		default:
		}
	})
	reread := o.clock.NewTicker(rereadEvery)
	defer reread.Stop()
	shown := map[status.Name]status.Agent{}
	lastComplaint := ""
	for {
		if err := printer.print(printer.takeChanges(l, conditions, shown)); err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return nil
		case <-changed:
			o.clock.Sleep(gatherFor)
		case <-reread.C():
			source, err = o.reread(ctx, api, l, source)
			if err != nil && ctx.Err() == nil && err.Error() != lastComplaint {
				lastComplaint = err.Error()
				o.warn("keeping the last roster: " + lastComplaint)
			}
			if now, err := watch.ListConditions(ctx, api, l.Roster()); err == nil || source.fromStatus {
				conditions = source.withResources(now)
			}
		}
	}
}

// takeChanges returns the agents that differ from those shown, and notes them there.
func (p *listPrinter) takeChanges(l *ledger.Ledger, conditions map[roster.PoolKey]status.Conditions, shown map[status.Name]status.Agent) []status.Agent {
	pools, _ := p.pools(l.Roster()) // an edit may have removed them all
	current := status.All(l, pools, conditions)
	listed := sets.New[status.Name]()
	for _, agent := range current {
		listed.Insert(agent.Name)
	}
	for name := range shown {
		// An agent that has left the roster gets a last row.
		if !listed.Has(name) {
			current = append(current, status.Agent{Name: name, State: ledger.Disabled})
		}
	}
	var changed []status.Agent
	for _, agent := range current {
		last := shown[agent.Name]
		shown[agent.Name] = agent
		isOfInterest := !p.isOnOtherNode(last) || !p.isOnOtherNode(agent)
		if isOfInterest && !reflect.DeepEqual(last, agent) {
			changed = append(changed, agent)
		}
	}
	return changed
}

// reread returns the last source if there is no newer one.
func (o *options) reread(ctx context.Context, api kubernetes.Interface, l *ledger.Ledger, last *source) (*source, error) {
	if o.readsStdin() {
		return last, nil
	}
	next, err := o.source(ctx, api)
	if err != nil {
		return last, err
	}
	if err := next.generate(ctx, api); err != nil {
		return last, err
	}
	if err := o.lockOut(ctx, api, next); err != nil {
		return last, err
	}
	same := func(a, b *roster.Pool) bool { return a.Version == b.Version && len(a.Generators) == 0 }
	if old := l.Roster(); !reflect.DeepEqual(next.lockOuts, last.lockOuts) || next.Roster.Hash != old.Hash || !slices.EqualFunc(next.Roster.Pools, old.Pools, same) {
		l.SetRoster(next.Roster)
	}
	return next, nil
}

// follow returns a ledger that informers keep up to date.
func (o *options) follow(ctx context.Context, api kubernetes.Interface, s *source, everywhere bool) (*ledger.Ledger, error) {
	namespace := o.namespace()
	if everywhere {
		namespace = metav1.NamespaceAll
	}
	one := metav1.ListOptions{Limit: 1}
	_, podErr := api.CoreV1().Pods(namespace).List(ctx, one)
	feed := watch.Pods
	var leaseErr error
	if !s.fromStatus {
		feed = watch.Ledger
		_, leaseErr = api.CoordinationV1().Leases(s.Roster.LeaseNamespace).List(ctx, one)
	}
	patient, err := o.connect(0)
	if err = errors.Join(podErr, leaseErr, err); err != nil {
		return nil, err
	}
	l := ledger.New(s.Roster)
	factory := informers.NewSharedInformerFactoryWithOptions(patient, 0, informers.WithNamespace(namespace))
	synced, err := feed(factory, l)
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
