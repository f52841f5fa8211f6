package preflight

import (
	"slices"
	"strings"

	authorizationv1 "k8s.io/api/authorization/v1"
)

// Permission is one verb on one resource. Without a namespace it is cluster-wide.
type Permission struct {
	authorizationv1.ResourceAttributes
}

// String reads as in "update deployments.apps/scale named agent in namespace plant".
func (p Permission) String() string { return p.Verb + " " + p.object() }

func (p Permission) object() string {
	text := p.Resource
	if p.Group != "" {
		text += "." + p.Group
	}
	if p.Subresource != "" {
		text += "/" + p.Subresource
	}
	if p.Name != "" {
		text += " named " + p.Name
	}
	if p.Namespace != "" {
		text += " in namespace " + p.Namespace
	}
	return text
}

// Describe returns a line for each resource, as in "list, watch nodes".
func Describe(permissions []Permission) []string {
	var objects []string
	verbs := map[string][]string{}
	for _, p := range permissions {
		object := p.object()
		if verbs[object] == nil {
			objects = append(objects, object)
		}
		verbs[object] = append(verbs[object], p.Verb)
	}
	lines := make([]string, len(objects))
	for i, object := range objects {
		lines[i] = strings.Join(verbs[object], ", ") + " " + object
	}
	return lines
}

// everywhere returns the same permission for all namespaces and names.
func (p Permission) everywhere() Permission {
	p.Namespace, p.Name = "", ""
	return p
}

// permissions is a list without repeats.
type permissions []Permission

// add takes a resource as String writes it, and an empty namespace for all of them.
func (list *permissions) add(namespace, resource string, verbs ...string) {
	list.addNamed(namespace, resource, "", verbs...)
}

func (list *permissions) addNamed(namespace, resource, name string, verbs ...string) {
	p := Permission{authorizationv1.ResourceAttributes{Namespace: namespace, Name: name}}
	resource, p.Subresource, _ = strings.Cut(resource, "/")
	p.Resource, p.Group, _ = strings.Cut(resource, ".")
	for _, p.Verb = range verbs {
		unnamed := p
		unnamed.Name = ""
		if !slices.Contains(*list, p) && !slices.Contains(*list, unnamed) && !slices.Contains(*list, p.everywhere()) {
			*list = append(*list, p)
		}
	}
}
