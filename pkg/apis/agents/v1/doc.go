// Package v1 holds the custom resources AgentPool and Agent. They declare the same pools and
// agents as the scheduler's configuration file. docs/resources.md is the manual.
//
// +kubebuilder:object:generate=true
// +groupName=agent-scheduler.io
package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// GroupVersion is that of both kinds.
var GroupVersion = schema.GroupVersion{Group: "agent-scheduler.io", Version: "v1"}

// AddToScheme registers both kinds.
func AddToScheme(scheme *runtime.Scheme) error {
	scheme.AddKnownTypes(GroupVersion, &AgentPool{}, &AgentPoolList{}, &Agent{}, &AgentList{})
	metav1.AddToGroupVersion(scheme, GroupVersion)
	return nil
}

// The types of condition that both kinds have. They follow kstatus, and exactly one of them is true.
const (
	ConditionReady       = "Ready"
	ConditionReconciling = "Reconciling"
	ConditionStalled     = "Stalled"
)

// The reasons for which an object is Stalled.
const (
	// ReasonInvalid is for a mistake in the object.
	ReasonInvalid = "Invalid"
	// ReasonNotGranted is for an object that asks for more than the scheduler's tenants allow its namespace.
	ReasonNotGranted = "NotGranted"
	// ReasonShadowed is for an object whose pool is also in the scheduler's file, which wins.
	ReasonShadowed = "Shadowed"
	// ReasonNoPool is for an Agent whose label names no AgentPool.
	ReasonNoPool = "NoPool"
	// ReasonBlocked is for a valid object that cannot become Ready without help.
	ReasonBlocked = "Blocked"
)
