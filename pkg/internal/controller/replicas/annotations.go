package replicas

import (
	"context"
	"maps"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/autoscaling"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/replicas"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// maxAnnotated bounds one sync's writes, since they share the client's rate limit with Bindings.
const maxAnnotated = 50

// AnnotationController keeps the annotations by which ReplicaSets and autoscalers choose which holder to stop, also in pools that name
// no Deployment. A new holder has them from the stamp, so this writes only after an edit, or for a holder that was placed without them.
type AnnotationController struct {
	config Config
	queue  *controller.Queue
}

// NewAnnotationController follows the ledger.
func NewAnnotationController(config Config) *AnnotationController {
	c := &AnnotationController{config: config, queue: controller.NewQueue("annotations", config.Clock)}
	c.queue.ReportRefusals(config.Problems)
	c.queue.Follow(config.Ledger)
	return c
}

// Run syncs pools until ctx ends.
func (c *AnnotationController) Run(ctx context.Context) { c.queue.Run(ctx, c.sync) }

func (c *AnnotationController) sync(ctx context.Context, key roster.PoolKey) (requeueAfter time.Duration, err error) {
	view := c.config.Ledger.PoolView(key)
	pool := view.Roster.Pool(key)
	if pool == nil {
		return 0, nil
	}
	stale, wanted := staleAnnotations(pool, view, c.config.Cluster(ctx).Storage)
	if len(stale) == 0 {
		return 0, nil
	}
	// Two schedulers with different rosters would undo each other's writes.
	if staleFor, err := c.config.Guard.Confirm(ctx, view.Roster.Hash); err != nil || staleFor > 0 {
		return staleFor, err
	}
	var lastErr error
	for _, pod := range stale[:min(len(stale), maxAnnotated)] {
		// A pod that is written, has changed or has gone brings another sync.
		err := c.config.Claims.Annotate(ctx, pod, wanted[pod])
		if err != nil && !apierrors.IsConflict(err) && !apierrors.IsNotFound(err) {
			lastErr = err
		}
	}
	return 0, lastErr
}

// staleAnnotations returns the holders that must be written, the most urgent first, and the annotations that each should have.
func staleAnnotations(pool *roster.Pool, view *ledger.View, storage volumes.Lookup) (stale []*corev1.Pod, wanted map[*corev1.Pod]map[string]string) {
	wanted = map[*corev1.Pod]map[string]string{}
	annotationsOf := func(pod *corev1.Pod) map[string]string {
		if wanted[pod] == nil {
			wanted[pod] = maps.Collect(maps.All(pod.Annotations))
			stale = append(stale, pod)
		}
		return wanted[pod]
	}
	for _, cost := range replicas.StaleCosts(pool, view) {
		replicas.SetDeletionCost(annotationsOf(cost.Pod), cost.Pod, cost.Priority)
	}
	for _, protection := range autoscaling.StaleProtections(pool, view, storage) {
		autoscaling.SetProtection(annotationsOf(protection.Pod), protection.Protect)
	}
	return stale, wanted
}
