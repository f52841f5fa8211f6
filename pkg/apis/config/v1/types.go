// Package v1 holds the arguments of the AgentIdentity plugin: the roster as it
// is written in a KubeSchedulerConfiguration. docs/configuration.md is the
// reference.
package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
)

// PluginName is the name under which a profile's pluginConfig gives these arguments.
const PluginName = "AgentIdentity"

// AgentIdentityArgs is the roster.
type AgentIdentityArgs struct {
	metav1.TypeMeta `json:",inline"`

	// Pools must have at least one entry, unless Tenants has.
	Pools []Pool `json:"pools"`
	// Tenants says which namespaces may declare pools as custom resources. The first entry that matches applies.
	Tenants []Tenant `json:"tenants,omitempty"`
	// DeviceKinds says which devices are shared, or seen from several nodes. The first entry that matches applies.
	DeviceKinds []DeviceKind `json:"deviceKinds,omitempty"`
	// LeaseNamespace is where the scheduler keeps its Leases. It defaults to
	// $POD_NAMESPACE, else agent-scheduler.
	LeaseNamespace string `json:"leaseNamespace,omitempty"`
	// UnmatchedPods defaults to Wait.
	UnmatchedPods UnmatchedPods `json:"unmatchedPods,omitempty"`
}

// Tenant is what the AgentPools and Agents of some namespaces may have.
type Tenant struct {
	// Namespaces lists names, in which * stands for any text.
	Namespaces []string `json:"namespaces"`
	// NodeSelector is added to every agent's own.
	NodeSelector map[string]string `json:"nodeSelector,omitempty"`
	// Devices lists the node labels that agents may be given: keys, or prefixes that end in *.
	Devices []string `json:"devices,omitempty"`
	// MaxAgents is for each namespace, and defaults to 1000.
	MaxAgents *int32 `json:"maxAgents,omitempty"`
	// ServiceTypes lists the types that agents' Services may have. It defaults to ClusterIP, and an empty list allows no Service.
	ServiceTypes []string `json:"serviceTypes,omitzero"`
	// RemovalDelay is how long holders keep running when an edit of the grants leaves out more than one. It defaults to 10m.
	RemovalDelay *metav1.Duration `json:"removalDelay,omitempty"`
}

// DeviceKind says how the devices with some labels may be held, in all pools.
type DeviceKind struct {
	// Label is a node label key, or a prefix that ends in *.
	Label string `json:"label"`
	// Holders is how many agents may have one device at a time. It defaults to 1.
	Holders *int32 `json:"holders,omitempty"`
	// Scope defaults to Node.
	Scope DeviceScope `json:"scope,omitempty"`
}

// DeviceScope says where one label stands for one device.
//
// +kubebuilder:validation:Enum=Node;Cluster
type DeviceScope string

const (
	// ScopeNode gives each node that has the label a device of its own.
	ScopeNode DeviceScope = "Node"
	// ScopeCluster has one device, however many nodes have the label.
	ScopeCluster DeviceScope = "Cluster"
)

// UnmatchedPods says what happens to a pod that no pool selects.
//
// +kubebuilder:validation:Enum=Wait;Schedule
type UnmatchedPods string

const (
	// UnmatchedPodsWait leaves the pod pending, with an event.
	UnmatchedPodsWait UnmatchedPods = "Wait"
	// UnmatchedPodsSchedule places the pod as the stock scheduler would.
	UnmatchedPodsSchedule UnmatchedPods = "Schedule"
)

// Pool is what an AgentPool would declare. In its defaults and its agents, the file may also write null for an entry of unset.
type Pool struct {
	// Name is unique in Namespace.
	Name      string `json:"name"`
	Namespace string `json:"namespace"`

	agentsv1.AgentPoolSpec `json:",inline"`
}

// RebalanceReason is a reason to move an agent that is running.
type RebalanceReason string

const (
	// RebalanceStranded moves holders so that a free agent gets a place.
	RebalanceStranded RebalanceReason = "Stranded"
	// RebalanceBetterPlace moves an agent to a node that better meets its preferences or its pod's.
	RebalanceBetterPlace RebalanceReason = "BetterPlace"
	// RebalanceNodeChanged replaces a holder whose node has another value for one of its nodeParams, or another device for a request with all.
	RebalanceNodeChanged RebalanceReason = "NodeChanged"
)

// ReplicaPolicy says for which agents a pool's Deployment has a replica.
type ReplicaPolicy string

const (
	// ReplicasForAll keeps a replica for each agent that is not disabled.
	ReplicasForAll ReplicaPolicy = "All"
	// ReplicasForPlaceable keeps one for each agent that has a holder or a place.
	ReplicasForPlaceable ReplicaPolicy = "Placeable"
)

// UpdateStrategy says whether the scheduler evicts outdated holders.
type UpdateStrategy string

const (
	// RollingUpdate evicts outdated and removed agents' holders, and hands agents over in a rollout.
	RollingUpdate UpdateStrategy = "RollingUpdate"
	// OnDelete only reports them.
	OnDelete UpdateStrategy = "OnDelete"
)
