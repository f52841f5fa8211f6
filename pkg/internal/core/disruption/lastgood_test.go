package disruption

import (
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestNobodyIsEvictedForDifferingFromAStoredVersion(t *testing.T) {
	for name, tt := range map[string]struct {
		stored  roster.StoredParts
		evicted []string
	}{
		"nothing is stored": {roster.StoredParts{}, []string{"a"}},
		"the AgentPool":     {roster.StoredParts{Pool: true}, nil},
		"one Agent":         {roster.StoredParts{Agents: sets.New("a")}, []string{"b"}},
	} {
		t.Run(name, func(t *testing.T) {
			s := settled(t, abc)
			s.pass(time.Hour)
			s.declare("first", "[{name: a, params: {v: new}}, {name: b, params: {v: new}}, name: c]")
			s.Pool.Stored = tt.stored
			s.decide()
			var evicted []string
			for _, eviction := range s.last.Evict {
				evicted = append(evicted, eviction.Holder.Agent.Name)
			}
			rostertest.SameLines(t, evicted, tt.evicted...)
		})
	}
}
