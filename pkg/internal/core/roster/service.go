package roster

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"
)

// Service is what is declared of an agent's own Service, with its defaults.
type Service struct {
	// Name is empty if it is the agent's.
	Name                     string                              `json:"name,omitempty"`
	Type                     corev1.ServiceType                  `json:"type"`
	Ports                    []corev1.ServicePort                `json:"ports"`
	Annotations              map[string]string                   `json:"annotations,omitempty"`
	Labels                   map[string]string                   `json:"labels,omitempty"`
	ExternalTrafficPolicy    corev1.ServiceExternalTrafficPolicy `json:"externalTrafficPolicy,omitempty"`
	LoadBalancerClass        string                              `json:"loadBalancerClass,omitempty"`
	LoadBalancerSourceRanges []string                            `json:"loadBalancerSourceRanges,omitempty"`
}

// ServiceName returns "" if the agent has no Service.
func (a *Agent) ServiceName() string {
	if a.Service == nil {
		return ""
	}
	return cmp.Or(a.Service.Name, a.Name)
}
