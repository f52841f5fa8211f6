package simulation

import (
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	fwk "k8s.io/kube-scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

// holders is how many agents may share a GPU.
const holders = 2

// both is the labels that both nodes have: a GPU each, and the same three cameras.
var both = []string{invariant.SharedPrefix + "G=t4", invariant.NetworkPrefix + "X=axis", invariant.NetworkPrefix + "Y=axis", invariant.NetworkPrefix + "Z=axis"}

// nodes have a device of each kind for each agent that needs one, and room for any number of pods.
var nodes = []*corev1.Node{
	rostertest.Node("n1", 1000, append([]string{invariant.DevicePrefix + "A=ftdi", invariant.DevicePrefix + "B=ftdi"}, both...)...),
	rostertest.Node("n2", 1000, append([]string{invariant.DevicePrefix + "C=ftdi"}, both...)...),
}

var nodeInfos = room.NodeInfos(nodes, nil)

// roomy stands in for kube-scheduler's plugins, which pass every node since none is ever full.
// It prefers one node, so that two attempts for one pod may choose differently.
type roomy struct{ preferred string }

func (roomy) Passing(nodes []string, _ int) ([]string, error)   { return slices.Clone(nodes), nil }
func (roomy) Promising(nodes []string, _ int) ([]string, error) { return slices.Clone(nodes), nil }
func (roomy) Refusal(string) room.Cause                         { return room.Cause{} }
func (roomy) Sample() int                                       { return len(nodes) }
func (roomy) Devices() room.Devices                             { return room.Devices{} }
func (roomy) Nodes() []fwk.NodeInfo                             { return nodeInfos }
func (roomy) Volumes() volumes.Lookup                           { return nil }
func (roomy) Rules() room.Rules                                 { return room.Rules{} }
func (r roomy) Filters(*corev1.Pod) placement.Filters           { return r }
func (roomy) Add(*corev1.Pod, string)                           {}
func (roomy) Remove(types.UID, string) *corev1.Pod              { return nil }
func (roomy) Terminate(types.UID, string)                       {}
func (roomy) Checkpoint() func()                                { return func() {} }

func (r roomy) Scores(nodes []string) ([]placement.Score, error) {
	scores := make([]placement.Score, len(nodes))
	if i := slices.Index(nodes, r.preferred); i >= 0 {
		scores[i].Total = 1
	}
	return scores, nil
}

// caches is what a scheduler knows beside its ledger. Each pool's pods belong to a ReplicaSet with no Deployment.
type caches struct{ *ledger.Ledger }

func (caches) Set(uid types.UID) *appsv1.ReplicaSet {
	return &appsv1.ReplicaSet{ObjectMeta: metav1.ObjectMeta{Name: string(uid), UID: uid}}
}

func (caches) StatefulSet(types.UID) *appsv1.StatefulSet { return nil }
func (caches) Volumes() volumes.Lookup                   { return nil }
func (caches) LimitRanges(string) []*corev1.LimitRange   { return nil }
func (caches) Quotas(string) []*corev1.ResourceQuota     { return nil }

// Only a StatefulSet or a quota makes anyone look for these.
func (caches) PodNamed(_, _ string) *corev1.Pod            { return nil }
func (caches) PodsIn(string) []*corev1.Pod                 { return nil }
func (caches) FailingSets(string) []*appsv1.ReplicaSet     { return nil }
func (caches) StatefulSetsIn(string) []*appsv1.StatefulSet { return nil }

func (caches) Named(string, string) *owners.Family { return nil }
func (caches) Nodes() []*corev1.Node               { return slices.Clone(nodes) }
func (caches) Simulate() placement.Cluster         { return roomy{} }

func (caches) Node(name string) *corev1.Node {
	return nodes[slices.IndexFunc(nodes, func(node *corev1.Node) bool { return node.Name == name })]
}
