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
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/kubernetes"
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
//     taken from another claim only if a live read shows that claim gone, or its pod ended.
//  2. The claim gets the volume's name, from the volume controller or from us, which cannot change afterwards.
//  3. The Lease records the name.
//  4. A new volume, which the first write has marked as unconfirmed, loses that mark. Only then may the pod be bound.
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
	list := sync.OnceValues(func() ([]*corev1.PersistentVolume, error) { return c.owned.list(ctx, c.api) })
	for _, use := range uses {
		if use.IsRecorded(agent) {
			continue
		}
		all, err := list()
		if err != nil {
			return err
		}
		own, why := use.OwnAmong(agent, all)
		if why != "" {
			return fmt.Errorf("%w: %s", ErrVolumesChanged, why)
		}
		if nameOf(own) != nameOf(use.Own) {
			return fmt.Errorf("%w: its volume %s is %q", ErrVolumesChanged, use.Mount.Name, nameOf(own))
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
	var unconfirmed []string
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
		if volumes.IsUnconfirmed(volume) {
			unconfirmed = append(unconfirmed, volume.Name)
		}
	}
	if err := c.RecordVolumes(ctx, lease, names); err != nil {
		return err
	}
	for _, name := range unconfirmed {
		if err := retry.RetryOnConflict(retry.DefaultRetry, func() error { return c.clearUnconfirmed(ctx, name) }); err != nil {
			return err
		}
	}
	return nil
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
		return nil, fmt.Errorf("binding claim %s to PersistentVolume %s: %w", claim.Name, name, err)
	case claim.Spec.VolumeName != name:
		return nil, fmt.Errorf("%w: claim %s has been bound to PersistentVolume %s", ErrVolumesChanged, claim.Name, claim.Spec.VolumeName)
	}
	return volume, nil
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

// ResetVolumes lets an agent start with empty volumes in place of those, which are by their names in the pod template. It changes no volume.
func (c *Client) ResetVolumes(ctx context.Context, agent roster.AgentKey, unusable map[string][]string) error {
	finder := volumes.Finder{Ledger: c.ledger}
	lease := c.ledger.Lease(ledger.AgentLease(agent))
	next := ledger.Claim{Pod: ledger.PodRef{Namespace: agent.Pool.Namespace, UID: nobody}, Pool: agent.Pool.Name, Agent: agent.Name, Epoch: c.clock.Now().UnixMilli()}
	if lease != nil && lease.Claim != nil && !lease.Claim.Outgrown(c.ledger.Roster()) {
		next = *lease.Claim
	}
	next.Volumes = labels.Merge(nil, finder.Recorded(agent))
	for volume := range unusable {
		next.Volumes[volume] = ""
	}
	// The Lease may be from before the agent left the pool, or from before its selector was edited.
	next.MovedTo, next.MovedAt = "", 0
	next.Selector = c.ledger.Roster().Pool(agent.Pool).SelectorHash
	return c.write(ctx, lease, &next)
}

// volumeRecord returns the volumes to record with a claim. What the Lease has come to say since the claim was made is newer, and stays.
func (c *Client) volumeRecord(present *ledger.Lease, claim *ledger.Claim) map[string]string {
	if present == nil || len(present.Claim.VolumeNames()) == 0 {
		return claim.Volumes
	}
	unseen := maps.Clone(present.Claim.Volumes)
	maps.DeleteFunc(unseen, func(volume, name string) bool {
		seen, known := claim.SeenVolumes[volume]
		return known && seen == name
	})
	return labels.Merge(claim.Volumes, unseen)
}
