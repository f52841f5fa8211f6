package fit

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"

	resourcev1 "k8s.io/api/resource/v1"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/tools/cache"
	fwk "k8s.io/kube-scheduler/framework"
	schedulercache "k8s.io/kubernetes/pkg/scheduler/backend/cache"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	frameworkplugins "k8s.io/kubernetes/pkg/scheduler/framework/plugins"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/nodevolumelimits"
	frameworkruntime "k8s.io/kubernetes/pkg/scheduler/framework/runtime"
	schedulermetrics "k8s.io/kubernetes/pkg/scheduler/metrics"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// simulatedSample is how many nodes a simulation compares in a cluster too large for the scheduler to compare all.
const simulatedSample = 20

// Sources is where a Simulator reads all but nodes and pods.
type Sources struct {
	// Informers must not have been started.
	Informers informers.SharedInformerFactory
	// DRA is nil if dynamic resource allocation is off.
	DRA       fwk.SharedDRAManager
	Extenders []fwk.Extender
	// Plugins is those of an embedding program that filter or score.
	Plugins frameworkruntime.Registry
	// Nominated returns the pods that wait for room on a node. It may be nil.
	Nominated func(node string) []fwk.PodInfo
	// Template returns a ResourceClaimTemplate. The scheduler does not watch them.
	Template func(ctx context.Context, namespace, name string) (*resourcev1.ResourceClaimTemplate, error)
	// Options are further options of the framework, for what an embedding program's plugins may use.
	Options []frameworkruntime.Option
}

// Simulator is the second framework. It is safe for concurrent use, and each of its
// Simulations is for one goroutine.
type Simulator struct {
	framework framework.Framework
	sources   Sources
	rules     room.Rules
	counter   *DeviceCounter
	// volumes reads through the current Simulation.
	volumes volumeListers
	// storage is the real objects. It is nil if the profile does not run VolumeBinding.
	storage *Storage
	// lacking is set for listed objects only.
	lacking *lacking

	// mu is held while the framework looks at current.
	mu      sync.Mutex
	current atomic.Pointer[Simulation]
}

// NewSimulator builds the framework. Its plugins stop when ctx ends.
func NewSimulator(ctx context.Context, profile *Profile, sources Sources) (*Simulator, error) {
	s := &Simulator{sources: sources, rules: profile.Rules(), counter: NewDeviceCounter()}
	registry := frameworkplugins.NewInTreeRegistry()
	if err := registry.Merge(sources.Plugins); err != nil {
		return nil, err
	}
	factory := overlaidFactory{sources.Informers, s, map[reflect.Type]cache.Indexer{}}
	options := []frameworkruntime.Option{
		frameworkruntime.WithInformerFactory(factory),
		frameworkruntime.WithSnapshotSharedLister(snapshot{schedulercache.NewEmptySnapshot(), s}),
		frameworkruntime.WithPodNominator(nominator{simulator: s}),
		frameworkruntime.WithSharedCSIManager(nodevolumelimits.NewCSIManager(factory.Storage().V1().CSINodes().Lister())),
	}
	if sources.DRA != nil {
		options = append(options, frameworkruntime.WithSharedDRAManager(overlaidDRA{sources.DRA, s}))
	}
	schedulermetrics.Register()
	var err error
	if s.framework, err = frameworkruntime.NewFramework(ctx, registry, profile.simulated(registry), append(options, sources.Options...)...); err != nil {
		return nil, fmt.Errorf("building the profile's filters: %w", err)
	}
	s.volumes = factory.volumeListers()
	if !s.rules.Disabled.Has(names.VolumeBinding) {
		s.storage, err = newStorage(sources.Informers)
	}
	return s, err
}

// Volumes returns the real volumes and claims, or nil if the profile does not run VolumeBinding.
func (s *Simulator) Volumes() volumes.Lookup {
	if s.storage == nil {
		return nil
	}
	return s.storage
}

// snapshot shows the framework the current Simulation's nodes. It has no pod groups.
type snapshot struct {
	fwk.SharedLister
	simulator *Simulator
}

func (s snapshot) NodeInfos() fwk.NodeInfoLister { return s }

func (s snapshot) StorageInfos() fwk.StorageInfoLister { return s }

func (s snapshot) List() ([]fwk.NodeInfo, error) { return s.simulator.current.Load().nodes, nil }

func (s snapshot) Get(name string) (fwk.NodeInfo, error) {
	if i, known := s.simulator.current.Load().position[name]; known {
		return s.simulator.current.Load().nodes[i], nil
	}
	return nil, fmt.Errorf("there is no node %s", name)
}

func (s snapshot) having(pods func(fwk.NodeInfo) []fwk.PodInfo) (nodes []fwk.NodeInfo, err error) {
	for _, info := range s.simulator.current.Load().nodes {
		if len(pods(info)) > 0 {
			nodes = append(nodes, info)
		}
	}
	return nodes, nil
}

func (s snapshot) HavePodsWithAffinityList() ([]fwk.NodeInfo, error) {
	return s.having(fwk.NodeInfo.GetPodsWithAffinity)
}

func (s snapshot) HavePodsWithRequiredAntiAffinityList() ([]fwk.NodeInfo, error) {
	return s.having(fwk.NodeInfo.GetPodsWithRequiredAntiAffinity)
}

func (s snapshot) HavePodsWithRequiredNonHostScopedAntiAffinityList() ([]fwk.NodeInfo, error) {
	return s.having(fwk.NodeInfo.GetPodsWithRequiredNonHostScopedAntiAffinity)
}

func (s snapshot) IsPVCUsedByPods(key string) bool {
	return slices.ContainsFunc(s.simulator.current.Load().nodes, func(info fwk.NodeInfo) bool { return info.GetPVCRefCounts()[key] > 0 })
}

// nominator shows the framework the pods that are nominated and that the Simulation has not placed.
type nominator struct {
	fwk.PodNominator
	simulator *Simulator
}

func (n nominator) NominatedPodsForNode(node string) []fwk.PodInfo {
	if n.simulator.sources.Nominated == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(n.simulator.sources.Nominated(node)), func(p fwk.PodInfo) bool {
		return n.simulator.current.Load().added[p.GetPod().UID]
	})
}
