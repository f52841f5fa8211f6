package fit

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"
	schedulerconfig "k8s.io/kubernetes/pkg/scheduler/apis/config"
	frameworkplugins "k8s.io/kubernetes/pkg/scheduler/framework/plugins"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"
	frameworkruntime "k8s.io/kubernetes/pkg/scheduler/framework/runtime"
	"k8s.io/utils/ptr"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
)

// Profile is the scheduling profile that has our plugin, with the configuration's extenders.
type Profile struct {
	config    schedulerconfig.KubeSchedulerProfile
	extenders []schedulerconfig.Extender
	// percentage is percentageOfNodesToScore, or 0 for the default.
	percentage int
}

// ProfileOf returns the profile of that name from a defaulted configuration that has it.
func ProfileOf(config *schedulerconfig.KubeSchedulerConfiguration, name string) *Profile {
	i := slices.IndexFunc(config.Profiles, func(p schedulerconfig.KubeSchedulerProfile) bool { return p.SchedulerName == name })
	p := &Profile{config: *config.Profiles[i].DeepCopy(), extenders: config.Extenders}
	p.percentage = int(ptr.Deref(cmp.Or(p.config.PercentageOfNodesToScore, config.PercentageOfNodesToScore), 0))
	// As in kube-scheduler, the resources that extenders manage replace those that the args name.
	var managed []string
	for _, extender := range config.Extenders {
		for _, resource := range extender.ManagedResources {
			if resource.IgnoredByScheduler {
				managed = append(managed, resource.Name)
			}
		}
	}
	if args := argsOf[*schedulerconfig.NodeResourcesFitArgs](p); args != nil && managed != nil {
		args.IgnoredResources = managed
	}
	return p
}

func argsOf[T runtime.Object](p *Profile) (args T) {
	for _, given := range p.config.PluginConfig {
		if typed, ok := given.Args.(T); ok {
			return typed
		}
	}
	return args
}

// sample is how many nodes kube-scheduler would find before it scores them.
func (p *Profile) sample(nodes int) int {
	const least, leastPercentage = 100, 5
	return max(least, nodes*cmp.Or(p.percentage, max(50-nodes/125, leastPercentage))/100)
}

// enabledAt reports whether the profile runs a plugin at an extension point, if the plugin has that point.
func (p *Profile) enabledAt(point schedulerconfig.PluginSet, name string) bool {
	named := func(plugin schedulerconfig.Plugin) bool { return plugin.Name == name }
	disables := func(plugin schedulerconfig.Plugin) bool { return plugin.Name == name || plugin.Name == "*" }
	return slices.ContainsFunc(point.Enabled, named) ||
		(slices.ContainsFunc(p.config.Plugins.MultiPoint.Enabled, named) && !slices.ContainsFunc(point.Disabled, disables))
}

// foreignFilters names the plugins that may filter and that are neither stock nor ours.
func (p *Profile) foreignFilters() []string {
	stock, plugins, foreign := frameworkplugins.NewInTreeRegistry(), p.config.Plugins, sets.New[string]()
	for _, plugin := range slices.Concat(plugins.MultiPoint.Enabled, plugins.PreFilter.Enabled, plugins.Filter.Enabled) {
		if stock[plugin.Name] == nil && plugin.Name != configv1.PluginName && (p.enabledAt(plugins.PreFilter, plugin.Name) || p.enabledAt(plugins.Filter, plugin.Name)) {
			foreign.Insert(plugin.Name)
		}
	}
	return sets.List(foreign)
}

// Rules tells room how the profile differs from the default one.
func (p *Profile) Rules() room.Rules {
	rules := room.Rules{Disabled: sets.New[string](), NoPreemption: !p.enabledAt(p.config.Plugins.PostFilter, names.DefaultPreemption)}
	for name := range causeKinds {
		if !p.enabledAt(p.config.Plugins.Filter, name) {
			rules.Disabled.Insert(name)
		}
	}
	if args := argsOf[*schedulerconfig.NodeResourcesFitArgs](p); args != nil {
		rules.IgnoredResources, rules.IgnoredGroups = args.IgnoredResources, args.IgnoredResourceGroups
	}
	if args := argsOf[*schedulerconfig.NodeAffinityArgs](p); args != nil {
		rules.AddedAffinity = args.AddedAffinity
	}
	spread := argsOf[*schedulerconfig.PodTopologySpreadArgs](p)
	rules.Opaque = len(p.foreignFilters()) > 0 || (spread != nil && len(spread.DefaultConstraints) > 0) ||
		slices.ContainsFunc(p.extenders, func(e schedulerconfig.Extender) bool { return e.FilterVerb != "" })
	return rules
}

// simulated returns the profile for a second framework, which only filters and scores.
// It has another name, since DynamicResources names an index of pods after it.
func (p *Profile) simulated(registry frameworkruntime.Registry) *schedulerconfig.KubeSchedulerProfile {
	profile := p.config.DeepCopy()
	profile.SchedulerName += "-simulation"
	usable := func(set schedulerconfig.PluginSet) schedulerconfig.PluginSet {
		set.Enabled = slices.DeleteFunc(set.Enabled, func(plugin schedulerconfig.Plugin) bool {
			return registry[plugin.Name] == nil || plugin.Name == names.DefaultPreemption
		})
		return set
	}
	only := func(plugins ...string) schedulerconfig.PluginSet {
		set := schedulerconfig.PluginSet{Disabled: []schedulerconfig.Plugin{{Name: "*"}}}
		for _, name := range plugins {
			set.Enabled = append(set.Enabled, schedulerconfig.Plugin{Name: name})
		}
		return set
	}
	given := profile.Plugins
	profile.Plugins = &schedulerconfig.Plugins{
		MultiPoint: usable(given.MultiPoint), PreFilter: usable(given.PreFilter), Filter: usable(given.Filter), PreScore: usable(given.PreScore), Score: usable(given.Score),
		QueueSort: only(names.PrioritySort), Bind: only(names.DefaultBinder), Reserve: only(),
	}
	// Its Reserve is how a simulated pod's claims get their devices. It changes only the Simulation.
	if p.enabledAt(given.Filter, names.DynamicResources) {
		profile.Plugins.Reserve = only(names.DynamicResources)
	}
	return profile
}
