package claim

import (
	"encoding/json"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
)

const (
	// KindLabel says what a Lease is for.
	KindLabel = "agent-scheduler.io/lease"
	// Selector selects the Leases of agents and devices.
	Selector = KindLabel + " in (agent,device)"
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
			Annotations: map[string]string{ledger.ClaimKey: string(data)},
		},
		Spec: coordinationv1.LeaseSpec{HolderIdentity: new(claim.Pod.String()), AcquireTime: &metav1.MicroTime{Time: now}},
	}, nil
}
