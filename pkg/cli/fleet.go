package cli

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	fwk "k8s.io/kube-scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/lifecycle"
)

// fleet is a cluster as a scheduler with that roster would see it.
type fleet struct {
	*ledger.Ledger
	// pods is those that have not ended.
	pods     map[types.UID]*corev1.Pod
	nodes    map[string]*corev1.Node
	families []*owners.Family
	bySet    map[types.UID]*owners.Family
	infos    func() []fwk.NodeInfo
}

var _ lifecycle.Cluster = (*fleet)(nil)

func newFleet(r *roster.Roster, c *objects) *fleet {
	f := &fleet{Ledger: ledger.New(r), pods: map[types.UID]*corev1.Pod{}, nodes: map[string]*corev1.Node{}, bySet: map[types.UID]*owners.Family{}}
	for _, lease := range c.leases {
		f.SetLease(claim.Decode(lease))
	}
	for _, node := range c.nodes {
		f.nodes[node.Name] = node
	}
	for _, pod := range c.pods {
		if !ledger.Ended(pod) {
			f.addPod(pod)
		}
	}
	sets := map[types.UID][]*appsv1.ReplicaSet{}
	for _, set := range c.sets {
		sets[ledger.OwnerOf(set)] = append(sets[ledger.OwnerOf(set)], set)
	}
	for _, deployment := range c.deployments {
		family := owners.NewFamily(deployment, sets[deployment.UID])
		f.families = append(f.families, family)
		for _, set := range family.Sets {
			f.bySet[set.UID] = family
		}
	}
	f.forgetInfos()
	return f
}

func (f *fleet) addPod(pod *corev1.Pod) {
	f.pods[pod.UID] = pod
	f.SetPod(pod)
	f.forgetInfos()
}

func (f *fleet) removePod(pod *corev1.Pod) {
	delete(f.pods, pod.UID)
	f.DeletePod(pod.UID, true)
	f.forgetInfos()
}

func (f *fleet) forgetInfos() {
	f.infos = sync.OnceValue(func() []fwk.NodeInfo {
		return room.NodeInfos(slices.Collect(maps.Values(f.nodes)), slices.Collect(maps.Values(f.pods)))
	})
}

func (f *fleet) Node(name string) *corev1.Node { return f.nodes[name] }

func (f *fleet) NodeInfos() []fwk.NodeInfo { return f.infos() }

func (f *fleet) Named(namespace, deployment string) *owners.Family {
	for _, family := range f.families {
		if family.Deployment.Namespace == namespace && family.Deployment.Name == deployment {
			return family
		}
	}
	return nil
}

func (f *fleet) OfPod(pod *corev1.Pod) (family *owners.Family, known bool) {
	return f.bySet[ledger.OwnerOf(pod)], true
}

// podsOf returns the pods that a pool selects, by name, whichever scheduler they name.
func (f *fleet) podsOf(pool *roster.Pool) []*corev1.Pod {
	pods := slices.DeleteFunc(slices.Collect(maps.Values(f.pods)), func(pod *corev1.Pod) bool { return !pool.Selects(pod) })
	slices.SortFunc(pods, func(a, b *corev1.Pod) int { return cmp.Compare(a.Name, b.Name) })
	return pods
}

// waiting returns the pool's pods that the scheduler has yet to place.
func (f *fleet) waiting(pool *roster.Pool) []*corev1.Pod {
	return slices.DeleteFunc(f.podsOf(pool), func(pod *corev1.Pod) bool {
		return pod.Spec.NodeName != "" || pod.DeletionTimestamp != nil || pod.Spec.SchedulerName != f.Roster().SchedulerName
	})
}

// familiesOf returns the Deployments whose pods a pool selects, whichever scheduler they name.
func (f *fleet) familiesOf(pool *roster.Pool) []*owners.Family {
	return slices.DeleteFunc(slices.Clone(f.families), func(family *owners.Family) bool { return !pool.Selects(templatePod(family)) })
}

// held counts the agents that a Deployment's pods have.
func (f *fleet) held(family *owners.Family) (agents int) {
	for _, set := range family.Sets {
		agents += f.Owned(set.UID)
	}
	return agents
}

// templatePod returns a pod such as a Deployment would make, before admission.
func templatePod(family *owners.Family) *corev1.Pod {
	template := family.Deployment.Spec.Template.DeepCopy()
	pod := &corev1.Pod{ObjectMeta: template.ObjectMeta, Spec: template.Spec}
	pod.Namespace = family.Deployment.Namespace
	pod.Spec.SchedulerName = cmp.Or(pod.Spec.SchedulerName, corev1.DefaultSchedulerName)
	defaultRequests(&pod.Spec)
	return pod
}

// barePod stands in for the pods of a pool that has none yet.
func barePod(pool *roster.Pool) *corev1.Pod {
	return &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: pool.Namespace}}
}

// decide asks what the scheduler would do to a pool's holders in the end: with no
// limit on how many may be down, and with lost hardware staying lost.
func (f *fleet) decide(pool *roster.Pool, now time.Time) lifecycle.Decision {
	unlimited := *pool
	unlimited.MaxUnavailable = len(pool.Agents) + 1
	view := f.View()
	lost := make(map[types.UID]time.Time, len(view.Holders))
	for _, h := range view.Holders {
		lost[h.Pod.UID] = now.Add(-pool.HardwareLostAfter)
	}
	return lifecycle.Decide(lifecycle.State{Now: now, Pool: &unlimited, View: view, Cluster: f, Memory: lifecycle.Memory{LostSince: lost}})
}

func describeImpostor(i ledger.Impostor) string {
	return fmt.Sprintf("pod %s claims %s, which pod %s holds; delete the one that should not run", ledger.RefTo(i.Pod), i.What, ledger.RefTo(i.Of.Pod))
}
