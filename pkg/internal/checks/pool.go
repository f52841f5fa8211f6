package checks

import (
	"context"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

func (c *Checker) checkPool(ctx context.Context, pool *roster.Pool) (results []Result) {
	add := func(check string, outcomes ...Outcome) {
		for _, outcome := range outcomes {
			results = append(results, Result{Check: check, Pool: pool.String(), Outcome: outcome})
		}
	}
	if observed, isResource := c.Resources.Pools[pool.PoolKey]; isResource {
		add("Status", checkStatus(observed))
	}
	if pool.HasUnknownLockOuts() {
		add(status.CheckAgents, Failed.with(roster.UnknownLockOuts))
		return results
	}
	if pool.Frozen {
		add(status.CheckAgents, Failed.with("the AgentPool cannot be used as it is written; run kubectl agents validate"))
		return results
	}
	add(status.CheckPods, c.checkPods(pool))
	add("Injection", c.checkInjection(ctx, pool)...)
	add(status.CheckAgents, c.checkAgents(pool))
	add(status.CheckDiscovery, checkDiscovery(pool)...)
	add(status.CheckReplicas, c.checkReplicas(pool))
	add("Strategy", c.checkStrategy(pool))
	add("StatefulSet", c.checkStatefulSets(pool)...)
	add("DNS", c.checkDNS(ctx, pool))
	add("Keys", c.checkKeys(ctx, pool))
	add(status.CheckDevices, c.checkDevices(ctx, pool)...)
	add(status.CheckMounts, c.checkMounts(ctx, pool)...)
	add("Template", c.checkTemplates(pool)...)
	listStorage := c.newStorageLister(ctx, pool.Namespace)
	add("Volumes", c.checkVolumes(pool, listStorage)...)
	add("Overrides", c.checkOverrides(pool)...)
	add("Failover", c.checkFailover(pool, listStorage)...)
	add(status.CheckConditions, c.checkConditions(pool)...)
	return results
}

// checkConditions has an outcome for each thing that the leader reports.
func (c *Checker) checkConditions(pool *roster.Pool) (outcomes []Outcome) {
	if c.LeasesUnread {
		return []Outcome{Skipped.with("you may not list the Leases in which the leader says what is amiss")}
	}
	for _, problem := range status.Distinct(c.Fleet.Conditions(pool.PoolKey).Items) {
		// A pool's status also has causes that another check judges, and a later release may have more.
		outcome := Warned.with(problem.String())
		if cause := problem.Cause; cause.Row().Check == status.CheckConditions {
			outcome.Status = severityOf(cause)
		}
		outcomes = append(outcomes, outcome)
	}
	if len(outcomes) == 0 {
		return []Outcome{Passed.with("the leader reports nothing amiss")}
	}
	return outcomes
}

func (c *Checker) checkPods(pool *roster.Pool) Outcome {
	if problems := c.Fleet.ProblemsOfPods(pool); len(problems) > 0 {
		return outcomeOf(problems[0])
	}
	return Passed.with("the pool selects " + text.Count(len(c.Fleet.PodsOf(pool)), "pod"))
}

func (c *Checker) checkAgents(pool *roster.Pool) Outcome {
	view := c.Fleet.View()
	var down []string
	for _, agent := range pool.Agents {
		if !agent.IsAbsent() && view.State(pool.Agent(agent.Name)) != ledger.Ready {
			down = append(down, agent.Name)
		}
	}
	summary := fmt.Sprintf("%d of %d Ready", pool.CountPresent()-len(down), pool.CountPresent())
	if len(down) > 0 {
		return severityOf(status.NotReady).with(summary + "; run kubectl agents explain on " + text.JoinLimit(down, 3))
	}
	return Passed.with(summary)
}

var noDeployment = Skipped.with("the pool selects no Deployment's pods")

func (c *Checker) checkReplicas(pool *roster.Pool) Outcome {
	if pool.Deployment != "" {
		switch family := c.Fleet.Named(pool.Namespace, pool.Deployment); {
		case family == nil:
			return severityOf(status.NotScaled).with("the pool's Deployment " + pool.Deployment + " does not exist")
		case !pool.Selects(family.TemplatePod(c.Fleet.Roster().SchedulerName)):
			return severityOf(status.NotScaled).with("the pool does not select the pods of its Deployment " + pool.Deployment)
		case strings.Contains(family.Deployment.Annotations[corev1.LastAppliedConfigAnnotation], `"replicas":`):
			return Warned.with("the manifest of Deployment " + pool.Deployment + " sets replicas, so each apply undoes the scheduler's. " +
				"Remove the field from the manifest, and run kubectl apply set-last-applied -f MANIFEST before you next apply it")
		}
	}
	families := c.Fleet.FamiliesOf(pool)
	replicas := 0
	for _, family := range families {
		replicas += family.Replicas()
	}
	counts := text.Count(replicas, "replica") + " for " + text.Count(pool.CountPresent(), "agent")
	switch {
	case len(families) == 0:
		return noDeployment
	case pool.Placeable:
		return Passed.with(counts + ", under replicaPolicy: Placeable")
	case replicas < pool.CountPresent():
		return outcomeOf(status.OfTooFewReplicas(replicas, pool))
	}
	return Passed.with(counts)
}

func (c *Checker) checkStrategy(pool *roster.Pool) Outcome {
	families := c.Fleet.FamiliesOf(pool)
	if len(families) == 0 {
		return noDeployment
	}
	for _, family := range families {
		if outcome, isAmiss := checkRollingUpdate(pool, family); isAmiss {
			return outcome
		}
	}
	if status.HasCause(c.Fleet.Conditions(pool.PoolKey).Items, status.RolloutStuck, status.EvictionRefused, status.NodeUnreachable) {
		return Warned.with("the strategy is sound, but the pool's conditions keep a rollout from finishing")
	}
	return Passed.with("a rollout can finish")
}

func checkRollingUpdate(pool *roster.Pool, family *owners.Family) (outcome Outcome, isAmiss bool) {
	name := family.Deployment.Name
	if family.Deployment.Spec.Strategy.RollingUpdate == nil {
		return Outcome{}, false
	}
	switch unavailable := family.MaxUnavailable(); {
	case family.ForbidsUnavailable():
		return Failed.with("Deployment " + name + " has maxUnavailable: 0, but an agent's old pod must go before its new one starts; set it to 1 or more"), true
	case pool.OnDelete && unavailable == 0:
		return Warned.with("with update.strategy OnDelete no agent is handed over, so a rollout of Deployment " + name + " waits until you delete a pod"), true
	case !pool.OnDelete && unavailable > pool.MaxUnavailable:
		return Warned.with(fmt.Sprintf("a rollout of Deployment %s stops %d pods at a time by its own maxUnavailable, "+
			"although the pool's update.maxUnavailable is %d; make the two agree", name, unavailable, pool.MaxUnavailable)), true
	}
	return Outcome{}, false
}

func (c *Checker) checkDNS(ctx context.Context, pool *roster.Pool) Outcome {
	if pool.Service == "" {
		return Skipped.with("dns.enabled is false")
	}
	service, err := c.API.CoreV1().Services(pool.Namespace).Get(ctx, pool.Service, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return Failed.with("Service " + pool.Service + " does not exist, so no name resolves; " + c.whyServiceIsMissing(pool))
	} else if err != nil {
		return unknown(err)
	}
	owner := service.Labels[roster.DNSOwnerLabel]
	hasAddress := slices.ContainsFunc(service.Spec.ClusterIPs, func(ip string) bool { return ip != corev1.ClusterIPNone })
	switch {
	case owner == "" || (owner != c.Fleet.Roster().LeaseNamespace && !c.Resources.FromStatus):
		return severityOf(status.NoDNSName).with("Service " + pool.Service + " is not the scheduler's, and is left alone; delete it, or set dns.serviceName")
	case hasAddress || len(service.Spec.Selector) > 0:
		return Failed.with("Service " + pool.Service + " has been given an address or a selector, and the leader has not repaired it")
	}
	return Passed.with("agents are at <agent>." + pool.Service + "." + pool.Namespace + ".svc")
}

func (c *Checker) whyServiceIsMissing(pool *roster.Pool) string {
	for _, problem := range slices.Backward(c.Fleet.Conditions(pool.PoolKey).Of("")) {
		isRefused := problem.Cause == status.WriteRefused && strings.Contains(problem.Text, "Service "+pool.Namespace+"/"+pool.Service)
		if problem.Cause == status.NoDNSName || isRefused {
			return "the leader says: " + problem.Message()
		}
	}
	return "the leader creates it once it has this roster"
}
