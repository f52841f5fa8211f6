package placement

import (
	"cmp"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// maxBetter bounds the nodes that the filters are asked about for one holder.
const maxBetter = 50

// preferences weighs places by all the preferred terms that bear on them: the agent's, its pod's, and those of other pods
// about its pod. The same weights add up to one sum for the cluster, which each move raises. So the moves come to an end.
type preferences struct {
	whatIf *WhatIf
	// pods leaves out those that are terminating, and keys is the labels by which their terms select.
	pods []placedPod
	keys []string
	// neighbours and rankings are by the kind of pod, and by that and the agent's needs.
	neighbours map[string]*neighbours
	rankings   map[rankingKey]*ranking
}

type placedPod struct {
	fwk.PodInfo
	node *corev1.Node
}

// neighbours has, by topology key and then by value, the weight of the terms between one kind of pod and the pods that are there.
type neighbours struct {
	weights map[string]map[string]int64
	// own is, by topology key, the weight of the terms between two pods of that kind.
	own map[string]int64
}

type rankingKey struct {
	pod   string
	needs *roster.Needs
	// agent is set if it has places that others with those needs do not.
	agent string
}

// ranking is the nodes that have room and an agent's hardware, the best first.
type ranking struct {
	shape *room.Shape
	nodes []weighedNode
}

type weighedNode struct {
	*corev1.Node
	weight int64
}

func (w *WhatIf) currentPreferences() *preferences {
	if w.preferences != nil {
		return w.preferences
	}
	p := &preferences{whatIf: w, neighbours: map[string]*neighbours{}, rankings: map[rankingKey]*ranking{}}
	keys := sets.New[string]()
	for _, info := range w.cluster.Nodes() {
		for _, pod := range info.GetPods() {
			if pod.GetPod().DeletionTimestamp == nil {
				p.pods = append(p.pods, placedPod{pod, info.Node()})
			}
			for _, term := range slices.Concat(pod.GetPreferredAffinityTerms(), pod.GetPreferredAntiAffinityTerms()) {
				requirements, _ := term.Selector.Requirements()
				for _, r := range requirements {
					keys.Insert(r.Key())
				}
				keys.Insert("") // a term may select every pod
			}
		}
	}
	p.keys = sets.List(keys)
	w.preferences = p
	return p
}

// kindOf is equal for pods that have the same terms, and that the same terms select.
func (p *preferences) kindOf(pod *corev1.Pod) string {
	kind := string(cmp.Or(kube.ControllerUID(pod), pod.UID)) + "/" + pod.Labels[appsv1.ControllerRevisionHashLabelKey]
	for _, key := range p.keys {
		if value, has := pod.Labels[key]; has {
			kind += "," + key + "=" + value
		}
	}
	return kind
}

func (p *preferences) neighboursOf(pod *corev1.Pod, kind string) *neighbours {
	if known := p.neighbours[kind]; known != nil {
		return known
	}
	n := &neighbours{weights: map[string]map[string]int64{}, own: map[string]int64{}}
	p.neighbours[kind] = n
	if len(p.keys) == 0 {
		return n
	}
	self, _ := framework.NewPodInfo(pod) // the API server has validated the terms
	forEachTermBetween(self, self, func(key string, weight int64) { n.own[key] += weight })
	for _, other := range p.pods {
		forEachTermBetween(self, other, func(key string, weight int64) {
			if value, has := other.node.Labels[key]; has {
				if n.weights[key] == nil {
					n.weights[key] = map[string]int64{}
				}
				n.weights[key][value] += weight
			}
		})
	}
	return n
}

// forEachTermBetween calls add for each preferred term of either pod that selects the other. The weight of anti-affinity is negative.
func forEachTermBetween(a, b fwk.PodInfo, add func(topologyKey string, weight int64)) {
	addMatching := func(terms []fwk.WeightedAffinityTerm, pod *corev1.Pod, sign int64) {
		for _, term := range terms {
			if term.Matches(pod, labels.Set{corev1.LabelMetadataName: pod.Namespace}) {
				add(term.TopologyKey, sign*int64(term.Weight))
			}
		}
	}
	addMatching(a.GetPreferredAffinityTerms(), b.GetPod(), 1)
	addMatching(a.GetPreferredAntiAffinityTerms(), b.GetPod(), -1)
	addMatching(b.GetPreferredAffinityTerms(), a.GetPod(), 1)
	addMatching(b.GetPreferredAntiAffinityTerms(), a.GetPod(), -1)
}

// weightOn is the weight on a node. It counts the pod itself where that is now.
func (n *neighbours) weightOn(node *corev1.Node) (weight int64) {
	for key, byValue := range n.weights {
		if value, has := node.Labels[key]; has {
			weight += byValue[value]
		}
	}
	return weight
}

// ownWeightOn is the part of that which is the pod's own, if it is on from now.
func (n *neighbours) ownWeightOn(node, from *corev1.Node) (weight int64) {
	for key, own := range n.own {
		if value, has := from.Labels[key]; has && metav1.HasLabel(node.ObjectMeta, key) && node.Labels[key] == value {
			weight += own
		}
	}
	return weight
}

// slack is the most that leaving the pod itself out adds to the weight of another node.
func (n *neighbours) slack() (weight int64) {
	for key, own := range n.own {
		if key != corev1.LabelHostname {
			weight += max(-own, 0)
		}
	}
	return weight
}

func (p *preferences) rankingFor(agent *roster.Agent, successor func() *corev1.Pod, kind string, n *neighbours) *ranking {
	w := p.whatIf
	key := rankingKey{pod: kind, needs: agent.Needs}
	if w.plan.Flow.IsConfined(agent) || len(w.plan.Pool.Volumes) > 0 || len(w.volumeFinder().Recorded(w.plan.Pool.Agent(agent.Name))) > 0 {
		key.agent = agent.Name
	}
	if known := p.rankings[key]; known != nil {
		return known
	}
	r := &ranking{shape: w.updateMatchingFor(successor())}
	for name := range w.plan.Flow.WithHardwareFor(agent) {
		if node := w.plan.Flow.Node(name); w.plan.Flow.Room(name) > 0 && !w.downNodes[name] {
			r.nodes = append(r.nodes, weighedNode{node, r.weigh(agent, node, n) + w.freeOptionalWeight(agent, node, nil)})
		}
	}
	slices.SortFunc(r.nodes, func(a, b weighedNode) int {
		return cmp.Or(cmp.Compare(b.weight, a.weight), cmp.Compare(a.Name, b.Name))
	})
	p.rankings[key] = r
	return r
}

func (r *ranking) weigh(agent *roster.Agent, node *corev1.Node, n *neighbours) int64 {
	return agent.Needs.Preference(node) + r.shape.Preference(node) + n.weightOn(node)
}

// freeOptionalWeight weighs the optional requests that have a free device on a node, and none in held.
func (w *WhatIf) freeOptionalWeight(agent *roster.Agent, node *corev1.Node, held roster.Grant) (weight int64) {
	for i := range agent.Needs.Devices {
		request := &agent.Needs.Devices[i]
		if request.Optional && len(held[request.Name]) == 0 && len(w.plan.Flow.FreeDevices(agent.Name, request, node)) > 0 {
			weight += optionalDeviceWeight
		}
	}
	return weight
}

func heldOptionalWeight(agent *roster.Agent, held roster.Grant) (weight int64) {
	for _, request := range agent.Needs.Devices {
		if request.Optional && len(held[request.Name]) > 0 {
			weight += optionalDeviceWeight
		}
	}
	return weight
}

// Better returns the question that would move a holder to a better place. It reports false if no node that seems to have room is better.
func (w *WhatIf) Better(holder *ledger.Holder, successor func() *corev1.Pod) (move Move, found bool) {
	p := w.currentPreferences()
	flow := w.plan.Flow
	agent := w.plan.Pool.Find(holder.Agent.Name)
	kind := p.kindOf(holder.Pod)
	nearby := p.neighboursOf(holder.Pod, kind)
	if len(nearby.weights) == 0 && !hasWishes(agent) && !room.PrefersNodes(holder.Pod, w.cluster.Rules()) {
		return move, false
	}
	ranked := p.rankingFor(agent, successor, kind, nearby)
	from := flow.Node(holder.Pod.Spec.NodeName)
	if from == nil {
		return move, false
	}
	weigh := func(node *corev1.Node) int64 {
		return ranked.weigh(agent, node, nearby) - nearby.ownWeightOn(node, from)
	}
	move = MoveOf(holder, successor())
	presentWeight := weigh(from) + heldOptionalWeight(agent, holder.Devices)
	move.Worth = func(node string, devices roster.Grant) bool {
		return weigh(flow.Node(node))+heldOptionalWeight(agent, devices) > presentWeight
	}
	// A device that several nodes show is not free while the holder has it, and goes along.
	var broughtWeight int64
	bringsDevice := slices.ContainsFunc(move.Held, func(label string) bool { return flow.Key(from.Name, label).Node == "" })
	if bringsDevice {
		broughtWeight = heldOptionalWeight(agent, holder.Devices)
	}
	for _, node := range ranked.nodes {
		if node.weight+broughtWeight+nearby.slack() <= presentWeight || len(move.Among) == maxBetter {
			break
		}
		if node.Name == from.Name || node.weight+broughtWeight-nearby.ownWeightOn(node.Node, from) <= presentWeight {
			continue
		}
		hasHardware := bringsDevice || flow.Suits(agent, node.Name)
		if hasHardware && ranked.shape.SoftTaints(node.Node) <= ranked.shape.SoftTaints(from) {
			move.Among = append(move.Among, node.Name)
		}
	}
	if w.freeOptionalWeight(agent, from, holder.Devices) > 0 {
		move.Among = append(move.Among, from.Name)
	}
	return move, len(move.Among) > 0
}

// NewDevices returns the free devices on a holder's node that its requests with all would take now.
func (w *WhatIf) NewDevices(holder *ledger.Holder, node *corev1.Node) (labels []string) {
	agent := w.plan.Pool.Find(holder.Agent.Name)
	if w.plan.Flow.Node(node.Name) == nil {
		w.updateMatchingFor(NextPod(w.holdings, holder.Pod))
	}
	for i := range agent.Needs.Devices {
		if request := &agent.Needs.Devices[i]; request.All {
			for _, d := range w.plan.Flow.FreeDevices(agent.Name, request, node) {
				labels = append(labels, d.Label)
			}
		}
	}
	return slices.DeleteFunc(labels, func(label string) bool { return slices.Contains(holder.Devices.Labels(), label) })
}
