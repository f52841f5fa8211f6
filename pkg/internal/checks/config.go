package checks

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	schedulerv1 "k8s.io/kube-scheduler/config/v1"
	schedulerconfig "k8s.io/kubernetes/pkg/scheduler/apis/config"
	schedulerscheme "k8s.io/kubernetes/pkg/scheduler/apis/config/scheme"
	stockdefaults "k8s.io/kubernetes/pkg/scheduler/apis/config/v1"
	schedulervalidation "k8s.io/kubernetes/pkg/scheduler/apis/config/validation"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/preflight"
)

// A pod takes three writes where the stock scheduler makes one.
const (
	defaultQPS   = 300
	defaultBurst = 600
)

// stockLease is the name of kube-scheduler's own Lease, in kube-system.
const stockLease = "kube-scheduler"

// Config refuses a configuration with which the scheduler would not start. Start-up, reload
// and kubectl agents all ask it. Extra names the plugins that an embedding program adds.
func Config(ctx context.Context, setup preflight.Setup, extra []string) error {
	config, err := StockConfig(setup)
	if err != nil {
		return err
	}
	errs := []error{LeaderElection(config)}
	for _, extender := range config.Extenders {
		if extender.BindVerb != "" {
			errs = append(errs, fmt.Errorf("extender %s has a bindVerb, but only %s may bind pods; remove it", extender.URLPrefix, configv1.PluginName))
		}
	}
	return errors.Join(append(errs, checkProfiles(ctx, config, setup.Roster.SchedulerName, extra))...)
}

// Defaulted returns the configuration that the scheduler runs with: our defaults, then kube-scheduler's, and our plugin enabled.
func Defaulted(setup preflight.Setup) (*schedulerv1.KubeSchedulerConfiguration, error) {
	config := setup.Config.DeepCopy()
	for i := range config.Profiles {
		profile := &config.Profiles[i]
		profile.PluginConfig = slices.DeleteFunc(profile.PluginConfig, func(c schedulerv1.PluginConfig) bool { return c.Name == configv1.PluginName })
	}
	if err := config.DecodeNestedObjects(schedulerscheme.Codecs.UniversalDecoder()); err != nil {
		return nil, err
	}
	election, client := &config.LeaderElection, &config.ClientConnection
	election.ResourceName = cmp.Or(election.ResourceName, roster.DefaultName)
	election.ResourceNamespace = cmp.Or(election.ResourceNamespace, setup.Roster.LeaseNamespace)
	client.QPS, client.Burst = cmp.Or(client.QPS, defaultQPS), cmp.Or(client.Burst, defaultBurst)
	stockdefaults.SetObjectDefaults_KubeSchedulerConfiguration(config)
	for _, profile := range config.Profiles {
		if profile.SchedulerName != nil && *profile.SchedulerName == setup.Roster.SchedulerName {
			enablePlugin(profile.Plugins)
		}
	}
	return config, nil
}

// enablePlugin puts the plugin last at every extension point but two. It must
// explain before preemption acts, and bind before the default binder does.
func enablePlugin(plugins *schedulerv1.Plugins) {
	isOurs := func(p schedulerv1.Plugin) bool { return p.Name == configv1.PluginName }
	ours := schedulerv1.Plugin{Name: configv1.PluginName}
	for _, set := range []*schedulerv1.PluginSet{&plugins.PostFilter, &plugins.Bind} {
		if !slices.ContainsFunc(set.Enabled, isOurs) {
			set.Enabled = slices.Insert(set.Enabled, 0, ours)
		}
	}
	// A file may give it a score weight. It has no such extension point, since it chooses after the other plugins have scored.
	for _, set := range []*schedulerv1.PluginSet{&plugins.PreScore, &plugins.Score, &plugins.MultiPoint} {
		set.Enabled = slices.DeleteFunc(set.Enabled, isOurs)
	}
	plugins.MultiPoint.Enabled = append(plugins.MultiPoint.Enabled, ours)
}

// StockConfig is Defaulted in kube-scheduler's own types, if it meets kube-scheduler's rules.
func StockConfig(setup preflight.Setup) (*schedulerconfig.KubeSchedulerConfiguration, error) {
	versioned, err := Defaulted(setup)
	if err != nil {
		return nil, err
	}
	internal := &schedulerconfig.KubeSchedulerConfiguration{}
	if err := schedulerscheme.Scheme.Convert(versioned, internal, nil); err != nil {
		return nil, err
	}
	internal.APIVersion = versioned.APIVersion
	if errs := schedulervalidation.ValidateKubeSchedulerConfiguration(internal); errs != nil {
		return nil, errors.Join(errs.Errors()...)
	}
	return internal, nil
}

// LeaderElection refuses to take the stock scheduler's Lease without also placing its pods.
func LeaderElection(config *schedulerconfig.KubeSchedulerConfiguration) error {
	election := config.LeaderElection
	if election.LeaderElect && election.ResourceNamespace == metav1.NamespaceSystem && election.ResourceName == stockLease && !placesOrdinaryPods(config) {
		return errors.New("leaderElection names the default scheduler's Lease, kube-system/kube-scheduler, and no profile is named default-scheduler, " +
			"so ordinary pods would wait; remove resourceName and resourceNamespace")
	}
	return nil
}

func placesOrdinaryPods(config *schedulerconfig.KubeSchedulerConfiguration) bool {
	return slices.ContainsFunc(config.Profiles, func(p schedulerconfig.KubeSchedulerProfile) bool {
		return p.SchedulerName == corev1.DefaultSchedulerName
	})
}
