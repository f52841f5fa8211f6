package cluster

import (
	"context"
	"fmt"
	"path/filepath"
	"time"
)

// EtcdURL returns the loopback address of the cluster's etcd.
func (c *Cluster) EtcdURL() string { return c.env.ControlPlane.Etcd.URL.String() }

// RestartAPIServer stops the API server, starts another on the same port and the
// same etcd, and waits until that is ready. Its watch cache starts afresh, so
// clients have to list again.
func (c *Cluster) RestartAPIServer(ctx context.Context) error {
	server := c.env.ControlPlane.GetAPIServer()
	if err := server.Stop(); err != nil {
		return fmt.Errorf("stopping the API server: %w", err)
	}
	// Start has filled in Args, and would take them for the caller's own.
	server.Args = nil //nolint:staticcheck // there is no other way to clear them
	if err := server.Start(); err != nil {
		return fmt.Errorf("starting the API server again: %w\n%s", err, Tail(filepath.Join(c.Dir, "kube-apiserver.log"), 20))
	}
	return Await(ctx, 3*time.Minute, func() error {
		return c.Client.Discovery().RESTClient().Get().AbsPath("/readyz").Do(ctx).Error()
	})
}
