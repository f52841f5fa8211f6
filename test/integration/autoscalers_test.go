package integration

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

const (
	doNotDisrupt     = "karpenter.sh/do-not-disrupt"
	safeToEvict      = "cluster-autoscaler.kubernetes.io/safe-to-evict"
	placeholderLabel = "agent-scheduler.io/placeholder"
)

func protectionOf(pod *corev1.Pod) string {
	return pod.Annotations[doNotDisrupt] + "/" + pod.Annotations[safeToEvict]
}

func (f *fleet) awaitProtection(want map[string]string) {
	f.t.Helper()
	f.await(func() error { return equal("the holders' protection", f.holders().each(protectionOf), want) })
}

// awaitReasons waits for the reasons of the unbound pods, sorted.
func (f *fleet) awaitReasons(want ...string) {
	f.t.Helper()
	f.await(func() error {
		var reasons []string
		for _, pod := range f.unbound() {
			reasons = append(reasons, condition(pod, corev1.PodScheduled).Reason)
		}
		slices.Sort(reasons)
		return equal("the waiting pods' reasons", reasons, want)
	})
}

// awaitPlaceholders waits until there is one for each of those agents and no other, and each asks for a node.
func (f *fleet) awaitPlaceholders(agents ...string) (byAgent holders) {
	f.t.Helper()
	f.await(func() error {
		var list corev1.PodList
		err := f.Objects.List(f.ctx, &list, client.InNamespace(f.ns), client.HasLabels{placeholderLabel})
		byAgent = holders{}
		for _, pod := range list.Items {
			byAgent[strings.TrimPrefix(pod.Annotations["agent-scheduler.io/placeholder-for"], "field/")] = &pod
			err = errors.Join(err, equal("its reason", condition(&pod, corev1.PodScheduled).Reason, corev1.PodReasonUnschedulable))
		}
		return errors.Join(err, equal("the agents with placeholders", byAgent.agents(), agents), equal("placeholders", len(list.Items), len(agents)))
	})
	return byAgent
}

func TestAutoscalersAreToldWhichHoldersToLeave(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 20, "rs232=1", "zone=east"))
	const others = `
- {name: port, devices: [{name: port, label: rs232}]}
- {name: own, nodeSelector: {zone: east}, annotations: {karpenter.sh/do-not-disrupt: "false"}}
- {name: "on-${node}", each: {node: {matchLabels: {zone: east}}}}`
	s := f.run("agents:\n- {name: plain}\n- {name: east, nodeSelector: {zone: east}}" + others)
	f.deploy(5)
	before := f.awaitImage("v1", 5)
	f.awaitProtection(map[string]string{"plain": "/", "on-a": "/", "east": "true/false", "port": "true/false", "own": "false/false"})
	for _, version := range f.history() {
		if agentOf(version.Pod) == "port" {
			f.must(equal("the protection in each version with the assignment", protectionOf(version.Pod), "true/false"))
		}
	}

	f.change("agents:\n- {name: plain, nodeSelector: {zone: east}}\n- {name: east}" + others)
	f.awaitProtection(map[string]string{"plain": "true/false", "on-a": "/", "east": "/", "port": "true/false", "own": "false/false"})
	f.wantReplaced(before)
	f.must(equal("forbidden requests", len(s.forbidden()), 0))
}

func TestOnlyALocalDiskProtectsItsHolder(t *testing.T) {
	for isLocal, want := range map[bool]string{true: "true/false", false: "/"} {
		t.Run(fmt.Sprint("local=", isLocal), func(t *testing.T) {
			f := withDisks(newFleet(t), isLocal)
			f.create(cluster.Node("a", 20))
			f.run("volumes: [data]\nagents: [name: only]")
			f.deploy(1, f.disk)
			first := f.awaitImage("v1", 1)["only"]
			f.must(equal("the first holder's protection", protectionOf(first), want))
			f.delete(first)
			f.must(equal("the successor's protection", protectionOf(f.awaitSuccessor(first)), want))
		})
	}
}

func TestOnlyAPodThatANodeWouldHelpIsUnschedulable(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 2))
	f.run("agents: [name: a, name: b]")
	f.deploy(3)
	f.awaitHolders(2)
	// The spare fits no node, and has no use for one.
	f.awaitReasons("WaitingForAgent")

	f.change("agents: [name: a, name: b, {name: c, nodeSelector: {zone: east}}]")
	f.awaitReasons("Unschedulable")
	f.scaleTo("deployment/agent", 4)
	f.await(func() error { return equal("waiting pods", len(f.unbound()), 2) })
	f.awaitReasons("Unschedulable", "WaitingForAgent")

	// The template now fits a node, and it is the agent that has none.
	f.create(cluster.Node("b", 2))
	f.awaitReasons("WaitingForAgent", "WaitingForAgent")
}

func TestNoMorePodsAskForNodesThanAgentsAreFree(t *testing.T) {
	for name, hasDisks := range map[string]bool{"alike pods": false, "pods with volumes of their own": true} {
		t.Run(name, func(t *testing.T) {
			f := withDisks(newFleet(t), false)
			f.create(cluster.Node("a", 0))
			var changes []templateChange
			if hasDisks {
				changes = append(changes, f.disk)
			}
			f.run("agents: [name: a, name: b, name: c]")
			f.deploy(4, changes...)
			f.awaitReasons("Unschedulable", "Unschedulable", "Unschedulable", "WaitingForAgent")
			f.change("agents: [name: a]")
			f.awaitReasons("Unschedulable", "WaitingForAgent", "WaitingForAgent", "WaitingForAgent")
			f.change("agents: [name: a, name: b, name: c]")
			f.awaitReasons("Unschedulable", "Unschedulable", "Unschedulable", "WaitingForAgent")
		})
	}
}

func TestNoPodGoesOnSayingThatItsReplicaSetHasNotBeenSeen(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 9))
	s := f.run("agents: [{name: east, nodeSelector: {zone: east}}]")
	resume := s.StallWatches("replicasets")
	f.deploy(3)
	f.awaitWaiting(3, "waiting to see the pod's ReplicaSet")
	resume()
	f.awaitWaiting(3, "zone=east")
}

func TestAPlaceholderAsksForTheNodeThatAnAgentLacks(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	const agents = `
deployment: agent
agents:
- {name: plain}
- {name: east, nodeSelector: {zone: east}}
- {name: large, resources: {agent: {requests: {cpu: "3"}}}}
- {name: port, devices: [{name: port, label: rs232, values: ["1"]}]}`
	s := f.run("provisionNodes: true"+agents, noElection)
	f.deploy(0)
	f.awaitAgents("plain")
	placeholders := f.awaitPlaceholders("east", "large", "port")
	f.awaitReasons("Unschedulable", "Unschedulable", "Unschedulable", "WaitingForAgent", "WaitingForAgent", "WaitingForAgent")
	port := placeholders["port"].Spec.Affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution.NodeSelectorTerms
	f.must(errors.Join(
		equal("east's selector", placeholders["east"].Spec.NodeSelector, map[string]string{"zone": "east"}),
		equal("large's size", milliCPU(placeholders["large"]), 3000),
		contains(fmt.Sprint(port), "rs232 In [1]"),
		equal("volumes", len(placeholders["east"].Spec.Volumes), 0),
		equal("labels", len(placeholders["east"].Labels), 1),
	))

	// The node has room for one pod.
	f.create(cluster.Node("b", 1, "zone=east"))
	f.awaitAgents("east", "plain")
	f.awaitPlaceholders("large", "port")

	// A scheduler finds those that an earlier one has left.
	s.kill()
	f.lead(noElection)
	f.change("provisionNodes: false" + agents)
	f.awaitPlaceholders()
}

func TestATenantsPlaceholderStaysWithinItsGrantAndQuota(t *testing.T) {
	f := newResourceFleet(t)
	f.create(cluster.Node("a", 5, "team=ours"))
	f.apply(f.agentPool(`
provisionNodes: true
deployment: agent
replicaPolicy: Placeable
agents:
- {name: plain}
- {name: east, nodeSelector: {zone: east}}
- {name: theirs, nodeSelector: {team: theirs}}
- {name: port, devices: [{name: port, label: rs232}]}`))
	f.runTenant("nodeSelector: {team: ours}")
	f.deploy(0)
	holder := f.awaitAgents("plain")["plain"]
	f.must(equal("the protection that a grant gives", protectionOf(holder), "/"))
	f.must(equal("the selector", f.awaitPlaceholders("east")["east"].Spec.NodeSelector, map[string]string{"team": "ours", "zone": "east"}))

	// It gives way to a real pod that the quota refuses.
	f.setQuota(corev1.ResourcePods, "2", "2", false)
	f.delete(holder)
	f.awaitPlaceholders()
	// The real pod may take this room before setQuota would have seen it.
	f.kubectl("patch", "resourcequota", "team", "--subresource", "status", "--type", "merge", "-p", `{"status": {"hard": {"pods": "1"}, "used": {"pods": "0"}}}`)
	f.awaitSuccessor(holder)
	f.awaitEvent("WriteRefused", "placeholder for field/east", "exceeded quota")
}

func TestTheAccountCreatesNoPodButAPlaceholder(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.run("provisionNodes: true\nagents: [{name: east, nodeSelector: {zone: east}}]")
	f.deploy(1)
	made := f.awaitPlaceholders("east")["east"]
	account := f.accountClient()
	create := func(change func(*corev1.Pod)) error {
		pod := cluster.Pod(f.ns, "copy", "")
		pod.Labels = map[string]string{placeholderLabel: "other"}
		pod.Spec = *made.Spec.DeepCopy()
		change(pod)
		return account.Create(f.ctx, pod, client.DryRunAll)
	}
	f.must(create(func(*corev1.Pod) {}))
	for name, change := range map[string]func(*corev1.Pod){
		"another image":     func(pod *corev1.Pod) { pod.Spec.Containers[0].Image = "v1" },
		"a command":         func(pod *corev1.Pod) { pod.Spec.Containers[0].Command = []string{"sh"} },
		"a token":           func(pod *corev1.Pod) { pod.Spec.AutomountServiceAccountToken = nil },
		"a volume":          func(pod *corev1.Pod) { pod.Spec.Volumes = []corev1.Volume{{Name: "scratch"}} },
		"a claim":           func(pod *corev1.Pod) { cluster.ClaimDevices(&pod.Spec) },
		"a node":            func(pod *corev1.Pod) { pod.Spec.NodeName = "a" },
		"a real scheduler":  func(pod *corev1.Pod) { pod.Spec.SchedulerName = corev1.DefaultSchedulerName },
		"a pool's label":    func(pod *corev1.Pod) { pod.Labels["app"] = "agent" },
		"the host's PIDs":   func(pod *corev1.Pod) { pod.Spec.HostPID = true },
		"an init container": func(pod *corev1.Pod) { pod.Spec.InitContainers = []corev1.Container{{Name: "other", Image: "v1"}} },
		"one more container": func(pod *corev1.Pod) {
			pod.Spec.Containers = append(pod.Spec.Containers, corev1.Container{Name: "other", Image: "v1"})
		},
	} {
		if err := refusedByPolicy(create(change), "may create only placeholders"); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
