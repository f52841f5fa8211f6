package volumes

import (
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// dieAfterClaiming leaves the Lease with which a pod was to take db of the first pool. Nothing has been written to a volume.
func (s *store) dieAfterClaiming(pod *corev1.Pod) {
	s.t.Helper()
	pool := s.ledger.Roster().Pools[0]
	uses, why := s.finder().MountsOf(pool, pod).For("db")
	if why != "" {
		s.t.Fatal(why)
	}
	claim := &ledger.Claim{Pod: ledger.RefTo(pod), Pool: pool.Name, Agent: "db", Epoch: made.UnixMilli() + 1}
	s.finder().Carry(claim, uses)
	s.setLease(claim)
}

func TestAnUnfinishedAttemptDoesNotMakeAPrefilledClaimTheAgents(t *testing.T) {
	for name, spec := range map[string]corev1.PersistentVolumeClaimSpec{
		"a dataSource": {DataSource: &corev1.TypedLocalObjectReference{Kind: "VolumeSnapshot", Name: "seed"}},
		"a selector":   {Selector: &metav1.LabelSelector{MatchLabels: map[string]string{"tier": "fast"}}},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStore(t, rosterOf(t, "trial west"))
			s.mark("disk", "trial")
			s.remark()
			s.ledger.SetRoster(rosterOf(t, "prod agent"))
			s.claims["data-set-0"] = &corev1.PersistentVolumeClaim{ObjectMeta: metav1.ObjectMeta{Namespace: "plant", Name: "data-set-0", UID: "new"}, Spec: spec}
			s.dieAfterClaiming(ordinalPod("set-0"))
			s.want("prod", "has disk")
		})
	}
}

func TestAnUnfinishedAdoptionLeavesAStatefulSetsClaimWithItsAgent(t *testing.T) {
	s := newStore(t, rostertest.Of(t, rostertest.Pool("prod", "agent", "volumes: [data], agents: [name: db, name: other]")))
	s.addOrdinalClaim("set-0")
	s.claims["logs-set-0"] = &corev1.PersistentVolumeClaim{ObjectMeta: metav1.ObjectMeta{Namespace: "plant", Name: "logs-set-0", UID: "logs"}}
	last := ranIn("set-0", "db")
	last.OrdinalClaims = map[string]types.UID{"data": "data-set-0"}
	s.setLease(last)
	pod := ordinalPod("set-0")
	pod.Spec.Volumes = append(pod.Spec.Volumes, corev1.Volume{Name: "logs", VolumeSource: claimSource("logs-set-0")})

	s.dieAfterClaiming(pod)
	pool := s.ledger.Roster().Pools[0]
	rostertest.Same(t, "the pod's agent", s.finder().MountsOf(pool, pod).Agent, "db")
	if _, why := s.finder().MountsOf(pool, ordinalPod("set-1")).For("db"); !strings.Contains(why, "only pod set-0 can take it") {
		t.Errorf("why another pod may not take the agent: %q", why)
	}
}

func TestAnUnfinishedFirstAttemptLeavesNoLeaseToKeep(t *testing.T) {
	s := newStore(t, rosterOf(t, "prod agent"))
	s.claims["data-set-0"] = &corev1.PersistentVolumeClaim{ObjectMeta: metav1.ObjectMeta{Namespace: "plant", Name: "data-set-0", UID: "new"}}
	pod := ordinalPod("set-0")
	s.ledger.SetPod(pod)
	s.dieAfterClaiming(pod)
	s.ledger.DeletePod(pod.UID, true)
	s.ledger.SetRoster(rostertest.Of(t, rostertest.Pool("prod", "agent", "agents: []")))
	rostertest.Same(t, "unused Leases", len(s.ledger.Unused()), 1)
}
