package checks

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/events"
	klog "k8s.io/klog/v2"
	fwk "k8s.io/kube-scheduler/framework"
	schedulerconfig "k8s.io/kubernetes/pkg/scheduler/apis/config"
	frameworkplugins "k8s.io/kubernetes/pkg/scheduler/framework/plugins"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"
	frameworkruntime "k8s.io/kubernetes/pkg/scheduler/framework/runtime"
	"k8s.io/kubernetes/pkg/scheduler/profile"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit"
)

// checkProfiles has kube-scheduler build the profiles as it does at the start, with no cluster. The stock
// plugins are real. Ours and an embedding program's are stand-ins, since building those has effects.
func checkProfiles(ctx context.Context, config *schedulerconfig.KubeSchedulerConfiguration, ours string, extra []string) error {
	ctx, cancel := context.WithCancel(klog.NewContext(ctx, klog.Logger{}))
	defer cancel()
	registry := frameworkplugins.NewInTreeRegistry()
	for _, name := range extra {
		registry[name] = func(context.Context, runtime.Object, fwk.Handle) (fwk.Plugin, error) {
			return extraStandIn{standIn: standIn{name: name}}, nil
		}
	}
	registry[configv1.PluginName] = func(_ context.Context, _ runtime.Object, handle fwk.Handle) (fwk.Plugin, error) {
		if handle.ProfileName() != ours {
			return nil, fmt.Errorf("only profile %s, which has the roster, may enable it", ours)
		}
		return standIn{name: configv1.PluginName}, nil
	}
	var errs []error
	for i := range config.Profiles {
		errs = append(errs, unknownPlugins(&config.Profiles[i], registry)...)
		leaveOutOfMultiPoint(config.Profiles[i].Plugins, extra)
	}
	if len(errs) > 0 {
		return errors.Join(errs...)
	}
	noEvents := func(string) events.EventRecorderLogger { return nil }
	built, err := profile.NewMap(ctx, config.Profiles, registry, noEvents, fit.OfflineOptions(ctx)...)
	if err != nil {
		return err
	}
	return checkOrder(built[ours].ListPlugins())
}

func unknownPlugins(p *schedulerconfig.KubeSchedulerProfile, registry frameworkruntime.Registry) (errs []error) {
	enabled := sets.New(p.Plugins.Names()...)
	for _, plugin := range p.Plugins.MultiPoint.Enabled {
		enabled.Insert(plugin.Name)
	}
	for _, name := range sets.List(enabled) {
		if registry[name] == nil {
			errs = append(errs, fmt.Errorf("profile %s enables a plugin %s, which does not exist; the plugins are %s. If a program that embeds agent-scheduler adds it, give kubectl agents --extra-plugins",
				p.SchedulerName, text.Quote(name), strings.Join(slices.Sorted(maps.Keys(registry)), ", ")))
		}
	}
	return errs
}

// leaveOutOfMultiPoint is for plugins whose extension points are not known. From multiPoint
// they cannot get on the wrong side of ours, but one of them may be what sorts the queue.
func leaveOutOfMultiPoint(plugins *schedulerconfig.Plugins, extra []string) {
	before := len(plugins.MultiPoint.Enabled)
	plugins.MultiPoint.Enabled = slices.DeleteFunc(plugins.MultiPoint.Enabled, func(p schedulerconfig.Plugin) bool { return slices.Contains(extra, p.Name) })
	if len(plugins.MultiPoint.Enabled) < before && len(plugins.QueueSort.Enabled) == 0 {
		plugins.QueueSort = schedulerconfig.PluginSet{Enabled: []schedulerconfig.Plugin{{Name: names.PrioritySort}}, Disabled: []schedulerconfig.Plugin{{Name: "*"}}}
	}
}

// checkOrder refuses a profile under which a pod could be bound without its assignment.
func checkOrder(plugins *schedulerconfig.Plugins) error {
	var errs []error
	for _, point := range []struct {
		name, where string
		set         schedulerconfig.PluginSet
	}{
		{"preFilter", "", plugins.PreFilter}, {"filter", "", plugins.Filter}, {"reserve", "", plugins.Reserve},
		{"postFilter", "first", plugins.PostFilter}, {"preBind", "last", plugins.PreBind}, {"bind", "first", plugins.Bind},
	} {
		i := slices.IndexFunc(point.set.Enabled, func(p schedulerconfig.Plugin) bool { return p.Name == configv1.PluginName })
		if i < 0 {
			errs = append(errs, fmt.Errorf("%s is disabled at plugins.%s; enable it there", configv1.PluginName, point.name))
		} else if (point.where == "first" && i > 0) || (point.where == "last" && i < len(point.set.Enabled)-1) {
			errs = append(errs, fmt.Errorf("%s must be %s at plugins.%s; list the other plugins under multiPoint only", configv1.PluginName, point.where, point.name))
		}
	}
	return errors.Join(errs...)
}

// standIn has the extension points of our plugin. None of them is ever called.
type standIn struct {
	fwk.PreEnqueuePlugin
	fwk.PreFilterPlugin
	fwk.FilterPlugin
	fwk.PostFilterPlugin
	fwk.ReservePlugin
	fwk.PreBindPlugin
	fwk.BindPlugin
	name string
}

func (s standIn) Name() string { return s.name }

// extraStandIn has the other extension points too.
type extraStandIn struct {
	standIn
	fwk.QueueSortPlugin
	fwk.PreScorePlugin
	fwk.ScorePlugin
	fwk.PermitPlugin
	fwk.PostBindPlugin
	fwk.PlacementGeneratePlugin
	fwk.PlacementScorePlugin
}

func (s extraStandIn) Name() string { return s.name }
