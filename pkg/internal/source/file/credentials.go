package file

import (
	"fmt"
	"net/url"
	"slices"

	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	schedulerv1 "k8s.io/kube-scheduler/config/v1"
	"k8s.io/utils/ptr"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
)

// withheld says what is left out of a stored file since it may be a credential. More accounts read Leases than read the file.
type withheld struct {
	// Extenders has the index of each that has a keyData, or a user or a query in its urlPrefix.
	Extenders []int `json:"extenders,omitempty"`
	// Plugins is those of an embedding program that have args, of whose meaning nothing is known.
	Plugins []pluginInProfile `json:"plugins,omitempty"`
}

type pluginInProfile struct {
	Profile string `json:"profile"`
	Plugin  string `json:"plugin"`
}

// stockKinds has the args of kube-scheduler's own plugins. An embedding program may add its own to the scheduler's scheme, but not to this.
var stockKinds = func() *runtime.Scheme {
	scheme := runtime.NewScheme()
	utilruntime.Must(schedulerv1.AddToScheme(scheme))
	return scheme
}()

// withholdCredentials takes them out of config.
func withholdCredentials(config *schedulerv1.KubeSchedulerConfiguration) (taken withheld) {
	for i := range config.Extenders {
		extender := &config.Extenders[i]
		address := withoutCredentials(extender.URLPrefix)
		hasKey := extender.TLSConfig != nil && len(extender.TLSConfig.KeyData) > 0
		if hasKey || address != extender.URLPrefix {
			taken.Extenders = append(taken.Extenders, i)
		}
		extender.URLPrefix = address
		if hasKey {
			extender.TLSConfig.KeyData = nil
		}
	}
	for _, profile := range config.Profiles {
		for i, plugin := range profile.PluginConfig {
			isKnown := plugin.Name == configv1.PluginName || stockKinds.Recognizes(schedulerv1.SchemeGroupVersion.WithKind(plugin.Name+"Args"))
			if isKnown || !hasArgs(&plugin) {
				continue
			}
			taken.Plugins = append(taken.Plugins, pluginInProfile{Profile: ptr.Deref(profile.SchedulerName, ""), Plugin: plugin.Name})
			profile.PluginConfig[i].Args = runtime.RawExtension{}
		}
	}
	return taken
}

func hasArgs(plugin *schedulerv1.PluginConfig) bool {
	return plugin != nil && !slices.Contains([]string{"", "null", "{}"}, string(plugin.Args.Raw))
}

func withoutCredentials(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	if parsed.User == nil && parsed.RawQuery == "" {
		return address
	}
	parsed.User = nil
	parsed.RawQuery = ""
	return parsed.String()
}

// restore gives a stored configuration what was withheld, from as much as could be read of the rejected file.
// A scheduler that ran without it would place pods by other rules than the last good ones.
func (w withheld) restore(config, rejected *schedulerv1.KubeSchedulerConfiguration) error {
	const missing = "the stored version leaves out %s, which may be secret, and the file does not show that either"
	for _, i := range w.Extenders {
		if i < 0 || i >= len(config.Extenders) {
			return fmt.Errorf("the stored version is damaged: it has no extender %d", i)
		}
		extender := &config.Extenders[i]
		match := slices.IndexFunc(rejected.Extenders, func(e schedulerv1.Extender) bool { return withoutCredentials(e.URLPrefix) == extender.URLPrefix })
		if match < 0 {
			return fmt.Errorf(missing, "the credentials of extender "+extender.URLPrefix)
		}
		extender.URLPrefix = rejected.Extenders[match].URLPrefix
		extender.TLSConfig = rejected.Extenders[match].TLSConfig
	}
	for _, name := range w.Plugins {
		plugin, given := name.findIn(config), name.findIn(rejected)
		if plugin == nil || !hasArgs(given) {
			return fmt.Errorf(missing, "the args of plugin "+name.Plugin)
		}
		plugin.Args = given.Args
	}
	return nil
}

func (p pluginInProfile) findIn(config *schedulerv1.KubeSchedulerConfiguration) *schedulerv1.PluginConfig {
	for _, profile := range config.Profiles {
		i := slices.IndexFunc(profile.PluginConfig, func(plugin schedulerv1.PluginConfig) bool { return plugin.Name == p.Plugin })
		if i >= 0 && ptr.Deref(profile.SchedulerName, "") == p.Profile {
			return &profile.PluginConfig[i]
		}
	}
	return nil
}
