package fit

import (
	"math"
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/informers"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
	fwk "k8s.io/kube-scheduler/framework"
	schedulerconfig "k8s.io/kubernetes/pkg/scheduler/apis/config"
	frameworkplugins "k8s.io/kubernetes/pkg/scheduler/framework/plugins"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/helper"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
)

// The skews of the constraints that PodTopologySpread gives a pod with none of its own.
const (
	defaultHostSkew = 3
	defaultZoneSkew = 5
)

// defaultSpread gives the scores that PodTopologySpread would for those constraints. That plugin counts
// the pod's fellows on every node for each pod, and this counts again only where a node has changed.
type defaultSpread struct {
	weight     int64
	selectorOf func(*corev1.Pod) labels.Selector

	// The counts are of those fellows. generations is parallel to the last list of nodes.
	counted      fellows
	generations  []int64
	byGeneration map[int64]*nodeCount
	inZone       map[string]int
}

// fellows says which pods are counted, and on which nodes.
type fellows struct {
	namespace    string
	selector     labels.Selector
	nodeSelector map[string]string
	affinity     *corev1.Affinity
}

type nodeCount struct {
	zone                 string
	hasZone, hasHostname bool
	// forZone is the fellows, or 0 on a node that the pod's own affinity rules out.
	fellows, forZone int
}

// newDefaultSpread returns nil if the profile spreads in another way, or has a plugin of an embedding program that could see withoutDefaultSpread.
func newDefaultSpread(profile *Profile, plugins *schedulerconfig.Plugins, factory informers.SharedInformerFactory) *defaultSpread {
	stock := frameworkplugins.NewInTreeRegistry()
	isForeign := func(plugin schedulerconfig.Plugin) bool { return stock[plugin.Name] == nil }
	isSpread := func(plugin schedulerconfig.Plugin) bool { return plugin.Name == names.PodTopologySpread }
	args := argsOf[*schedulerconfig.PodTopologySpreadArgs](profile)
	i := slices.IndexFunc(plugins.Score.Enabled, isSpread)
	if i < 0 || args == nil || args.DefaultingType != schedulerconfig.SystemDefaulting || slices.ContainsFunc(plugins.PreScore.Enabled, isForeign) {
		return nil
	}
	core, apps := factory.Core().V1(), factory.Apps().V1()
	services, controllers := core.Services().Lister(), core.ReplicationControllers().Lister()
	replicaSets, statefulSets := apps.ReplicaSets().Lister(), apps.StatefulSets().Lister()
	return &defaultSpread{
		weight: int64(plugins.Score.Enabled[i].Weight),
		selectorOf: func(pod *corev1.Pod) labels.Selector {
			return helper.DefaultSelector(pod, services, controllers, replicaSets, statefulSets)
		},
	}
}

// withoutDefaultSpread returns a pod for which PodTopologySpread skips its PreScore: it has a constraint of its own, and no soft one.
func withoutDefaultSpread(pod *corev1.Pod) *corev1.Pod {
	constrained := *pod
	constrained.Spec.TopologySpreadConstraints = []corev1.TopologySpreadConstraint{{WhenUnsatisfiable: corev1.DoNotSchedule}}
	return &constrained
}

// addTo adds to the totals of the candidates, which are some of all the nodes.
func (s *defaultSpread) addTo(scored []fwk.NodePluginScores, pod *corev1.Pod, candidates, all []fwk.NodeInfo) {
	counted := fellows{pod.Namespace, s.selectorOf(pod), pod.Spec.NodeSelector, pod.Spec.Affinity}
	if counted.selector.Empty() {
		return
	}
	s.recount(counted, all)
	crowding := s.crowdingOf(candidates)
	least, most := slices.Min(crowding), slices.Max(crowding)
	for i := range scored {
		score := fwk.MaxScore
		if most > 0 {
			score = fwk.MaxScore * (most + least - crowding[i]) / most
		}
		scored[i].TotalScore += s.weight * score
	}
}

// crowdingOf is higher for a node that has more fellows, or whose zone has. A fellow weighs more where there are more nodes or zones to choose from.
func (s *defaultSpread) crowdingOf(candidates []fwk.NodeInfo) []int64 {
	counts := make([]*nodeCount, len(candidates))
	zones := sets.New[string]()
	for i, info := range candidates {
		counts[i] = s.byGeneration[info.GetGeneration()]
		zones.Insert(counts[i].zone)
	}
	hostWeight := math.Log(float64(len(candidates) + 2))
	zoneWeight := math.Log(float64(zones.Len() + 2))
	crowding := make([]int64, len(candidates))
	for i, count := range counts {
		sum := 0.0
		if count.hasHostname {
			sum += float64(count.fellows)*hostWeight + (defaultHostSkew - 1)
		}
		if count.hasZone {
			sum += float64(s.inZone[count.zone])*zoneWeight + (defaultZoneSkew - 1)
		}
		crowding[i] = int64(math.Round(sum))
	}
	return crowding
}

// recount goes by positions in the list, since no two nodes share a generation.
func (s *defaultSpread) recount(counted fellows, all []fwk.NodeInfo) {
	if len(all) != len(s.generations) || !reflect.DeepEqual(counted, s.counted) {
		s.counted = counted
		s.generations = make([]int64, len(all))
		s.byGeneration = make(map[int64]*nodeCount, len(all))
		s.inZone = map[string]int{}
	}
	var changed []fwk.NodeInfo
	for i, info := range all {
		if s.generations[i] == info.GetGeneration() {
			continue
		}
		if old := s.byGeneration[s.generations[i]]; old != nil {
			s.inZone[old.zone] -= old.forZone
			delete(s.byGeneration, s.generations[i])
		}
		s.generations[i] = info.GetGeneration()
		changed = append(changed, info)
	}
	required := nodeaffinity.NewRequiredNodeAffinity(counted.nodeSelector, counted.affinity)
	for _, info := range changed {
		count := &nodeCount{fellows: room.CountSpreadPods(info, counted.namespace, counted.selector)}
		count.zone, count.hasZone = info.Node().Labels[corev1.LabelTopologyZone]
		_, count.hasHostname = info.Node().Labels[corev1.LabelHostname]
		if isEligible, _ := required.Match(info.Node()); isEligible { // the API server has validated the terms
			count.forZone = count.fellows
		}
		s.byGeneration[info.GetGeneration()] = count
		s.inZone[count.zone] += count.forZone
	}
}
