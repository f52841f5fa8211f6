package placement

import (
	"iter"
	"slices"

	corev1 "k8s.io/api/core/v1"
	corev1helpers "k8s.io/component-helpers/scheduling/corev1"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/match"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/overrides"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Where agents' pods differ, room is for the smallest of them. The matching then proposes
// more than fits, so an agent that the filters refuse is set aside, and it proposes again.

const (
	// maxKinds bounds the kinds of agent that are tried although the matching has no place for them, or that preemption is tried for.
	maxKinds = 32
	// maxStranding bounds the nodes that a large agent passes over for the sake of others.
	maxStranding = 8
)

// as returns the search for the pod as it would be with an agent, or nil if it cannot take that agent.
func (s *search) as(agent *roster.Agent) *search {
	if !s.mayTake(agent) {
		return nil
	}
	if s.variants == nil {
		return s
	}
	v := s.variants.of(agent)
	if v.bar.Kind != room.Fits {
		return nil
	}
	if v.filters == nil {
		v.filters, v.shape = s.variants.filtersFor(v.pod), s.shape.For(v.pod)
	}
	with := *s
	with.variants, with.pod, with.shape, with.filters = nil, v.pod, v.shape, v.filters
	return &with
}

// podWith returns the pod for a simulation, as it would be with an agent.
func (s *search) podWith(agent *roster.Agent) *corev1.Pod {
	if s.variants == nil {
		return s.pod
	}
	return s.variants.of(agent).pod
}

// tiedTo returns the only agent that the pod's request or its volumes let it take, or nil.
func (s *search) tiedTo() *roster.Agent {
	if s.requested != nil {
		return s.requested
	}
	if s.variants == nil || s.variants.anyPod {
		return nil
	}
	return s.pool.Find(s.variants.mounts.Agent)
}

// anyVariant is anyAgent where the agents' pods differ.
func (s *search) anyVariant() (*choice, error) {
	if agent := s.flow.Choose(); agent != nil {
		if c, err := s.considerate(agent); c != nil || err != nil {
			return c, err
		}
	}
	if !s.corrected {
		if err := s.correct(); err != nil {
			return nil, err
		}
	}
	defer s.flow.Checkpoint()()
	for unmatched := 0; s.flow.Free() > 0 && unmatched < maxKinds; {
		agent := s.flow.Choose()
		if agent == nil {
			agent, unmatched = s.flow.Kinds()[0].First, unmatched+1
		}
		if c, err := s.oneAgent(agent); c != nil || err != nil {
			return c, err
		}
		s.withholdAlike(agent)
	}
	return nil, nil
}

// withholdAlike sets aside an agent, and those after it whose pods would be the same.
func (s *search) withholdAlike(agent *roster.Agent) {
	alike := s.flow.Alike(agent)
	for _, other := range alike[slices.Index(alike, agent):] {
		if s.variants.of(other) != s.variants.of(agent) {
			return
		}
		s.flow.Withhold(other.Name)
	}
}

// considerate is best among the places that the flow has just kept. A large agent passes over those where its size strands another.
func (s *search) considerate(agent *roster.Agent) (*choice, error) {
	nodes := s.flow.KeptNodes(agent)
	first, err := s.best(agent, nodes)
	if first == nil || err != nil || s.variants == nil {
		return first, err
	}
	units := s.as(agent).shape.Units(s.shape)
	if units == 1 {
		return first, nil
	}
	left := slices.Collect(nodes)
	for c, tries := first, 0; c != nil && tries < maxStranding; tries++ {
		if !s.strands(c, units) {
			return c, nil
		}
		left = slices.DeleteFunc(left, func(node string) bool { return node == c.node })
		if c, err = s.best(agent, slices.Values(left)); err != nil {
			return nil, err
		}
	}
	return first, nil
}

func (s *search) strands(c *choice, units int) bool {
	defer s.flow.Checkpoint()()
	before, left := s.flow.Placeable(), max(s.flow.Room(c.node)-units, 0)
	s.flow.Take(c.agent, c.node, nil)
	s.flow.AssumeRoom(c.node, left)
	return s.flow.Placeable() < before-1
}

// withholdUnfit sets aside the free agents whose pods fit no node.
func (s *search) withholdUnfit() error {
	if s.variants == nil {
		return nil
	}
	for _, kind := range s.flow.Kinds() {
		suited, fits := slices.Collect(s.flow.SuitedNodes(kind.First)), map[*variant]bool{}
		for _, agent := range s.flow.Alike(kind.First) {
			v := s.variants.of(agent)
			if _, asked := fits[v]; !asked && v.bar.Kind == room.Fits {
				passing, err := s.as(agent).filters.Passing(suited, 1)
				if err != nil {
					return err
				}
				fits[v] = len(passing) > 0
			}
			if !fits[v] {
				s.flow.Withhold(agent.Name)
			}
		}
	}
	return nil
}

// kinds yields the kinds of free agent that the pod might take, the best first.
func (s *search) kinds() iter.Seq[match.Kind] {
	if agent := s.tiedTo(); agent != nil {
		return slices.Values([]match.Kind{{First: agent, Count: s.flow.Free()}})
	}
	if s.variants == nil {
		return slices.Values(s.flow.Kinds())
	}
	return func(yield func(match.Kind) bool) {
		for _, class := range s.flow.Kinds() {
			for alike := s.flow.Alike(class.First); len(alike) > 0; {
				count := slices.IndexFunc(alike, func(other *roster.Agent) bool { return s.variants.of(other) != s.variants.of(alike[0]) })
				if count < 0 {
					count = len(alike)
				}
				if !yield(match.Kind{First: alike[0], Count: count}) {
					return
				}
				alike = alike[count:]
			}
		}
	}
}

// nominee returns the agent for which a pod has preempted others on a node, or nil. The pod has been given that agent's size.
func (s *search) nominee(pod *corev1.Pod, node string) *roster.Agent {
	if requested, why := requestedAgent(s.pool, pod); why != "" {
		return nil
	} else if requested != nil {
		return s.freeOn(requested, node)
	}
	if s.variants == nil {
		return s.flow.BestOn(node)
	}
	mounts := s.variants.finder.MountsOf(s.pool, pod)
	for _, kind := range s.flow.Kinds() {
		if !s.flow.Suits(kind.First, node) || !overrides.SameRequests(pod, overrides.Apply(pod, kind.First.Overrides)) {
			continue
		}
		for _, agent := range s.flow.Alike(kind.First) {
			if _, why := mounts.For(agent.Name); why == "" && overrides.Problem(pod, agent.Overrides, s.variants.selector) == "" {
				return agent
			}
		}
	}
	return nil
}

// chooseTarget finds the best agent for which preemption could make room, since it can try only one size.
func (d *Decision) chooseTarget(rules room.Rules) error {
	s, pod := d.search, d.request.Pod
	yields := func(p fwk.PodInfo) bool {
		return corev1helpers.PodPriority(p.GetPod()) < corev1helpers.PodPriority(pod)
	}
	if rules.NoPreemption || ptr.Deref(pod.Spec.PreemptionPolicy, "") == corev1.PreemptNever ||
		!slices.ContainsFunc(s.nodes, func(info fwk.NodeInfo) bool { return slices.ContainsFunc(info.GetPods(), yields) }) {
		return nil
	}
	cluster := d.request.Simulate()
	defer cluster.Checkpoint()()
	for _, info := range slices.Clone(s.nodes) {
		for _, other := range info.GetPods() {
			if node := info.Node().Name; yields(other) && s.flow.BestOn(node) != nil {
				cluster.Remove(other.GetPod().UID, node)
			}
		}
	}
	tried := 0
	for kind := range s.kinds() {
		agent := kind.First
		if s.variants.of(agent).bar.Kind != room.Fits || (d.kept.spokenFor && !d.kept.owns(agent.Name)) {
			continue
		}
		nodes := slices.DeleteFunc(slices.Collect(s.flow.SuitedNodes(agent)), d.kept.bars)
		passing, err := cluster.Filters(s.podWith(agent)).Passing(nodes, 1)
		if len(passing) > 0 {
			d.choose(agent)
		}
		if tried++; len(passing) > 0 || err != nil || tried == maxKinds {
			return err
		}
	}
	return nil
}
