package room

import (
	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
)

// CauseKind is a kind of reason for which a node will not do.
type CauseKind string

// The kinds of cause. They appear in the JSON output of kubectl agents.
const (
	Fits CauseKind = ""

	MissingLabel  CauseKind = "MissingLabel"
	ReservedTaint CauseKind = "ReservedTaint"
	DeviceHeld    CauseKind = "DeviceHeld"
	Kept          CauseKind = "Kept"
	// NodesOwnDevice is for a node whose only suitable device is a console, a keyboard or a disk with data.
	NodesOwnDevice CauseKind = "NodesOwnDevice"

	Cordoned     CauseKind = "Cordoned"
	Tainted      CauseKind = "Tainted"
	PodSelector  CauseKind = "PodSelector"
	Resources    CauseKind = "Resources"
	HostPort     CauseKind = "HostPort"
	AntiAffinity CauseKind = "AntiAffinity"

	PodAffinity   CauseKind = "PodAffinity"
	Spread        CauseKind = "Spread"
	Volume        CauseKind = "Volume"
	ResourceClaim CauseKind = "ResourceClaim"
	NoDaemon      CauseKind = "NoDaemon"
	NoCDI         CauseKind = "NoCDI"
	Extender      CauseKind = "Extender"
	// NodeDown is for a node that the pod tolerates, and to which nobody is moved.
	NodeDown CauseKind = "NodeDown"
	// VolumeOutOfReach is for a node that the agent's own volume rules out.
	VolumeOutOfReach CauseKind = "VolumeOutOfReach"
	// AgentVolume and PodTemplate are about no node: the agent's volume cannot be had, or the pod cannot be made the agent's.
	AgentVolume CauseKind = "AgentVolume"
	PodTemplate CauseKind = "PodTemplate"
	// VolumeNodeGone is about no node either: the only one that could reach the agent's volume has left the cluster.
	VolumeNodeGone CauseKind = "VolumeNodeGone"

	// Filter is any other plugin's refusal, and Unknown a filter or an extender that gave no answer.
	Filter  CauseKind = "Filter"
	Unknown CauseKind = "Unknown"
)

// Cause is why a node will not do.
type Cause struct {
	Kind CauseKind
	// Text completes a sentence that starts with the node's name. It reaches the pod's namespace, so it names no taint and nobody else's pod.
	Text string
}

// DaemonDown is the cause for a node that has no slots for the claim on an agent's devices, and no other reason for that.
var DaemonDown = Cause{NoDaemon, "has no agent-devices running, which the pod's claim needs"}

// DaemonCause says what keeps a node from handing devices over, as far as its report tells. A report outlives its daemon.
func DaemonCause(node *corev1.Node) Cause {
	switch report, found := inventory.ReportOf(node); {
	case !found:
		return DaemonDown
	case report.NoSlots != "":
		return Cause{NoCDI, "cannot hand devices to containers, since " + report.NoSlots}
	}
	return Cause{}
}
