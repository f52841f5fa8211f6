package file

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

const header = `apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- pluginConfig:
  - name: AgentIdentity
    args:
`

// withArgs returns a file in which args starts on line 7.
func withArgs(args string) string {
	return header + "      " + strings.ReplaceAll(args, "\n", "\n      ") + "\n"
}

// withPool returns a file with one pool, whose further fields start on line 11.
func withPool(fields string) string {
	return withArgs("pools:\n- name: field\n  namespace: plant\n  podSelector: {matchLabels: {app: agent}}\n  " + strings.ReplaceAll(fields, "\n", "\n  "))
}

// withAgent returns a file with one agent, all on line 11.
func withAgent(fields string) string { return withPool("agents: [{name: a, " + fields + "}]") }

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func mustParse(t failer, text string) *roster.Roster {
	t.Helper()
	file, err := Parse("roster.yaml", []byte(text), "")
	if err != nil {
		t.Fatalf("Parse: %v", err)
	}
	return file.Roster
}

func mustRefuse(t failer, text string) *Error {
	t.Helper()
	_, err := Parse("roster.yaml", []byte(text), "")
	refusal, ok := errors.AsType[*Error](err)
	if !ok {
		t.Fatalf("Parse returned %v, want an *Error", err)
	}
	return refusal
}

func same[T any](t failer, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Fatalf("(-want +got):\n%s", diff)
	}
}

type texts = map[string]string

// view is an agent as plain data.
type view struct {
	Name                         string
	Priority                     int32
	Params, NodeParams, Selector texts
	Avoids                       []string
	Devices                      []roster.Device
}

func views(agents []*roster.Agent) []view {
	var out []view
	for _, a := range agents {
		out = append(out, view{a.Name, a.Priority, a.Params(), a.NodeParams(), a.Needs.NodeSelector, a.Needs.Avoids, a.Needs.Devices})
	}
	return out
}

func firstAgent(t *testing.T, text string) *roster.Agent {
	t.Helper()
	return mustParse(t, text).Pools[0].Agents[0]
}
