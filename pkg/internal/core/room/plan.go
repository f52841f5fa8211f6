package room

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/match"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Plan is a pool's matching, kept in step with a list of nodes.
type Plan struct {
	Flow *match.Flow
	Pool *roster.Pool

	kinds roster.DeviceKinds
	shape *Shape
	// seen is parallel to the last list of nodes.
	seen []seenNode
	// ceiling is that of the shape's spread.
	ceiling int
}

type seenNode struct {
	// observed is the object in the list, and node is that without the labels of the node's own devices.
	observed, node *corev1.Node
	generation     int64
	// room leaves the spread out, and spread counts the pods that it is about.
	room, spread int
}

// NewPlan returns a plan in which every agent is free.
func NewPlan(pool *roster.Pool, kinds roster.DeviceKinds) *Plan {
	return &Plan{Flow: match.New(pool, kinds), Pool: pool, kinds: kinds}
}

// Observe recomputes room for the nodes whose generation has changed, or for
// all if the shape has. It reports whether there were any.
func (p *Plan) Observe(shape *Shape, nodes []fwk.NodeInfo) (changed bool) {
	sameShape := p.shape != nil && p.shape.Key == shape.Key && p.shape.devices.equal(shape.devices)
	p.shape = shape
	// The list keeps its order until a node comes or goes, and no two nodes
	// share a generation, so a position stands for a node.
	var displaced []string
	relabelled := false
	for len(p.seen) > len(nodes) {
		displaced, p.seen = append(displaced, p.seen[len(p.seen)-1].node.Name), p.seen[:len(p.seen)-1]
	}
	for i, info := range nodes {
		if i == len(p.seen) {
			p.seen = append(p.seen, seenNode{generation: -1})
		}
		seen := &p.seen[i]
		if sameShape && seen.generation == info.GetGeneration() {
			continue
		}
		if seen.node != nil && seen.node.Name != info.Node().Name {
			displaced = append(displaced, seen.node.Name)
		}
		node := seen.node
		if seen.observed != info.Node() {
			node = inventory.AsOffered(info.Node())
		}
		relabelled = relabelled || (p.Pool.Pins != nil && seen.node != node && (seen.node == nil || !match.SameHardware(seen.node, node)))
		room, _ := shape.On(info)
		*seen, changed = seenNode{info.Node(), node, info.GetGeneration(), room, shape.spreadCount(info)}, true
		p.setRoom(seen)
	}
	p.forget(displaced)
	if p.Pool.Pins != nil && (relabelled || len(displaced) > 0) {
		p.Flow.SetPinned(p.Pool.Pins.Among(p.nodes, p.kinds))
	}
	if shape.spread != nil {
		p.setCeiling(shape.spread.ceiling(p.seen, p.Flow.WithHardware()))
	}
	return changed || len(displaced) > 0
}

func (p *Plan) nodes(yield func(*corev1.Node) bool) {
	for i := 0; i < len(p.seen) && yield(p.seen[i].node); i++ {
	}
}

func (p *Plan) setRoom(seen *seenNode) {
	room := seen.room
	if seen.spread != notCounted {
		room = min(room, max(p.ceiling-seen.spread, 0))
	}
	p.Flow.SetNode(seen.node, room)
}

func (p *Plan) setCeiling(ceiling int) {
	if ceiling != p.ceiling {
		p.ceiling = ceiling
		for i := range p.seen {
			p.setRoom(&p.seen[i])
		}
	}
}

// forget removes those of the nodes that are no longer anywhere in the list.
func (p *Plan) forget(displaced []string) {
	if len(displaced) == 0 {
		return
	}
	present := make(map[string]bool, len(p.seen))
	for _, seen := range p.seen {
		present[seen.node.Name] = true
	}
	for _, name := range displaced {
		if !present[name] {
			p.Flow.RemoveNode(name)
		}
	}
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
