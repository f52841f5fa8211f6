package v1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// Agent is one identity in the AgentPool that its label agent-scheduler.io/pool names. It overrides
// the pool's agent of the same name if there is one, and otherwise adds an agent to the pool.
//
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:categories=agent-scheduler
// +kubebuilder:printcolumn:name=Pool,type=string,JSONPath=`.metadata.labels.agent-scheduler\.io/pool`
// +kubebuilder:printcolumn:name=State,type=string,JSONPath=`.status.state`
// +kubebuilder:printcolumn:name=Pod,type=string,JSONPath=`.status.pod`
// +kubebuilder:printcolumn:name=Node,type=string,JSONPath=`.status.node`
// +kubebuilder:printcolumn:name=Status,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name=Epoch,type=integer,JSONPath=`.status.epoch`,priority=1
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
// +kubebuilder:validation:XValidation:rule="self.?spec.?agentName.hasValue() || self.metadata.name.matches('^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$')",message="metadata.name is the agent's name, so it must have at most 63 characters and no dots; or set spec.agentName"
// +kubebuilder:validation:XValidation:rule="(has(self.spec) && has(self.spec.agentName) ? self.spec.agentName : self.metadata.name) == (has(oldSelf.spec) && has(oldSelf.spec.agentName) ? oldSelf.spec.agentName : oldSelf.metadata.name)",message="is immutable; create another Agent, and delete this one",fieldPath=".spec.agentName"
type Agent struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitzero"`

	// spec has the fields of an agent in the scheduler's file. It inherits the rest from its pool.
	// +optional
	// +kubebuilder:default={}
	Spec AgentSpec `json:"spec,omitzero"`
	// status is written by the scheduler.
	// +optional
	// +kubebuilder:default={observedGeneration:-1}
	Status AgentStatus `json:"status,omitzero"`
}

// AgentList is a list of Agents.
//
// +kubebuilder:object:root=true
type AgentList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitzero"`
	Items           []Agent `json:"items"`
}

// AgentSpec declares an agent.
//
// +kubebuilder:validation:XValidation:rule="!has(self.params) || self.params.all(name, name.matches('^[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$'))",message="a name must fit an annotation key: use at most 63 letters, digits, '-', '_' or '.', with a letter or digit at each end",fieldPath=".params"
// +kubebuilder:validation:XValidation:rule="!has(self.nodeParams) || self.nodeParams.all(name, name.matches('^[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$'))",message="a name must fit an annotation key: use at most 63 letters, digits, '-', '_' or '.', with a letter or digit at each end",fieldPath=".nodeParams"
type AgentSpec struct {
	// agentName defaults to the object's name. It lets two pools of a namespace each have an agent of one name, and cannot be changed.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:XValidation:rule="!format.dns1123Label().validate(self).hasValue()",message="must be lower-case letters, digits or '-', with a letter or digit at each end; declare a range in the AgentPool"
	AgentName   string `json:"agentName,omitempty"`
	AgentFields `json:",inline"`
}

// AgentFields is what an agent can inherit. Maps merge by key, and devices by name. Other fields are replaced.
type AgentFields struct {
	// disabled takes the agent out of the pool.
	// +optional
	Disabled *bool `json:"disabled,omitempty"`
	// formerly is the name that the agent had before. It keeps that one's volumes and epoch, and its holder is replaced in its turn.
	// The pool must no longer declare that name. In it, ${index} stands for the agent's number in a range.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=128
	Formerly *string `json:"formerly,omitempty"`
	// priority decides who goes first when pods or room are short. It displaces no holder.
	// +optional
	// +kubebuilder:validation:Minimum=-2147483648
	// +kubebuilder:validation:Maximum=2147483647
	Priority *int32 `json:"priority,omitempty"`
	// failoverAfter deletes the holder by force once its node has been unreachable for this long, such as 5m.
	// The old process may then still run beside the new one.
	// +optional
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:Pattern=`^([0-9]{1,5}([.][0-9]+)?(ms|s|m|h))+$`
	FailoverAfter *metav1.Duration `json:"failoverAfter,omitempty"`
	// nodeSelector is as in a pod's spec, and adds to the pod's own.
	// +optional
	// +kubebuilder:validation:MaxProperties=256
	NodeSelector map[string]string `json:"nodeSelector,omitempty"`
	// nodeAffinity is as in a pod's spec, and adds to the pod's own.
	// +optional
	NodeAffinity *corev1.NodeAffinity `json:"nodeAffinity,omitempty"`
	// tolerates lists keys from the pool's reservedTaints.
	// +optional
	// +kubebuilder:validation:MaxItems=64
	// +kubebuilder:validation:items:MaxLength=317
	Tolerates []string `json:"tolerates,omitzero"`
	// devices is hardware that no other agent may use at the same time.
	// +optional
	// +listType=map
	// +listMapKey=name
	// +kubebuilder:validation:MaxItems=64
	Devices []Device `json:"devices,omitempty"`
	// params is text that the agent's pod gets as annotations, so it is no place for secrets. Quote numbers.
	// In a value, ${name} stands for the agent's name, and ${index} for its number in a range.
	// ${...} may also name another param, or hold arithmetic with index, the agent's params and nodeParams, node.cpu and node.memory.
	// +optional
	// +kubebuilder:validation:MaxProperties=2000
	Params map[string]string `json:"params,omitempty"`
	// nodeParams maps a parameter's name to the key of the node label that gives its value.
	// Unless params has a default of that name, the agent needs a node with the label.
	// +optional
	// +kubebuilder:validation:MaxProperties=2000
	NodeParams map[string]string `json:"nodeParams,omitempty"`
	// resources replaces the CPU and memory of the pod template's containers, by container name.
	// The template must declare each request and limit that is given, and the pod's QoS class must stay the same.
	// +optional
	// +kubebuilder:validation:MaxProperties=64
	Resources map[string]ContainerResources `json:"resources,omitempty"`
	// images replaces the images of the pod template's containers, by container name.
	// +optional
	// +kubebuilder:validation:MaxProperties=64
	Images map[string]string `json:"images,omitempty"`
	// labels is set on the agent's pod. Neither the pool nor the pod's controller may select by one of its keys.
	// +optional
	// +kubebuilder:validation:MaxProperties=64
	Labels map[string]string `json:"labels,omitempty"`
	// annotations is set on the agent's pod before that is bound.
	// +optional
	// +kubebuilder:validation:MaxProperties=64
	Annotations map[string]string `json:"annotations,omitempty"`
	// mounts maps a directory in the containers to a Secret or a ConfigMap of the pool's namespace, whose keys appear there as read-only files.
	// It needs agent-devices, and a Role that lets that read the object.
	// +optional
	// +kubebuilder:validation:MaxProperties=16
	Mounts map[string]Mount `json:"mounts,omitempty"`
	// service gives the agent a Service of its own, which leads to its holder. It stays while the agent is disabled or has no holder.
	// +optional
	Service AgentService `json:"service,omitzero"`
	// unset clears what would be inherited, before the other fields apply: a field such as devices, a key
	// such as params.logLevel, a device such as devices.port, or a device's field such as devices.port.values.
	// +optional
	// +kubebuilder:validation:MaxItems=4096
	// +kubebuilder:validation:items:MaxLength=330
	// +kubebuilder:validation:items:Pattern=`^(disabled|formerly|priority|failoverAfter|nodeAffinity|tolerates|(nodeSelector|devices|params|nodeParams|resources|images|labels|annotations|mounts|service)([.].+)?)$`
	Unset []string `json:"unset,omitempty"`

	// Nulls has the path of each null in the scheduler's file, but for those inside a device. Unlike an entry of
	// unset, a path has its steps apart, so any key fits. It is no part of a custom resource.
	Nulls [][]string `json:"-"`
}

// Mount names one object. It replaces an inherited mount of the same directory as a whole.
//
// +kubebuilder:validation:XValidation:rule="has(self.secret) != has(self.configMap)",message="must have either secret or configMap"
type Mount struct {
	// secret is the name of a Secret, in which ${name} stands for the agent's.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=400
	Secret string `json:"secret,omitempty"`
	// configMap is the name of a ConfigMap.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=400
	ConfigMap string `json:"configMap,omitempty"`
}

// ContainerResources is the size of one container.
type ContainerResources struct {
	// requests is as in a container's spec.
	// +optional
	Requests Amounts `json:"requests,omitzero"`
	// limits is as in a container's spec.
	// +optional
	Limits Amounts `json:"limits,omitzero"`
}

// Amounts has the two resources that can be changed once a pod has been created.
type Amounts struct {
	// cpu is a quantity, such as 2 or 500m.
	// +optional
	// +kubebuilder:validation:XIntOrString
	// +kubebuilder:validation:Pattern=`^([0-9]*[.]?[0-9]+(m|k|[eE][0-9]+)?|.*[$][{].*)$`
	CPU *intstr.IntOrString `json:"cpu,omitempty"`
	// memory is a quantity, such as 512Mi or 8Gi.
	// +optional
	// +kubebuilder:validation:XIntOrString
	// +kubebuilder:validation:Pattern=`^([0-9]*[.]?[0-9]+([mkMGTPE]|[KMGTPE]i|[eE][0-9]+)?|.*[$][{].*)$`
	Memory *intstr.IntOrString `json:"memory,omitempty"`

	// Others has any other resource in the scheduler's file. It is inherited like the two, and is
	// a mistake only if an agent ends up with it. It is no part of a custom resource.
	Others map[string]string `json:"-"`
}

// Device asks for a node label that one agent at a time may use.
type Device struct {
	// name is the agent's word for the device.
	// +kubebuilder:validation:Pattern=`^[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$`
	Name string `json:"name"`
	// label is the key of a node label, or the start of one followed by *. It is required unless it is inherited.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=400
	Label *string `json:"label,omitempty"`
	// values allows only devices whose label has one of these values. In each, * stands for any text.
	// +optional
	// +kubebuilder:validation:MinItems=1
	Values []string `json:"values,omitzero"`
	// notValues denies devices whose label has one of these values.
	// +optional
	NotValues []string `json:"notValues,omitzero"`
	// ids allows only devices with one of these ids. An id is the part of the label's key after the slash.
	// +optional
	// +kubebuilder:validation:MinItems=1
	IDs []string `json:"ids,omitzero"`
	// notIds denies devices with one of these ids.
	// +optional
	NotIDs []string `json:"notIds,omitzero"`
	// optional lets the agent run without the device if none is free.
	// +optional
	Optional *bool `json:"optional,omitempty"`
	// all takes every free match on the node.
	// +optional
	All *bool `json:"all,omitempty"`
	// path is a further place for the device in the containers, for a program whose path is fixed. It must be under /dev.
	// +optional
	// +kubebuilder:validation:Pattern=`^/dev/.`
	// +kubebuilder:validation:MaxLength=400
	Path *string `json:"path,omitempty"`

	// Nulls names the fields that are null in the scheduler's file. It is no part of a custom resource.
	Nulls []string `json:"-"`
}

// AgentStatus is how an agent is doing.
type AgentStatus struct {
	// observedGeneration is the generation that the rest describes. It is -1 until a scheduler has seen the object.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// schedulerName is that of the scheduler which wrote the status.
	// +optional
	SchedulerName string `json:"schedulerName,omitempty"`
	// state is Ready, NotReady, Terminating, Borrowed, Unassigned, Absent or Disabled.
	// +optional
	State string `json:"state,omitempty"`
	// pod names the holder.
	// +optional
	Pod string `json:"pod,omitempty"`
	// node names the holder's node.
	// +optional
	Node string `json:"node,omitempty"`
	// devices has what the holder was given, by the agent's name for each request.
	// +optional
	Devices map[string][]HeldDevice `json:"devices,omitempty"`
	// epoch is the holder's. It is higher than that of any earlier holder.
	// +optional
	Epoch int64 `json:"epoch,omitempty"`
	// conditions has Ready, Reconciling and Stalled.
	// +optional
	// +listType=map
	// +listMapKey=type
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}

// HeldDevice is a device that a holder was given.
type HeldDevice struct {
	// label is the key of the node's label.
	Label string `json:"label"`
	// id is the part of that key after the slash.
	ID string `json:"id"`
	// value is the label's.
	Value string `json:"value"`
}
