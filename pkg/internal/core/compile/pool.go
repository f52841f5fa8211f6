package compile

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/utils/ptr"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// compilePool returns a pool that has yet to be given its agents, and what they inherit from. It calls visit for each agent that the spec declares.
func (b *builder) compilePool(entry PoolEntry, visit func(*roster.Pool, declaredAgent)) (pool *roster.Pool, base poolLayers) {
	given := entry.Spec
	at := entry.Origin
	pool = &roster.Pool{PoolKey: entry.PoolKey, ReservedTaints: given.ReservedTaints, Volumes: given.Volumes, Unfinished: entry.LacksAgents}
	b.checkDNSLabel(pool.Name, at.Field("name"))
	b.checkDNSLabel(pool.Namespace, at.Field("namespace"))
	b.compilePodSelector(pool, entry)
	for i, key := range pool.ReservedTaints {
		if len(validation.IsQualifiedName(key)) > 0 {
			b.Add(at.Field("reservedTaints").Item(i), text.Quote(key)+" is not a taint key, such as example.com/hardware")
		}
	}
	base.defaults = b.addLayer(emptyLayer(at), &given.Defaults, at.Field("defaults"))
	base.generated = b.compileGenerators(pool, base.defaults, given.Agents, at.Field("agents"))
	b.expand(pool, base, given.Agents, at.Field("agents"), func(declared declaredAgent) { visit(pool, declared) })
	b.checkVolumes(pool, at.Field("volumes"))
	b.compileDNS(pool, &given.DNS, at)
	b.compileLifecycle(pool, given, at)
	b.compileRebalance(pool, given, at)
	return pool, base
}

// NoPodSelector is the problem of a pool that has none.
const NoPodSelector = "is required, such as {matchLabels: {app: agent}}"

func (b *builder) compilePodSelector(pool *roster.Pool, entry PoolEntry) {
	at := entry.Origin.Field("podSelector")
	if entry.LacksSelector {
		b.Add(at, NoPodSelector)
		return
	}
	given := &entry.Spec.PodSelector
	keys := slices.Collect(maps.Keys(given.MatchLabels))
	for _, requirement := range given.MatchExpressions {
		keys = append(keys, requirement.Key)
	}
	if slices.ContainsFunc(keys, assignment.IsKey) {
		b.Add(at, "uses a label that the scheduler itself sets; select by a label of the pod template")
	}
	if len(keys) > MaxParams {
		b.exceed(at, "is over the limit of 2,000 requirements")
		return
	}
	selector, err := metav1.LabelSelectorAsSelector(given)
	if err != nil {
		b.Add(at, err.Error())
		return
	}
	pool.Selector = selector
	pool.SelectorHash = roster.Digest(selector.String())
}

func (b *builder) checkVolumes(pool *roster.Pool, at *Path) {
	if len(pool.Volumes) > maxVolumes {
		b.exceed(at, "is over the limit of 16 volumes an agent")
		return
	}
	for i, name := range pool.Volumes {
		if len(validation.IsDNS1123Label(name)) > 0 {
			b.Add(at.Item(i), text.Quote(name)+" is not a volume's name; use the name that the volume has in the pod template")
		} else if slices.Contains(pool.Volumes[:i], name) {
			b.Add(at.Item(i), text.Quote(name)+" is in this list twice; keep one of the two")
		}
	}
}

// compileDNS validates and defaults a pool's DNS settings.
func (b *builder) compileDNS(pool *roster.Pool, given *agentsv1.DNS, at *Path) {
	if !ptr.Deref(given.Enabled, true) {
		return
	}
	pool.Service = cmp.Or(given.ServiceName, pool.Name)
	pool.PublishNotReady = given.PublishNotReady
	if len(validation.IsDNS1035Label(pool.Service)) == 0 {
		return
	}
	const rule = " cannot name a Service, which takes a DNS label that starts with a letter"
	if given.ServiceName != "" {
		b.Add(at.Field("dns").Field("serviceName"), text.Quote(pool.Service)+rule)
	} else {
		b.Add(at.Field("name"), text.Quote(pool.Service)+rule+"; set dns.serviceName")
	}
}

// compileLifecycle validates and defaults what decides evictions and replicas.
func (b *builder) compileLifecycle(pool *roster.Pool, given *agentsv1.AgentPoolSpec, at *Path) {
	pool.Deployment = given.Deployment
	pool.ProvisionNodes = given.ProvisionNodes
	if pool.Deployment != "" && len(validation.IsDNS1123Subdomain(pool.Deployment)) > 0 {
		b.Add(at.Field("deployment"), text.Quote(pool.Deployment)+" is not a Deployment's name; give the name alone, with no kind or namespace")
	}
	policy := configv1.ReplicaPolicy(given.ReplicaPolicy)
	isPlaceableByDefault := len(pool.Generators) > 0 && pool.Deployment != ""
	pool.Placeable = policy == configv1.ReplicasForPlaceable || (policy == "" && isPlaceableByDefault)
	if !pool.Placeable && policy != "" && policy != configv1.ReplicasForAll {
		b.Add(at.Field("replicaPolicy"), text.Quote(string(policy))+" must be All or Placeable")
	} else if pool.Placeable && pool.Deployment == "" {
		b.Add(at.Field("replicaPolicy"), "needs a Deployment to scale; set the pool's deployment")
	}
	switch configv1.UpdateStrategy(given.Update.Strategy) {
	case "", configv1.RollingUpdate:
	case configv1.OnDelete:
		pool.OnDelete = true
	default:
		b.Add(at.Field("update").Field("strategy"), text.Quote(given.Update.Strategy)+" must be RollingUpdate or OnDelete")
	}

	limit := ptr.Deref(given.Update.MaxUnavailable, intstr.FromInt32(1))
	of100, err := intstr.GetScaledValueFromIntOrPercent(&limit, 100, false)
	if err != nil || of100 < 1 || (strings.HasSuffix(limit.StrVal, "%") && of100 > 100) {
		b.Add(at.Field("update").Field("maxUnavailable"), text.Quote(limit.String())+
			" must be a number from 1 up, or a percentage from 1% to 100%; to evict nothing, use strategy: OnDelete")
	}
	pool.DeclaredMaxUnavailable = limit

	pool.RemovalDelay = b.compileDelay(given.Update.RemovalDelay, roster.DefaultRemovalDelay, at.Field("update").Field("removalDelay"))
	pool.MinReady = b.compileDelay(given.Update.MinReady, defaultMinReady, at.Field("update").Field("minReady"))
	if after := given.HardwareLostAfter; after != nil {
		pool.HardwareLostAfter = after.Duration
		if after.Duration <= 0 {
			b.Add(at.Field("hardwareLostAfter"), "must be more than 0, such as 2m")
		}
	}
}

const (
	defaultRebalanceAfter = 2 * time.Minute
	defaultMinReady       = 10 * time.Second
)

// compileDelay validates and defaults a duration that 0s switches off.
func (b *builder) compileDelay(given *metav1.Duration, byDefault time.Duration, at *Path) time.Duration {
	if given == nil {
		return byDefault
	}
	if given.Duration < 0 {
		b.Add(at, "must not be negative; write 0s for no delay")
	}
	return given.Duration
}

func (b *builder) compileRebalance(pool *roster.Pool, given *agentsv1.AgentPoolSpec, at *Path) {
	reasons := []configv1.RebalanceReason{configv1.RebalanceStranded, configv1.RebalanceBetterPlace, configv1.RebalanceNodeChanged}
	for i, written := range given.Rebalance {
		reason := configv1.RebalanceReason(written)
		switch {
		case !slices.Contains(reasons, reason):
			b.Add(at.Field("rebalance").Item(i), text.Quote(string(reason))+" must be Stranded, BetterPlace or NodeChanged")
		case slices.Contains(pool.Rebalance, reason):
			b.Add(at.Field("rebalance").Item(i), text.Quote(string(reason))+" is in this list twice; keep one of the two")
		default:
			pool.Rebalance = append(pool.Rebalance, reason)
		}
	}
	pool.RebalanceAfter = ptr.Deref(given.RebalanceAfter, metav1.Duration{Duration: defaultRebalanceAfter}).Duration
	if pool.RebalanceAfter <= 0 {
		b.Add(at.Field("rebalanceAfter"), "must be more than 0, such as 90s or 2m")
	}
}
