package volumes

import (
	"cmp"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/component-helpers/storage/ephemeral"
	storagehelpers "k8s.io/component-helpers/storage/volume"
	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Mount is one of a pool's volumes in a pod.
type Mount struct {
	Name      string
	Ephemeral bool
	// Declared is set if the pool names it. Otherwise an agent that has no volume of that name adopts none.
	Declared bool
	// Claim is nil if it does not exist yet.
	Claim *corev1.PersistentVolumeClaim
	// Given is the volume that the claim has, or that is reserved for it. It may be nil.
	Given *corev1.PersistentVolume
	// wanted is what the pod asks for: its template if the volume is ephemeral, and otherwise its claim if that exists.
	wanted corev1.PersistentVolumeClaimTemplate
	mode   corev1.PersistentVolumeMode
	// ordinal is set if the claim comes from a StatefulSet's template.
	ordinal bool
	// filledFor is empty unless a backup tool will copy that agent's files into the volume before the pod's containers start.
	filledFor string
	// obstacle is nil unless a claim that is no pod's has the name of the pod's ephemeral one, as after a restore of both.
	obstacle *corev1.PersistentVolumeClaim
}

// Committed reports whether the claim has a volume or is getting one, so that it can have no other.
func (m Mount) Committed() bool {
	return m.Given != nil || (m.Claim != nil && (m.Claim.Spec.VolumeName != "" || metav1.HasAnnotation(m.Claim.ObjectMeta, storagehelpers.AnnSelectedNode)))
}

// Mounts is what a pod's claims mean for the agents that it may take.
type Mounts struct {
	List []Mount
	// Followed names the volumes that follow the agents. The rest of the list are a StatefulSet's claims.
	Followed []string
	// Agent, unless empty, is the only agent that the pod may take.
	Agent string
	// Template says why no pod of this template can have an agent's volume, and Unusable why this pod can take no agent.
	Template, Unusable string
	// Awaited names a claim that has yet to be made.
	Awaited string
	// NotAdoptable is set if the pod is unusable only until an administrator allows the adoption.
	NotAdoptable bool

	// isReplaceable is set if a pod that is made in its place has claims of other names, and nothing is lost with this one.
	isReplaceable bool

	finder Finder
	pool   *roster.Pool
}

// ClaimName returns the name of the claim of one of a pod's volumes, or "" if it has none.
func ClaimName(pod *corev1.Pod, volume *corev1.Volume) string {
	switch {
	case volume.PersistentVolumeClaim != nil:
		return volume.PersistentVolumeClaim.ClaimName
	case volume.Ephemeral != nil:
		return ephemeral.VolumeClaimName(pod, volume)
	}
	return ""
}

// Claimed returns the pod's volume of that name if it has a claim, and otherwise nil.
func Claimed(pod *corev1.Pod, name string) *corev1.Volume {
	for i := range pod.Spec.Volumes {
		if volume := &pod.Spec.Volumes[i]; volume.Name == name && ClaimName(pod, volume) != "" {
			return volume
		}
	}
	return nil
}

// MountsOf looks at a pod of a pool. The pod may be one that does not exist yet.
func (f Finder) MountsOf(pool *roster.Pool, pod *corev1.Pod) *Mounts {
	all := &Mounts{Followed: f.Followed(pool, pod), finder: f, pool: pool}
	all.isReplaceable = pod.Labels[appsv1.StatefulSetPodNameLabel] == "" && !isFilledByRestore(pod)
	var filledFor string
	if pod.Spec.NodeName == "" && isFilledByRestore(pod) {
		filledFor = ledger.ShownAgent(pod).Name
	}
	names := slices.Clip(all.Followed)
	for i := range pod.Spec.Volumes {
		if volume := &pod.Spec.Volumes[i]; f.Lookup != nil && isOrdinalClaim(pod, volume) && !slices.Contains(names, volume.Name) {
			names = append(names, volume.Name)
		}
	}
	for _, name := range names {
		volume := Claimed(pod, name)
		if why := f.templateProblem(pod, name, volume); why != "" {
			all.Template = cmp.Or(all.Template, why)
			// A holder's volume is adopted whatever its class.
			if volume == nil || volume.Ephemeral == nil || f.Lookup == nil {
				continue
			}
		}
		m := f.mount(pod, volume)
		m.filledFor = filledFor
		m.Declared = slices.Contains(pool.Volumes, name)
		if m.Claim == nil {
			all.Awaited = ClaimName(pod, volume)
		}
		all.List = append(all.List, m)
		all.Unusable = cmp.Or(all.Unusable, all.tie(pod, m))
	}
	if len(all.List) > 0 {
		all.Unusable = cmp.Or(all.Unusable, all.tieToName(filledFor, nil, "this pod is being restored with"))
	}
	return all
}

func (f Finder) templateProblem(pod *corev1.Pod, name string, volume *corev1.Volume) string {
	switch owner := metav1.GetControllerOfNoCopy(pod); {
	case f.Lookup == nil:
		return "the pool has volumes, and the profile does not run VolumeBinding; enable that plugin"
	case volume == nil:
		return fmt.Sprintf("the pool's volumes name %s, and the pod has no claim under that name; correct the name, or give the pod template an ephemeral volume of that name", name)
	case volume.Ephemeral == nil && owner != nil && owner.Kind != "StatefulSet" && !isOrdinalClaim(pod, volume):
		return fmt.Sprintf("volume %s is a claim that all pods of the %s share, so it cannot be one agent's; make it an ephemeral volume", name, owner.Kind)
	case volume.Ephemeral == nil || volume.Ephemeral.VolumeClaimTemplate == nil:
		return ""
	}
	wanted := volume.Ephemeral.VolumeClaimTemplate.Spec.StorageClassName
	const fix = "; use a StorageClass with volumeBindingMode: WaitForFirstConsumer"
	switch class := f.Lookup.Class(wanted); {
	case class == nil && !f.Lookup.Complete():
	case class == nil && ptr.Deref(wanted, "") != "":
		return fmt.Sprintf("volume %s has StorageClass %s, which does not exist%s", name, *wanted, fix)
	case class == nil:
		return fmt.Sprintf("volume %s has no StorageClass%s", name, fix)
	case !waitsForConsumer(class):
		return fmt.Sprintf("volume %s has StorageClass %s, whose mode is Immediate, so each pod gets a new volume before it has an agent%s", name, class.Name, fix)
	}
	return ""
}

// waitsForConsumer takes nil for no class.
func waitsForConsumer(class *storagev1.StorageClass) bool {
	return class != nil && ptr.Deref(class.VolumeBindingMode, "") == storagev1.VolumeBindingWaitForFirstConsumer
}

func (f Finder) mount(pod *corev1.Pod, volume *corev1.Volume) Mount {
	m := Mount{Name: volume.Name, Ephemeral: volume.Ephemeral != nil, Claim: f.Lookup.Claim(pod.Namespace, ClaimName(pod, volume))}
	m.ordinal = isOrdinalClaim(pod, volume)
	switch {
	case m.Ephemeral && volume.Ephemeral.VolumeClaimTemplate != nil:
		m.wanted = *volume.Ephemeral.VolumeClaimTemplate
		m.mode = ptr.Deref(m.wanted.Spec.VolumeMode, corev1.PersistentVolumeFilesystem)
	case m.Claim != nil:
		m.wanted = corev1.PersistentVolumeClaimTemplate{ObjectMeta: m.Claim.ObjectMeta, Spec: m.Claim.Spec}
	default:
		m.wanted.Spec.StorageClassName = new("")
	}
	if m.Ephemeral && m.Claim != nil && m.Claim.DeletionTimestamp == nil && PodOf(m.Claim) == nil {
		m.obstacle = m.Claim
	}
	// An earlier pod may have had the same name.
	if m.Claim == nil || m.Claim.DeletionTimestamp != nil || (m.Ephemeral && !metav1.IsControlledBy(m.Claim, pod)) {
		m.Claim = nil
		return m
	}
	m.mode = ptr.Deref(m.Claim.Spec.VolumeMode, corev1.PersistentVolumeFilesystem)
	if name := m.Claim.Spec.VolumeName; name != "" {
		m.Given = f.Lookup.Volume(name)
	} else {
		m.Given = f.Lookup.ReservedFor(m.Claim)
	}
	return m
}
