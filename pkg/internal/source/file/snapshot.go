package file

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	schedulerv1 "k8s.io/kube-scheduler/config/v1"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
)

// Snapshot is what a scheduler runs with: the roster in force, and the rest of the file that the process started with.
// Later edits of that rest are left out, since no scheduler is known to have started with them. Snapshots can be compared with ==.
type Snapshot struct {
	started, inForce *File
	wholeSize        int
	// LoadedAt is when the roster was read from the file. It is zero if it is a stored one.
	LoadedAt time.Time
	// Rejected is set while the file is not the one in force.
	Rejected bool
}

// storedFile is a Snapshot's content. Its JSON may only gain fields.
type storedFile struct {
	// Config is a KubeSchedulerConfiguration, without comments and without what is Withheld.
	Config   json.RawMessage `json:"config"`
	Withheld withheld        `json:"withheld,omitzero"`
	// WholeSize is the file's length if it ended with a newline. By that, a restart knows a file that was cut.
	WholeSize int `json:"wholeSize,omitempty"`
}

// Installation tells the schedulers of one installation from those of another.
func (s Snapshot) Installation() string {
	return s.inForce.Roster.LeaseNamespace + "/" + s.inForce.Roster.SchedulerName
}

// Encode returns the content to store, which has no credentials.
func (s Snapshot) Encode() ([]byte, error) {
	args, err := s.inForce.storableArgs()
	if err != nil {
		return nil, err
	}
	config := s.started.Config.DeepCopy()
	ourPluginConfig(config, s.started.Profile).Args.Raw = args
	content := storedFile{Withheld: withholdCredentials(config), WholeSize: s.wholeSize}
	if content.Config, err = json.Marshal(config); err != nil {
		return nil, err
	}
	return json.Marshal(content)
}

func ourPluginConfig(config *schedulerv1.KubeSchedulerConfiguration, profile int) *schedulerv1.PluginConfig {
	plugins := config.Profiles[profile].PluginConfig
	return &plugins[slices.IndexFunc(plugins, func(plugin schedulerv1.PluginConfig) bool { return plugin.Name == configv1.PluginName })]
}

// storableArgs returns the plugin's args as JSON that tells agents: [] from none, which their type's JSON does not.
func (f *File) storableArgs() ([]byte, error) {
	var args map[string]json.RawMessage
	if err := json.Unmarshal(ourPluginConfig(f.Config, f.Profile).Args.Raw, &args); err != nil {
		return nil, err
	}
	var pools []map[string]json.RawMessage
	if err := json.Unmarshal(args["pools"], &pools); err != nil {
		return nil, err
	}
	for i, pool := range pools {
		if pool["agents"] == nil && !f.Roster.Pools[i].Unfinished {
			pool["agents"] = json.RawMessage("[]")
		}
	}
	var err error
	if args["pools"], err = json.Marshal(pools); err != nil {
		return nil, err
	}
	return json.Marshal(args)
}

// Stored is a last good version that was read from the cluster. Its Config lacks the credentials.
type Stored struct {
	*File
	withheld  withheld
	wholeSize int
}

// ParseStored reads what Snapshot.Encode has returned. The namespace is as for Parse.
func ParseStored(content []byte, namespace string) (*Stored, error) {
	var given storedFile
	if err := json.Unmarshal(content, &given); err != nil {
		return nil, fmt.Errorf("the stored version is damaged: %w", err)
	}
	file, err := Parse("the stored version", given.Config, namespace)
	if err != nil {
		return nil, err
	}
	file.Roster.Stored = true
	return &Stored{File: file, withheld: given.Withheld, wholeSize: given.WholeSize}, nil
}

// RefuseIfCut returns an error if a file looks like one that was half written after this version.
func (s *Stored) RefuseIfCut(data []byte) error { return refuseIfCut(data, s.wholeSize) }
