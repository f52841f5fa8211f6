package placement

import (
	"cmp"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/match"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/overrides"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// variants is the pods that one pod would be with each agent of a pool, if they differ.
type variants struct {
	roster *roster.Roster
	pool   *roster.Pool
	pod    *corev1.Pod
	// template is the pod without any agent's overrides, and selector its controller's, if that is known.
	template *corev1.Pod
	selector *metav1.LabelSelector
	finder   volumes.Finder
	mounts   *volumes.Mounts
	// anyPod is set if the pod stands for whichever one of its template may take the agent.
	anyPod     bool
	filtersFor func(*corev1.Pod) Filters
	byAgent    map[*roster.Agent]*variant
	byKey      map[string]*variant
}

// variant is a pod with an agent's resources, labels and volumes. Agents that have the same places share one.
type variant struct {
	// bar is why the pod cannot take the agent on any node.
	bar     room.Cause
	pod     *corev1.Pod
	mounts  *volumes.Mounts
	uses    []volumes.Use
	shape   *room.Shape
	filters Filters
}

// variesByAgent reports whether a pod may have to be changed to take an agent. One with no containers only stands for pods that do not exist.
func variesByAgent(finder volumes.Finder, pool *roster.Pool, pod *corev1.Pod) bool {
	mayChange := pool.PerAgent() || overrides.IsRecorded(pod) || finder.Concerns(pool, pod)
	return mayChange && len(pod.Spec.Containers) > 0
}

// newVariants takes the pod's ReplicaSet, or nil.
func newVariants(r *roster.Roster, pool *roster.Pool, pod *corev1.Pod, set *appsv1.ReplicaSet, finder volumes.Finder, filtersFor func(*corev1.Pod) Filters) *variants {
	v := &variants{
		roster:     r,
		pool:       pool,
		pod:        pod,
		template:   overrides.Template(pod),
		finder:     finder,
		mounts:     finder.MountsOf(pool, pod),
		filtersFor: filtersFor,
		byAgent:    map[*roster.Agent]*variant{},
		byKey:      map[string]*variant{},
	}
	if set != nil {
		v.selector = set.Spec.Selector
	}
	return v
}

// smallestPod returns a pod that fits wherever any of the variants does, as far as size and volumes go.
func (v *variants) smallestPod() *corev1.Pod {
	followsAgent := func(volume corev1.Volume) bool { return slices.Contains(v.mounts.Followed, volume.Name) }
	return volumes.Without(overrides.Smallest(v.template, v.pool.Agents), followsAgent)
}

// arrangeMatching tells the matching of the agents' sizes and volumes.
func (v *variants) arrangeMatching(flow *match.Flow) {
	resizes := v.pool.Resizes()
	sizes := map[string]match.Trait{}
	if !resizes && len(v.mounts.Followed) == 0 {
		return
	}
	flow.Arrange(func(agent *roster.Agent) match.Trait {
		trait, known := sizes[agent.Overrides.Size()]
		if resizes && !known {
			trait.MilliCPU, trait.Memory = room.ShapeOf(overrides.Apply(v.template, agent.Overrides)).Size()
			sizes[agent.Overrides.Size()] = trait
		}
		trait.Within = v.mounts.Reach(agent.Name)
		return trait
	})
}

func (v *variants) volumeUses(agent *roster.Agent) ([]volumes.Use, string) {
	if v.anyPod {
		return v.mounts.ForAnyPod(agent.Name)
	}
	return v.mounts.For(agent.Name)
}

func (v *variants) of(agent *roster.Agent) *variant {
	if known := v.byAgent[agent]; known != nil {
		return known
	}
	uses, why := v.volumeUses(agent)
	key := agent.Overrides.Kind() + why
	for _, use := range uses {
		key += "/" + use.Source()
	}
	if v.byKey[key] == nil {
		pod := volumes.Mounted(overrides.Apply(v.template, agent.Overrides), uses)
		v.byKey[key] = &variant{pod: pod, mounts: v.mounts, uses: uses, bar: v.findBar(agent, pod, why)}
	}
	v.byAgent[agent] = v.byKey[key]
	return v.byKey[key]
}

// findBar says why the pod cannot take an agent on any node. The cause is of kind Fits if it can.
func (v *variants) findBar(agent *roster.Agent, pod *corev1.Pod, volumeProblem string) room.Cause {
	if why := cmp.Or(overrides.Problem(v.template, agent.Overrides, v.selector), v.mounts.Template); why != "" {
		return room.Cause{Kind: room.PodTemplate, Text: why}
	}
	for _, other := range v.roster.Selecting(pod) {
		if other.PoolKey != v.pool.PoolKey && !other.Selects(v.template) {
			return room.Cause{Kind: room.PodTemplate, Text: "with the agent's labels, pool " + other.Name + " would select the pod too; choose other labels"}
		}
	}
	if volumeProblem != "" {
		return room.Cause{Kind: room.AgentVolume, Text: volumeProblem}
	}
	return room.Cause{}
}

// successorWithAgent returns the pod that takes a reserved place, as it will be with the agent.
func successorWithAgent(finder volumes.Finder, place ledger.Reservation) *corev1.Pod {
	r := finder.Ledger.Roster()
	pool := r.Pool(place.Agent.Pool)
	agent := r.Agent(place.Agent)
	if agent == nil || !variesByAgent(finder, pool, place.Successor) {
		return place.Successor
	}
	uses, _ := finder.MountsOf(pool, place.Successor).ForAnyPod(agent.Name) // if it may not have them, the place is given up
	return volumes.Mounted(overrides.Apply(place.Successor, agent.Overrides), uses)
}
