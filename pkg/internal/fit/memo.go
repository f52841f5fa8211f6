package fit

import (
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	fwk "k8s.io/kube-scheduler/framework"
	schedulerconfig "k8s.io/kubernetes/pkg/scheduler/apis/config"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
)

// localPlugins read nothing but the pod and the one node, so their answers stand until that node's generation changes.
// ImageLocality also reads the number of nodes. Our own filter passes every node while the Placer asks.
var localPlugins = sets.New(
	names.NodeName, names.NodeUnschedulable, names.TaintToleration, names.NodeAffinity, names.NodePorts,
	names.NodeResourcesFit, names.NodeResourcesBalancedAllocation, names.ImageLocality, configv1.PluginName,
)

// claimScorers give every node 0 for a pod that claims nothing but its agent's devices. A Memo serves no other pod.
var claimScorers = sets.New(names.VolumeBinding, names.DynamicResources)

// Memo carries answers from one scheduling cycle to the next. A pool's pods are alike, so between two of them only
// the nodes that have changed are filtered and scored again. It is not used while any other plugin has a say.
// It is for one goroutine.
type Memo struct {
	// wideFilters and wideScores are the profile's plugins that are not local.
	wideFilters, wideScores []string
	devices                 *DeviceCounter
	// spread is nil unless the profile scores by Kubernetes' default spread.
	spread *defaultSpread

	// byNode is about a pod with that spec, in a cluster of that size.
	spec   *corev1.PodSpec
	nodes  int
	byNode map[string]*nodeAnswers
}

// nodeAnswers is what the local plugins have said of a node.
type nodeAnswers struct {
	generation int64
	passes     bool
	// scores is not normalized. It is nil if the node has not been scored.
	scores []fwk.PluginScore
}

// NewMemo is for the framework of that profile.
func NewMemo(profile *Profile, f framework.Framework) *Memo {
	plugins := f.ListPlugins()
	return &Memo{
		wideFilters: wideAmong(plugins.Filter),
		wideScores:  slices.DeleteFunc(wideAmong(plugins.Score), claimScorers.Has),
		devices:     NewDeviceCounter(),
		spread:      newDefaultSpread(profile, plugins, f.SharedInformerFactory()),
	}
}

func wideAmong(set schedulerconfig.PluginSet) (wide []string) {
	for _, plugin := range set.Enabled {
		if !localPlugins.Has(plugin.Name) {
			wide = append(wide, plugin.Name)
		}
	}
	return wide
}

// turnTo forgets all unless the pod is like the last one. It also does so once most of the nodes that it knows have gone.
func (m *Memo) turnTo(pod *corev1.Pod, nodes int) {
	spec := judgedPart(pod)
	if m.nodes != nodes || len(m.byNode) > 2*nodes || !reflect.DeepEqual(m.spec, spec) {
		m.spec = spec
		m.nodes = nodes
		m.byNode = map[string]*nodeAnswers{}
	}
}

// judgedPart leaves out what differs among the pods of one template, and what no local plugin reads.
func judgedPart(pod *corev1.Pod) *corev1.PodSpec {
	spec := pod.Spec
	spec.Hostname = ""
	spec.Volumes = slices.DeleteFunc(slices.Clone(spec.Volumes), func(volume corev1.Volume) bool { return volume.Image == nil })
	spec.InitContainers = withoutMounts(spec.InitContainers)
	spec.Containers = withoutMounts(spec.Containers)
	return &spec
}

func withoutMounts(containers []corev1.Container) []corev1.Container {
	containers = slices.Clone(containers)
	for i := range containers {
		containers[i].VolumeMounts = nil
	}
	return containers
}

// of returns the answers for a node as it is now. The caller adds to them.
func (m *Memo) of(info fwk.NodeInfo) *nodeAnswers {
	name := info.Node().Name
	answers := m.byNode[name]
	if answers == nil || answers.generation != info.GetGeneration() {
		answers = &nodeAnswers{generation: info.GetGeneration()}
		m.byNode[name] = answers
	}
	return answers
}
