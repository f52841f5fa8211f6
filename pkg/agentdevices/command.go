//go:build linux

// Package agentdevices is the flags and the printing of agent-devices.
package agentdevices

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/component-base/logs"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/daemon"
	"agent-scheduler.io/agent-scheduler/pkg/internal/daemon/discover"
	"agent-scheduler.io/agent-scheduler/pkg/internal/version"
)

// Main runs the command with the process's arguments and streams, and returns its exit status.
func Main() int {
	logs.InitLogs()
	defer logs.FlushLogs()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if err := newCommand().ExecuteContext(ctx); err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		return 1
	}
	return 0
}

type options struct {
	config     daemon.Config
	flags      discover.Flags
	kubeconfig string
}

func newCommand() *cobra.Command {
	o := &options{}
	cmd := &cobra.Command{
		Use:   "agent-devices",
		Short: "Find a node's devices, and hand them to the containers of their agents",
		Long: `Find a node's devices, and hand them to the containers of their agents.

Without a subcommand it runs as the node's daemon: it keeps the node's labels true,
and serves the kubelet as a DRA driver. The chart of agent-scheduler installs it.`,
		Example: `  # What would this machine's labels be?
  agent-devices list --disks

  # Why has a device no label?
  agent-devices list -o wide`,
		Version: version.Version, SilenceErrors: true, SilenceUsage: true, Args: cobra.NoArgs,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
		PersistentPreRunE: func(*cobra.Command, []string) (err error) {
			o.config.KubeletDir = o.flags.KubeletDir
			o.config.Discovery, err = o.flags.Options()
			return err
		},
		RunE: func(cmd *cobra.Command, _ []string) error { return o.run(cmd.Context()) },
	}
	cmd.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return fmt.Errorf("%w; see --help", err) })
	flags := cmd.PersistentFlags()
	flags.BoolVar(&o.flags.Disks, "disks", false, "Also find the disks that are not in use")
	flags.StringArrayVar(&o.flags.Allow, "allow", nil, "Find only the devices that match one such `LABEL[=VALUE]`, in which * stands for any text but a slash")
	flags.StringArrayVar(&o.flags.Deny, "deny", nil, "Leave out the devices that match `LABEL[=VALUE]`, even if they are allowed")
	flags.StringArrayVar(&o.flags.Include, "include", nil, "Offer the devices that match `LABEL[=VALUE]` even if they look like the node's own: a console, a keyboard, a mouse, a disk with data, or a bus of its board")
	flags.StringArrayVar(&o.flags.Kinds, "kind", nil, "Label the character devices that a glob matches under NAME.agent-scheduler.io/, as `NAME=GLOB`")
	flags.StringArrayVar(&o.flags.Devices, "device", nil, "Hand over a path for a label that something else has made, as `LABEL=PATH`")
	flags.StringArrayVar(&o.flags.Filesystems, "filesystem", nil, "Label the node with the size of a file system, as `NAME=PATH`")
	flags.StringSliceVar(&o.flags.SharedSerials, "shared-serials", discover.SharedSerials, "Serials that a maker gives to every device, so that those go by their port")
	flags.StringVar(&o.flags.HostRoot, "host-root", "/", "The directory under which the node's /dev, /proc, /run/udev, CDI directories and file systems are")
	flags.StringVar(&o.flags.FilesystemRoot, "filesystem-root", "", "The directory under which the parents of the paths of --filesystem are mounted, if they are not under --host-root")
	flags.StringVar(&o.flags.Sysfs, "sysfs", "/sys", "Where sysfs is mounted")
	flags.StringVar(&o.config.Node, "node-name", os.Getenv("NODE_NAME"), "The name of this node. The default is $NODE_NAME")
	flags.StringVar(&o.config.LeaseNamespace, "lease-namespace", roster.DefaultName, "The scheduler's leaseNamespace")
	flags.StringVar(&o.flags.KubeletDir, "kubelet-dir", "/var/lib/kubelet", "The kubelet's root directory, at the path that it has on the node")
	flags.BoolVar(&o.config.AssumeCDI, "assume-cdi", false, "Hand devices over on containerd 1.7, where CDI must have been enabled, and on runtimes that are not known")
	flags.StringVar(&o.kubeconfig, "kubeconfig", os.Getenv(clientcmd.RecommendedConfigPathEnvVar), "The kubeconfig to use outside a pod. The default is $KUBECONFIG")
	logs.AddFlags(flags)
	cmd.AddCommand(listCommand(o))
	return cmd
}

func (o *options) run(ctx context.Context) error {
	if o.config.Node == "" {
		return errors.New("give --node-name or set $NODE_NAME; to see the devices with no cluster, run agent-devices list")
	}
	config, err := clientcmd.BuildConfigFromFlags("", o.kubeconfig)
	if clientcmd.IsEmptyConfig(err) {
		return errors.New("no API server is configured: outside a pod, give --kubeconfig or set $KUBECONFIG")
	} else if err != nil {
		return err
	}
	// A node that has rebooted prepares all its pods at once, with four reads for each.
	config.QPS, config.Burst, config.UserAgent = 50, 100, "agent-devices/"+version.Version
	api, err := kubernetes.NewForConfig(config)
	if err != nil {
		return err
	}
	return daemon.Run(ctx, api, o.config)
}
