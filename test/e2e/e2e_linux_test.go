// Package e2e tests the image and the chart on real kubelets, containerd and
// CoreDNS. It runs only under make e2e; see docs/e2e.md.
package e2e

import (
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
)

func TestTheFieldExampleOnRealNodes(t *testing.T) {
	enter(t)
	began := time.Now()
	f := &fleet{site: startSite(t, example[*corev1.Node](t, "field/nodes.yaml")), config: read(t, "manifests/examples/field/config.yaml"), want: fieldAssignments(), ports: map[string]*port{}}
	t.Logf("the nodes are Ready after %v:\n%s", time.Since(began).Round(time.Second), f.kubectl(t, "get", "nodes", "-o", "wide"))
	for _, node := range []string{"terminal-1", "terminal-2", "server-2"} {
		f.ports[node] = f.plugIn(t, node, "rs232")
	}
	seen := f.play(t, []step{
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
	})
	// The first start and the rollout alone give each of ten agents a holder.
	if seen < 20 && !t.Failed() {
		t.Errorf("the checker saw only %d assignments", seen)
	}
}
