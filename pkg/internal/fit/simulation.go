package fit

import (
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"
	klog "k8s.io/klog/v2"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// Simulation implements placement.Cluster. It keeps only what differs from the real cluster.
type Simulation struct {
	ctx       context.Context
	simulator *Simulator

	// nodes starts as the caller's, and a node is copied whenever it changes.
	nodes    []fwk.NodeInfo
	position map[string]int
	added    map[types.UID]bool
	// objects has the claims, volumes and classes that differ. Nil stands for one that is gone.
	objects map[objectKey]metav1.Object
	// allocations has the claims that added pods have had devices allocated for, by pod.
	allocations map[types.UID][]*resourcev1.ResourceClaim
	// released is the real claims whose devices are free again.
	released  map[cache.ObjectName]types.UID
	templates map[cache.ObjectName]templateResult
	// reserving is the pod whose claims are being allocated.
	reserving types.UID

	undo []func()
}

var _ placement.Cluster = (*Simulation)(nil)

// Simulate starts from those nodes, and never changes them.
func (s *Simulator) Simulate(ctx context.Context, nodes []fwk.NodeInfo) *Simulation {
	sim := &Simulation{
		ctx: ctx, simulator: s, nodes: slices.Clone(nodes), position: make(map[string]int, len(nodes)),
		added: map[types.UID]bool{}, objects: map[objectKey]metav1.Object{}, allocations: map[types.UID][]*resourcev1.ResourceClaim{},
		released: map[cache.ObjectName]types.UID{}, templates: map[cache.ObjectName]templateResult{},
	}
	for i, info := range nodes {
		sim.position[info.Node().Name] = i
	}
	return sim
}

func (s *Simulation) enter() (leave func()) {
	s.simulator.mu.Lock()
	s.simulator.current.Store(s)
	return func() {
		s.simulator.current.Store(nil)
		s.simulator.mu.Unlock()
	}
}

// Nodes implements placement.Cluster.
func (s *Simulation) Nodes() []fwk.NodeInfo { return s.nodes }

// Rules implements placement.Cluster.
func (s *Simulation) Rules() room.Rules { return s.simulator.rules }

// Volumes implements placement.Cluster.
func (s *Simulation) Volumes() volumes.Lookup { return s.simulator.Volumes() }

// ForCycle returns filters that, like a scheduling cycle's, pass over an ignorable extender that fails.
func (s *Simulation) ForCycle(pod *corev1.Pod) *Filters {
	f := s.filters(pod)
	f.strict = false
	return f
}

// Checkpoint implements placement.Cluster.
func (s *Simulation) Checkpoint() (rollback func()) {
	length := len(s.undo)
	return func() {
		for _, step := range slices.Backward(s.undo[length:]) {
			step()
		}
		s.undo = s.undo[:length]
	}
}

// set changes one of the Simulation's maps in a way that can be undone.
func set[K comparable, V any](s *Simulation, m map[K]V, key K, value V) {
	old, had := m[key]
	m[key] = value
	s.undo = append(s.undo, func() {
		if had {
			m[key] = old
		} else {
			delete(m, key)
		}
	})
}

// changeNode gives change a copy of the node, unless there is no such node.
func (s *Simulation) changeNode(name string, change func(fwk.NodeInfo)) {
	i, known := s.position[name]
	if !known {
		return
	}
	old := s.nodes[i]
	s.nodes[i] = old.Snapshot()
	s.undo = append(s.undo, func() { s.nodes[i] = old })
	change(s.nodes[i])
}

func (s *Simulation) podOn(uid types.UID, node string) *corev1.Pod {
	if i, known := s.position[node]; known {
		for _, info := range s.nodes[i].GetPods() {
			if info.GetPod().UID == uid {
				return info.GetPod()
			}
		}
	}
	return nil
}

// Filters implements placement.Cluster.
func (s *Simulation) Filters(pod *corev1.Pod) placement.Filters { return s.filters(pod) }

func (s *Simulation) filters(pod *corev1.Pod) *Filters {
	simulator := s.simulator
	f := &Filters{
		ctx: s.ctx, framework: simulator.framework, state: framework.NewCycleState(), nodes: snapshot{simulator: simulator},
		extenders: simulator.sources.Extenders, sample: simulatedSample, counter: simulator.counter, enter: s.enter, strict: true,
	}
	if len(s.nodes) <= 5*simulatedSample {
		f.sample = len(s.nodes)
	}
	defer s.enter()()
	f.pod, f.err = s.create(pod)
	return f
}

// create returns the pod as it would be once the controllers had made its claims, and makes them.
func (s *Simulation) create(model *corev1.Pod) (*corev1.Pod, error) {
	pod := *model
	pod.Spec.NodeName, pod.Spec.SchedulingGroup, pod.Status.NominatedNodeName = "", nil, ""
	s.createStandIns(&pod)
	s.simulator.lacking.assumePassing(s, &pod)
	s.createVolumeClaims(&pod)
	s.releaseLeftOverDevices(&pod)
	return &pod, s.createResourceClaims(&pod)
}

// Add implements placement.Cluster. A pod that does not fit the node gets no devices there.
func (s *Simulation) Add(model *corev1.Pod, node string) {
	f := s.filters(model)
	f.extenders = nil
	pod := f.pod
	needsDevices := len(pod.Spec.ResourceClaims) > 0 || len(f.Devices().Extended) > 0
	if needsDevices {
		passing, _ := f.Passing([]string{node}, 1)
		needsDevices = len(passing) > 0
	}
	defer s.enter()()
	if needsDevices {
		s.reserving = pod.UID
		// It only records what Filter has found.
		_ = f.framework.RunReservePluginsReserve(s.ctx, f.state, pod, node)
	}
	set(s, s.added, pod.UID, true)
	pod.Spec.NodeName = node
	s.changeNode(node, func(info fwk.NodeInfo) {
		s.bindVolumes(pod, info.Node())
		addPod(info, pod)
	})
}

func addPod(node fwk.NodeInfo, pod *corev1.Pod) {
	info, _ := framework.NewPodInfo(pod) // the API server has validated the affinity terms
	node.AddPodInfo(info)
}

// Remove implements placement.Cluster.
func (s *Simulation) Remove(uid types.UID, node string) *corev1.Pod {
	defer s.enter()()
	s.releaseDevices(uid)
	pod := s.podOn(uid, node)
	if pod != nil {
		s.changeNode(node, func(info fwk.NodeInfo) {
			_ = info.RemovePod(klog.FromContext(s.ctx), pod) // it is there
			s.detachVolumes(pod, info)
		})
	}
	return pod
}

// Terminate implements placement.Cluster.
func (s *Simulation) Terminate(uid types.UID, node string) {
	if pod := s.podOn(uid, node); pod != nil && pod.DeletionTimestamp == nil {
		terminating := *pod
		terminating.DeletionTimestamp = &metav1.Time{}
		s.changeNode(node, func(info fwk.NodeInfo) {
			_ = info.RemovePod(klog.FromContext(s.ctx), pod) // it is there
			addPod(info, &terminating)
		})
	}
}
