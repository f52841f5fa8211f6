package disruption

import (
	"cmp"
	"maps"
	"time"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// nodeCensus is what a pass knows of the nodes as a whole.
type nodeCensus struct {
	// mostLost is set if more than half are unreachable. The fault is then likely to be the control plane's.
	mostLost bool
	// digest is empty until it is needed.
	digest string
}

// census also notes which nodes are down.
func (p *pass) census() *nodeCensus {
	if p.nodes != nil {
		return p.nodes
	}
	nodes, lost := p.in.Cluster.Nodes(), 0
	p.out.Memory.down = maps.Collect(maps.All(p.in.Memory.down))
	maps.DeleteFunc(p.out.Memory.down, func(_ string, seen time.Time) bool {
		return !seen.IsZero() && p.in.Now.Sub(seen) >= p.in.Pool.RebalanceAfter
	})
	for name, seen := range p.out.Memory.down {
		p.out.Memory.down[name] = cmp.Or(seen, p.in.Now)
	}
	for _, node := range nodes {
		if kube.IsNodeUnreachable(node) {
			lost++
		}
		if kube.IsNodeDown(node) {
			p.out.Memory.down[node.Name] = time.Time{}
		}
	}
	p.nodes = &nodeCensus{mostLost: 2*lost > len(nodes)}
	return p.nodes
}

// isSteady reports whether a node has been up for rebalanceAfter, as far as this leader has seen.
func (p *pass) isSteady(node string) bool {
	p.census()
	back, was := p.out.Memory.down[node]
	if was && !back.IsZero() {
		p.again(back.Add(p.in.Pool.RebalanceAfter).Sub(p.in.Now))
	}
	return !was
}

// digest is a hash of the roster, and of all that bears on placement in the nodes that are wanted.
func (p *pass) digest(wanted func(*corev1.Node) bool) string {
	type facts struct {
		Labels      map[string]string
		Spec        corev1.NodeSpec
		Allocatable corev1.ResourceList
	}
	nodes := map[string]string{"": p.in.View.Roster.Hash + p.in.Pool.Version}
	for _, node := range p.in.Cluster.Nodes() {
		if wanted(node) {
			nodes[node.Name] = roster.Digest(facts{node.Labels, node.Spec, node.Status.Allocatable})
		}
	}
	return roster.Digest(nodes)
}

// world is the digest of all nodes.
func (p *pass) world() string {
	if census := p.census(); census.digest == "" {
		census.digest = p.digest(func(*corev1.Node) bool { return true })
	}
	return p.nodes.digest
}
