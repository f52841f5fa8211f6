package placement

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/match"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// maxChains bounds the chains that the filters refuse, before a search for one agent gives up.
const maxChains = 8

// Movers is holders that may be moved to make way for others. The matching proposes who goes where, and the filters have the last word.
type Movers struct {
	whatIf *WhatIf
	moves  []Move
	chains *match.Chains
	like   *corev1.Pod
}

// Movers takes a question for each holder, the one that is least to be moved first. Room is judged for a pod like that one.
func (w *WhatIf) Movers(moves []Move, like *corev1.Pod) *Movers {
	seated := make([]match.Seated, len(moves))
	for i, move := range moves {
		seated[i] = match.Seated{Agent: w.plan.Pool.Find(move.Agent.Name), Node: move.From, Devices: move.Held}
	}
	shape := w.updateMatchingFor(like)
	usable := map[string]bool{}
	for _, info := range w.cluster.Nodes() {
		usable[info.Node().Name] = !w.downNodes[info.Node().Name] && !shape.IsBarred(info.Node())
	}
	chains := w.plan.Flow.Chains(seated, func(node string) bool { return usable[node] })
	return &Movers{whatIf: w, moves: moves, chains: chains, like: like}
}

// MakeWay returns the places to which the fewest holders of no higher priority would have to move, one after another, for a
// free agent to get a place. Each fits as soon as those before it have been taken. It returns nil if there are none.
func (m *Movers) MakeWay(agent *roster.Agent) []ledger.Reservation {
	w := m.whatIf
	refused := sets.New[int]()
	for range maxChains {
		steps := m.chains.For(agent, func(i int) bool {
			return !refused.Has(i) && w.plan.Pool.Find(m.moves[i].Agent.Name).Priority <= agent.Priority
		})
		if steps == nil {
			return nil
		}
		t := &trial{whatIf: w}
		for _, step := range steps {
			t.remove(m.moves[step.Seated])
			if fits := t.place(m.moves[step.Seated], step.To); !fits {
				break
			}
		}
		works := len(t.places) == len(steps) && w.hasPlace(w.newSurvey, m.like, agent.Name) == Fits
		t.end()
		m.whatIf.updateMatchingFor(m.like)
		if works {
			return t.places
		}
		refused.Insert(steps[min(len(t.places), len(steps)-1)].Seated)
	}
	return nil
}

// Ring returns the places that the fewest holders, that one among them, could take if they all left together. It returns nil if there are none.
func (m *Movers) Ring(start int) []ledger.Reservation {
	steps := m.chains.Ring(start)
	if steps == nil {
		return nil
	}
	t := &trial{whatIf: m.whatIf}
	defer m.whatIf.updateMatchingFor(m.like)
	defer t.end()
	for _, step := range steps {
		t.remove(m.moves[step.Seated])
	}
	for _, step := range steps {
		if fits := t.place(m.moves[step.Seated], step.To); !fits {
			return nil
		}
	}
	return t.places
}

// trial makes moves in a WhatIf, and takes them all back in the end.
type trial struct {
	whatIf *WhatIf
	places []ledger.Reservation
	undo   []func()
}

func (t *trial) remove(move Move) { t.undo = append(t.undo, t.whatIf.removeHolder(move)) }

// place puts the successor of a holder that has been removed in one of those places. It prefers the one that the question has.
func (t *trial) place(move Move, places []match.Place) (fits bool) {
	w := t.whatIf
	flow := w.plan.Flow
	agent := w.plan.Pool.Find(move.Agent.Name)
	s := w.newSearch(move.Successor)
	devices := map[string][]string{}
	for _, place := range places {
		devices[place.Node] = append(devices[place.Node], place.Device)
	}
	nodes := slices.Sorted(maps.Keys(devices))
	if devices[move.Node] != nil && move.Node != move.From {
		nodes = []string{move.Node}
	}
	nodes = slices.DeleteFunc(nodes, func(node string) bool { return !flow.Suits(agent, node) })
	chosen, err := s.bestNode(agent, slices.Values(nodes))
	if chosen == nil || err != nil {
		return false
	}
	grant, _ := s.takeDevices(agent, chosen.node, devices[chosen.node]) // the node was chosen for its hardware
	flow.Undo()
	flow.SetFree(agent.Name, false)
	for _, label := range grant.Labels() {
		key := flow.Key(chosen.node, label)
		before := flow.Users(key)
		flow.AddUser(key, move.Successor.UID)
		t.undo = append(t.undo, func() { flow.SetUsers(key, before) })
	}
	w.cluster.Add(s.podWith(agent), chosen.node)
	move.Node = chosen.node
	move.Devices = grant.Labels()
	t.places = append(t.places, move.Reservation)
	return true
}

func (t *trial) end() {
	for _, undo := range slices.Backward(t.undo) {
		undo()
	}
}
