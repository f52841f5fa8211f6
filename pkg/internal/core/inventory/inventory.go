// Package inventory is what agent-devices and the scheduler agree on: the labels of a node's
// devices, the claim by which a pod asks for its agent's, and the daemon's report on its node.
package inventory

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

const (
	// Driver is the name of the DRA driver and of its DeviceClass.
	Driver = "devices.agent-scheduler.io"
	// Template is the ResourceClaimTemplate that the scheduler keeps in each pool's namespace.
	Template = "agent-devices"
	// ReportKey is the node annotation that holds the Report.
	ReportKey = "agent-scheduler.io/devices"
	// RetryKey is the pod annotation whose change makes a kubelet try at once to prepare the pod's devices.
	RetryKey = "agent-scheduler.io/retry"
)

// AskedOf reports whether an agent of the pool asks for a device that the daemon finds.
func AskedOf(pool *roster.Pool) bool {
	return pool.MayHave(func(agent *roster.Agent) bool {
		return slices.ContainsFunc(agent.Needs.Devices, func(request roster.Device) bool { return IsDevice(request.Label) })
	})
}

// ClaimName returns the pod's own name for the claim on its agent's devices, or "" if it has none.
func ClaimName(spec *corev1.PodSpec) string {
	for _, claim := range spec.ResourceClaims {
		if ptr.Deref(claim.ResourceClaimTemplateName, "") == Template {
			return claim.Name
		}
	}
	return ""
}

// HasOnlyOurClaim reports whether the pod claims its agent's devices and nothing else. All such claims are
// alike, and a node has a slot for each pod that fits it, so the claim only asks for a node with the daemon.
func HasOnlyOurClaim(spec *corev1.PodSpec) bool {
	return len(spec.ResourceClaims) == 1 && ClaimName(spec) != ""
}

// HasOtherClaims reports whether the pod has a resource claim that is not on its agent's devices.
func HasOtherClaims(spec *corev1.PodSpec) bool {
	return len(spec.ResourceClaims) > 0 && !HasOnlyOurClaim(spec)
}

// Users names the containers that get the agent's devices.
func Users(spec *corev1.PodSpec) (containers []string) {
	name := ClaimName(spec)
	for _, c := range slices.Concat(spec.InitContainers, spec.Containers) {
		if slices.ContainsFunc(c.Resources.Claims, func(claim corev1.ResourceClaim) bool { return claim.Name == name }) {
			containers = append(containers, c.Name)
		}
	}
	return containers
}

// Unclaimed says why none of a pod's containers gets its agent's devices, with the remedy, or returns "".
func Unclaimed(spec *corev1.PodSpec) string {
	switch name := ClaimName(spec); {
	case name == "":
		return "it lacks the claim; add resourceClaims: [{name: devices, resourceClaimTemplateName: " + Template + "}] to the pod, and resources: {claims: [{name: devices}]} to a container"
	case len(Users(spec)) == 0:
		return "no container uses the claim; add resources: {claims: [{name: " + name + "}]} to one"
	}
	return ""
}
