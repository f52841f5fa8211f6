package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/e2e/agent/report"
)

const plant = "plant"

// fleet is the field example on a site. Each step takes it as the last one left it.
type fleet struct {
	*site
	// config is the installed file, and want what it should give each agent. An empty Node is any.
	config string
	want   map[string]assignment.Assignment
	// holders are as settle last found them, by agent.
	holders map[string]*corev1.Pod
	// ports are keyed by node.
	ports map[string]*port
}

func fieldAssignments() map[string]assignment.Assignment {
	want := map[string]assignment.Assignment{}
	add := func(agent, node, port string, own map[string]string) {
		params := map[string]string{"logLevel": "info", "secretKey": "common"}
		maps.Copy(params, own)
		devices := map[string][]assignment.Device{}
		if port != "" {
			devices["port"] = []assignment.Device{{Label: "rs232", ID: "rs232", Value: port}}
		}
		want[agent] = assignment.Assignment{Agent: agent, Pool: "field", Node: node, Params: params, Devices: devices}
	}
	for i := 1; i <= 8; i++ {
		add(fmt.Sprint("agent", i), "", "", map[string]string{"unit": strconv.Itoa(i)})
	}
	add("agent9", "terminal-1", "1", map[string]string{"baud": "9600", "secretKey": "agent9"})
	add("agent10", "terminal-2", "2", map[string]string{"zone": "hall-b"})
	return want
}

func passwordOf(key string) string { return "password for " + key }
func configOf(agent string) string { return "settings for " + agent }

func (s *site) pods(t *testing.T, namespace string) []corev1.Pod {
	var list corev1.PodList
	must(t, s.Objects.List(t.Context(), &list, client.InNamespace(namespace)))
	return list.Items
}

// ready fails the test if the pod's container has ever ended.
func ready(t *testing.T, pod *corev1.Pod) bool {
	t.Helper()
	for _, status := range pod.Status.ContainerStatuses {
		if status.RestartCount != 0 {
			t.Fatalf("pod %s has restarted: %v", pod.Name, status.LastTerminationState.Terminated)
		}
	}
	return pod.DeletionTimestamp == nil && slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue
	})
}

// settle waits until each agent has a Ready holder, of which exactly those named are new, and
// there is no other pod. Then it checks what each container found, each port and a bare name.
func (f *fleet) settle(t *testing.T, replaced ...string) {
	t.Helper()
	var now map[string]*corev1.Pod
	f.await(t, func() error {
		now = map[string]*corev1.Pod{}
		for _, pod := range f.pods(t, plant) {
			agent := pod.Annotations[assignment.AgentKey]
			_, wanted := f.want[agent]
			if !ready(t, &pod) || !wanted || (slices.Contains(replaced, agent) && f.holds(&pod)) {
				return fmt.Errorf("pod %s of agent %q should be Ready or gone: %v", pod.Name, agent, &pod.Status)
			}
			now[agent] = &pod
		}
		if len(now) != len(f.want) {
			return fmt.Errorf("only %v have holders", slices.Sorted(maps.Keys(now)))
		}
		return nil
	})
	for agent, pod := range now {
		if !slices.Contains(replaced, agent) && !f.holds(pod) {
			t.Errorf("%s was disturbed: its holder is now %s", agent, pod.Name)
		}
		f.checkInside(t, agent, pod)
		if len(f.want[agent].Devices) > 0 {
			f.ports[pod.Spec.NodeName].expect(t, agent)
		}
	}
	f.holders = now
	f.awaitName(t, "agent1", "agent10", "agent10")
}

func (f *fleet) holds(pod *corev1.Pod) bool {
	holder := f.holders[pod.Annotations[assignment.AgentKey]]
	return holder != nil && holder.UID == pod.UID
}

func (f *fleet) checkInside(t *testing.T, agent string, pod *corev1.Pod) {
	t.Helper()
	got, err := ask(pod, "/")
	must(t, err)
	want := f.want[agent]
	if want.Node == "" {
		want.Node = pod.Spec.NodeName
	}
	file, err := assignment.Parse([]byte(got.Assignment))
	must(t, err)
	if diff := cmp.Diff(want, file); diff != "" {
		t.Errorf("the assignment file of %s (-want +got):\n%s", agent, diff)
	}
	inside := report.Report{
		Pod: pod.Name, Agent: agent, Epoch: pod.Annotations[assignment.EpochKey], Assignment: pod.Annotations[assignment.AssignmentKey],
		Config: configOf(agent), Secrets: map[string]string{"/run/password": passwordOf(want.Params["secretKey"])},
	}
	for _, device := range want.Devices["port"] {
		inside.Device, inside.DeviceID = device.Value, device.ID
	}
	if diff := cmp.Diff(inside, got); diff != "" {
		t.Errorf("what %s found at its start (-want +got):\n%s", agent, diff)
	}
}

// awaitName waits until, in the caller's container, a name leads to the agent's holder.
func (f *fleet) awaitName(t *testing.T, caller, name, agent string) {
	t.Helper()
	f.await(t, func() error {
		got, err := ask(f.holders[caller], "/peer/"+name)
		if want := f.holders[agent].Name; err == nil && got.Pod != want {
			return fmt.Errorf("%s leads to pod %s, not to %s", name, got.Pod, want)
		}
		return err
	})
}

func ask(pod *corev1.Pod, path string) (got report.Report, err error) {
	web := http.Client{Timeout: 30 * time.Second}
	response, err := web.Get("http://" + net.JoinHostPort(pod.Status.PodIP, report.Port) + path)
	if err != nil {
		return got, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return got, err
	}
	if response.StatusCode != http.StatusOK {
		return got, fmt.Errorf("pod %s answers %s with: %s", pod.Name, path, body)
	}
	err = json.Unmarshal(body, &got)
	return got, err
}

func (f *fleet) agents() []string { return slices.Sorted(maps.Keys(f.want)) }

func (f *fleet) agentsOn(node string) []string {
	return slices.DeleteFunc(f.agents(), func(agent string) bool { return f.holders[agent].Spec.NodeName != node })
}
