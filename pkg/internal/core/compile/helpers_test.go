package compile

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/yaml"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// firstProblems keeps the first problem with each field, as the sources do.
type firstProblems struct{ paths, messages []string }

func (p *firstProblems) Add(at *Path, message string) {
	for _, path := range p.paths {
		if path == at.String() {
			return
		}
	}
	p.paths = append(p.paths, at.String())
	p.messages = append(p.messages, message)
}

func (*firstProblems) Full() bool { return false }

func (*firstProblems) Where(at *Path) string { return "at " + at.String() }

// parsed reads the inside of a YAML mapping in braces.
func parsed[T any](t *testing.T, fields string) *T {
	t.Helper()
	out := new(T)
	if err := yaml.UnmarshalStrict([]byte("{"+fields+"}"), out); err != nil {
		t.Fatal(err)
	}
	return out
}

func jsonOf[T any](value T) string {
	data, _ := json.Marshal(value)
	return string(data)
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// summary lists the agents in order, each with its param v, and the disabled ones last and in brackets.
func summary(pool *roster.Pool) string {
	words := []string{}
	for _, agent := range pool.Agents {
		words = append(words, agent.Name+agent.Params()["v"])
	}
	for _, agent := range pool.Disabled {
		words = append(words, "("+agent.Name+")")
	}
	return fmt.Sprint(words)
}
