package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/yaml"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/objectfile"
	filesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/file"
)

// maxManifests is far more than the chart renders with the largest ConfigMap that a cluster takes.
const maxManifests = 2 << 20

// inputs is what --filename gives.
type inputs struct {
	// config is nil if there are only custom resources.
	config    *source
	manifests []filesource.Manifest
	names     []string
}

func (o *options) readsStdin() bool { return slices.Contains(o.filenames, "-") }

// readInputs takes namespace for the scheduler's.
func (o *options) readInputs(namespace string) (in inputs, err error) {
	var errs []error
	for _, path := range o.filenames {
		for _, name := range objectfile.FilesIn(path) {
			// A directory may hold a team's other manifests too.
			errs = append(errs, in.read(o.In, name, namespace, name != path))
		}
	}
	if err = errors.Join(errs...); err == nil && len(o.filenames) > 0 && in.config == nil && len(in.manifests) == 0 {
		err = fmt.Errorf("%s has no KubeSchedulerConfiguration, AgentPool or Agent", strings.Join(o.filenames, ", "))
	}
	return in, err
}

func (in *inputs) read(stdin io.Reader, name, namespace string, optional bool) (err error) {
	var data []byte
	if name == "-" {
		name = "standard input"
		data, err = filesource.Read(stdin)
	} else {
		data, err = filesource.ReadFile(name)
	}
	if err != nil {
		return err
	}
	manifests, err := filesource.ReadManifests(name, data)
	if err != nil {
		return err
	}
	in.manifests = append(in.manifests, manifests...)
	file, err := filesource.Parse(name, data, namespace)
	var inside *corev1.ConfigMap
	if err != nil {
		inside = configMapIn(data)
	}
	switch {
	case inside != nil:
		inside.Namespace = cmp.Or(inside.Namespace, namespace, roster.DefaultName)
		in.config, err = parseInstalled(inside)
		in.config.installed, name = nil, in.config.name
	case err == nil:
		in.config = &source{File: file, name: name, text: data}
	case len(manifests) > 0:
		err = nil
	case optional && !bytes.Contains(data, []byte("KubeSchedulerConfiguration")):
		return nil
	}
	in.names = append(in.names, name)
	return err
}

// configMapIn finds the scheduler's ConfigMap among manifests, such as helm template prints.
func configMapIn(data []byte) *corev1.ConfigMap {
	if len(data) > maxManifests {
		return nil
	}
	for documents := yaml.NewYAMLReader(bufio.NewReader(bytes.NewReader(data))); ; {
		document, err := documents.Read()
		if err != nil {
			return nil
		}
		var c corev1.ConfigMap
		if bytes.Contains(document, []byte("ConfigMap")) && yaml.Unmarshal(document, &c) == nil && c.Kind == "ConfigMap" && hasConfig(&c) {
			return &c
		}
	}
}
