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
	for i, m := range moves {
		seated[i] = match.Seated{Agent: w.plan.Pool.Find(m.Agent.Name), Node: m.From, Devices: m.Held}
	}
	m := &Movers{whatIf: w, moves: moves, like: like}
	shape, usable := m.whatIf.observe(m.like), map[string]bool{}
	for _, info := range w.cluster.Nodes() {
		usable[info.Node().Name] = !w.down[info.Node().Name] && !shape.IsBarred(info.Node())
	}
	m.chains = w.plan.Flow.Chains(seated, func(node string) bool { return usable[node] })
	return m
}

// MakeWay returns the places to which the fewest holders of no higher priority would have to move, one after another, for a
// free agent to get a place. Each fits as soon as those before it have been taken. It returns nil if there are none.
func (m *Movers) MakeWay(agent *roster.Agent) []ledger.Reservation {
	w, refused := m.whatIf, sets.New[int]()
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
			if !t.place(m.moves[step.Seated], step.To) {
				break
			}
		}
		works := len(t.places) == len(steps) && w.hasPlace(w.survey, m.like, agent.Name) == Fits
		t.end()
		m.whatIf.observe(m.like)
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
	defer m.whatIf.observe(m.like)
	defer t.end()
	for _, step := range steps {
		t.remove(m.moves[step.Seated])
	}
	for _, step := range steps {
		if !t.place(m.moves[step.Seated], step.To) {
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

func (t *trial) remove(m Move) { t.undo = append(t.undo, t.whatIf.remove(m)) }

// place puts the successor of a holder that has been removed in one of those places. It prefers the one that the question has.
func (t *trial) place(m Move, places []match.Place) (fits bool) {
	w, flow := t.whatIf, t.whatIf.plan.Flow
	agent, s, devices := w.plan.Pool.Find(m.Agent.Name), w.search(m.Successor), map[string][]string{}
	for _, place := range places {
		devices[place.Node] = append(devices[place.Node], place.Device)
	}
	nodes := slices.Sorted(maps.Keys(devices))
	if devices[m.Node] != nil && m.Node != m.From {
		nodes = []string{m.Node}
	}
	c, err := s.best(agent, slices.Values(slices.DeleteFunc(nodes, func(node string) bool { return !flow.Suits(agent, node) })))
	if c == nil || err != nil {
		return false
	}
	grant, _ := s.take(agent, c.node, devices[c.node]) // the node was chosen for its hardware
	flow.Undo()
	flow.SetFree(agent.Name, false)
	for _, label := range grant.Labels() {
		key := flow.Key(c.node, label)
		before := flow.Users(key)
		flow.AddUser(key, m.Successor.UID)
		t.undo = append(t.undo, func() { flow.SetUsers(key, before) })
	}
	w.cluster.Add(s.podWith(agent), c.node)
	m.Node, m.Devices = c.node, grant.Labels()
	t.places = append(t.places, m.Reservation)
	return true
}

func (t *trial) end() {
	for _, undo := range slices.Backward(t.undo) {
		undo()
	}
}
