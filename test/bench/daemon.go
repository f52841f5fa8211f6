package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/proxy"
	"agent-scheduler.io/agent-scheduler/test/sysfs"
)

// daemonIdle takes in the scan that the daemon makes once a minute.
const daemonIdle = 70 * time.Second

type daemonCost struct{ seconds, writes, load, peak samples }

// daemon swaps two adapters in a recorded sysfs under the real agent-devices, and then leaves that alone.
func (b *bench) daemon(ctx context.Context) error {
	var c daemonCost
	for range b.runs {
		if err := b.runDaemon(ctx, &c); err != nil {
			return err
		}
	}
	c.seconds.atMost("Seconds from a plugged device to its label", 1)
	c.writes.atMost(fmt.Sprint("Writes in ", daemonIdle, " at rest"), 0)
	c.load.print("Percent of a core in that time")
	c.peak.atMost("Peak MiB, with the pages of the program itself", 50)
	return nil
}

func (b *bench) runDaemon(ctx context.Context, c *daemonCost) error {
	return b.onPlane(ctx, cluster.Options{NoKubelets: true}, func(p *plane) error {
		node := cluster.Node("a", 110)
		node.Status.NodeInfo.ContainerRuntimeVersion = "containerd://2.4.2"
		root, rootErr := os.MkdirTemp(p.Dir, "node")
		server, serverErr := proxy.Start(p.Config)
		if err := errors.Join(rootErr, serverErr, p.Create(ctx, node)); err != nil {
			return err
		}
		defer server.Close()
		if err := sysfs.Load(root, sysfs.TwoAdapters); err != nil {
			return err
		}
		daemon, err := cluster.StartDaemon(cluster.Program(cluster.Daemon), root, server.URL, "--node-name", node.Name)
		if err != nil {
			return err
		}
		defer daemon.Close()
		if err := p.timePlugs(ctx, daemon, root, &c.seconds); err != nil {
			return err
		}
		return idle(ctx, daemon, server, c)
	})
}

func (p *plane) timePlugs(ctx context.Context, daemon *cluster.RunningDaemon, root string, seconds *samples) error {
	err := cluster.Await(ctx, time.Minute, func() error { return daemon.Scan(ctx) })
	for i := 0; i < 4 && err == nil; i++ {
		// More often than this, the daemon would take the cable to be flapping.
		if err := errors.Join(pause(ctx, 10*time.Second), sysfs.Load(root, []string{sysfs.FirstSwapped, sysfs.TwoAdapters}[i%2])); err != nil {
			return err
		}
		began := time.Now()
		err = errors.Join(daemon.Scan(ctx), wait.PollUntilContextTimeout(ctx, 5*time.Millisecond, time.Minute, true, func(ctx context.Context) (bool, error) {
			node, err := p.Client.CoreV1().Nodes().Get(ctx, "a", metav1.GetOptions{})
			return err == nil && node.Labels["tty.agent-scheduler.io/"+[]string{"C3009ZZ7", "A50285BI"}[i%2]] != "", err
		}))
		seconds.add(time.Since(began).Seconds())
	}
	return err
}

func idle(ctx context.Context, daemon *cluster.RunningDaemon, server *proxy.Proxy, c *daemonCost) error {
	process, before := &scheduler{Process: daemon.Process}, len(server.Requests(proxy.Request.IsWrite))
	used, err := process.cpuDuring(func() error { return pause(ctx, daemonIdle) })
	peak, peakErr := process.peakMiB()
	c.writes.add(float64(len(server.Requests(proxy.Request.IsWrite)) - before))
	c.load.add(100 * used / daemonIdle.Seconds())
	c.peak.add(peak)
	return errors.Join(err, peakErr)
}
