package status

import (
	"cmp"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// Name is how JSON output names an agent.
type Name struct {
	Namespace string `json:"namespace"`
	Pool      string `json:"pool"`
	Agent     string `json:"agent"`
}

// NameOf names an agent.
func NameOf(key roster.AgentKey) Name {
	return Name{key.Pool.Namespace, key.Pool.Name, key.Name}
}

// Key is the reverse of NameOf.
func (n Name) Key() roster.AgentKey {
	return roster.PoolKey{Namespace: n.Namespace, Name: n.Pool}.Agent(n.Agent)
}

// Agent is an agent and its holder.
type Agent struct {
	Name
	State ledger.State `json:"state"`
	// Removed is set if the agent has a holder although it is disabled or no longer declared.
	Removed bool `json:"removed,omitempty"`
	// LockedOut is set if kubectl agents disable has disabled it with no edit of the roster.
	LockedOut bool `json:"lockedOut,omitempty"`
	// Source is set for a generated agent, and Absent while that does not match.
	Source  *AgentSource `json:"source,omitempty"`
	Absent  bool         `json:"absent,omitempty"`
	Needs   string       `json:"needs,omitempty"`
	DNSName string       `json:"dnsName,omitempty"`
	// Service names the one that is declared for it.
	Service string       `json:"service,omitempty"`
	Pod     string       `json:"pod,omitempty"`
	Node    string       `json:"node,omitempty"`
	IP      string       `json:"ip,omitempty"`
	Devices roster.Grant `json:"devices,omitempty"`
	Epoch   int64        `json:"epoch,omitempty"`
	// Volumes is the PersistentVolumes that its Lease records, by their names in the pod template.
	Volumes map[string]string `json:"volumes,omitempty"`
	// Resources, Images, Labels and Annotations are what the roster gives it in place of the pod template's.
	Resources   map[string]corev1.ResourceRequirements `json:"resources,omitempty"`
	Images      map[string]string                      `json:"images,omitempty"`
	Labels      map[string]string                      `json:"labels,omitempty"`
	Annotations map[string]string                      `json:"annotations,omitempty"`
	Mounts      roster.Mounts                          `json:"mounts,omitempty"`
	// Since is when the holder was bound.
	Since *metav1.Time `json:"since,omitempty"`
	// Conditions is what the leader has found amiss with the agent.
	Conditions []Problem `json:"conditions,omitempty"`
}

// Of returns the state of one of a pool's agents.
func Of(view *ledger.View, pool *roster.Pool, name string) Agent {
	key := pool.Agent(name)
	declared := pool.Find(name)
	agent := Agent{Name: NameOf(key), State: view.State(key)}
	_, agent.LockedOut = pool.LockedOutSince(name)
	if declared != nil {
		agent.Needs = declared.Needs.String()
		if origin := declared.Origin; origin != nil {
			agent.Source = &AgentSource{Node: origin.Source.Node, Device: origin.Source.Label}
			agent.Absent = origin.Absent
		}
		if overrides := declared.Overrides; overrides != nil {
			agent.Resources = overrides.Resources
			agent.Images = overrides.Images
			agent.Labels = overrides.Labels
			agent.Annotations = overrides.Annotations
			agent.Mounts = overrides.Mounts
		}
		agent.Service = declared.ServiceName()
		if pool.Service != "" {
			agent.DNSName = name + "." + pool.Service + "." + pool.Namespace + ".svc"
		}
	}
	if holder := view.Holders[key]; holder != nil {
		agent.Removed = declared == nil && !pool.IsFrozen(name) && !holder.Borrows()
		agent.Pod = holder.Pod.Name
		agent.Node = holder.Pod.Spec.NodeName
		agent.IP = holder.Pod.Status.PodIP
		agent.Devices = holder.Devices
		agent.Epoch = holder.Epoch
		agent.Since = new(cmp.Or(podCondition(holder.Pod, corev1.PodScheduled).LastTransitionTime, holder.Pod.CreationTimestamp))
	}
	return agent
}

// Names names a pool's agents in roster order, then the disabled and the frozen ones, and
// then those that only a holder remembers. The view may be nil.
func Names(pool *roster.Pool, view *ledger.View) []string {
	var names []string
	for _, agent := range slices.Concat(pool.Agents, pool.Disabled) {
		names = append(names, agent.Name)
	}
	names = append(names, sets.List(pool.FrozenAgents())...)
	if view == nil {
		return names
	}
	declared := sets.New(names...)
	var removed []string
	for key := range view.Holders {
		if key.Pool == pool.PoolKey && !declared.Has(key.Name) {
			removed = append(removed, key.Name)
		}
	}
	slices.Sort(removed)
	return append(names, removed...)
}

// All returns the state of every agent of those pools.
func All(l *ledger.Ledger, pools []*roster.Pool, stored map[roster.PoolKey]Conditions) []Agent {
	all := []Agent{}
	for _, pool := range pools {
		conditionsByAgent := map[string][]Problem{}
		for _, condition := range stored[pool.PoolKey].Items {
			conditionsByAgent[condition.Agent] = append(conditionsByAgent[condition.Agent], condition)
		}
		view := l.PoolView(pool.PoolKey)
		for _, name := range Names(pool, view) {
			agent := Of(view, pool, name)
			agent.Conditions = stillTrueIn(agent.State, conditionsByAgent[name])
			agent.Volumes = VolumesOf(l, pool.Agent(name))
			all = append(all, agent)
		}
	}
	return all
}

// stillTrueIn leaves out the problems that an agent's state shows to be over. A pool's status may be some seconds behind its pods.
func stillTrueIn(state ledger.State, problems []Problem) []Problem {
	return slices.DeleteFunc(problems, func(problem Problem) bool {
		hasLiveHolder := state == ledger.Ready || state == ledger.NotReady || state == ledger.Borrowed
		return (problem.Cause == NotReady && state != ledger.NotReady) || (problem.Cause.IsWait() && hasLiveHolder)
	})
}

// VolumesOf returns the volumes that an agent's Lease records.
func VolumesOf(l *ledger.Ledger, agent roster.AgentKey) map[string]string {
	recorded := volumes.Finder{Ledger: l}.Recorded(agent)
	maps.DeleteFunc(recorded, func(_, name string) bool { return name == "" })
	return recorded
}
