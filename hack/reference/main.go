// Command reference prints docs/resource-reference.md, from the CRDs that its arguments name.
package main

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	sigsyaml "sigs.k8s.io/yaml"
)

const header = `<!-- Generated from pkg/apis/agents/v1 by make generate. Do not edit. -->
# Reference of AgentPool and Agent

Both kinds are namespaced, and have the apiVersion ` + "`agent-scheduler.io/v1`" + `. [Custom resources](resources.md) is the
manual, and ` + "`kubectl explain agentpool.spec`" + ` prints the same descriptions.
`

func main() {
	fmt.Print(header)
	for _, path := range os.Args[1:] {
		var crd apiextensionsv1.CustomResourceDefinition
		data, err := os.ReadFile(path)
		if err = cmp.Or(err, sigsyaml.UnmarshalStrict(data, &crd)); err != nil {
			fmt.Fprintln(os.Stderr, "error:", err)
			os.Exit(1)
		}
		root := crd.Spec.Versions[0].Schema.OpenAPIV3Schema
		fmt.Printf("\n## %s\n\n%s\n", crd.Spec.Names.Kind, oneLine(root.Description))
		for _, part := range []string{"spec", "status"} {
			fmt.Print("\n| Field | Type | Description |\n|---|---|---|\n")
			printField(part, root.Properties[part], slices.Contains(root.Required, part))
		}
	}
}

// elsewhere has the fields whose parts are not listed, and where to read of them.
var elsewhere = map[string]string{
	"spec.defaults":     "It has the fields of [an Agent's spec](#agent), but for `agentName`.",
	"spec.agents":       "Each entry has a `name`, which may be a range, and the same fields as `defaults`.",
	"spec.podSelector":  "It is a label selector, as in a Deployment.",
	"spec.nodeAffinity": "",
	"status.conditions": "",
}

func printField(path string, field apiextensionsv1.JSONSchemaProps, required bool) {
	more, closed := elsewhere[path]
	if required {
		more += " It is required."
	}
	fmt.Printf("| `%s` | %s | %s |\n", path, typeOf(field), oneLine(field.Description+" "+more))
	for field.Items != nil || field.AdditionalProperties != nil {
		if field.Items != nil {
			path, field = path+"[]", *field.Items.Schema
		} else {
			path, field = path+".*", *field.AdditionalProperties.Schema
		}
	}
	if closed {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(field.Properties)) {
		printField(path+"."+name, field.Properties[name], slices.Contains(field.Required, name))
	}
}

func typeOf(field apiextensionsv1.JSONSchemaProps) string {
	var values []string
	for _, value := range field.Enum {
		values = append(values, "`"+strings.Trim(string(value.Raw), `"`)+"`")
	}
	switch {
	case len(values) > 0:
		return strings.Join(values, " or ")
	case field.XIntOrString:
		return "integer or string"
	case field.Items != nil:
		return "list of " + typeOf(*field.Items.Schema)
	case field.AdditionalProperties != nil:
		return "map of " + typeOf(*field.AdditionalProperties.Schema)
	}
	return field.Type
}

func oneLine(text string) string {
	return strings.NewReplacer("|", `\|`, "*", `\*`, "$", `\$`).Replace(strings.Join(strings.Fields(text), " "))
}
