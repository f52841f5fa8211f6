package placement

import (
	"cmp"
	"iter"
	"slices"

	corev1 "k8s.io/api/core/v1"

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

// forAgent returns the search for the pod as it would be with an agent, or nil if it cannot take that agent.
func (s *search) forAgent(agent *roster.Agent) *search {
	if !s.mayTake(agent) {
		return nil
	}
	if s.variants == nil {
		return s
	}
	variant := s.variants.of(agent)
	if variant.bar.Kind != room.Fits {
		return nil
	}
	if variant.filters == nil {
		variant.filters = s.variants.filtersFor(variant.pod)
		variant.shape = s.shape.For(variant.pod)
	}
	withAgent := *s
	withAgent.variants = nil
	withAgent.variant = variant
	withAgent.pod = variant.pod
	withAgent.shape = variant.shape
	withAgent.filters = variant.filters
	return &withAgent
}

// podWith returns the pod for a simulation, as it would be with an agent.
func (s *search) podWith(agent *roster.Agent) *corev1.Pod {
	if s.variants == nil {
		return s.pod
	}
	return s.variants.of(agent).pod
}

// onlyAgent returns the only agent that the pod's request or its volumes let it take, or nil.
func (s *search) onlyAgent() *roster.Agent {
	if s.requested != nil {
		return s.requested
	}
	if s.variants == nil || s.variants.anyPod {
		return nil
	}
	return s.pool.Find(s.variants.mounts.Agent)
}

// placeAnyVariant is placeAnyAgent where the agents' pods differ.
func (s *search) placeAnyVariant() (*choice, error) {
	if agent := s.flow.Choose(); agent != nil {
		if chosen, err := s.bestNodeStrandingNone(agent); chosen != nil || err != nil {
			return chosen, err
		}
	}
	if !s.isRoomCorrected {
		if err := s.correctRoom(); err != nil {
			return nil, err
		}
	}
	defer s.flow.Checkpoint()()
	for unmatched := 0; s.flow.Free() > 0 && unmatched < maxKinds; {
		agent := s.flow.Choose()
		if agent == nil {
			agent = s.flow.Kinds()[0].First
			unmatched++
		}
		if chosen, err := s.placeAgent(agent); chosen != nil || err != nil {
			return chosen, err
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

// bestNodeStrandingNone is bestNode among the places that the flow has just kept. A large agent passes over those where its size strands another.
func (s *search) bestNodeStrandingNone(agent *roster.Agent) (*choice, error) {
	nodes := s.flow.KeptNodes(agent)
	first, err := s.bestNode(agent, nodes)
	if first == nil || err != nil || s.variants == nil {
		return first, err
	}
	units := s.forAgent(agent).shape.Units(s.shape)
	if units == 1 {
		return first, nil
	}
	left := slices.Collect(nodes)
	chosen := first
	for tries := 0; chosen != nil && tries < maxStranding; tries++ {
		if !s.strandsAnother(chosen, units) {
			return chosen, nil
		}
		left = slices.DeleteFunc(left, func(node string) bool { return node == chosen.node })
		if chosen, err = s.bestNode(agent, slices.Values(left)); err != nil {
			return nil, err
		}
	}
	return first, nil
}

// strandsAnother reports whether a pod of that many units of room would cost more agents their place than its own.
func (s *search) strandsAnother(chosen *choice, units int) bool {
	defer s.flow.Checkpoint()()
	placeableBefore := s.flow.Placeable()
	roomLeft := max(s.flow.Room(chosen.node)-units, 0)
	s.flow.Take(chosen.agent, chosen.node, nil)
	s.flow.AssumeRoom(chosen.node, roomLeft)
	return s.flow.Placeable() < placeableBefore-1
}

// correctMatching leaves in the matching only the nodes and the agents that the filters accept.
func (s *search) correctMatching() error {
	roomErr := s.correctRoom()
	agentsErr := s.withholdUnfit()
	return cmp.Or(roomErr, agentsErr)
}

// withholdUnfit sets aside the free agents whose pods fit no node.
func (s *search) withholdUnfit() error {
	if s.variants == nil {
		return nil
	}
	for _, kind := range s.flow.Kinds() {
		suited := slices.Collect(s.flow.SuitedNodes(kind.First))
		fits := map[*variant]bool{}
		for _, agent := range s.flow.Alike(kind.First) {
			variant := s.variants.of(agent)
			if _, asked := fits[variant]; !asked && variant.bar.Kind == room.Fits {
				passing, err := s.forAgent(agent).filters.Passing(suited, 1)
				if err != nil {
					return err
				}
				fits[variant] = len(passing) > 0
			}
			if !fits[variant] {
				s.flow.Withhold(agent.Name)
			}
		}
	}
	return nil
}

// freeKinds yields the kinds of free agent that the pod might take, the best first.
func (s *search) freeKinds() iter.Seq[match.Kind] {
	if agent := s.onlyAgent(); agent != nil {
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

// nominatedAgent returns the agent for which a pod has preempted others on a node, or nil. The pod has been given that agent's size.
func (s *search) nominatedAgent(pod *corev1.Pod, node string) *roster.Agent {
	requested, why := requestedAgent(s.pool, pod)
	if why != "" {
		return nil
	}
	if requested != nil {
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
