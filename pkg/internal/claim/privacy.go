package claim

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/klog/v2"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/privacy"
)

// withoutOthersNames rewords an error of clearing a device's Lease whose last claim is another namespace's. The
// API server names that pod in any form that it likes, and an admission policy may quote all that the pod has.
func withoutOthersNames(ctx context.Context, err error, present *ledger.Lease, wanted *ledger.Claim) error {
	if err == nil || present.Claim.Pod.Namespace == wanted.Pod.Namespace {
		return err
	}
	if held := (*HeldError)(nil); errors.As(err, &held) {
		return err // privacy.Redact knows its form
	}
	if !apierrors.IsConflict(err) {
		klog.FromContext(ctx).Error(err, "Cannot make sure that a device's last claim has ended", "lease", present.Name, "pod", present.Claim.Pod.String())
	}
	reason := cmp.Or(string(apierrors.ReasonForError(err)), "no answer")
	return privacy.WithText(err, fmt.Sprintf("device %s was last claimed %s, and a request about that pod failed (%s); the scheduler's log has more", wanted.Device, privacy.Elsewhere, reason))
}
