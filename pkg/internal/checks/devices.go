package checks

import (
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

func (c *Checker) checkDevices(ctx context.Context, pool *roster.Pool) []Outcome {
	return append(c.checkDaemon(ctx, pool), c.checkContests(pool)...)
}

func (c *Checker) checkContests(pool *roster.Pool) []Outcome {
	var problems []status.Problem
	for _, contest := range c.contests {
		if contest.Involves(pool.PoolKey) {
			problems = append(problems, contest.Problem(pool.PoolKey))
		}
	}
	return outcomesOf(problems)
}

func outcomesOf(problems []status.Problem) (outcomes []Outcome) {
	for _, problem := range status.Distinct(problems) {
		outcomes = append(outcomes, outcomeOf(problem))
	}
	return outcomes
}

// checkDaemon has no outcome for a pool that has no use for agent-devices.
func (c *Checker) checkDaemon(ctx context.Context, pool *roster.Pool) (outcomes []Outcome) {
	found := inventory.AskedOf(pool)
	claimed := false
	for _, pod := range c.models(pool) {
		claims := inventory.ClaimName(&pod.Spec) != ""
		claimed = claimed || claims
		if why := inventory.Unclaimed(&pod.Spec); why != "" && (found || claims) {
			outcomes = append(outcomes, severityOf(status.NoDeviceClaim).with("unless it is privileged "+pod.Name+" cannot open its agent's devices, since "+why))
		}
	}
	if !found && !claimed && !pool.HasMounts() {
		return nil
	}
	if claimed {
		outcomes = append(outcomes, outcomesOf(status.RequestsWithoutPath(pool, c.Fleet.Roster().DeviceKinds, c.Fleet.Nodes()))...)
	}
	if _, err := c.API.ResourceV1().DeviceClasses().Get(ctx, inventory.Driver, metav1.GetOptions{}); apierrors.IsNotFound(err) {
		return append(outcomes, Failed.with("agent-devices is not installed, since there is no DeviceClass "+inventory.Driver+"; set the chart's devices.enabled"))
	} else if err != nil {
		return append(outcomes, unknown(err))
	}
	if !claimed {
		return append(outcomes, c.checkSlots(ctx, pool, Warned)...)
	}
	if _, err := c.API.ResourceV1().ResourceClaimTemplates(pool.Namespace).Get(ctx, inventory.Template, metav1.GetOptions{}); apierrors.IsNotFound(err) {
		outcomes = append(outcomes, Failed.with("ResourceClaimTemplate "+inventory.Template+" does not exist, so no pod is scheduled; the leader creates it if it may"))
	} else if err != nil {
		outcomes = append(outcomes, unknown(err))
	}
	return append(outcomes, c.checkSlots(ctx, pool, Failed)...)
}

// models returns the templates of a pool's Deployments, or else one of its pods, each named for a message.
func (c *Checker) models(pool *roster.Pool) (pods []*corev1.Pod) {
	add := func(name string, spec corev1.PodSpec) {
		pods = append(pods, &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: name}, Spec: spec})
	}
	for _, family := range c.Fleet.FamiliesOf(pool) {
		add("a pod of Deployment "+family.Deployment.Name, family.TemplatePod(c.Fleet.Roster().SchedulerName).Spec)
	}
	if all := c.Fleet.PodsOf(pool); len(pods) == 0 && len(all) > 0 {
		add("pod "+all[0].Name, all[0].Spec)
	}
	return pods
}

// checkSlots names the nodes that an agent selects and that cannot serve the claim. That has
// the given status if the node has an agent's devices, or if no node can.
func (c *Checker) checkSlots(ctx context.Context, pool *roster.Pool, severe Status) (outcomes []Outcome) {
	ours := fields.OneTermEqualSelector(resourcev1.ResourceSliceSelectorDriver, inventory.Driver).String()
	published, err := c.API.ResourceV1().ResourceSlices().List(ctx, metav1.ListOptions{FieldSelector: ours})
	if err != nil {
		return []Outcome{unknown(err)}
	}
	serving := sets.New[string]()
	for _, slice := range published.Items {
		if len(slice.Spec.Devices) > 0 {
			serving.Insert(ptr.Deref(slice.Spec.NodeName, ""))
		}
	}
	byCause := map[string][]string{}
	needed := sets.New[string]()
	for _, node := range c.Fleet.Nodes() {
		if serving.Has(node.Name) || !slices.ContainsFunc(pool.Agents, func(a *roster.Agent) bool { return a.Needs.Selects(node) }) {
			continue
		}
		cause := room.DaemonCause(node)
		if cause.Kind == room.Fits {
			cause = room.DaemonDown
		}
		byCause[cause.Text] = append(byCause[cause.Text], node.Name)
		if len(serving) == 0 || slices.ContainsFunc(pool.Agents, func(a *roster.Agent) bool { return len(a.Needs.Devices) > 0 && a.Needs.Lacking(node) == "" }) {
			needed.Insert(cause.Text)
		}
	}
	for _, written := range sets.List(sets.KeySet(byCause)) {
		severity := Warned
		if needed.Has(written) {
			severity = severe
		}
		nodes := slices.Sorted(slices.Values(byCause[written]))
		outcomes = append(outcomes, severity.with(placement.Verdict{Cause: room.Cause{Text: written}, Nodes: nodes}.Sentence(5)))
	}
	if len(outcomes) == 0 {
		return []Outcome{Passed.with("agent-devices hands devices over on " + text.Count(len(serving), "node"))}
	}
	return outcomes
}
