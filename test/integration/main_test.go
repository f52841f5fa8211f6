// Package integration tests the real command against a real API server and
// controller manager. Each test has a control plane to itself while it runs.
// Every scheduler runs as the chart's ServiceAccount, with the admission policy in
// force, and fails its test if the API server forbids it anything.
package integration

import (
	"context"
	"fmt"
	"os"
	"sync"
	"testing"

	"k8s.io/klog/v2"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// clusters starts a control plane only when none is idle, so -parallel bounds their number.
var clusters struct {
	sync.Mutex
	idle, all []*cluster.Cluster
}

func TestMain(m *testing.M) {
	klog.SetLogger(klog.Logger{})
	code := m.Run()
	var stopping sync.WaitGroup
	for _, c := range clusters.all {
		stopping.Go(func() {
			if err := c.Stop(); err != nil {
				fmt.Fprintln(os.Stderr, "stopping a control plane:", err)
			}
		})
	}
	stopping.Wait()
	os.Exit(code)
}

func borrowCluster() (*cluster.Cluster, error) {
	clusters.Lock()
	if n := len(clusters.idle); n > 0 {
		defer clusters.Unlock()
		c := clusters.idle[n-1]
		clusters.idle = clusters.idle[:n-1]
		return c, nil
	}
	clusters.Unlock()
	c, err := cluster.Start(cluster.Options{
		ControllerQPS: 1000, Controllers: append([]string{"resourceclaim-controller", "clusterrole-aggregation-controller"}, cluster.VolumeControllers...),
	})
	if err != nil {
		return nil, err
	}
	installed := c.InstallAccess(context.Background())
	clusters.Lock()
	defer clusters.Unlock()
	clusters.all = append(clusters.all, c)
	return c, installed
}

func returnCluster(c *cluster.Cluster) {
	clusters.Lock()
	defer clusters.Unlock()
	clusters.idle = append(clusters.idle, c)
}
