package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

// logs, exec and port-forward find the holder, and leave the rest to kubectl.

// exitStatus ends the program with that status, and no message.
type exitStatus int

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// interrupted is what a shell reports after Ctrl-C.
const interrupted exitStatus = 130

// pollEvery is how often a command that waits reads the cluster.
const pollEvery = 500 * time.Millisecond

func (o *options) pause(ctx context.Context) error {
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-o.clock.After(pollEvery):
		return nil
	}
}

// surveyQuietly reads the holders again, with no warnings. A roster from standard input is not read twice.
func (o *options) surveyQuietly(ctx context.Context) (*survey, error) {
	quiet := *o
	quiet.ErrOut = io.Discard
	if quiet.readsStdin() {
		quiet.filenames = nil
	}
	return quiet.surveyHolders(ctx, quiet.pools, watch.ListHolders)
}

// findHolder returns nil for the holder if the agent has none.
func (o *options) findHolder(ctx context.Context, argument string) (roster.AgentKey, *ledger.Holder, error) {
	s, err := o.surveyHolders(ctx, o.poolsStrictly, watch.ListHolders)
	if err != nil {
		return roster.AgentKey{}, nil, err
	}
	view := s.fleet().View()
	pool, name, err := findAgent(s.pools, view, argument)
	if err != nil {
		return roster.AgentKey{}, nil, err
	}
	return pool.Agent(name), view.Holders[pool.Agent(name)], nil
}

// runOnHolder runs kubectl's command of the same name on an agent's holder, with those further arguments.
func (o *options) runOnHolder(cmd *cobra.Command, argument string, rest ...string) error {
	agent, holder, err := o.findHolder(cmd.Context(), argument)
	if err != nil {
		return err
	}
	if holder == nil {
		return fmt.Errorf("%s has no holder; kubectl agents explain %[1]s -n %s says why", agent.Name, agent.Pool.Namespace)
	}
	return o.kubectl(cmd.Context(), append(kubectlArguments(cmd, holder.Pod), rest...))
}

// ownFlags are not for kubectl.
var ownFlags = sets.New("filename", "scheduler-namespace", "all-namespaces", "extra-plugins", "output", "namespace")

// kubectlArguments passes on the flags that the user has given, but for those named.
func kubectlArguments(cmd *cobra.Command, pod *corev1.Pod, without ...string) []string {
	arguments := []string{cmd.Name(), "pod/" + pod.Name, "--namespace=" + pod.Namespace}
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if ownFlags.Has(flag.Name) || slices.Contains(without, flag.Name) {
			return
		}
		values := []string{flag.Value.String()}
		if list, isList := flag.Value.(pflag.SliceValue); isList {
			values = list.GetSlice()
		}
		for _, value := range values {
			arguments = append(arguments, "--"+flag.Name+"="+value)
		}
	})
	return arguments
}

// kubectl runs the program that has started this one, or else the one in $PATH.
func (o *options) kubectl(ctx context.Context, arguments []string) error {
	child := exec.CommandContext(ctx, cmp.Or(os.Getenv("KUBECTL_PATH"), "kubectl"), arguments...)
	// That path may be of a program that is several in one, such as k3s.
	child.Args[0] = "kubectl"
	child.Stdin = o.In
	child.Stdout = o.Out
	child.Stderr = o.ErrOut
	// It must be able to restore the terminal.
	child.Cancel = func() error { return child.Process.Signal(os.Interrupt) }
	child.WaitDelay = 2 * time.Second
	err := child.Run()
	var exit *exec.ExitError
	switch {
	case ctx.Err() != nil:
		return interrupted
	case errors.As(err, &exit):
		return exitStatus(max(exit.ExitCode(), 1))
	case err != nil:
		return fmt.Errorf("running kubectl: %w", err)
	}
	return nil
}

// takeAgentFirst is takeAgent for a command that has at least one more argument.
func (o *options) takeAgentFirst(cmd *cobra.Command, example string) *cobra.Command {
	o.takeAgent(cmd).Args = func(_ *cobra.Command, args []string) error {
		if len(args) < 2 {
			return errors.New("too few arguments; write it like: kubectl agents " + cmd.Name() + " " + example)
		}
		return nil
	}
	cmd.Flags().Duration("pod-running-timeout", time.Minute, "How long to wait until the pod is running")
	return cmd
}

func execCommand(o *options) *cobra.Command {
	cmd := o.takeAgentFirst(&cobra.Command{
		Use:     "exec [POOL/]AGENT -- COMMAND [ARG...]",
		Short:   "Run a command in an agent's holder, as kubectl exec does",
		Example: "  kubectl agents exec agent10 -n plant -it -- sh",
		RunE: func(cmd *cobra.Command, args []string) error {
			if cmd.ArgsLenAtDash() != 1 {
				return errors.New("put -- between the agent and the command, as in: kubectl agents exec agent10 -- date")
			}
			return o.runOnHolder(cmd, args[0], append([]string{"--"}, args[1:]...)...)
		},
	}, "agent10 -- date")
	cmd.Flags().StringP("container", "c", "", "The container, if it is not the pod's default one")
	cmd.Flags().BoolP("stdin", "i", false, "Pass standard input to the command")
	cmd.Flags().BoolP("tty", "t", false, "Standard input is a terminal")
	cmd.Flags().BoolP("quiet", "q", false, "Print only the command's output")
	return cmd
}

func portForwardCommand(o *options) *cobra.Command {
	cmd := o.takeAgentFirst(&cobra.Command{
		Use:     "port-forward [POOL/]AGENT [LOCAL_PORT:]REMOTE_PORT...",
		Short:   "Forward local ports to an agent's holder, as kubectl port-forward does",
		Example: "  kubectl agents port-forward agent10 -n plant 8080:80",
		RunE: func(cmd *cobra.Command, args []string) error {
			return o.runOnHolder(cmd, args[0], append([]string{"--"}, args[1:]...)...)
		},
	}, "agent10 8080:80")
	cmd.Flags().StringSlice("address", []string{"localhost"}, "The addresses to listen on")
	return cmd
}
