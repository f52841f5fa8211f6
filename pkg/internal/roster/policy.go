package roster

import (
	"cmp"
	"strings"

	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/utils/ptr"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
)

// dns validates and defaults a pool's DNS settings.
func (b *builder) dns(pool *Pool, given *configv1.DNS, at place) {
	if !ptr.Deref(given.Enabled, true) {
		return
	}
	pool.Service, pool.PublishNotReady = cmp.Or(given.ServiceName, pool.Name), given.PublishNotReady
	if len(validation.IsDNS1035Label(pool.Service)) == 0 {
		return
	}
	const rule = " cannot name a Service, which takes a DNS label that starts with a letter"
	if given.ServiceName != "" {
		b.add(at.field("dns").field("serviceName"), quote(pool.Service)+rule)
	} else {
		b.add(at.field("name"), quote(pool.Service)+rule+"; set dns.serviceName")
	}
}

// lifecycle validates and defaults what decides evictions and replicas. The pool's agents must be known.
func (b *builder) lifecycle(pool *Pool, given *configv1.Pool, at place) {
	if pool.Deployment = given.Deployment; pool.Deployment != "" && len(validation.IsDNS1123Subdomain(pool.Deployment)) > 0 {
		b.add(at.field("deployment"), quote(pool.Deployment)+" is not a Deployment's name; give the name alone, with no kind or namespace")
	}
	switch given.Update.Strategy {
	case "", configv1.RollingUpdate:
	case configv1.OnDelete:
		pool.OnDelete = true
	default:
		b.add(at.field("update").field("strategy"), quote(string(given.Update.Strategy))+" must be RollingUpdate or OnDelete")
	}

	limit := ptr.Deref(given.Update.MaxUnavailable, intstr.FromInt32(1))
	of100, err := intstr.GetScaledValueFromIntOrPercent(&limit, 100, false)
	if err != nil || of100 < 1 || (strings.HasSuffix(limit.StrVal, "%") && of100 > 100) {
		b.add(at.field("update").field("maxUnavailable"), quote(limit.String())+
			" must be a number from 1 up, or a percentage from 1% to 100%; to evict nothing, use strategy: OnDelete")
	}
	scaled, _ := intstr.GetScaledValueFromIntOrPercent(&limit, len(pool.Agents), false)
	pool.MaxUnavailable = max(scaled, 1)

	if after := given.HardwareLostAfter; after != nil {
		if pool.HardwareLostAfter = after.Duration; after.Duration <= 0 {
			b.add(at.field("hardwareLostAfter"), "must be more than 0, such as 2m; leave it out for never")
		}
	}
}
