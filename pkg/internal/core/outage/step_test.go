package outage

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/types"
	"pgregory.net/rapid"

	"agent-scheduler.io/agent-scheduler/test/seeded"
)

func TestMain(m *testing.M) { seeded.Main(m, 2000) }

var (
	dawn = time.Unix(1_800_000_000, 0)

	nobody     = Holder{}
	oldPod     = Holder{UID: "old", Ready: true}
	oldUnready = Holder{UID: "old"}
	oldLeaving = Holder{UID: "old", Terminating: true}
	oldLost    = Holder{UID: "old", Terminating: true, FailingOver: true}
	newUnready = Holder{UID: "new"}
	newPod     = Holder{UID: "new", Ready: true}

	edit     = Planned{Cause: "Outdated", Now: dawn, Place: &Place{Node: "n"}, ExpectedReady: 3}
	rollout  = Planned{Cause: "Handover", Now: dawn, Place: &Place{Node: "n"}, ExpectedReady: 3, Handover: &Handover{Deployment: "agent", Revision: 2}}
	loss     = Planned{Cause: "HardwareLost", Now: dawn, ExpectedReady: 3}
	giveUp   = PlaceChanged{}
	hardware = Rules{AlwaysUsesTurn: true, EndsWithoutPlace: true}
	grant    = Rules{EnforcesGrant: true, EndsWithoutPlace: true}
)

// look is an Observed event, which answers yes to the questions that it names: proven, coming, scaled and placeless.
func look(declaration Declaration, readyAgents int, yes string) Observed {
	answer := func(question string) func() bool {
		return func() bool { return strings.Contains(yes, question) }
	}
	return Observed{
		Declaration: declaration, ReadyAgents: readyAgents,
		IsSuccessorProven: answer("proven"), IsPodComing: answer("coming"), HasLostReplica: answer("scaled"), HasNoPlace: answer("placeless"),
	}
}

func describe(transition Transition, holder Holder) string {
	next := transition.Next
	words := []string{string(next.Phase(holder))}
	if next == nil {
		next = &Outage{}
	}
	for _, part := range []struct {
		word    string
		applies bool
	}{
		{string(transition.Ending), transition.Ending != ""},
		{"reserved", next.Place != nil},
		{"handover", next.Handover != nil},
		{"was down", next.WasDown},
		{"inherited", next.Inherited},
		{"handover settled", transition.SettledHandover != nil},
	} {
		if part.applies {
			words = append(words, part.word)
		}
	}
	return strings.Join(words, ", ")
}

func TestTranscripts(t *testing.T) {
	type line struct {
		holder Holder
		event  Event
		want   string
	}
	for name, test := range map[string]struct {
		rules Rules
		lines []line
	}{
		"an edit from start to end": {lines: []line{
			{oldPod, edit, "Pending, reserved"},
			{oldLeaving, NotPlanned{}, "Leaving, reserved"},
			{nobody, look(Declared, 2, "coming"), "Free, reserved"},
			{newUnready, PlaceChanged{Place: &Place{Node: "n"}}, "Starting"},
			{newPod, look(Declared, 3, ""), "Starting"},
			{newPod, look(Declared, 3, "proven"), "None, Recovered"},
		}},
		"the Deployment is scaled down meanwhile": {lines: []line{
			{oldPod, edit, "Pending, reserved"},
			{nobody, look(Declared, 2, "scaled"), "Free, reserved"},
			{nobody, giveUp, "Free"},
			{nobody, look(Declared, 2, ""), "Free"},
			{nobody, look(Declared, 2, "scaled"), "None, ScaledDown"},
		}},
		"an edit is undone while a budget refuses the eviction": {lines: []line{
			{oldPod, edit, "Pending, reserved"},
			{oldPod, NotPlanned{}, "None, NoLongerWanted"},
			{oldPod, NotPlanned{}, "None"},
		}},
		"an agent that was down uses no turn, and need not prove itself": {lines: []line{
			{oldUnready, edit, "Pending, reserved, was down"},
			{newUnready, look(Declared, 2, ""), "None, Recovered"},
		}},
		"one that turns Ready before it is evicted needs a turn after all": {lines: []line{
			{oldUnready, edit, "Pending, reserved, was down"},
			{oldPod, edit, "Pending, reserved"},
			{oldUnready, edit, "Pending, reserved"},
		}},
		"a successor that never turns Ready keeps the turn through a second edit": {lines: []line{
			{oldPod, edit, "Pending, reserved"},
			{newUnready, edit, "Pending, reserved, inherited"},
			{newUnready, NotPlanned{}, "Pending, inherited"},
			{newPod, NotPlanned{}, "None, NoLongerWanted"},
		}},
		"a relapse is down by our doing": {lines: []line{
			{oldUnready, Planned{Cause: "Outdated", Relapsed: true}, "Pending, inherited"},
		}},
		"another agent takes the pod": {lines: []line{
			{oldPod, edit, "Pending, reserved"},
			{nobody, look(Declared, 3, ""), "Free, reserved"},
			{nobody, giveUp, "Free"},
			{nobody, look(Declared, 2, "placeless"), "Free"},
			{nobody, look(Declared, 3, "coming"), "Free"},
			{nobody, look(Declared, 3, ""), "None, Superseded"},
		}},
		"a handover is settled once": {lines: []line{
			{oldPod, rollout, "Pending, reserved, handover"},
			{nobody, look(Declared, 2, ""), "Free, reserved, handover"},
			{newUnready, giveUp, "Starting, handover"},
			{newUnready, look(Declared, 2, ""), "Starting, handover settled"},
			{newPod, look(Declared, 3, "proven"), "None, Recovered"},
		}},
		"a handover whose pod takes another agent": {lines: []line{
			{oldPod, rollout, "Pending, reserved, handover"},
			{nobody, giveUp, "Free, handover"},
			{nobody, look(Declared, 3, ""), "None, Superseded, handover settled"},
		}},
		"the agent is removed, after a time of doubt": {lines: []line{
			{oldPod, rollout, "Pending, reserved, handover"},
			{oldLeaving, look(InDoubt, 2, ""), "Leaving, reserved, handover"},
			{oldLeaving, look(Undeclared, 2, ""), "None, AgentRemoved"},
		}},
		"hardware is gone for good": {hardware, []line{
			{oldUnready, loss, "Pending"},
			{oldLeaving, look(Declared, 2, "placeless"), "Leaving"},
			{nobody, look(Declared, 2, ""), "Free"},
			{nobody, look(InDoubt, 2, "placeless"), "Free"},
			{nobody, look(Declared, 2, "placeless"), "None, Placeless"},
		}},
		"a grant takes the agent out of the roster, and its turn lasts until the holder has ended": {grant, []line{
			{oldPod, loss, "Pending"},
			{oldLeaving, look(Undeclared, 2, ""), "Leaving"},
			{nobody, look(Undeclared, 2, ""), "None, AgentRemoved"},
		}},
		"a tenant's frozen pool does not keep that turn": {grant, []line{
			{oldPod, loss, "Pending"},
			{nobody, look(InDoubt, 2, ""), "None, Placeless"},
		}},
		"the node of an evicted holder dies, and the failover has no place": {lines: []line{
			{oldPod, edit, "Pending, reserved"},
			{oldLost, NotPlanned{}, "Pending"},
		}},
		"a failover loses its place": {Rules{ByForce: true}, []line{
			{oldLost, edit, "Pending, reserved, was down"},
			{oldLost, NotPlanned{}, "None, NoLongerWanted"},
		}},
	} {
		t.Run(name, func(t *testing.T) {
			var current *Outage
			for i, line := range test.lines {
				transition := Step(current, line.holder, test.rules, line.event)
				if got := describe(transition, line.holder); got != line.want {
					t.Fatalf("line %d, %T: got %q, want %q", i+1, line.event, got, line.want)
				}
				current = transition.Next
			}
		})
	}
}

func TestAnOutageKeepsItsStartWhileTheSameEvictionIsWanted(t *testing.T) {
	later := dawn.Add(time.Minute)
	for name, test := range map[string]struct {
		holder Holder
		change func(*Planned)
		want   time.Time
	}{
		"the same":         {oldPod, func(*Planned) {}, dawn},
		"another place":    {oldPod, func(p *Planned) { p.Place = nil }, dawn},
		"another cause":    {oldPod, func(p *Planned) { p.Cause = "Outdated" }, later},
		"another revision": {oldPod, func(p *Planned) { p.Handover = &Handover{Deployment: "agent", Revision: 3} }, later},
		"another holder":   {newPod, func(*Planned) {}, later},
	} {
		again := rollout
		again.Now = later
		again.Handover = new(*rollout.Handover)
		test.change(&again)
		first := Step(nil, oldPod, Rules{}, rollout).Next
		if got := Step(first, test.holder, Rules{}, again).Next.Since; got != test.want.Unix() {
			t.Errorf("%s: it began %d s after the first decision", name, got-dawn.Unix())
		}
	}
}

func TestAnyOutageCanEndAndNoStepChangesItsInput(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := rapid.Make[Rules]().Draw(t, "rules")
		events := []Event{edit, rollout, loss, giveUp, NotPlanned{}, look(Declared, 2, "coming"), look(InDoubt, 3, "coming"), look(Undeclared, 3, "")}
		holders := []Holder{nobody, oldPod, oldUnready, oldLeaving, oldLost, newUnready, newPod}
		current := Step(nil, oldPod, rules, edit).Next
		for i := range rapid.IntRange(0, 8).Draw(t, "steps") {
			event := rapid.SampledFrom(events).Draw(t, "event")
			holder := rapid.SampledFrom(holders).Draw(t, "holder")
			if _, isPlanned := event.(Planned); isPlanned && holder == nobody {
				holder.UID = types.UID(fmt.Sprint("pod-", i))
			}
			before := *current
			next := Step(current, holder, rules, event).Next
			if diff := cmp.Diff(before, *current); diff != "" {
				t.Fatalf("the step has changed its input: %s", diff)
			}
			if next == nil {
				return
			}
			current = next
		}
		if got := Step(current, Holder{UID: "last", Ready: true}, rules, look(Declared, 3, "proven")).Ending; got != Recovered {
			t.Errorf("with a proven successor it ends as %q", got)
		}
		if got := Step(current, nobody, rules, look(Undeclared, 0, "")).Ending; got != AgentRemoved {
			t.Errorf("with its agent removed it ends as %q", got)
		}
	})
}
