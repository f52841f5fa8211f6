// Package volumes adopts the volumes of holders that were running before their pool had
// any, and those of restored claims. It keeps the marks on volumes and claims in step with the roster, reports storage that is
// amiss, and deletes the pods that have ended or whose own volume is of no use. It may not delete a volume, a claim or a holder.
package volumes

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"
	"weak"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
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
	// uselessVolumePatience is how long a pod that has been given a volume gets to take an agent with it. It outlasts the scheduler's backoff.
	uselessVolumePatience = 15 * time.Second
	// recheckInterval is for a refusal, since rights and quotas are not watched, and for caches that disagree.
	// It is a poll and no backoff: a refusal is reported, and that report must end soon after its cause.
	recheckInterval = 5 * time.Second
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
	// waitingSince is when each waiting pod was first seen with a volume and no agent.
	waitingSince map[roster.PoolKey]map[types.UID]time.Time
	// claimEvents has what was last read about each claim that a waiting pod lacks, by its name.
	claimEvents map[roster.PoolKey]map[string]claimEvent
	// jobPods have ended on agents' volumes, and stay for their Jobs to count.
	jobPods sets.Set[ledger.PodRef]
	// lastMarkInputs is what each pool's last sync had its namespace's volumes marked by.
	lastMarkInputs map[roster.PoolKey]markInputs
}

// markInputs is what the marks on a namespace's volumes depend on, apart from the storage itself.
type markInputs struct {
	roster  weak.Pointer[roster.Roster]
	records uint64
	// holders changes when a pod ends that no other replaces.
	holders int
}

// NewController returns a controller that must be told of changes to volumes and claims.
func NewController(config Config) *Controller {
	c := &Controller{
		config:         config,
		finder:         volumes.Finder{Lookup: config.Volumes, Ledger: config.Ledger},
		queue:          controller.NewQueue("volumes", config.Clock),
		problems:       config.Problems.NewSource(),
		refusedMarks:   config.Problems.NewSource(),
		waitingSince:   map[roster.PoolKey]map[types.UID]time.Time{},
		claimEvents:    map[roster.PoolKey]map[string]claimEvent{},
		jobPods:        sets.New[ledger.PodRef](),
		lastMarkInputs: map[roster.PoolKey]markInputs{},
	}
	c.queue.Follow(config.Ledger)
	return c
}

// VolumeChanged is for watch.OnVolumeChange.
func (c *Controller) VolumeChanged(namespace, _ string) {
	r := c.config.Ledger.Roster()
	if namespace == metav1.NamespaceAll {
		for _, pool := range r.Pools {
			c.queue.Add(pool.PoolKey)
		}
		return
	}
	for _, pool := range r.In(namespace) {
		c.queue.Add(pool.PoolKey)
	}
	c.queue.Add(namespaceKey(namespace))
}

func namespaceKey(namespace string) roster.PoolKey { return roster.PoolKey{Namespace: namespace} }

// Run syncs pools until ctx ends.
func (c *Controller) Run(ctx context.Context) { c.queue.Run(ctx, c.sync) }

// syncResult gathers what the writes of one sync came to.
type syncResult struct {
	problems     []status.Problem
	requeueAfter time.Duration
	err          error
}

// addWrite takes the error of a write for an agent, which may be nil.
func (r *syncResult) addWrite(agent roster.AgentKey, err error) {
	switch {
	case claim.IsRefusal(err):
		r.problems = append(r.problems, status.OfRefusedWrite(agent, err))
		r.requeueWithin(recheckInterval)
	case errors.Is(err, claim.ErrVolumesChanged) || apierrors.IsConflict(err) || apierrors.IsNotFound(err):
		r.requeueWithin(recheckInterval)
	default:
		r.err = errors.Join(r.err, err)
	}
}

func (r *syncResult) requeueWithin(delay time.Duration) {
	r.requeueAfter = controller.Sooner(r.requeueAfter, delay)
}

func (c *Controller) sync(ctx context.Context, key roster.PoolKey) (requeueAfter time.Duration, err error) {
	if key == namespaceKey(key.Namespace) {
		return c.syncNamespace(ctx, key.Namespace)
	}
	return c.syncPool(ctx, key)
}

func (c *Controller) syncPool(ctx context.Context, key roster.PoolKey) (requeueAfter time.Duration, err error) {
	namespaceHasVolumes := c.finder.Lookup != nil && len(c.finder.Lookup.OwnedIn(key.Namespace))+len(c.finder.Lookup.MarkedClaims(key.Namespace, "")) > 0
	if namespaceHasVolumes {
		c.queueNamespaceIfInputsChanged(key)
	}
	pool := c.config.Ledger.Roster().Pool(key)
	if pool == nil || pool.Tenant == roster.Revoked || (len(pool.Volumes) == 0 && !namespaceHasVolumes) {
		c.forgetPool(key)
		return 0, nil
	}
	var result syncResult
	finder := c.finder.ForOnePass()
	view := c.config.Ledger.PoolView(key)
	unfit := status.NewUnfitVolumes(pool)
	for _, holder := range view.Holders {
		if holder.Borrows() {
			continue
		}
		c.adoptVolumes(ctx, finder, pool, holder, &result)
		unfit.Examine(finder, holder.Pod, holder.Agent.Name)
	}
	for _, pod := range view.Waiting {
		unfit.Examine(finder, pod)
	}
	result.problems = append(result.problems, unfit.Problems()...)
	c.reportFailedClaims(ctx, finder, pool, view, &result)
	c.deletePodsWithUselessVolumes(ctx, finder, pool, view, &result)
	c.problems.Update(key, result.problems)
	return result.requeueAfter, result.err
}

func (c *Controller) forgetPool(pool roster.PoolKey) {
	c.problems.Update(pool, nil)
	c.refusedMarks.Update(pool, nil)
	delete(c.waitingSince, pool)
	delete(c.lastMarkInputs, pool)
	delete(c.claimEvents, pool)
}

// queueNamespaceIfInputsChanged queues a pool's namespace if the roster or the Leases have changed, since an edit of one pool bears on the volumes of its namesakes.
func (c *Controller) queueNamespaceIfInputsChanged(pool roster.PoolKey) {
	inputs := markInputs{roster: weak.Make(c.config.Ledger.Roster()), records: c.config.Ledger.VolumeRecordsVersion(pool.Namespace)}
	inputs.holders = len(c.config.Ledger.PoolView(pool).Holders)
	if c.lastMarkInputs[pool] != inputs {
		c.lastMarkInputs[pool] = inputs
		c.queue.Add(namespaceKey(pool.Namespace))
	}
}

// adoptVolumes makes a holder's volumes its agent's, or reports why one of them is not.
func (c *Controller) adoptVolumes(ctx context.Context, finder volumes.Finder, pool *roster.Pool, holder *ledger.Holder, result *syncResult) {
	if holder.Lease == nil || holder.Lease.Deleted {
		return // package leases makes it first
	}
	unadopted, whyNot := finder.Unadopted(pool, holder)
	if whyNot != "" {
		result.problems = append(result.problems, status.OfWrongVolume(holder, whyNot))
	}
	if len(unadopted) == 0 {
		return
	}
	err := c.config.Claims.Adopt(ctx, pool, holder, unadopted)
	if err == nil {
		klog.FromContext(ctx).Info("Adopted the volumes of a running holder", "agent", holder.Agent.Name, "pod", klog.KObj(holder.Pod))
	}
	result.addWrite(holder.Agent, err)
}

// syncNamespace brings the marks on a namespace's volumes and claims up to date, and clears the claims of ended pods away.
func (c *Controller) syncNamespace(ctx context.Context, namespace string) (requeueAfter time.Duration, err error) {
	var result syncResult
	for _, remark := range c.finder.Remarks(namespace) {
		if remark.Volume != nil {
			result.addWrite(remark.Agent, c.config.Claims.UpdateVolume(ctx, remark.Volume))
		} else {
			result.addWrite(remark.Agent, c.config.Claims.MarkClaim(ctx, remark.Claim, remark.Marks))
		}
	}
	c.deleteEndedPods(ctx, namespace, &result)
	for _, pool := range c.config.Ledger.Roster().In(namespace) {
		isOfOtherPool := func(refusal status.Problem) bool { return refusal.Subject.Pool != pool.PoolKey }
		c.refusedMarks.Update(pool.PoolKey, slices.DeleteFunc(slices.Clone(result.problems), isOfOtherPool))
	}
	return result.requeueAfter, result.err
}

// deletePodsWithUselessVolumes deletes the pods that have long waited with a volume. A claim cannot give one
// back, so such a pod may be keeping an agent's volume, or a replica, from a pod that could run.
func (c *Controller) deletePodsWithUselessVolumes(ctx context.Context, finder volumes.Finder, pool *roster.Pool, view *ledger.View, result *syncResult) {
	now := c.config.Clock.Now()
	waitingSince := map[types.UID]time.Time{}
	var firstErr error
	for _, pod := range view.Waiting {
		if !mayReplaceWaitingPod(view, pod) {
			continue
		}
		if mounts := finder.MountsOf(pool, pod); !mounts.Expendable() || !mayNextPodFareBetter(pool, view, mounts) {
			continue
		}
		since := cmp.Or(c.waitingSince[pool.PoolKey][pod.UID], now)
		waitingSince[pod.UID] = since
		if left := since.Add(uselessVolumePatience).Sub(now); left > 0 {
			result.requeueWithin(left)
			continue
		}
		err := c.deleteWaitingPod(ctx, pool, pod)
		firstErr = cmp.Or(firstErr, err)
	}
	c.waitingSince[pool.PoolKey] = waitingSince
	result.addWrite(pool.Agent(""), firstErr)
}

// mayReplaceWaitingPod reports whether a pod is getting nowhere, and its controller would make one that might.
func mayReplaceWaitingPod(view *ledger.View, pod *corev1.Pod) bool {
	isOnItsWay := view.Assumed[pod.UID] || pod.Status.NominatedNodeName != ""
	return !isOnItsWay && pod.DeletionTimestamp == nil && kube.ControllerUID(pod) != ""
}

// mayNextPodFareBetter keeps volumes from being made and deleted over and over for an agent whose writes are refused.
func mayNextPodFareBetter(pool *roster.Pool, view *ledger.View, mounts *volumes.Mounts) bool {
	return len(view.Suspended) == 0 || slices.ContainsFunc(pool.Agents, func(agent *roster.Agent) bool {
		return !view.Agents[pool.Agent(agent.Name)] && mounts.IsKeptByItsClaims(agent.Name)
	})
}

// deleteWaitingPod fails if the pod has changed, and so never deletes one that has been bound.
func (c *Controller) deleteWaitingPod(ctx context.Context, pool *roster.Pool, pod *corev1.Pod) error {
	unchanged := metav1.Preconditions{UID: &pod.UID, ResourceVersion: &pod.ResourceVersion}
	if err := c.config.API.CoreV1().Pods(pod.Namespace).Delete(ctx, pod.Name, metav1.DeleteOptions{Preconditions: &unchanged}); err != nil {
		return err
	}
	c.config.Audit.Record(audit.Entry{
		Reason: audit.AgentConflict, Agent: pool.Agent(""), Pod: pod,
		Note: "This pod was deleted before it ran, since it could take no agent with the claims that it had",
	})
	return nil
}
