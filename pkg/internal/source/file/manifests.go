package file

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	sigsyaml "sigs.k8s.io/yaml"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/compile"
)

// maxEntriesOfAgentPool is that of the CRD's schema.
const maxEntriesOfAgentPool = 5000

// Manifest is an AgentPool or an Agent, and where it was written.
type Manifest struct {
	// One of these is nil.
	Pool  *agentsv1.AgentPool
	Agent *agentsv1.Agent

	file string
	root place
}

// Error returns a problem with one of the object's fields, or with the whole if at is nil, as an *Error.
func (m Manifest) Error(at *compile.Path, message string) error {
	found := argsReport{args: m.root}.find(at)
	return &Error{File: m.file, Problems: []Problem{{Line: found.line, Field: found.path(), Message: message}}}
}

// ManifestReader reads files that share the limits of one, since their manifests are all kept. Its zero value has read none.
type ManifestReader struct {
	used     usage
	problems int
	// isSpent is set once a file could not be read within the limits, or the errors have reached theirs.
	isSpent bool
}

// IsSpent reports whether a limit has been passed, so that further files would only repeat the error.
func (reader *ManifestReader) IsSpent() bool { return reader.isSpent }

// Read returns the AgentPools and Agents among some manifests, and passes over other kinds. Unlike
// Parse it reads scalars as kubectl does, and so refuses what the API server would. Any error is an *Error.
func (reader *ManifestReader) Read(name string, data []byte) (manifests []Manifest, err error) {
	if plain, _ := toUTF8(data); !bytes.Contains(plain, []byte(agentsv1.GroupVersion.Group+"/v")) {
		return nil, nil
	}
	used := reader.used
	roots, problem := readDocuments(data, true, &used)
	if problem != nil {
		reader.isSpent = used.isOverLimit()
		return nil, &Error{File: name, Problems: []Problem{*problem}}
	}
	var errs []error
	for _, object := range objectsIn(roots) {
		if group, _, _ := strings.Cut(scalarAt(object, "apiVersion"), "/"); group != agentsv1.GroupVersion.Group || reader.isSpent {
			continue
		}
		r := &report{earlier: reader.problems}
		m := Manifest{file: name, root: place{node: resolve(object), line: object.Line}}
		m.read(r)
		reader.problems += len(r.problems)
		reader.isSpent = r.full()
		if err := r.err(name); err != nil {
			errs = append(errs, err)
		}
		manifests = append(manifests, m)
	}
	if len(manifests) > 0 {
		reader.used = used
	}
	return manifests, errors.Join(errs...)
}

// objectsIn puts the items of each List in its place.
func objectsIn(roots []*yaml.Node) (objects []*yaml.Node) {
	for _, root := range roots {
		if strings.HasSuffix(scalarAt(root, "kind"), "List") {
			objects = append(objects, items(lookup(root, "items"))...)
		} else {
			objects = append(objects, root)
		}
	}
	return objects
}

func scalarAt(node *yaml.Node, key string) string {
	return cmp.Or(lookup(node, key), &yaml.Node{}).Value
}

func (m *Manifest) read(r *report) {
	if scalarAt(m.root.node, "apiVersion") != agentsv1.GroupVersion.String() {
		r.add(m.root.field("apiVersion"), "must be "+agentsv1.GroupVersion.String())
	}
	d := &decoder{report: r, asKubectl: true}
	d.each(m.root, func(key string, at place) {
		if !slices.Contains([]string{"apiVersion", "kind", "metadata", "spec", "status"}, key) {
			r.add(at, "unknown field; the object's own fields go under spec")
		}
	})
	var meta metav1.ObjectMeta
	at := m.root.field("metadata")
	d.value(at.field("name"), reflect.ValueOf(&meta.Name).Elem())
	d.value(at.field("namespace"), reflect.ValueOf(&meta.Namespace).Elem())
	d.value(at.field("labels"), reflect.ValueOf(&meta.Labels).Elem())
	if len(validation.IsDNS1123Subdomain(meta.Name)) > 0 {
		r.add(at.field("name"), "is required, in lower-case letters, digits, '-' or '.'")
	}
	switch spec := m.root.field("spec"); scalarAt(m.root.node, "kind") {
	case "AgentPool":
		m.Pool = &agentsv1.AgentPool{ObjectMeta: meta}
		if agents := spec.field("agents"); len(items(agents.node)) > maxEntriesOfAgentPool {
			r.add(agents, "is over the limit of 5,000 entries in an AgentPool; use ranges, or Agents")
			return
		}
		d.value(spec, reflect.ValueOf(&m.Pool.Spec).Elem())
		if spec.field("podSelector").node == nil {
			r.add(spec.field("podSelector"), compile.NoPodSelector)
		}
	case "Agent":
		m.Agent = &agentsv1.Agent{ObjectMeta: meta}
		d.value(spec, reflect.ValueOf(&m.Agent.Spec).Elem())
	default:
		r.add(m.root.field("kind"), "must be AgentPool or Agent")
	}
}

var plainInteger = regexp.MustCompile(`^[1-9][0-9]{0,14}$`)

// mayBeTyped is false for a scalar that is sure to be text in YAML 1.1 too. That spares most of them a parser of their own.
func mayBeTyped(node *yaml.Node) bool {
	isBoolean := func(word string) bool { return strings.EqualFold(word, node.Value) }
	return node.Tag != "!!str" || slices.ContainsFunc([]string{"y", "n", "yes", "no", "on", "off"}, isBoolean)
}

// setAsKubectl stores a scalar in out by the rules of YAML 1.1, or says what it should have been.
func setAsKubectl(node *yaml.Node, out reflect.Value) (want string) {
	value, _ := json.Marshal(node.Value) // text cannot fail
	if node.Style == 0 && plainInteger.MatchString(node.Value) {
		value = []byte(node.Value)
	} else if node.Style == 0 && mayBeTyped(node) {
		if typed, err := sigsyaml.YAMLToJSON([]byte(node.Value)); err == nil && !bytes.ContainsAny(typed[:1], `"{[`) {
			value = typed
		}
	}
	switch err := json.Unmarshal(value, out.Addr().Interface()); {
	case err == nil:
		return ""
	case out.Kind() == reflect.String:
		return "in quotes, or kubectl reads it as " + string(value)
	}
	return cmp.Or(setScalar(node.Value, out), "written without quotes")
}
