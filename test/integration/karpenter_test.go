package integration

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/util/wait"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

var karpenter = flag.String("karpenter", "", "the directory with Karpenter's kwok provider and its CRDs, from the checkout's root; make test-karpenter sets it")

// consolidationTime is more than Karpenter needs to remove a node: it looks every 10 seconds, and then waits 15 before it acts.
const consolidationTime = time.Minute

// nodePool makes nodes with one CPU and the label site.
const nodePool = `
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: %s}
spec:
  weight: %d
  template:
    metadata: {labels: {site: %[1]s}}
    spec:
      nodeClassRef: {group: karpenter.kwok.sh, kind: KWOKNodeClass, name: default}
      requirements:
      - {key: node.kubernetes.io/instance-type, operator: In, values: [c-1x-amd64-linux]}
      - {key: karpenter.sh/capacity-type, operator: In, values: [on-demand]}
  disruption: {consolidateAfter: 0s, budgets: [nodes: 100%%]}
`

// newKarpenterFleet has no node. Karpenter makes them at the site west, unless a pod asks for east.
func newKarpenterFleet(t *testing.T) *fleet {
	t.Helper()
	if *karpenter == "" {
		t.Skip("run make test-karpenter")
	}
	f := newBareFleet(t, cluster.Installed)
	f.must(f.InstallAccess(f.ctx))
	var err error
	f.account, err = f.ServiceAccount(f.ctx, cluster.Installed, cluster.Installed)
	f.must(err)
	dir := filepath.Join(cluster.Root(), *karpenter)
	f.kubectl("apply", "--server-side", "-f", filepath.Join(dir, "crds"))
	f.kubectl("wait", "--for=condition=Established", "crd", "--all")
	f.kubectl("create", "-f", f.saved("{apiVersion: karpenter.kwok.sh/v1alpha1, kind: KWOKNodeClass, metadata: {name: default}}"))
	f.kubectl("create", "-f", f.saved(fmt.Sprintf(nodePool, "west", 2)), "-f", f.saved(fmt.Sprintf(nodePool, "east", 1)))

	cmd := exec.Command(filepath.Join(dir, "kwok"), "--disable-leader-election", "--metrics-port=0", "--health-probe-port=0")
	cmd.Env = []string{"KUBECONFIG=" + f.Kubeconfig, "HOME=" + f.Dir}
	process, err := cluster.Launch(filepath.Join(f.Dir, "karpenter.log"), cmd)
	f.must(err)
	ctx, cancel := context.WithCancel(f.ctx)
	var running sync.WaitGroup
	running.Go(func() { wait.UntilWithContext(ctx, f.markNodesReady, 100*time.Millisecond) })
	t.Cleanup(func() {
		cancel()
		running.Wait()
		process.Kill()
		if t.Failed() {
			t.Logf("Karpenter's log:\n%s", cluster.Tail(process.Log, 30))
		}
	})
	return f
}

// markNodesReady plays their kubelets. Whatever fails is tried again in the next round.
func (f *fleet) markNodesReady(ctx context.Context) {
	var nodes corev1.NodeList
	_ = f.Objects.List(ctx, &nodes)
	for _, node := range nodes.Items {
		if len(node.Status.Conditions) == 0 {
			node.Status.Conditions = []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionTrue}}
			_ = f.Objects.Status().Update(ctx, &node)
		}
	}
}

// hasSites checks the site of each node, sorted.
func (f *fleet) hasSites(want ...string) func() error {
	return func() error {
		var nodes corev1.NodeList
		err := f.Objects.List(f.ctx, &nodes)
		var sites []string
		for _, node := range nodes.Items {
			sites = append(sites, node.Labels["site"])
		}
		slices.Sort(sites)
		return errors.Join(err, equal("the nodes' sites", sites, want))
	}
}

func fillsANode(template *corev1.PodTemplateSpec) {
	template.Spec.Containers[0].Resources.Requests[corev1.ResourceCPU] = resource.MustParse("600m")
}

func TestKarpenterGivesASpareNoNode(t *testing.T) {
	f := newKarpenterFleet(t)
	f.run("agents: [name: a, name: b]")
	f.deploy(4, fillsANode)
	f.awaitHolders(2)
	f.remains(consolidationTime/4, f.hasSites("west", "west"))
}

func TestKarpenterGivesEachAgentTheNodeThatItNeeds(t *testing.T) {
	f := newKarpenterFleet(t)
	f.run("provisionNodes: true\ndeployment: agent\nagents: [name: plain, {name: east, nodeSelector: {site: east}}]")
	f.deploy(0, fillsANode)
	f.awaitHolders(2)
	f.awaitPlaceholders()
	f.remains(consolidationTime/4, f.hasSites("east", "west"))
}

func TestKarpenterStrandsNoAgent(t *testing.T) {
	f := newKarpenterFleet(t)
	// Pods of no pool bring the two nodes, and the one in the west has room for the holder.
	for _, site := range []string{"east", "west"} {
		pod := cluster.Pod(f.ns, site, "other")
		pod.Spec.NodeSelector = map[string]string{"site": site}
		pod.Labels[invariant.ExemptKey] = "true"
		pod.Annotations = map[string]string{doNotDisrupt: "true"}
		f.create(pod)
	}
	const unmatched = "unmatchedPods: Schedule\n"
	f.write(cluster.Config(unmatched + f.pool("agents: [{name: east, nodeSelector: {site: east}}]")))
	f.lead()
	f.deploy(1)
	before := f.awaitHolders(1)
	f.await(f.hasSites("east", "west"))
	f.delete(f.pod("east"))
	f.remains(consolidationTime, func() error { return equal("agents whose pod was replaced", f.holders().replaced(before), nil) })

	// Without its need, the holder is no longer in the way.
	f.changeArgs(unmatched + f.pool("agents: [name: east]"))
	f.must(cluster.Await(f.ctx, 2*consolidationTime, f.hasSites("west")))
	f.awaitSuccessor(before["east"])
}
