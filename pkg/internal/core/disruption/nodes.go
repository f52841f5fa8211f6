package disruption

import (
	"cmp"
	"time"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// nodeCensus is what a decision knows of the nodes as a whole. It looks at them only once it is asked.
type nodeCensus struct {
	pool   *pool
	timers *timers

	// down is the next Memory.downNodes, or nil until the nodes have been counted.
	down     map[string]time.Time
	mostLost bool
	// hash is empty until it is needed.
	hash string
}

func (n *nodeCensus) countOnce() {
	if n.down != nil {
		return
	}
	now := n.pool.state.Now
	n.down = map[string]time.Time{}
	for name, backAt := range n.pool.state.Memory.downNodes {
		if backAt.IsZero() || now.Sub(backAt) < n.pool.Declared.RebalanceAfter {
			n.down[name] = cmp.Or(backAt, now)
		}
	}
	nodes := n.pool.state.Cluster.Nodes()
	unreachable := 0
	for _, node := range nodes {
		if kube.IsNodeUnreachable(node) {
			unreachable++
		}
		if kube.IsNodeDown(node) {
			n.down[node.Name] = time.Time{}
		}
	}
	n.mostLost = 2*unreachable > len(nodes)
}

// areMostLost reports whether more than half are unreachable. The fault is then likely to be the control plane's.
func (n *nodeCensus) areMostLost() bool {
	n.countOnce()
	return n.mostLost
}

// isSteady reports whether a node has been up for rebalanceAfter, as far as this leader has seen.
func (n *nodeCensus) isSteady(node string) bool {
	n.countOnce()
	backAt, wasDown := n.down[node]
	if !backAt.IsZero() {
		n.timers.requeue(backAt.Add(n.pool.Declared.RebalanceAfter).Sub(n.pool.state.Now))
	}
	return !wasDown
}

// clusterHash is hashOf for all nodes.
func (n *nodeCensus) clusterHash() string {
	n.countOnce()
	if n.hash == "" {
		n.hash = n.hashOf(func(*corev1.Node) bool { return true })
	}
	return n.hash
}

// hashOf covers the roster, and all that bears on placement in the nodes that are wanted. It is stored.
func (n *nodeCensus) hashOf(wanted func(*corev1.Node) bool) string {
	type nodeFacts struct {
		Labels      map[string]string
		Spec        corev1.NodeSpec
		Allocatable corev1.ResourceList
	}
	hashes := map[string]string{"": n.pool.View.Roster.Hash + n.pool.Declared.Version}
	for _, node := range n.pool.state.Cluster.Nodes() {
		if wanted(node) {
			hashes[node.Name] = roster.Digest(nodeFacts{node.Labels, node.Spec, node.Status.Allocatable})
		}
	}
	return roster.Digest(hashes)
}
