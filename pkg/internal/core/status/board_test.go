package status

import (
	"errors"
	"strings"
	"testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestAProblemBeginsOnceAndEndsWithItsCause(t *testing.T) {
	pool := roster.PoolKey{Namespace: "plant", Name: "field"}
	var begun []Problem
	changes := 0
	board := NewBoard(func(problem Problem) { begun = append(begun, problem) })
	board.OnChange(func(roster.PoolKey) { changes++ })
	first := board.NewSource()
	second := board.NewSource()
	quota := OfRefusedWrite(pool.Agent(""), errors.New("quota"))
	blockedByP := OfBlocker(pool.Agent("a"), rostertest.Pod("p", "v1"))
	blockedByQ := OfBlocker(pool.Agent("a"), rostertest.Pod("q", "v1"))
	for _, step := range []struct {
		what                 string
		source               *Source
		problems             []Problem
		begun, held, changes int
	}{
		{"one is found twice", first, []Problem{quota, quota}, 1, 1, 1},
		{"it lasts", first, []Problem{quota}, 1, 1, 1},
		{"another source finds another", second, []Problem{blockedByP}, 2, 2, 2},
		{"the same words for another pod", second, []Problem{blockedByQ}, 3, 2, 3},
		{"the first ends", first, nil, 3, 1, 4},
		{"and comes back", first, []Problem{quota}, 4, 2, 5},
	} {
		step.source.Update(pool, step.problems)
		rostertest.Same(t, step.what, [3]int{len(begun), len(board.Of(pool)), changes}, [3]int{step.begun, step.held, step.changes})
	}
	rostertest.Same(t, "the problems of another pool", len(board.Of(roster.PoolKey{Namespace: "plant", Name: "other"})), 0)
}

func TestWhatIsStoredIsFitForThePoolsNamespace(t *testing.T) {
	pool := roster.PoolKey{Namespace: "plant", Name: "field"}
	holder := &ledger.Holder{Agent: pool.Agent("a"), Pod: rostertest.Pod("p", "v1")}
	stored := func(held string) string { return asStoredIn(pool, OfHeldLease(holder, errors.New(held))).Message() }
	rostertest.Same(t, "a pod of its own", stored("pod plant/q\n"), `Pod p: This pod's Leases cannot be rebuilt: pod plant/q\n`)
	rostertest.Same(t, "whether another's is named", strings.Contains(stored("pod lab/secret has it"), "secret"), false)
	rostertest.Same(t, "the length of a long one", len(stored(strings.Repeat("x", 5000))), maxStoredMessage)
}

func TestTheJSONOfAProblem(t *testing.T) {
	problem := Problem{Cause: Impostor, Agent: "a", Text: "It claims <a>", Fix: "delete it"}
	const stored = `{"items":[{"cause":"Impostor","agent":"a","message":"It claims \u003ca\u003e; delete it"}]}`
	rostertest.Same(t, "as it is stored", EncodeConditions([]Problem{problem}), stored)
	rostertest.SameLines(t, linesOf(DecodeConditions(stored).Items), problem.String())
	for want, reasons := range map[string]Reasons{`[{"reason":"Impostor","text":"It claims <a>; delete it"}]`: {problem}, `[]`: nil} {
		printed, err := marshalUnescaped(reasons)
		rostertest.Same(t, "the error", err, nil)
		rostertest.Same(t, "as explain prints it", strings.TrimSpace(string(printed)), want)
	}
}

func TestAProblemThatTwoSourcesFindIsOneProblem(t *testing.T) {
	begun := 0
	board := NewBoard(func(Problem) { begun++ })
	pool := roster.PoolKey{Namespace: "plant", Name: "field"}
	refusal := OfRefusedWrite(pool.Agent(""), errors.New("exceeded quota"))
	first, second := board.NewSource(), board.NewSource()
	first.Update(pool, []Problem{refusal})
	second.Update(pool, []Problem{refusal})
	rostertest.Same(t, "problems", len(board.Of(pool)), 1)
	rostertest.Same(t, "events", begun, 1)
	first.Update(pool, nil)
	rostertest.Same(t, "problems while one source finds it", len(board.Of(pool)), 1)
}
