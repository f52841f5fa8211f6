package disruption

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	"agent-scheduler.io/agent-scheduler/test/seeded"
)

func TestMain(m *testing.M) { seeded.Main(m, 100) }

// In these tests pods take the wrong names of a slip before it is undone.

// playSlips follows steps such as "edit a{1..8} b1", "gone a1", "take a01", "pass 5m" and "evicts a01". Only "evicts" makes a decision.
func (s *story) playSlips(isAgentPool bool, script string) {
	s.t.Helper()
	for step := range strings.SplitSeq(script, "; ") {
		words := strings.Fields(step)
		switch verb, args := words[0], words[1:]; verb {
		case "edit":
			s.declareNames(isAgentPool, args)
		case "gone":
			for _, agent := range args {
				s.gone(agent)
			}
		case "take":
			for _, agent := range args {
				s.run(agent)
			}
		case "pass":
			duration, _ := time.ParseDuration(args[0])
			s.pass(duration)
		case "restart":
			s.newLeader()
		case "stale", "fresh":
			s.RosterMayBeStale = verb == "stale"
		case "evicts":
			rostertest.Same(s.t, step, strings.Join(s.evictAndEnd(), " "), strings.Join(args, " "))
		default:
			s.t.Fatalf("there is no step %q", step)
		}
	}
}

func (s *story) declareNames(isAgentPool bool, names []string) {
	agents := `[name: "` + strings.Join(names, `", name: "`) + `"]`
	if isAgentPool {
		s.declare("uid", agents)
	} else {
		s.edit("agents: " + agents)
	}
}

func (s *story) evictAndEnd() (agents []string) {
	s.decide()
	for _, eviction := range s.last.Evict {
		agents = append(agents, eviction.Holder.Agent.Name)
	}
	s.endEvicted()
	return agents
}

func TestWhoIsSparedWhenASlipIsUndone(t *testing.T) {
	const (
		slip    = "edit b{1..4}; evicts; "
		undo    = "edit a{1..4}; "
		allWent = slip + "pass 10m; evicts a1 a2 a3 a4; take b1 b2 b3 b4; evicts; "
	)
	for name, script := range map[string]string{
		"one pod took a wrong name":           slip + "gone a1; take b1; evicts; " + undo + "evicts b1; evicts",
		"several did":                         slip + "gone a1 a2 a3; take b1 b2 b3; evicts; " + undo + "evicts b1 b2 b3",
		"spares did before any decision":      "edit b{1..4}; take b1 b2; evicts; " + undo + "evicts b1 b2",
		"the leader restarts before and with": slip + "restart; gone a1 a2; take b1 b2; evicts; restart; " + undo + "evicts b1 b2",
		"the roster was in doubt meanwhile":   "restart; stale; " + slip + "gone a1 a2; take b1 b2; evicts; " + undo + "fresh; evicts b1 b2",
		"a stale copy seems to undo it":       slip + "gone a1 a2; take b1 b2; evicts; restart; stale; " + undo + "evicts; edit b{1..4}; fresh; evicts; " + undo + "evicts b1 b2",
		"a second slip follows":               slip + "gone a1; take b1; edit c{1..4}; evicts; gone a2; take c1; evicts; " + undo + "evicts b1 c1",
		"the same slip is made twice":         slip + undo + "evicts; pass 1h; " + slip + "gone a1 a2; take b1 b2; " + undo + "evicts b1 b2",
		"two small slips add up":              "edit b1 a{2..4}; evicts a1; take b1; edit b{1..2} a{3..4}; evicts; take b2; " + undo + "evicts b1 b2",
		"further slips put the wait off":      "edit b{1..2} a{3..4}; evicts; gone a1; take b1 b2; pass 9m; edit b{1..2} a4; evicts; pass 9m; edit b{1..2}; evicts; pass 9m; " + undo + "evicts b1 b2",
		"one removal was meant":               slip + "gone a1; take b1; edit a{1..3}; evicts b1; pass 10m; evicts a4",
		"it is undone in two steps":           slip + "gone a1 a2; edit a1 c{1..3}; evicts; take a1 c1 c2; evicts; " + undo + "evicts c1 c2",
		"the real names come back first":      slip + "gone a1 a2; take b1 b2; edit a{1..4} b{1..4}; evicts; " + undo + "evicts b1 b2",
		"all took wrong names after the wait": allWent + "pass 9m; " + undo + "evicts b1 b2 b3 b4",

		"names that have run for long wait":     allWent + "pass 10m; " + undo + "evicts; pass 10m; evicts b1 b2 b3 b4",
		"a slip after a real rename waits":      allWent + "edit c{1..4}; evicts; gone b1 b2; take c1 c2; edit b{1..4}; evicts c1 c2",
		"names that a correction has kept wait": slip + "take b1 b2; edit a{1..4} b{1..4}; evicts; " + undo + "evicts",
		"names added after a partial undo wait": "edit a{1..2}; evicts; edit a{1..3}; evicts; edit a{1..3} x{1..3}; evicts; take x1 x2 x3; edit a{1..3}; evicts",
		"names that a partial undo kept wait":   slip + "take b1 b2; edit a{1..3} b{1..4}; evicts; edit a{1..3}; evicts",
		"names that came back first wait":       "edit a1; evicts; gone a2 a3; evicts; edit a{1..3}; evicts; take a2 a3; edit a1 a4; evicts",
		"old names with new holders wait":       "edit a{1..2}; evicts; gone a1 a2; evicts; take a1 a2; evicts; edit a{3..4}; evicts",
	} {
		for _, isAgentPool := range []bool{false, true} {
			t.Run(fmt.Sprint(name, ", AgentPool ", isAgentPool), func(t *testing.T) {
				s := settled(t, `agents: [name: "a{1..4}"]`)
				s.playSlips(isAgentPool, "edit a{1..4}; evicts; "+script)
			})
		}
	}
}

// Whatever the slips, the losses of pods and the changes of leader, an undo within the delay evicts all wrong names and nobody else.
func TestAnUndoEvictsJustTheHoldersOfWrongNames(t *testing.T) {
	s := settled(t, `agents: [name: "a{1..4}"]`)
	start := s.State
	firstHolders := maps.Clone(s.holders)
	rapid.Check(t, func(r *rapid.T) {
		s.State = start
		s.holders = maps.Clone(firstHolders)
		isAgentPool := rapid.Bool().Draw(r, "AgentPool")
		slips := rapid.SampledFrom([]string{"b{1..4}", "c{1..6}", "a1 b{1..3}", "a{1..2}", "a{3..4} c1"})
		for _, slip := range rapid.SliceOfN(slips, 1, 4).Draw(r, "slips") {
			s.declareNames(isAgentPool, strings.Fields(slip))
			s.evictAndEnd()
			for _, agent := range slices.Sorted(maps.Keys(s.holders)) {
				if rapid.IntRange(0, 3).Draw(r, "loses "+agent) == 0 {
					s.gone(agent)
				}
			}
			for _, agent := range s.Pool.Agents {
				if s.holders[agent.Name] == nil && rapid.Bool().Draw(r, "takes "+agent.Name) {
					s.run(agent.Name)
				}
			}
			if rapid.Bool().Draw(r, "restart") {
				s.newLeader()
			}
			s.evictAndEnd()
			s.pass(2 * time.Minute)
		}
		s.declareNames(isAgentPool, []string{"a{1..4}"})
		wrong := slices.DeleteFunc(slices.Sorted(maps.Keys(s.holders)), func(agent string) bool { return agent[0] == 'a' })
		if evicted := s.evictAndEnd(); !slices.Equal(evicted, wrong) {
			r.Fatalf("the undo evicts %v, and the wrong names are %v", evicted, wrong)
		}
	})
}

func TestSlipsKeepTheRecordSmall(t *testing.T) {
	s := settled(t, eight)
	for i := 7; i > 0; i-- {
		s.declareNames(false, []string{fmt.Sprintf("a{1..%d}", i), fmt.Sprintf("a-long-name-that-is-wrong-%d-{1..2000}", i)})
		s.decide()
		rostertest.Same(t, "the record is small", len(s.Record.Encode()) < 40<<10, true)
	}
}
