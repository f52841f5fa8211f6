package ledger

import (
	"encoding/json"

	coordinationv1 "k8s.io/api/coordination/v1"
	"k8s.io/apimachinery/pkg/util/validation"
)

const (
	// ClaimKey is the annotation of a Lease that holds its claim.
	ClaimKey = "agent-scheduler.io/claim"

	// maxEpoch is twice the most that a pod can show, so any epoch taken from a pod has room to grow.
	maxEpoch = 1<<53 - 1
)

// DecodeLease reads a Lease. One without a sound claim that belongs in it is Damaged.
func DecodeLease(object *coordinationv1.Lease) Lease {
	lease := Lease{Name: object.Name, UID: object.UID, ResourceVersion: object.ResourceVersion}
	var claim Claim
	lease.Damaged = json.Unmarshal([]byte(object.Annotations[ClaimKey]), &claim) != nil ||
		claim.Pod.UID == "" || claim.Epoch < 0 || claim.Epoch > maxEpoch ||
		len(validation.IsDNS1123Label(claim.Pod.Namespace)) > 0 || len(validation.IsDNS1123Subdomain(claim.Pod.Name)) > 0 ||
		claim.LeaseName() != object.Name
	if !lease.Damaged {
		lease.Claim = &claim
	}
	return lease
}
