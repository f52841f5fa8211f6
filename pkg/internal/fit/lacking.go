package fit

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/cache"
	storagehelpers "k8s.io/component-helpers/storage/volume"
	"k8s.io/dynamic-resource-allocation/resourceclaim"
	fwk "k8s.io/kube-scheduler/framework"
	schedulerconfig "k8s.io/kubernetes/pkg/scheduler/apis/config"
	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// lacking is what a simulator of listed objects cannot check. It takes such a check
// to pass, by leaving out the part of the pod that calls for it, so that a plan
// hides no eviction.
type lacking struct {
	listed  Listed
	profile *Profile
	plugins []string
	dra     *listedDRA
	// present is the types of which there is an object.
	present sets.Set[reflect.Type]
	noted   sets.Set[string]
}

// Unverified names the checks that have been taken to pass since it was last called.
func (s *Simulator) Unverified() []string {
	if s.lacking == nil {
		return nil
	}
	defer clear(s.lacking.noted)
	return sets.List(s.lacking.noted)
}

// doubts reports whether an object that is not there may exist, and notes that if so.
func (l *lacking) doubts(kind, name string) bool {
	doubted := l.listed.Partial || l.listed.Unread.Has(kind)
	if doubted {
		l.noted.Insert(kind + " " + name)
	}
	return doubted
}

// doubtsKind is doubts for a kind of which there is no object at all.
func doubtsKind[T runtime.Object](l *lacking) bool {
	kind := reflect.TypeFor[T]().Elem().Name()
	doubted := l.listed.Unread.Has(kind) || (l.listed.Partial && !l.present.Has(reflect.TypeFor[T]()))
	if doubted {
		l.noted.Insert("the objects of kind " + kind)
	}
	return doubted
}

// assumePassing changes a shallow copy of a pod.
func (l *lacking) assumePassing(s *Simulation, pod *corev1.Pod) {
	if l == nil {
		return
	}
	for _, plugin := range l.plugins {
		l.noted.Insert("plugin " + plugin)
	}
	asked := sets.New(slices.Collect(extendedResources(pod))...)
	for _, extender := range l.profile.extenders {
		manages := func(r schedulerconfig.ExtenderManagedResource) bool { return asked.Has(corev1.ResourceName(r.Name)) }
		if extender.FilterVerb != "" && (len(extender.ManagedResources) == 0 || slices.ContainsFunc(extender.ManagedResources, manages)) {
			l.noted.Insert("extender " + extender.URLPrefix)
		}
	}
	if l.listed.Unread.Has("Pod") {
		l.noted.Insert("the pods of other namespaces")
	}
	pod.Spec.Volumes = slices.DeleteFunc(slices.Clone(pod.Spec.Volumes), func(v corev1.Volume) bool { return l.lacksVolume(s.simulator.volumes, pod, &v) })
	pod.Spec.ResourceClaims = slices.DeleteFunc(slices.Clone(pod.Spec.ResourceClaims), func(c corev1.PodResourceClaim) bool { return l.lacksClaim(pod, &c) })
	for name := range asked {
		if l.lacksResource(s, name) {
			pod.Spec.InitContainers, pod.Spec.Containers = withoutResource(pod.Spec.InitContainers, name), withoutResource(pod.Spec.Containers, name)
		}
	}
	l.dropNamespaceTerms(pod)
}

func (l *lacking) lacksVolume(listers volumeListers, pod *corev1.Pod, volume *corev1.Volume) bool {
	name := volumes.ClaimName(pod, volume)
	if name == "" {
		return false
	}
	claim, err := listers.claims.PersistentVolumeClaims(pod.Namespace).Get(name)
	if volume.Ephemeral != nil && (err != nil || !metav1.IsControlledBy(claim, pod)) {
		claim = &corev1.PersistentVolumeClaim{Spec: ptr.Deref(volume.Ephemeral.VolumeClaimTemplate, corev1.PersistentVolumeClaimTemplate{}).Spec}
	} else if err != nil {
		return l.doubts("PersistentVolumeClaim", pod.Namespace+"/"+name)
	}
	if claim.Spec.VolumeName == "" {
		return l.lacksProvisioning(listers, claim)
	}
	bound, err := listers.volumes.Get(claim.Spec.VolumeName)
	if err != nil {
		return l.doubts("PersistentVolume", claim.Spec.VolumeName)
	}
	// Without these the limits on attachments pass by themselves.
	if bound.Spec.CSI != nil && !doubtsKind[*storagev1.CSINode](l) {
		doubtsKind[*storagev1.VolumeAttachment](l)
	}
	return false
}

// lacksProvisioning is for a claim that has no volume yet.
func (l *lacking) lacksProvisioning(listers volumeListers, claim *corev1.PersistentVolumeClaim) bool {
	if claim.Spec.StorageClassName == nil && doubtsKind[*storagev1.StorageClass](l) {
		return true
	}
	name := ptr.Deref(cmp.Or(claim.Spec.StorageClassName, defaultClass(listers.classes)), "")
	class, err := listers.classes.Get(name)
	switch {
	case name != "" && err != nil:
		return l.doubts("StorageClass", name)
	case err != nil || class.Provisioner == storagehelpers.NotSupportedProvisioner:
		return doubtsKind[*corev1.PersistentVolume](l)
	case l.listed.Partial && ptr.Deref(class.VolumeBindingMode, storagev1.VolumeBindingImmediate) == storagev1.VolumeBindingImmediate && claim.Name != "":
		return l.doubts("PersistentVolume", "of claim "+claim.Name) // a manifest does not say where it will be made
	}
	return doubtsKind[*storagev1.CSIDriver](l) || (l.present.Has(reflect.TypeFor[*storagev1.CSIDriver]()) && doubtsKind[*storagev1.CSIStorageCapacity](l))
}

func (l *lacking) lacksClaim(pod *corev1.Pod, wanted *corev1.PodResourceClaim) bool {
	var spec resourcev1.ResourceClaimSpec
	name, _, _ := resourceclaim.Name(pod, wanted)
	if name != nil {
		claim := l.dra.claims[cache.NewObjectName(pod.Namespace, *name)]
		if claim == nil {
			return l.doubts("ResourceClaim", pod.Namespace+"/"+*name)
		}
		spec = claim.Spec
	} else if wanted.ResourceClaimTemplateName != nil {
		template := l.dra.templates[cache.NewObjectName(pod.Namespace, *wanted.ResourceClaimTemplateName)]
		if template == nil {
			return l.doubts("ResourceClaimTemplate", pod.Namespace+"/"+*wanted.ResourceClaimTemplateName)
		}
		spec = template.Spec.Spec
	}
	for _, request := range spec.Devices.Requests {
		classes := []string{ptr.Deref(request.Exactly, resourcev1.ExactDeviceRequest{}).DeviceClassName}
		for _, alternative := range request.FirstAvailable {
			classes = append(classes, alternative.DeviceClassName)
		}
		if slices.ContainsFunc(classes, func(class string) bool {
			return class != "" && l.dra.classes[class] == nil && l.doubts("DeviceClass", class)
		}) {
			return true
		}
	}
	return l.lacksDevices()
}

func (l *lacking) lacksDevices() bool {
	// Without these, devices only seem free and untainted.
	for _, kind := range []string{"ResourceClaim", "DeviceTaintRule"} {
		if l.listed.Unread.Has(kind) {
			l.noted.Insert("the objects of kind " + kind)
		}
	}
	return doubtsKind[*resourcev1.ResourceSlice](l)
}

// lacksResource reports whether an extended resource may be served by devices that are not known.
func (l *lacking) lacksResource(s *Simulation, name corev1.ResourceName) bool {
	if l.dra.resolver.GetDeviceClass(name) != nil {
		return l.lacksDevices()
	}
	advertised := slices.ContainsFunc(s.nodes, func(info fwk.NodeInfo) bool { return info.GetAllocatable().GetScalarResources()[name] > 0 })
	return !advertised && doubtsKind[*resourcev1.DeviceClass](l)
}

func withoutResource(containers []corev1.Container, name corev1.ResourceName) []corev1.Container {
	containers = slices.Clone(containers)
	for i := range containers {
		containers[i].Resources.Requests = maps.Clone(containers[i].Resources.Requests)
		delete(containers[i].Resources.Requests, name)
	}
	return containers
}

// dropNamespaceTerms leaves out required affinity to pods in namespaces that are chosen by labels which are not known.
func (l *lacking) dropNamespaceTerms(pod *corev1.Pod) {
	unknown := func(term corev1.PodAffinityTerm) bool {
		selector := term.NamespaceSelector
		return selector != nil && len(selector.MatchLabels)+len(selector.MatchExpressions) > 0 && doubtsKind[*corev1.Namespace](l)
	}
	// Anti-affinity to them passes by itself, and only has to be noted.
	_ = slices.ContainsFunc(fwk.GetPodAntiAffinityTerms(pod.Spec.Affinity), unknown)
	if slices.ContainsFunc(fwk.GetPodAffinityTerms(pod.Spec.Affinity), unknown) {
		pod.Spec.Affinity = pod.Spec.Affinity.DeepCopy()
		terms := &pod.Spec.Affinity.PodAffinity.RequiredDuringSchedulingIgnoredDuringExecution
		*terms = slices.DeleteFunc(*terms, unknown)
	}
}
