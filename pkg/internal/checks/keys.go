package checks

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/kubernetes/pkg/fieldpath"
	"k8s.io/kubernetes/third_party/forked/golang/expansion"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/overrides"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// checkKeys finds the agents for which a subPathExpr names no key of its Secret
// or ConfigMap. The kubelet would mount an empty directory without a word.
func (c *Checker) checkKeys(ctx context.Context, pool *roster.Pool) Outcome {
	var pods []*corev1.Pod
	for _, family := range c.Fleet.FamiliesOf(pool) {
		pods = append(pods, family.TemplatePod(c.Fleet.Roster().SchedulerName))
	}
	if all := c.Fleet.PodsOf(pool); len(pods) == 0 && len(all) > 0 {
		pods = all[:1]
	}
	result := Skipped.with("no subPathExpr mounts a key of a Secret or ConfigMap")
	for _, pod := range pods {
		for _, container := range slices.Concat(pod.Spec.InitContainers, pod.Spec.Containers) {
			for _, mount := range container.VolumeMounts {
				i := slices.IndexFunc(pod.Spec.Volumes, func(v corev1.Volume) bool { return v.Name == mount.Name })
				if mount.SubPathExpr == "" || i < 0 || (pod.Spec.Volumes[i].Secret == nil && pod.Spec.Volumes[i].ConfigMap == nil) {
					continue
				}
				result = c.checkMount(ctx, pool, pod, container, mount.SubPathExpr, pod.Spec.Volumes[i])
				if result.Status != Passed {
					return result
				}
			}
		}
	}
	return result
}

func (c *Checker) checkMount(ctx context.Context, pool *roster.Pool, pod *corev1.Pod, container corev1.Container, expression string, volume corev1.Volume) Outcome {
	what, paths, err := c.pathsIn(ctx, pool.Namespace, volume)
	if apierrors.IsNotFound(err) {
		return Failed.with(what + " does not exist")
	} else if err != nil {
		return unknown(err)
	}
	var lacking []string
	for _, agent := range pool.Agents {
		path, known := subPath(c.stamped(pod, pool, agent), container, expression)
		if known && !paths[path] {
			lacking = append(lacking, fmt.Sprintf("%q for %s", path, agent.Name))
		}
	}
	if len(lacking) > 0 {
		return Failed.with(what + " has no key " + text.JoinLimit(lacking, 5))
	}
	return Passed.with("every agent's key exists")
}

// pathsIn returns the files and directories of a Secret or ConfigMap volume. No value is kept.
func (c *Checker) pathsIn(ctx context.Context, namespace string, volume corev1.Volume) (what string, paths map[string]bool, err error) {
	var keys []string
	var items []corev1.KeyToPath
	if source := volume.Secret; source != nil {
		what, items = "Secret "+source.SecretName, source.Items
		secret, err := c.API.CoreV1().Secrets(namespace).Get(ctx, source.SecretName, metav1.GetOptions{})
		if err != nil {
			return what, nil, err
		}
		keys = slices.Collect(maps.Keys(secret.Data))
	} else {
		what, items = "ConfigMap "+volume.ConfigMap.Name, volume.ConfigMap.Items
		configMap, err := c.API.CoreV1().ConfigMaps(namespace).Get(ctx, volume.ConfigMap.Name, metav1.GetOptions{})
		if err != nil {
			return what, nil, err
		}
		keys = slices.AppendSeq(slices.Collect(maps.Keys(configMap.Data)), maps.Keys(configMap.BinaryData))
	}
	paths = map[string]bool{}
	for _, key := range keys {
		paths[key] = len(items) == 0
	}
	for _, item := range items {
		if slices.Contains(keys, item.Key) {
			parts := strings.Split(item.Path, "/")
			for i := range parts {
				paths[strings.Join(parts[:i+1], "/")] = true
			}
		}
	}
	return what, paths, nil
}

// undecided stands for a value that depends on the node, for an agent that has none.
const undecided = "\x00"

// stamped returns the metadata that a pod like that one has once it holds the agent.
func (c *Checker) stamped(pod *corev1.Pod, pool *roster.Pool, agent *roster.Agent) *metav1.ObjectMeta {
	node, devices := &corev1.Node{}, roster.Grant{}
	var undecidedParams []string
	if h := c.Fleet.View().Holders[pool.Agent(agent.Name)]; h != nil && c.Fleet.Node(h.Pod.Spec.NodeName) != nil {
		node, devices = c.Fleet.Node(h.Pod.Spec.NodeName), h.Devices
	} else {
		undecidedParams = agent.ParamsOfNode()
		for _, device := range agent.Needs.Devices {
			devices[device.Name] = []assignment.Device{{ID: undecided, Value: undecided}}
		}
	}
	meta := &metav1.ObjectMeta{Namespace: pod.Namespace, Name: undecided, UID: undecided, Labels: map[string]string{}, Annotations: map[string]string{}}
	overridden := overrides.Apply(pod, agent.Overrides)
	maps.Copy(meta.Labels, overridden.Labels)
	maps.Copy(meta.Annotations, overridden.Annotations)
	maps.DeleteFunc(meta.Annotations, func(key, _ string) bool { return assignment.IsKey(key) })
	given := agent.Assignment(pool.Name, node, devices)
	for _, name := range undecidedParams {
		given.Params[name] = undecided
	}
	maps.Copy(meta.Annotations, given.Annotations())
	meta.Labels[assignment.AgentKey], meta.Labels[assignment.PoolKey] = agent.Name, pool.Name
	return meta
}

// subPath expands an expression as the kubelet does. It reports false if that takes more than the pod's metadata.
func subPath(meta *metav1.ObjectMeta, container corev1.Container, expression string) (string, bool) {
	env := map[string]string{}
	lookUp := func(name string) string {
		if value, set := env[name]; set {
			return value
		}
		return undecided
	}
	for _, variable := range container.Env {
		value := expansion.Expand(variable.Value, lookUp)
		if from := variable.ValueFrom; from != nil {
			value = undecided
			if from.FieldRef != nil {
				if field, err := fieldpath.ExtractFieldPathAsString(meta, from.FieldRef.FieldPath); err == nil {
					value = field
				}
			}
		}
		env[variable.Name] = value
	}
	path := expansion.Expand(expression, lookUp)
	return path, !strings.Contains(path, undecided)
}
