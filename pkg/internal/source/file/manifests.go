package file

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	sigsyaml "sigs.k8s.io/yaml"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/compile"
)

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

// ReadManifests returns the AgentPools and Agents among some manifests, and passes over other kinds. Unlike
// Parse it reads scalars as kubectl does, and so refuses what the API server would. Any error is an *Error.
func ReadManifests(name string, data []byte) (manifests []Manifest, err error) {
	if plain, _ := toUTF8(data); !bytes.Contains(plain, []byte(agentsv1.GroupVersion.Group+"/v")) {
		return nil, nil
	}
	roots, problem := readDocuments(data, true)
	if problem != nil {
		return nil, &Error{File: name, Problems: []Problem{*problem}}
	}
	var errs []error
	for _, root := range roots {
		objects := []*yaml.Node{root}
		if strings.HasSuffix(scalarAt(root, "kind"), "List") {
			objects = items(lookup(root, "items"))
		}
		for _, object := range objects {
			if group, _, _ := strings.Cut(scalarAt(object, "apiVersion"), "/"); group != agentsv1.GroupVersion.Group {
				continue
			}
			r, m := &report{}, Manifest{file: name, root: place{node: resolve(object), line: object.Line}}
			m.read(r)
			if err := r.err(name); err != nil {
				errs = append(errs, err)
			}
			manifests = append(manifests, m)
		}
	}
	return manifests, errors.Join(errs...)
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

// setAsKubectl stores a scalar in out by the rules of YAML 1.1, or says what it should have been.
func setAsKubectl(node *yaml.Node, out reflect.Value) (want string) {
	value, _ := json.Marshal(node.Value) // text cannot fail
	if node.Style == 0 {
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
