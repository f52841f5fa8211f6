package fit

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/cache"
	"k8s.io/dynamic-resource-allocation/resourceclaim"
	"k8s.io/dynamic-resource-allocation/structured"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"
	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
)

type templateResult struct {
	template *resourcev1.ResourceClaimTemplate
	err      error
}

func (s *Simulation) template(namespace, name string) (*resourcev1.ResourceClaimTemplate, error) {
	key := cache.NewObjectName(namespace, name)
	result, known := s.templates[key]
	if !known {
		result.template, result.err = s.simulator.sources.Template(s.ctx, namespace, name)
		s.templates[key] = result
	}
	return result.template, result.err
}

// createResourceClaims makes a claim from each of the pod's templates for which it has none yet.
func (s *Simulation) createResourceClaims(pod *corev1.Pod) error {
	for _, wanted := range pod.Spec.ResourceClaims {
		_, _, err := resourceclaim.Name(pod, &wanted)
		if !errors.Is(err, resourceclaim.ErrClaimNotFound) || s.simulator.sources.DRA == nil {
			continue
		}
		template, err := s.template(pod.Namespace, *wanted.ResourceClaimTemplateName)
		if apierrors.IsNotFound(err) {
			continue // DynamicResources refuses the pod, whose claim would never be made
		} else if err != nil {
			return fmt.Errorf("reading ResourceClaimTemplate %s: %w", *wanted.ResourceClaimTemplateName, err)
		}
		name := string(pod.UID) + "-" + wanted.Name
		s.put(&resourcev1.ResourceClaim{
			ObjectMeta: metav1.ObjectMeta{Namespace: pod.Namespace, Name: name, UID: types.UID(name), OwnerReferences: ownedBy(pod)},
			Spec:       template.Spec.Spec,
		})
		pod.Status.ResourceClaimStatuses = append(slices.Clip(pod.Status.ResourceClaimStatuses), corev1.PodResourceClaimStatus{Name: wanted.Name, ResourceClaimName: &name})
	}
	return nil
}

// leftOverClaims returns a waiting pod's claims that an attempt which failed has allocated, and that no other pod uses.
// They tie it to that attempt's node, until DynamicResources refuses it another and deallocates them.
func leftOverClaims(claims fwk.ResourceClaimTracker, pod *corev1.Pod) (leftOver []*resourcev1.ResourceClaim) {
	isOtherPod := func(consumer resourcev1.ResourceClaimConsumerReference) bool { return consumer.UID != pod.UID }
	for i := range pod.Spec.ResourceClaims {
		name, _, _ := resourceclaim.Name(pod, &pod.Spec.ResourceClaims[i]) // it is nil if the claim has yet to be made
		claim, err := claims.Get(pod.Namespace, ptr.Deref(name, ""))
		if err == nil && claim.Status.Allocation != nil && kube.ControllerUID(claim) == pod.UID && !slices.ContainsFunc(claim.Status.ReservedFor, isOtherPod) {
			leftOver = append(leftOver, claim)
		}
	}
	return leftOver
}

func (s *Simulation) releaseLeftOverDevices(pod *corev1.Pod) {
	if s.simulator.sources.DRA == nil || s.added[pod.UID] {
		return
	}
	if len(leftOverClaims(overlaidClaims{s.simulator.sources.DRA.ResourceClaims(), s.simulator}, pod)) > 0 {
		s.releaseDevices(pod.UID)
	}
}

// NodesBarredByLeftOvers returns those that DynamicResources has refused, if the pod has claims that it would then deallocate.
func (f *Filters) NodesBarredByLeftOvers() (nodes []string) {
	for node, status := range f.refused {
		if status.Plugin() == names.DynamicResources {
			nodes = append(nodes, node)
		}
	}
	defer f.enter()()
	if len(nodes) == 0 || len(leftOverClaims(f.framework.SharedDRAManager().ResourceClaims(), f.pod)) == 0 {
		return nil
	}
	return nodes
}

// releaseDevices does what the claim controller does when a pod has gone: a claim that no other pod uses loses its devices.
func (s *Simulation) releaseDevices(pod types.UID) {
	if s.simulator.sources.DRA == nil {
		return
	}
	for _, claim := range s.allocations[pod] {
		claim = claim.DeepCopy()
		claim.Status.Allocation = nil
		s.put(claim)
	}
	set(s, s.allocations, pod, nil)
	claims, _ := overlaidClaims{s.simulator.sources.DRA.ResourceClaims(), s.simulator}.List() // it reads a cache
	isPod := func(consumer resourcev1.ResourceClaimConsumerReference) bool { return consumer.UID == pod }
	for _, claim := range claims {
		if !slices.ContainsFunc(claim.Status.ReservedFor, isPod) && kube.ControllerUID(claim) != pod {
			continue
		}
		claim = claim.DeepCopy()
		claim.Status.ReservedFor = slices.DeleteFunc(claim.Status.ReservedFor, isPod)
		if len(claim.Status.ReservedFor) == 0 {
			claim.Status.Allocation, claim.Status.Devices = nil, nil
			set(s, s.released, cache.MetaObjectToName(claim), claim.UID)
		}
		s.put(claim)
	}
}

// overlaidDRA shows the plugins the current Simulation's claims and allocations.
type overlaidDRA struct {
	fwk.SharedDRAManager
	simulator *Simulator
}

func (m overlaidDRA) ResourceClaims() fwk.ResourceClaimTracker {
	return overlaidClaims{m.SharedDRAManager.ResourceClaims(), m.simulator}
}

// overlaidClaims never changes the real tracker.
type overlaidClaims struct {
	real      fwk.ResourceClaimTracker
	simulator *Simulator
}

func (c overlaidClaims) differing(namespace, name string) *resourcev1.ResourceClaim {
	claim, _ := c.simulator.current.Load().objects[objectKey{reflect.TypeFor[*resourcev1.ResourceClaim](), namespace + "/" + name}].(*resourcev1.ResourceClaim)
	return claim
}

func (c overlaidClaims) Get(namespace, name string) (*resourcev1.ResourceClaim, error) {
	if claim := c.differing(namespace, name); claim != nil {
		return claim, nil
	}
	return c.real.Get(namespace, name)
}

func (c overlaidClaims) List() ([]*resourcev1.ResourceClaim, error) {
	claims, err := c.real.List()
	for i, claim := range claims {
		claims[i] = cmp.Or(c.differing(claim.Namespace, claim.Name), claim)
	}
	return claims, err
}

func (c overlaidClaims) GatherAllocatedState() (*structured.AllocatedState, error) {
	state, err := c.real.GatherAllocatedState()
	if err != nil {
		return nil, err
	}
	s := c.simulator.current.Load()
	for name, uid := range s.released {
		// Read again, since the devices that it had may be another claim's by now.
		if claim, err := c.real.Get(name.Namespace, name.Name); err == nil && claim.UID == uid {
			count(state, claim, false)
		}
	}
	for _, claims := range s.allocations {
		for _, claim := range claims {
			count(state, claim, true)
		}
	}
	return state, nil
}

func (c overlaidClaims) ListAllAllocatedDevices() (sets.Set[structured.DeviceID], error) {
	state, err := c.GatherAllocatedState()
	if err != nil {
		return nil, err
	}
	return state.AllocatedDevices, nil
}

// count adds a claim's devices to those that are allocated, or takes them away.
func count(state *structured.AllocatedState, claim *resourcev1.ResourceClaim, allocated bool) {
	for _, result := range ptr.Deref(claim.Status.Allocation, resourcev1.AllocationResult{}).Devices.Results {
		id := structured.MakeDeviceID(result.Driver, result.Pool, result.Device)
		share, capacity := structured.MakeSharedDeviceID(id, result.ShareID), structured.NewDeviceConsumedCapacity(id, result.ConsumedCapacity)
		switch {
		case ptr.Deref(result.AdminAccess, false):
		case result.ShareID == nil && allocated:
			state.AllocatedDevices.Insert(id)
		case result.ShareID == nil:
			state.AllocatedDevices.Delete(id)
		case allocated:
			state.AllocatedSharedDeviceIDs.Insert(share)
			state.AggregatedCapacity.Insert(capacity)
		default:
			state.AllocatedSharedDeviceIDs.Delete(share)
			state.AggregatedCapacity.Remove(capacity)
		}
	}
}

// SignalClaimPendingAllocation is the last word on a claim here, since no simulated pod is ever bound.
func (c overlaidClaims) SignalClaimPendingAllocation(_ types.UID, claim *resourcev1.ResourceClaim) error {
	s := c.simulator.current.Load()
	set(s, s.allocations, s.reserving, append(slices.Clip(s.allocations[s.reserving]), claim))
	s.put(claim)
	return nil
}

func (overlaidClaims) GetPendingAllocation(types.UID) *resourcev1.AllocationResult { return nil }

func (overlaidClaims) MaybeRemoveClaimPendingAllocation(types.UID, bool) bool { return false }

func (overlaidClaims) AssumeClaimAfterAPICall(*resourcev1.ResourceClaim) error {
	return errors.New("a simulation makes no API calls")
}

func (overlaidClaims) AssumedClaimRestore(string, string) {}
