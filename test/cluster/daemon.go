package cluster

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	drav1 "k8s.io/kubelet/pkg/apis/dra/v1"
)

// RunningDaemon is agent-devices on a directory that stands for its node, with a kubelet's connection to it.
type RunningDaemon struct {
	*Process
	Kubelet drav1.DRAPluginClient
	conn    *grpc.ClientConn
}

// StartDaemon runs that agent-devices on a root that has a sysfs at sys, and does not wait for it. The server takes no credentials.
func StartDaemon(program, root, server string, flags ...string) (*RunningDaemon, error) {
	kubelet, kubeconfig := filepath.Join(root, "kubelet"), filepath.Join(root, "kubeconfig")
	if err := errors.Join(os.MkdirAll(filepath.Join(kubelet, "plugins_registry"), 0o755), WriteKubeconfig(kubeconfig, server)); err != nil {
		return nil, err
	}
	conn, err := grpc.NewClient("unix://"+filepath.Join(kubelet, "plugins", Driver, "dra.sock"), grpc.WithTransportCredentials(insecure.NewCredentials()))
	if err != nil {
		return nil, err
	}
	process, err := StartProcess(filepath.Join(root, "daemon.log"), program,
		append([]string{"--kubeconfig", kubeconfig, "--host-root", root, "--sysfs", filepath.Join(root, "sys"), "--kubelet-dir", kubelet}, flags...)...)
	if err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return &RunningDaemon{process, drav1.NewDRAPluginClient(conn), conn}, nil
}

// Scan stands in for a uevent. The daemon reads sysfs before it answers a kubelet.
func (d *RunningDaemon) Scan(ctx context.Context) error {
	_, err := d.Kubelet.NodeUnprepareResources(ctx, &drav1.NodeUnprepareResourcesRequest{Claims: []*drav1.Claim{{Uid: "../unknown"}}})
	return err
}

// Close kills the daemon, unless it has ended.
func (d *RunningDaemon) Close() {
	d.conn.Close()
	d.Kill()
}
