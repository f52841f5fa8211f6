package app

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	schedulerv1 "k8s.io/kube-scheduler/config/v1"
	serverconfig "k8s.io/kubernetes/cmd/kube-scheduler/app/config"
	"k8s.io/kubernetes/cmd/kube-scheduler/app/options"
	"k8s.io/kubernetes/pkg/scheduler"
	"k8s.io/kubernetes/pkg/scheduler/apis/config"
	"k8s.io/kubernetes/pkg/scheduler/apis/config/scheme"
	stockdefaults "k8s.io/kubernetes/pkg/scheduler/apis/config/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/agentidentity"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	filesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/file"
)

// A pod takes three writes where the stock scheduler makes one.
const (
	defaultQPS   = 300
	defaultBurst = 600
)

// useConfig makes kube-scheduler use the file as we have read it. Its own loader
// would convert scalars and refuse some encodings. So it is told that there is no
// file, and finds ours as the default configuration. That also lets flags such as
// --kubeconfig apply, which it ignores beside --config.
func useConfig(opts *options.Options, file *filesource.File) error {
	ours := file.Config.DeepCopy()
	if err := ours.DecodeNestedObjects(scheme.Codecs.UniversalDecoder()); err != nil {
		return err
	}
	election, client := &ours.LeaderElection, &ours.ClientConnection
	election.ResourceName = cmp.Or(election.ResourceName, roster.DefaultName)
	election.ResourceNamespace = cmp.Or(election.ResourceNamespace, file.Roster.LeaseNamespace)
	client.QPS, client.Burst = cmp.Or(client.QPS, defaultQPS), cmp.Or(client.Burst, defaultBurst)
	client.Kubeconfig = kubeconfigOf(file)

	opts.ConfigFile = ""
	scheme.Scheme.AddTypeDefaultingFunc(&schedulerv1.KubeSchedulerConfiguration{}, func(object any) {
		out := object.(*schedulerv1.KubeSchedulerConfiguration)
		ours.DeepCopyInto(out)
		stockdefaults.SetObjectDefaults_KubeSchedulerConfiguration(out)
		enablePlugin(out.Profiles[file.Profile].Plugins)
	})
	return nil
}

// enablePlugin puts the plugin last at every extension point but two. It must
// explain before preemption acts, and bind before the default binder does.
func enablePlugin(plugins *schedulerv1.Plugins) {
	isOurs := func(p schedulerv1.Plugin) bool { return p.Name == agentidentity.Name }
	ours := schedulerv1.Plugin{Name: agentidentity.Name}
	for _, set := range []*schedulerv1.PluginSet{&plugins.PostFilter, &plugins.Bind} {
		if !slices.ContainsFunc(set.Enabled, isOurs) {
			set.Enabled = slices.Insert(set.Enabled, 0, ours)
		}
	}
	all := &plugins.MultiPoint
	if i := slices.IndexFunc(all.Enabled, isOurs); i >= 0 {
		ours = all.Enabled[i]
	}
	all.Enabled = append(slices.DeleteFunc(all.Enabled, isOurs), ours)
}

// checkOrder refuses a profile under which a pod could be bound without its assignment.
func checkOrder(completed *serverconfig.CompletedConfig, s *scheduler.Scheduler, profile string) error {
	var errs []error
	for _, extender := range completed.ComponentConfig.Extenders {
		if extender.BindVerb != "" {
			errs = append(errs, fmt.Errorf("extender %s has a bindVerb, but only %s may bind pods; remove it", extender.URLPrefix, agentidentity.Name))
		}
	}
	plugins := s.Profiles[profile].ListPlugins()
	for _, point := range []struct {
		name, where string
		set         config.PluginSet
	}{
		{"preFilter", "", plugins.PreFilter}, {"filter", "", plugins.Filter}, {"reserve", "", plugins.Reserve},
		{"postFilter", "first", plugins.PostFilter}, {"preBind", "last", plugins.PreBind}, {"bind", "first", plugins.Bind},
	} {
		i := slices.IndexFunc(point.set.Enabled, func(p config.Plugin) bool { return p.Name == agentidentity.Name })
		if i < 0 {
			errs = append(errs, fmt.Errorf("%s is disabled at plugins.%s; enable it there", agentidentity.Name, point.name))
		} else if (point.where == "first" && i > 0) || (point.where == "last" && i < len(point.set.Enabled)-1) {
			errs = append(errs, fmt.Errorf("%s must be %s at plugins.%s; list the other plugins under multiPoint only", agentidentity.Name, point.where, point.name))
		}
	}
	return errors.Join(errs...)
}
