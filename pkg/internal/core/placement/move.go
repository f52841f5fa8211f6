package placement

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Move is the question "where could this agent go if its holder left?".
type Move struct {
	// Reservation has the agent, the holder and the successor. If it has a node too, that place is tried first.
	ledger.Reservation
	// Held is the devices that the holder has, unless it has ended.
	Held []string
	// Only limits the search to that place.
	Only bool
	// Among, unless nil, is the only nodes that will do, the best first. Worth then says whether a place there is worth the move.
	Among []string
	Worth func(node string, devices roster.Grant) bool
}

// MoveOf returns the question for a holder, and the pod that would replace it.
func MoveOf(h *ledger.Holder, successor *corev1.Pod) Move {
	return Move{Held: h.Devices.Labels(), Reservation: ledger.Reservation{Agent: h.Agent, Holder: h.Pod.UID, From: h.Pod.Spec.NodeName, Owner: kube.ControllerUID(successor), Successor: successor}}
}

// devicesOn returns the devices that are wanted if the agent goes to that node.
func (m Move) devicesOn(node string) []string {
	if node == m.Node {
		return m.Devices
	}
	return nil
}

// Result is the answer to a Move.
type Result struct {
	Answer Answer
	// Place is set if the answer is Fits, and Why says what stands in the way if it is not.
	Place ledger.Reservation
	Why   string
}

// Move looks for the successor's place. If there is one, it stays taken for later questions.
func (w *WhatIf) Move(m Move) Result {
	agent := w.plan.Pool.Find(m.Agent.Name)
	restore := w.remove(m)
	s := w.search(m.Successor)
	c, err := w.find(s, agent, m)
	result := Result{Answer: NoFit}
	switch {
	case err != nil:
		result = Result{Answer: Unknown, Why: err.Error()}
	case c != nil:
		grant, _ := s.take(agent, c.node, m.devicesOn(c.node)) // the node was chosen for its hardware
		result = Result{Answer: Fits, Place: m.Reservation}
		result.Place.Node, result.Place.Devices = c.node, grant.Labels()
	case m.Among != nil:
		result.Why = "the filters refuse the nodes that would be worth the move"
	case !m.Only:
		result.Why = Summarize(s.explain(agent, w.holderBut(m))).Text
	}
	restore()
	if result.Answer == Fits {
		w.Keep(result.Place)
	}
	return result
}

func (w *WhatIf) find(s *search, agent *roster.Agent, m Move) (*choice, error) {
	for s.down = w.down; ; {
		c, err := s.forMove(agent, m)
		if c == nil || err != nil {
			return nil, err
		}
		blocker, err := w.awaits(s.podWith(agent), c.node)
		if blocker == "" {
			return c, err
		}
		s.keepFrom(c.node, blocker)
	}
}

func (s *search) forMove(agent *roster.Agent, m Move) (*choice, error) {
	if m.Among == nil {
		c, err := s.at(agent, m.Node, "")
		if c == nil && err == nil && !m.Only {
			return s.oneAgent(agent)
		}
		return c, err
	}
	for _, node := range slices.Insert(slices.Clone(m.Among), 0, m.Node) {
		c, err := s.at(agent, node, "")
		if err != nil {
			return nil, err
		}
		if c == nil || !slices.Contains(m.Among, node) {
			continue
		}
		rollback := s.flow.Checkpoint()
		devices, _ := s.take(agent, node, m.devicesOn(node))
		rollback()
		if m.Worth(node, devices) {
			return c, nil
		}
	}
	return nil, nil
}

// awaits names an agent whose old revision has to leave a node before the pod fits it, or returns "".
func (w *WhatIf) awaits(pod *corev1.Pod, node string) (agent string, err error) {
	defer w.cluster.Checkpoint()()
	for _, other := range w.handedOver {
		if other.place.Node == node {
			w.cluster.Remove(other.place.Successor.UID, node)
			w.cluster.Add(other.holder, node)
			agent = w.reader.Agent(other.place.Agent)
		}
	}
	if agent == "" {
		return "", nil
	}
	if passing, err := w.cluster.Filters(pod).Passing([]string{node}, 1); err != nil || len(passing) > 0 {
		return "", err
	}
	return agent, nil
}

// remove frees a holder's agent, devices and room, until restore is called.
func (w *WhatIf) remove(m Move) (restore func()) {
	flow, rollback := w.plan.Flow, w.cluster.Checkpoint()
	wasFree := flow.IsFree(m.Agent.Name)
	before := ledger.Users{}
	for _, label := range m.Held {
		key := flow.Key(m.From, label)
		before[key] = flow.Users(key)
		flow.SetUsers(key, slices.DeleteFunc(slices.Clone(before[key]), func(user types.UID) bool { return user == m.Holder }))
	}
	if m.Holder != "" {
		w.cluster.Remove(m.Holder, m.From)
	}
	flow.SetFree(m.Agent.Name, true)
	return func() {
		flow.Undo()
		flow.SetFree(m.Agent.Name, wasFree)
		for key, users := range before {
			flow.SetUsers(key, users)
		}
		rollback()
	}
}
