package kube

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
)

func TestTheStateOfANode(t *testing.T) {
	for name, test := range map[string]struct {
		ready                      corev1.ConditionStatus
		taint                      string
		unknown, unreachable, down bool
	}{
		"Ready":                     {ready: corev1.ConditionTrue},
		"not Ready by its own word": {ready: corev1.ConditionFalse, down: true},
		"silent":                    {ready: corev1.ConditionUnknown, unknown: true, unreachable: true, down: true},
		"back, and still tainted":   {ready: corev1.ConditionTrue, taint: corev1.TaintNodeUnreachable, unreachable: true, down: true},
		"cordoned":                  {ready: corev1.ConditionTrue, taint: corev1.TaintNodeUnschedulable},
	} {
		node := &corev1.Node{}
		node.Spec.Taints = []corev1.Taint{{Key: test.taint}}
		node.Status.Conditions = []corev1.NodeCondition{{Type: corev1.NodeDiskPressure, Status: corev1.ConditionUnknown}, {Type: corev1.NodeReady, Status: test.ready}}
		_, unknown := NodeUnknownSince(node)
		if unknown != test.unknown || IsNodeUnreachable(node) != test.unreachable || IsNodeDown(node) != test.down {
			t.Errorf("%s: unknown is %t, unreachable %t and down %t", name, unknown, IsNodeUnreachable(node), IsNodeDown(node))
		}
	}
}

func TestWhichVersionIsNewer(t *testing.T) {
	for _, test := range []struct {
		a, b string
		want bool
	}{{"10", "9", true}, {"9", "10", false}, {"9", "9", false}, {"9", "", false}, {"x", "9", false}} {
		if got := IsNewerVersion(test.a, test.b); got != test.want {
			t.Errorf("IsNewerVersion(%q, %q) is %t", test.a, test.b, got)
		}
	}
}
