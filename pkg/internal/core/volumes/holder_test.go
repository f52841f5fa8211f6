package volumes

import (
	"testing"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// bind makes a pod the holder of db, with a Lease that records those volumes.
func (s *store) bind(pod *corev1.Pod, recorded map[string]string) *ledger.Holder {
	bound := pod.DeepCopy()
	bound.Spec.NodeName = "n"
	s.ledger.SetPod(bound)
	s.setLease(&ledger.Claim{Pod: ledger.RefTo(pod), Pool: "prod", Agent: "db", Node: "n", Volumes: recorded})
	return s.ledger.Holder(pod.UID)
}

func TestWhichVolumesOfARunningHolderAreAdopted(t *testing.T) {
	for name, test := range map[string]struct {
		// prepare returns the volume that the holder runs on.
		prepare     func(*store) *corev1.PersistentVolume
		recorded    map[string]string
		wantAdopted int
		wantWhy     string
	}{
		"one that is nobody's":           {prepare: func(s *store) *corev1.PersistentVolume { return s.addUnowned("disk") }, wantAdopted: 1},
		"its own, if the Lease lacks it": {prepare: func(s *store) *corev1.PersistentVolume { return s.mark("disk", "prod") }, wantAdopted: 1},
		"its own, if the mark has gone": {
			prepare: func(s *store) *corev1.PersistentVolume { return s.addUnowned("disk") }, recorded: map[string]string{"data": "disk"}, wantAdopted: 1,
		},
		"not one that is marked and recorded": {
			prepare: func(s *store) *corev1.PersistentVolume { return s.mark("disk", "prod") }, recorded: map[string]string{"data": "disk"},
		},
		"not one beside the agent's own": {wantWhy: "its pod has disk. Delete the pod, and the next one gets the agent's", prepare: func(s *store) *corev1.PersistentVolume {
			s.mark("own", "prod")
			return s.addUnowned("disk")
		}},
		"not another agent's": {wantWhy: "whose owner is an agent in another namespace", prepare: func(s *store) *corev1.PersistentVolume {
			volume := s.mark("disk", "prod")
			volume.Annotations[OwnerKey] = "lab/prod/db/data"
			return volume
		}},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStoreWithClasses(t)
			holder := s.bind(s.addPod("pod", test.prepare(s)), test.recorded)
			unadopted, why := s.finder().Unadopted(s.pool(), holder)
			wantWhy(t, why, test.wantWhy)
			rostertest.Same(t, "volumes to adopt", len(unadopted), test.wantAdopted)
		})
	}
}
