package status

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/privacy"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// maxStoredMessage is as long as an event's note may be.
const maxStoredMessage = 1024

// Board has the problems that the leader has found, for as long as they hold. It is safe for concurrent use.
type Board struct {
	onBegin func(Problem)

	mu       sync.Mutex
	sources  []*Source
	onChange func(roster.PoolKey)
}

// NewBoard returns an empty board. It calls onBegin once for each problem, when that begins.
func NewBoard(onBegin func(Problem)) *Board {
	return &Board{onBegin: onBegin, onChange: func(roster.PoolKey) {}}
}

// Source is one finder's part of a board. The finder always says all that holds in a pool, so no problem outlives its cause.
type Source struct {
	board *Board
	// current has each problem as it is stored. It is guarded by the board's lock.
	current map[roster.PoolKey]map[problemID]Problem
}

// problemID is what must differ for a problem to be a new one.
type problemID struct {
	cause   Cause
	agent   roster.AgentKey
	pod     types.UID
	message string
}

// NewSource returns a source that has found nothing yet.
func (b *Board) NewSource() *Source {
	source := &Source{board: b, current: map[roster.PoolKey]map[problemID]Problem{}}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.sources = append(b.sources, source)
	return source
}

// OnChange sets the function that is told each pool whose problems have changed.
func (b *Board) OnChange(changed func(roster.PoolKey)) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.onChange = changed
}

// Of returns all that hold in a pool, in no order, and worded for the readers of its namespace. One that several sources have found is there once.
func (b *Board) Of(pool roster.PoolKey) []Problem {
	b.mu.Lock()
	defer b.mu.Unlock()
	all := map[problemID]Problem{}
	for _, source := range b.sources {
		maps.Copy(all, source.current[pool])
	}
	return slices.Collect(maps.Values(all))
}

// holds must be called with the lock held.
func (b *Board) holds(pool roster.PoolKey, id problemID) bool {
	return slices.ContainsFunc(b.sources, func(source *Source) bool {
		_, found := source.current[pool][id]
		return found
	})
}

// Update takes all of this source's problems that hold in a pool now. Each must have a Subject.
func (s *Source) Update(pool roster.PoolKey, problems []Problem) {
	var begun []Problem
	current := make(map[problemID]Problem, len(problems))
	s.board.mu.Lock()
	before := s.current[pool]
	for _, problem := range problems {
		id := idOf(problem)
		if _, isRepeated := current[id]; !isRepeated && !s.board.holds(pool, id) {
			begun = append(begun, problem)
		}
		current[id] = asStoredIn(pool, problem)
	}
	hasChanged := !maps.Equal(before, current)
	s.current[pool] = current
	if len(current) == 0 {
		delete(s.current, pool)
	}
	onChange := s.board.onChange
	s.board.mu.Unlock()

	for _, problem := range begun {
		s.board.onBegin(problem)
	}
	if hasChanged {
		onChange(pool)
	}
}

func idOf(problem Problem) problemID {
	id := problemID{cause: problem.Cause, agent: problem.Subject.Pool.Agent(problem.Agent), message: problem.Message()}
	if pod := problem.Subject.Pod; pod != nil {
		id.pod = pod.UID
	}
	return id
}

// asStoredIn names the pod in the text, since a condition is not attached to it as an event is.
func asStoredIn(pool roster.PoolKey, problem Problem) Problem {
	message := privacy.Redact(pool.Namespace, problem.Message())
	if pod := problem.Subject.Pod; pod != nil {
		message = "Pod " + pod.Name + ": " + message
	}
	message = text.Printable(message)
	if len(message) > maxStoredMessage {
		message = strings.ToValidUTF8(message[:maxStoredMessage-len("...")], "") + "..."
	}
	return Problem{Cause: problem.Cause, Agent: problem.Agent, Text: message}
}
