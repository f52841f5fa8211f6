// Package volumes adopts the volumes of holders that were running before their pool had
// any, keeps agents' volumes from being deleted or given away, and deletes the waiting pods
// whose own volume is of no use. It may not delete a volume, a claim or a bound pod.
package volumes

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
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
	Volumes volumes.Lookup
	Audit   *audit.Recorder
	Clock   clock.WithTicker
}

// Controller does nothing for a pool without volumes.
type Controller struct {
	config   Config
	finder   volumes.Finder
	queue    *controller.Queue
	problems *audit.Standing
	// stuck is when each waiting pod was first seen with a volume and no agent.
	stuck map[roster.PoolKey]map[types.UID]time.Time
}

// NewController returns a controller that must be told of changes to volumes and claims.
func NewController(config Config) *Controller {
	c := &Controller{
		config: config, finder: volumes.Finder{Lookup: config.Volumes, Ledger: config.Ledger}, queue: controller.NewQueue("volumes", config.Clock),
		problems: config.Audit.Standing(), stuck: map[roster.PoolKey]map[types.UID]time.Time{},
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
		if len(pool.Volumes) > 0 {
			c.queue.Add(pool.PoolKey)
		}
	}
}

// Run syncs pools until ctx ends.
func (c *Controller) Run(ctx context.Context) { c.queue.Run(ctx, c.sync) }

func (c *Controller) sync(ctx context.Context, key roster.PoolKey) (again time.Duration, err error) {
	pool := c.config.Ledger.Roster().Pool(key)
	if pool == nil || len(pool.Volumes) == 0 || pool.Tenant == roster.Revoked {
		c.problems.Update(key, nil)
		delete(c.stuck, key)
		return 0, nil
	}
	view := c.config.Ledger.PoolView(key)
	var problems []audit.Entry
	note := func(agent roster.AgentKey, failure error) {
		switch {
		case audit.IsRefusal(failure):
			problems, again = append(problems, audit.Refused(agent, failure)), recheck
		case errors.Is(failure, claim.ErrVolumesChanged) || apierrors.IsConflict(failure) || apierrors.IsNotFound(failure):
			again = recheck
		default:
			err = errors.Join(err, failure)
		}
	}
	for _, h := range view.Holders {
		why, failure := c.adopt(ctx, pool, h)
		if why != "" {
			problems = append(problems, audit.About(h, audit.AgentConflict, h.Agent.Name+" runs without a volume of its own: "+why).Lasting(status.WrongVolume))
		}
		note(h.Agent, failure)
	}
	for _, agent := range slices.Concat(pool.Agents, pool.Disabled) {
		note(pool.Agent(agent.Name), c.keep(ctx, pool, pool.Agent(agent.Name)))
	}
	left, failure := c.deleteStuck(ctx, pool, view)
	note(pool.Agent(""), failure)
	c.problems.Update(key, problems)
	return controller.Sooner(again, left), err
}

// adopt makes a holder's volumes its agent's, or says why one of them is not.
func (c *Controller) adopt(ctx context.Context, pool *roster.Pool, h *ledger.Holder) (why string, err error) {
	if h.Lease == nil || h.Lease.Deleted {
		return "", nil // package leases makes it first
	}
	uses, why := c.finder.Unadopted(pool, h)
	if len(uses) > 0 {
		if err = c.config.Claims.Adopt(ctx, pool, h, uses); err == nil {
			klog.FromContext(ctx).Info("Adopted the volumes of a running holder", "agent", h.Agent.Name, "pod", klog.KObj(h.Pod))
		}
	}
	return why, err
}

// keep is for a volume that a person has marked or edited, or whose agent has moved to this pool.
func (c *Controller) keep(ctx context.Context, pool *roster.Pool, agent roster.AgentKey) (err error) {
	for _, name := range pool.Volumes {
		owner := volumes.Owner{Agent: agent, Volume: name}
		if own, _ := c.finder.Own(owner); own != nil {
			if kept := volumes.Kept(own, owner); kept != nil {
				err = cmp.Or(err, c.config.Claims.UpdateVolume(ctx, kept))
			}
		}
	}
	return err
}

// deleteStuck deletes the pods that have long waited with a volume. A claim cannot give one back, so
// such a pod may be keeping an agent's volume, or a replica, from a pod that could run.
func (c *Controller) deleteStuck(ctx context.Context, pool *roster.Pool, view *ledger.View) (again time.Duration, err error) {
	now, stuck := c.config.Clock.Now(), map[types.UID]time.Time{}
	for _, pod := range view.Waiting {
		// While an agent's writes are refused, the next pod would fare no better.
		if view.Reserved[pod.UID] || len(view.Suspended) > 0 || pod.DeletionTimestamp != nil || pod.Status.NominatedNodeName != "" ||
			ledger.OwnerOf(pod) == "" || !c.finder.MountsOf(pool, pod).Expendable() {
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
