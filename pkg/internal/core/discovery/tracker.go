package discovery

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// History says where agents have run. The ledger is one.
type History interface {
	WhereaboutsOf(agent roster.AgentKey, selector string) *ledger.Whereabouts
	KnownAgents(roster.PoolKey) sets.Set[string]
}

// surroundings is what all pools share.
type surroundings struct {
	history History
	nodes   map[string]*corev1.Node
	// lacksNodes is set if they cannot be read. Each agent that has run is then taken to be there.
	lacksNodes bool
}

// Tracker keeps a roster's generated agents up to date. It is for one goroutine.
type Tracker struct {
	surroundings
	declared *roster.Roster
	sets     map[roster.PoolKey]*poolSet
	// whole is the last result. It is nil if the declared roster has changed since.
	whole *roster.Roster
}

// NewTracker returns one that knows those nodes, and needs a roster.
func NewTracker(history History, nodes []*corev1.Node) *Tracker {
	t := &Tracker{surroundings: surroundings{history: history, nodes: make(map[string]*corev1.Node, len(nodes))}}
	for _, node := range nodes {
		t.nodes[node.Name] = node
	}
	return t
}

// Generate returns a roster with the agents that those nodes give it.
func Generate(declared *roster.Roster, history History, nodes []*corev1.Node) *roster.Roster {
	t := NewTracker(history, nodes)
	t.SetDeclared(declared)
	return t.Roster()
}

// GenerateWithoutNodes is for someone who may not read them. The result has only the agents that are known to have run.
func GenerateWithoutNodes(declared *roster.Roster, history History) *roster.Roster {
	t := NewTracker(history, nil)
	t.lacksNodes = true
	t.SetDeclared(declared)
	return t.Roster()
}

// SetDeclared takes a roster with no generated agents. A pool that is the same pointer as before costs nothing.
func (t *Tracker) SetDeclared(declared *roster.Roster) {
	earlier := t.sets
	t.declared = declared
	t.whole = nil
	t.sets = map[roster.PoolKey]*poolSet{}
	for _, pool := range declared.Pools {
		switch s := earlier[pool.PoolKey]; {
		case len(pool.Generators) == 0:
		case s != nil && s.declared == pool && slices.Equal(s.kinds, declared.DeviceKinds):
			t.sets[pool.PoolKey] = s
		default:
			t.sets[pool.PoolKey] = newPoolSet(&t.surroundings, pool, declared.DeviceKinds)
		}
	}
}

// SetNode takes nil for one that is gone.
func (t *Tracker) SetNode(name string, node *corev1.Node) {
	if node == nil {
		delete(t.nodes, name)
	} else {
		t.nodes[name] = node
	}
	for _, s := range t.sets {
		s.nodeChanged(name)
	}
}

// Matters reports whether a change to a node can change any generated agent.
func Matters(old, node *corev1.Node) bool {
	return old.UID != node.UID || !maps.Equal(old.Labels, node.Labels) || kube.IsNodeUnreachable(old) != kube.IsNodeUnreachable(node) ||
		old.Annotations[inventory.ReportKey] != node.Annotations[inventory.ReportKey] ||
		!slices.EqualFunc(old.Spec.Taints, node.Spec.Taints, func(a, b corev1.Taint) bool { return a.Key == b.Key }) ||
		!equality.Semantic.DeepEqual(old.Status.Allocatable, node.Status.Allocatable)
}

// WhereaboutsChanged makes the tracker ask about an agent again, also in the pools that its own may have been renamed to.
func (t *Tracker) WhereaboutsChanged(agent roster.AgentKey) {
	for _, pool := range t.declared.In(agent.Pool.Namespace) {
		if s := t.sets[pool.PoolKey]; s != nil {
			s.agentChanged(agent.Name)
		}
	}
}

// Roster returns the declared one with its generated agents. It is the same pointer for as long as nothing changes, and so is each pool.
func (t *Tracker) Roster() *roster.Roster {
	if len(t.sets) == 0 {
		return t.declared
	}
	for _, s := range t.sets {
		s.settle()
	}
	rooms := t.shareGrants()
	pools := slices.Clone(t.declared.Pools)
	for i, pool := range pools {
		if s := t.sets[pool.PoolKey]; s != nil {
			pools[i] = s.admit(rooms[s])
		}
	}
	if t.whole == nil || !slices.Equal(pools, t.whole.Pools) {
		t.whole = t.declared.WithPools(pools)
	}
	return t.whole
}

func (t *Tracker) shareGrants() map[*poolSet]room {
	rooms := map[*poolSet]room{}
	for key, s := range t.sets {
		if _, isShared := rooms[s]; isShared {
			continue
		}
		if s.declared.Tenant == nil {
			rooms[s] = unlimited
			continue
		}
		left := s.declared.Tenant.MaxAgents
		var sharing []*poolSet
		for _, pool := range t.declared.In(key.Namespace) {
			if pool.Tenant == nil {
				continue
			}
			left -= len(pool.Agents) + len(pool.Disabled)
			if other := t.sets[pool.PoolKey]; other != nil {
				sharing = append(sharing, other)
			}
		}
		for i, share := range shareGrant(max(left, 0), sharing) {
			rooms[sharing[i]] = share
		}
	}
	return rooms
}
