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
	Removed bool         `json:"removed,omitempty"`
	Needs   string       `json:"needs,omitempty"`
	DNSName string       `json:"dnsName,omitempty"`
	Pod     string       `json:"pod,omitempty"`
	Node    string       `json:"node,omitempty"`
	IP      string       `json:"ip,omitempty"`
	Devices roster.Grant `json:"devices,omitempty"`
	Epoch   int64        `json:"epoch,omitempty"`
	// Volumes is the PersistentVolumes that its Lease records, by their names in the pod template.
	Volumes map[string]string `json:"volumes,omitempty"`
	// Resources, Images and Labels are what the roster gives it in place of the pod template's.
	Resources map[string]corev1.ResourceRequirements `json:"resources,omitempty"`
	Images    map[string]string                      `json:"images,omitempty"`
	Labels    map[string]string                      `json:"labels,omitempty"`
	// Since is when the holder was bound.
	Since *metav1.Time `json:"since,omitempty"`
	// Conditions is what the leader has found amiss with the agent.
	Conditions []Condition `json:"conditions,omitempty"`
}

// Of returns the state of one of a pool's agents.
func Of(view *ledger.View, pool *roster.Pool, name string) Agent {
	key, agent := pool.Agent(name), pool.Find(name)
	s := Agent{Name: NameOf(key), State: view.State(key)}
	if agent != nil {
		s.Needs = agent.Needs.String()
		if o := agent.Overrides; o != nil {
			s.Resources, s.Images, s.Labels = o.Resources, o.Images, o.Labels
		}
		if pool.Service != "" {
			s.DNSName = name + "." + pool.Service + "." + pool.Namespace + ".svc"
		}
	}
	if h := view.Holders[key]; h != nil {
		s.Removed, s.Pod, s.Node, s.IP, s.Devices, s.Epoch = agent == nil && !pool.IsFrozen(name), h.Pod.Name, h.Pod.Spec.NodeName, h.Pod.Status.PodIP, h.Devices, h.Epoch
		s.Since = new(cmp.Or(condition(h.Pod, corev1.PodScheduled).LastTransitionTime, h.Pod.CreationTimestamp))
	}
	return s
}

func condition(pod *corev1.Pod, kind corev1.PodConditionType) corev1.PodCondition {
	for _, c := range pod.Status.Conditions {
		if c.Type == kind {
			return c
		}
	}
	return corev1.PodCondition{}
}

// Names names a pool's agents in roster order, then the disabled and the frozen ones, and
// then those that only a holder remembers. The view may be nil.
func Names(pool *roster.Pool, view *ledger.View) []string {
	var names, removed []string
	declared := map[string]bool{}
	for _, agent := range slices.Concat(pool.Agents, pool.Disabled) {
		names, declared[agent.Name] = append(names, agent.Name), true
	}
	for _, name := range sets.List(pool.FrozenAgents()) {
		names, declared[name] = append(names, name), true
	}
	if view != nil {
		for key := range view.Holders {
			if key.Pool == pool.PoolKey && !declared[key.Name] {
				removed = append(removed, key.Name)
			}
		}
	}
	slices.Sort(removed)
	return append(names, removed...)
}

// All returns the state of every agent of those pools.
func All(l *ledger.Ledger, pools []*roster.Pool, stored map[roster.PoolKey]Conditions) []Agent {
	all := []Agent{}
	for _, pool := range pools {
		view, conditions := l.PoolView(pool.PoolKey), map[string][]Condition{}
		for _, c := range stored[pool.PoolKey].Items {
			conditions[c.Agent] = append(conditions[c.Agent], c)
		}
		for _, name := range Names(pool, view) {
			agent := Of(view, pool, name)
			agent.Conditions, agent.Volumes = conditions[name], VolumesOf(l, pool.Agent(name))
			all = append(all, agent)
		}
	}
	return all
}

// VolumesOf returns the volumes that an agent's Lease records.
func VolumesOf(l *ledger.Ledger, agent roster.AgentKey) map[string]string {
	recorded := volumes.Finder{Ledger: l}.Recorded(agent)
	maps.DeleteFunc(recorded, func(_, name string) bool { return name == "" })
	return recorded
}
