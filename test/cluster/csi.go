package cluster

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/component-helpers/storage/ephemeral"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const (
	// CSIDriver is the name of the CSI driver in hack/csi.
	CSIDriver = "csi.disks.test"
	// AttachDetachController must run in a cluster that has that driver.
	AttachDetachController = "persistentvolume-attach-detach-controller"
)

// CSI is the real external provisioner and our driver. It also stands in for the external attacher, and for what a kubelet does about attached volumes.
type CSI struct {
	cluster   *Cluster
	processes []*Process
	stop      func()
}

// StartCSI needs the programs that make test-long builds.
func (c *Cluster) StartCSI(ctx context.Context) (*CSI, error) {
	if err := c.Create(ctx, &storagev1.CSIDriver{ObjectMeta: metav1.ObjectMeta{Name: CSIDriver}, Spec: storagev1.CSIDriverSpec{AttachRequired: new(true)}}); err != nil {
		return nil, err
	}
	programs, socket := filepath.Join(Root(), "bin", "tools", "csi"), filepath.Join(c.Dir, "csi.sock")
	if _, err := os.Stat(programs); err != nil {
		return nil, fmt.Errorf("run make csi first: %w", err)
	}
	provisioner := exec.Command(filepath.Join(programs, "csi-provisioner"), "--kubeconfig", c.Kubeconfig, "--csi-address", socket, "--retry-interval-max=2s")
	provisioner.Env = []string{"NAMESPACE=" + metav1.NamespaceDefault}
	s := &CSI{cluster: c, stop: func() {}}
	for _, cmd := range []*exec.Cmd{exec.Command(filepath.Join(programs, "driver"), CSIDriver, socket), provisioner} {
		process, err := Launch(filepath.Join(c.Dir, filepath.Base(cmd.Path)+".log"), cmd)
		if err != nil {
			s.Stop()
			return nil, err
		}
		s.processes = append(s.processes, process)
	}
	c.Kubelets.StartOnlyIf(s.hasItsVolumes)
	attaching, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	// Whatever fails is tried again in the next round.
	running.Go(func() { wait.UntilWithContext(attaching, s.attach, 100*time.Millisecond) })
	s.stop = func() {
		cancel()
		running.Wait()
	}
	return s, nil
}

// Stop ends the programs.
func (s *CSI) Stop() {
	s.stop()
	for _, process := range s.processes {
		process.Kill()
	}
}

// Register does for a node what its kubelet would when the driver starts there.
func (s *CSI) Register(ctx context.Context, node string) error {
	const managed = `{"metadata":{"annotations":{"volumes.kubernetes.io/controller-managed-attach-detach":"true"}}}`
	_, err := s.cluster.Client.CoreV1().Nodes().Patch(ctx, node, types.MergePatchType, []byte(managed), metav1.PatchOptions{})
	drivers := storagev1.CSINodeSpec{Drivers: []storagev1.CSINodeDriver{{Name: CSIDriver, NodeID: node}}}
	return errors.Join(err, s.cluster.Create(ctx, &storagev1.CSINode{ObjectMeta: metav1.ObjectMeta{Name: node}, Spec: drivers}))
}

// attach grants every request, so that only Kubernetes keeps a volume from being on two nodes.
func (s *CSI) attach(ctx context.Context) {
	var attachments storagev1.VolumeAttachmentList
	if s.cluster.Objects.List(ctx, &attachments) != nil {
		return
	}
	for _, attachment := range attachments.Items {
		if !attachment.Status.Attached {
			attachment.Status.Attached = true
			_ = s.cluster.Objects.Status().Update(ctx, &attachment)
		}
	}
}

// MarkInUse reports a node's attached volumes as mounted, as its kubelet would. Kubernetes does not then detach them unless it is forced to.
func (s *CSI) MarkInUse(ctx context.Context, name string) error {
	var node corev1.Node
	if err := s.cluster.Objects.Get(ctx, client.ObjectKey{Name: name}, &node); err != nil {
		return err
	}
	node.Status.VolumesInUse = nil
	for _, attached := range node.Status.VolumesAttached {
		node.Status.VolumesInUse = append(node.Status.VolumesInUse, attached.Name)
	}
	return s.cluster.Objects.Status().Update(ctx, &node)
}

// hasItsVolumes reports whether the controller has attached each ephemeral volume of a pod to its node.
func (s *CSI) hasItsVolumes(ctx context.Context, pod *corev1.Pod) bool {
	var node corev1.Node
	if s.cluster.Objects.Get(ctx, client.ObjectKey{Name: pod.Spec.NodeName}, &node) != nil {
		return false
	}
	return !slices.ContainsFunc(pod.Spec.Volumes, func(volume corev1.Volume) bool {
		if volume.Ephemeral == nil {
			return false
		}
		var claim corev1.PersistentVolumeClaim
		err := s.cluster.Objects.Get(ctx, client.ObjectKey{Namespace: pod.Namespace, Name: ephemeral.VolumeClaimName(pod, &volume)}, &claim)
		wanted := corev1.UniqueVolumeName("kubernetes.io/csi/" + CSIDriver + "^" + claim.Spec.VolumeName)
		return err != nil || !slices.ContainsFunc(node.Status.VolumesAttached, func(attached corev1.AttachedVolume) bool { return attached.Name == wanted })
	})
}
