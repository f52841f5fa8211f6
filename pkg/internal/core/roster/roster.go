// Package roster is the compiled model of what users declare: pools, agents and their needs.
// Package compile makes it, and from then on it is immutable. It may not know where
// anything was written, or how it was merged.
package roster

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/sets"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
)

const (
	// DefaultName is the default for the scheduler's name and for its namespace.
	DefaultName = "agent-scheduler"
	// DNSOwnerLabel is on the pools' Services and EndpointSlices. Its value is the
	// roster's LeaseNamespace, so that two installations leave each other's alone.
	DNSOwnerLabel = "agent-scheduler.io/dns"
	// PlaceholderScheduler is the schedulerName of the pods that ask for nodes. No scheduler has it, and no pool selects them.
	PlaceholderScheduler = "agent-scheduler-placeholder"
	// DefaultRemovalDelay is for a pool or a tenant that sets no removalDelay.
	DefaultRemovalDelay = 10 * time.Minute
)

// Roster is all the pools.
type Roster struct {
	SchedulerName  string
	LeaseNamespace string
	UnmatchedPods  configv1.UnmatchedPods
	Pools          []*Pool
	DeviceKinds    DeviceKinds
	// Tenants is empty unless custom resources may declare pools.
	Tenants []*Tenant
	// Hash changes with what the file's args say, and not with comments, layout or custom resources.
	Hash string
	// Unlisted is set while the custom resources cannot be read, so that pools may be missing.
	Unlisted bool
	// Inferred is set if it was made from what pods and Leases show, and so has only names.
	Inferred bool
	// Stored is set if it is the last good version from the cluster, since the file is rejected.
	Stored bool

	index poolIndex
	// pins is those of the file's pools, and file is nil if the roster has no others.
	pins pinsByID
	file *Roster
}

// SetPools completes the roster of a file with its pools, whose agents must be set.
func (r *Roster) SetPools(pools []*Pool) {
	r.Pools = pools
	r.index = indexPools(pools)
	pins, hasWildcard := pinsOf(pools)
	r.pins = pins
	for _, pool := range pools {
		pool.Pins = pinsFor(hasWildcard[pool], pins)
	}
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

// From names the agent in a message about some pool, with its own pool if that is another.
func (k AgentKey) From(pool PoolKey) string {
	switch {
	case k.Pool == pool:
		return k.Name
	case k.Pool.Namespace == pool.Namespace:
		return k.Name + " of pool " + k.Pool.Name
	}
	return k.Name + " of pool " + k.Pool.String()
}

// Pool is the agents that one set of pods shares.
type Pool struct {
	PoolKey
	Selector labels.Selector
	// SelectorHash is stored in Leases.
	SelectorHash   string
	ReservedTaints []string
	// Volumes names those of the pod template's volumes that belong to the agent.
	Volumes []string
	// Agents is in roster order, and leaves out the disabled ones.
	Agents   []*Agent
	Disabled []*Agent
	// Generators is the entries with each. Discovery is nil until their agents have been added to the two lists above.
	Generators []*Generator
	Discovery  *Discovery
	// Unfinished is set if agents is null or missing, as in a file that was cut short. Nobody is then evicted as removed.
	Unfinished bool
	// Pins is nil if none could keep the pool from a device.
	Pins Pins

	// Tenant is nil for a pool of the file, for which the rest of this group is empty too.
	Tenant *Tenant
	// UID is the AgentPool's. Since is when that was created, or when its Agents could last be listed again.
	UID   types.UID
	Since time.Time
	// Version changes with the objects that declare the pool.
	Version string
	// Frozen is set if the pool has no usable version. It then has no agents, and its holders are left as they are.
	Frozen bool
	// Stored says what of the pool is a last good version that this scheduler has only read from the cluster.
	Stored StoredParts
	// QuietAt is when more deletions of its Agents are no longer expected. Nothing is evicted for an edit before then.
	QuietAt time.Time

	// Deployment is empty if replicas are left alone, and Service if DNS is off.
	Deployment, Service string
	PublishNotReady     bool
	OnDelete            bool
	// Placeable is set if only agents with a holder or a place get a replica.
	Placeable bool
	// ProvisionNodes is set if agents that have no place get placeholders.
	ProvisionNodes bool
	// MaxUnavailable is a number of agents, and at least 1.
	MaxUnavailable int
	// DeclaredMaxUnavailable may also be a percentage.
	DeclaredMaxUnavailable intstr.IntOrString
	// HardwareLostAfter is 0 if the pool does not set it.
	HardwareLostAfter time.Duration
	// Rebalance is the reasons for which a healthy holder is replaced, once they have lasted for RebalanceAfter.
	Rebalance      []configv1.RebalanceReason
	RebalanceAfter time.Duration
	// RemovalDelay is how long the holders of a mass removal wait.
	RemovalDelay time.Duration
	// MinReady is how long a holder with an edit must have been Ready for its turn to end.
	MinReady time.Duration

	byName map[string]*Agent
	// byFormerName has disabled agents too.
	byFormerName map[string]*Agent
	// overridden is set if any enabled agent has Overrides, or one that is yet to be generated.
	overridden   bool
	frozenAgents sets.Set[string]
	// unlocked is nil unless the pool has lock-outs, and lockedSince has those.
	unlocked    *Pool
	lockedSince map[string]int64
	// hasUnknownLockOuts is set if that is why the pool is frozen.
	hasUnknownLockOuts bool
	// yieldsTo is the file's pools in the namespace of a custom resource.
	yieldsTo []*Pool
}

// UnfinishedAdvice says what to do about a pool that is Unfinished.
const UnfinishedAdvice = "the pool's agents field is null or missing, as in a file that is half written. If it is meant to have none, write agents: []"

// SetAgents completes a pool whose other fields are set. The frozen agents are those whose objects could not be used.
func (p *Pool) SetAgents(enabled, disabled []*Agent, frozen sets.Set[string]) {
	p.Agents = enabled
	p.Disabled = disabled
	p.frozenAgents = frozen
	p.MaxUnavailable = p.MaxUnavailableAmong(len(enabled))
	p.overridden = p.MayHave(func(agent *Agent) bool { return agent.Overrides != nil })
	p.byName = make(map[string]*Agent, len(enabled))
	for _, agent := range enabled {
		p.byName[agent.Name] = agent
	}
	p.indexFormerNames()
}

// FailsOver reports whether any enabled agent has failoverAfter, or one that is yet to be generated.
func (p *Pool) FailsOver() bool {
	return p.MayHave(func(a *Agent) bool { return a.FailoverAfter > 0 })
}

// MaxUnavailableAmong returns what update.maxUnavailable comes to for that many agents.
func (p *Pool) MaxUnavailableAmong(agents int) int {
	scaled, _ := intstr.GetScaledValueFromIntOrPercent(&p.DeclaredMaxUnavailable, agents, false) // it is 0 if that is invalid
	return max(scaled, 1)
}

// Find returns the agent of that name, or nil if it is disabled or not declared.
func (p *Pool) Find(name string) *Agent { return p.byName[name] }

// Declares reports whether an agent is in the roster, be it disabled or frozen.
func (r *Roster) Declares(agent AgentKey) bool {
	pool := r.Pool(agent.Pool)
	return pool != nil && pool.Declares(agent.Name)
}

// Declares reports whether the pool has an agent of that name, be it disabled or frozen.
func (p *Pool) Declares(name string) bool {
	return p.Find(name) != nil || p.IsFrozen(name) || slices.ContainsFunc(p.Disabled, func(a *Agent) bool { return a.Name == name })
}

// IsFrozen reports whether it is not known what is declared for an agent, since its object or its pool's is unusable.
func (p *Pool) IsFrozen(agent string) bool { return p.Frozen || p.frozenAgents.Has(agent) }

// FrozenAgents names the agents whose own objects are unusable. The caller must not change them.
func (p *Pool) FrozenAgents() sets.Set[string] { return p.frozenAgents }

// Selects reports whether pod may take the pool's agents.
func (p *Pool) Selects(pod *corev1.Pod) bool {
	return p.selects(pod.Namespace, pod.Labels) && !IsBorrower(pod) && pod.Spec.SchedulerName != PlaceholderScheduler
}

func (p *Pool) selects(namespace string, set labels.Set) bool {
	return namespace == p.Namespace && p.Selector.Matches(set) && !slices.ContainsFunc(p.yieldsTo, func(file *Pool) bool { return file.Selector.Matches(set) })
}

// SelectsPodsOf reports whether the pods of a Deployment may take the pool's agents.
func (p *Pool) SelectsPodsOf(deployment *appsv1.Deployment) bool {
	return p.selects(deployment.Namespace, deployment.Spec.Template.Labels)
}

// Agent returns the enabled agent with that key, or nil.
func (r *Roster) Agent(key AgentKey) *Agent {
	if pool := r.Pool(key.Pool); pool != nil {
		return pool.Find(key.Name)
	}
	return nil
}

// IsFrozen reports whether it is not known what is declared for an agent.
func (r *Roster) IsFrozen(key AgentKey) bool {
	pool := r.Pool(key.Pool)
	return pool != nil && pool.IsFrozen(key.Name)
}

// Digest returns 16 hex digits that stand for the JSON form of plain data.
// Digests are stored on pods and Leases, so the method must never change.
func Digest[T any](data T) string {
	hash := sha256.New()
	_ = json.NewEncoder(hash).Encode(data) // plain data into a hash: it cannot fail
	return hex.EncodeToString(hash.Sum(nil)[:8])
}
