package claim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"sync"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/util/retry"
	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// A volume changes hands only while the agent's Lease names the pod, in writes that each leave it safe:
//
//  1. The volume gets its owner, Retain, and a claimRef to the pod's claim, by compare-and-swap. It is
//     taken from another claim only if a live read shows that claim gone, or its pod ended.
//  2. The claim gets the volume's name, from the volume controller or from us, which cannot change afterwards.
//  3. The Lease records the name.
//
// A pod that is left between two of them may take only that agent, or is deleted.

const (
	// claimRefPatience is how long the volume controller gets to follow a claimRef, and bindTimeout to confirm a binding.
	claimRefPatience = 2 * time.Second
	bindTimeout      = time.Minute
	bindPoll         = 50 * time.Millisecond
)

// ownedVolumes lists the volumes that have an owner. One request serves all who asked before it began.
type ownedVolumes struct {
	begun atomic.Uint64

	mu       sync.Mutex
	answered uint64
	volumes  []*corev1.PersistentVolume
}

func (o *ownedVolumes) list(ctx context.Context, api kubernetes.Interface) ([]*corev1.PersistentVolume, error) {
	asked := o.begun.Load()
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.answered > asked {
		return o.volumes, nil
	}
	request := o.begun.Add(1)
	list, err := api.CoreV1().PersistentVolumes().List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, fmt.Errorf("looking for the agent's volumes: %w", err)
	}
	o.answered, o.volumes = request, nil
	for _, volume := range list.Items {
		if _, owned := volumes.OwnerOf(&volume); owned {
			o.volumes = append(o.volumes, &volume)
		}
	}
	return o.volumes, nil
}

// ErrVolumesChanged says that the caches were behind on an agent's volumes.
var ErrVolumesChanged = errors.New("the agent's volumes are not as they seemed")

// ConfirmVolumes checks, live, those of the uses of which the agent's Lease has no record. It must come before any is provisioned or adopted.
func (c *Client) ConfirmVolumes(ctx context.Context, agent roster.AgentKey, uses []volumes.Use) error {
	finder := volumes.Finder{Ledger: c.ledger}
	list := sync.OnceValues(func() ([]*corev1.PersistentVolume, error) { return c.owned.list(ctx, c.api) })
	for _, use := range uses {
		owner := volumes.Owner{Agent: agent, Volume: use.Mount.Name}
		own := finder.Recorded(owner)
		if own == "" {
			all, err := list()
			if err != nil {
				return err
			}
			found, why := finder.Among(owner, all)
			if why != "" {
				return fmt.Errorf("%w: %s", ErrVolumesChanged, why)
			}
			own = nameOf(found)
		}
		if own != nameOf(use.Own) {
			return fmt.Errorf("%w: its volume %s is %q", ErrVolumesChanged, owner.Volume, own)
		}
	}
	return nil
}

func nameOf(volume *corev1.PersistentVolume) string {
	return ptr.Deref(volume, corev1.PersistentVolume{}).Name
}

// Adopt makes the volumes that a running holder uses its agent's.
func (c *Client) Adopt(ctx context.Context, pool *roster.Pool, h *ledger.Holder, uses []volumes.Use) error {
	if superseded, err := c.Superseded(ctx, h); superseded || err != nil {
		return err
	}
	if err := c.ConfirmVolumes(ctx, h.Agent, uses); err != nil {
		return err
	}
	return c.bindVolumes(ctx, pool, h.Lease.Claim, uses)
}

// bindVolumes is for an agent's claim that has just been written, or whose pod is bound.
func (c *Client) bindVolumes(ctx context.Context, pool *roster.Pool, claim *ledger.Claim, uses []volumes.Use) error {
	if len(uses) == 0 {
		return nil
	}
	lease := c.ledger.Lease(claim.LeaseName())
	if !lease.Names(claim.Pod.UID) {
		return fmt.Errorf("%w: another pod has claimed the agent", ErrVolumesChanged)
	}
	names := map[string]string{}
	for _, use := range uses {
		owner := volumes.Owner{Agent: claim.AgentKey(), Volume: use.Mount.Name}
		name, err := c.bindVolume(ctx, pool, owner, use, lease.Claim.Volumes[owner.Volume])
		if err != nil {
			return err
		}
		names[owner.Volume] = name
	}
	return c.RecordVolumes(ctx, lease, names)
}

func (c *Client) bindVolume(ctx context.Context, pool *roster.Pool, owner volumes.Owner, use volumes.Use, recorded string) (name string, err error) {
	claim, err := c.readClaim(ctx, use.Mount.Claim)
	if err != nil {
		return "", err
	}
	name = cmp.Or(nameOf(use.Own), claim.Spec.VolumeName)
	if name == "" || name != cmp.Or(claim.Spec.VolumeName, name) || name != cmp.Or(recorded, name) {
		return "", fmt.Errorf("%w: claim %s has PersistentVolume %q, and the agent's is %q", ErrVolumesChanged, claim.Name, claim.Spec.VolumeName, cmp.Or(recorded, name))
	}
	if err := retry.RetryOnConflict(retry.DefaultRetry, func() error { return c.takeVolume(ctx, pool, owner, name, claim) }); err != nil {
		return "", err
	}
	// The volume controller passes a claimRef over if the claim asks for more than the volume has. Naming the volume
	// in the claim overcomes that, but stalls the controller for up to 15 s if it sees that write first.
	if claim, err = c.awaitBound(ctx, claim, claimRefPatience); wait.Interrupted(err) && ctx.Err() == nil {
		patch := fmt.Appendf(nil, `{"metadata":{"uid":%q},"spec":{"volumeName":%q}}`, claim.UID, name)
		if _, err = c.api.CoreV1().PersistentVolumeClaims(claim.Namespace).Patch(ctx, claim.Name, types.MergePatchType, patch, metav1.PatchOptions{}); err == nil {
			claim, err = c.awaitBound(ctx, claim, bindTimeout)
		}
	}
	switch {
	case err != nil:
		return "", fmt.Errorf("binding claim %s to PersistentVolume %s: %w", claim.Name, name, err)
	case claim.Spec.VolumeName != name:
		return "", fmt.Errorf("%w: claim %s has been bound to PersistentVolume %s", ErrVolumesChanged, claim.Name, claim.Spec.VolumeName)
	}
	return name, nil
}

// awaitBound returns the latest version of a claim that it has seen.
func (c *Client) awaitBound(ctx context.Context, claim *corev1.PersistentVolumeClaim, timeout time.Duration) (*corev1.PersistentVolumeClaim, error) {
	if claim.Status.Phase == corev1.ClaimBound {
		return claim, nil
	}
	err := wait.PollUntilContextTimeout(ctx, bindPoll, timeout, false, func(context.Context) (bool, error) {
		latest, err := c.readClaim(ctx, claim)
		claim = cmp.Or(latest, claim)
		return claim.Status.Phase == corev1.ClaimBound, err
	})
	return claim, err
}

// readClaim fails if that very claim is gone, or is going.
func (c *Client) readClaim(ctx context.Context, claim *corev1.PersistentVolumeClaim) (*corev1.PersistentVolumeClaim, error) {
	latest, err := c.api.CoreV1().PersistentVolumeClaims(claim.Namespace).Get(ctx, claim.Name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) || (err == nil && (latest.UID != claim.UID || latest.DeletionTimestamp != nil)) {
		return nil, fmt.Errorf("%w: claim %s has been deleted", ErrVolumesChanged, claim.Name)
	} else if err != nil {
		return nil, fmt.Errorf("reading the pod's claim: %w", err)
	}
	return latest, nil
}

// takeVolume is the one write that adopts a volume, or that reserves it for another claim.
func (c *Client) takeVolume(ctx context.Context, pool *roster.Pool, owner volumes.Owner, name string, claim *corev1.PersistentVolumeClaim) error {
	volume, err := c.api.CoreV1().PersistentVolumes().Get(ctx, name, metav1.GetOptions{})
	if err != nil {
		return fmt.Errorf("reading the agent's volume: %w", err)
	}
	_, owned := volumes.OwnerOf(volume)
	finder, bound := volumes.Finder{Ledger: c.ledger}, volumes.IsBoundTo(volume, claim)
	switch {
	case volume.DeletionTimestamp != nil, owned && !finder.Owns(owner, volume), !owned && !bound:
		return fmt.Errorf("%w: PersistentVolume %s is being deleted, or is another's", ErrVolumesChanged, name)
	case !owned && finder.Recorded(owner) != name:
		if why := volumes.NotAdoptable(pool, volume, claim); why != "" {
			return errors.New(why)
		}
	case !bound:
		if err := c.checkReleased(ctx, volume); err != nil {
			return err
		}
	}
	kept := volumes.Kept(volume, owner)
	if kept == nil && bound {
		return nil
	}
	volume = cmp.Or(kept, volume)
	volume.Spec.ClaimRef = &corev1.ObjectReference{APIVersion: "v1", Kind: "PersistentVolumeClaim", Namespace: claim.Namespace, Name: claim.Name, UID: claim.UID}
	return c.UpdateVolume(ctx, volume)
}

// UpdateVolume fails if the volume has changed since it was read.
func (c *Client) UpdateVolume(ctx context.Context, volume *corev1.PersistentVolume) error {
	if _, err := c.api.CoreV1().PersistentVolumes().Update(ctx, volume, metav1.UpdateOptions{}); err != nil {
		return fmt.Errorf("writing the agent's volume: %w", err)
	}
	return nil
}

// checkReleased returns an error unless no pod can ever start with a volume through its present claim.
func (c *Client) checkReleased(ctx context.Context, volume *corev1.PersistentVolume) error {
	ref := volume.Spec.ClaimRef
	if ref == nil {
		return nil
	}
	last, err := c.api.CoreV1().PersistentVolumeClaims(ref.Namespace).Get(ctx, ref.Name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) || (err == nil && !volumes.IsBoundTo(volume, last)) {
		return nil
	} else if err != nil {
		return fmt.Errorf("reading the last claim of the agent's volume: %w", err)
	}
	if user := volumes.PodOf(last); user != nil {
		if pod, err := c.readPod(ctx, *user); err != nil || pod == nil || ledger.Ended(pod) {
			return err
		}
	}
	return fmt.Errorf("%w: PersistentVolume %s is still bound to claim %s/%s", ErrVolumesChanged, volume.Name, last.Namespace, last.Name)
}

// RecordVolumes changes some of the volumes that a Lease records, and nothing else. It fails if the Lease has changed.
func (c *Client) RecordVolumes(ctx context.Context, lease *ledger.Lease, names map[string]string) error {
	next := *lease.Claim
	next.Volumes = labels.Merge(next.Volumes, names)
	if maps.Equal(next.Volumes, lease.Claim.Volumes) {
		return nil
	}
	return c.write(ctx, lease, &next)
}

// volumeRecord returns the volumes to record with a claim. What the Lease says is never older than what the claim was made from.
func (c *Client) volumeRecord(present *ledger.Lease, claim *ledger.Claim) map[string]string {
	if present == nil || len(present.Claim.VolumeNames()) == 0 {
		return claim.Volumes
	}
	// They go with an agent that has moved, unless it is a namesake that was disabled.
	if claim.MovedTo != "" && !c.ledger.Roster().Declares(claim.AgentKey()) {
		return nil
	}
	return labels.Merge(claim.Volumes, present.Claim.Volumes)
}
