package room

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/match"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Plan is a pool's matching, kept in step with a list of nodes.
type Plan struct {
	*match.Flow
	Pool *roster.Pool

	shape *Shape
	nodes []fwk.NodeInfo
	// seen is parallel to nodes.
	seen []seenNode
}

type seenNode struct {
	name       string
	generation int64
}

// NewPlan returns a plan in which every agent is free.
func NewPlan(pool *roster.Pool) *Plan { return &Plan{Flow: match.New(pool), Pool: pool} }

// Observe recomputes room for the nodes whose generation has changed, or for
// all if the shape has. It reports whether there were any. The plan reads nodes
// until the next call.
func (p *Plan) Observe(shape *Shape, nodes []fwk.NodeInfo) (changed bool) {
	sameShape := p.shape != nil && p.shape.Key == shape.Key
	p.shape, p.nodes = shape, nodes
	// The list keeps its order until a node comes or goes, and no two nodes
	// share a generation, so a position stands for a node.
	var displaced []string
	for len(p.seen) > len(nodes) {
		displaced, p.seen = append(displaced, p.seen[len(p.seen)-1].name), p.seen[:len(p.seen)-1]
	}
	for i, info := range nodes {
		if i == len(p.seen) {
			p.seen = append(p.seen, seenNode{generation: -1})
		}
		seen := &p.seen[i]
		if sameShape && seen.generation == info.GetGeneration() {
			continue
		}
		if seen.name != "" && seen.name != info.Node().Name {
			displaced = append(displaced, seen.name)
		}
		*seen, changed = seenNode{info.Node().Name, info.GetGeneration()}, true
		p.Refresh(info)
	}
	if len(displaced) == 0 {
		return changed
	}
	present := make(map[string]bool, len(p.seen))
	for _, seen := range p.seen {
		present[seen.name] = true
	}
	for _, name := range displaced {
		if !present[name] {
			p.RemoveNode(name)
		}
	}
	return true
}

// Refresh recomputes one node's room.
func (p *Plan) Refresh(info fwk.NodeInfo) {
	room, _ := p.shape.On(info)
	p.SetNode(info.Node(), room)
}

// NodeInfos returns the nodes, by name, as a scheduler would see them with those pods.
func NodeInfos(nodes []*corev1.Node, pods []*corev1.Pod) []fwk.NodeInfo {
	byNode := map[string][]*corev1.Pod{}
	for _, pod := range pods {
		if pod.Status.Phase != corev1.PodSucceeded && pod.Status.Phase != corev1.PodFailed {
			byNode[pod.Spec.NodeName] = append(byNode[pod.Spec.NodeName], pod)
		}
	}
	infos := make([]fwk.NodeInfo, len(nodes))
	for i, node := range nodes {
		infos[i] = framework.NewNodeInfo(byNode[node.Name]...)
		infos[i].SetNode(node)
	}
	slices.SortFunc(infos, func(a, b fwk.NodeInfo) int { return cmp.Compare(a.Node().Name, b.Node().Name) })
	return infos
}
