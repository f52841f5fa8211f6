package checks

import (
	"errors"
	"slices"

	schedulerv1 "k8s.io/kube-scheduler/config/v1"
	schedulerconfig "k8s.io/kubernetes/pkg/scheduler/apis/config"
	schedulerscheme "k8s.io/kubernetes/pkg/scheduler/apis/config/scheme"
	schedulervalidation "k8s.io/kubernetes/pkg/scheduler/apis/config/validation"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
)

// StockConfig applies kube-scheduler's defaults and rules to all of a configuration but our plugin's args.
func StockConfig(config *schedulerv1.KubeSchedulerConfiguration) (*schedulerconfig.KubeSchedulerConfiguration, error) {
	versioned := config.DeepCopy()
	for i := range versioned.Profiles {
		profile := &versioned.Profiles[i]
		profile.PluginConfig = slices.DeleteFunc(profile.PluginConfig, func(c schedulerv1.PluginConfig) bool { return c.Name == configv1.PluginName })
	}
	if err := versioned.DecodeNestedObjects(schedulerscheme.Codecs.UniversalDecoder()); err != nil {
		return nil, err
	}
	schedulerscheme.Scheme.Default(versioned)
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
