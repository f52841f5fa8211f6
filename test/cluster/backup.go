package cluster

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/rand"
	storagehelpers "k8s.io/component-helpers/storage/volume"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/invariant"
)

// This file imitates what Velero does to the objects that it restores, as its source and its restore reference have it.

// Backup is a namespace's workloads and claims, and the volumes that are bound to those.
type Backup struct {
	Volumes   []corev1.PersistentVolume
	Claims    []corev1.PersistentVolumeClaim
	pods      []corev1.Pod
	workloads []client.Object
}

// VolumeRestore is how a backup's volumes come back.
type VolumeRestore struct {
	// Pending leaves the volumes out, and gives each claim a snapshot for its dataSource. The other fields then have no effect.
	Pending bool
	// Renamed gives each volume another name, and Unmarked takes the scheduler's annotations and its reclaim policy away.
	Renamed, Unmarked bool
}

// VolumeRestores has each of them.
var VolumeRestores = []VolumeRestore{{Pending: true}, {}, {Unmarked: true}, {Renamed: true}, {Renamed: true, Unmarked: true}}

func (r VolumeRestore) String() string {
	if r.Pending {
		return "Pending claims"
	}
	return fmt.Sprintf("bound claims, renamed=%t, unmarked=%t", r.Renamed, r.Unmarked)
}

// BackUpNamespace reads them.
func (c *Cluster) BackUpNamespace(ctx context.Context, namespace string) (*Backup, error) {
	var (
		volumes      corev1.PersistentVolumeList
		claims       corev1.PersistentVolumeClaimList
		pods         corev1.PodList
		replicaSets  appsv1.ReplicaSetList
		deployments  appsv1.DeploymentList
		statefulSets appsv1.StatefulSetList
	)
	for _, list := range []client.ObjectList{&claims, &volumes, &pods, &replicaSets, &deployments, &statefulSets} {
		if err := c.Objects.List(ctx, list, client.InNamespace(namespace)); err != nil {
			return nil, err
		}
	}
	b := &Backup{Claims: claims.Items, pods: pods.Items}
	b.Volumes = slices.DeleteFunc(volumes.Items, func(volume corev1.PersistentVolume) bool {
		return !slices.ContainsFunc(b.Claims, func(claim corev1.PersistentVolumeClaim) bool { return claim.Spec.VolumeName == volume.Name })
	})
	for i := range replicaSets.Items {
		b.workloads = append(b.workloads, &replicaSets.Items[i])
	}
	for i := range deployments.Items {
		b.workloads = append(b.workloads, &deployments.Items[i])
	}
	for i := range statefulSets.Items {
		b.workloads = append(b.workloads, &statefulSets.Items[i])
	}
	return b, nil
}

// RestoreStorage creates the volumes and then the claims, in that namespace.
func (c *Cluster) RestoreStorage(ctx context.Context, b *Backup, namespace string, how VolumeRestore) error {
	var volumes, claims []client.Object
	for i := range b.Claims {
		claim := b.Claims[i].DeepCopy()
		forgetBinding(claim)
		claims = append(claims, claim)
		j := slices.IndexFunc(b.Volumes, func(volume corev1.PersistentVolume) bool { return volume.Name == claim.Spec.VolumeName })
		switch {
		case j < 0:
		case how.Pending:
			claim.Spec.VolumeName = ""
			claim.Spec.DataSourceRef = nil
			claim.Spec.DataSource = &corev1.TypedLocalObjectReference{APIGroup: new("snapshot.storage.k8s.io"), Kind: "VolumeSnapshot", Name: invariant.DataOf(&b.Volumes[j])}
		default:
			volume := restoredVolume(&b.Volumes[j], namespace, how)
			claim.Spec.VolumeName = volume.Name
			volumes = append(volumes, volume)
		}
	}
	return errors.Join(c.Recreate(ctx, "", volumes...), c.Recreate(ctx, namespace, claims...))
}

func restoredVolume(original *corev1.PersistentVolume, namespace string, how VolumeRestore) *corev1.PersistentVolume {
	volume := original.DeepCopy()
	forgetBinding(volume)
	volume.Spec.ClaimRef = &corev1.ObjectReference{APIVersion: "v1", Kind: "PersistentVolumeClaim", Namespace: namespace, Name: original.Spec.ClaimRef.Name}
	if how.Renamed {
		volume.Name = "restored-" + rand.String(10)
	}
	if how.Unmarked {
		maps.DeleteFunc(volume.Annotations, func(key, _ string) bool { return key != storagehelpers.AnnDynamicallyProvisioned })
		volume.Spec.PersistentVolumeReclaimPolicy = corev1.PersistentVolumeReclaimDelete
	}
	return volume
}

func forgetBinding(object metav1.Object) {
	for _, key := range []string{
		storagehelpers.AnnBindCompleted, storagehelpers.AnnBoundByController, storagehelpers.AnnSelectedNode,
		storagehelpers.AnnStorageProvisioner, storagehelpers.AnnBetaStorageProvisioner,
	} {
		delete(object.GetAnnotations(), key)
	}
}

// RestoreWorkloads creates the pods, unbound, if they are asked for, and then their controllers.
func (c *Cluster) RestoreWorkloads(ctx context.Context, b *Backup, namespace string, withPods bool) error {
	var objects []client.Object
	for i := 0; withPods && i < len(b.pods); i++ {
		pod := b.pods[i].DeepCopy()
		pod.Spec.NodeName = ""
		pod.Spec.Priority = nil
		objects = append(objects, pod)
	}
	return c.Recreate(ctx, namespace, append(objects, b.workloads...)...)
}

// Recreate creates objects with only their names, labels and annotations for metadata. It leaves alone those that exist.
func (c *Cluster) Recreate(ctx context.Context, namespace string, objects ...client.Object) error {
	for _, original := range objects {
		object := original.DeepCopyObject().(client.Object)
		object.SetNamespace(namespace)
		object.SetUID("")
		object.SetResourceVersion("")
		object.SetOwnerReferences(nil)
		object.SetManagedFields(nil)
		object.SetDeletionTimestamp(nil)
		object.SetDeletionGracePeriodSeconds(nil)
		if err := c.Objects.Create(ctx, object); err != nil && !apierrors.IsAlreadyExists(err) {
			return err
		}
	}
	return nil
}
