package placement

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// This file has what follows from a volume that ties its agent to a node for good.

// whyVolumeIsStranded says which of an agent's volumes no node can reach, or returns "".
func (s *search) whyVolumeIsStranded(agent *roster.Agent) string {
	if s.variants == nil {
		return ""
	}
	return s.variants.mounts.NodeGone(agent.Name, func(yield func(*corev1.Node) bool) {
		for _, info := range s.nodes {
			if !yield(info.Node()) {
				return
			}
		}
	})
}

// neededByDisabled returns those of the nodes that a disabled agent will need, if that cannot use them all.
// It returns none unless the search is for an agent that is to get a new volume, since any other holder can be moved when the time comes.
func (s *search) neededByDisabled(nodes []string) (needed sets.Set[string]) {
	isNew := func(use volumes.Use) bool { return use.IsAdopted() && use.Own == nil }
	if len(s.pool.Disabled) == 0 || s.variant == nil || !slices.ContainsFunc(s.variant.uses, isNew) {
		return nil
	}
	needed = sets.New[string]()
	for _, disabled := range s.pool.Disabled {
		reach := s.variant.mounts.Reach(disabled.Name)
		suited := slices.DeleteFunc(slices.Clone(nodes), func(name string) bool {
			node := s.flow.Node(name)
			return disabled.Needs.Lacking(node) != "" || !isWithinAll(node, reach)
		})
		if len(suited) < len(nodes) {
			needed.Insert(suited...)
		}
	}
	return needed
}

func isWithinAll(node *corev1.Node, selectors []*corev1.NodeSelector) bool {
	return !slices.ContainsFunc(selectors, func(selector *corev1.NodeSelector) bool {
		matches, _ := nodeaffinity.NewLazyErrorNodeSelector(selector).Match(node) // the API server has validated it
		return !matches
	})
}
