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

// best returns the node among the candidates that the filters accept and that ranks first, or nil.
//
// What users have said comes first: PreferNoSchedule taints, and the preferences of
// the pod and of the agent. Our own likings only break ties among nodes that are
// equal in those ways. They are the agent's last node, and then a node whose
// hardware no other agent needs more.
func (s *search) best(agent *roster.Agent, candidates iter.Seq[string]) (*choice, error) {
	if s = s.as(agent); s == nil {
		return nil, nil
	}
	list := nodeLists.Get().(*[]string)
	defer nodeLists.Put(list)
	nodes := s.inTurn(candidates, list)
	if len(nodes) == 0 {
		return nil, nil
	}
	last := ""
	if claim := s.lastClaim(s.pool.Agent(agent.Name)); claim != nil {
		if i := slices.Index(nodes, claim.Node); i >= 0 {
			last, nodes[0], nodes[i] = claim.Node, nodes[i], nodes[0]
		}
	}
	wishes := hasWishes(agent)
	if last != "" && !wishes && !s.shape.HasPreferences() && s.shape.SoftTaints(s.flow.Node(last)) == 0 {
		if c, err := s.at(agent, last, "it is the agent's last node, and no node could be preferred to it"); c != nil || err != nil {
			return c, err
		}
	}
	// A sample of a large cluster must not miss the one node that is wished for.
	var appeals map[string]appeal
	if wishes || last != "" || s.shape.PrefersNodes() {
		appeals = s.appealsOf(agent, nodes)
		slices.SortStableFunc(nodes, func(a, b string) int { return appeals[b].compare(appeals[a]) })
	}
	c, err := s.first(agent, nodes, last, appeals, s.filters.Promising)
	if c == nil || err != nil {
		return nil, err
	}
	if passing, err := s.filters.Passing([]string{c.node}, 1); len(passing) > 0 || err != nil {
		return c, err
	}
	return s.first(agent, nodes, last, appeals, s.filters.Passing)
}

// nodeLists spares each pod a list of all nodes, which would be most of its garbage in a large cluster.
var nodeLists = sync.Pool{New: func() any { return new([]string) }}

// inTurn fills a list with the candidates that are not ruled out, beginning with those whose turn it is.
func (s *search) inTurn(candidates iter.Seq[string], list *[]string) []string {
	nodes := (*list)[:0]
	for node := range candidates {
		if s.keptNodes[node] == "" && !s.down[node] {
			nodes = append(nodes, node)
		}
	}
	from := *s.start % max(len(nodes), 1)
	nodes = append(nodes, nodes[:from]...)
	*list = nodes
	return nodes[from:]
}

// first ranks a sample of the nodes that a filter accepts.
func (s *search) first(agent *roster.Agent, nodes []string, last string, appeals map[string]appeal, filter func([]string, int) ([]string, error)) (*choice, error) {
	passing, err := filter(nodes, s.filters.Sample())
	if len(passing) == 0 {
		return nil, err
	}
	*s.start += len(passing)
	c := &choice{agent: agent, node: passing[0], among: passing, why: "it is the only one"}
	if hasWishes(agent) && len(passing) > 1 {
		c.why = "it best meets the preferences of the agent and the pod"
		passing = slices.DeleteFunc(slices.Clone(passing), func(node string) bool { return appeals[node] != appeals[c.node] })
	}
	if len(passing) > 1 {
		err = s.breakTie(c, passing, last)
	}
	return c, err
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
		appeals[name] = appeal{s.shape.SoftTaints(node), weight}
	}
	return appeals
}

// breakTie starts from the profile's favourite, and takes another node only if it meets every wish at least as well.
func (s *search) breakTie(c *choice, nodes []string, last string) error {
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
	chosen, why := favourite, "the profile scores it highest"
	scarce := s.flow.Scarce(c.agent, nodes[favourite])
	for i, node := range nodes {
		switch {
		case !meetsAsWell(scores[i], scores[favourite]):
		case node == last:
			c.node, c.why = node, "it is the agent's last node, and no node is preferred to it"
			return nil
		case scarce && (chosen == favourite || beats(i, chosen)) && !s.flow.Scarce(c.agent, node):
			chosen, why = i, "it leaves scarcer hardware to other agents"
		}
	}
	c.node, c.why = nodes[chosen], why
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
