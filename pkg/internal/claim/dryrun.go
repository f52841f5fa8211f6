package claim

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/kubernetes/pkg/apis/core/v1/helper/qos"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/overrides"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/successor"
)

// A successor does not exist yet, and the scheduler may not create a pod even as a dry run. So its writes
// are tried on the holder, or on a pod of its controller that waits. An answer is judged by its status and causes alone.

var dryRunAll = []string{metav1.DryRunAll}

// Succession is a holder, and the place that is reserved for its successor.
type Succession struct {
	Holder *ledger.Holder
	Place  *ledger.Reservation
	// Node is the place's.
	Node *corev1.Node
	// LeaseQuotas is those of the Leases' namespace.
	LeaseQuotas []*corev1.ResourceQuota
}

// rehearsal is the dry runs for one successor.
type rehearsal struct {
	*Client
	Succession
	agent *roster.Agent
	claim *ledger.Claim
	// waiting is the successor or a pod like it, or nil if there is none.
	waiting *corev1.Pod
}

// TrySuccessor makes a dry run of each write that would give a successor its agent. It says which
// would not be allowed, or returns "". An error means that the API server has given no answer.
func (c *Client) TrySuccessor(ctx context.Context, s Succession) (obstacle string, err error) {
	agent := c.ledger.Roster().Agent(s.Place.Agent)
	if agent == nil {
		return "", nil // the roster has changed, and the eviction is decided again
	}
	r := &rehearsal{Client: c, Succession: s, agent: agent, waiting: c.waitingPodLike(s.Place.Successor)}
	r.claim = &ledger.Claim{
		Pod:      ledger.RefTo(s.Place.Successor),
		Pool:     s.Place.Agent.Pool.Name,
		Agent:    agent.Name,
		Node:     s.Node.Name,
		Devices:  grantOf(agent, s.Node, s.Place.Devices),
		Seats:    c.ledger.SeatsAfter(s.Place),
		Needs:    agent.Needs.Hash,
		Revision: agent.Revision(),
		Owner:    s.Place.Owner,
	}
	for _, write := range []struct {
		need string
		try  func(context.Context) error
	}{
		{"a new Lease", r.tryNewLeases},
		{"its Leases changed", r.tryExistingLeases},
		{"other resources", r.tryResize},
		{"its agent's assignment, labels and images", r.tryStamp},
		{"a Binding to " + s.Node.Name, r.tryBinding},
	} {
		if obstacle, err := asObstacle("its successor would need "+write.need, write.try(ctx)); obstacle != "" || err != nil {
			return obstacle, err
		}
	}
	return "", nil
}

// refusedError is a refusal that the API server has not put into a status.
type refusedError string

func (e refusedError) Error() string { return string(e) }

// asObstacle takes any status for one, since a webhook may deny with any code, and one that is down refuses with 500.
func asObstacle(need string, err error) (string, error) {
	var status apierrors.APIStatus
	var refused refusedError
	switch {
	case IsRefusal(err) || errors.As(err, &refused):
		return need + ", which the API server refuses: " + err.Error(), nil
	case err == nil || hasPassedAdmission(err):
		return "", nil
	case errors.As(err, &status):
		return need + ", and the dry run of that fails: " + err.Error(), nil
	}
	return "", err
}

// hasPassedAdmission reports whether an error is only about the object that stands in, which is bound, has changed or has gone.
func hasPassedAdmission(err error) bool {
	return !IsRefusal(err) && (apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) || apierrors.IsNotFound(err))
}

func (c *Client) waitingPodLike(next *corev1.Pod) *corev1.Pod {
	if pod := c.ledger.Pod(next.UID); pod != nil {
		return pod
	}
	for _, pod := range c.ledger.OwnerView(kube.ControllerUID(next)).Waiting {
		if pod.DeletionTimestamp == nil && successor.IsSameRevision(pod, next) {
			return pod
		}
	}
	return nil
}

// grantOf shares a place's devices out among an agent's requests: one to each, and the rest to the first that matches.
func grantOf(agent *roster.Agent, node *corev1.Node, labels []string) roster.Grant {
	grant := roster.Grant{}
	left := slices.Clone(labels)
	for _, most := range []int{1, len(labels)} {
		for _, request := range agent.Needs.Devices {
			for _, device := range request.On(node) {
				if i := slices.Index(left, device.Label); i >= 0 && len(grant[request.Name]) < most {
					grant[request.Name] = append(grant[request.Name], device)
					left = slices.Delete(left, i, i+1)
				}
			}
		}
	}
	return grant
}

// leaseClaims returns what the successor would write into Leases that exist, and into those that do not.
func (r *rehearsal) leaseClaims() (existing, missing []*ledger.Claim) {
	formers, _ := r.ledger.FormerClaims(r.claim, r.clock.Now())
	for _, claim := range slices.Concat(r.claim.WithDevices(), formers) {
		if known := r.ledger.Lease(claim.LeaseName()); known != nil && !known.Deleted {
			existing = append(existing, claim)
		} else {
			missing = append(missing, claim)
		}
	}
	return existing, missing
}

func (r *rehearsal) tryNewLeases(ctx context.Context) error {
	_, missing := r.leaseClaims()
	for _, claim := range missing {
		lease, err := encode(r.namespace, claim, r.clock.Now())
		if err == nil {
			_, err = r.api.CoordinationV1().Leases(r.namespace).Create(ctx, lease, metav1.CreateOptions{DryRun: dryRunAll})
		}
		if err != nil && !hasPassedAdmission(err) {
			return err
		}
	}
	if why := successor.WhyNoRoomForLeases(r.LeaseQuotas, len(missing)); why != "" {
		return refusedError(why)
	}
	return nil
}

func (r *rehearsal) tryExistingLeases(ctx context.Context) error {
	existing, _ := r.leaseClaims()
	for _, claim := range existing {
		lease, err := encode(r.namespace, claim, r.clock.Now())
		if known := r.ledger.Lease(claim.LeaseName()); err == nil && known != nil {
			lease.UID = known.UID
			lease.ResourceVersion = known.ResourceVersion
			_, err = r.api.CoordinationV1().Leases(r.namespace).Update(ctx, lease, metav1.UpdateOptions{DryRun: dryRunAll})
		}
		if err != nil && !hasPassedAdmission(err) {
			return err
		}
	}
	return nil
}

// tryResize tries the holder first, since the successor gets its share of a quota.
func (r *rehearsal) tryResize(ctx context.Context) error {
	next := r.Place.Successor
	sized := overrides.Apply(next, r.agent.Overrides)
	if overrides.SameSize(next, sized) {
		return nil
	}
	err := r.tryResizing(ctx, r.Holder.Pod, sized)
	if !isOnlyAboutHolder(err, r.Holder.Pod, sized) {
		return err
	}
	if r.waiting == nil {
		return nil
	}
	return r.tryResizing(ctx, r.waiting, sized)
}

// tryResizing sends the write even if the pod has that size, since admission sees it all the same.
func (r *rehearsal) tryResizing(ctx context.Context, pod, sized *corev1.Pod) error {
	patchesFor := func(has, wants []corev1.Container) (patches []containerPatch) {
		for _, wanted := range wants {
			i := slices.IndexFunc(has, func(c corev1.Container) bool { return c.Name == wanted.Name })
			if i >= 0 && !equality.Semantic.DeepEqual(has[i].Resources, wanted.Resources) {
				patches = append(patches, containerPatch{Name: wanted.Name, Resources: &wanted.Resources})
			}
		}
		return patches
	}
	spec := &specPatch{patchesFor(pod.Spec.InitContainers, sized.Spec.InitContainers), patchesFor(pod.Spec.Containers, sized.Spec.Containers)}
	_, err := r.tryPatch(ctx, pod, pod.Annotations, pod.Labels, spec, "resize")
	return err
}

// The admission plugin PodResizeValidator gives these causes, and looks only at a pod that is bound.
const (
	causeNodeCapacity        metav1.CauseType = "NodeCapacity"
	causeUnsupportedPlatform metav1.CauseType = "UnsupportedPlatform"
)

// isOnlyAboutHolder reports whether a resize was refused for what the holder is, and its successor will not be.
func isOnlyAboutHolder(err error, holder, sized *corev1.Pod) bool {
	if apierrors.HasStatusCause(err, causeNodeCapacity) || apierrors.HasStatusCause(err, causeUnsupportedPlatform) {
		return true
	}
	invalid := countInvalidFields(err)
	if invalid == 0 {
		return false
	}
	expected := 0
	if !supportsResize(holder) {
		expected++
	}
	if qos.GetPodQOS(holder) != qos.ComputePodQOS(sized) {
		expected++
	}
	return invalid <= expected || !successor.IsSameRevision(holder, sized)
}

// countInvalidFields counts what validation has found. A policy's refusal may have the same code, but names no field.
func countInvalidFields(err error) (count int) {
	var status apierrors.APIStatus
	if !apierrors.IsInvalid(err) || !errors.As(err, &status) || status.Status().Details == nil {
		return 0
	}
	for _, cause := range status.Status().Details.Causes {
		if cause.Field != "" {
			count++
		}
	}
	return count
}

// supportsResize is the API server's test of a running pod's kubelet.
func supportsResize(pod *corev1.Pod) bool {
	i := slices.IndexFunc(pod.Status.ContainerStatuses, func(status corev1.ContainerStatus) bool { return status.State.Running != nil })
	return i < 0 || pod.Status.ContainerStatuses[i].Resources != nil
}

func (r *rehearsal) tryStamp(ctx context.Context) error {
	pod := r.waiting
	if pod == nil {
		pod = r.Holder.Pod
	}
	wanted := overrides.Apply(pod, r.agent.Overrides)
	ours := r.agent.Assignment(r.claim.Pool, r.Node, r.claim.Devices).Annotations()
	ours[assignment.RevisionKey] = r.claim.Revision
	if r.agent.Overrides != nil {
		ours[overrides.TemplateKey] = wanted.Annotations[overrides.TemplateKey]
	}
	annotations := withoutOurKeys(wanted.Annotations)
	maps.Copy(annotations, ours)
	labels := withoutOurKeys(wanted.Labels)
	labels[assignment.AgentKey] = r.claim.Agent
	labels[assignment.PoolKey] = r.claim.Pool

	stamped, err := r.tryPatch(ctx, pod, annotations, labels, imagePatch(pod, wanted))
	if err != nil {
		return err
	}
	for _, key := range slices.Sorted(maps.Keys(ours)) {
		// One that was not sent may have been changed by a scheduling cycle since the cache was read.
		if wasSent := pod.Annotations[key] != ours[key]; wasSent && stamped.Annotations[key] != ours[key] {
			return refusedError(fmt.Sprintf("annotation %s is dropped or changed on admission", key))
		}
	}
	return nil
}

// tryBinding ends in a conflict if admission allows it, since the holder is bound.
func (r *rehearsal) tryBinding(ctx context.Context) error {
	pod := r.Holder.Pod
	binding := &corev1.Binding{
		ObjectMeta: metav1.ObjectMeta{Namespace: pod.Namespace, Name: pod.Name, UID: pod.UID, Annotations: map[string]string{assignment.EpochKey: fmt.Sprint(r.Holder.Epoch + 1)}},
		Target:     corev1.ObjectReference{Kind: "Node", Name: r.Node.Name},
	}
	return r.api.CoreV1().Pods(pod.Namespace).Bind(ctx, binding, metav1.CreateOptions{DryRun: dryRunAll})
}

// tryPatch has no precondition, since a conflict would keep the write from admission.
func (r *rehearsal) tryPatch(ctx context.Context, pod *corev1.Pod, annotations, labels map[string]string, spec *specPatch, subresource ...string) (*corev1.Pod, error) {
	patch, err := podPatch(pod, metav1.ObjectMeta{Annotations: annotations, Labels: labels}, spec)
	if err != nil {
		return nil, err
	}
	return r.api.CoreV1().Pods(pod.Namespace).Patch(ctx, pod.Name, types.StrategicMergePatchType, patch, metav1.PatchOptions{DryRun: dryRunAll}, subresource...)
}
