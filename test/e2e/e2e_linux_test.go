// Package e2e tests the image and the chart on real kubelets, containerd and
// CoreDNS. It runs only under make e2e; see docs/e2e.md.
package e2e

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/go-logr/logr"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"agent-scheduler.io/agent-scheduler/test/invariant"
)

func TestTheFieldExampleOnRealNodes(t *testing.T) {
	if os.Getenv("E2E_DIR") == "" {
		t.Skip("run make e2e")
	}
	if os.Getpid() != 1 {
		t.Fatal("E2E_DIR is set, but this is not process 1 of the namespaces that make e2e makes")
	}
	log.SetLogger(logr.Discard())
	began := time.Now()
	f := &fleet{site: startSite(t), config: read(t, "manifests/examples/field/config.yaml"), want: fieldAssignments(), ports: map[string]*port{}}
	t.Logf("the nodes are Ready after %v:\n%s", time.Since(began).Round(time.Second), f.kubectl(t, "get", "nodes", "-o", "wide"))
	for _, node := range []string{"terminal-1", "terminal-2", "server-2"} {
		f.ports[node] = f.plugIn(t, node, "rs232")
	}
	watch, err := invariant.Start(t.Context(), f.Client)
	must(t, err)

	for _, step := range []struct {
		name string
		run  func(*testing.T)
	}{
		{"the chart installs", f.install},
		{"each agent has its assignment at first start", f.deploy},
		{"names lead to holders", f.resolve},
		{"the policy guards an assignment", f.tamper},
		{"an edit replaces only what changed", f.edit},
		{"a name and a port follow a drained agent", f.move},
		{"a rollout replaces every holder", f.rollOut},
		{"replicas follow a smaller roster", f.shrink},
		{"a stuck rollout is handed over", f.handOver},
		{"the scheduler fits its memory request", f.weigh},
		{"another replica takes over from a drained leader", f.drainLeader},
		{"kustomize replaces Helm and disturbs no agent", f.kustomize},
		{"one file replaces kustomize and disturbs no agent", f.oneFile},
	} {
		if !t.Run(step.name, step.run) {
			break
		}
	}

	if err := watch.Finish(t.Context()); err != nil {
		t.Error(err)
	}
	// The first start and the rollout alone give each of ten agents a holder.
	if seen := watch.Assignments(); seen < 20 && !t.Failed() {
		t.Errorf("the checker saw only %d assignments", seen)
	}
	t.Logf("the checker saw %d assignments", watch.Assignments())
	state := f.kubectl(t, "get", "pods,events", "-A", "-o", "wide")
	must(t, os.WriteFile(filepath.Join(os.Getenv("E2E_LOGS"), "pods-and-events.txt"), []byte(state), 0o644))
}
