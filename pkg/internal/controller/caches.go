package controller

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	corelisters "k8s.io/client-go/listers/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

// Caches is the cluster as the informers show it, in the form that the packages of core ask for.
type Caches struct {
	*watch.Owners
	*ledger.Ledger
	NodeLister corelisters.NodeLister
	Simulation func() placement.Cluster
	// Storage is nil if the profile does not run VolumeBinding.
	Storage volumes.Lookup
}

// Volumes returns Storage.
func (c Caches) Volumes() volumes.Lookup { return c.Storage }

// Simulate returns a copy of the cluster as it is now, with the pods that are being bound.
func (c Caches) Simulate() placement.Cluster { return c.Simulation() }

// Node returns nil if there is no such node.
func (c Caches) Node(name string) *corev1.Node {
	node, _ := c.NodeLister.Get(name)
	return node
}

// Nodes returns the nodes, in no order.
func (c Caches) Nodes() []*corev1.Node {
	nodes, _ := c.NodeLister.List(labels.Everything()) // a lister cannot fail
	return nodes
}

// PodsOf returns those of a pool's holders and waiting pods that it selects. The ledger does not file other schedulers' pods.
func (c Caches) PodsOf(pool *roster.Pool) []*corev1.Pod {
	view := c.PoolView(pool.PoolKey)
	pods := slices.Clone(view.Waiting)
	for _, h := range view.Holders {
		pods = append(pods, h.Pod)
	}
	return slices.DeleteFunc(pods, func(pod *corev1.Pod) bool { return !pool.Selects(pod) })
}
