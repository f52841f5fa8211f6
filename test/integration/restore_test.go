package integration

import (
	"fmt"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// raiseRevision makes so many writes that a restored server does not soon reach the same version.
func (f *fleet) raiseRevision(by int) {
	f.t.Helper()
	filler := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespaceDefault, Name: "filler"}}
	f.must(f.Objects.Create(f.ctx, filler))
	for i := range by {
		filler.Data = map[string]string{"count": fmt.Sprint(i)}
		f.must(f.Objects.Update(f.ctx, filler))
	}
}

func TestARestoreOfEtcdUnderARunningSchedulerIsBelieved(t *testing.T) {
	f := newBareFleet(t, cluster.Installed)
	f.must(f.CreateNamespace(f.ctx, f.system))
	f.account = f.Config
	// The promises' checker needs one history, so it watches only what comes after the restore.
	f.must(f.watch.Finish(f.ctx))
	f.create(cluster.Node("a", 5, "rs232=1"))
	s := f.run(onePort, noElection)
	f.create(cluster.Pod(f.ns, "backed-up", "agent"))
	backedUp := f.awaitHolders(1)["only"]
	restore, err := f.BackUp(f.ctx)
	f.must(err)

	lost := backedUp
	for i := range 20 {
		f.must(f.Objects.Delete(f.ctx, lost, client.GracePeriodSeconds(0)))
		f.create(cluster.Pod(f.ns, fmt.Sprint("lost-", i), "agent"))
		f.await(func() error { return equal("bound", f.pod(fmt.Sprint("lost-", i)).Spec.NodeName, "a") })
		lost = f.pod(fmt.Sprint("lost-", i))
	}
	f.raiseRevision(1000)
	s.ended = true
	f.must(restore())
	f.checkPromises()
	f.await(func() error { return equal("the scheduler has exited", s.Exited(), true) })
	f.must(contains(s.Output(), "resourceVersions have gone back"))
	// That is the kubelet's part.
	s = f.lead(noElection)
	f.awaitEvent("AgentConflict", "gone back to an earlier state", fmt.Sprint("A later holder had ", epochOf(lost)))
	f.awaitSaid("list", "only  Ready,EpochLowered")

	f.must(f.Objects.Delete(f.ctx, backedUp, client.GracePeriodSeconds(0)))
	f.create(cluster.Pod(f.ns, "next", "agent"))
	f.await(func() error { return equal("bound", f.pod("next").Spec.NodeName, "a") })
	f.must(equal("the epoch is above the lost one", epochOf(f.pod("next")) > epochOf(lost), true))
	f.awaitSaid("check", "OK  Conditions")
	f.must(equal("the scheduler has exited", s.Exited(), false))
}
