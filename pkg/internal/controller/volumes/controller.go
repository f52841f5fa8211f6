// Package volumes adopts the volumes of holders that were running before their pool had
// any, keeps the marks on agents' volumes in step with the roster, and deletes the waiting pods
// whose own volume is of no use. It may not delete a volume, a claim or a bound pod.
package volumes

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"
	"weak"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

const (
	// patience is how long a pod that has been given a volume gets to take an agent with it. It outlasts the scheduler's backoff.
	patience = 15 * time.Second
	// recheck is for a refusal, since rights and quotas are not watched, and for caches that disagree.
	recheck = 5 * time.Second
)

// Config is what the controller works with.
type Config struct {
	API    kubernetes.Interface
	Ledger *ledger.Ledger
	Claims *claim.Client
	// Volumes is nil if the profile does not run VolumeBinding.
	Volumes  volumes.Lookup
	Audit    *audit.Recorder
	Problems *status.Board
	Clock    clock.WithTicker
}

// Controller syncs each pool, and the volumes of each namespace. A namespace's key in the queue has no name, since volumes outlive their pools.
type Controller struct {
	config   Config
	finder   volumes.Finder
	queue    *controller.Queue
	problems *status.Source
	// refusedMarks is apart from those, since a namespace's sync finds them.
	refusedMarks *status.Source
	// stuck is when each waiting pod was first seen with a volume and no agent.
	stuck map[roster.PoolKey]map[types.UID]time.Time
	// remarked is what each pool's last sync had its namespace's volumes marked by.
	remarked map[roster.PoolKey]markInputs
}

// markInputs is what the marks on a namespace's volumes depend on, apart from the storage itself.
type markInputs struct {
	roster  weak.Pointer[roster.Roster]
	records uint64
}

// NewController returns a controller that must be told of changes to volumes and claims.
func NewController(config Config) *Controller {
	c := &Controller{
		config: config, finder: volumes.Finder{Lookup: config.Volumes, Ledger: config.Ledger}, queue: controller.NewQueue("volumes", config.Clock),
		problems: config.Problems.NewSource(), refusedMarks: config.Problems.NewSource(), stuck: map[roster.PoolKey]map[types.UID]time.Time{},
		remarked: map[roster.PoolKey]markInputs{},
	}
	c.queue.Follow(config.Ledger)
	return c
}

// VolumeChanged is for watch.OnVolumeChange.
func (c *Controller) VolumeChanged(namespace, _ string) {
	r := c.config.Ledger.Roster()
	pools := r.Pools
	if namespace != metav1.NamespaceAll {
		pools = r.In(namespace)
	}
	for _, pool := range pools {
		c.queue.Add(pool.PoolKey)
	}
	if namespace != metav1.NamespaceAll {
		c.queue.Add(roster.PoolKey{Namespace: namespace})
	}
}

// Run syncs pools until ctx ends.
func (c *Controller) Run(ctx context.Context) { c.queue.Run(ctx, c.sync) }

// outcome gathers what the writes of one sync came to.
type outcome struct {
	problems []status.Problem
	again    time.Duration
	err      error
}

func (o *outcome) note(agent roster.AgentKey, failure error) {
	switch {
	case audit.IsRefusal(failure):
		o.problems = append(o.problems, status.OfRefusedWrite(agent, failure))
		o.again = recheck
	case errors.Is(failure, claim.ErrVolumesChanged) || apierrors.IsConflict(failure) || apierrors.IsNotFound(failure):
		o.again = recheck
	default:
		o.err = errors.Join(o.err, failure)
	}
}

func (c *Controller) sync(ctx context.Context, key roster.PoolKey) (again time.Duration, err error) {
	if key.Name == "" {
		return c.remark(ctx, key.Namespace)
	}
	hasVolumes := c.finder.Lookup != nil && len(c.finder.Lookup.OwnedIn(key.Namespace)) > 0
	if hasVolumes {
		c.queueRemarks(key)
	}
	pool := c.config.Ledger.Roster().Pool(key)
	if pool == nil || pool.Tenant == roster.Revoked || (len(pool.Volumes) == 0 && !hasVolumes) {
		c.problems.Update(key, nil)
		c.refusedMarks.Update(key, nil)
		delete(c.stuck, key)
		delete(c.remarked, key)
		return 0, nil
	}
	var result outcome
	finder := c.finder.ForOnePass()
	view := c.config.Ledger.PoolView(key)
	for _, h := range view.Holders {
		why, failure := c.adopt(ctx, finder, pool, h)
		if why != "" {
			result.problems = append(result.problems, status.OfWrongVolume(h, why))
		}
		result.note(h.Agent, failure)
	}
	left, failure := c.deleteStuck(ctx, finder, pool, view)
	result.note(pool.Agent(""), failure)
	c.problems.Update(key, result.problems)
	return controller.Sooner(result.again, left), result.err
}

// queueRemarks queues a pool's namespace if the roster or the Leases have changed, since an edit of one pool bears on the volumes of its namesakes.
func (c *Controller) queueRemarks(pool roster.PoolKey) {
	inputs := markInputs{roster: weak.Make(c.config.Ledger.Roster()), records: c.config.Ledger.VolumeRecordsVersion(pool.Namespace)}
	if c.remarked[pool] != inputs {
		c.remarked[pool] = inputs
		c.queue.Add(roster.PoolKey{Namespace: pool.Namespace})
	}
}

// adopt makes a holder's volumes its agent's, or says why one of them is not.
func (c *Controller) adopt(ctx context.Context, finder volumes.Finder, pool *roster.Pool, h *ledger.Holder) (why string, err error) {
	if h.Lease == nil || h.Lease.Deleted {
		return "", nil // package leases makes it first
	}
	uses, why := finder.Unadopted(pool, h)
	if len(uses) > 0 {
		if err = c.config.Claims.Adopt(ctx, pool, h, uses); err == nil {
			klog.FromContext(ctx).Info("Adopted the volumes of a running holder", "agent", h.Agent.Name, "pod", klog.KObj(h.Pod))
		}
	}
	return why, err
}

// remark brings the marks on a namespace's volumes up to date.
func (c *Controller) remark(ctx context.Context, namespace string) (again time.Duration, err error) {
	var result outcome
	for _, remark := range c.finder.Remarks(namespace) {
		result.note(remark.Agent, c.config.Claims.UpdateVolume(ctx, remark.Volume))
	}
	for _, pool := range c.config.Ledger.Roster().In(namespace) {
		ofOtherPool := func(refusal status.Problem) bool { return refusal.Subject.Pool != pool.PoolKey }
		c.refusedMarks.Update(pool.PoolKey, slices.DeleteFunc(slices.Clone(result.problems), ofOtherPool))
	}
	return result.again, result.err
}

// deleteStuck deletes the pods that have long waited with a volume. A claim cannot give one back, so
// such a pod may be keeping an agent's volume, or a replica, from a pod that could run.
func (c *Controller) deleteStuck(ctx context.Context, finder volumes.Finder, pool *roster.Pool, view *ledger.View) (again time.Duration, err error) {
	now, stuck := c.config.Clock.Now(), map[types.UID]time.Time{}
	for _, pod := range view.Waiting {
		// While an agent's writes are refused, the next pod would fare no better.
		if view.Assumed[pod.UID] || len(view.Suspended) > 0 || pod.DeletionTimestamp != nil || pod.Status.NominatedNodeName != "" ||
			kube.ControllerUID(pod) == "" || !finder.MountsOf(pool, pod).Expendable() {
			continue
		}
		stuck[pod.UID] = cmp.Or(c.stuck[pool.PoolKey][pod.UID], now)
		if left := stuck[pod.UID].Add(patience).Sub(now); left > 0 {
			again = controller.Sooner(again, left)
			continue
		}
		unbound := metav1.Preconditions{UID: &pod.UID, ResourceVersion: &pod.ResourceVersion}
		failure := c.config.API.CoreV1().Pods(pod.Namespace).Delete(ctx, pod.Name, metav1.DeleteOptions{Preconditions: &unbound})
		if failure == nil {
			c.config.Audit.Record(audit.Entry{
				Reason: audit.AgentConflict, Agent: pool.Agent(""), Pod: pod,
				Note: "This pod was deleted before it ran, since it had been given a volume with which it could take no agent",
			})
		}
		err = cmp.Or(err, failure)
	}
	c.stuck[pool.PoolKey] = stuck
	return again, err
}
