package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// EtcdURL returns the loopback address of the cluster's etcd, or of its kine.
func (c *Cluster) EtcdURL() string { return cmp.Or(c.kineURL, c.env.ControlPlane.Etcd.URL.String()) }

// recordingPID returns a script that runs the API server and leaves its process id in a file, since envtest does not tell it.
func (c *Cluster) recordingPID(program string) (string, error) {
	program, err := filepath.Abs(program)
	script := filepath.Join(c.Dir, "launch")
	return script, errors.Join(err, os.Symlink(program, filepath.Join(c.Dir, "kube-apiserver")),
		os.Symlink(filepath.Join(Root(), "test", "cluster", "launch.sh"), script))
}

// KillAPIServer is RestartAPIServer with kill -9.
func (c *Cluster) KillAPIServer(ctx context.Context) error {
	text, readErr := os.ReadFile(filepath.Join(c.Dir, "launch.pid"))
	pid, err := strconv.Atoi(strings.TrimSpace(string(text)))
	if err != nil {
		return errors.Join(readErr, err)
	}
	process, err := os.FindProcess(pid)
	if err == nil {
		err = process.Kill()
	}
	if err != nil {
		return err
	}
	_ = c.env.ControlPlane.GetAPIServer().Stop() // this only waits for it, and may find it gone
	return c.startAPIServerAgain(ctx)
}

// RestartAPIServer stops the API server, starts another on the same port and the
// same etcd, and waits until that is ready. Its watch cache starts afresh, so
// clients have to list again.
func (c *Cluster) RestartAPIServer(ctx context.Context) error {
	if err := c.env.ControlPlane.GetAPIServer().Stop(); err != nil {
		return fmt.Errorf("stopping the API server: %w", err)
	}
	return c.startAPIServerAgain(ctx)
}

func (c *Cluster) startAPIServerAgain(ctx context.Context) error {
	server := c.env.ControlPlane.GetAPIServer()
	// Start has filled in Args, and would take them for the caller's own.
	server.Args = nil //nolint:staticcheck // there is no other way to clear them
	if err := server.Start(); err != nil {
		return fmt.Errorf("starting the API server again: %w\n%s", err, Tail(filepath.Join(c.Dir, "kube-apiserver.log"), 20))
	}
	return Await(ctx, 3*time.Minute, func() error {
		return c.Client.Discovery().RESTClient().Get().AbsPath("/readyz").Do(ctx).Error()
	})
}

// BackUp copies etcd's files. Restore puts them back, so that every resourceVersion goes back too. Each restarts the control plane.
func (c *Cluster) BackUp(ctx context.Context) (restore func() error, err error) {
	data, backup := c.env.ControlPlane.Etcd.DataDir, filepath.Join(c.Dir, "backup")
	restore = func() error {
		return c.whileStopped(ctx, func() error { return errors.Join(os.RemoveAll(data), os.Rename(backup, data)) })
	}
	return restore, c.whileStopped(ctx, func() error { return os.CopyFS(backup, os.DirFS(data)) })
}

func (c *Cluster) whileStopped(ctx context.Context, work func() error) error {
	etcd := c.env.ControlPlane.Etcd
	if err := errors.Join(c.env.ControlPlane.GetAPIServer().Stop(), etcd.Stop(), work()); err != nil {
		return err
	}
	etcd.Args = nil //nolint:staticcheck // as for the API server
	if err := etcd.Start(); err != nil {
		return fmt.Errorf("starting etcd again: %w", err)
	}
	return c.startAPIServerAgain(ctx)
}
