package integration

import (
	"fmt"
	"testing"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

const (
	helmUpgrade = "helm upgrade --install agent-scheduler manifests/chart -n agent-scheduler --create-namespace"
	withRoster  = " --set-file config=config.yaml"
)

// newReaderWithOneNode has a node with room for 20 pods, and the pools' namespace.
func newReaderWithOneNode(t *testing.T) reader {
	r := newReader(t, stockConfig)
	r.shell("kubectl delete node server-1 && kubectl create namespace plant")
	return r
}

func TestInstalledSchedulerIsNotPreemptedAndPreemptsNobody(t *testing.T) {
	r := newReaderWithOneNode(t)
	r.save("config.yaml", cluster.Config(r.pool(`agents: [name: "a{1..20}"]`)))
	r.run(helmUpgrade + withRoster + " --wait")
	const ownPods = "kubectl get pods -n agent-scheduler -o jsonpath='{.items[*].metadata.uid}'"
	before := r.shell(ownPods)
	r.deploy(20, r.highPriority())
	r.await(func() error { return equal("agents that have a place", len(r.holders()) >= 18, true) })
	r.remains(quiet, func() error { return equal("the scheduler's pods", r.shell(ownPods), before) })
	r.awaitWaiting(2)

	// The node is full, so the new pods have no room until the old ones have gone.
	r.scaleTo("deployment/agent", 18)
	r.awaitWaiting(0)
	holders := r.awaitHolders(18)
	r.run(helmUpgrade + withRoster + " --set podAnnotations.restart=now --wait --timeout=90s")
	r.wantReplaced(holders)
}

func TestInstalledSchedulerLetsItsOnlyNodeDrain(t *testing.T) {
	r := newReaderWithOneNode(t)
	r.save("config.yaml", cluster.Config(r.pool(oneAgent)))
	r.shell(helmUpgrade + withRoster + " --wait")
	r.shell("kubectl drain edge-1 --timeout=30s")
	r.must(equal("memory requests", r.shell("kubectl get deployment agent-scheduler -n agent-scheduler -o jsonpath={..requests.memory}"), "160Mi"))
}

func TestInstallingASecondSchedulerLeavesTheFirstWorking(t *testing.T) {
	r := newReaderWithOneNode(t)
	r.save("config.yaml", cluster.Config(r.pool(oneAgent)))
	r.run(helmUpgrade + withRoster)
	r.shell("helm install second manifests/chart -n second --create-namespace --set schedulerName=second")
	r.shell("kubectl delete validatingadmissionpolicybinding agent-scheduler")
	// Only the second policy refuses a pod with our keys that waits for the first scheduler.
	probe := cluster.Pod(r.ns, "probe", "probe")
	probe.Labels["agent-scheduler.io/agent"] = "probe"
	r.await(func() error {
		return contains(fmt.Sprint(r.Objects.Create(r.ctx, probe.DeepCopy(), client.DryRunAll)), "second-agent-scheduler")
	})
	r.deploy(1)
	r.awaitAgents("only")
}
