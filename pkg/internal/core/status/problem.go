package status

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"unicode"

	corev1 "k8s.io/api/core/v1"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Cause is the kind of a problem. It is stored, is printed for programs, and is a metric's label.
type Cause string

// The causes, in the order of the table. That also has the causes of nodes, from package room, and of evictions, from package disruption.
const (
	NoPlace   Cause = "NoPlace"
	Outranked Cause = "Outranked"
	NoNodes   Cause = "NoNodes"

	NoPod          Cause = "NoPod"
	TwoPools       Cause = "TwoPools"
	WrongScheduler Cause = "WrongScheduler"
	PodsNotCreated Cause = "PodsNotCreated"
	TooFewReplicas Cause = "TooFewReplicas"
	NoPods         Cause = "NoPods"
	TooFewPods     Cause = "TooFewPods"

	NotBound      Cause = "NotBound"
	Binding       Cause = "Binding"
	Preempting    Cause = "Preempting"
	NotTried      Cause = "NotTried"
	Unschedulable Cause = "Unschedulable"

	Impostor        Cause = "Impostor"
	AgentBlocked    Cause = "AgentBlocked"
	Orphaned        Cause = "Orphaned"
	EpochLowered    Cause = "EpochLowered"
	HardwareLost    Cause = "HardwareLost"
	NoDNSName       Cause = "NoDNSName"
	NoService       Cause = "NoService"
	WrongVolume     Cause = "WrongVolume"
	NodeUnreachable Cause = "NodeUnreachable"
	NotEvicted      Cause = "NotEvicted"
	EvictionRefused Cause = "EvictionRefused"
	RolloutStuck    Cause = "RolloutStuck"
	NotScaled       Cause = "NotScaled"
	ReplicaKept     Cause = "ReplicaKept"
	WriteRefused    Cause = "WriteRefused"

	ClaimFailed         Cause = "ClaimFailed"
	VolumeDiffers       Cause = "VolumeDiffers"
	VolumeMayStartEmpty Cause = "VolumeMayStartEmpty"
	VolumeAttached      Cause = "VolumeAttached"
	StartsEmpty         Cause = "StartsEmpty"

	NotGenerated Cause = "NotGenerated"
	Absent       Cause = "Absent"

	Rejected   Cause = "Rejected"
	Invalid    Cause = agentsv1.ReasonInvalid
	NotGranted Cause = agentsv1.ReasonNotGranted
	Shadowed   Cause = agentsv1.ReasonShadowed
	NoPool     Cause = agentsv1.ReasonNoPool

	NotReady              Cause = "NotReady"
	Terminating           Cause = "Terminating"
	Borrowed              Cause = "Borrowed"
	NoDeviceClaim         Cause = "NoDeviceClaim"
	NoDevicePath          Cause = "NoDevicePath"
	NoMount               Cause = "NoMount"
	SameDevice            Cause = "SameDevice"
	BoundWithout          Cause = "BoundWithout"
	NodeGone              Cause = "NodeGone"
	OptionalDeviceMissing Cause = "OptionalDeviceMissing"
	Disabled              Cause = "Disabled"
	Spare                 Cause = "Spare"
	Gated                 Cause = "Gated"
	PoolRemoved           Cause = "PoolRemoved"
	RosterUnreadable      Cause = "RosterUnreadable"
	NotInStatus           Cause = "NotInStatus"
)

// Problem is one thing that is amiss with a pool, an agent or a pod.
type Problem struct {
	Cause Cause
	// Agent is empty if it is about the pool as a whole, or if only one agent is spoken of.
	Agent string
	// Text says what is amiss, with no full stop at its end.
	Text string
	// Fix says what to do, as a sentence or as a clause that goes on from Text. It is empty if there is
	// nothing to do but wait, or if Text has it, as in another package's words and in a stored problem.
	Fix string
	// Subject is for the event. It is nil unless the problem is to be put on a Board.
	Subject *Subject
}

// Subject is what a problem's event is attached to, and what its log line names.
type Subject struct {
	Pool    roster.PoolKey
	Pod     *corev1.Pod
	Devices roster.Grant
	Epoch   int64
	// Object is for a problem that has no pod. If there is neither, the event is the roster's.
	Object *corev1.ObjectReference
}

// Message is the text and the fix.
func (p Problem) Message() string {
	switch {
	case p.Fix == "":
		return p.Text
	case unicode.IsUpper(rune(p.Fix[0])):
		return p.Text + ". " + p.Fix
	}
	return p.Text + "; " + p.Fix
}

func (p Problem) String() string {
	if p.Agent == "" {
		return string(p.Cause) + ": " + p.Message()
	}
	return string(p.Cause) + ", " + p.Agent + ": " + p.Message()
}

// conditionJSON is how a problem is stored, and printed among an agent's conditions.
type conditionJSON struct {
	Cause   Cause  `json:"cause"`
	Agent   string `json:"agent,omitempty"`
	Message string `json:"message"`
}

// MarshalJSON implements json.Marshaler.
func (p Problem) MarshalJSON() ([]byte, error) {
	return marshalUnescaped(conditionJSON{Cause: p.Cause, Agent: p.Agent, Message: p.Message()})
}

// UnmarshalJSON implements json.Unmarshaler.
func (p *Problem) UnmarshalJSON(data []byte) error {
	var stored conditionJSON
	err := json.Unmarshal(data, &stored)
	*p = Problem{Cause: stored.Cause, Agent: stored.Agent, Text: stored.Message}
	return err
}

// Reasons is the problems of one agent or pod. explain and plan print them under other keys than conditions have.
type Reasons []Problem

// MarshalJSON implements json.Marshaler.
func (r Reasons) MarshalJSON() ([]byte, error) {
	type reasonJSON struct {
		Reason Cause  `json:"reason"`
		Text   string `json:"text"`
	}
	reasons := make([]reasonJSON, len(r))
	for i, problem := range r {
		reasons[i] = reasonJSON{Reason: problem.Cause, Text: problem.Message()}
	}
	return marshalUnescaped(reasons)
}

// marshalUnescaped leaves it to the outer encoder whether < and > are escaped.
func marshalUnescaped[T any](value T) ([]byte, error) {
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return buffer.Bytes(), err
}

// HasCause reports whether any of the problems has one of the causes.
func HasCause(problems []Problem, causes ...Cause) bool {
	return slices.ContainsFunc(problems, func(problem Problem) bool { return slices.Contains(causes, problem.Cause) })
}

// Sorted returns the problems by cause, and then by agent.
func Sorted(problems []Problem) []Problem {
	return slices.SortedFunc(slices.Values(problems), func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.Cause, b.Cause), cmp.Compare(a.Agent, b.Agent), cmp.Compare(a.Message(), b.Message()))
	})
}

func capitalized(sentence string) string { return strings.ToUpper(sentence[:1]) + sentence[1:] }
