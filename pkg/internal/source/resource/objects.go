// Package resource reads and watches the custom resources AgentPool and Agent, and yields what they declare as entries.
// It may not say what the fields mean, which is up to package compile, or what is in force, which is up to package source.
//
//	API server -> Store, one for each kind -> Group, one for each pool -> entries
package resource

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/tools/pager"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// The names under which the API server has the two kinds.
var (
	PoolResource  = agentsv1.GroupVersion.WithResource("agentpools")
	AgentResource = agentsv1.GroupVersion.WithResource("agents")
)

type (
	// Spec is that of either kind.
	Spec interface {
		agentsv1.AgentPoolSpec | agentsv1.AgentSpec
	}
	// Status is that of either kind.
	Status interface {
		agentsv1.AgentPoolStatus | agentsv1.AgentStatus
	}
)

// Object is what is kept of a custom resource. It is immutable.
type Object[D Spec, S Status] struct {
	metav1.ObjectMeta
	Spec   D
	Status S
	// Unreadable says why the spec could not be decoded, as when the CRD is of another release.
	Unreadable string
}

// Pool is an AgentPool.
type Pool = Object[agentsv1.AgentPoolSpec, agentsv1.AgentPoolStatus]

// Agent is an Agent.
type Agent = Object[agentsv1.AgentSpec, agentsv1.AgentStatus]

// Decode never fails, so that one object cannot spoil a list.
func Decode[D Spec, S Status](given *unstructured.Unstructured) *Object[D, S] {
	o := &Object[D, S]{ObjectMeta: metav1.ObjectMeta{
		Namespace: given.GetNamespace(), Name: given.GetName(), UID: given.GetUID(), ResourceVersion: given.GetResourceVersion(),
		Generation: given.GetGeneration(), CreationTimestamp: given.GetCreationTimestamp(),
	}}
	if pool, labelled := given.GetLabels()[assignment.PoolKey]; labelled {
		o.Labels = map[string]string{assignment.PoolKey: pool}
	}
	fields, _ := given.Object["spec"].(map[string]any)
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(fields, &o.Spec); err != nil {
		o.Unreadable = text.Clip(err.Error())
	}
	fields, _ = given.Object["status"].(map[string]any)
	_ = runtime.DefaultUnstructuredConverter.FromUnstructured(fields, &o.Status) // what cannot be read is written anew
	return o
}

// PoolOf returns the pool that an object is, or belongs to. Its name is empty for an Agent that has no label.
func (o *Object[D, S]) PoolOf() roster.PoolKey {
	if _, isPool := any(&o.Spec).(*agentsv1.AgentPoolSpec); isPool {
		return roster.PoolKey{Namespace: o.Namespace, Name: o.Name}
	}
	return roster.PoolKey{Namespace: o.Namespace, Name: o.Labels[assignment.PoolKey]}
}

// AgentName returns the name of the agent that an object declares.
func AgentName(a *Agent) string { return cmp.Or(a.Spec.AgentName, a.Name) }

// Group is the objects that declare one pool.
type Group struct {
	// Pool is nil if there are only Agents.
	Pool   *Pool
	Agents []*Agent
	// QuietAt is when more deletions of its Agents are no longer expected.
	QuietAt time.Time
}

// Groups sorts objects by their pools.
func Groups(pools []*Pool, agents []*Agent) map[roster.PoolKey]Group {
	groups := map[roster.PoolKey]Group{}
	for _, pool := range pools {
		groups[pool.PoolOf()] = Group{Pool: pool}
	}
	for _, agent := range slices.SortedFunc(slices.Values(agents), kube.OlderFirst) {
		group := groups[agent.PoolOf()]
		group.Agents = append(group.Agents, agent)
		groups[agent.PoolOf()] = group
	}
	return groups
}

// Version changes with any spec of the group, which must have an AgentPool.
func (g Group) Version() string {
	objects := []*metav1.ObjectMeta{&g.Pool.ObjectMeta}
	for _, agent := range g.Agents {
		objects = append(objects, &agent.ObjectMeta)
	}
	return versionOf(objects)
}

// versionOf changes with any spec, and with no status.
func versionOf(objects []*metav1.ObjectMeta) string {
	generations := make(map[types.UID]int64, len(objects))
	for _, o := range objects {
		generations[o.UID] = o.Generation
	}
	return roster.Digest(generations)
}

// List reads the objects of a namespace, or of all, once. A kind that the server does not have is an error for which apierrors.IsNotFound holds.
func List(ctx context.Context, client dynamic.Interface, namespace string) ([]*Pool, []*Agent, error) {
	pools, err := list[agentsv1.AgentPoolSpec, agentsv1.AgentPoolStatus](ctx, client.Resource(PoolResource).Namespace(namespace))
	if err != nil {
		return nil, nil, err
	}
	agents, err := list[agentsv1.AgentSpec, agentsv1.AgentStatus](ctx, client.Resource(AgentResource).Namespace(namespace))
	return pools, agents, err
}

func list[D Spec, S Status](ctx context.Context, client dynamic.ResourceInterface) (objects []*Object[D, S], err error) {
	pages := pager.New(func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		return client.List(ctx, options)
	})
	err = pages.EachListItem(ctx, metav1.ListOptions{}, func(object runtime.Object) error {
		objects = append(objects, Decode[D, S](object.(*unstructured.Unstructured)))
		return nil
	})
	return objects, err
}

// LiveVersion reads from the API server what the Version of a pool's group should be.
func LiveVersion(ctx context.Context, client metadata.Interface, key roster.PoolKey) (string, error) {
	pool, err := client.Resource(PoolResource).Namespace(key.Namespace).Get(ctx, key.Name, metav1.GetOptions{})
	if err != nil {
		return "", fmt.Errorf("reading AgentPool %s: %w", key, err)
	}
	agents, err := client.Resource(AgentResource).Namespace(key.Namespace).List(ctx, metav1.ListOptions{LabelSelector: assignment.PoolKey + "=" + key.Name})
	if err != nil {
		return "", fmt.Errorf("listing the Agents of %s: %w", key, err)
	}
	objects := []*metav1.ObjectMeta{&pool.ObjectMeta}
	for i := range agents.Items {
		objects = append(objects, &agents.Items[i].ObjectMeta)
	}
	return versionOf(objects), nil
}
