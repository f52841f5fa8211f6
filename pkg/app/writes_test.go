package app

import (
	"testing"

	"k8s.io/klog/v2"
)

func TestPodsAreNeverUpdatedOnAServerThatMayKnowMoreFields(t *testing.T) {
	const built = "v1.37.3"
	for server, kept := range map[string]bool{"v1.34.1": false, "v1.37.9+k3s1": false, "v1.38.0-eks-1": true, "v2.0.0": true, "custom": true} {
		w := optionalWrites{}
		if w.adapt(klog.Logger{}, server, built); w.podManagedFields != kept {
			t.Errorf("managedFields are kept on %s: %v, want %v", server, w.podManagedFields, kept)
		}
	}
}
