package controller

import (
	"maps"
	"sync"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/util/sets"
	coreinformersv1 "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/tools/cache"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// NodeWatch tells a controller of the pools that a node's change concerns. It is safe for concurrent use.
type NodeWatch struct {
	ledger  *ledger.Ledger
	changed func(roster.PoolKey)

	mu sync.Mutex
	// watching is the pools for which any node's change matters. For the others it is only their holders' nodes.
	watching sets.Set[roster.PoolKey]
}

// WatchNodes adds a handler to the informer.
func WatchNodes(nodes coreinformersv1.NodeInformer, l *ledger.Ledger, changed func(roster.PoolKey)) (*NodeWatch, error) {
	w := &NodeWatch{ledger: l, changed: changed, watching: sets.New[roster.PoolKey]()}
	_, err := nodes.Informer().AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc: func(node any) { w.nodeChanged(node.(*corev1.Node).Name) },
		DeleteFunc: func(node any) {
			name, _ := cache.DeletionHandlingMetaNamespaceKeyFunc(node) // it is a node, or stands for one
			w.nodeChanged(name)
		},
		UpdateFunc: func(old, changed any) {
			a, b := old.(*corev1.Node), changed.(*corev1.Node)
			if !maps.Equal(a.Labels, b.Labels) || kube.IsNodeUnreachable(a) != kube.IsNodeUnreachable(b) ||
				a.Annotations[inventory.ReportKey] != b.Annotations[inventory.ReportKey] ||
				!equality.Semantic.DeepEqual(a.Spec, b.Spec) || !equality.Semantic.DeepEqual(a.Status.Allocatable, b.Status.Allocatable) {
				w.nodeChanged(b.Name)
			}
		},
	})
	return w, err
}

func (w *NodeWatch) nodeChanged(node string) {
	w.mu.Lock()
	watching := w.watching.UnsortedList()
	w.mu.Unlock()
	for _, pool := range append(watching, w.ledger.PoolsOn(node)...) {
		w.changed(pool)
	}
}

// SetAll says whether every node's change matters to a pool.
func (w *NodeWatch) SetAll(pool roster.PoolKey, all bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if all {
		w.watching.Insert(pool)
	} else {
		w.watching.Delete(pool)
	}
}
