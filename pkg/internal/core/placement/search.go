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
	// variant takes its place in a search for one agent.
	variant *variant
	// requested, unless nil, is the agent that the pod names. It takes no other.
	requested *roster.Agent
	// lastClaim returns what an agent had last, or nil.
	lastClaim func(roster.AgentKey) *ledger.Claim
	// departureOf tells why the pod of such a claim has left. It is nil in a simulation, where only we evict.
	departureOf func(*ledger.Claim) ledger.Departure
	// sampleFrom is where a sample of the nodes begins, so that all get their turn.
	sampleFrom *int
	// reader is who gets the explanations.
	reader privacy.Reader

	// rejectedNodes and reservedDevices name the agent for which each is withheld from this pod.
	rejectedNodes   map[string]string
	reservedDevices map[roster.DeviceKey]string
	// downNodes is those to which nobody is moved.
	downNodes map[string]bool
	// isRoomCorrected is set once room follows the filters on every node that matters.
	isRoomCorrected bool
}

// updateMatching brings the matching up to date for the search's pod, and reports whether any room has changed.
func (s *search) updateMatching(plan *room.Plan, rules room.Rules, quarantine roster.Quarantine) (roomChanged bool) {
	quarantineChanged := s.flow.SetQuarantine(quarantine)
	if s.variants != nil {
		s.variants.arrangeMatching(s.flow)
		s.pod = s.variants.smallestPod()
		s.shape = room.ShapeOf(s.pod)
		s.filters = s.variants.filtersFor(s.pod)
	}
	s.shape = s.shape.Under(rules, s.filters.Devices())
	roomChanged = plan.Observe(s.shape, s.nodes)
	return roomChanged || quarantineChanged
}

// choice is an agent on a node that the filters accept.
type choice struct {
	agent *roster.Agent
	node  string
	// among is the nodes that were ranked, and why says how this one came first.
	among []string
	why   string
}

// placeAnyAgent places the best free agent that has a place. It returns nil if none has.
func (s *search) placeAnyAgent() (*choice, error) {
	if agent := s.onlyAgent(); agent != nil {
		if !s.flow.IsFree(agent.Name) {
			return nil, nil
		}
		return s.placeAgent(agent)
	}
	if err := s.correctRoomIfCheap(); err != nil {
		return nil, err
	}
	if s.variants != nil {
		return s.placeAnyVariant()
	}
	for {
		if agent := s.flow.Choose(); agent != nil {
			if chosen, err := s.bestNode(agent, s.flow.KeptNodes(agent)); chosen != nil || err != nil {
				return chosen, err
			}
		}
		if s.isRoomCorrected {
			return nil, nil
		}
		if err := s.correctRoom(); err != nil {
			return nil, err
		}
	}
}

// placeAgent places that agent, where it strands no other if there is such a place.
func (s *search) placeAgent(agent *roster.Agent) (*choice, error) {
	if err := s.correctRoomIfCheap(); err != nil {
		return nil, err
	}
	if s.flow.KeepFor(agent) {
		if chosen, err := s.bestNodeStrandingNone(agent); chosen != nil || err != nil {
			return chosen, err
		}
	}
	return s.bestNode(agent, s.flow.SuitedNodes(agent))
}

// placeOn places an agent on that node or not at all.
func (s *search) placeOn(agent *roster.Agent, node, why string) (*choice, error) {
	if agent == nil || !s.flow.Suits(agent, node) || s.rejectedNodes[node] != "" || s.downNodes[node] {
		return nil, nil
	}
	withAgent := s.forAgent(agent)
	if withAgent == nil {
		return nil, nil
	}
	passing, err := withAgent.filters.Passing([]string{node}, 1)
	if len(passing) == 0 {
		return nil, err
	}
	return &choice{agent: agent, node: node, among: passing, why: why}, nil
}

// correctRoomIfCheap keeps an agent from counting on a node that only room likes, and so losing its real one to another.
func (s *search) correctRoomIfCheap() error {
	if s.isRoomCorrected || len(s.nodes) > askAllBelow || !s.shape.Opaque() || s.flow.Free() < 2 {
		return nil
	}
	return s.correctRoom()
}

// correctRoom asks about every node with free hardware for a free agent, and makes room agree.
func (s *search) correctRoom() error {
	var suited []string
	for _, info := range s.nodes {
		if name := info.Node().Name; s.flow.BestOn(name) != nil && s.rejectedNodes[name] == "" && !s.downNodes[name] {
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
	s.isRoomCorrected = true
	return nil
}

// rejectNode rules a node out because of the place that is reserved for an agent.
func (s *search) rejectNode(node, agent string) {
	if s.rejectedNodes == nil {
		s.rejectedNodes = map[string]string{}
	}
	s.rejectedNodes[node] = agent
	s.flow.AssumeRoom(node, 0)
}

// agentOn returns the agent that the pod would take on a node that it has not chosen, or nil.
func (s *search) agentOn(node string) *roster.Agent {
	if s.requested != nil {
		return s.freeOn(s.requested, node)
	}
	if s.variants != nil {
		return s.nominatedAgent(s.variants.pod, node)
	}
	if agent := s.flow.Choose(); agent != nil && s.flow.Keeps(node) {
		return agent
	}
	return s.flow.BestOn(node)
}

// takeDevices gives an agent its devices on a node, those in wanted or else its last ones if it can.
func (s *search) takeDevices(agent *roster.Agent, node string, wanted []string) (roster.Grant, bool) {
	if last := s.lastClaim(s.pool.Agent(agent.Name)); wanted == nil && last != nil && last.Node == node {
		wanted = last.Devices.Labels()
	}
	return s.flow.Take(agent, node, wanted)
}
