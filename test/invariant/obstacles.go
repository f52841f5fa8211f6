package invariant

import (
	corev1 "k8s.io/api/core/v1"
)

// This file says what the API server would refuse, by the quotas, budgets and admission policies that it has stored.

// The resources that a test's quota may limit. It allows no Lease and no Service, and some of the others.
const (
	LeaseQuota   corev1.ResourceName = "count/leases.coordination.k8s.io"
	ServiceQuota                     = corev1.ResourceServices
	PodQuota                         = corev1.ResourcePods
	CPUQuota                         = corev1.ResourceRequestsCPU
)

// The names of the admission policies that a test may bind, and of their bindings.
const (
	// PodPolicy refuses every new pod.
	PodPolicy = "no-new-pods"
	// ImagePolicy refuses to give a pod an agent's own image.
	ImagePolicy = "known-images"
	// SizePolicy refuses to give a pod more than LargestAdmittedMilliCPU.
	SizePolicy = "small-pods"
	// GatePolicy gives every new pod a scheduling gate.
	GatePolicy = "gated-pods"
)

// LargestAdmittedMilliCPU is for SizePolicy.
const LargestAdmittedMilliCPU = 200

// refuses is for the quotas that allow nothing.
func (f *Fleet) refuses(resource corev1.ResourceName) bool {
	for _, quota := range f.quotas {
		if _, limited := quota.Spec.Hard[resource]; limited {
			return true
		}
	}
	return false
}

// exceedsQuota reports whether that many thousandths more of a resource would.
func (f *Fleet) exceedsQuota(resource corev1.ResourceName, more int64) bool {
	for _, quota := range f.quotas {
		used := quota.Status.Used[resource]
		if hard, limited := quota.Spec.Hard[resource]; limited && used.MilliValue()+more > hard.MilliValue() {
			return true
		}
	}
	return false
}

// refusesNewPods reports whether a controller could not make one more pod.
func (f *Fleet) refusesNewPods() bool {
	return f.policies.Has(PodPolicy) || f.exceedsQuota(PodQuota, 1000) || f.exceedsQuota(CPUQuota, templateMilliCPU)
}

// RefusesNewPods is refusesNewPods for a test.
func (f *Fleet) RefusesNewPods() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.refusesNewPods()
}

// refusesOverrides reports whether a pod that waits could not be given an agent's size or image.
func (f *Fleet) refusesOverrides(agent Agent) bool {
	growth := agent.size() - templateMilliCPU
	return (agent.Image != "" && f.policies.Has(ImagePolicy)) ||
		(agent.size() > LargestAdmittedMilliCPU && f.policies.Has(SizePolicy)) ||
		(growth > 0 && f.exceedsQuota(CPUQuota, growth))
}

// mayRefuseSuccessor reports whether something stands between an agent and a further pod, while its holder still has its share of each quota.
func (f *Fleet) mayRefuseSuccessor(agent Agent) bool {
	return f.refusesNewPods() || f.refusesOverrides(agent) || f.exceedsQuota(CPUQuota, agent.size()) || f.policies.Has(GatePolicy)
}

// mayEvict reports whether nothing refuses an eviction, or the Leases that come before it.
func (f *Fleet) mayEvict(app string) bool {
	budget := f.budgets[app]
	return (budget == nil || budget.Status.DisruptionsAllowed > 0) && !f.refuses(LeaseQuota)
}

// countsByReplicas reports whether an app has a budget that a scale-down would refill.
func (f *Fleet) countsByReplicas(app string) bool {
	return f.budgets[app] != nil && f.budgets[app].Spec.MaxUnavailable != nil
}
