package invariant

import (
	"cmp"
	"maps"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
)

// DevicePrefix starts the key of each node label that is a device.
const DevicePrefix = "tty.example.com/"

// Agent is what a test has declared. It is the checker's own model of a roster's entry.
type Agent struct {
	// Name is unique in the namespace. The pool's pods have the label app=<Pool>.
	Name, Pool   string
	Params       map[string]string
	NodeSelector map[string]string
	// Devices is how many it needs, of any kind.
	Devices  int
	Disabled bool
}

func (a Agent) selects(node *corev1.Node) bool {
	return labels.SelectorFromSet(a.NodeSelector).Matches(labels.Set(node.Labels))
}

// Roster is all the agents of one namespace.
type Roster []Agent

func (r Roster) find(name string) (Agent, bool) {
	if i := slices.IndexFunc(r, func(a Agent) bool { return a.Name == name && !a.Disabled }); i >= 0 {
		return r[i], true
	}
	return Agent{}, false
}

type edition struct {
	Roster
	// replaced is zero for the one in the file now.
	replaced time.Time
}

// Fleet is a Checker that also knows the roster, the nodes and the Deployments,
// so that it can judge evictions and the state at rest. Nodes must keep their labels,
// and a Deployment must never go back to an earlier image.
type Fleet struct {
	*Checker
	namespace string
	now       func() time.Time

	// The checker's lock guards the rest.
	editions    []edition
	pods        map[string]*corev1.Pod
	nodes       map[string]*corev1.Node
	deployments map[string]*appsv1.Deployment
	leases      map[string]*coordinationv1.Lease
	evictions   map[Cause]int
}

// NewFleet returns a fleet whose pools are in that namespace.
func NewFleet(namespace string) *Fleet {
	return &Fleet{
		Checker: NewChecker(), namespace: namespace, now: time.Now, editions: []edition{{}},
		pods: map[string]*corev1.Pod{}, nodes: map[string]*corev1.Node{}, deployments: map[string]*appsv1.Deployment{},
		leases: map[string]*coordinationv1.Lease{}, evictions: map[Cause]int{},
	}
}

// SetRoster must be called before the file is written. The caller must not change the roster afterwards.
func (f *Fleet) SetRoster(roster Roster) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if last := len(f.editions) - 1; f.editions[last].Roster == nil {
		f.editions = f.editions[:last]
	} else {
		f.editions[last].replaced = f.now()
	}
	f.editions = append(f.editions, edition{Roster: roster})
}

// Observe takes the next version of any object, in the order in which they were stored.
func (f *Fleet) Observe(object metav1.Object, deleted bool) {
	switch o := object.(type) {
	case *corev1.Pod:
		f.Pod(o, deleted)
	case *discoveryv1.EndpointSlice:
		f.Slice(o, deleted)
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	switch o := object.(type) {
	case *corev1.Pod:
		if before := f.pods[o.Name]; isEvicted(o) && (before == nil || !isEvicted(before)) {
			f.judgeEviction(o)
		}
		keep(f.pods, o, deleted)
	case *corev1.Node:
		keep(f.nodes, o, deleted)
	case *appsv1.Deployment:
		keep(f.deployments, o, deleted)
	case *coordinationv1.Lease:
		keep(f.leases, o, deleted)
	}
}

func keep[T metav1.Object](objects map[string]T, object T, deleted bool) {
	objects[object.GetName()] = object
	if deleted {
		delete(objects, object.GetName())
	}
}

// Pods returns the pods that exist, by name. The caller must not change them.
func (f *Fleet) Pods() []*corev1.Pod {
	f.mu.Lock()
	defer f.mu.Unlock()
	return slices.SortedFunc(maps.Values(f.pods), func(a, b *corev1.Pod) int { return cmp.Compare(a.Name, b.Name) })
}

// Lease returns the Lease of that name, or an empty one. The caller must not change it.
func (f *Fleet) Lease(name string) *coordinationv1.Lease {
	f.mu.Lock()
	defer f.mu.Unlock()
	return cmp.Or(f.leases[name], &coordinationv1.Lease{})
}
