package claim

import (
	"context"
	"errors"
	"fmt"
	"maps"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/scheduler-plugins/pkg/util"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/agentrequest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/autoscaling"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/overrides"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/replicas"
)

// voidKey is the annotation whose only job is to change a waiting pod's version.
const voidKey = "agent-scheduler.io/void"

// stamp makes the pod's keys exactly those of the attempt. Any that it has
// already are from an earlier attempt or a copied manifest, and prove nothing.
// Only the agent that a Job's pod has named, or borrows, is carried over.
func (c *Client) stamp(ctx context.Context, a *Attempt) error {
	wanted := overrides.Apply(autoscaling.Unprotected(a.Pod), a.Overrides)
	if err := c.resize(ctx, a, wanted); err != nil {
		return err
	}
	annotations, labels := withoutOurKeys(wanted.Annotations), withoutOurKeys(wanted.Labels)
	if a.Overrides != nil {
		annotations[overrides.TemplateKey] = wanted.Annotations[overrides.TemplateKey]
	}
	replicas.SetDeletionCost(annotations, a.Pod, a.Priority)
	autoscaling.SetProtection(annotations, a.NeedsProtection != nil && a.NeedsProtection())
	if a.Claim != nil {
		maps.Copy(annotations, a.Assignment.Annotations())
		annotations[assignment.RevisionKey] = a.Claim.Revision
		maps.Copy(labels, c.labelsFor(a.Claim))
		if a.Claim.Borrowed {
			maps.Copy(annotations, agentrequest.LoanAnnotations(a.Pod))
		}
		if requested := agentrequest.Of(a.Pod).Agent; requested != "" {
			annotations[agentrequest.Key] = requested
		}
	} else if len(annotations) == len(a.Pod.Annotations) && len(labels) == len(a.Pod.Labels) {
		return nil
	}
	pod, err := c.writeStamp(ctx, a, annotations, labels, imagePatch(a.Pod, wanted))
	if err != nil {
		return fmt.Errorf("writing the assignment on the pod: %w", err)
	}
	// An admission webhook may change what is written.
	for key, value := range annotations {
		if stored, found := pod.Annotations[key]; assignment.IsKey(key) && (!found || stored != value) {
			return fmt.Errorf("writing the assignment on the pod: annotation %s was dropped or changed on admission", key)
		}
	}
	if !overrides.SameSize(pod, wanted) {
		return errors.New("writing the assignment on the pod: its resources were changed on admission")
	}
	a.Pod = pod
	return nil
}

// labelsFor has none for a borrower, so that nobody's Service leads to it.
func (c *Client) labelsFor(claim *ledger.Claim) map[string]string {
	if claim.Borrowed {
		return nil
	}
	labels := map[string]string{assignment.AgentKey: claim.Agent, assignment.PoolKey: claim.Pool}
	if token := c.ServiceToken(claim); token != "" {
		labels[assignment.ServiceKey] = token
	}
	return labels
}

// writeStamp is conditional on the pod's UID and version, be it an update or a patch.
func (c *Client) writeStamp(ctx context.Context, a *Attempt, annotations, labels map[string]string, spec *specPatch) (*corev1.Pod, error) {
	// A pod with no controller may be kept by server-side apply, which needs its managedFields.
	if c.DropManagedFields && a.Claim != nil && spec == nil && metav1.GetControllerOfNoCopy(a.Pod) != nil {
		stamped := *a.Pod
		stamped.Annotations, stamped.Labels, stamped.ManagedFields = annotations, labels, noManagedFields()
		// The right to update may be missing, or the pod may have a field that this program does not know and that must not change.
		if pod, err := c.api.CoreV1().Pods(a.Pod.Namespace).Update(ctx, &stamped, metav1.UpdateOptions{}); !apierrors.IsForbidden(err) && !apierrors.IsInvalid(err) {
			return pod, err
		}
	}
	return c.patch(ctx, a.Pod, annotations, labels, spec)
}

// noManagedFields turns field tracking off for an object, which is much of what an update costs the API server.
func noManagedFields() []metav1.ManagedFieldsEntry { return []metav1.ManagedFieldsEntry{{}} }

// Annotate replaces a holder's annotations, if the pod is still the version in hand.
func (c *Client) Annotate(ctx context.Context, pod *corev1.Pod, annotations map[string]string) error {
	if _, err := c.patch(ctx, pod, annotations, pod.Labels, nil); err != nil {
		return fmt.Errorf("annotating pod %s: %w", pod.Name, err)
	}
	return nil
}

// SetServiceToken gives a bound pod the label by which a Service selects it, or takes that off if the token is empty.
func (c *Client) SetServiceToken(ctx context.Context, pod *corev1.Pod, token string) error {
	labels := maps.Collect(maps.All(pod.Labels))
	labels[assignment.ServiceKey] = token
	if token == "" {
		delete(labels, assignment.ServiceKey)
	}
	_, err := c.patch(ctx, pod, pod.Annotations, labels, nil)
	return err
}

// void kills the ticket for pod's present version.
func (c *Client) void(ctx context.Context, pod *corev1.Pod) error {
	annotations := map[string]string{}
	maps.Copy(annotations, pod.Annotations)
	annotations[voidKey] = pod.ResourceVersion
	voided, err := c.patch(ctx, pod, annotations, pod.Labels, nil)
	if err != nil {
		return fmt.Errorf("voiding the ticket of pod %s: %w", pod.Name, err)
	}
	// A write that changes nothing, say after an admission webhook, keeps the version.
	if voided.ResourceVersion == pod.ResourceVersion {
		return fmt.Errorf("voiding the ticket of pod %s: the write of annotation %s changed nothing", pod.Name, voidKey)
	}
	return nil
}

// podPatch returns the patch that gives a pod that metadata, and those containers unless spec is nil.
func podPatch(pod *corev1.Pod, metadata metav1.ObjectMeta, spec *specPatch) ([]byte, error) {
	type fields struct {
		Metadata metav1.ObjectMeta `json:"metadata"`
		Spec     *specPatch        `json:"spec,omitempty"`
	}
	return util.CreateMergePatch(fields{Metadata: metav1.ObjectMeta{Annotations: pod.Annotations, Labels: pod.Labels}}, fields{metadata, spec})
}

// patch sets a pod's annotations and labels, and changes its containers unless spec is nil, if it still has the UID and version in hand.
func (c *Client) patch(ctx context.Context, pod *corev1.Pod, annotations, labels map[string]string, spec *specPatch, subresource ...string) (*corev1.Pod, error) {
	patch, err := podPatch(pod, metav1.ObjectMeta{Annotations: annotations, Labels: labels, UID: pod.UID, ResourceVersion: pod.ResourceVersion}, spec)
	if err != nil {
		return nil, err
	}
	return c.api.CoreV1().Pods(pod.Namespace).Patch(ctx, pod.Name, types.StrategicMergePatchType, patch, metav1.PatchOptions{}, subresource...)
}

func withoutOurKeys(all map[string]string) map[string]string {
	others := make(map[string]string, len(all))
	for key, value := range all {
		if !assignment.IsKey(key) {
			others[key] = value
		}
	}
	return others
}
