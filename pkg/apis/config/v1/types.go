// Package v1 holds the arguments of the AgentIdentity plugin: the roster as it
// is written in a KubeSchedulerConfiguration. docs/configuration.md is the
// reference.
package v1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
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
type DeviceScope string

const (
	// ScopeNode gives each node that has the label a device of its own.
	ScopeNode DeviceScope = "Node"
	// ScopeCluster has one device, however many nodes have the label.
	ScopeCluster DeviceScope = "Cluster"
)

// UnmatchedPods says what happens to a pod that no pool selects.
type UnmatchedPods string

const (
	// UnmatchedPodsWait leaves the pod pending, with an event.
	UnmatchedPodsWait UnmatchedPods = "Wait"
	// UnmatchedPodsSchedule places the pod as the stock scheduler would.
	UnmatchedPodsSchedule UnmatchedPods = "Schedule"
)

// Pool is the agents that one set of pods shares.
type Pool struct {
	// Name is unique in Namespace.
	Name      string `json:"name"`
	Namespace string `json:"namespace"`
	// PodSelector picks the pods of Namespace that may take these agents.
	PodSelector *metav1.LabelSelector `json:"podSelector"`
	// Defaults is inherited by every agent.
	Defaults AgentSpec `json:"defaults,omitzero"`
	Agents   []Agent   `json:"agents,omitempty"`
	// ReservedTaints lists taint keys. Only an agent that tolerates the key may
	// go to a node with such a taint.
	ReservedTaints []string `json:"reservedTaints,omitempty"`
	// Volumes names the volumes of the pod template that belong to the agent, and follow it from pod to pod.
	Volumes []string `json:"volumes,omitempty"`
	// Deployment names a Deployment whose replicas follow the number of agents.
	Deployment string `json:"deployment,omitempty"`
	// ReplicaPolicy says which agents count for that. It defaults to All.
	ReplicaPolicy ReplicaPolicy `json:"replicaPolicy,omitempty"`
	DNS           DNS           `json:"dns,omitzero"`
	Update        Update        `json:"update,omitzero"`
	// HardwareLostAfter evicts a holder whose node has lacked what it was given
	// for this long. By default a holder that has lost a device that it needs is
	// replaced after two minutes, and only if its successor has a place.
	HardwareLostAfter *metav1.Duration `json:"hardwareLostAfter,omitempty"`
	// Rebalance lists the reasons for which a healthy holder may be replaced.
	Rebalance []RebalanceReason `json:"rebalance,omitempty"`
	// RebalanceAfter is how long such a reason must have lasted. It defaults to 2m.
	RebalanceAfter *metav1.Duration `json:"rebalanceAfter,omitempty"`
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

// DNS gives each agent the name <agent>.<serviceName>.<namespace>.svc.
type DNS struct {
	// Enabled defaults to true.
	Enabled *bool `json:"enabled,omitempty"`
	// ServiceName defaults to the pool's name.
	ServiceName string `json:"serviceName,omitempty"`
	// PublishNotReady makes a name resolve as soon as its pod has an address.
	PublishNotReady bool `json:"publishNotReady,omitempty"`
}

// Update says how holders are replaced.
type Update struct {
	// Strategy defaults to RollingUpdate.
	Strategy UpdateStrategy `json:"strategy,omitempty"`
	// MaxUnavailable is how many agents may be down after the scheduler's own
	// evictions: a number or a percentage. It defaults to 1.
	MaxUnavailable *intstr.IntOrString `json:"maxUnavailable,omitempty"`
	// RemovalDelay is how long holders keep running when more of them lose their names
	// within that time than MaxUnavailable, or most of them do. It defaults to 10m.
	RemovalDelay *metav1.Duration `json:"removalDelay,omitempty"`
	// MinReady is how long a holder with an edit of the roster must have been Ready
	// before the next is replaced. It defaults to 10s.
	MinReady *metav1.Duration `json:"minReady,omitempty"`
}

// UpdateStrategy says whether the scheduler evicts outdated holders.
type UpdateStrategy string

const (
	// RollingUpdate evicts outdated and removed agents' holders, and hands agents over in a rollout.
	RollingUpdate UpdateStrategy = "RollingUpdate"
	// OnDelete only reports them.
	OnDelete UpdateStrategy = "OnDelete"
)

// Agent declares one agent, a range of them, or an override for a member of a range.
type Agent struct {
	// Name is a DNS label, or a range such as agent{1..8} or cam-{01..12}.
	Name      string `json:"name"`
	AgentSpec `json:",inline"`
}

// AgentSpec is what an agent can inherit. Maps merge by key, where a nil value
// clears the key, and devices merge by name. Other fields are replaced.
type AgentSpec struct {
	// Disabled takes the agent out of the pool.
	Disabled Inheritable[bool] `json:"disabled,omitzero"`
	// Priority decides who goes first when pods or room are short.
	Priority Inheritable[int32] `json:"priority,omitzero"`
	// FailoverAfter deletes the holder by force once its node has been unreachable for this long. The old process may then still run.
	FailoverAfter Inheritable[metav1.Duration] `json:"failoverAfter,omitzero"`
	// NodeSelector and NodeAffinity add to the pod's own.
	NodeSelector Inheritable[map[string]*string]  `json:"nodeSelector,omitzero"`
	NodeAffinity Inheritable[corev1.NodeAffinity] `json:"nodeAffinity,omitzero"`
	// Tolerates lists keys from the pool's ReservedTaints.
	Tolerates Inheritable[[]string] `json:"tolerates,omitzero"`
	// Devices is hardware that the agent shares with no other, unless DeviceKinds says so.
	Devices Inheritable[[]Device] `json:"devices,omitzero"`
	// Params is text for the agent's pod. It is no place for secrets.
	Params Inheritable[map[string]*string] `json:"params,omitzero"`
	// NodeParams maps a parameter's name to the node label that gives its value. Unless Params has a default, the agent needs a node with that label.
	NodeParams Inheritable[map[string]*string] `json:"nodeParams,omitzero"`
	// Resources and Images replace those of the pod template's containers, by container name.
	Resources Inheritable[map[string]*ContainerResources] `json:"resources,omitzero"`
	Images    Inheritable[map[string]*string]             `json:"images,omitzero"`
	// Labels is set on the agent's pod.
	Labels Inheritable[map[string]*string] `json:"labels,omitzero"`
	// Unset clears what would be inherited, as null does, before the other fields apply.
	// It lists names such as devices, params.logLevel and devices.port.values.
	Unset Inheritable[[]string] `json:"unset,omitzero"`
}

// ContainerResources has quantities of cpu and memory. The pod template must declare each one that is given.
type ContainerResources struct {
	Requests Inheritable[map[string]*string] `json:"requests,omitzero"`
	Limits   Inheritable[map[string]*string] `json:"limits,omitzero"`
}

// Device asks for a node label that one agent at a time may use.
type Device struct {
	// Name is the agent's word for the device.
	Name string `json:"name"`
	// Label is a node label key, or a prefix that ends in *.
	Label Inheritable[string] `json:"label,omitzero"`
	// Values, NotValues, IDs and NotIDs allow and deny devices. In an entry, *
	// stands for any text.
	Values    Inheritable[[]string] `json:"values,omitzero"`
	NotValues Inheritable[[]string] `json:"notValues,omitzero"`
	IDs       Inheritable[[]string] `json:"ids,omitzero"`
	NotIDs    Inheritable[[]string] `json:"notIds,omitzero"`
	// Optional lets the agent run without the device.
	Optional Inheritable[bool] `json:"optional,omitzero"`
	// All takes every free match on the node.
	All Inheritable[bool] `json:"all,omitzero"`
}
