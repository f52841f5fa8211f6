// Package placeholders keeps the pods that ask an autoscaler for nodes, as core/autoscaling decides. It may write no other pod.
package placeholders

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"
	schedulerutil "k8s.io/kubernetes/pkg/scheduler/util"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/autoscaling"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/replicas"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/successor"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

const (
	// pollInterval is for the nodes and the pods that make or take a place, which are not watched.
	pollInterval = 3 * time.Second
	byPool       = "placeholder-pool"
)

// Config is what the controller works with.
type Config struct {
	API      kubernetes.Interface
	Pods     cache.SharedIndexInformer
	Ledger   *ledger.Ledger
	Guard    *controller.Guard
	Problems *status.Board
	Clock    clock.WithTicker
	Cluster  func(context.Context) controller.Caches
}

// Controller gives each agent that has no place a placeholder, if its pool has provisionNodes.
type Controller struct {
	config Config
	queue  *controller.Queue
}

// NewController must come before the informer starts.
func NewController(config Config) (*Controller, error) {
	c := &Controller{config: config, queue: controller.NewQueue("placeholders", config.Clock)}
	c.queue.ReportRefusals(config.Problems)
	c.queue.Follow(config.Ledger)
	installation := config.Ledger.Roster().LeaseNamespace
	indexErr := config.Pods.AddIndexers(cache.Indexers{byPool: func(object any) ([]string, error) {
		if pool, isPlaceholder := autoscaling.PoolOfPlaceholder(object.(*corev1.Pod), installation); isPlaceholder {
			return []string{pool.String()}, nil
		}
		return nil, nil
	}})
	_, err := config.Pods.AddEventHandler(watch.OnChange(func(pod *corev1.Pod) {
		if pool, isPlaceholder := autoscaling.PoolOfPlaceholder(pod, installation); isPlaceholder {
			c.queue.Add(pool)
		}
	}))
	return c, errors.Join(indexErr, err)
}

// Run syncs pools until ctx ends.
func (c *Controller) Run(ctx context.Context) { c.queue.Run(ctx, c.sync) }

func (c *Controller) sync(ctx context.Context, key roster.PoolKey) (requeueAfter time.Duration, err error) {
	inForce := c.config.Ledger.Roster()
	var wanted []*corev1.Pod
	if pool := inForce.Pool(key); pool != nil && pool.ProvisionNodes && c.config.Ledger.Free(key) > 0 {
		requeueAfter = pollInterval
		var isKnown bool
		if wanted, isKnown = c.wantedIn(ctx, pool); !isKnown {
			return requeueAfter, nil
		}
	}
	existing := watch.ByIndex[*corev1.Pod](c.config.Pods.GetIndexer(), byPool, key.String())
	unwanted := without(existing, wanted)
	missing := without(wanted, existing)
	if len(missing) > 0 && c.awaitsSuccessorIn(key.Namespace) {
		missing = nil
	}
	silent := slices.DeleteFunc(without(existing, unwanted), kube.WasFoundUnschedulable)
	if len(unwanted)+len(missing)+len(silent) == 0 {
		return requeueAfter, nil
	}
	// Two schedulers with different rosters would undo each other's writes.
	if staleFor, err := c.config.Guard.Confirm(ctx, inForce.Hash); err != nil || staleFor > 0 {
		return staleFor, err
	}
	deleteErr := forEach(ctx, unwanted, c.delete)
	askErr := forEach(ctx, silent, c.askForNode)
	// The watch brings another sync, in which a new one is silent.
	return requeueAfter, errors.Join(deleteErr, askErr, forEach(ctx, missing, c.create))
}

// awaitsSuccessorIn reports whether a holder is being replaced, whose share of a quota a new placeholder could take.
func (c *Controller) awaitsSuccessorIn(namespace string) bool {
	reservations, _ := c.config.Ledger.Reservations()
	return slices.ContainsFunc(reservations, func(reservation ledger.Reservation) bool { return reservation.Agent.Pool.Namespace == namespace })
}

// isQuotaShort reports whether a quota refuses a real pod of the namespace, or an agent's size. Placeholders may have what is missing.
func (c *Controller) isQuotaShort(namespace string, cluster controller.Caches) bool {
	const refusal = "exceeded quota"
	lacksPods := func(set *appsv1.ReplicaSet) bool {
		failure := successor.CreationFailure(set)
		return failure != nil && strings.Contains(failure.Message, refusal)
	}
	lacksSize := func(problem status.Problem) bool {
		return problem.Cause == status.WriteRefused && problem.Agent != "" && strings.Contains(problem.Text, refusal)
	}
	return slices.ContainsFunc(cluster.FailingSets(namespace), lacksPods) || slices.ContainsFunc(cluster.Roster().In(namespace), func(pool *roster.Pool) bool {
		return slices.ContainsFunc(c.config.Problems.Of(pool.PoolKey), lacksSize)
	})
}

// wantedIn reports false if a filter or an extender has failed.
func (c *Controller) wantedIn(ctx context.Context, pool *roster.Pool) (wanted []*corev1.Pod, isKnown bool) {
	cluster := c.config.Cluster(ctx)
	if c.isQuotaShort(pool.Namespace, cluster) {
		return nil, true
	}
	// The newest pod is copied, so that it is the same at each sync although the pods of one ReplicaSet may differ.
	view := cluster.PoolView(pool.PoolKey)
	demand := autoscaling.Demand{Pool: pool, Pods: len(view.Waiting), Finder: volumes.Finder{Lookup: cluster.Storage, Ledger: cluster.Ledger}}
	if family, problem := replicas.Managed(pool, cluster); pool.Deployment != "" && problem == "" {
		pods := slices.SortedFunc(view.Pods(), kube.NewerFirst)
		demand.NextPod = placement.NextPodOf(cluster, family, slices.Values(pods), view.Roster.SchedulerName)
		demand.Owner = &metav1.OwnerReference{APIVersion: "apps/v1", Kind: "Deployment", Name: family.Deployment.Name, UID: family.Deployment.UID}
		if pool.Placeable {
			demand.Pods = len(pool.Agents)
		}
	} else if len(view.Waiting) > 0 {
		newest := slices.MinFunc(view.Waiting, kube.NewerFirst)
		demand.NextPod = placement.NextPod(cluster, newest)
		demand.Owner = &metav1.OwnerReference{APIVersion: "v1", Kind: "Pod", Name: newest.Name, UID: newest.UID}
	}
	if demand.Pods == 0 {
		return nil, true
	}
	var answer placement.Answer
	demand.Placeless, answer = placement.NewWhatIf(pool, view, cluster, cluster.Simulate).Placeless(demand.NextPod)
	return demand.Placeholders(), answer != placement.Unknown
}

// without goes by the pods' names.
func without(pods, others []*corev1.Pod) []*corev1.Pod {
	return slices.DeleteFunc(slices.Clone(pods), func(pod *corev1.Pod) bool {
		return slices.ContainsFunc(others, func(other *corev1.Pod) bool { return other.Name == pod.Name })
	})
}

// forEach goes on after an error, since a quota may refuse one pod and allow the next. It returns the first.
func forEach(ctx context.Context, pods []*corev1.Pod, write func(context.Context, *corev1.Pod) error) (first error) {
	for _, pod := range pods {
		err := write(ctx, pod)
		isCacheBehind := apierrors.IsAlreadyExists(err) || apierrors.IsNotFound(err) || apierrors.IsConflict(err)
		if err != nil && !isCacheBehind && first == nil {
			first = fmt.Errorf("writing the placeholder for %s: %w", pod.Annotations[autoscaling.PlaceholderForKey], err)
		}
	}
	return first
}

func (c *Controller) create(ctx context.Context, pod *corev1.Pod) error {
	_, err := c.config.API.CoreV1().Pods(pod.Namespace).Create(ctx, pod, metav1.CreateOptions{})
	if err == nil {
		klog.FromContext(ctx).Info("Asked for a node", "for", pod.Annotations[autoscaling.PlaceholderForKey], "placeholder", klog.KObj(pod))
	}
	return err
}

func (c *Controller) delete(ctx context.Context, pod *corev1.Pod) error {
	return c.config.API.CoreV1().Pods(pod.Namespace).Delete(ctx, pod.Name, *metav1.NewPreconditionDeleteOptions(string(pod.UID)))
}

// askForNode writes the condition that autoscalers look for.
func (c *Controller) askForNode(ctx context.Context, pod *corev1.Pod) error {
	asking := pod.Status.DeepCopy()
	asking.Conditions = []corev1.PodCondition{{
		Type:               corev1.PodScheduled,
		Status:             corev1.ConditionFalse,
		Reason:             corev1.PodReasonUnschedulable,
		Message:            "This pod never runs. It asks an autoscaler for a node for the agent " + pod.Annotations[autoscaling.PlaceholderForKey] + ", which has no place.",
		LastTransitionTime: metav1.NewTime(c.config.Clock.Now()),
	}}
	return schedulerutil.PatchPodStatus(ctx, c.config.API, pod.Name, pod.Namespace, &pod.Status, asking)
}
