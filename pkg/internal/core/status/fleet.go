package status

import (
	"cmp"
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	fwk "k8s.io/kube-scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/observe"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/privacy"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/successor"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// Objects is the part of a cluster that says who holds what, and who waits.
type Objects struct {
	Nodes       []*corev1.Node
	Pods        []*corev1.Pod
	Leases      []ledger.Lease
	Deployments []*appsv1.Deployment
	Sets        []*appsv1.ReplicaSet
	Conditions  map[roster.PoolKey]Conditions
	// Admission has the StatefulSets, quotas and LimitRanges, which decide whether a pod is made.
	Admission successor.Objects
}

// Fleet is a cluster as a scheduler with some roster would see it.
type Fleet struct {
	// The ledger's methods are part of what makes it a Cluster.
	*ledger.Ledger
	successor.Objects
	podsByName map[types.NamespacedName]*corev1.Pod
	// pods is those that have not ended.
	pods       map[types.UID]*corev1.Pod
	nodes      map[string]*corev1.Node
	families   []*owners.Family
	sets       map[types.UID]*appsv1.ReplicaSet
	conditions map[roster.PoolKey]Conditions
	simulate   func([]fwk.NodeInfo) placement.Cluster
}

// Cluster is a Fleet in kubectl agents, and the informers' caches in the scheduler.
type Cluster interface {
	observe.Cluster
	disruption.Cluster
}

var _ Cluster = (*Fleet)(nil)

// NewFleet may change the objects. Simulate may be nil if no question about a place is asked.
func NewFleet(r *roster.Roster, objects Objects, simulate func([]fwk.NodeInfo) placement.Cluster) *Fleet {
	f := &Fleet{
		Ledger: ledger.New(r), simulate: simulate, conditions: objects.Conditions,
		Objects: objects.Admission, podsByName: map[types.NamespacedName]*corev1.Pod{},
		pods: map[types.UID]*corev1.Pod{}, nodes: map[string]*corev1.Node{}, sets: map[types.UID]*appsv1.ReplicaSet{},
	}
	for _, lease := range objects.Leases {
		f.SetLease(lease)
	}
	for _, node := range objects.Nodes {
		f.nodes[node.Name] = node
	}
	byOwner := map[types.UID][]*appsv1.ReplicaSet{}
	for _, set := range objects.Sets {
		f.sets[set.UID] = set
		owner := kube.ControllerUID(set)
		byOwner[owner] = append(byOwner[owner], set)
	}
	for _, deployment := range objects.Deployments {
		f.families = append(f.families, owners.NewFamily(deployment, byOwner[deployment.UID]))
		delete(byOwner, deployment.UID)
	}
	// The scheduler waits to see an owner. Here one that is missing will never come.
	for _, set := range slices.Concat(slices.Collect(maps.Values(byOwner))...) {
		set.OwnerReferences = nil
	}
	for _, pod := range objects.Pods {
		f.addStandInOwner(pod)
		if !kube.HasPodEnded(pod) {
			f.AddPod(pod)
		}
	}
	return f
}

// addStandInOwner is for a controller that was not read: see owners.Templates.
func (f *Fleet) addStandInOwner(pod *corev1.Pod) {
	owner := metav1.GetControllerOfNoCopy(pod)
	if owner == nil {
		return
	}
	meta := metav1.ObjectMeta{Namespace: pod.Namespace, Name: owner.Name, UID: owner.UID}
	switch {
	case owner.Kind == "ReplicaSet" && f.sets[owner.UID] == nil:
		f.sets[owner.UID] = &appsv1.ReplicaSet{ObjectMeta: meta}
	case owner.Kind == "StatefulSet" && f.StatefulSet(owner.UID) == nil:
		f.StatefulSets = append(slices.Clip(f.StatefulSets), &appsv1.StatefulSet{ObjectMeta: meta})
	}
}

// ReaderOf implements placement.Disclosing. A fleet has only what the user of kubectl agents has the right to read.
func (*Fleet) ReaderOf(pool roster.PoolKey) privacy.Reader {
	return privacy.Reader{Pool: pool, SeesAll: true}
}

// HolderOf names a device's holders, whatever their namespaces.
func (f *Fleet) HolderOf(device roster.DeviceKey, asker roster.PoolKey) string {
	return f.DescribeHolders(device, f.ReaderOf(asker))
}

// AddPod adds a pod, or replaces the one with its UID.
func (f *Fleet) AddPod(pod *corev1.Pod) {
	f.pods[pod.UID] = pod
	f.podsByName[types.NamespacedName{Namespace: pod.Namespace, Name: pod.Name}] = pod
	f.SetPod(pod)
}

// RemovePod ends a pod.
func (f *Fleet) RemovePod(pod *corev1.Pod) {
	delete(f.pods, pod.UID)
	if named := f.PodNamed(pod.Namespace, pod.Name); named != nil && named.UID == pod.UID {
		delete(f.podsByName, types.NamespacedName{Namespace: pod.Namespace, Name: pod.Name})
	}
	f.DeletePod(pod.UID, true)
}

// AddSet gives a Deployment that has no ReplicaSet its first.
func (f *Fleet) AddSet(family *owners.Family, set *appsv1.ReplicaSet) {
	family.Sets = []*appsv1.ReplicaSet{set}
	f.sets[set.UID] = set
}

// Pods returns the pods that have not ended, in no order.
func (f *Fleet) Pods() []*corev1.Pod { return slices.Collect(maps.Values(f.pods)) }

// PodNamed implements successor.Cluster.
func (f *Fleet) PodNamed(namespace, name string) *corev1.Pod {
	return f.podsByName[types.NamespacedName{Namespace: namespace, Name: name}]
}

// PodsIn implements successor.Cluster.
func (f *Fleet) PodsIn(namespace string) []*corev1.Pod {
	return successor.InNamespace(f.Pods(), namespace)
}

// FailingSets implements successor.Cluster.
func (f *Fleet) FailingSets(namespace string) []*appsv1.ReplicaSet {
	all := successor.InNamespace(slices.Collect(maps.Values(f.sets)), namespace)
	return slices.DeleteFunc(all, func(set *appsv1.ReplicaSet) bool { return successor.CreationFailure(set) == nil })
}

// Node returns nil if there is no such node.
func (f *Fleet) Node(name string) *corev1.Node { return f.nodes[name] }

// Nodes returns the nodes, in no order.
func (f *Fleet) Nodes() []*corev1.Node { return slices.Collect(maps.Values(f.nodes)) }

// Simulate returns a copy of the fleet's cluster.
func (f *Fleet) Simulate() placement.Cluster { return f.simulate(room.NodeInfos(f.Nodes(), f.Pods())) }

// Volumes implements disruption.Cluster.
func (f *Fleet) Volumes() volumes.Lookup {
	if f.simulate == nil {
		return nil
	}
	return f.simulate(nil).Volumes()
}

// Set implements owners.Lookup.
func (f *Fleet) Set(uid types.UID) *appsv1.ReplicaSet { return f.sets[uid] }

// Named implements owners.Lookup.
func (f *Fleet) Named(namespace, deployment string) *owners.Family {
	for _, family := range f.families {
		if family.Deployment.Namespace == namespace && family.Deployment.Name == deployment {
			return family
		}
	}
	return nil
}

// PodsOf returns the pods that a pool selects, by name, whichever scheduler they name.
func (f *Fleet) PodsOf(pool *roster.Pool) []*corev1.Pod {
	pods := slices.DeleteFunc(f.Pods(), func(pod *corev1.Pod) bool { return !pool.Selects(pod) })
	slices.SortFunc(pods, func(a, b *corev1.Pod) int { return cmp.Compare(a.Name, b.Name) })
	return pods
}

// Waiting returns the pool's pods that the scheduler has yet to place, by name.
func (f *Fleet) Waiting(pool *roster.Pool) []*corev1.Pod {
	return observe.NewPool(pool, f.PoolView(pool.PoolKey)).PendingPods
}

// Conditions returns what the leader has stored for a pool.
func (f *Fleet) Conditions(pool roster.PoolKey) Conditions { return f.conditions[pool] }

// FamiliesOf returns the Deployments whose pods a pool selects, whichever scheduler they name.
func (f *Fleet) FamiliesOf(pool *roster.Pool) []*owners.Family {
	return slices.DeleteFunc(slices.Clone(f.families), func(family *owners.Family) bool { return !pool.SelectsPodsOf(family.Deployment) })
}
