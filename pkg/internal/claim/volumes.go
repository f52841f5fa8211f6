package claim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/retry"
	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// A volume changes hands only while the agent's Lease names the pod, in writes that each leave it safe:
//
//  1. The volume gets its owner, Retain, and a claimRef to the pod's claim, by compare-and-swap. It is
//     taken from another claim only if a live read shows that claim gone, its pod ended, or that it is a restored one which no pod uses.
//  2. The claim gets the volume's name, from the volume controller or from us, which cannot change afterwards.
//     If it gets another's, the volume is reserved for no claim.
//  3. The Lease records the name.
//  4. A new volume, which the first write has marked as unconfirmed, loses that mark.
//  5. The claim gets the volume's marks, for a backup to keep. Only then may the pod be bound.
//
// A pod that is left between two of them may take only that agent, or is deleted.

const (
	// claimRefPatience is how long the volume controller gets to follow a claimRef, and bindTimeout to confirm a binding.
	claimRefPatience = 2 * time.Second
	bindTimeout      = time.Minute
	bindPoll         = 50 * time.Millisecond
)

// ErrVolumesChanged says that the caches were behind on an agent's volumes.
var ErrVolumesChanged = errors.New("the agent's volumes are not as they seemed")

// errRestoring ends the attempt that has had a restored claim's volume provisioned. The next one finds that volume.
var errRestoring = errors.New("the agent's volume has been restored, and the pod gets it as soon as it has been adopted")

func nameOf(volume *corev1.PersistentVolume) string {
	return ptr.Deref(volume, corev1.PersistentVolume{}).Name
}

// Adopt makes the volumes that a running holder uses its agent's.
func (c *Client) Adopt(ctx context.Context, pool *roster.Pool, h *ledger.Holder, uses []volumes.Use) error {
	if superseded, err := c.Superseded(ctx, h); superseded || err != nil {
		return err
	}
	if _, err := c.confirmVolumes(ctx, h.Agent, uses); err != nil {
		return err
	}
	// The Lease was written for a pod that was running already, so what it records may be left from a namesake.
	claim := *h.Lease.Claim
	claim.SeenVolumes = claim.Volumes
	return c.bindVolumes(ctx, pool, &claim, uses, true)
}

// bindVolumes is for an agent's claim that has just been written, or whose pod is bound.
func (c *Client) bindVolumes(ctx context.Context, pool *roster.Pool, claim *ledger.Claim, uses []volumes.Use, podIsBound bool) error {
	if len(uses) == 0 {
		return nil
	}
	lease := c.ledger.Lease(claim.LeaseName())
	if !lease.Names(claim.Pod.UID) {
		return fmt.Errorf("%w: another pod has claimed the agent", ErrVolumesChanged)
	}
	names := map[string]string{}
	var taken []*corev1.PersistentVolume
	for _, use := range uses {
		owner := volumes.Owner{Agent: claim.AgentKey(), Volume: use.Mount.Name}
		recorded := lease.Claim.Volumes[owner.Volume]
		if recorded == claim.SeenVolumes[owner.Volume] {
			recorded = "" // the use was chosen in knowledge of it
		}
		volume, err := c.bindVolume(ctx, pool, owner, use, recorded, podIsBound)
		if err != nil {
			return err
		}
		names[owner.Volume] = volume.Name
		taken = append(taken, volume)
	}
	if err := c.RecordVolumes(ctx, lease, names); err != nil {
		return err
	}
	for i, volume := range taken {
		if err := c.confirmVolume(ctx, volume, uses[i].Mount.Claim); err != nil {
			return err
		}
	}
	return nil
}

// confirmVolume is for one that its agent's Lease records.
func (c *Client) confirmVolume(ctx context.Context, volume *corev1.PersistentVolume, claim *corev1.PersistentVolumeClaim) error {
	if volumes.IsUnconfirmed(volume) {
		if err := retry.RetryOnConflict(retry.DefaultRetry, func() error { return c.clearUnconfirmed(ctx, volume.Name) }); err != nil {
			return err
		}
	}
	return c.markClaim(ctx, claim, "", volumes.ClaimMarks(volume, claim))
}

// clearUnconfirmed is for a volume that its agent's Lease records.
func (c *Client) clearUnconfirmed(ctx context.Context, name string) error {
	volume, err := c.api.CoreV1().PersistentVolumes().Get(ctx, name, metav1.GetOptions{})
	if err != nil {
		return fmt.Errorf("reading the agent's volume: %w", err)
	}
	if !volumes.IsUnconfirmed(volume) {
		return nil
	}
	volumes.SetUnconfirmed(volume, false)
	return c.UpdateVolume(ctx, volume)
}

func (c *Client) bindVolume(ctx context.Context, pool *roster.Pool, owner volumes.Owner, use volumes.Use, recorded string, podIsBound bool) (volume *corev1.PersistentVolume, err error) {
	claim, err := c.readClaim(ctx, use.Mount.Claim)
	if err != nil {
		return nil, err
	}
	name := cmp.Or(nameOf(use.Own), claim.Spec.VolumeName)
	if name == "" || name != cmp.Or(claim.Spec.VolumeName, name) || name != cmp.Or(recorded, name) {
		return nil, fmt.Errorf("%w: claim %s has PersistentVolume %q, and the agent's is %q", ErrVolumesChanged, claim.Name, claim.Spec.VolumeName, cmp.Or(recorded, name))
	}
	err = retry.RetryOnConflict(retry.DefaultRetry, func() (err error) {
		volume, err = c.takeVolume(ctx, pool, owner, use.Own, name, claim, podIsBound)
		return err
	})
	if err != nil {
		return nil, err
	}
	claim, err = c.bindClaim(ctx, claim, name)
	hasAnother := cmp.Or(claim.Spec.VolumeName, name) != name
	switch {
	case err != nil && !hasAnother:
		return nil, fmt.Errorf("binding claim %s to PersistentVolume %s: %w", claim.Name, name, err)
	case claim.Spec.VolumeName != name:
		lost := fmt.Errorf("%w: claim %s has been bound to PersistentVolume %s", ErrVolumesChanged, claim.Name, claim.Spec.VolumeName)
		err := retry.RetryOnConflict(retry.DefaultRetry, func() error { return c.endReservation(ctx, use, name, claim) })
		return nil, errors.Join(lost, err)
	}
	return volume, nil
}

// bindClaim is for a volume that is reserved for the claim. It returns the latest version of the claim that it has seen, which may have another volume.
func (c *Client) bindClaim(ctx context.Context, claim *corev1.PersistentVolumeClaim, volume string) (*corev1.PersistentVolumeClaim, error) {
	claim, err := c.awaitBound(ctx, claim, claimRefPatience)
	if !wait.Interrupted(err) || ctx.Err() != nil {
		return claim, err
	}
	// The volume controller passes a claimRef over if the claim asks for more than the volume has. Naming the volume
	// in the claim overcomes that, but stalls the controller for up to 15 s if it sees that write first.
	patch := fmt.Appendf(nil, `{"metadata":{"uid":%q},"spec":{"volumeName":%q}}`, claim.UID, volume)
	if _, err := c.api.CoreV1().PersistentVolumeClaims(claim.Namespace).Patch(ctx, claim.Name, types.MergePatchType, patch, metav1.PatchOptions{}); err != nil {
		latest, _ := c.readClaim(ctx, claim) // it may show why the patch has failed
		return cmp.Or(latest, claim), err
	}
	return c.awaitBound(ctx, claim, bindTimeout)
}

// endReservation does not leave that to the controller, since the claim may be gone before any cache shows it with another volume.
func (c *Client) endReservation(ctx context.Context, use volumes.Use, name string, lost *corev1.PersistentVolumeClaim) error {
	volume, err := c.api.CoreV1().PersistentVolumes().Get(ctx, name, metav1.GetOptions{})
	if err != nil {
		return fmt.Errorf("reading the agent's volume: %w", err)
	}
	if !use.MustEndReservation(volume, lost) {
		return nil
	}
	return c.UpdateVolume(ctx, volumes.ReservedForNoClaim(volume))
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

// takeVolume is the one write that adopts a volume, or that reserves it for another claim. It returns the volume with its marks.
// The version in hand, by which the volume was judged to be the agent's, is nil for an agent that has none yet.
func (c *Client) takeVolume(ctx context.Context, pool *roster.Pool, owner volumes.Owner, inHand *corev1.PersistentVolume, name string, claim *corev1.PersistentVolumeClaim, podIsBound bool) (*corev1.PersistentVolume, error) {
	volume, err := c.api.CoreV1().PersistentVolumes().Get(ctx, name, metav1.GetOptions{})
	if err != nil {
		return nil, fmt.Errorf("reading the agent's volume: %w", err)
	}
	namespace, err := c.readNamespace(ctx, claim.Namespace)
	if err != nil {
		return nil, err
	}
	_, owned := volumes.OwnerOf(volume)
	bound := volumes.IsBoundTo(volume, claim)
	asJudged := (inHand != nil && volumes.HasSameMarks(volume, inHand)) || volumes.IsMarkedFor(volume, owner, pool)
	switch {
	case volume.DeletionTimestamp != nil, owned && !asJudged, !owned && !bound, owned && !volumes.BelongsTo(volume, namespace, claim):
		return nil, fmt.Errorf("%w: PersistentVolume %s is being deleted, or is another's", ErrVolumesChanged, name)
	case !owned && inHand == nil:
		if why := volumes.NotAdoptable(pool, volume, claim); why != "" {
			return nil, errors.New(why)
		}
	case !bound:
		if err := c.checkReleased(ctx, volume); err != nil {
			return nil, err
		}
	}
	adopted := volumes.Adopted(volume, owner, pool, c.ledger.Roster(), namespace)
	if !podIsBound && inHand == nil && volumes.IsBlank(volume, claim) {
		volumes.SetUnconfirmed(adopted, true)
	}
	if bound && !volumes.Differs(volume, adopted) {
		return volume, nil
	}
	volume = adopted
	volume.Spec.ClaimRef = &corev1.ObjectReference{APIVersion: "v1", Kind: "PersistentVolumeClaim", Namespace: claim.Namespace, Name: claim.Name, UID: claim.UID}
	return volume, c.UpdateVolume(ctx, volume)
}

// readNamespace lists, since a scheduler may do that and need not be allowed to get a namespace.
func (c *Client) readNamespace(ctx context.Context, name string) (*corev1.Namespace, error) {
	list, err := c.api.CoreV1().Namespaces().List(ctx, metav1.ListOptions{FieldSelector: fields.OneTermEqualSelector(metav1.ObjectNameField, name).String()})
	if err != nil {
		return nil, fmt.Errorf("reading the pod's namespace: %w", err)
	}
	if len(list.Items) == 0 {
		return nil, fmt.Errorf("%w: the pod's namespace has been deleted", ErrVolumesChanged)
	}
	return &list.Items[0], nil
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
		if pod, err := c.readPod(ctx, *user); err != nil || pod == nil || kube.HasPodEnded(pod) {
			return err
		}
	} else if volumes.WasAdoptedFrom(volume, last) {
		return c.checkUnmounted(ctx, last)
	}
	return fmt.Errorf("%w: PersistentVolume %s is still bound to claim %s/%s", ErrVolumesChanged, volume.Name, last.Namespace, last.Name)
}

// checkUnmounted returns an error if a pod that has not ended names the claim. One that is restored with an ephemeral volume of that name can never use it.
func (c *Client) checkUnmounted(ctx context.Context, claim *corev1.PersistentVolumeClaim) error {
	pods, err := c.api.CoreV1().Pods(claim.Namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return fmt.Errorf("looking for the users of restored claim %s: %w", claim.Name, err)
	}
	namesIt := func(volume corev1.Volume) bool {
		return volume.PersistentVolumeClaim != nil && volume.PersistentVolumeClaim.ClaimName == claim.Name
	}
	for _, pod := range pods.Items {
		if !kube.HasPodEnded(&pod) && slices.ContainsFunc(pod.Spec.Volumes, namesIt) {
			return fmt.Errorf("the agent's data is in restored claim %s, which pod %s uses; the agent gets it once that pod has ended", claim.Name, pod.Name)
		}
	}
	return nil
}
