package source

import (
	"context"
	"errors"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	dynamicfake "k8s.io/client-go/dynamic/fake"
	clienttesting "k8s.io/client-go/testing"
	"k8s.io/client-go/tools/events"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"
	"sigs.k8s.io/yaml"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/source/resource"
)

// A pod of a pool that the roster lacks would be taken for unmatched, and be bound with no agent.
func TestTheRosterIsUnlistedUntilItHasEveryNamespacesPools(t *testing.T) {
	l := ledger.New(rostertest.WithArgs(t, "tenants: [{namespaces: ['*']}]"))
	s := NewComposer(Config{Ledger: l, Audit: audit.NewRecorder(klog.Logger{}, &events.FakeRecorder{}, "system"), Clock: clock.RealClock{}})
	s.queue = workqueue.NewTypedDelayingQueue[string]()
	defer s.queue.ShutDown()
	client := dynamicfake.NewSimpleDynamicClientWithCustomListKinds(runtime.NewScheme(),
		map[schema.GroupVersionResource]string{resource.PoolResource: "AgentPoolList", resource.AgentResource: "AgentList"})
	client.PrependReactor("list", "agentpools", func(clienttesting.Action) (bool, runtime.Object, error) {
		return true, nil, errors.New("the API server is down")
	})
	s.Stores = resource.NewStores(client, s.listener())
	watching, stopWatching := context.WithCancel(t.Context())
	s.Start(watching)
	for !s.Pools.ListState().Answered || !s.Agents.ListState().Answered {
		namespace, _ := s.queue.Get()
		s.queue.Done(namespace)
	}
	stopWatching()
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
