package checks

import (
	"context"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

func (c *Checker) checkPool(ctx context.Context, pool *roster.Pool) []Result {
	var results []Result
	if observed, isResource := c.Resources.Pools[pool.PoolKey]; isResource {
		results = append(results, Result{"Status", pool.String(), checkStatus(observed)})
	}
	if pool.Frozen {
		return append(results, Result{"Agents", pool.String(), Failed.with("the AgentPool cannot be used as it is written; run kubectl agents validate")})
	}
	results = append(results, []Result{
		{"Pods", pool.String(), c.checkPods(pool)},
		{"Agents", pool.String(), c.checkAgents(pool)},
		{"Replicas", pool.String(), c.checkReplicas(pool)},
		{"Strategy", pool.String(), c.checkStrategy(pool)},
		{"DNS", pool.String(), c.checkDNS(ctx, pool)},
		{"Keys", pool.String(), c.checkKeys(ctx, pool)},
	}...)
	for _, outcome := range c.checkDevices(ctx, pool) {
		results = append(results, Result{"Devices", pool.String(), outcome})
	}
	for _, outcome := range c.checkVolumes(ctx, pool) {
		results = append(results, Result{"Volumes", pool.String(), outcome})
	}
	for _, outcome := range c.checkOverrides(pool) {
		results = append(results, Result{"Overrides", pool.String(), outcome})
	}
	for _, outcome := range checkFailover(pool, c.Fleet.PoolView(pool.PoolKey).Holders) {
		results = append(results, Result{"Failover", pool.String(), outcome})
	}
	for _, outcome := range c.checkConditions(pool) {
		results = append(results, Result{"Conditions", pool.String(), outcome})
	}
	return results
}

// checkConditions has an outcome for each cause that the leader reports.
func (c *Checker) checkConditions(pool *roster.Pool) (outcomes []Outcome) {
	if c.LeasesUnread {
		return []Outcome{Skipped.with("you may not list the Leases in which the leader says what is amiss")}
	}
	stored := c.Fleet.Conditions(pool.PoolKey)
	for _, first := range stored.FirstOfEachCause() {
		outcome := Failed.with(first.Condition.String())
		// A status also has the finer causes of explain.
		known := slices.Concat(status.Causes, []status.Cause{agentsv1.ReasonInvalid, agentsv1.ReasonNotGranted})
		if cause := first.Condition.Cause; cause.IsVacancy() || !slices.Contains(known, cause) {
			outcome.Status = Warned // a fleet may be declared before its hardware has arrived
		}
		if first.Others > 0 {
			outcome.Message += fmt.Sprintf(" (and %d more of this kind)", first.Others)
		}
		outcomes = append(outcomes, outcome)
	}
	if len(outcomes) == 0 {
		return []Outcome{Passed.with("the leader reports nothing amiss")}
	}
	return outcomes
}

func (c *Checker) checkPods(pool *roster.Pool) Outcome {
	view, pods := c.Fleet.View(), c.Fleet.PodsOf(pool)
	for _, impostor := range view.Impostors {
		if pool.Selects(impostor.Pod) {
			return Failed.with(status.DescribeImpostor(impostor))
		}
	}
	holds := map[types.UID]bool{}
	for _, h := range view.Holders {
		holds[h.Pod.UID] = true
	}
	for _, pod := range pods {
		switch pools := c.Fleet.Roster().Selecting(pod); {
		case holds[pod.UID] || pod.DeletionTimestamp != nil:
		case pod.Spec.SchedulerName != c.Fleet.Roster().SchedulerName:
			return Failed.with(fmt.Sprintf("pod %s has schedulerName %s, so it gets no agent; set it to %s", pod.Name, pod.Spec.SchedulerName, c.Fleet.Roster().SchedulerName))
		case len(pools) > 1:
			return Failed.with(fmt.Sprintf("pools %s and %s both select pod %s; make their podSelectors distinct", pools[0].Name, pools[1].Name, pod.Name))
		case pod.Spec.NodeName != "":
			return Failed.with(fmt.Sprintf("pod %s is bound and holds no agent: it was created with a nodeName, is older than the pool, or another scheduler has our name; delete it", pod.Name))
		}
	}
	if len(pods) == 0 {
		return Warned.with(fmt.Sprintf("no pod matches the podSelector, %s", pool.Selector))
	}
	return Passed.with("the pool selects " + text.Count(len(pods), "pod"))
}

func (c *Checker) checkAgents(pool *roster.Pool) Outcome {
	view := c.Fleet.View()
	var down []string
	for _, agent := range pool.Agents {
		if view.State(pool.Agent(agent.Name)) != ledger.Ready {
			down = append(down, agent.Name)
		}
	}
	written := fmt.Sprintf("%d of %d Ready", len(pool.Agents)-len(down), len(pool.Agents))
	if len(down) > 0 {
		return Warned.with(written + "; run kubectl agents explain on " + text.JoinLimit(down, 3))
	}
	return Passed.with(written)
}

func (c *Checker) checkReplicas(pool *roster.Pool) Outcome {
	if pool.Deployment != "" {
		if family := c.Fleet.Named(pool.Namespace, pool.Deployment); family == nil {
			return Failed.with("the pool's Deployment " + pool.Deployment + " does not exist")
		} else if !pool.Selects(family.TemplatePod()) {
			return Failed.with("the pool does not select the pods of its Deployment " + pool.Deployment)
		} else if strings.Contains(family.Deployment.Annotations[corev1.LastAppliedConfigAnnotation], `"replicas":`) {
			return Warned.with("the manifest of Deployment " + pool.Deployment + " sets replicas, so each apply undoes the scheduler's. " +
				"Remove the field from the manifest, and run kubectl apply set-last-applied -f MANIFEST before you next apply it")
		}
	}
	families := c.Fleet.FamiliesOf(pool)
	if len(families) == 0 {
		return Skipped.with("the pool selects no Deployment's pods")
	}
	replicas := 0
	for _, family := range families {
		replicas += family.Replicas()
	}
	written := text.Count(replicas, "replica") + " for " + text.Count(len(pool.Agents), "agent")
	if pool.Placeable {
		return Passed.with(written + ", under replicaPolicy: Placeable")
	} else if replicas < len(pool.Agents) {
		return Warned.with(written + "; raise them, or set the pool's deployment field")
	}
	return Passed.with(written)
}

func (c *Checker) checkStrategy(pool *roster.Pool) Outcome {
	families := c.Fleet.FamiliesOf(pool)
	if len(families) == 0 {
		return Skipped.with("the pool selects no Deployment's pods")
	}
	for _, family := range families {
		rolling, name := family.Deployment.Spec.Strategy.RollingUpdate, family.Deployment.Name
		if rolling == nil {
			continue
		}
		const hundred = 100
		if declared, _ := intstr.GetScaledValueFromIntOrPercent(rolling.MaxUnavailable, hundred, true); declared == 0 {
			return Failed.with("Deployment " + name + " has maxUnavailable: 0, but an agent's old pod must go before its new one starts; set it to 1 or more")
		}
		surge, _ := intstr.GetScaledValueFromIntOrPercent(rolling.MaxSurge, family.Replicas(), true)
		unavailable, _ := intstr.GetScaledValueFromIntOrPercent(rolling.MaxUnavailable, family.Replicas(), false)
		if pool.OnDelete && unavailable == 0 && surge > 0 {
			return Warned.with("with update.strategy OnDelete no agent is handed over, so a rollout of Deployment " + name + " waits until you delete a pod")
		}
		if !pool.OnDelete && unavailable > pool.MaxUnavailable {
			return Warned.with(fmt.Sprintf("a rollout of Deployment %s stops %d pods at a time by its own maxUnavailable, although the pool's update.maxUnavailable is %d; make the two agree",
				name, unavailable, pool.MaxUnavailable))
		}
	}
	if slices.ContainsFunc(c.Fleet.Conditions(pool.PoolKey).Items, func(item status.Condition) bool {
		return slices.Contains([]status.Cause{status.RolloutStuck, status.EvictionRefused, status.NodeUnreachable}, item.Cause)
	}) {
		return Warned.with("the strategy is sound, but the pool's conditions keep a rollout from finishing")
	}
	return Passed.with("a rollout can finish")
}

func (c *Checker) checkDNS(ctx context.Context, pool *roster.Pool) Outcome {
	if pool.Service == "" {
		return Skipped.with("dns.enabled is false")
	}
	service, err := c.API.CoreV1().Services(pool.Namespace).Get(ctx, pool.Service, metav1.GetOptions{})
	switch owner := ptr.Deref(service, corev1.Service{}).Labels[roster.DNSOwnerLabel]; {
	case apierrors.IsNotFound(err):
		why := "the leader creates it once it has this roster"
		for _, item := range c.Fleet.Conditions(pool.PoolKey).Of("") {
			if item.Cause == status.NoDNSName || (item.Cause == status.WriteRefused && strings.Contains(item.Message, "Service "+pool.Namespace+"/"+pool.Service)) {
				why = "the leader says: " + item.Message
			}
		}
		return Failed.with("Service " + pool.Service + " does not exist, so no name resolves; " + why)
	case err != nil:
		return unknown(err)
	case owner == "" || (owner != c.Fleet.Roster().LeaseNamespace && !c.Resources.FromStatus):
		return Failed.with("Service " + pool.Service + " is not the scheduler's, and is left alone; delete it, or set dns.serviceName")
	case slices.ContainsFunc(service.Spec.ClusterIPs, func(ip string) bool { return ip != corev1.ClusterIPNone }) || len(service.Spec.Selector) > 0:
		return Failed.with("Service " + pool.Service + " has been given an address or a selector, and the leader has not repaired it")
	}
	return Passed.with("agents are at <agent>." + pool.Service + "." + pool.Namespace + ".svc")
}
