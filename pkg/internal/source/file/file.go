// Package file reads the roster from a KubeSchedulerConfiguration, in YAML or JSON,
// and reads it again when the file changes. It knows the syntax and the line of each
// field. It may not say what the fields mean, which is up to package compile.
package file

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/util/validation"
	schedulerv1 "k8s.io/kube-scheduler/config/v1"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/compile"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// File is a scheduler configuration and the roster in it.
type File struct {
	// Config is not defaulted, and each plugin's args are raw JSON.
	Config *schedulerv1.KubeSchedulerConfiguration
	// Profile is the index of the profile that has the roster.
	Profile int
	Roster  *roster.Roster
}

// DeclaredPools returns the file's pools as they were written, with an entry of unset for each null.
func (f *File) DeclaredPools() (map[roster.PoolKey]*agentsv1.AgentPoolSpec, error) {
	var document yaml.Node
	if err := yaml.Unmarshal(jsonAsYAML(ourPluginConfig(f.Config, f.Profile).Args.Raw), &document); err != nil {
		return nil, err
	}
	var args configv1.AgentIdentityArgs
	decode(&report{}, place{node: document.Content[0]}, &args) // Parse has accepted them
	specs := make(map[roster.PoolKey]*agentsv1.AgentPoolSpec, len(args.Pools))
	for i, pool := range args.Pools {
		compile.NullsAsUnset(&args.Pools[i].Defaults)
		for j := range pool.Agents {
			compile.NullsAsUnset(&pool.Agents[j].AgentFields)
		}
		specs[roster.PoolKey{Namespace: pool.Namespace, Name: pool.Name}] = &args.Pools[i].AgentPoolSpec
	}
	return specs, nil
}

// ReadFile reads enough of a file for Parse to accept or refuse it.
func ReadFile(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return Read(f)
}

// Read is ReadFile for a stream.
func Read(r io.Reader) ([]byte, error) {
	return io.ReadAll(io.LimitReader(r, maxFileBytes+1))
}

// Parse validates a KubeSchedulerConfiguration and expands its roster. The
// name is for messages, and namespace, if not empty, is the default for
// leaseNamespace. Any error is an *Error.
func Parse(name string, data []byte, namespace string) (*File, error) {
	file, err := parseAsFarAsPossible(name, data, namespace)
	if err != nil {
		return nil, err
	}
	return file, nil
}

// parseAsFarAsPossible returns, beside an error, a file whose Config has the fields that could be decoded.
func parseAsFarAsPossible(name string, data []byte, namespace string) (*File, error) {
	file := &File{Config: &schedulerv1.KubeSchedulerConfiguration{}}
	node, problem := readDocument(data)
	if problem != nil {
		return file, &Error{File: name, Problems: []Problem{*problem}}
	}
	r, root := &report{}, place{node: node, line: node.Line}
	if isConfiguration(r, root) {
		decode(r, root, file.Config)
		file.readArgs(r, root, cmp.Or(namespace, roster.DefaultName))
	}
	if err := r.err(name); err != nil {
		if file.Roster != nil && len(validation.IsDNS1123Label(file.Roster.LeaseNamespace)) == 0 {
			err.LeaseNamespace = file.Roster.LeaseNamespace
		}
		return file, err
	}
	return file, nil
}

func isConfiguration(r *report, root place) bool {
	const kind = "KubeSchedulerConfiguration"
	if at := root.field("apiVersion"); at.node == nil || at.node.Value != schedulerv1.SchemeGroupVersion.String() {
		r.add(at, "must be "+schedulerv1.SchemeGroupVersion.String())
	}
	at := root.field("kind")
	if at.node == nil || at.node.Value != kind {
		r.add(at, "must be "+kind)
	}
	// The fields of another kind of object would only add noise.
	return at.node == nil || at.node.Value == kind
}

func (f *File) readArgs(r *report, root place, namespace string) {
	for i := 0; i < len(f.Config.Profiles) && !r.full(); i++ {
		profile := &f.Config.Profiles[i]
		for j := range profile.PluginConfig {
			plugin, at := &profile.PluginConfig[j], root.field("profiles").item(i).field("pluginConfig").item(j)
			switch {
			case plugin.Name != configv1.PluginName:
				plugin.Args.Raw = foreignArgs(r, at.field("args"))
			case f.Roster != nil:
				r.add(at, configv1.PluginName+" is configured a second time; put all pools in one profile")
			default:
				if profile.SchedulerName == nil {
					profile.SchedulerName = new(roster.DefaultName)
				}
				f.Profile = i
				f.Roster, plugin.Args.Raw = readRoster(r, at.field("args"), namespace)
				f.Roster.SchedulerName = *profile.SchedulerName
			}
		}
	}
	if f.Roster == nil {
		r.add(root.field("profiles"), "no profile has a pluginConfig entry named "+configv1.PluginName+"; add one with the roster as its args")
	}
}

// readRoster also returns the args in their canonical form, unless the file has problems.
func readRoster(r *report, at place, namespace string) (*roster.Roster, []byte) {
	if tooManyAgents(r, at) {
		return &roster.Roster{}, nil
	}
	var args configv1.AgentIdentityArgs
	decode(r, at, &args)
	if r.full() {
		return &roster.Roster{LeaseNamespace: cmp.Or(args.LeaseNamespace, namespace)}, nil
	}
	compiled := compile.Roster(&args, poolEntries(&args, at), namespace, argsReport{r, at})
	if len(r.problems) > 0 {
		return compiled, nil
	}
	canonical := canonicalJSON(&args, at.node)
	compiled.Hash = roster.Digest(json.RawMessage(canonical))
	// The JSON is the same for agents: [] and for none.
	for _, pool := range compiled.Pools {
		if pool.Unfinished {
			compiled.Hash = roster.Digest([]string{compiled.Hash, pool.String()})
		}
	}
	return compiled, canonical
}

// poolEntries returns the pools of the args that were decoded from that place.
func poolEntries(args *configv1.AgentIdentityArgs, at place) []compile.PoolEntry {
	nodes := items(at.field("pools").node)
	origin := (*compile.Path)(nil).Field("pools")
	pools := make([]compile.PoolEntry, len(args.Pools))
	for i := range args.Pools {
		pool := &args.Pools[i]
		selector := lookup(nodes[i], "podSelector")
		pools[i] = compile.PoolEntry{
			PoolKey:       roster.PoolKey{Namespace: pool.Namespace, Name: pool.Name},
			Spec:          &pool.AgentPoolSpec,
			Origin:        origin.Item(i),
			LacksSelector: selector == nil || isNull(selector),
			LacksAgents:   pool.Agents == nil,
		}
	}
	return pools
}

// tooManyAgents counts agents from the names alone, before any work is done on
// them. Overrides count here only if there are more of them than the limit;
// the compiler has the exact figure.
func tooManyAgents(r *report, args place) bool {
	var inRanges, single int
	for _, pool := range items(args.field("pools").node) {
		for _, agent := range items(lookup(pool, "agents")) {
			if size, ranged := compile.RangeSize(cmp.Or(lookup(agent, "name"), &yaml.Node{}).Value); ranged {
				inRanges += size
			} else {
				single++
			}
			if max(inRanges, single) > compile.MaxAgents {
				r.add(args.child("pools", nil, agent.Line), compile.TooManyAgents)
				return true
			}
		}
	}
	return false
}

// foreignArgs converts another plugin's args to JSON by YAML's usual rules.
func foreignArgs(r *report, at place) []byte {
	if at.node == nil {
		return nil
	}
	var args map[string]any
	err := at.node.Decode(&args)
	raw, jsonErr := json.Marshal(args)
	if err = cmp.Or(err, jsonErr); err != nil {
		r.add(at, fmt.Sprintf("must be a mapping with text keys: %s", text.Clip(err.Error())))
	}
	return raw
}
