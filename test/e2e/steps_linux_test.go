package e2e

import (
	"maps"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

func (f *fleet) deploy(t *testing.T) {
	f.kubectl(t, "create", "namespace", plant)
	passwords := &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Namespace: plant, Name: "agent-passwords"},
		StringData: map[string]string{"common": passwordOf("common"), "agent9": passwordOf("agent9")},
	}
	configs := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: plant, Name: "agent-configs"}, Data: map[string]string{}}
	for agent := range f.want {
		configs.Data[agent] = configOf(agent)
	}
	must(t, f.Create(t.Context(), passwords, configs, deployment(t)))
	f.settle(t, f.agents()...)
	t.Log("kubectl agents check:\n" + f.awaitCheck(t))
}

func (f *fleet) resolve(t *testing.T) {
	for agent := range f.want {
		f.awaitName(t, agent, "agent10", "agent10")
		f.awaitName(t, "agent10", agent+".field.plant.svc", agent)
	}
}

func (f *fleet) tamper(t *testing.T) {
	output, err := f.Kubectl(t.Context(), "annotate", "-n", plant, "pod", f.holders["agent1"].Name, "--overwrite", assignment.AgentKey+"=agent9")
	if err == nil || !strings.Contains(output, "ValidatingAdmissionPolicy") {
		t.Errorf("the policy did not refuse an administrator's edit: %s", output)
	}
}

func (f *fleet) edit(t *testing.T) {
	before := f.schedulers(t)
	f.config = replace(t, f.config, `baud: "9600"`, `baud: "19200"`)
	f.want["agent9"].Params["baud"] = "19200"
	f.helmUpgrade(t)
	f.settle(t, "agent9")
	f.awaitCheck(t)
	if after := f.schedulers(t); !slices.Equal(before, after) {
		t.Errorf("the scheduler's pods were %v, and are %v", before, after)
	}
}

// move gives agent10 a second place, in another zone, and drains its first.
func (f *fleet) move(t *testing.T) {
	f.kubectl(t, "label", "node", "server-2", "--overwrite", "network=wireless", "rs232=2")
	agent10 := f.want["agent10"]
	agent10.Node, agent10.Params["zone"] = "server-2", "office"
	f.want["agent10"] = agent10
	f.drain(t, "terminal-2")
	f.settle(t, f.agentsOn("terminal-2")...)
	f.schedulers(t)
}

func (f *fleet) drain(t *testing.T, node string) {
	f.kubectl(t, "drain", node, "--timeout=3m")
}

func (f *fleet) rollOut(t *testing.T) {
	f.kubectl(t, "set", "image", "-n", plant, "deployment/agent", "agent=localhost/agent:v2")
	f.awaitImage(t, "localhost/agent:v2")
}

func (f *fleet) awaitImage(t *testing.T, image string) {
	t.Helper()
	f.kubectl(t, "rollout", "status", "-n", plant, "deployment/agent", "--timeout=3m")
	f.settle(t, f.agents()...)
	for agent, pod := range f.holders {
		if got := pod.Spec.Containers[0].Image; got != image {
			t.Errorf("%s runs %s, want %s", agent, got, image)
		}
	}
}

func (f *fleet) shrink(t *testing.T) {
	f.config = replace(t, f.config, "agent{1..8}", "agent{1..1}")
	f.config = replace(t, f.config, "namespace: plant\n", "namespace: plant\n        deployment: agent\n        update: {removalDelay: 0s}\n")
	maps.DeleteFunc(f.want, func(agent string, _ assignment.Assignment) bool {
		return !slices.Contains([]string{"agent1", "agent9", "agent10"}, agent)
	})
	f.helmUpgrade(t)
	f.settle(t)
	f.awaitCheck(t)
}

// handOver has three replicas, of which the default strategy takes none down by itself.
func (f *fleet) handOver(t *testing.T) {
	f.kubectl(t, "rollout", "undo", "-n", plant, "deployment/agent")
	f.awaitImage(t, "localhost/agent:v1")
}

func (f *fleet) weigh(t *testing.T) {
	leader := f.leader(t).Name
	for _, pod := range f.pods(t, cluster.Installed) {
		used := f.memoryOf(t, &pod)
		t.Logf("%s (leader: %t) has a working set of %d MiB, and an RSS of %d MiB", pod.Name, pod.Name == leader, used.WorkingSetBytes>>20, used.RSSBytes>>20)
		if request := pod.Spec.Containers[0].Resources.Requests.Memory(); used.RSSBytes > request.Value() {
			t.Errorf("%s uses more than the %v that the chart requests", pod.Name, request)
		}
	}
}

func (f *fleet) drainLeader(t *testing.T) {
	old := f.leader(t)
	node := old.Spec.NodeName
	f.drain(t, node)
	// It may be the only node with some agent's port.
	f.kubectl(t, "uncordon", node)
	f.settle(t, f.agentsOn(node)...)
	f.checkInstalled(t)
	if f.leader(t).UID == old.UID {
		t.Errorf("%s still leads", old.Name)
	}
}
