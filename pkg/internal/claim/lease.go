package claim

import (
	"encoding/json"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
)

const (
	// KindLabel says what a Lease is for.
	KindLabel = "agent-scheduler.io/lease"
	// Selector selects the Leases of agents and devices.
	Selector = KindLabel + " in (agent,device)"

	claimKey = "agent-scheduler.io/claim"

	// maxEpoch is twice the most that a pod can show, so any epoch taken from a pod has room to grow.
	maxEpoch = 1<<53 - 1
)

// encode writes the claim as an annotation. The spec is only for people who list the Leases.
func encode(namespace string, claim *ledger.Claim, now time.Time) (*coordinationv1.Lease, error) {
	data, err := json.Marshal(claim)
	if err != nil {
		return nil, err
	}
	kind := "agent"
	if claim.Device != "" {
		kind = "device"
	}
	return &coordinationv1.Lease{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: namespace, Name: claim.LeaseName(),
			Labels:      map[string]string{KindLabel: kind},
			Annotations: map[string]string{claimKey: string(data)},
		},
		Spec: coordinationv1.LeaseSpec{HolderIdentity: new(claim.Pod.String()), AcquireTime: &metav1.MicroTime{Time: now}},
	}, nil
}

// Decode reads a Lease. One without a sound claim that belongs in it is Damaged.
func Decode(object *coordinationv1.Lease) ledger.Lease {
	lease := ledger.Lease{Name: object.Name, UID: object.UID, ResourceVersion: object.ResourceVersion}
	var claim ledger.Claim
	lease.Damaged = json.Unmarshal([]byte(object.Annotations[claimKey]), &claim) != nil ||
		claim.Pod.UID == "" || claim.Epoch < 0 || claim.Epoch > maxEpoch ||
		len(validation.IsDNS1123Label(claim.Pod.Namespace)) > 0 || len(validation.IsDNS1123Subdomain(claim.Pod.Name)) > 0 ||
		claim.LeaseName() != object.Name
	if !lease.Damaged {
		lease.Claim = &claim
	}
	return lease
}
