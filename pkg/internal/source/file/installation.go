package file

import (
	"bytes"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
)

// maxInstallationBytes is far more than the chart renders with the largest ConfigMap that a cluster takes.
const maxInstallationBytes = 2 << 20

// Installation is what manifests, such as helm template prints, say of the scheduler and the daemon.
type Installation struct {
	// ConfigMap has only its name, its namespace and the one key. It is nil if there is none.
	ConfigMap *corev1.ConfigMap
	// DevicePaths is the labels for which agent-devices is given paths, and one that ends in * for each kind that it is given. It is nil if its DaemonSet is not there.
	DevicePaths []string
}

// ReadInstallation looks for the first ConfigMap that has a key, and for the daemon. It finds nothing in a file that cannot be parsed.
func ReadInstallation(data []byte, key string) (found Installation) {
	if len(data) > maxInstallationBytes || (!bytes.Contains(data, []byte("ConfigMap")) && !bytes.Contains(data, []byte("DaemonSet"))) {
		return found
	}
	roots, _ := readDocuments(data, true, &usage{})
	for _, object := range objectsIn(roots) {
		switch kind := scalarAt(object, "kind"); {
		case kind == "ConfigMap" && found.ConfigMap == nil:
			found.ConfigMap = configMapWith(object, key)
		case kind == "DaemonSet" && found.DevicePaths == nil:
			found.DevicePaths = devicePathsOf(object)
		}
	}
	return found
}

func configMapWith(object *yaml.Node, key string) *corev1.ConfigMap {
	metadata := lookup(object, "metadata")
	configMap := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: scalarAt(metadata, "namespace"), Name: scalarAt(metadata, "name")}}
	if content := lookup(lookup(object, "data"), key); content != nil {
		configMap.Data = map[string]string{key: content.Value}
		return configMap
	}
	var content []byte
	if encoded := lookup(lookup(object, "binaryData"), key); encoded != nil {
		decode(&report{}, place{node: encoded}, &content)
	}
	if content == nil {
		return nil
	}
	configMap.BinaryData = map[string][]byte{key: content}
	return configMap
}

// devicePathsOf returns nil for a DaemonSet that does not run agent-devices.
func devicePathsOf(daemonSet *yaml.Node) []string {
	pod := lookup(lookup(lookup(daemonSet, "spec"), "template"), "spec")
	for _, container := range items(lookup(pod, "containers")) {
		var words []string
		for _, word := range slices.Concat(items(lookup(container, "command")), items(lookup(container, "args"))) {
			words = append(words, resolve(word).Value)
		}
		if len(words) == 0 || !strings.HasSuffix(words[0], "agent-devices") {
			continue
		}
		labels := []string{}
		for i, word := range words[1:] {
			if mapping, isJoined := strings.CutPrefix(word, "--device="); isJoined || words[i] == "--device" {
				label, _, _ := strings.Cut(mapping, "=")
				labels = append(labels, label)
			}
			if definition, isJoined := strings.CutPrefix(word, "--kind="); isJoined || words[i] == "--kind" {
				kind, _, _ := strings.Cut(definition, "=")
				labels = append(labels, inventory.Kind(kind).Label("*"))
			}
		}
		return labels
	}
	return nil
}
