package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/e2e/agent/report"
)

// lab is a site whose agents get their devices from agent-devices, in a namespace that is restricted.
type lab struct {
	*site
	// host is the node that runs the scheduler.
	host string
}

func node(name string, labels map[string]string) *corev1.Node {
	return &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: labels}}
}

// install gives the chart those values under devices, and a pool with those agents, whose pods are the manual's.
func (l *lab) install(t *testing.T, devices, agents string) {
	l.installWith(t, devices, agents, corev1.PodTemplateSpec{Spec: claimant(t)})
}

func (l *lab) writeRoster(t *testing.T, agents string) {
	l.write(t, "config.yaml", cluster.Config("pools:\n"+cluster.Pool(plant, "field", "agent", "deployment: agent\nagents:\n"+agents)))
}

func (l *lab) installWith(t *testing.T, devices, agents string, template corev1.PodTemplateSpec) {
	l.writeRoster(t, agents)
	l.write(t, "values.yaml", fmt.Sprintf("replicas: 1\nnodeSelector: {kubernetes.io/hostname: %s}\ndevices: {enabled: true, %s}", l.host, devices))
	l.kubectl(t, "create", "namespace", plant)
	l.kubectl(t, "label", "namespace", plant, "pod-security.kubernetes.io/enforce=restricted")
	_, err := l.Helm(t.Context(), "install", cluster.Installed, cluster.Chart(), "-n", cluster.Installed, "--create-namespace", "--wait", "--timeout=10m",
		"-f", l.path("values.yaml"), "--set-file", "config="+l.path("config.yaml"))
	must(t, err)
	l.deploy(t, template)
}

func (l *lab) upgradeRoster(t *testing.T, path string) {
	_, err := l.Helm(t.Context(), "upgrade", cluster.Installed, cluster.Chart(), "-n", cluster.Installed, "--reset-then-reuse-values", "--set-file", "config="+path)
	must(t, err)
}

func (l *lab) deploy(t *testing.T, template corev1.PodTemplateSpec) {
	d := &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Namespace: plant, Name: "agent"}}
	d.Spec.Template = template
	d.Spec.Template.Labels = map[string]string{"app": "agent"}
	d.Spec.Selector = &metav1.LabelSelector{MatchLabels: d.Spec.Template.Labels}
	must(t, l.Create(t.Context(), d))
}

// claimant is the pod of the hardware page, with the test agent for its program.
func claimant(t *testing.T) corev1.PodSpec {
	spec := snippet[corev1.PodSpec](t, "hardware.md", "resourceClaimTemplateName")
	spec.Containers[0].Image, spec.Containers[0].Args = "localhost/agent:v1", []string{"devices"}
	return spec
}

// running is an agent's container.
type running struct {
	pod *corev1.Pod
	report.Container
}

func get(pod *corev1.Pod, path string) (string, error) { return getWithin(pod, path, time.Minute) }

func getWithin(pod *corev1.Pod, path string, timeout time.Duration) (string, error) {
	response, err := (&http.Client{Timeout: timeout}).Get("http://" + net.JoinHostPort(pod.Status.PodIP, report.Port) + path)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return string(body), err
}

func (r running) ask(t *testing.T, path string) string {
	t.Helper()
	answer, err := get(r.pod, path)
	must(t, err)
	return answer
}

// container waits until an agent has a container that answers, and that is none of those.
func (l *lab) container(t *testing.T, agent string, not ...running) (r running) {
	t.Helper()
	l.await(t, func() error {
		for _, pod := range l.pods(t, plant) {
			if pod.Annotations[assignment.AgentKey] != agent || pod.Status.PodIP == "" || pod.DeletionTimestamp != nil {
				continue
			}
			r = running{pod: &pod}
			// The address may be from before a reboot.
			answer, err := getWithin(&pod, "/", 5*time.Second)
			if err != nil {
				return err
			}
			must(t, json.Unmarshal([]byte(answer), &r.Container))
			if !slices.ContainsFunc(not, r.is) {
				return nil
			}
		}
		return fmt.Errorf("%s has no new container", agent)
	})
	return r
}

func (r running) is(other running) bool {
	return r.pod.UID == other.pod.UID && r.Started == other.Started
}

// still checks that an agent's container has been neither replaced nor restarted.
func (l *lab) still(t *testing.T, before running) running {
	t.Helper()
	now := l.container(t, before.Env["AGENT_NAME"])
	if !now.is(before) {
		t.Fatalf("the container of %s has been replaced", before.Env["AGENT_NAME"])
	}
	return now
}

// awaitAnswer waits until a request to a container is answered with a text that ends so.
func (l *lab) awaitAnswer(t *testing.T, r running, path, end string) {
	t.Helper()
	l.await(t, func() error {
		if answer := r.ask(t, path); !strings.HasSuffix(answer, end) {
			return fmt.Errorf("%s: got %q, want %q", path, answer, end)
		}
		return nil
	})
}

// daemon waits until the daemon on the wired node is Ready and has registered with the kubelet.
func (l *lab) daemon(t *testing.T) (found *corev1.Pod) {
	t.Helper()
	l.await(t, func() error {
		for _, pod := range l.pods(t, cluster.Daemon) {
			if pod.Spec.NodeName == wired && ready(t, &pod) && pod.DeletionTimestamp == nil {
				found = &pod
				if log, err := l.Kubectl(t.Context(), "logs", "-n", pod.Namespace, pod.Name); err != nil || strings.Contains(log, "Registered with the kubelet") {
					return err
				}
			}
		}
		return fmt.Errorf("no daemon has registered on %s", wired)
	})
	return found
}

func (l *lab) node(t *testing.T, name string) *corev1.Node {
	node, err := l.Client.CoreV1().Nodes().Get(t.Context(), name, metav1.GetOptions{})
	must(t, err)
	return node
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}
