package volumes

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
)

func TestWhichClassMayStartAnAgentEmpty(t *testing.T) {
	const fix = "kubectl annotate --overwrite storageclass late defaultVolumeType=local"
	for name, test := range map[string]struct {
		provisioner, ofClass string
		ofClaim              map[string]string
		want                 string
	}{
		"local-path as it comes":    {provisioner: localPathProvisioner, want: fix},
		"with local volumes":        {provisioner: localPathProvisioner, ofClass: "local"},
		"a claim that asks for one": {provisioner: localPathProvisioner, ofClaim: map[string]string{claimVolumeTypeKey: "Local"}},
		"another provisioner":       {provisioner: "driver.longhorn.io"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStoreWithClasses(t)
			class := s.classes["late"]
			class.Name = "late"
			class.Provisioner = test.provisioner
			class.Annotations = map[string]string{classVolumeTypeKey: test.ofClass}
			pod := s.addPod("pod", nil)
			pod.Spec.Volumes[0].Ephemeral.VolumeClaimTemplate.Annotations = test.ofClaim
			mounts := s.finder().MountsOf(s.pool(), pod)
			wantWhy(t, mounts.ClassMayStartEmpty(mounts.List[0]), test.want)
		})
	}
}

func TestWhichVolumeMayStartAnAgentEmpty(t *testing.T) {
	for kind, want := range map[corev1.HostPathType]string{corev1.HostPathUnset: "is a hostPath", corev1.HostPathDirectoryOrCreate: "is a hostPath", corev1.HostPathDirectory: ""} {
		volume := &corev1.PersistentVolume{}
		volume.Spec.HostPath = &corev1.HostPathVolumeSource{Type: &kind}
		wantWhy(t, MayStartEmpty(Mount{Name: "data"}, volume), want)
	}
}

func TestHowAVolumeDiffersFromTheTemplate(t *testing.T) {
	for _, test := range []struct{ class, size, want string }{
		{"late", "2Gi", ""},
		{"late", "3Gi", ""},
		{"", "2Gi", ""},
		{"late", "1Gi", "has 1Gi, and the pod asks for 2Gi"},
		{"slow", "2Gi", "has StorageClass slow, and the pod asks for late"},
	} {
		s := newStoreWithClasses(t)
		s.classes["late"].Name = "late"
		pod := s.addPod("pod", nil)
		pod.Spec.Volumes[0].Ephemeral.VolumeClaimTemplate.Spec.Resources.Requests = corev1.ResourceList{corev1.ResourceStorage: resource.MustParse("2Gi")}
		volume := s.mark("disk", "prod")
		volume.Spec.StorageClassName = test.class
		volume.Spec.Capacity = corev1.ResourceList{corev1.ResourceStorage: resource.MustParse(test.size)}
		mounts := s.finder().MountsOf(s.pool(), pod)
		wantWhy(t, mounts.DiffersFromTemplate(mounts.List[0], volume), test.want)
	}
}
