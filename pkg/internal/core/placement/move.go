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
	// MayPreempt counts the room that the successor would make by preemption, if it has no other place.
	MayPreempt bool
	// Tentative leaves the place free for later questions.
	Tentative bool
}

// MoveOf returns the question for a holder, and the pod that would replace it.
func MoveOf(holder *ledger.Holder, successor *corev1.Pod) Move {
	return Move{
		Reservation: ledger.Reservation{
			Agent:     holder.Agent,
			Holder:    holder.Pod.UID,
			From:      holder.Pod.Spec.NodeName,
			Owner:     kube.ControllerUID(successor),
			Successor: successor,
		},
		Held: holder.Devices.Labels(),
	}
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
func (w *WhatIf) Move(move Move) Result {
	agent := w.plan.Pool.Find(move.Agent.Name)
	restore := w.removeHolder(move)
	s := w.newSearch(move.Successor)
	chosen, err := w.findPlace(s, agent, move)
	if chosen == nil && err == nil && move.MayPreempt && w.preemptFor(move.Successor) {
		w.plan.Flow.Undo()
		s = w.newSearch(move.Successor)
		chosen, err = w.findPlace(s, agent, move)
	}
	result := Result{Answer: NoFit}
	switch {
	case err != nil:
		result = Result{Answer: Unknown, Why: err.Error()}
	case chosen != nil:
		grant, _ := s.takeDevices(agent, chosen.node, move.devicesOn(chosen.node)) // the node was chosen for its hardware
		result = Result{Answer: Fits, Place: move.Reservation}
		result.Place.Node = chosen.node
		result.Place.Devices = grant.Labels()
	case move.Among != nil:
		result.Why = "the filters refuse the nodes that would be worth the move"
	case !move.Only:
		result.Why = Summarize(s.verdictsFor(agent, w.holdersWithout(move))).Text
	}
	restore()
	if result.Answer == Fits && !move.Tentative {
		w.Keep(result.Place)
	}
	return result
}

// findPlace passes over the nodes that are down, and those that the successor fits only once another handover is done.
func (w *WhatIf) findPlace(s *search, agent *roster.Agent, move Move) (*choice, error) {
	s.downNodes = w.downNodes
	for node := range w.downNodes {
		s.flow.AssumeRoom(node, 0)
	}
	for {
		chosen, err := s.placeForMove(agent, move)
		if chosen == nil || err != nil {
			return nil, err
		}
		blocker, err := w.handoverInTheWay(s.podWith(agent), chosen.node)
		if blocker == "" {
			return chosen, err
		}
		s.rejectNode(chosen.node, blocker)
	}
}

// placeForMove tries the place that the question has, and then those that it allows.
func (s *search) placeForMove(agent *roster.Agent, move Move) (*choice, error) {
	if move.Among == nil {
		chosen, err := s.placeOn(agent, move.Node, "")
		if chosen == nil && err == nil && !move.Only {
			return s.placeAgent(agent)
		}
		return chosen, err
	}
	for _, node := range slices.Insert(slices.Clone(move.Among), 0, move.Node) {
		chosen, err := s.placeOn(agent, node, "")
		if err != nil {
			return nil, err
		}
		if chosen == nil || !slices.Contains(move.Among, node) {
			continue
		}
		rollback := s.flow.Checkpoint()
		devices, _ := s.takeDevices(agent, node, move.devicesOn(node))
		rollback()
		if move.Worth(node, devices) {
			return chosen, nil
		}
	}
	return nil, nil
}

// handoverInTheWay names an agent whose old revision has to leave a node before the pod fits it, or returns "".
func (w *WhatIf) handoverInTheWay(pod *corev1.Pod, node string) (agent string, err error) {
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

// removeHolder frees a holder's agent, devices and room, until restore is called.
func (w *WhatIf) removeHolder(move Move) (restore func()) {
	flow := w.plan.Flow
	rollback := w.cluster.Checkpoint()
	wasFree := flow.IsFree(move.Agent.Name)
	before := ledger.Users{}
	for _, label := range move.Held {
		key := flow.Key(move.From, label)
		before[key] = flow.Users(key)
		flow.SetUsers(key, slices.DeleteFunc(slices.Clone(before[key]), func(user types.UID) bool { return user == move.Holder }))
	}
	if move.Holder != "" {
		w.cluster.Remove(move.Holder, move.From)
	}
	flow.SetFree(move.Agent.Name, true)
	return func() {
		flow.Undo()
		flow.SetFree(move.Agent.Name, wasFree)
		for key, users := range before {
			flow.SetUsers(key, users)
		}
		rollback()
	}
}
