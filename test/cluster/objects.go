package cluster

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	"k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Node returns a node with room for that many pods of Template. Each label is key=value.
func Node(name string, room int, labels ...string) *corev1.Node {
	node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{corev1.LabelHostname: name}}}
	for _, label := range labels {
		key, value, _ := strings.Cut(label, "=")
		node.Labels[key] = value
	}
	node.Status.Allocatable = corev1.ResourceList{
		corev1.ResourceCPU:    *resource.NewMilliQuantity(int64(100*room), resource.DecimalSI),
		corev1.ResourceMemory: resource.MustParse("1Ti"),
		corev1.ResourcePods:   *resource.NewQuantity(int64(max(110, room)), resource.DecimalSI),
	}
	node.Status.Capacity = node.Status.Allocatable
	node.Status.Conditions = []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionTrue}}
	return node
}

// Template returns a pod template for agent-scheduler, labelled app=<app>, that asks for a tenth of a CPU.
func Template(app string) corev1.PodTemplateSpec {
	return corev1.PodTemplateSpec{
		ObjectMeta: metav1.ObjectMeta{Labels: map[string]string{"app": app}},
		Spec: corev1.PodSpec{
			SchedulerName: "agent-scheduler",
			Containers: []corev1.Container{{
				Name: "agent", Image: "v1",
				Resources: corev1.ResourceRequirements{Requests: corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("100m")}},
			}},
		},
	}
}

// Pod returns a pod of Template(app) that has no controller.
func Pod(namespace, name, app string) *corev1.Pod {
	template := Template(app)
	return &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name, Labels: template.Labels}, Spec: template.Spec}
}

// Deployment returns a Deployment of Template(name) with the default strategy.
func Deployment(namespace, name string, replicas int) *appsv1.Deployment {
	return &appsv1.Deployment{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name},
		Spec: appsv1.DeploymentSpec{
			Replicas: new(int32(replicas)),
			Selector: &metav1.LabelSelector{MatchLabels: map[string]string{"app": name}},
			Template: Template(name),
		},
	}
}

// Config returns a scheduler configuration with those args, which are YAML with no indentation.
func Config(args string) string {
	return `apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: agent-scheduler
  pluginConfig:
  - name: AgentIdentity
    args:
` + Indent(args, 6)
}

// Pool returns an entry for pools that selects the pods of Template(app). The rest is YAML with no indentation.
func Pool(namespace, name, app, rest string) string {
	return fmt.Sprintf("- name: %s\n  namespace: %s\n  podSelector: {matchLabels: {app: %s}}\n%s", name, namespace, app, Indent(rest, 2))
}

// Indent indents each line of text, without the blank lines at either end.
func Indent(text string, spaces int) string {
	margin := strings.Repeat(" ", spaces)
	return margin + strings.ReplaceAll(strings.Trim(text, "\n"), "\n", "\n"+margin) + "\n"
}

// Decode reads YAML documents of the kinds in Scheme, strictly.
func Decode(data []byte) ([]client.Object, error) {
	var objects []client.Object
	decoder := serializer.NewCodecFactory(Scheme, serializer.EnableStrict).UniversalDeserializer()
	for reader := yaml.NewYAMLReader(bufio.NewReader(bytes.NewReader(data))); ; {
		document, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return objects, nil
		}
		if err != nil {
			return nil, err
		}
		if text, err := yaml.ToJSON(document); err == nil && string(text) == "null" {
			continue
		}
		object, err := runtime.Decode(decoder, document)
		if err != nil {
			return nil, err
		}
		objects = append(objects, object.(client.Object))
	}
}

// Create creates objects, and fills them in as the server returns them.
func (c *Cluster) Create(ctx context.Context, objects ...client.Object) error {
	for _, object := range objects {
		if err := c.Objects.Create(ctx, object); err != nil {
			return err
		}
	}
	return nil
}

// Kubectl runs kubectl as the administrator, and returns what it printed.
func (c *Cluster) Kubectl(ctx context.Context, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, filepath.Join(Assets(), "kubectl"), args...)
	cmd.Env = []string{"KUBECONFIG=" + c.Kubeconfig, "HOME=" + c.Dir, "PATH=" + filepath.Dir(Program("kubectl-agents"))}
	output, err := cmd.CombinedOutput()
	if err != nil {
		err = fmt.Errorf("kubectl %s: %w\n%s", strings.Join(args, " "), err, output)
	}
	return string(output), err
}

// OnNode returns the affinity of a volume that only one node can reach.
func OnNode(name string) *corev1.VolumeNodeAffinity {
	return &corev1.VolumeNodeAffinity{Required: &corev1.NodeSelector{NodeSelectorTerms: []corev1.NodeSelectorTerm{{
		MatchExpressions: []corev1.NodeSelectorRequirement{{Key: corev1.LabelHostname, Operator: corev1.NodeSelectorOpIn, Values: []string{name}}},
	}}}}
}
