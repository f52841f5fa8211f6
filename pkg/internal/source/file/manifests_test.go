package file

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/compile"
)

const manifests = `# A team's fleet
apiVersion: apps/v1
kind: Deployment
metadata: {name: agent}
---
apiVersion: agent-scheduler.io/v1
kind: AgentPool
metadata: {name: media, annotations: {note: café}}
spec:
  podSelector: {matchLabels: {app: agent}}
  update: {maxUnavailable: 25%, removalDelay: 1h}
  agents:
  - &one {name: "a{1..3}", priority: 3, disabled: no}
  - {<<: *one, name: b}
---
---
apiVersion: v1
kind: List
items:
- apiVersion: agent-scheduler.io/v1
  kind: Agent
  metadata: {name: a2, labels: {agent-scheduler.io/pool: media}}
  spec: {params: {place: Zürich, baud: "9600"}, unset: [priority]}
  status: {state: Ready}
`

func TestManifestsAsPeopleSaveThem(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(manifests)
	if err != nil {
		t.Fatal(err)
	}
	entry := agentsv1.AgentFields{Priority: new(int32(3)), Disabled: new(false)}
	for name, text := range map[string]string{
		"plain": manifests, "CRLF and a BOM": "\ufeff" + strings.ReplaceAll(manifests, "\n", "\r\n"), "UTF-16": utf16, "no last line end": strings.TrimSpace(manifests),
	} {
		t.Run(name, func(t *testing.T) {
			got, err := new(ManifestReader).Read("fleet.yaml", []byte(text))
			if err != nil || len(got) != 2 {
				t.Fatalf("got %d objects and %v", len(got), err)
			}
			same(t, []agentsv1.AgentEntry{{Name: "a{1..3}", AgentFields: entry}, {Name: "b", AgentFields: entry}}, got[0].Pool.Spec.Agents)
			same(t, agentsv1.AgentFields{Params: map[string]string{"place": "Zürich", "baud": "9600"}, Unset: []string{"priority"}}, got[1].Agent.Spec.AgentFields)
			same(t, "fleet.yaml:23: spec.params.baud: is wrong", got[1].Error((*compile.Path)(nil).Field("spec").Field("params").Field("baud"), "is wrong").Error())
		})
	}
}

func FuzzManifests(f *testing.F) {
	f.Add([]byte(manifests))
	f.Add([]byte(`{"apiVersion": "agent-scheduler.io/v1", "kind": "Agent", "metadata": {"name": "a"}, "spec": {"devices": [{"name": "p", "all": true}]}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		read, err := new(ManifestReader).Read("fleet.yaml", data)
		if err != nil {
			if _, named := errors.AsType[*Error](err); !named {
				t.Fatalf("the error does not name the file: %v", err)
			}
			return
		}
		for _, m := range read {
			if (m.Pool == nil) == (m.Agent == nil) {
				t.Fatalf("a manifest is %+v", m)
			}
		}
	})
}
