package placement

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	fwk "k8s.io/kube-scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/match"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/privacy"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// askAllBelow is the size of cluster up to which it pays to ask about every node
// before the matching proposes, for a pod with rules that room does not know.
const askAllBelow = 200

// search looks for a place for one pod. All that it changes in the flow is tentative.
type search struct {
	flow    *match.Flow
	pool    *roster.Pool
	pod     *corev1.Pod
	shape   *room.Shape
	nodes   []fwk.NodeInfo
	filters Filters
	// variants is nil if the pod is the same with every agent. Otherwise the three above are for what they have in common.
	variants *variants
	// requested, unless nil, is the agent that the pod names. It takes no other.
	requested *roster.Agent
	// lastClaim returns what an agent had last, or nil.
	lastClaim func(roster.AgentKey) *ledger.Claim
	// start is where a sample of the nodes begins, so that all get their turn.
	start *int
	// reader is who gets the explanations.
	reader privacy.Reader

	// keptNodes and keptDevices name the agent for which each is kept from this pod.
	keptNodes   map[string]string
	keptDevices map[roster.DeviceKey]string
	// down has the nodes to which nobody is moved.
	down map[string]bool
	// corrected is set once room follows the filters on every node that matters.
	corrected bool
}

// observe brings the matching up to date for the search's pod, and reports whether any room has changed.
func (s *search) observe(plan *room.Plan, rules room.Rules, quarantine roster.Quarantine) bool {
	changed := s.flow.SetQuarantine(quarantine)
	if s.variants != nil {
		s.variants.arrange(s.flow)
		s.pod = s.variants.common()
		s.shape, s.filters = room.ShapeOf(s.pod), s.variants.filtersFor(s.pod)
	}
	s.shape = s.shape.Under(rules, s.filters.Devices())
	return plan.Observe(s.shape, s.nodes) || changed
}

// choice is an agent on a node that the filters accept.
type choice struct {
	agent *roster.Agent
	node  string
	// among is the nodes that were ranked, and why says how this one came first.
	among []string
	why   string
}

// anyAgent places the best free agent that has a place. It returns nil if none has.
func (s *search) anyAgent() (*choice, error) {
	if agent := s.tiedTo(); agent != nil {
		if !s.flow.IsFree(agent.Name) {
			return nil, nil
		}
		return s.oneAgent(agent)
	}
	if err := s.correctIfCheap(); err != nil {
		return nil, err
	}
	if s.variants != nil {
		return s.anyVariant()
	}
	for {
		if agent := s.flow.Choose(); agent != nil {
			if c, err := s.best(agent, s.flow.KeptNodes(agent)); c != nil || err != nil {
				return c, err
			}
		}
		if s.corrected {
			return nil, nil
		}
		if err := s.correct(); err != nil {
			return nil, err
		}
	}
}

// oneAgent places that agent, where it strands no other if there is such a place.
func (s *search) oneAgent(agent *roster.Agent) (*choice, error) {
	if err := s.correctIfCheap(); err != nil {
		return nil, err
	}
	if s.flow.KeepFor(agent) {
		if c, err := s.considerate(agent); c != nil || err != nil {
			return c, err
		}
	}
	return s.best(agent, s.flow.SuitedNodes(agent))
}

// at places an agent on that node or not at all.
func (s *search) at(agent *roster.Agent, node, why string) (*choice, error) {
	if agent == nil || !s.flow.Suits(agent, node) || s.keptNodes[node] != "" || s.down[node] || s.as(agent) == nil {
		return nil, nil
	}
	passing, err := s.as(agent).filters.Passing([]string{node}, 1)
	if len(passing) == 0 {
		return nil, err
	}
	return &choice{agent: agent, node: node, among: passing, why: why}, nil
}

// correctIfCheap keeps an agent from counting on a node that only room likes, and so losing its real one to another.
func (s *search) correctIfCheap() error {
	if s.corrected || len(s.nodes) > askAllBelow || !s.shape.Opaque() || s.flow.Free() < 2 {
		return nil
	}
	return s.correct()
}

// correct asks about every node with free hardware for a free agent, and makes room agree.
func (s *search) correct() error {
	var suited []string
	for _, info := range s.nodes {
		if name := info.Node().Name; s.flow.BestOn(name) != nil && s.keptNodes[name] == "" {
			suited = append(suited, name)
		}
	}
	passing, err := s.filters.Passing(suited, len(suited))
	if err != nil {
		return err
	}
	passed := sets.New(passing...)
	for _, name := range suited {
		if passed.Has(name) {
			s.flow.AssumeRoom(name, max(s.flow.Room(name), 1))
		} else {
			s.flow.AssumeRoom(name, 0)
		}
	}
	s.corrected = true
	return nil
}

// keepFrom rules a node out because of the place that is kept for an agent.
func (s *search) keepFrom(node, agent string) {
	if s.keptNodes == nil {
		s.keptNodes = map[string]string{}
	}
	s.keptNodes[node] = agent
	s.flow.AssumeRoom(node, 0)
}

// agentOn returns the agent that the pod would take on a node that it has not chosen, or nil.
func (s *search) agentOn(node string) *roster.Agent {
	if s.requested != nil {
		return s.freeOn(s.requested, node)
	}
	if s.variants != nil {
		return s.nominee(s.variants.pod, node)
	}
	if agent := s.flow.Choose(); agent != nil && s.flow.Keeps(node) {
		return agent
	}
	return s.flow.BestOn(node)
}

// take gives an agent its devices on a node, those in wanted or else its last ones if it can.
func (s *search) take(agent *roster.Agent, node string, wanted []string) (roster.Grant, bool) {
	if last := s.lastClaim(s.pool.Agent(agent.Name)); wanted == nil && last != nil && last.Node == node {
		wanted = last.Devices.Labels()
	}
	return s.flow.Take(agent, node, wanted)
}
