package fit_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/informers"
	fwk "k8s.io/kube-scheduler/framework"
	schedulerconfig "k8s.io/kubernetes/pkg/scheduler/apis/config"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit/fittest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func selecting(app string) *metav1.LabelSelector {
	return &metav1.LabelSelector{MatchLabels: map[string]string{"app": app}}
}

func cpuOf(milliCPU int64) corev1.ResourceRequirements {
	return corev1.ResourceRequirements{Requests: corev1.ResourceList{corev1.ResourceCPU: *resource.NewMilliQuantity(milliCPU, resource.DecimalSI)}}
}

// templates differ from the first in one way each.
var templates = []func(*corev1.Pod){
	func(*corev1.Pod) {},
	func(pod *corev1.Pod) { pod.Spec.Containers[0].Resources = cpuOf(700) },
	func(pod *corev1.Pod) { pod.Spec.Containers[0].Image = "large:1" },
	func(pod *corev1.Pod) { pod.Spec.Containers[0].Ports = []corev1.ContainerPort{{HostPort: 80}} },
	func(pod *corev1.Pod) { pod.Spec.NodeSelector = map[string]string{"rack": "1"} },
	func(pod *corev1.Pod) {
		pod.Spec.Tolerations = []corev1.Toleration{{Operator: corev1.TolerationOpExists}}
	},
	func(pod *corev1.Pod) { pod.Namespace = "other" },
	func(pod *corev1.Pod) { pod.OwnerReferences = nil },
	func(pod *corev1.Pod) {
		pod.Labels["app"] = "web"
		pod.OwnerReferences[0].Name = "web"
	},
	func(pod *corev1.Pod) {
		rack := corev1.NodeSelectorRequirement{Key: "rack", Operator: corev1.NodeSelectorOpIn, Values: []string{"0"}}
		pod.Spec.Affinity = &corev1.Affinity{NodeAffinity: &corev1.NodeAffinity{PreferredDuringSchedulingIgnoredDuringExecution: []corev1.PreferredSchedulingTerm{
			{Weight: 5, Preference: corev1.NodeSelectorTerm{MatchExpressions: []corev1.NodeSelectorRequirement{rack}}},
		}}}
	},
	// The pods of the next two bear on where the others go.
	func(pod *corev1.Pod) {
		pod.Spec.Affinity = &corev1.Affinity{PodAntiAffinity: &corev1.PodAntiAffinity{RequiredDuringSchedulingIgnoredDuringExecution: []corev1.PodAffinityTerm{
			{TopologyKey: "rack", LabelSelector: selecting("web")},
		}}}
	},
	func(pod *corev1.Pod) {
		pod.Spec.Affinity = &corev1.Affinity{PodAffinity: &corev1.PodAffinity{PreferredDuringSchedulingIgnoredDuringExecution: []corev1.WeightedPodAffinityTerm{
			{Weight: 5, PodAffinityTerm: corev1.PodAffinityTerm{TopologyKey: "rack", LabelSelector: selecting("web")}},
		}}}
	},
	spreading(corev1.DoNotSchedule),
	spreading(corev1.ScheduleAnyway),
}

func spreading(action corev1.UnsatisfiableConstraintAction) func(*corev1.Pod) {
	return func(pod *corev1.Pod) {
		pod.Spec.TopologySpreadConstraints = []corev1.TopologySpreadConstraint{{MaxSkew: 1, TopologyKey: "rack", WhenUnsatisfiable: action, LabelSelector: selecting("agent")}}
	}
}

// podOf has a token volume with a name of its own, as every real pod has.
func podOf(template, number int) *corev1.Pod {
	name := fmt.Sprint("pod-", number)
	pod := rostertest.Pod(name, "agent")
	pod.Spec.Volumes = []corev1.Volume{{Name: name, VolumeSource: corev1.VolumeSource{Projected: &corev1.ProjectedVolumeSource{}}}}
	pod.Spec.Containers = []corev1.Container{{Image: "small:1", Resources: cpuOf(200), VolumeMounts: []corev1.VolumeMount{{Name: name}}}}
	templates[template](pod)
	return pod
}

func randomNode(random *rand.Rand, name string) fwk.NodeInfo {
	drawn := node(name, 6, fmt.Sprint("rack=", random.IntN(3)))
	drawn.Status.Allocatable[corev1.ResourceCPU] = *resource.NewQuantity(1+random.Int64N(3), resource.DecimalSI)
	drawn.Status.Allocatable[corev1.ResourceMemory] = resource.MustParse("4Gi")
	if zone := random.IntN(4); zone > 0 {
		drawn.Labels[corev1.LabelTopologyZone] = fmt.Sprint(zone)
	}
	switch random.IntN(10) {
	case 0:
		delete(drawn.Labels, corev1.LabelHostname)
	case 1:
		drawn.Spec.Unschedulable = true
	case 2:
		drawn.Spec.Taints = []corev1.Taint{{Key: "spot", Effect: corev1.TaintEffectPreferNoSchedule}}
	}
	info := framework.NewNodeInfo()
	info.SetNode(drawn)
	if random.IntN(3) == 0 {
		info.ImageStates["large:1"] = &fwk.ImageStateSummary{Size: 1 << 30, NumNodes: 5}
	}
	return info
}

func replicaSets() (sets []runtime.Object) {
	for _, app := range []string{"agent", "web"} {
		sets = append(sets, &appsv1.ReplicaSet{ObjectMeta: inPlant(app), Spec: appsv1.ReplicaSetSpec{Selector: selecting(app)}})
	}
	return sets
}

func namesOf(nodes []fwk.NodeInfo) (all []string) {
	for _, info := range nodes {
		all = append(all, info.Node().Name)
	}
	return all
}

// answerOf returns some promising nodes, and their scores.
func answerOf(t *testing.T, filters *fit.Filters, nodes []string, enough int) (promising []string, scores string) {
	t.Helper()
	promising, err := filters.Promising(nodes, enough)
	if err != nil || len(promising) == 0 {
		return nil, fmt.Sprint(err)
	}
	scored, err := filters.Scores(promising)
	if err != nil {
		t.Fatal(err)
	}
	return promising, fmt.Sprint(scored)
}

func TestTheMemoGivesTheAnswersOfThePluginsThemselves(t *testing.T) {
	simulator := fittest.Simulator(t, replicaSets()...)
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		var nodes []fwk.NodeInfo
		for i := range 14 {
			nodes = append(nodes, randomNode(random, fmt.Sprint("node-", i)))
		}
		cluster := simulator.Simulate(t.Context(), nodes)
		memo := cluster.NewMemo(fittest.Profile(t))
		template := 0
		for step := range 120 {
			if random.IntN(4) == 0 {
				template = random.IntN(2) * random.IntN(len(templates))
			}
			pod := podOf(template, step)
			asked := namesOf(cluster.Nodes())
			random.Shuffle(len(asked), func(i, j int) { asked[i], asked[j] = asked[j], asked[i] })
			enough := 2 + random.IntN(len(asked))
			want, wantScores := answerOf(t, cluster.ForCycle(pod), asked, enough)
			got, gotScores := answerOf(t, cluster.FiltersWith(memo, pod), asked, enough)
			if !reflect.DeepEqual(got, want) || gotScores != wantScores {
				t.Fatalf("seed %d, step %d, template %d: the memo gives\n%v %s\nand the plugins\n%v %s", seed, step, template, got, gotScores, want, wantScores)
			}
			if len(want) > 0 {
				cluster.Add(pod, want[0])
			}
			cluster = disturb(t, random, simulator, cluster, step)
		}
	}
}

// disturb may end a pod, or replace, remove or add a node.
func disturb(t *testing.T, random *rand.Rand, simulator *fit.Simulator, cluster *fit.Simulation, step int) *fit.Simulation {
	nodes := slices.Clone(cluster.Nodes())
	i := random.IntN(len(nodes))
	name := nodes[i].Node().Name
	var first types.UID
	if pods := nodes[i].GetPods(); len(pods) > 0 {
		first = pods[0].GetPod().UID
	}
	switch draw := random.IntN(20); {
	case draw < 10:
		cluster.Remove(first, name)
		return cluster
	case draw < 13:
		cluster.Terminate(first, name)
		return cluster
	case draw == 13:
		nodes[i] = randomNode(random, name)
	case draw == 14 && len(nodes) > 3:
		nodes = slices.Delete(nodes, i, i+1)
	case draw == 15:
		nodes = slices.Insert(nodes, i, randomNode(random, fmt.Sprint("new-", step)))
	case draw == 16:
		slices.Reverse(nodes)
	}
	return simulator.Simulate(t.Context(), nodes)
}

func TestTheMemoServesThePodsOfOneTemplate(t *testing.T) {
	nodes := room.NodeInfos([]*corev1.Node{node("a", 9), node("b", 9), node("c", 9), node("d", 9)}, nil)
	cluster := fittest.Simulator(t, replicaSets()...).Simulate(t.Context(), nodes)
	memo := cluster.NewMemo(fittest.Profile(t))
	for i, asked := range [][]string{{"a", "b"}, {"c", "d"}} {
		pod := podOf(0, i)
		pod.Spec.Containers[0].Resources = corev1.ResourceRequirements{}
		answerOf(t, cluster.FiltersWith(memo, pod), asked, 2)
	}
	if filtered, scored := memo.Remembered(); filtered != 4 || scored != 4 {
		t.Errorf("the memo has the filters' answers for %d nodes and the scores of %d, and not both for all 4", filtered, scored)
	}
}

func TestTheMemoCountsAPodThatHasBeenNominatedSince(t *testing.T) {
	profile := fittest.Profile(t, func(config *schedulerconfig.KubeSchedulerConfiguration) {
		all := &config.Profiles[0].Plugins.MultiPoint
		all.Enabled = slices.DeleteFunc(all.Enabled, func(p schedulerconfig.Plugin) bool { return p.Name == names.DynamicResources })
	})
	nominated := map[string][]fwk.PodInfo{}
	simulator, err := fit.NewSimulator(t.Context(), profile, fit.Sources{
		Informers: informers.NewSharedInformerFactory(nil, 0), Nominated: func(node string) []fwk.PodInfo { return nominated[node] },
	})
	if err != nil {
		t.Fatal(err)
	}
	cluster := simulator.Simulate(t.Context(), room.NodeInfos([]*corev1.Node{node("a", 1), node("b", 1)}, nil))
	memo := cluster.NewMemo(profile)
	promising := func() []string {
		nodes, _ := answerOf(t, cluster.FiltersWith(memo, rostertest.Pod("pod", "agent")), []string{"a", "b"}, 2)
		return nodes
	}
	rostertest.SameLines(t, promising(), "a", "b")
	nominated["a"] = []fwk.PodInfo{&framework.PodInfo{Pod: rostertest.Pod("preemptor", "agent")}}
	rostertest.SameLines(t, promising(), "b")
}
