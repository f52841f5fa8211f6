package services

import (
	"encoding/json"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/lineage"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

const (
	// OwnerLabel is on each agent's Service. Its value is the roster's LeaseNamespace, so that two installations leave each other's alone.
	OwnerLabel = "agent-scheduler.io/agent-service"
	// MarkKey is the annotation that holds a Service's mark.
	MarkKey = "agent-scheduler.io/service-of"
)

// mark says whose a Service is. Its JSON is stored, so fields may only be added.
type mark struct {
	lineage.Reference
	// Service is the Service's own name, so that somebody's copy of it is not taken for ours.
	Service string `json:"service"`
	// Scheduler is as OwnerLabel.
	Scheduler string `json:"scheduler"`
	// Token is the value of the label that it selects. It stays for the Service's life, so no edit interrupts it.
	Token string `json:"token"`
	// RemovalDelay is the pool's, in seconds, and Tenant is set if an AgentPool declares that. They are for when the pool has gone.
	RemovalDelay int64 `json:"removalDelay"`
	Tenant       bool  `json:"tenant,omitempty"`
	// Labels and Annotations are the keys that the roster has set, so that others' are left alone.
	Labels      []string `json:"labels,omitempty"`
	Annotations []string `json:"annotations,omitempty"`
	// UnwantedSince is when it was found to be no longer declared or granted, in seconds since 1970.
	UnwantedSince int64 `json:"unwantedSince,omitempty"`
}

// markOf returns nil unless the Service is an agent's, of that installation.
func markOf(service *corev1.Service, scheduler string) *mark {
	var stored mark
	annotation, isMarked := service.Annotations[MarkKey]
	if !isMarked || json.Unmarshal([]byte(annotation), &stored) != nil {
		return nil
	}
	if stored.Service != service.Name || stored.Scheduler != scheduler || stored.Token == "" {
		return nil
	}
	return &stored
}

func (m mark) String() string {
	annotation, _ := json.Marshal(m) // it is plain data
	return string(annotation)
}

// TokenOwner is an agent, and the selector that tells it from one that later takes its key.
type TokenOwner struct {
	Agent    roster.AgentKey
	Selector string
}

// newToken is the same for every scheduler that has the same roster and Services.
func newToken(owner TokenOwner, isTaken func(string) bool) string {
	const longestName = 46
	name := strings.TrimRight(owner.Agent.Name[:min(len(owner.Agent.Name), longestName)], "-")
	for attempt := 0; ; attempt++ {
		token := name + "-" + roster.Digest([]string{owner.Agent.String(), owner.Selector, strconv.Itoa(attempt)})
		if !isTaken(token) {
			return token
		}
	}
}

// TokenOf returns the value of a pod's label, or "".
func TokenOf(pod *corev1.Pod) string { return pod.Labels[assignment.ServiceKey] }
