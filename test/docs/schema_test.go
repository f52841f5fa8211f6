package docs

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"sigs.k8s.io/yaml"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// againstSchema returns what an editor would find wrong with a file.
func againstSchema(t *testing.T, text string) error {
	t.Helper()
	schema, err := jsonschema.NewCompiler().Compile(filepath.Join(cluster.Root(), "manifests", "roster.schema.json"))
	if err != nil {
		t.Fatal(err)
	}
	data, err := yaml.YAMLToJSON([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return schema.Validate(document)
}

func TestEveryExamplePassesTheSchema(t *testing.T) {
	examples, _ := filepath.Glob(filepath.Join(cluster.Root(), "manifests", "examples", "*", "config.yaml")) // the pattern is sound
	if len(examples) == 0 {
		t.Fatal("no example was found")
	}
	for _, path := range examples {
		data, err := os.ReadFile(path)
		if err == nil {
			err = againstSchema(t, string(data))
		}
		if err != nil {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func TestWhatTheSchemaFindsInAPool(t *testing.T) {
	for pool, want := range map[string]string{
		"agents: [{name: a, params: {baud: 9600, echo: true, level: null}}]":      "",
		"agents: [{name: a, nodeSelector: null, service: null}]":                  "",
		"agents: [{name: 'a{1..9}', resources: {agent: {requests: {cpu: 0.5}}}}]": "",
		"agents: [{name: a, nodeSelctor: {zone: east}}]":                          "'nodeSelctor' not allowed",
		"agents: [{params: {baud: 9600}}]":                                        "missing property 'name'",
		"agents: [{name: a, priority: high}]":                                     "want null or integer",
		"agents: [{name: a, devices: {port: rs232}}]":                             "want null or array",
		"agents: [name: a]\nupdate: {strategy: Recreate}":                         "value must be one of",
	} {
		args := "pools:\n" + cluster.Pool("plant", "field", "agent", pool)
		for _, file := range []string{cluster.Config(args), "roster:\n" + cluster.Indent(args, 2)} {
			err := againstSchema(t, file)
			if (err == nil) != (want == "") || (err != nil && !strings.Contains(err.Error(), want)) {
				t.Errorf("%s\ngot %v, want %q", file, err, want)
			}
		}
	}
}
