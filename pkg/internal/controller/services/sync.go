package services

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/klog/v2"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/services"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
)

const (
	// maxWrites bounds one sync's, since they share the client's rate limit with Bindings.
	maxWrites = 50
	// recheck is for a cache that is behind, and for work that one sync has left.
	recheck = 250 * time.Millisecond
	// cachePatience is how long a write may take to show. One that has changed nothing never does.
	cachePatience = 5 * time.Second
)

func (c *Controller) sync(ctx context.Context, key roster.PoolKey) (requeueAfter time.Duration, err error) {
	namespace := key.Namespace
	stored := c.servicesIn(namespace)
	isInUse := slices.ContainsFunc(stored, isMarked) || services.AreDeclared(c.config.Ledger.Roster(), namespace)
	if !isInUse && c.namespaces[namespace] == nil {
		return 0, nil
	}
	own := c.stateOf(namespace)
	if own.isCacheBehind(stored, c.config.Clock.Now()) {
		return recheck, nil
	}
	renamed, err := own.loadRenamed(ctx)
	if err != nil {
		return 0, err
	}
	view := c.config.Ledger.NamespaceView(namespace)
	plan := c.decide(services.State{Namespace: namespace, View: view, Services: stored, Renamed: renamed})
	if !plan.AwaitsRenamed {
		if isEnded, err := c.endRename(ctx, own, renamed, stored); err != nil || !isEnded {
			return recheck, err
		}
	}
	pass := &pass{Controller: c, own: own, roster: view.Roster, currentPools: sets.New[roster.PoolKey](), refusals: refusals{}, requeueAfter: plan.RequeueAfter}
	pass.carryOut(ctx, plan)
	own.refusals = pass.refusals
	c.report(own, slices.Concat(plan.Obstacles, own.refusals.obstacles()))
	if !isInUse && len(plan.Relabels) == 0 && !plan.AwaitsRenamed {
		delete(c.namespaces, namespace)
	}
	return pass.requeueAfter, pass.err
}

func (c *Controller) stateOf(namespace string) *namespaceState {
	if c.namespaces[namespace] == nil {
		leases := c.config.API.CoordinationV1().Leases(c.config.Ledger.Roster().LeaseNamespace)
		c.namespaces[namespace] = &namespaceState{renamed: claim.RenamedServiceNote(leases, namespace), written: map[string]string{}}
	}
	return c.namespaces[namespace]
}

// isCacheBehind reports whether a write of ours has yet to show. A Service that is being renamed would seem to need no addresses kept.
func (s *namespaceState) isCacheBehind(stored []*corev1.Service, now time.Time) bool {
	if len(s.written) == 0 {
		return false
	}
	versions := map[string]string{}
	for _, service := range stored {
		versions[service.Name] = service.ResourceVersion
	}
	maps.DeleteFunc(s.written, func(name, version string) bool {
		return versions[name] != version || now.Sub(s.writtenAt) >= cachePatience
	})
	return len(s.written) > 0
}

func (c *Controller) report(own *namespaceState, obstacles []services.Obstacle) {
	byPool := map[roster.PoolKey][]status.Problem{}
	for _, obstacle := range obstacles {
		byPool[obstacle.Agent.Pool] = append(byPool[obstacle.Agent.Pool], status.OfService(obstacle))
	}
	reported := sets.KeySet(byPool)
	for pool := range reported.Union(own.reported) {
		c.reports.Update(pool, byPool[pool])
	}
	own.reported = reported
}

// pass is the writes of one sync.
type pass struct {
	*Controller
	own    *namespaceState
	roster *roster.Roster
	// currentPools is those that a live read has confirmed.
	currentPools sets.Set[roster.PoolKey]
	// refusals is those that still hold.
	refusals refusals
	writes   int
	// isRosterCurrent is nil until that has been asked.
	isRosterCurrent *bool
	requeueAfter    time.Duration
	err             error
}

func (p *pass) requeue(after time.Duration) {
	p.requeueAfter = controller.Sooner(p.requeueAfter, after)
}

func (p *pass) carryOut(ctx context.Context, plan services.Plan) {
	// A Service that was made now would select the pods that still have such a token.
	strayTokens := sets.New[string]()
	for _, relabel := range plan.Relabels {
		write := write{agent: relabel.Agent, what: "label pod " + relabel.Pod.Name + " for its Service", content: relabel.Token}
		if isDone := p.try(write, func() error { return p.config.Claims.SetServiceToken(ctx, relabel.Pod, relabel.Token) }); !isDone {
			strayTokens.Insert(services.TokenOf(relabel.Pod))
		}
	}
	for _, change := range plan.Changes {
		isPutOff := change.Action == services.Create && strayTokens.HasAny(slices.Collect(maps.Values(change.New.Spec.Selector))...)
		if isPutOff || (change.Action == services.Rename && p.own.renamed.Exists()) {
			p.requeue(time.Second)
			continue
		}
		if change.Action != services.Create && !p.mayChange(ctx) {
			continue
		}
		if change.Action == services.Delete && !p.isPoolCurrent(ctx, change.Agent.Pool) {
			continue
		}
		if isDone := p.try(p.writeOf(change), func() error { return p.apply(ctx, change) }); !isDone {
			continue
		}
		p.noteWritten(ctx, change)
		if change.Action == services.Rename {
			p.writes = maxWrites // the next write must be the one that takes its addresses
		}
	}
}

// isPoolCurrent keeps a watch of custom resources that is behind from missing an edit which was undone in time.
func (p *pass) isPoolCurrent(ctx context.Context, key roster.PoolKey) bool {
	pool := p.roster.Pool(key)
	if pool == nil || p.currentPools.Has(key) {
		return true
	}
	isCurrent, err := p.config.Guard.Current(ctx, pool)
	p.err = errors.Join(p.err, err)
	if !isCurrent || err != nil {
		p.requeue(time.Second)
		return false
	}
	p.currentPools.Insert(key)
	return true
}

// mayChange keeps a leader whose file is stale from undoing an edit.
func (p *pass) mayChange(ctx context.Context) bool {
	if p.isRosterCurrent == nil {
		staleFor, err := p.config.Guard.Confirm(ctx, p.roster.Hash)
		p.isRosterCurrent = new(staleFor == 0 && err == nil)
		p.err = errors.Join(p.err, err)
		p.requeue(staleFor)
	}
	return *p.isRosterCurrent
}

// try makes a write, unless that has to wait.
func (p *pass) try(write write, send func() error) (isDone bool) {
	now := p.config.Clock.Now()
	last, wasRefused := p.own.refusals[write]
	if wasRefused {
		p.refusals[write] = last
	}
	if now.Before(last.retryAt) || p.writes >= maxWrites || p.err != nil {
		p.requeue(max(last.retryAt.Sub(now), recheck))
		return false
	}
	p.writes++
	err := send()
	switch {
	case err == nil:
		delete(p.refusals, write)
	case claim.IsRefusal(err):
		p.refusals[write] = last.repeated(err, now, len(p.own.refusals))
		p.requeue(p.refusals[write].retryAt.Sub(now))
	case apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) || apierrors.IsNotFound(err):
		p.requeue(recheck)
	default:
		p.err = fmt.Errorf("trying to %s: %w", write.what, err)
	}
	return err == nil
}

func (p *pass) apply(ctx context.Context, change services.Change) (err error) {
	client := p.config.API.CoreV1().Services(change.Agent.Pool.Namespace)
	switch change.Action {
	case services.Create:
		_, err = client.Create(ctx, change.New, metav1.CreateOptions{})
	case services.Update, services.Retire:
		_, err = client.Update(ctx, change.New, metav1.UpdateOptions{})
	case services.Rename:
		err = p.beginRename(ctx, change)
	case services.Delete:
		err = p.deleteUnchanged(ctx, change.Old)
	}
	return err
}

func (p *pass) deleteUnchanged(ctx context.Context, service *corev1.Service) error {
	unchanged := &metav1.Preconditions{UID: &service.UID, ResourceVersion: &service.ResourceVersion}
	return p.config.API.CoreV1().Services(service.Namespace).Delete(ctx, service.Name, metav1.DeleteOptions{Preconditions: unchanged})
}

func (p *pass) noteWritten(ctx context.Context, change services.Change) {
	if change.Old == nil {
		p.own.written[change.New.Name] = ""
	} else {
		p.own.written[change.Old.Name] = change.Old.ResourceVersion
	}
	p.own.writtenAt = p.config.Clock.Now()
	klog.FromContext(ctx).Info("Wrote an agent's Service", "action", change.Action, "service", change.Name(), "agent", change.Agent)
}
