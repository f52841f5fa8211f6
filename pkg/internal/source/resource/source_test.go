package resource

import (
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/tools/events"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"
	"sigs.k8s.io/yaml"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// A pod of a pool that the roster lacks would be taken for unmatched, and be bound with no agent.
func TestTheRosterIsUnlistedUntilItHasEveryNamespacesPools(t *testing.T) {
	l := ledger.New(rostertest.WithArgs(t, "tenants: [{namespaces: ['*']}]"))
	s := NewSource(Config{Ledger: l, Audit: audit.NewRecorder(klog.Logger{}, &events.FakeRecorder{}, "system"), Clock: clock.RealClock{}})
	s.queue = workqueue.NewTypedDelayingQueue[string]()
	defer s.queue.ShutDown()
	s.Pools = newStore[agentsv1.AgentPoolSpec, agentsv1.AgentPoolStatus](nil, "AgentPool", s)
	s.Agents = newStore[agentsv1.AgentSpec, agentsv1.AgentStatus](nil, "Agent", s)
	s.Pools.setState(listState{answered: true, problem: "the API server is down"})
	s.Agents.setState(listState{answered: true, complete: true})
	s.publish("")
	rostertest.Same(t, "unlisted", l.Roster().Unlisted, true)

	var pools []any
	for _, namespace := range []string{"first", "second"} {
		pool := &unstructured.Unstructured{}
		text := "{metadata: {name: field, namespace: " + namespace + "}, spec: {podSelector: {matchLabels: {app: agent}}, agents: []}}"
		rostertest.Same(t, "the error", yaml.Unmarshal([]byte(text), &pool.Object), nil)
		pools = append(pools, pool)
	}
	rostertest.Same(t, "the error", s.Pools.Replace(pools, ""), nil)
	s.publish("first")
	rostertest.Same(t, "unlisted", l.Roster().Unlisted, false)
	rostertest.Same(t, "pools", len(l.Roster().Pools), 2)
}
