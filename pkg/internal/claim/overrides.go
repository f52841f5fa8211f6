package claim

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/labels"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/overrides"
)

// specPatch is the part of a strategic merge patch that changes containers.
type specPatch struct {
	InitContainers []containerPatch `json:"initContainers,omitempty"`
	Containers     []containerPatch `json:"containers,omitempty"`
}

type containerPatch struct {
	Name      string                       `json:"name"`
	Image     string                       `json:"image,omitempty"`
	Resources *corev1.ResourceRequirements `json:"resources,omitempty"`
}

// containersPatch returns nil if change, which compares one container, finds nothing to do.
func containersPatch(pod, wanted *corev1.Pod, change func(has, wants corev1.Container) (containerPatch, bool)) *specPatch {
	changes := func(has, wants []corev1.Container) (patches []containerPatch) {
		for i := range has {
			if patch, differs := change(has[i], wants[i]); differs {
				patches = append(patches, patch)
			}
		}
		return patches
	}
	spec := specPatch{changes(pod.Spec.InitContainers, wanted.Spec.InitContainers), changes(pod.Spec.Containers, wanted.Spec.Containers)}
	if spec.InitContainers == nil && spec.Containers == nil {
		return nil
	}
	return &spec
}

func imagePatch(pod, wanted *corev1.Pod) *specPatch {
	return containersPatch(pod, wanted, func(has, wants corev1.Container) (containerPatch, bool) {
		return containerPatch{Name: has.Name, Image: wants.Image}, has.Image != wants.Image
	})
}

func sizePatch(pod, wanted *corev1.Pod) *specPatch {
	return containersPatch(pod, wanted, func(has, wants corev1.Container) (containerPatch, bool) {
		return containerPatch{Name: has.Name, Resources: &wants.Resources}, !equality.Semantic.DeepEqual(has.Resources, wants.Resources)
	})
}

// resize gives the attempt's pod the resources of wanted. That write cannot carry an
// annotation, so the one that records the template's resources goes first.
func (c *Client) resize(ctx context.Context, a *Attempt, wanted *corev1.Pod) error {
	if wanted == a.Pod || overrides.SameSize(a.Pod, wanted) {
		return nil
	}
	if record := overrides.Unresized(a.Pod, wanted); record != a.Pod.Annotations[overrides.TemplateKey] {
		pod, err := c.patch(ctx, a.Pod, labels.Merge(a.Pod.Annotations, labels.Set{overrides.TemplateKey: record}), a.Pod.Labels, nil)
		if err != nil {
			return fmt.Errorf("recording the template's resources on the pod: %w", err)
		}
		a.Pod = pod
	}
	pod, err := c.patch(ctx, a.Pod, a.Pod.Annotations, a.Pod.Labels, sizePatch(a.Pod, wanted), "resize")
	if err != nil {
		return resizeError(err)
	}
	a.Pod = pod
	return nil
}

// resizeError has one remedy for every 403, since a quota's status is no different from that of a missing right.
func resizeError(err error) error {
	if apierrors.IsForbidden(err) {
		return fmt.Errorf("giving the pod its agent's resources: %w; if they are too large, lower them, or raise the namespace's ResourceQuota or LimitRange", err)
	}
	return fmt.Errorf("giving the pod its agent's resources: %w", err)
}

// Resize gives a pod that waits its agent's resources and nothing else, so that it may preempt for them.
func (c *Client) Resize(ctx context.Context, a *Attempt) error {
	pod, err := c.readPod(ctx, ledger.RefTo(a.Pod))
	if err == nil {
		err = a.continueWith(pod)
	}
	if err != nil {
		return err
	}
	return c.resize(ctx, a, overrides.Apply(pod, a.Overrides))
}
