package disruption

import (
	"fmt"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// declare makes the pool that of an AgentPool with that UID.
func (s *story) declare(uid types.UID, agents string) {
	s.edit(delayed + "agents: " + agents)
	file := rostertest.WithArgs(s.t, "tenants: [namespaces: ['*']]")
	s.Pool = s.Pool.Within(file.Tenants[0], file)
	s.Pool.UID = uid
}

func (s *story) evicted() int {
	s.decide()
	return len(s.last.Evict)
}

func pruned(t *testing.T) *story {
	s := settled(t, "agents: [name: 'a{1..8}']")
	s.declare("first", "[]")
	rostertest.Same(t, "evictions after the prune", s.evicted(), 0)
	return s
}

func TestUndoingAPruneOneAgentAtATimeEvictsNobody(t *testing.T) {
	s := pruned(t)
	for i := 1; i <= 7; i++ {
		s.pass(time.Second)
		s.declare("first", fmt.Sprintf("[name: 'a{1..%d}']", i))
		rostertest.Same(t, fmt.Sprint("evictions with ", i, " back"), s.evicted(), 0)
	}
	s.pass(10 * time.Minute)
	rostertest.Same(t, "evictions once the delay has passed", s.evicted(), 1)
}

func TestTheDelayStartsAgainForAPoolThatComesBack(t *testing.T) {
	t.Run("as a new object", func(t *testing.T) {
		s := pruned(t)
		s.pass(time.Hour)
		s.declare("second", "[]")
		rostertest.Same(t, "evictions", s.evicted(), 0)
	})
	t.Run("from being frozen", func(t *testing.T) {
		s := pruned(t)
		s.Pool.Frozen = true
		s.decide()
		s.pass(time.Hour)
		s.declare("first", "[]")
		rostertest.Same(t, "evictions", s.evicted(), 0)
	})
}

func TestAPoolThatIsNewWaitsForItsAgents(t *testing.T) {
	s := settled(t, abc)
	s.pass(time.Hour)
	s.declare("first", "[{name: a, params: {v: new}}, {name: b, disabled: true}]")
	s.Pool.Since = s.Now
	rostertest.Same(t, "evictions at first", s.evicted(), 0)
	s.pass(time.Minute)
	rostertest.Same(t, "evictions after a minute", s.evicted(), 2)
}
