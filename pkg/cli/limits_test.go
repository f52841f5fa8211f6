package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/utils/clock"
	"sigs.k8s.io/yaml"
)

func configWith(pools string) string {
	return "{apiVersion: kubescheduler.config.k8s.io/v1, kind: KubeSchedulerConfiguration, profiles: [pluginConfig: [{name: AgentIdentity, args: {pools: [" + pools + "]}}]]}"
}

func poolWith(name, agents string) string {
	return fmt.Sprintf("{name: %s, namespace: plant, podSelector: {matchLabels: {app: %[1]s}}, agents: [%s]}, ", name, agents)
}

func execute(in io.Reader, out io.Writer, args ...string) error {
	cmd := newCommand(genericiooptions.IOStreams{In: in, Out: out, ErrOut: io.Discard}, clock.RealClock{})
	cmd.SetArgs(args)
	return cmd.Execute()
}

// largestWrite notes how much it is given at once.
type largestWrite struct{ largest, total int }

func (w *largestWrite) Write(data []byte) (int, error) {
	w.largest, w.total = max(w.largest, len(data)), w.total+len(data)
	return len(data), nil
}

func TestTheExpandedRosterIsStreamed(t *testing.T) {
	const agents, param = 200, 30_000
	config := configWith(poolWith("field", fmt.Sprintf("{name: 'a{1..%d}', params: {text: %s}}", agents, strings.Repeat("x", param))))
	for _, format := range []string{asJSON, asYAML} {
		var out largestWrite
		if err := execute(strings.NewReader(config), &out, "validate", "-f", "-", "-o", format); err != nil {
			t.Fatal(err)
		}
		if out.total < agents*param || out.largest > 2*param {
			t.Errorf("%s: wrote %d bytes, and %d of them at once", format, out.total, out.largest)
		}
	}
}

func TestTheExpandedRosterIsTheSameInJSONAndYAML(t *testing.T) {
	type expanded struct {
		Pools []struct{ Agents []expandedAgent }
	}
	const text = "two\n\n  lines agents$\n"
	config := configWith(poolWith("empty", "") + poolWith("first", fmt.Sprintf("{name: 'a{1..2}', params: {text: %q}}", text)) + poolWith("second", "{name: b, disabled: true}"))
	var jsonText, yamlText strings.Builder
	var fromJSON, fromYAML expanded
	err := errors.Join(
		execute(strings.NewReader(config), &jsonText, "validate", "-f", "-", "-o", asJSON), json.Unmarshal([]byte(jsonText.String()), &fromJSON),
		execute(strings.NewReader(config), &yamlText, "validate", "-f", "-", "-o", asYAML), yaml.Unmarshal([]byte(yamlText.String()), &fromYAML))
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(fromJSON, fromYAML); diff != "" {
		t.Errorf("(-JSON +YAML):\n%s", diff)
	}
	if pools := fromJSON.Pools; len(pools[0].Agents) != 0 || pools[1].Agents[1].Params["text"] != text || !pools[2].Agents[0].Disabled {
		t.Errorf("got %+v", pools)
	}
}

type endless struct{}

func (endless) Read(into []byte) (int, error) { return len(into), nil }

func TestAnEndlessFileOfObjectsIsRefused(t *testing.T) {
	err := execute(endless{}, io.Discard, "plan", "-f", "../../manifests/examples/field/config.yaml", "--objects", "-")
	if err == nil || !strings.Contains(err.Error(), "over the limit of 64 MiB") {
		t.Errorf("got %v", err)
	}
}

func TestManifestsTogetherAreHeldToTheLimitsOfOneFile(t *testing.T) {
	pools := func(count int, spec string) (manifests string) {
		for i := range count {
			manifests += fmt.Sprintf("---\n{apiVersion: agent-scheduler.io/v1, kind: AgentPool, metadata: {name: p, namespace: n%d}, spec: {podSelector: {}, %s}}\n", i, spec)
		}
		return manifests
	}
	agents := func(count int, spec string) (manifests string) {
		var all strings.Builder
		for i := range count {
			fmt.Fprintf(&all, "---\n{apiVersion: agent-scheduler.io/v1, kind: Agent, metadata: {name: b%d, namespace: n0, labels: {agent-scheduler.io/pool: p}}, spec: {%s}}\n", i, spec)
		}
		return all.String()
	}
	heavy := "defaults: {devices: [{name: d, label: l, values: ['${name}'" + strings.Repeat(", "+strings.Repeat("x", 63), 330) + "]}]}, "
	for name, test := range map[string]struct{ manifests, want string }{
		"agents of two pools":  {pools(2, "agents: [name: 'a{0..50000}']"), "standard input:4: spec.agents: the roster is over the limit of 100,000 agents"},
		"one Agent more":       {pools(1, "agents: [name: 'a{1..100000}']") + agents(1, ""), "standard input:4: the roster is over the limit of 100,000 agents"},
		"needs of many pools":  {pools(5, heavy+"agents: [name: 'a{1..1000}']"), "over the limit of 128 MiB"},
		"needs of many Agents": {pools(1, heavy) + agents(5000, ""), "over the limit of 128 MiB"},
		"needs of one agent":   {pools(1, "") + agents(1, "tolerates: ["+strings.Repeat("x", 32<<10)+"]"), "standard input:4: spec: the selectors and devices of b0 are over the limit of 32 KiB"},
		"errors":               {pools(1, "") + agents(1001, "tolerates: [x]"), "stopped after 1000 errors"},
	} {
		t.Run(name, func(t *testing.T) {
			if err := execute(strings.NewReader(test.manifests), io.Discard, "validate", "-f", "-"); err == nil || !strings.Contains(err.Error(), test.want) {
				t.Errorf("got %.300v, want %q", err, test.want)
			}
		})
	}
}
