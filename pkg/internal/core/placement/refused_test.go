package placement_test

import (
	"testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestAPodThatWaitsForARefusedAgentIsNoSpare(t *testing.T) {
	const refusedA = "a is tried again within a minute, since the API server has refused a write for it: no room in the quota"
	for name, test := range map[string]struct {
		agents  string
		refused []string
		want    string
	}{
		"it is the only agent": {"name: a", []string{"a"}, refusedA},
		"two are refused":      {"name: a, name: b", []string{"a", "b"}, "a and b are tried again within a minute, since the API server has refused their writes. For a: no room in the quota"},
		"another has no place": {"name: a, {name: b, nodeSelector: {radio: x}}", []string{"a"}, "b needs radio=x, which no node has; " + refusedA},
		"it has left the pool": {"", []string{"a"}, "no agent is free (0 declared); this pod waits as a spare"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, "agents: ["+test.agents+"]", node("n", 5))
			pod := s.pod("v1")
			refusals := map[string]string{}
			for _, agent := range test.refused {
				s.ledger.Suspend(ledger.Claim{Pod: ledger.RefTo(pod), Pool: field.Name, Agent: agent})
				refusals[agent] = "no room in the quota"
			}
			d := s.placer.Place(placement.Request{
				Pod: pod, Shape: room.ShapeOf(pod), Now: s.now, Nodes: s.cluster.Nodes(), Filters: s.cluster.Filters(pod),
				Refusals: func(roster.PoolKey) map[string]string { return refusals },
			})
			rostertest.Same(t, "why it waits", d.Why, "pool field: "+test.want)
		})
	}
}
