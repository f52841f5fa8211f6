package objectfile

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// FuzzObjects reads what plan --objects is given, and finds out from it who holds what.
func FuzzObjects(f *testing.F) {
	nodes, nodesErr := os.ReadFile(filepath.Join("..", "..", "..", "manifests", "examples", "field", "nodes.yaml"))
	deployment, err := os.ReadFile(filepath.Join("..", "..", "..", "manifests", "examples", "field", "deployment.yaml"))
	if err != nil || nodesErr != nil {
		f.Fatal(err, nodesErr)
	}
	f.Add(slices.Concat(nodes, []byte("\n---\n"), deployment))
	f.Add([]byte(`{"apiVersion":"v1","kind":"List","items":[{"apiVersion":"v1","kind":"Node","metadata":{"name":"n"},"status":{"capacity":{"pods":"1"}}},
{"apiVersion":"v1","kind":"Pod","metadata":{"name":"p","labels":{"app":"agent"},"annotations":{"agent-scheduler.io/agent":"a"}},"spec":{"nodeName":"n"}},
{"apiVersion":"coordination.k8s.io/v1","kind":"Lease","metadata":{"name":"status.plant.field","annotations":{"agent-scheduler.io/conditions":"{}"}}}]}`))
	r := rostertest.Field("agents: [name: a]")
	f.Fuzz(func(t *testing.T, data []byte) {
		listed, err := Read([]string{"-"}, bytes.NewReader(data), "plant")
		if err != nil {
			if err.Error() == "" {
				t.Fatal("refused without a cause")
			}
			return
		}
		fleet := status.NewFleet(r, listed.Fleet, nil)
		if agents := status.All(fleet.Ledger, r.Pools, listed.Fleet.Conditions); len(fleet.Nodes()) == 0 || agents[0].Agent != "a" {
			t.Fatalf("accepted with %d nodes and agents %v", len(fleet.Nodes()), agents)
		}
	})
}

func TestObjectsMayComeFromAURL(t *testing.T) {
	server := httptest.NewServer(http.FileServer(http.Dir(filepath.Join("..", "..", "..", "manifests", "examples", "field"))))
	defer server.Close()
	listed, err := Read([]string{server.URL + "/nodes.yaml"}, nil, "plant")
	if err != nil || len(listed.Fleet.Nodes) == 0 {
		t.Fatalf("no nodes were read: %v", err)
	}
	_, err = Read([]string{server.URL + "/missing.yaml"}, nil, "plant")
	rostertest.Same(t, "the error", fmt.Sprint(err), server.URL+"/missing.yaml: 404 Not Found")
}
