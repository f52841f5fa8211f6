package leases

import (
	"maps"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// oneClaim is storage with the bound claim of the pod set-0.
type oneClaim struct{ volumes.Lookup }

func (oneClaim) Namespace(string) *corev1.Namespace { return nil }

func (oneClaim) ClaimsIn(namespace string) []*corev1.PersistentVolumeClaim {
	return []*corev1.PersistentVolumeClaim{{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: "data-set-0"}, Spec: corev1.PersistentVolumeClaimSpec{VolumeName: "disk"},
	}}
}

func TestALeaseThatTellsWhoseDataAClaimHasIsNotCollected(t *testing.T) {
	fleet := ledger.New(rostertest.Of(t, rostertest.Pool("field", "agent", "agents: [name: b1]")))
	for agent, pod := range map[string]string{"a1": "set-0", "a2": "set-1"} {
		removed := &ledger.Claim{Pod: ledger.PodRef{Namespace: "plant", Name: pod, UID: types.UID(pod)}, Pool: "field", Agent: agent}
		fleet.SetLease(ledger.Lease{Name: removed.LeaseName(), ResourceVersion: "1", Claim: removed})
	}
	c := &Collector{ledger: fleet, finder: volumes.Finder{Lookup: oneClaim{}, Ledger: fleet}}
	rostertest.Same(t, "the error", c.collect(t.Context()), nil)
	rostertest.SameLines(t, slices.Sorted(maps.Keys(c.unusedVersions)), "agent.plant.field.a2")
}
