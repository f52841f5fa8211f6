package source

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/dynamic"
	dynamicfake "k8s.io/client-go/dynamic/fake"
	"k8s.io/client-go/metadata"
	clienttesting "k8s.io/client-go/testing"
	"k8s.io/client-go/tools/events"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"
	"sigs.k8s.io/yaml"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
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

func TestWithoutTenantsNoListIsAwaitedAndTheFirstTenantHasItAskedForAgain(t *testing.T) {
	pool := &unstructured.Unstructured{}
	manifest := "{apiVersion: agent-scheduler.io/v1, kind: AgentPool, metadata: {name: media, namespace: video}, spec: {podSelector: {matchLabels: {app: agent}}, agents: []}}"
	rostertest.Same(t, "the error", yaml.Unmarshal([]byte(manifest), &pool.Object), nil)
	client := dynamicfake.NewSimpleDynamicClientWithCustomListKinds(runtime.NewScheme(),
		map[schema.GroupVersionResource]string{resource.PoolResource: "AgentPoolList", resource.AgentResource: "AgentList"}, pool)
	var hasCRDs atomic.Bool
	client.PrependReactor("list", "*", func(action clienttesting.Action) (bool, runtime.Object, error) {
		return !hasCRDs.Load(), nil, apierrors.NewNotFound(action.GetResource().GroupResource(), "")
	})
	without := rostertest.Field("agents: []")
	l := ledger.New(without)
	recorded := events.NewFakeRecorder(10)
	s := NewComposer(Config{
		Connect: func() (dynamic.Interface, metadata.Interface, error) { return client, nil, nil },
		Ledger:  l, Audit: audit.NewRecorder(klog.Logger{}, recorded, "system"), Clock: clock.RealClock{},
	})
	await := func(condition func() bool) {
		t.Helper()
		poll := func(context.Context) (bool, error) { return condition(), nil }
		rostertest.Same(t, "the error", wait.PollUntilContextTimeout(t.Context(), time.Millisecond, 20*time.Second, true, poll), nil)
	}
	s.SetFile(t.Context(), without)
	rostertest.Same(t, "synced", s.Synced(), true)
	await(func() bool { return s.Pools.ListState().Missing && s.Agents.ListState().Missing })
	rostertest.Same(t, "the roster", l.Roster(), without)
	rostertest.Same(t, "events", len(recorded.Events), 0)

	// Were the old answer believed, a pod of the AgentPool would be taken for unmatched.
	hasCRDs.Store(true)
	media := roster.PoolKey{Namespace: "video", Name: "media"}
	s.SetFile(t.Context(), rostertest.WithArgs(t, "tenants: [namespaces: [video]]"))
	first := l.Roster()
	rostertest.Same(t, "it has the pool, or knows that it may lack it", first.Pool(media) != nil || first.Unlisted, true)
	await(func() bool { return l.Roster().Pool(media) != nil })

	s.SetFile(t.Context(), without)
	rostertest.Same(t, "the roster", l.Roster(), without)
	rostertest.Same(t, "the reason", s.Outcome(media).Pool.Reason, "NotGranted")
}
