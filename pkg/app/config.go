package app

import (
	"context"
	"fmt"
	"maps"
	"slices"

	schedulerv1 "k8s.io/kube-scheduler/config/v1"
	schedulerapp "k8s.io/kubernetes/cmd/kube-scheduler/app"
	"k8s.io/kubernetes/cmd/kube-scheduler/app/options"
	"k8s.io/kubernetes/pkg/scheduler"
	"k8s.io/kubernetes/pkg/scheduler/apis/config/scheme"
	frameworkruntime "k8s.io/kubernetes/pkg/scheduler/framework/runtime"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/checks"
	"agent-scheduler.io/agent-scheduler/pkg/internal/preflight"
	filesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/file"
)

// registryOf returns an embedding program's plugins.
func registryOf(plugins []schedulerapp.Option) (frameworkruntime.Registry, error) {
	registry := frameworkruntime.Registry{}
	for _, register := range plugins {
		if err := register(registry); err != nil {
			return nil, err
		}
	}
	return registry, nil
}

// configCheck returns what refuses, at the start and at each reload, a file with which this program would not start.
func configCheck(ctx context.Context, path string, plugins frameworkruntime.Registry) func(*filesource.File) error {
	return func(file *filesource.File) error {
		setup := preflight.Setup{Config: file.Config, Roster: file.Roster}
		if err := checks.Config(ctx, setup, slices.Collect(maps.Keys(plugins))); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		if err := checkExtenders(setup); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		return nil
	}
}

// checkExtenders loads the extenders' certificates and keys, which only the scheduler's own machine can do.
func checkExtenders(setup preflight.Setup) error {
	if len(setup.Config.Extenders) == 0 {
		return nil
	}
	config, err := checks.StockConfig(setup)
	if err != nil {
		return err
	}
	for i := range config.Extenders {
		if _, err := scheduler.NewHTTPExtender(&config.Extenders[i]); err != nil {
			return fmt.Errorf("extenders[%d]: %w", i, filesource.ExternalError{Err: err})
		}
	}
	return nil
}

// useConfig makes kube-scheduler use the file as we have read it. Its own loader
// would convert scalars and refuse some encodings. So it is told that there is no
// file, and finds ours as the default configuration. That also lets flags such as
// --kubeconfig apply, which it ignores beside --config.
func useConfig(opts *options.Options, file *filesource.File) error {
	ours, err := checks.Defaulted(preflight.Setup{Config: file.Config, Roster: file.Roster})
	if err != nil {
		return err
	}
	ours.ClientConnection.Kubeconfig = kubeconfigOrDefault(file.Config.ClientConnection.Kubeconfig)
	// The framework does not need the roster, but --write-config-to must write it.
	for _, given := range file.Config.Profiles[file.Profile].PluginConfig {
		if given.Name == configv1.PluginName {
			profile := &ours.Profiles[file.Profile]
			profile.PluginConfig = slices.Insert(profile.PluginConfig, 0, given)
		}
	}
	if err := ours.DecodeNestedObjects(scheme.Codecs.UniversalDecoder()); err != nil {
		return err
	}
	opts.ConfigFile = ""
	scheme.Scheme.AddTypeDefaultingFunc(&schedulerv1.KubeSchedulerConfiguration{}, func(object any) {
		ours.DeepCopyInto(object.(*schedulerv1.KubeSchedulerConfiguration))
	})
	return nil
}
