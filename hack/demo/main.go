// Command demo runs the example fleet on a local control plane with simulated kubelets.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

const (
	namespace = "plant"
	agents    = 10
	moved     = "agent10"
	timeout   = 2 * time.Minute
)

func main() {
	keep := flag.Bool("keep", false, "leave the cluster up until Ctrl-C")
	flag.Parse()
	klog.SetLogger(klog.Logger{})
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	err := run(ctx, *keep)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "demo:", err)
		os.Exit(1)
	}
}

type demo struct {
	*cluster.Cluster
	example string
}

func run(ctx context.Context, keep bool) (err error) {
	step("Starting etcd, kube-apiserver and kube-controller-manager on loopback")
	c, err := cluster.Start(cluster.Options{})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, c.Stop()) }()
	d := demo{c, filepath.Join("manifests", "examples", "field")}

	step("Starting agent-scheduler with " + filepath.Join(d.example, "config.yaml"))
	if err := errors.Join(c.CreateNamespace(ctx, namespace), c.CreateNamespace(ctx, cluster.Installed), d.publish(ctx)); err != nil {
		return err
	}
	scheduler, err := c.StartScheduler(cluster.SchedulerOptions{Config: filepath.Join(d.example, "config.yaml")})
	if err != nil {
		return err
	}
	defer scheduler.Kill()
	if err := scheduler.AwaitLeading(ctx); err != nil {
		return err
	}
	if err := d.tour(ctx); err != nil {
		return err
	}
	if keep {
		step("The cluster stays up until you press Ctrl-C. In another terminal:")
		fmt.Printf("export KUBECONFIG=%s PATH=%s:%s:$PATH\nkubectl agents list -n %s\n",
			c.Kubeconfig, cluster.Assets(), filepath.Dir(cluster.Program("agent-scheduler")), namespace)
		<-ctx.Done()
	}
	step("Stopping")
	return nil
}

func (d demo) tour(ctx context.Context) error {
	step("Adding four simulated nodes and one Deployment of 10")
	if err := d.kubectl(ctx, "create", "-f", filepath.Join(d.example, "nodes.yaml"), "-f", filepath.Join(d.example, "deployment.yaml")); err != nil {
		return err
	}
	old, err := d.awaitFleet(ctx, nil)
	if err != nil {
		return err
	}
	step("kubectl agents list -n " + namespace)
	if err := d.kubectl(ctx, "agents", "list", "-n", namespace); err != nil {
		return err
	}

	step("Deleting the pod of " + moved)
	if err := d.kubectl(ctx, "delete", "pod", "-n", namespace, old.Name); err != nil {
		return err
	}
	next, err := d.awaitFleet(ctx, old)
	if err != nil {
		return err
	}
	fmt.Printf("%s is now pod %s on %s. Its epoch went from %s to %s.\n",
		moved, next.Name, next.Spec.NodeName, old.Annotations[assignment.EpochKey], next.Annotations[assignment.EpochKey])

	step("kubectl agents explain " + moved + " -n " + namespace)
	if err := d.kubectl(ctx, "agents", "explain", moved, "-n", namespace); err != nil {
		return err
	}

	step("The audit events")
	if err := d.awaitEvents(ctx, agents+2); err != nil {
		return err
	}
	return d.kubectl(ctx, "get", "events", "-n", namespace, "--sort-by=.eventTime", "--field-selector", auditEvents,
		"-o", "custom-columns=REASON:.reason,POD:.involvedObject.name,NOTE:.message")
}

// publish puts the roster where kubectl agents looks for it, as the chart does.
func (d demo) publish(ctx context.Context) error {
	config, err := os.ReadFile(filepath.Join(d.example, "config.yaml"))
	if err != nil {
		return err
	}
	return d.Create(ctx, &corev1.ConfigMap{
		ObjectMeta: metav1.ObjectMeta{Namespace: cluster.Installed, Name: cluster.Installed, Labels: map[string]string{"app.kubernetes.io/name": cluster.Installed}},
		Data:       map[string]string{"config.yaml": string(config)},
	})
}

// awaitFleet waits until every agent runs, and returns the pod of the one that the demo moves.
func (d demo) awaitFleet(ctx context.Context, gone *corev1.Pod) (holder *corev1.Pod, err error) {
	err = cluster.Await(ctx, timeout, func() error {
		pods, err := d.Client.CoreV1().Pods(namespace).List(ctx, metav1.ListOptions{FieldSelector: "status.phase=Running"})
		if err != nil {
			return err
		}
		for i, pod := range pods.Items {
			if pod.Annotations[assignment.AgentKey] == moved {
				holder = &pods.Items[i]
			}
		}
		if len(pods.Items) != agents || holder == nil || (gone != nil && holder.UID == gone.UID) {
			return fmt.Errorf("%d of %d agents run", len(pods.Items), agents)
		}
		return nil
	})
	return holder, err
}

const auditEvents = "reportingComponent=agent-scheduler,reason!=Scheduled,reason!=FailedScheduling"

func (d demo) awaitEvents(ctx context.Context, count int) error {
	return cluster.Await(ctx, timeout, func() error {
		events, err := d.Client.CoreV1().Events(namespace).List(ctx, metav1.ListOptions{FieldSelector: auditEvents})
		if err == nil && len(events.Items) < count {
			err = fmt.Errorf("there are %d of %d events", len(events.Items), count)
		}
		return err
	})
}

func (d demo) kubectl(ctx context.Context, args ...string) error {
	output, err := d.Kubectl(ctx, args...)
	if err == nil {
		fmt.Print(output)
	}
	return err
}

func step(title string) { fmt.Printf("\n==> %s\n", title) }
