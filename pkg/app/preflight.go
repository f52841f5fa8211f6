package app

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/types"
	utilversion "k8s.io/apimachinery/pkg/util/version"
	"k8s.io/apimachinery/pkg/version"
	authorizationclient "k8s.io/client-go/kubernetes/typed/authorization/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/component-base/compatibility"
	"k8s.io/component-base/featuregate"
	kubeversion "k8s.io/component-base/version"
	"k8s.io/klog/v2"
	"k8s.io/kubernetes/cmd/kube-scheduler/app/options"
	"k8s.io/kubernetes/pkg/features"

	"agent-scheduler.io/agent-scheduler/pkg/internal/preflight"
	filesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/file"
)

const emulatedVersionFlag = "emulated-version"

var patience = preflight.Patience{Attempt: 10 * time.Second, Pause: time.Second, Total: 30 * time.Second}

// adaptToServer fits the process to the API server's version.
func adaptToServer(ctx context.Context, cmd *cobra.Command, opts *options.Options, writes *optionalWrites, file *filesource.File) error {
	// The defaults that are written depend on the version, and on nothing else in the cluster.
	if opts.WriteConfigTo != "" && cmd.Flags().Changed(emulatedVersionFlag) {
		return nil
	}
	config, err := connection(cmd, opts, file.Config.ClientConnection.Kubeconfig)
	if err != nil {
		return err
	}
	client, err := authorizationclient.NewForConfig(config)
	if err != nil {
		return err
	}
	server, err := preflight.Ask(ctx, patience, func(ctx context.Context) (*version.Info, error) {
		body, err := client.RESTClient().Get().AbsPath("/version").Do(ctx).Raw()
		if err != nil {
			return nil, err
		}
		info := &version.Info{}
		return info, json.Unmarshal(body, info)
	})
	if err != nil {
		return fmt.Errorf("cannot read the version of the API server at %s: %w", config.Host, err)
	}
	if err := emulate(klog.FromContext(ctx), cmd, opts.ComponentGlobalsRegistry, server); err != nil {
		return err
	}
	writes.adapt(klog.FromContext(ctx), server.GitVersion, kubeversion.Get().GitVersion)
	return nil
}

// startReview starts a review of the process's permissions. That runs beside the rest of start-up; the function returned waits for its verdict.
func startReview(ctx context.Context, cmd *cobra.Command, opts *options.Options, writes *optionalWrites, file *filesource.File) (awaitReview func() error, err error) {
	if opts.WriteConfigTo != "" {
		return func() error { return nil }, nil
	}
	config, err := connection(cmd, opts, file.Config.ClientConnection.Kubeconfig)
	if err != nil {
		return nil, err
	}
	client, err := authorizationclient.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	needed, essential := permissions(opts, writes, file)
	verdict := make(chan error, 1)
	go func() { verdict <- review(ctx, client.SelfSubjectAccessReviews(), needed, essential) }()
	return func() error { return <-verdict }, nil
}

// connection leads to the API server that kube-scheduler will use, with no rate limit. InFile is the file's kubeconfig, or "".
func connection(cmd *cobra.Command, opts *options.Options, inFile string) (*rest.Config, error) {
	path := kubeconfigOrDefault(inFile)
	if cmd.Flags().Changed("kubeconfig") {
		path = opts.Deprecated.Kubeconfig
	}
	config, err := clientcmd.BuildConfigFromFlags(opts.Master, path)
	if clientcmd.IsEmptyConfig(err) {
		return nil, errors.New("no API server is configured: outside a pod, give --kubeconfig or set $KUBECONFIG")
	} else if err != nil {
		return nil, err
	}
	config.QPS = -1
	return config, nil
}

func kubeconfigOrDefault(inFile string) string {
	return cmp.Or(inFile, os.Getenv(clientcmd.RecommendedConfigPathEnvVar))
}

func emulate(logger klog.Logger, cmd *cobra.Command, registry compatibility.ComponentGlobalsRegistry, server *version.Info) error {
	wanted, err := preflight.Emulation(server)
	if cmd.Flags().Changed(emulatedVersionFlag) && !errors.Is(err, preflight.ErrTooOld) {
		given := registry.EffectiveVersionFor(compatibility.DefaultKubeComponent).EmulationVersion()
		if wanted != "" && given.GreaterThan(utilversion.MustParse(wanted)) {
			logger.Error(nil, "--emulated-version is newer than the API server, which may lack resources that the scheduler waits for", "given", given.String(), "server", wanted)
		}
		return nil
	}
	if err != nil || wanted == "" {
		return err
	}
	logger.Info("Emulating the API server's version", "emulatedVersion", wanted, "server", server.GitVersion)
	if err := cmd.Flags().Set(emulatedVersionFlag, wanted); err != nil {
		return err
	}
	if err := registry.Set(); err != nil {
		return fmt.Errorf("emulating Kubernetes %s, the API server's version: %w", wanted, err)
	}
	return nil
}

// permissions returns what this process needs, which its flags have a say in.
func permissions(opts *options.Options, writes *optionalWrites, file *filesource.File) (needed, essential []preflight.Permission) {
	running := preflight.Setup{Config: file.Config.DeepCopy(), Roster: file.Roster, UpdatesPods: !writes.podManagedFields}
	running.LastGoodLease = types.NamespacedName{Namespace: ownNamespace(), Name: lastGoodLeaseName(opts)}
	election, flags := &running.Config.LeaderElection, opts.Flags.FlagSet("leader election")
	if flags.Changed("leader-elect") {
		election.LeaderElect = &opts.LeaderElection.LeaderElect
	}
	if flags.Changed("leader-elect-resource-name") {
		election.ResourceName = opts.LeaderElection.ResourceName
	}
	if flags.Changed("leader-elect-resource-namespace") {
		election.ResourceNamespace = opts.LeaderElection.ResourceNamespace
	}
	registry := opts.ComponentGlobalsRegistry
	emulated := &version.Info{GitVersion: registry.EffectiveVersionFor(compatibility.DefaultKubeComponent).EmulationVersion().String()}
	gatedOff := gatedOff(registry.FeatureGateFor(compatibility.DefaultKubeComponent))
	return slices.DeleteFunc(preflight.Needed(running, emulated), gatedOff), preflight.Essential(running, emulated)
}

func gatedOff(gates featuregate.FeatureGate) func(preflight.Permission) bool {
	return func(p preflight.Permission) bool {
		return (p.Group == "resource.k8s.io" && !gates.Enabled(features.DynamicResourceAllocation)) ||
			(p.Resource == "devicetaintrules" && !gates.Enabled(features.DRADeviceTaintRules))
	}
}

// review names all that is missing, and fails if any of it is essential. For the
// rest it does not: pods that can be placed must not wait for a DNS permission.
func review(ctx context.Context, reviews authorizationclient.SelfSubjectAccessReviewInterface, needed, essential []preflight.Permission) error {
	logger := klog.FromContext(ctx)
	missing, err := preflight.Ask(ctx, patience, func(ctx context.Context) ([]preflight.Permission, error) {
		return preflight.Missing(ctx, reviews, needed)
	})
	if err != nil {
		// An authorizer may refuse reviews and allow all the rest.
		logger.Error(err, "Cannot review the scheduler's permissions, and will start without knowing them")
		return nil
	}
	described := strings.Join(preflight.Describe(missing), "; ")
	if slices.ContainsFunc(missing, func(p preflight.Permission) bool { return slices.Contains(essential, p) }) {
		return fmt.Errorf("the scheduler's account lacks permissions; allow it to: %s", described)
	}
	if len(missing) > 0 {
		logger.Error(nil, "The scheduler's account lacks permissions, so the features that use them will fail", "missing", described)
	}
	return nil
}
