// Package roster is the model of what users declare: pools, agents and their needs.
// It validates, defaults and expands declarations, and all that it returns is
// immutable. It may not know where they were written, or in what syntax.
package roster

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
)

const (
	// DefaultName is the default for the scheduler's name and for its namespace.
	DefaultName = "agent-scheduler"
	// DNSOwnerLabel is on the pools' Services and EndpointSlices. Its value is the
	// roster's LeaseNamespace, so that two installations leave each other's alone.
	DNSOwnerLabel = "agent-scheduler.io/dns"
)

// Roster is all the pools.
type Roster struct {
	SchedulerName  string
	LeaseNamespace string
	UnmatchedPods  configv1.UnmatchedPods
	Pools          []*Pool
	// Hash changes with what the args say, and not with comments or layout.
	Hash string

	index poolIndex
}

// PoolKey identifies a pool.
type PoolKey struct{ Namespace, Name string }

func (k PoolKey) String() string { return k.Namespace + "/" + k.Name }

// Agent returns the key of one of the pool's agents.
func (k PoolKey) Agent(name string) AgentKey { return AgentKey{Pool: k, Name: name} }

// AgentKey identifies an agent.
type AgentKey struct {
	Pool PoolKey
	Name string
}

func (k AgentKey) String() string { return k.Pool.String() + "/" + k.Name }

// DeviceKey identifies a device, across all pools.
type DeviceKey struct{ Node, Label string }

// Pool is the agents that one set of pods shares.
type Pool struct {
	PoolKey
	Selector       labels.Selector
	ReservedTaints []string
	// Agents is in roster order, and leaves out the disabled ones.
	Agents   []*Agent
	Disabled []*Agent

	// Deployment is empty if replicas are left alone, and Service if DNS is off.
	Deployment, Service string
	PublishNotReady     bool
	OnDelete            bool
	// MaxUnavailable is a number of agents, and at least 1.
	MaxUnavailable int
	// HardwareLostAfter is 0 for never.
	HardwareLostAfter time.Duration

	byName map[string]*Agent
	// position is the pool's in the roster.
	position int
}

// Find returns the agent of that name, or nil if it is disabled or not declared.
func (p *Pool) Find(name string) *Agent { return p.byName[name] }

// Selects reports whether pod may take the pool's agents.
func (p *Pool) Selects(pod *corev1.Pod) bool {
	return pod.Namespace == p.Namespace && p.Selector.Matches(labels.Set(pod.Labels))
}

// Agent returns the enabled agent with that key, or nil.
func (r *Roster) Agent(key AgentKey) *Agent {
	if pool := r.Pool(key.Pool); pool != nil {
		return pool.Find(key.Name)
	}
	return nil
}

// Digest returns 16 hex digits that stand for the JSON form of plain data.
// Digests are stored on pods and Leases, so the method must never change.
func Digest[T any](data T) string {
	hash := sha256.New()
	_ = json.NewEncoder(hash).Encode(data) // plain data into a hash: it cannot fail
	return hex.EncodeToString(hash.Sum(nil)[:8])
}
