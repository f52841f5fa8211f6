// Package assignment describes what agent-scheduler writes on a pod. Agents
// written in Go can use it to read their identity. It has no dependencies.
package assignment

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// Annotation keys. AgentKey and PoolKey are labels as well.
const (
	// AgentKey holds the agent's name.
	AgentKey = "agent-scheduler.io/agent"
	// PoolKey holds the pool's name.
	PoolKey = "agent-scheduler.io/pool"
	// EpochKey holds a decimal number that grows with each new holder of the agent.
	EpochKey = "agent-scheduler.io/epoch"
	// RevisionKey holds a hash of all that the agent's pod reads when it starts.
	RevisionKey = "agent-scheduler.io/revision"
	// AssignmentKey holds the Assignment as JSON.
	AssignmentKey = "agent-scheduler.io/assignment"
)

// ServiceKey is the label by which an agent's own Service selects its holder. Its value means nothing else.
const ServiceKey = "agent-scheduler.io/service"

// Annotation keys that users put on a pod template, for the chart's mutating admission policy.
const (
	// InjectKey, if it is "true", gives the pod the scheduler's name.
	InjectKey = "agent-scheduler.io/inject"
	// InjectDevicesKey does that too, and gives the agent's devices to the containers that it names, with commas, or with * to all.
	InjectDevicesKey = "agent-scheduler.io/inject-devices"
)

// Annotation keys that users put on a Job's pod template.
const (
	// BorrowKey holds AGENT or POOL/AGENT. The agent's holder is evicted, and the pod runs as the agent until it ends.
	BorrowKey = "agent-scheduler.io/borrow"
	// BorrowDisabledKey, if it is "true", lets the pod borrow an agent that is disabled.
	BorrowDisabledKey = "agent-scheduler.io/borrow-disabled"
)

// Prefixes of annotation keys, each followed by a name from the roster.
const (
	// ParamPrefix gives a parameter's value.
	ParamPrefix = "param.agent-scheduler.io/"
	// DevicePrefix gives a device's label value, or several separated by commas.
	DevicePrefix = "device.agent-scheduler.io/"
	// DeviceIDPrefix gives a device's id, or several separated by commas.
	DeviceIDPrefix = "device-id.agent-scheduler.io/"
)

// Assignment is everything that a pod is given, except its epoch.
type Assignment struct {
	Agent  string            `json:"agent"`
	Pool   string            `json:"pool"`
	Node   string            `json:"node"`
	Params map[string]string `json:"params"`
	// Devices is keyed by the agent's name for each device, and each list is in
	// id order. An optional device that was not free has no entry.
	Devices map[string][]Device `json:"devices"`
}

// Device is one node label that the agent alone may use.
type Device struct {
	Label string `json:"label"`
	ID    string `json:"id"`
	Value string `json:"value"`
}

// Parse reads the value of AssignmentKey, for example from a downward API file.
func Parse(data []byte) (Assignment, error) {
	var a Assignment
	if err := json.Unmarshal(data, &a); err != nil {
		return Assignment{}, fmt.Errorf("reading the assignment: %w", err)
	}
	if a.Agent == "" {
		return Assignment{}, errors.New("reading the assignment: it names no agent")
	}
	return a, nil
}

// Annotations returns the annotations that carry a: all but the revision and the epoch.
func (a Assignment) Annotations() map[string]string {
	if a.Params == nil {
		a.Params = map[string]string{}
	}
	if a.Devices == nil {
		a.Devices = map[string][]Device{}
	}
	var whole strings.Builder
	encoder := json.NewEncoder(&whole)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(a) // strings into memory: it cannot fail

	out := map[string]string{AgentKey: a.Agent, PoolKey: a.Pool, AssignmentKey: strings.TrimSuffix(whole.String(), "\n")}
	for name, value := range a.Params {
		out[ParamPrefix+name] = value
	}
	for name, devices := range a.Devices {
		values, ids := make([]string, len(devices)), make([]string, len(devices))
		for i, d := range devices {
			values[i], ids[i] = d.Value, d.ID
		}
		out[DevicePrefix+name] = strings.Join(values, ",")
		out[DeviceIDPrefix+name] = strings.Join(ids, ",")
	}
	return out
}

// IsKey reports whether an annotation or label key belongs to agent-scheduler. InjectKey and InjectDevicesKey are the user's.
func IsKey(key string) bool {
	return key != InjectKey && key != InjectDevicesKey && IsInDomain(key)
}

// IsInDomain is IsKey, but also holds for those two.
func IsInDomain(key string) bool {
	domain, _, found := strings.Cut(key, "/")
	return found && (domain == "agent-scheduler.io" || strings.HasSuffix(domain, ".agent-scheduler.io"))
}
