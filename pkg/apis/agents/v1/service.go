package v1

import "k8s.io/apimachinery/pkg/util/intstr"

// AgentService declares a Service for one agent. Its maps merge by key, and its other fields are replaced.
type AgentService struct {
	// name defaults to the agent's.
	// +optional
	// +kubebuilder:validation:MaxLength=320
	Name *string `json:"name,omitempty"`
	// type defaults to ClusterIP.
	// +optional
	// +kubebuilder:validation:Enum=ClusterIP;NodePort;LoadBalancer
	Type *string `json:"type,omitempty"`
	// ports is required unless it is inherited.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=64
	Ports []ServicePort `json:"ports,omitzero"`
	// annotations is set on the Service, as for a load balancer's address.
	// +optional
	// +kubebuilder:validation:MaxProperties=64
	Annotations map[string]string `json:"annotations,omitempty"`
	// labels is set on the Service.
	// +optional
	// +kubebuilder:validation:MaxProperties=64
	Labels map[string]string `json:"labels,omitempty"`
	// externalTrafficPolicy is as in a Service's spec. Local keeps the client's address.
	// +optional
	// +kubebuilder:validation:Enum=Cluster;Local
	ExternalTrafficPolicy *string `json:"externalTrafficPolicy,omitempty"`
	// loadBalancerClass is as in a Service's spec.
	// +optional
	// +kubebuilder:validation:MaxLength=317
	LoadBalancerClass *string `json:"loadBalancerClass,omitempty"`
	// loadBalancerSourceRanges is as in a Service's spec.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=64
	LoadBalancerSourceRanges []string `json:"loadBalancerSourceRanges,omitzero"`
}

// ServicePort is one port of an agent's Service. Each number may be text with ${...} in it.
type ServicePort struct {
	// name is required if there are several ports.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	Name string `json:"name,omitempty"`
	// protocol defaults to TCP.
	// +optional
	// +kubebuilder:validation:Enum=TCP;UDP;SCTP
	Protocol string `json:"protocol,omitempty"`
	// port is the Service's own.
	// +required
	// +kubebuilder:validation:XIntOrString
	Port *intstr.IntOrString `json:"port,omitempty"`
	// targetPort is the number or the name of the container's. It defaults to port.
	// +optional
	// +kubebuilder:validation:XIntOrString
	TargetPort *intstr.IntOrString `json:"targetPort,omitempty"`
	// nodePort is for the types NodePort and LoadBalancer. Without it the cluster chooses one, which the Service then keeps.
	// +optional
	// +kubebuilder:validation:XIntOrString
	NodePort *intstr.IntOrString `json:"nodePort,omitempty"`
}
