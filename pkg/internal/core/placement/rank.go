package placement

import (
	"cmp"
	"iter"
	"slices"
	"sync"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// optionalDeviceWeight counts a free optional device as a preferred term of the highest weight.
const optionalDeviceWeight = 100

// bestNode returns the node among the candidates that the filters accept and that ranks first, or nil.
//
// What users have said comes first: PreferNoSchedule taints, and the preferences of
// the pod and of the agent. Our own likings only break ties among nodes that are
// equal in those ways. They are the agent's last node, and then a node whose
// hardware no other agent needs more.
func (s *search) bestNode(agent *roster.Agent, candidates iter.Seq[string]) (*choice, error) {
	if s = s.forAgent(agent); s == nil {
		return nil, nil
	}
	list := nodeLists.Get().(*[]string)
	defer nodeLists.Put(list)
	nodes := s.nodesInTurn(candidates, list)
	if len(nodes) == 0 {
		return nil, nil
	}
	lastNode := ""
	if node := s.nodeToReturnTo(agent); node != "" {
		if i := slices.Index(nodes, node); i >= 0 {
			lastNode = node
			nodes[0], nodes[i] = nodes[i], nodes[0]
		}
	}
	agentHasWishes := hasWishes(agent)
	if lastNode != "" && !agentHasWishes && !s.shape.HasPreferences() && s.shape.SoftTaints(s.flow.Node(lastNode)) == 0 {
		if chosen, err := s.placeOn(agent, lastNode, "it is the agent's last node, and no node could be preferred to it"); chosen != nil || err != nil {
			return chosen, err
		}
	}
	// A sample of a large cluster must not miss the one node that is wished for.
	var appeals map[string]appeal
	if agentHasWishes || lastNode != "" || s.shape.PrefersNodes() {
		appeals = s.appealsOf(agent, nodes)
		slices.SortStableFunc(nodes, func(a, b string) int { return appeals[b].compare(appeals[a]) })
	}
	// The costly filters are asked only about the winner, and about the rest only if they refuse it.
	chosen, err := s.rankSample(agent, nodes, lastNode, appeals, s.filters.Promising)
	if chosen == nil || err != nil {
		return nil, err
	}
	if passing, err := s.filters.Passing([]string{chosen.node}, 1); len(passing) > 0 || err != nil {
		return chosen, err
	}
	return s.rankSample(agent, nodes, lastNode, appeals, s.filters.Passing)
}

// nodeToReturnTo returns an agent's last node, or "". Whoever else has evicted its holder wanted it off that node, and would evict it again.
func (s *search) nodeToReturnTo(agent *roster.Agent) string {
	claim := s.lastClaim(s.pool.Agent(agent.Name))
	if claim == nil || claim.Drained || (s.departureOf != nil && s.departureOf(claim).Disruption != nil) {
		return ""
	}
	return claim.Node
}

// nodeLists spares each pod a list of all nodes, which would be most of its garbage in a large cluster.
var nodeLists = sync.Pool{New: func() any { return new([]string) }}

// nodesInTurn fills a list with the candidates that are not ruled out, beginning with those whose turn it is.
func (s *search) nodesInTurn(candidates iter.Seq[string], list *[]string) []string {
	nodes := (*list)[:0]
	for node := range candidates {
		if s.rejectedNodes[node] == "" && !s.downNodes[node] {
			nodes = append(nodes, node)
		}
	}
	from := *s.sampleFrom % max(len(nodes), 1)
	nodes = append(nodes, nodes[:from]...)
	*list = nodes
	return nodes[from:]
}

// nodeFilter is Filters.Passing or Filters.Promising.
type nodeFilter func(nodes []string, enough int) ([]string, error)

// rankSample ranks a sample of the nodes that a filter accepts.
func (s *search) rankSample(agent *roster.Agent, nodes []string, lastNode string, appeals map[string]appeal, filter nodeFilter) (*choice, error) {
	passing, err := filter(nodes, s.filters.Sample())
	if len(passing) == 0 {
		return nil, err
	}
	*s.sampleFrom += len(passing)
	chosen := &choice{agent: agent, node: passing[0], among: passing, why: "it is the only one"}
	if hasWishes(agent) && len(passing) > 1 {
		chosen.why = "it best meets the preferences of the agent and the pod"
		passing = slices.DeleteFunc(slices.Clone(passing), func(node string) bool { return appeals[node] != appeals[chosen.node] })
	}
	if len(passing) > 1 {
		err = s.breakTie(chosen, passing, lastNode)
	}
	return chosen, err
}

// hasWishes reports whether the agent has preferences of its own, of which the profile's plugins know nothing.
func hasWishes(agent *roster.Agent) bool {
	affinity := agent.Needs.NodeAffinity
	return (affinity != nil && len(affinity.PreferredDuringSchedulingIgnoredDuringExecution) > 0) ||
		slices.ContainsFunc(agent.Needs.Devices, func(d roster.Device) bool { return d.Optional })
}

// appeal is how well a node meets the wishes that can be read from the node alone.
type appeal struct {
	softTaints int
	weight     int64
}

func (a appeal) compare(b appeal) int {
	return cmp.Or(cmp.Compare(b.softTaints, a.softTaints), cmp.Compare(a.weight, b.weight))
}

func (s *search) appealsOf(agent *roster.Agent, nodes []string) map[string]appeal {
	appeals := make(map[string]appeal, len(nodes))
	for _, name := range nodes {
		node := s.flow.Node(name)
		weight := agent.Needs.Preference(node) + s.shape.Preference(node)
		for i := range agent.Needs.Devices {
			if request := &agent.Needs.Devices[i]; request.Optional && len(s.flow.FreeDevices(agent.Name, request, node)) > 0 {
				weight += optionalDeviceWeight
			}
		}
		appeals[name] = appeal{softTaints: s.shape.SoftTaints(node), weight: weight}
	}
	return appeals
}

// breakTie starts from the profile's favourite, and takes another node only if it meets every wish at least as well.
func (s *search) breakTie(chosen *choice, nodes []string, lastNode string) error {
	scores, err := s.filters.Scores(nodes)
	if err != nil {
		return err
	}
	// Names settle equal scores, so that a plan foresees the scheduler's choice.
	beats := func(i, j int) bool {
		return cmp.Or(cmp.Compare(scores[i].Total, scores[j].Total), cmp.Compare(nodes[j], nodes[i])) > 0
	}
	favourite := 0
	for i := range scores {
		if beats(i, favourite) {
			favourite = i
		}
	}
	winner := favourite
	why := "the profile scores it highest"
	neededLater := s.neededByDisabled(nodes)
	isScarce := func(node string) bool { return neededLater.Has(node) || s.flow.Scarce(chosen.agent, node) }
	favouriteIsScarce := isScarce(nodes[favourite])
	for i, node := range nodes {
		switch {
		case !meetsAsWell(scores[i], scores[favourite]):
		case node == lastNode:
			chosen.node = node
			chosen.why = "it is the agent's last node, and no node is preferred to it"
			return nil
		case favouriteIsScarce && (winner == favourite || beats(i, winner)) && !isScarce(node):
			winner = i
			why = "it leaves scarcer hardware to other agents"
		}
	}
	chosen.node = nodes[winner]
	chosen.why = why
	return nil
}

func meetsAsWell(a, b Score) bool {
	for i, wish := range b.Wishes {
		if a.Wishes[i] < wish {
			return false
		}
	}
	return true
}
