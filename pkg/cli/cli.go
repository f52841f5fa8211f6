// Package cli is the flags and the printing of kubectl agents. The answers come from
// the packages that the scheduler decides with, so the two cannot disagree. It may
// not import a controller or the plugin.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	_ "k8s.io/client-go/plugin/pkg/client/auth" // the kubeconfig's auth providers
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/version"
)

// completer is the program that kubectl runs to complete the plugin's arguments.
const completer = "kubectl_complete-agents"

// Main runs the command with the process's arguments and streams, and returns its exit status.
func Main() int {
	klog.SetLogger(klog.Logger{})
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// A second signal ends the process, even while it reads a terminal.
	context.AfterFunc(ctx, stop)

	args := os.Args[1:]
	if strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe") == completer {
		args = append([]string{cobra.ShellCompRequestCmd}, args...)
	}
	cmd := newCommand(genericiooptions.IOStreams{In: os.Stdin, Out: os.Stdout, ErrOut: os.Stderr}, clock.RealClock{})
	cmd.SetArgs(args)
	err := cmd.ExecuteContext(ctx)
	var status exitStatus
	if errors.As(err, &status) {
		return int(status)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "error:", cleanLines(err.Error()))
		return 1
	}
	return 0
}

func newCommand(streams genericiooptions.IOStreams, clock clock.WithTicker) *cobra.Command {
	o := &options{IOStreams: streams, clock: clock, kube: genericclioptions.NewConfigFlags(true)}
	cmd := &cobra.Command{
		Use:   "kubectl-agents",
		Short: "See and manage the agents of agent-scheduler",
		Long: `See and manage the agents of agent-scheduler.

The roster comes from the installed ConfigMap and the cluster's AgentPools and Agents,
or from --filename. --namespace is the pool's namespace.`,
		Example: `  # Who runs where?
  kubectl agents list -A

  # Why is agent10 not running?
  kubectl agents explain agent10`,
		Version:       version.Version,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	cmd.SetIn(streams.In)
	cmd.SetOut(streams.Out)
	cmd.SetErr(streams.ErrOut)
	// cobra's own display name would also rename the program in the completion scripts.
	cmd.SetUsageTemplate(strings.NewReplacer(
		"{{.UseLine}}", `kubectl agents{{slice .UseLine (len .Root.Name)}}`,
		"{{.CommandPath}}", `kubectl agents{{slice .CommandPath (len .Root.Name)}}`,
	).Replace(cmd.UsageTemplate()))
	cmd.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return fmt.Errorf("%w; see --help", err) })
	o.addFlags(cmd)
	cmd.AddCommand(listCommand(o), explainCommand(o), planCommand(o), validateCommand(o), releaseCommand(o), checkCommand(o),
		devicesCommand(o), exportCommand(o), disableCommand(o), enableCommand(o), resetVolumeCommand(o),
		historyCommand(o), logsCommand(o), execCommand(o), portForwardCommand(o), runCommand(o))
	return cmd
}
