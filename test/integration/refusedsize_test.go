package integration

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

func TestAPodWhoseAgentsSizeIsRefusedSaysSo(t *testing.T) {
	f := newFleet(t)
	f.refusesWrites = true
	hard := corev1.ResourceList{corev1.ResourceRequestsCPU: resource.MustParse("1")}
	quota := &corev1.ResourceQuota{ObjectMeta: metav1.ObjectMeta{Namespace: f.ns, Name: "cpu"}, Spec: corev1.ResourceQuotaSpec{Hard: hard}}
	f.create(cluster.Node("a", 50), quota)
	quota.Status = corev1.ResourceQuotaStatus{Hard: hard, Used: corev1.ResourceList{corev1.ResourceRequestsCPU: {}}} // no quota controller runs
	f.must(f.Objects.Status().Update(f.ctx, quota))
	f.run("agents:" + sized("greedy", 2000))
	f.deploy(1)
	f.awaitWaiting(1, "greedy is tried again within a minute", "exceeded quota")
}
