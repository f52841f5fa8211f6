package discovery

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// room is how many generated agents a pool's grant leaves it: established ones, and others.
type room struct{ established, others int }

var unlimited = room{math.MaxInt, math.MaxInt}

// maxSkips bounds the names that are reported one by one.
const maxSkips = 20

// demand returns what the pool would take under each.max alone. Established agents keep their places, whatever that is.
func (s *poolSet) demand() (wanted room) {
	for _, count := range s.countByGenerator() {
		wanted.established += count.established
		wanted.others += count.others
	}
	return wanted
}

func (s *poolSet) countByGenerator() []room {
	counts := make([]room, len(s.declared.Generators))
	for _, c := range s.candidates {
		if c.isEstablished {
			counts[c.rank].established++
		} else {
			counts[c.rank].others++
		}
	}
	for i, generator := range s.declared.Generators {
		counts[i].others = min(counts[i].others, max(generator.Max-counts[i].established, 0))
	}
	return counts
}

// shareGrant gives the pools of one namespace, in order, what its listed agents leave of maxAgents. No new agent gets the place of an established one.
func shareGrant(left int, pools []*poolSet) []room {
	rooms := make([]room, len(pools))
	for i, s := range pools {
		rooms[i] = s.demand()
		rooms[i].established = min(rooms[i].established, left)
		left -= rooms[i].established
	}
	for i := range rooms {
		rooms[i].others = min(rooms[i].others, left)
		left -= rooms[i].others
	}
	return rooms
}

// admit returns the pool with the candidates that are within the limits. It is the same pointer for as long as nothing changes.
func (s *poolSet) admit(granted room) *roster.Pool {
	if !s.hasChanged && granted == s.admitted {
		return s.whole
	}
	s.hasChanged = false
	s.admitted = granted
	beyond := s.findBeyondLimits(granted)
	agents := make([]*roster.Agent, 0, len(s.candidates)-len(beyond.all))
	for _, c := range s.candidates {
		if beyond.all.Has(c) {
			continue
		}
		if c.agent == nil {
			c.agent = s.generate(c)
		}
		agents = append(agents, c.agent)
	}
	frozen := beyond.frozen
	skips := beyond.skips
	for i, name := range slices.Sorted(maps.Keys(s.remarks)) {
		if s.remarks[name].isFrozen {
			frozen = append(frozen, name)
		}
		if i < maxSkips {
			skips = append(skips, s.remarks[name].skip)
		}
	}
	if more := len(s.remarks) - maxSkips; more > 0 {
		skips = append(skips, roster.Skip{Why: fmt.Sprintf("The matches for %d more names get no agent", more), Fix: "they are named once the others are settled"})
	}
	if !s.hasAll(agents, frozen, skips) {
		s.whole = s.declared.WithGenerated(agents, frozen, roster.Discovery{Declared: s.declared, Kinds: s.kinds, Generated: agents, Skipped: skips})
	}
	return s.whole
}

// hasAll reports whether the last version is still right.
func (s *poolSet) hasAll(agents []*roster.Agent, frozen []string, skips []roster.Skip) bool {
	return s.whole != nil && slices.Equal(s.whole.Discovery.Generated, agents) && slices.Equal(s.whole.Discovery.Skipped, skips) &&
		s.whole.FrozenAgents().Equal(s.declared.FrozenAgents().Union(sets.New(frozen...)))
}

// beyondLimits is the candidates that get no agent.
type beyondLimits struct {
	all sets.Set[*candidate]
	// frozen names the established ones among them, whose holders run on.
	frozen []string
	skips  []roster.Skip
}

func (s *poolSet) findBeyondLimits(granted room) (beyond beyondLimits) {
	allowed := s.countByGenerator()
	total := s.demand()
	if total.established+total.others == len(s.candidates) && total.established <= granted.established && total.others <= granted.others {
		return beyond
	}
	beyond.all = sets.New[*candidate]()
	overMax := make([][]string, len(allowed))
	var overGrant []string
	oldestFirst := func(a, b *candidate) int { return cmp.Compare(a.nodeCreatedAt, b.nodeCreatedAt) }
	for _, c := range slices.SortedStableFunc(slices.Values(s.candidates), oldestFirst) {
		switch {
		case c.isEstablished && granted.established > 0:
			granted.established--
			continue
		case c.isEstablished:
			beyond.frozen = append(beyond.frozen, c.name)
			overGrant = append(overGrant, c.origin.Source.String())
		case allowed[c.rank].others == 0:
			overMax[c.rank] = append(overMax[c.rank], c.origin.Source.String())
		case granted.others == 0:
			overGrant = append(overGrant, c.origin.Source.String())
		default:
			allowed[c.rank].others--
			granted.others--
			continue
		}
		beyond.all.Insert(c)
	}
	for i, generator := range s.declared.Generators {
		since := fmt.Sprintf("%s has reached its each.max, %d", generator.Pattern, generator.Max)
		beyond.addSkip(overMax[i], since, "raise that, or narrow what the entry matches")
	}
	if len(overGrant) > 0 {
		since := "the namespace has the " + text.Count(s.declared.Tenant.MaxAgents, "agent") + " that it is granted"
		beyond.addSkip(overGrant, since, "ask the scheduler's administrator to raise maxAgents. A holder that one of them has runs on")
	}
	return beyond
}

func (b *beyondLimits) addSkip(sources []string, since, fix string) {
	if len(sources) > 0 {
		b.skips = append(b.skips, roster.Skip{Why: "No agent is generated for " + text.JoinLimit(sources, 3) + ", since " + since, Fix: fix})
	}
}
