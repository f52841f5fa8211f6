package status

import (
	"cmp"
	"encoding/json"
	"slices"
)

// Cause is the kind of a condition. It is stored, and is a metric's label.
type Cause string

// The causes. docs/troubleshooting.md has the remedy for each.
const (
	Impostor        Cause = "Impostor"
	AgentBlocked    Cause = "AgentBlocked"
	Orphaned        Cause = "Orphaned"
	EpochLowered    Cause = "EpochLowered"
	HardwareLost    Cause = "HardwareLost"
	NodeUnreachable Cause = "NodeUnreachable"
	NotEvicted      Cause = "NotEvicted"
	EvictionRefused Cause = "EvictionRefused"
	RolloutStuck    Cause = "RolloutStuck"
	NotScaled       Cause = "NotScaled"
	WriteRefused    Cause = "WriteRefused"
	NoDNSName       Cause = "NoDNSName"
	NoPlace         Cause = "NoPlace"
	NoPod           Cause = "NoPod"
	NotBound        Cause = "NotBound"
	Rejected        Cause = "Rejected"
	WrongVolume     Cause = "WrongVolume"
)

// Causes lists them all.
var Causes = []Cause{
	Impostor, AgentBlocked, Orphaned, EpochLowered, HardwareLost, NodeUnreachable, NotEvicted, EvictionRefused, RolloutStuck, NotScaled, WriteRefused, NoDNSName,
	NoPlace, NoPod, NotBound, Rejected, WrongVolume,
}

// IsVacancy reports whether the cause is one for which agents have no holder. Those that wait for the same share a condition.
func (c Cause) IsVacancy() bool { return c == NoPlace || c == NoPod || c == NotBound }

// Condition is something that the leader has found amiss in a pool, and that lasts. It has
// one event when it begins, counts in a gauge, and is stored for kubectl agents to show.
type Condition struct {
	Cause Cause `json:"cause"`
	// Agent is empty if it is about the pool as a whole.
	Agent   string `json:"agent,omitempty"`
	Message string `json:"message"`
}

func (c Condition) String() string {
	if c.Agent == "" {
		return string(c.Cause) + ": " + c.Message
	}
	return string(c.Cause) + ", " + c.Agent + ": " + c.Message
}

// Conditions is what is stored for a pool. Fields may only be added.
type Conditions struct {
	Items []Condition `json:"items,omitempty"`
	// More counts those that there was no room for.
	More int `json:"more,omitempty"`
}

// Sorted returns the conditions by cause, and then by agent.
func Sorted(all []Condition) []Condition {
	return slices.SortedFunc(slices.Values(all), func(a, b Condition) int {
		return cmp.Or(cmp.Compare(a.Cause, b.Cause), cmp.Compare(a.Agent, b.Agent), cmp.Compare(a.Message, b.Message))
	})
}

// maxConditionBytes keeps what is stored small, since it is written whenever any of it changes.
const maxConditionBytes = 64 << 10

// EncodeConditions returns the text to store, which is empty if there are none. If not all fit, each cause gets its share.
func EncodeConditions(all []Condition) string {
	if len(all) == 0 {
		return ""
	}
	all = Sorted(all)
	causes := len(slices.CompactFunc(slices.Clone(all), func(a, b Condition) bool { return a.Cause == b.Cause }))
	var stored Conditions
	used := map[Cause]int{}
	for _, c := range all {
		item, _ := json.Marshal(c) // it is plain data
		used[c.Cause] += len(item) + 1
		if used[c.Cause] <= maxConditionBytes/causes {
			stored.Items = append(stored.Items, c)
		} else {
			stored.More++
		}
	}
	data, _ := json.Marshal(stored)
	return string(data)
}

// DecodeConditions reads what is stored. What cannot be read is no conditions.
func DecodeConditions(text string) (stored Conditions) {
	if json.Unmarshal([]byte(text), &stored) != nil {
		return Conditions{}
	}
	return stored
}

// Of returns the conditions of one agent.
func (c Conditions) Of(agent string) []Condition {
	return slices.DeleteFunc(slices.Clone(c.Items), func(item Condition) bool { return item.Agent != agent })
}

// Sample is a condition, and how many others have its cause.
type Sample struct {
	Condition Condition
	Others    int
}

// FirstOfEachCause sums the conditions up.
func (c Conditions) FirstOfEachCause() (samples []Sample) {
	for _, item := range c.Items {
		if last := len(samples) - 1; last >= 0 && samples[last].Condition.Cause == item.Cause {
			samples[last].Others++
		} else {
			samples = append(samples, Sample{Condition: item})
		}
	}
	return samples
}
