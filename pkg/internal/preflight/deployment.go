package preflight

import (
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
)

// LastGoodLeaseFlag is the scheduler's flag that names the Lease of the file's last good version.
const LastGoodLeaseFlag = "last-good-lease"

// LastGoodLeaseOf returns the Lease in which a Deployment's schedulers store their file.
func LastGoodLeaseOf(deployment *appsv1.Deployment) types.NamespacedName {
	lease := types.NamespacedName{Namespace: deployment.Namespace, Name: claim.LastGoodFileLease}
	for _, container := range deployment.Spec.Template.Spec.Containers {
		words := slices.Concat(container.Command, container.Args)
		for i, word := range words {
			if name, isGiven := strings.CutPrefix(word, "--"+LastGoodLeaseFlag+"="); isGiven {
				lease.Name = name
			} else if i > 0 && words[i-1] == "--"+LastGoodLeaseFlag {
				lease.Name = word
			}
		}
	}
	return lease
}
