package room

// CauseKind is a kind of reason for which a node will not do.
type CauseKind string

// The kinds of cause. They appear in the JSON output of kubectl agents.
const (
	Fits CauseKind = ""

	MissingLabel  CauseKind = "MissingLabel"
	ReservedTaint CauseKind = "ReservedTaint"
	DeviceHeld    CauseKind = "DeviceHeld"
	Kept          CauseKind = "Kept"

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
	Extender      CauseKind = "Extender"
	// Filter is any other plugin's refusal, and Unknown a filter or an extender that gave no answer.
	Filter  CauseKind = "Filter"
	Unknown CauseKind = "Unknown"
)

// Cause is why a node will not do.
type Cause struct {
	Kind CauseKind
	// Text completes a sentence that starts with the node's name.
	Text string
}
