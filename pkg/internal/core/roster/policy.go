package roster

import (
	"cmp"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/utils/ptr"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

func (b *builder) volumes(pool *Pool, at *Path) {
	if len(pool.Volumes) > maxVolumes {
		b.Add(at, "is over the limit of 16 volumes an agent")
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

// dns validates and defaults a pool's DNS settings.
func (b *builder) dns(pool *Pool, given *configv1.DNS, at *Path) {
	if !ptr.Deref(given.Enabled, true) {
		return
	}
	pool.Service, pool.PublishNotReady = cmp.Or(given.ServiceName, pool.Name), given.PublishNotReady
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

// lifecycle validates and defaults what decides evictions and replicas. The pool's agents must be known.
func (b *builder) lifecycle(pool *Pool, given *configv1.Pool, at *Path) {
	pool.Deployment = given.Deployment
	if pool.Deployment != "" && len(validation.IsDNS1123Subdomain(pool.Deployment)) > 0 {
		b.Add(at.Field("deployment"), text.Quote(pool.Deployment)+" is not a Deployment's name; give the name alone, with no kind or namespace")
	}
	pool.Placeable = given.ReplicaPolicy == configv1.ReplicasForPlaceable
	if policy := given.ReplicaPolicy; !pool.Placeable && policy != "" && policy != configv1.ReplicasForAll {
		b.Add(at.Field("replicaPolicy"), text.Quote(string(policy))+" must be All or Placeable")
	} else if pool.Placeable && pool.Deployment == "" {
		b.Add(at.Field("replicaPolicy"), "needs a Deployment to scale; set the pool's deployment")
	}
	switch given.Update.Strategy {
	case "", configv1.RollingUpdate:
	case configv1.OnDelete:
		pool.OnDelete = true
	default:
		b.Add(at.Field("update").Field("strategy"), text.Quote(string(given.Update.Strategy))+" must be RollingUpdate or OnDelete")
	}

	limit := ptr.Deref(given.Update.MaxUnavailable, intstr.FromInt32(1))
	of100, err := intstr.GetScaledValueFromIntOrPercent(&limit, 100, false)
	if err != nil || of100 < 1 || (strings.HasSuffix(limit.StrVal, "%") && of100 > 100) {
		b.Add(at.Field("update").Field("maxUnavailable"), text.Quote(limit.String())+
			" must be a number from 1 up, or a percentage from 1% to 100%; to evict nothing, use strategy: OnDelete")
	}
	pool.declaredMaxUnavailable = limit
	pool.MaxUnavailable = pool.MaxUnavailableAmong(len(pool.Agents))

	pool.RemovalDelay = b.delay(given.Update.RemovalDelay, defaultRemovalDelay, at.Field("update").Field("removalDelay"))
	pool.MinReady = b.delay(given.Update.MinReady, defaultMinReady, at.Field("update").Field("minReady"))
	if after := given.HardwareLostAfter; after != nil {
		pool.HardwareLostAfter = after.Duration
		if after.Duration <= 0 {
			b.Add(at.Field("hardwareLostAfter"), "must be more than 0, such as 2m")
		}
	}
}

const (
	defaultRebalanceAfter = 2 * time.Minute
	defaultRemovalDelay   = 10 * time.Minute
	defaultMinReady       = 10 * time.Second
)

// delay validates and defaults a duration that 0s switches off.
func (b *builder) delay(given *metav1.Duration, byDefault time.Duration, at *Path) time.Duration {
	if given == nil {
		return byDefault
	}
	if given.Duration < 0 {
		b.Add(at, "must not be negative; write 0s for no delay")
	}
	return given.Duration
}

func (b *builder) rebalance(pool *Pool, given *configv1.Pool, at *Path) {
	reasons := []configv1.RebalanceReason{configv1.RebalanceStranded, configv1.RebalanceBetterPlace, configv1.RebalanceNodeChanged}
	for i, reason := range given.Rebalance {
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

// FailsOver reports whether any enabled agent has failoverAfter.
func (p *Pool) FailsOver() bool {
	return slices.ContainsFunc(p.Agents, func(a *Agent) bool { return a.FailoverAfter > 0 })
}

// MaxUnavailableAmong returns what update.maxUnavailable comes to for that many agents.
func (p *Pool) MaxUnavailableAmong(agents int) int {
	scaled, _ := intstr.GetScaledValueFromIntOrPercent(&p.declaredMaxUnavailable, agents, false) // it is 0 if that is invalid
	return max(scaled, 1)
}
