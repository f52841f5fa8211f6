package integration

import (
	"errors"
	"fmt"
	"sync"
	"testing"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/watch"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// csiFleet has the real external provisioner and the real attach-detach controller, and the class csi.
type csiFleet struct {
	diskFleet
	csi   *cluster.CSI
	class *storagev1.StorageClass
}

func newCSIFleet(t *testing.T) csiFleet {
	t.Helper()
	f := csiFleet{diskFleet: withDisks(newPrivateFleet(t, cluster.AttachDetachController), false), class: cluster.DiskClass("csi", false)}
	var err error
	f.csi, err = f.StartCSI(f.ctx)
	f.must(err)
	f.afterwards(f.csi.Stop)
	f.class.Provisioner = cluster.CSIDriver
	f.checkAttachments()
	return f
}

func (f csiFleet) addNode(name string) {
	f.t.Helper()
	f.create(cluster.Node(name, 5))
	f.must(f.csi.Register(f.ctx, name))
}

// checkAttachments fails the test if a volume is ever to be attached to two nodes.
func (f csiFleet) checkAttachments() {
	f.t.Helper()
	events, err := f.Client.StorageV1().VolumeAttachments().Watch(f.ctx, metav1.ListOptions{})
	f.must(err)
	var watching sync.WaitGroup
	watching.Go(func() {
		nodes := map[string]sets.Set[string]{}
		for event := range events.ResultChan() {
			attachment, isAttachment := event.Object.(*storagev1.VolumeAttachment)
			if !isAttachment {
				continue
			}
			volume := *attachment.Spec.Source.PersistentVolumeName
			nodes[volume] = nodes[volume].Clone().Insert(attachment.Spec.NodeName)
			if event.Type == watch.Deleted {
				nodes[volume].Delete(attachment.Spec.NodeName)
			}
			if len(nodes[volume]) > 1 {
				f.t.Errorf("%s is attached to %v", volume, sets.List(nodes[volume]))
			}
		}
	})
	f.afterwards(func() {
		events.Stop()
		watching.Wait()
	})
}

func (f csiFleet) attachedTo() string {
	f.t.Helper()
	return f.kubectl("get", "volumeattachments", "-o", "jsonpath={.items[*].spec.nodeName}")
}

func TestRealCSIAnAgentFailsOverWithItsVolume(t *testing.T) {
	const pool = ownData + "agents: [{name: only, failoverAfter: %s}]"
	f := newCSIFleet(t)
	f.create(f.class)
	f.addNode("a")
	s := f.run(fmt.Sprintf(pool, "1h"))
	f.deploy(1, withClass(f.class.Name))
	holder := f.awaitImage("v1", 1)["only"]
	own := f.claimOf(holder).Spec.VolumeName
	f.must(f.csi.MarkInUse(f.ctx, "a"))
	f.addNode("b")
	f.awaitSaid("check", "OK  Failover")

	f.lose("a")
	f.awaitSaid("explain only", "NodeUnreachable", "It fails over in 59m")
	f.change(fmt.Sprintf(pool, "1s"))
	f.awaitEvent("AgentFailedOver")
	const waits = "is still attached to node a"
	f.awaitSaid("explain only", "VolumeAttached", own, waits, "frees it in seconds")
	f.remains(quiet, func() error {
		next := f.pods()[0]
		return errors.Join(equal("attached to", f.attachedTo(), "a"), equal("the node", next.Spec.NodeName, "b"), equal("Ready", isReady(next), false))
	})

	f.followAdvice("explain only", "kubectl taint node")
	next := f.awaitImage("v1", 1)["only"]
	f.must(errors.Join(equal("attached to", f.attachedTo(), "b"), equal("the volume", f.claimOf(next).Spec.VolumeName, own)))
	f.must(equal("explain still says that it waits", contains(f.agents(f.onFile("explain only")...), waits) == nil, false))
	for _, write := range s.writes() {
		f.must(equal("the scheduler writes to "+write.Resource, write.Resource == "volumeattachments" || write.Resource == "nodes", false))
	}
}

func TestRealCSIAFailedProvisioningIsQuotedAndARestoredClaimIsProvisioned(t *testing.T) {
	f := newCSIFleet(t)
	full := f.class.DeepCopy()
	full.Parameters = map[string]string{"failure": "the array is full"}
	f.create(full)
	f.addNode("a")
	f.run(twoWithData)
	f.deploy(1, withClass(f.class.Name))
	f.awaitEvent("VolumeProblem", "ProvisioningFailed", "the array is full")
	f.awaitSaid("explain left", "ClaimFailed", "the array is full")

	f.kubectl("delete", "storageclass", full.Name)
	f.create(f.class)
	first := f.awaitImage("v1", 1)
	f.must(equal("the first", first.agents(), []string{"left"}))

	// A clone stands for the snapshot of a backup, here one of another agent's that is restored for right.
	restored := &corev1.PersistentVolumeClaim{ObjectMeta: metav1.ObjectMeta{Namespace: f.ns, Name: "restored"}, Spec: cluster.DiskClaim(f.class.Name)}
	restored.Spec.DataSource = &corev1.TypedLocalObjectReference{Kind: "PersistentVolumeClaim", Name: f.claimOf(first["left"]).Name}
	restored.Annotations = map[string]string{cluster.VolumeOwnerKey: f.ns + "/field/right/data"}
	f.giveUp("left")
	f.create(restored)
	f.scaleTo("deployment/agent", 2)
	f.must(equal("the data", f.dataOf(f.awaitImage("v1", 2))["right"], f.dataOf(first)["left"]))
}
