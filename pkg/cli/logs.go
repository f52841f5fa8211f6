package cli

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

func logsCommand(o *options) *cobra.Command {
	var follows, isPrevious bool
	cmd := o.takeAgent(&cobra.Command{
		Use:   "logs [POOL/]AGENT",
		Short: "Print the logs of an agent's holder, as kubectl logs does",
		Long: `Print the logs of an agent's holder, as kubectl logs does.
With --follow it goes on when a container restarts, and with each pod that takes the agent over.`,
		Example: "  kubectl agents logs agent10 -n plant -f",
		RunE: func(cmd *cobra.Command, args []string) error {
			if follows && !isPrevious {
				return o.followLogs(cmd, args[0])
			}
			return o.runOnHolder(cmd, args[0])
		},
	})
	flags := cmd.Flags()
	// This one stands in for the shared flag, which has the letter that --follow needs.
	flags.StringArrayVar(&o.filenames, "filename", nil, "Read the scheduler's file, or AgentPools and Agents, from this file or directory; may be repeated")
	flags.BoolVarP(&follows, "follow", "f", false, "Stream the logs")
	flags.BoolVarP(&isPrevious, "previous", "p", false, "Print the logs of the container's last run in the same pod")
	flags.StringP("container", "c", "", "The container, if it is not the pod's default one")
	flags.Bool("all-containers", false, "Print the logs of all of the pod's containers")
	flags.Int64("tail", -1, "How many of the last lines to print")
	flags.Duration("since", 0, "Print only the lines of this last while, such as 5m")
	flags.String("since-time", "", "Print only the lines from this time on, in RFC 3339")
	flags.Int64("limit-bytes", 0, "How many bytes to print at most")
	flags.Bool("timestamps", false, "Put the time before each line")
	flags.Bool("prefix", false, "Put the pod and the container before each line")
	flags.Bool("ignore-errors", false, "Go on after an error")
	flags.Int("max-log-requests", 5, "How many containers to follow at most")
	flags.Bool("insecure-skip-tls-verify-backend", false, "Do not verify the kubelet's certificate")
	flags.Duration("pod-running-timeout", 20*time.Second, "How long to wait until the pod is running")
	return cmd
}

// followLogs ends when it is interrupted, or when kubectl ends although the container runs on.
func (o *options) followLogs(cmd *cobra.Command, argument string) error {
	ctx := cmd.Context()
	agent, holder, err := o.findHolder(ctx, argument)
	if err != nil {
		return err
	}
	api, err := o.connect(defaultTimeout)
	if err != nil {
		return err
	}
	container, _ := cmd.Flags().GetString("container") // the flag exists
	// A container that starts while this runs is printed from its first line.
	var without []string
	var last *corev1.Pod
	for {
		pod, err := o.awaitNewRun(ctx, agent, holder, last, container)
		if err != nil {
			return err
		}
		if last != nil && last.UID != pod.UID {
			fmt.Fprintln(o.ErrOut, clean(fmt.Sprintf("Going on with pod %s on %s.", pod.Name, pod.Spec.NodeName)))
		}
		err = o.streamLogs(ctx, api, pod, kubectlArguments(cmd, pod, without...))
		hasStopped := o.hasStopped(ctx, api, pod, container, err != nil)
		if ctx.Err() != nil {
			return interrupted
		}
		if !hasStopped {
			return err
		}
		holder = nil
		last = pod
		without = []string{"tail", "since", "since-time"}
	}
}

// awaitNewRun returns a holder whose container has started, and is not the run that last shows. That and the known holder may be nil.
func (o *options) awaitNewRun(ctx context.Context, agent roster.AgentKey, known *ledger.Holder, last *corev1.Pod, container string) (*corev1.Pod, error) {
	for isFirst := true; ; isFirst = false {
		if known != nil {
			runs := runsOf(known.Pod, container)
			isNew := last == nil || last.UID != known.Pod.UID || runs > runsOf(last, container)
			if runs > 0 && isNew {
				return known.Pod, nil
			}
		}
		if isFirst && last == nil {
			fmt.Fprintln(o.ErrOut, "Waiting for a holder of "+agent.Name+" to start.")
		}
		if o.pause(ctx) != nil {
			return nil, interrupted
		}
		// The API server may be away for a while, as in the upgrade that has replaced the holder.
		known = nil
		if s, err := o.surveyQuietly(ctx); err == nil {
			known = s.fleet().View().Holders[agent]
		}
	}
}

// statusesOf returns that of the container with that name. If there is none, it returns those of all but the init containers.
func statusesOf(pod *corev1.Pod, container string) []corev1.ContainerStatus {
	all := slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses)
	if i := slices.IndexFunc(all, func(status corev1.ContainerStatus) bool { return status.Name == container }); i >= 0 {
		return all[i : i+1]
	}
	return pod.Status.ContainerStatuses
}

// runsOf counts how often those containers have started.
func runsOf(pod *corev1.Pod, container string) (runs int32) {
	for _, status := range statusesOf(pod, container) {
		if status.State.Waiting == nil || status.LastTerminationState.Terminated != nil {
			runs += status.RestartCount + 1
		}
	}
	return runs
}

// streamLogs interrupts kubectl once the pod has gone, since the stream from a node that is off never ends.
func (o *options) streamLogs(ctx context.Context, api kubernetes.Interface, pod *corev1.Pod, arguments []string) error {
	const lastLines = 2 * time.Second
	streaming, stop := context.WithCancel(ctx)
	defer stop()
	go func() {
		for isGone := false; !isGone; {
			o.clock.Sleep(lastLines)
			live, err := readPod(streaming, api, pod)
			isGone = streaming.Err() != nil || (err == nil && live == nil)
		}
		o.clock.Sleep(lastLines)
		stop()
	}()
	return o.kubectl(streaming, arguments)
}

// hasStopped reports whether kubectl has ended because the pod or its container has. A kubelet takes a moment to say so.
func (o *options) hasStopped(ctx context.Context, api kubernetes.Interface, pod *corev1.Pod, container string, hasFailed bool) bool {
	const kubeletLag = 5 * time.Second
	isNotRunning := func(status corev1.ContainerStatus) bool { return status.State.Running == nil }
	for deadline := o.clock.Now().Add(kubeletLag); o.clock.Now().Before(deadline); {
		switch live, err := readPod(ctx, api, pod); {
		case err != nil:
		case live == nil || live.DeletionTimestamp != nil:
			return true
		case hasFailed:
			return false
		case runsOf(live, container) > runsOf(pod, container) || slices.ContainsFunc(statusesOf(live, container), isNotRunning):
			return true
		}
		if o.pause(ctx) != nil {
			break
		}
	}
	return false
}

// readPod returns nil if that very pod has ended.
func readPod(ctx context.Context, api kubernetes.Interface, pod *corev1.Pod) (*corev1.Pod, error) {
	live, err := api.CoreV1().Pods(pod.Namespace).Get(ctx, pod.Name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) || (err == nil && (live.UID != pod.UID || kube.HasPodEnded(live))) {
		return nil, nil
	}
	return live, err
}
