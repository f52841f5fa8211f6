// Package app is the agent-scheduler command: kube-scheduler with the
// AgentIdentity plugin. It is the only way to embed agent-scheduler.
package app

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"
	"k8s.io/apiserver/pkg/server"
	"k8s.io/client-go/tools/cache"
	cliflag "k8s.io/component-base/cli/flag"
	"k8s.io/component-base/cli/globalflag"
	"k8s.io/component-base/compatibility"
	"k8s.io/component-base/featuregate"
	"k8s.io/component-base/logs"
	logsapi "k8s.io/component-base/logs/api/v1"
	_ "k8s.io/component-base/logs/json/register"          // --logging-format=json
	_ "k8s.io/component-base/metrics/prometheus/clientgo" // the stock scheduler's client metrics
	_ "k8s.io/component-base/metrics/prometheus/version"  // and its version metric
	"k8s.io/component-base/term"
	kubeversion "k8s.io/component-base/version"
	"k8s.io/component-base/version/verflag"
	"k8s.io/klog/v2"
	schedulerapp "k8s.io/kubernetes/cmd/kube-scheduler/app"
	"k8s.io/kubernetes/cmd/kube-scheduler/app/options"
	"k8s.io/kubernetes/pkg/features"
	"k8s.io/utils/clock"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/checks"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit"
	filesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/file"
	"agent-scheduler.io/agent-scheduler/pkg/internal/version"
)

// gcPercent trades a few percent of CPU for memory, which edge nodes are short of.
// Annotations, Leases and EndpointSlices make our live heap larger than kube-scheduler's.
const gcPercent = 50

// NewCommand returns the command. Each option, made with kube-scheduler's
// app.WithPlugin, registers one more plugin that a profile may enable. Like
// kube-scheduler it sets process-wide state, so run it once in a process.
//
// A plugin that filters or scores is built twice, as it would be for two profiles.
// The second instance is asked where an agent could go before its holder is evicted.
func NewCommand(plugins ...schedulerapp.Option) *cobra.Command {
	opts := options.NewOptions()
	writes := &optionalWrites{}
	cmd := &cobra.Command{
		Use: roster.DefaultName,
		Long: `agent-scheduler is kube-scheduler with one more plugin, AgentIdentity. It gives
each pod of a pool one agent from the roster in --config, on a node that has that
agent's hardware. It takes all of kube-scheduler's flags.`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return run(cmd, opts, writes, plugins) },
		// component-base sets logging up after this hook, and that needs the feature gates.
		PersistentPreRunE: func(*cobra.Command, []string) error { return opts.ComponentGlobalsRegistry.Set() },
	}
	writes.addFlags(opts.Flags.FlagSet(roster.DefaultName))
	addLastGoodLeaseFlag(opts.Flags.FlagSet(roster.DefaultName))
	global := opts.Flags.FlagSet("global")
	verflag.AddFlags(global)
	globalflag.AddGlobalFlags(global, cmd.Name(), logs.SkipLoggingConfigurationFlags())
	for _, set := range opts.Flags.FlagSets {
		cmd.Flags().AddFlagSet(set)
	}
	cmd.Flags().Lookup("kubeconfig").Usage = "Path to a kubeconfig. Without it, the one in --config is used, then $KUBECONFIG, then the pod's service account."
	columns, _, _ := term.TerminalSize(cmd.OutOrStdout())
	cliflag.SetUsageAndHelpFunc(cmd, *opts.Flags, columns)
	return cmd
}

func run(cmd *cobra.Command, opts *options.Options, writes *optionalWrites, plugins []schedulerapp.Option) error {
	if cmd.Flags().Lookup("version").Value.String() == string(verflag.VersionTrue) {
		_, err := fmt.Fprintf(cmd.OutOrStdout(), "agent-scheduler %s (Kubernetes %s)\n", version.Version, kubeversion.Get())
		return err
	}
	verflag.PrintAndExitIfRequested()
	gates := opts.ComponentGlobalsRegistry.FeatureGateFor(compatibility.DefaultKubeComponent).(featuregate.MutableVersionedFeatureGate)
	if err := logsapi.ValidateAndApply(opts.Logs, gates); err != nil {
		return err
	}
	cliflag.PrintFlags(cmd.Flags())
	if opts.ConfigFile == "" {
		return errors.New("--config is required: give the KubeSchedulerConfiguration that holds the roster")
	}
	path := opts.ConfigFile
	if err := checkLastGoodLeaseName(lastGoodLeaseName(opts)); err != nil {
		return err
	}

	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	// kube-scheduler exits as soon as its context ends, so ours ends only once the audit is whole.
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	running, shutDown := context.WithCancel(server.SetupSignalContext())
	parts := &parts{lastGoodLease: lastGoodLeaseName(opts), shutDown: shutDown, writes: writes, clock: clock.RealClock{}}
	context.AfterFunc(running, func() {
		parts.stop(ctx)
		cancel()
	})
	klog.FromContext(ctx).Info("Starting agent-scheduler", "version", version.Version, "kubernetes", kubeversion.Get().String())

	registry, err := registryOf(plugins)
	if err != nil {
		return err
	}
	loader := configLoader{
		cmd: cmd, opts: opts, path: path, leaseName: parts.lastGoodLease, check: configCheck(ctx, path, registry),
		// Emulation changes the feature gates, on which the configuration's defaults depend.
		adapt: func(file *filesource.File) error { return adaptToServer(ctx, cmd, opts, writes, file) },
	}
	reloader, file, err := loader.load(ctx)
	if ctx.Err() != nil {
		return nil
	} else if err != nil {
		return err
	}
	reloader.Check = loader.checkEdit
	parts.reloader = reloader
	parts.roster = file.Roster
	awaitReview, err := startReview(ctx, cmd, opts, writes, file)
	if err != nil {
		return err
	}
	if err := useConfig(opts, file); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	// The gate makes every PreBind cost a status patch, after which the stamp finds its pod changed.
	if !gates.ExplicitlySet(features.NominatedNodeNameForExpectation) {
		if err := gates.SetFromMap(map[string]bool{string(features.NominatedNodeNameForExpectation): false}); err != nil {
			return err
		}
	}
	if opts.InformerName, err = cache.NewInformerName("kube-scheduler"); err != nil {
		return err
	}
	config, scheduler, err := schedulerapp.Setup(ctx, opts, append(plugins, schedulerapp.WithPlugin(configv1.PluginName, parts.build))...)
	if err != nil {
		return err
	}
	// Flags may have changed it.
	if err := checks.LeaderElection(&config.ComponentConfig); err != nil {
		return err
	}
	if err := parts.connect(ctx, scheduler, fit.ProfileOf(&config.ComponentConfig, file.Roster.SchedulerName), registry); err != nil {
		return err
	}
	if err := awaitReview(); ctx.Err() != nil {
		return nil
	} else if err != nil {
		return err
	}
	reportSlowCaches(klog.FromContext(ctx), config)
	gates.AddMetrics()
	opts.ComponentGlobalsRegistry.AddMetrics()

	go parts.follow(ctx)
	if err := schedulerapp.Run(ctx, config, scheduler); ctx.Err() == nil {
		return err
	}
	return nil
}
