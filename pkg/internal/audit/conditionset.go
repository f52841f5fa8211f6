package audit

import (
	"errors"
	"maps"
	"net/http"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/privacy"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// ConditionSet is one source of conditions that last. Each is recorded once, when it begins.
// It is safe for concurrent use.
type ConditionSet struct {
	recorder *Recorder
	// current is guarded by the recorder's lock.
	current map[roster.PoolKey]map[string]status.Condition
}

// NewConditionSet returns a set of conditions that starts empty.
func (r *Recorder) NewConditionSet() *ConditionSet {
	s := &ConditionSet{recorder: r, current: map[roster.PoolKey]map[string]status.Condition{}}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.standings = append(r.standings, s)
	return s
}

// Update takes all of this source's conditions that hold in a pool now, and records the new ones.
func (s *ConditionSet) Update(pool roster.PoolKey, now []Entry) {
	var begun []Entry
	current := make(map[string]status.Condition, len(now))
	r := s.recorder
	r.mu.Lock()
	before, changed := s.current[pool], r.conditionsChanged
	for _, e := range now {
		key := string(e.Reason) + e.Agent.String() + e.Note
		if e.Pod != nil {
			key += string(e.Pod.UID)
		}
		_, was := before[key]
		if _, is := current[key]; !was && !is {
			begun = append(begun, e)
		}
		current[key] = e.conditionOf(pool)
	}
	s.current[pool] = current
	if len(current) == 0 {
		delete(s.current, pool)
	}
	r.mu.Unlock()
	for _, e := range begun {
		r.Record(e)
	}
	if changed != nil && (len(begun) > 0 || len(before) != len(current)) {
		changed(pool)
	}
}

// conditionOf returns what is stored for the pool, and shown in the status of its custom resources.
func (e Entry) conditionOf(pool roster.PoolKey) status.Condition {
	message := privacy.Redact(pool.Namespace, e.Note)
	if e.Pod != nil {
		message = "Pod " + e.Pod.Name + ": " + message
	}
	return status.Condition{Cause: e.Condition, Agent: e.Agent.Name, Message: clip(text.Printable(message))}
}

// OnConditions sets the function that is told each pool whose conditions have changed.
func (r *Recorder) OnConditions(changed func(roster.PoolKey)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.conditionsChanged = changed
}

// Conditions returns all that hold in a pool, in no order.
func (r *Recorder) Conditions(pool roster.PoolKey) (all []status.Condition) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, s := range r.standings {
		all = slices.AppendSeq(all, maps.Values(s.current[pool]))
	}
	return all
}

// IsRefusal reports whether the API server has said no to a request, in a way that asking again at once will not change.
func IsRefusal(err error) bool {
	var refusal apierrors.APIStatus
	if !errors.As(err, &refusal) {
		return false
	}
	code := refusal.Status().Code
	missingNamespace := code == http.StatusNotFound && ptr.Deref(refusal.Status().Details, metav1.StatusDetails{}).Kind == "namespaces"
	return missingNamespace || slices.Contains([]int32{http.StatusBadRequest, http.StatusForbidden, http.StatusRequestEntityTooLarge, http.StatusUnprocessableEntity}, code)
}

// Refused returns the entry for a write that the API server refuses. The agent's name is empty if it was for the whole pool.
func Refused(agent roster.AgentKey, err error) Entry {
	return Entry{Reason: WriteRefused, Condition: status.WriteRefused, Agent: agent, Note: "The API server refuses a write, which is retried: " + err.Error()}
}
