package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// AgentPool is the agents that one set of pods shares. Its agents are those in spec.agents, and
// the Agents of its namespace that have the label agent-scheduler.io/pool with its name.
//
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:categories=agent-scheduler
// +kubebuilder:printcolumn:name=Agents,type=integer,JSONPath=`.status.agents`
// +kubebuilder:printcolumn:name=Ready,type=integer,JSONPath=`.status.ready`
// +kubebuilder:printcolumn:name=Outdated,type=integer,JSONPath=`.status.outdated`
// +kubebuilder:printcolumn:name=Unassigned,type=integer,JSONPath=`.status.unassigned`
// +kubebuilder:printcolumn:name=Status,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
// +kubebuilder:validation:XValidation:rule="self.metadata.name.matches('^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$')",message="metadata.name must be a DNS label: use at most 63 characters, and no dots"
// +kubebuilder:validation:XValidation:rule="self.metadata.name.matches('^[a-z]') || self.spec.?dns.?serviceName.hasValue() || !self.spec.?dns.?enabled.orValue(true)",message="a metadata.name that starts with a digit cannot name a Service; set spec.dns.serviceName"
type AgentPool struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitzero"`

	// spec has the fields of a pool in the scheduler's file, but for the name and the namespace.
	Spec AgentPoolSpec `json:"spec"`
	// status is written by the scheduler.
	// +optional
	// +kubebuilder:default={observedGeneration:-1}
	Status AgentPoolStatus `json:"status,omitzero"`
}

// AgentPoolList is a list of AgentPools.
//
// +kubebuilder:object:root=true
type AgentPoolList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitzero"`
	Items           []AgentPool `json:"items"`
}

// AgentPoolSpec declares a pool.
//
// +kubebuilder:validation:XValidation:rule="has(self.deployment) || self.?replicaPolicy.orValue('All') == 'All'",message="needs a Deployment to scale; set spec.deployment",fieldPath=".replicaPolicy"
type AgentPoolSpec struct {
	// podSelector picks the pods of this namespace that may take the pool's agents.
	// +kubebuilder:validation:XValidation:rule="!has(self.matchLabels) || !('agent-scheduler.io/pool' in self.matchLabels || 'agent-scheduler.io/agent' in self.matchLabels)",message="uses a label that the scheduler itself sets; select by a label of the pod template"
	PodSelector metav1.LabelSelector `json:"podSelector"`
	// defaults is inherited by every agent of the pool.
	// +optional
	// +kubebuilder:validation:XValidation:rule="!has(self.params) || self.params.all(name, name.matches('^[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$'))",message="a name must fit an annotation key: use at most 63 letters, digits, '-', '_' or '.', with a letter or digit at each end",fieldPath=".params"
	Defaults AgentFields `json:"defaults,omitzero"`
	// agents declares agents, ranges of them, one for each node or device, and overrides for any of those.
	// Agents that are objects of their own come after these, in the order of their names.
	// +optional
	// +listType=map
	// +listMapKey=name
	// +kubebuilder:validation:MaxItems=5000
	Agents []AgentEntry `json:"agents,omitempty"`
	// reservedTaints lists taint keys. A node with such a taint takes only agents that list the key in tolerates.
	// +optional
	// +kubebuilder:validation:MaxItems=64
	// +kubebuilder:validation:items:MaxLength=317
	ReservedTaints []string `json:"reservedTaints,omitempty"`
	// volumes names the volumes of the pod template that belong to the agent, and follow it from pod to pod.
	// +optional
	// +listType=set
	// +kubebuilder:validation:MaxItems=16
	// +kubebuilder:validation:items:Pattern=`^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$`
	Volumes []string `json:"volumes,omitempty"`
	// deployment names a Deployment whose replicas the scheduler keeps. Leave replicas out of its manifest.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:XValidation:rule="!format.dns1123Subdomain().validate(self).hasValue()",message="must be a Deployment's name alone, with no kind or namespace"
	Deployment string `json:"deployment,omitempty"`
	// replicaPolicy is All for one replica for each agent. With Placeable there is one for each agent that has a holder or a place,
	// and agents with no place do not keep the pool from being Ready. It defaults to Placeable if an entry has each, and otherwise to All.
	// +optional
	// +kubebuilder:validation:Enum=All;Placeable
	ReplicaPolicy string `json:"replicaPolicy,omitempty"`
	// provisionNodes asks a node autoscaler, by a placeholder pod, for a node for each listed agent that has no place.
	// +optional
	ProvisionNodes bool `json:"provisionNodes,omitempty"`
	// dns gives each agent the name AGENT.SERVICE.NAMESPACE.svc.
	// +optional
	DNS DNS `json:"dns,omitzero"`
	// update says how holders are replaced.
	// +optional
	Update Update `json:"update,omitzero"`
	// hardwareLostAfter evicts a holder whose node has lacked its hardware for this long, such as 2m.
	// Without it, a holder that has lost a device that it needs is replaced after two minutes, if its successor has a place.
	// +optional
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="self.matches('^([0-9]+([.][0-9]+)?(ns|us|µs|ms|s|m|h))+$') && duration(self) > duration('0s')",message="must be a duration above 0, such as 90s or 2m"
	HardwareLostAfter *metav1.Duration `json:"hardwareLostAfter,omitempty"`
	// rebalance lists the reasons for which a healthy holder may be replaced: Stranded, BetterPlace and NodeChanged.
	// +optional
	// +listType=set
	// +kubebuilder:validation:MaxItems=3
	// +kubebuilder:validation:items:Enum=Stranded;BetterPlace;NodeChanged
	Rebalance []string `json:"rebalance,omitempty"`
	// rebalanceAfter is how long such a reason must have lasted. It defaults to 2m.
	// +optional
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="self.matches('^([0-9]+([.][0-9]+)?(ns|us|µs|ms|s|m|h))+$') && duration(self) > duration('0s')",message="must be a duration above 0, such as 90s or 2m"
	RebalanceAfter *metav1.Duration `json:"rebalanceAfter,omitempty"`
}

// AgentEntry declares one agent, a range of them, one for each node or device, or an override for one of those.
type AgentEntry struct {
	// name is a DNS label, or a range such as agent{1..8} or cam-{01..12}. With each, it has ${node} or ${id} beside some fixed text.
	// +kubebuilder:validation:MaxLength=104
	// +kubebuilder:validation:XValidation:rule="self.matches('^([a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?|([a-z0-9][-a-z0-9]*)?([{][0-9]{1,18}[.][.][0-9]{1,18}|[$][{](node|id))[}]([-a-z0-9]*[a-z0-9])?)$')",message="must be at most 63 lower-case letters, digits or '-', or a range such as agent{1..8}, or for each a name such as media-${node}"
	Name string `json:"name"`
	// each makes an agent for each node or device that matches, with nobody listing them.
	// +optional
	Each        *Each `json:"each,omitempty"`
	AgentFields `json:",inline"`
}

// Each says which nodes or devices get an agent. It has either node or device.
type Each struct {
	// node picks nodes by their labels, and {} is every node. Each one's agent runs only there.
	// +optional
	Node *metav1.LabelSelector `json:"node,omitempty"`
	// device names one of the entry's devices. Each device that this matches gets an agent, which takes only that device.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	Device string `json:"device,omitempty"`
	// max is how many agents the entry makes at most. It defaults to 1000. Further matches are reported.
	// +optional
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=100000
	Max *int32 `json:"max,omitempty"`
	// forgetAfter is how long an agent stays after its node or device has stopped matching. It defaults to 10m.
	// +optional
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:Pattern=`^([0-9]{1,5}([.][0-9]+)?(ms|s|m|h))+$`
	ForgetAfter *metav1.Duration `json:"forgetAfter,omitempty"`
}

// DNS is a pool's settings for DNS.
type DNS struct {
	// enabled defaults to true.
	// +optional
	Enabled *bool `json:"enabled,omitempty"`
	// serviceName names the pool's headless Service. It defaults to the pool's name.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:XValidation:rule="!format.dns1035Label().validate(self).hasValue()",message="must be lower-case letters, digits or '-', and start with a letter"
	ServiceName string `json:"serviceName,omitempty"`
	// publishNotReady makes a name resolve as soon as its pod has an address.
	// +optional
	PublishNotReady bool `json:"publishNotReady,omitempty"`
}

// Update says how holders are replaced.
type Update struct {
	// strategy is RollingUpdate, the default, or OnDelete, which only reports outdated and removed agents.
	// +optional
	// +kubebuilder:validation:Enum=RollingUpdate;OnDelete
	Strategy string `json:"strategy,omitempty"`
	// maxUnavailable is how many agents may be down after the scheduler's own evictions: a number or a percentage. It defaults to 1.
	// +optional
	// +kubebuilder:validation:XValidation:rule="type(self) == string ? self.matches('^(100|[1-9][0-9]?)%$') : self >= 1 && self <= 2147483647",message="must be a number from 1 up, or a percentage from 1% to 100%; to evict nothing, use strategy: OnDelete"
	MaxUnavailable *intstr.IntOrString `json:"maxUnavailable,omitempty"`
	// removalDelay is how long holders keep running when more of them lose their names within that time than maxUnavailable, or most of them do. It defaults to 10m.
	// +optional
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="self.matches('^([0-9]+([.][0-9]+)?(ns|us|µs|ms|s|m|h))+$') && duration(self) >= duration('0s')",message="must be a duration, such as 10m; write 0s for no delay"
	RemovalDelay *metav1.Duration `json:"removalDelay,omitempty"`
	// minReady is how long a holder with an edit of the pool must have been Ready before the next is replaced. It defaults to 10s.
	// Unless it is 0s, such a holder that restarts counts as down until it has run for ten minutes.
	// +optional
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="self.matches('^([0-9]+([.][0-9]+)?(ns|us|µs|ms|s|m|h))+$') && duration(self) >= duration('0s')",message="must be a duration, such as 10s; write 0s for no wait"
	MinReady *metav1.Duration `json:"minReady,omitempty"`
}

// AgentPoolStatus is how a pool is doing.
type AgentPoolStatus struct {
	// observedGeneration is the generation that the rest describes. It is -1 until a scheduler has seen the object.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// schedulerName is that of the scheduler which wrote the status.
	// +optional
	SchedulerName string `json:"schedulerName,omitempty"`
	// agents counts the enabled agents.
	// +optional
	Agents int32 `json:"agents"`
	// ready counts those that have a Ready holder.
	// +optional
	Ready int32 `json:"ready"`
	// outdated counts those whose holder differs from what is declared.
	// +optional
	Outdated int32 `json:"outdated"`
	// unassigned counts those that have no holder.
	// +optional
	Unassigned int32 `json:"unassigned"`
	// grant is what the scheduler's administrator allows the pools of this namespace.
	// +optional
	Grant *Grant `json:"grant,omitempty"`
	// devices has the first 200 devices that are within the grant.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=200
	Devices []GrantedDevice `json:"devices,omitempty"`
	// problems has the first 50 things that are amiss.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=50
	Problems []Problem `json:"problems,omitempty"`
	// conditions has Ready, Reconciling and Stalled.
	// +optional
	// +listType=map
	// +listMapKey=type
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}

// Grant is what the pools of one namespace may have.
type Grant struct {
	// nodeSelector is added to every agent's own.
	// +optional
	NodeSelector map[string]string `json:"nodeSelector,omitempty"`
	// devices lists the node labels that agents may be given: keys, or prefixes that end in *.
	// +optional
	// +listType=atomic
	Devices []string `json:"devices,omitempty"`
	// maxAgents is for all pools of the namespace together.
	MaxAgents int32 `json:"maxAgents"`
	// serviceTypes lists the types that agents' Services may have.
	// +optional
	// +listType=atomic
	ServiceTypes []string `json:"serviceTypes,omitempty"`
}

// GrantedDevice is a device that an agent of the pool may ask for.
type GrantedDevice struct {
	// node names the node that has it.
	Node string `json:"node"`
	// label is the key of the node's label.
	Label string `json:"label"`
	// value is the label's.
	Value string `json:"value"`
	// agents names those of this pool that hold it. Agents of other pools may hold it too.
	// +optional
	// +listType=atomic
	Agents []string `json:"agents,omitempty"`
}

// Problem is something that is amiss in a pool.
type Problem struct {
	// agent is empty if the problem is with the pool as a whole.
	// +optional
	Agent string `json:"agent,omitempty"`
	// cause is one of the words that kubectl agents explain gives.
	Cause string `json:"cause"`
	// message says more, for a person.
	Message string `json:"message"`
}
