package volumes

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func attachable(volume *corev1.PersistentVolume) *corev1.PersistentVolume {
	volume.Spec.CSI = &corev1.CSIPersistentVolumeSource{Driver: "disks"}
	volume.Spec.AccessModes = []corev1.PersistentVolumeAccessMode{corev1.ReadWriteOnce}
	return volume
}

func TestWithWhichVolumeAHolderMayFailOver(t *testing.T) {
	withModes := func(modes ...corev1.PersistentVolumeAccessMode) func(*store) {
		return func(s *store) { s.Volume("disk").Spec.AccessModes = modes }
	}
	attachRequired := func(required bool) func(*store) {
		return func(s *store) {
			s.driver = &storagev1.CSIDriver{Spec: storagev1.CSIDriverSpec{AttachRequired: &required}}
		}
	}
	local := func(s *store) { s.Volume("disk").Spec.CSI = nil }
	const listed, dropped = "volumes: [data], ", ""
	for name, test := range map[string]struct {
		volumes, recorded string
		prepare           func(*store)
		want              string
	}{
		"ReadWriteOnce":                  {listed, "disk", attachRequired(true), ""},
		"ReadWriteOncePod":               {listed, "disk", withModes(corev1.ReadWriteOncePod), ""},
		"also ReadWriteMany":             {listed, "disk", withModes(corev1.ReadWriteOnce, corev1.ReadWriteMany), "is neither ReadWriteOnce nor"},
		"never attached":                 {listed, "disk", attachRequired(false), "a driver without attachRequired"},
		"local":                          {listed, "disk", local, "no CSI driver attaches"},
		"local, and no longer listed":    {dropped, "disk", local, "no CSI driver attaches"},
		"local, and no agent's":          {dropped, "", local, ""},
		"not adopted":                    {listed, "", attachRequired(true), "has not been adopted"},
		"recorded, and not in the cache": {listed, "other", attachRequired(true), "cannot be read"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStore(t, rostertest.Of(t, rostertest.Pool("prod", "agent", test.volumes+"agents: [name: db]")))
			pod := s.addPod("pod", attachable(s.mark("disk", "prod")))
			test.prepare(s)
			wantWhy(t, s.finder().WhyNoFailover(s.pool(), s.bind(pod, map[string]string{"data": test.recorded})), test.want)
		})
	}
}

func TestWhichNodeStillHasAHoldersVolume(t *testing.T) {
	for attachedTo, want := range map[string]string{"n": "", "lost": "lost"} {
		s := newStoreWithClasses(t)
		s.attachments = []*storagev1.VolumeAttachment{{Spec: storagev1.VolumeAttachmentSpec{NodeName: attachedTo}}}
		holder := s.bind(s.addPod("pod", attachable(s.mark("disk", "prod"))), map[string]string{"data": "disk"})
		_, node := s.finder().StillAttached(holder)
		rostertest.Same(t, "the other node", node, want)
	}
}
