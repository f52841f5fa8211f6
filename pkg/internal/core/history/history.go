// Package history is an agent's last holders, and why each has ended. It is stored in the agent's Lease, and in no cache.
// The package may not know what a Lease claims.
package history

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"
)

const (
	// Key is the annotation of an agent's Lease that holds the tenures which have ended.
	Key = "agent-scheduler.io/history"
	// Length is how many are kept.
	Length = 10
	// Retention is for how long after their ends.
	Retention = 30 * 24 * time.Hour
	// MaxBytes is reached only by an agent with dozens of devices, which then has fewer kept.
	MaxBytes = 32 << 10
)

// Tenure is one pod's time as the holder. Its JSON is stored, so fields may only be added.
type Tenure struct {
	Pod   string    `json:"pod"`
	UID   types.UID `json:"uid"`
	Node  string    `json:"node"`
	Epoch int64     `json:"epoch"`
	// Devices has their labels.
	Devices []string `json:"devices,omitempty"`
	// From and Until are in seconds since 1970. If the cause is Unknown, Until is only when the end was noticed.
	From  int64 `json:"from"`
	Until int64 `json:"until,omitempty"`
	Ending
}

// HasEnded reports whether its end has been recorded.
func (t Tenure) HasEnded() bool { return t.Cause != "" }

// certainty orders the accounts of one tenure.
func (t Tenure) certainty() int {
	switch t.Cause {
	case "":
		return 0
	case Unknown:
		return 1
	}
	return 2
}

// Decode returns none for an annotation that cannot be read.
func Decode(annotation string) (tenures []Tenure) {
	if json.Unmarshal([]byte(annotation), &tenures) != nil {
		return nil
	}
	return tenures
}

// Merge returns each pod's tenure once, the oldest first, with the best that is known of it.
func Merge(accounts []Tenure) (tenures []Tenure) {
	for _, account := range accounts {
		i := slices.IndexFunc(tenures, func(known Tenure) bool { return known.UID == account.UID })
		switch {
		case i < 0:
			tenures = append(tenures, account)
		case account.certainty() > tenures[i].certainty():
			tenures[i] = account
		}
	}
	slices.SortStableFunc(tenures, func(a, b Tenure) int { return cmp.Compare(a.Epoch, b.Epoch) })
	return tenures
}

// Recent returns the last of those, which are the oldest first, that have not passed their retention.
func Recent(tenures []Tenure, now time.Time) []Tenure {
	recent := slices.DeleteFunc(slices.Clone(tenures), func(tenure Tenure) bool {
		return tenure.Until != 0 && now.Sub(time.Unix(tenure.Until, 0)) > Retention
	})
	return recent[max(0, len(recent)-Length):]
}

// Encode leaves out the oldest for as long as the annotation would be too long. It returns "" if none is left.
func Encode(tenures []Tenure, maxBytes int) string {
	for ; len(tenures) > 0; tenures = tenures[1:] {
		if annotation, _ := json.Marshal(tenures); len(annotation) <= maxBytes { // it is plain data
			return string(annotation)
		}
	}
	return ""
}
