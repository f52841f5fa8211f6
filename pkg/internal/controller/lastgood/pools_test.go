package lastgood

import (
	"context"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/dynamic"
	dynamicfake "k8s.io/client-go/dynamic/fake"
	"k8s.io/client-go/metadata"
	"k8s.io/klog/v2"
	"sigs.k8s.io/yaml"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	rostersource "agent-scheduler.io/agent-scheduler/pkg/internal/source"
	resourcesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/resource"
)

var field = roster.PoolKey{Namespace: "plant", Name: "field"}

const agentPool = `
apiVersion: agent-scheduler.io/v1
kind: AgentPool
metadata: {name: field, namespace: plant, uid: one}
spec: {podSelector: {matchLabels: {app: agent}}, agents: [name: only]}`

// startPoolKeeper returns a keeper that has stored the AgentPool field.
func (s *site) startPoolKeeper() *PoolKeeper {
	t := s.t
	pool := &unstructured.Unstructured{}
	rostertest.Same(t, "the error", yaml.Unmarshal([]byte(agentPool), &pool.Object), nil)
	objects := dynamicfake.NewSimpleDynamicClientWithCustomListKinds(runtime.NewScheme(),
		map[schema.GroupVersionResource]string{resourcesource.PoolResource: "AgentPoolList", resourcesource.AgentResource: "AgentList"}, pool)
	l := ledger.New(rostertest.WithArgs(t, "tenants: [namespaces: [plant]]"))
	recorder := audit.NewRecorder(klog.Logger{}, s.events, "system")
	source := rostersource.NewComposer(rostersource.Config{
		Connect: func() (dynamic.Interface, metadata.Interface, error) { return objects, nil, nil }, Ledger: l, Audit: recorder, Clock: s.clock,
	})
	k := NewPoolKeeper(PoolConfig{Leases: s.api.CoordinationV1().Leases("system"), Source: source, Ledger: l, Audit: recorder, Clock: s.clock})
	source.SetFile(t.Context(), l.Roster())
	s.await(source.Synced)
	rostertest.Same(t, "the error", k.Recover(t.Context()), nil)
	_, err := k.sync(t.Context(), field)
	rostertest.Same(t, "the error", err, nil)
	rostertest.Same(t, "it is stored", s.hasPoolLease(), true)
	return k
}

// await lets the clock run until a condition holds.
func (s *site) await(condition func() bool) {
	s.t.Helper()
	rostertest.Same(s.t, "the error", wait.PollUntilContextTimeout(s.t.Context(), time.Millisecond, 20*time.Second, true, func(context.Context) (bool, error) {
		s.clock.Step(time.Second)
		return condition(), nil
	}), nil)
}

func (s *site) hasPoolLease() bool {
	_, err := s.api.CoordinationV1().Leases("system").Get(s.t.Context(), "last-good.plant.field", metav1.GetOptions{})
	return err == nil
}

func TestAStoredAgentPoolStaysWhileTheFileHasNoTenants(t *testing.T) {
	s := newSite(t)
	k := s.startPoolKeeper()
	k.config.Source.SetFile(t.Context(), rostertest.WithArgs(t, "pools: [{name: other, namespace: other, podSelector: {matchLabels: {app: agent}}, agents: []}]"))
	s.api.ClearActions()
	for _, key := range []roster.PoolKey{field, allPools} {
		_, err := k.sync(t.Context(), key)
		rostertest.Same(t, "the error", err, nil)
	}
	rostertest.Same(t, "requests", len(s.api.Actions()), 0)
}

func TestAnAgentPoolsLeaseIsWrittenAgainWheneverItIsDeleted(t *testing.T) {
	s := newSite(t)
	go s.startPoolKeeper().Run(t.Context())
	for range 2 {
		rostertest.Same(t, "the error", s.api.CoordinationV1().Leases("system").Delete(t.Context(), "last-good.plant.field", metav1.DeleteOptions{}), nil)
		s.await(s.hasPoolLease)
	}
}
