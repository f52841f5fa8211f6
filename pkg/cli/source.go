package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/yaml"
	"k8s.io/client-go/kubernetes"

	"agent-scheduler.io/agent-scheduler/pkg/internal/checks"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/preflight"
	filesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/file"
)

const (
	installSelector = "app.kubernetes.io/name=" + roster.DefaultName
	configKey       = "config.yaml"
	// maxManifests is far more than the chart renders with the largest ConfigMap that a cluster takes.
	maxManifests = 2 << 20
)

var errNotInstalled = errors.New("found no ConfigMap with the label " + installSelector + " and the key " + configKey + "; give the roster with -f FILE")

// source is a roster, and where it came from.
type source struct {
	*filesource.File
	name string
	// installed is the scheduler's ConfigMap. With --filename it is nil if none was found.
	installed *corev1.ConfigMap
}

// open connects to the cluster and loads the roster.
func (o *options) open(ctx context.Context) (kubernetes.Interface, *source, error) {
	api, err := o.connect(defaultTimeout)
	if err != nil {
		return nil, nil, err
	}
	s, err := o.source(ctx, api)
	return api, s, err
}

// sourceAlone loads the roster, and connects to the cluster only if it is there.
func (o *options) sourceAlone(ctx context.Context) (*source, error) {
	if o.filename != "" {
		return o.readFile(o.schedulerNamespace)
	}
	_, s, err := o.open(ctx)
	return s, err
}

func (o *options) source(ctx context.Context, api kubernetes.Interface) (*source, error) {
	installed, err := o.findInstalled(ctx, api)
	if o.filename == "" {
		if err != nil {
			return nil, err
		}
		return parseInstalled(installed)
	}
	// The installation says where the Leases are, if the file does not.
	namespace := o.schedulerNamespace
	if installed != nil {
		namespace = installed.Namespace
	} else if !errors.Is(err, errNotInstalled) && !apierrors.IsForbidden(err) {
		return nil, err
	}
	s, err := o.readFile(namespace)
	if err == nil {
		s.installed = installed
	}
	return s, err
}

func parseInstalled(installed *corev1.ConfigMap) (*source, error) {
	data := installed.BinaryData[configKey]
	if text, ok := installed.Data[configKey]; ok {
		data = []byte(text)
	}
	name := "ConfigMap " + installed.Namespace + "/" + installed.Name
	file, err := filesource.Parse(name, data, installed.Namespace)
	return &source{File: file, name: name, installed: installed}, err
}

// installations returns the ConfigMaps that hold a roster.
func installations(ctx context.Context, api kubernetes.Interface, namespace string) ([]corev1.ConfigMap, error) {
	list, err := api.CoreV1().ConfigMaps(namespace).List(ctx, metav1.ListOptions{LabelSelector: installSelector})
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(list.Items, func(c corev1.ConfigMap) bool { return !hasConfig(&c) }), nil
}

func (s *source) installation() checks.Installation {
	return checks.Installation{Name: s.name, Setup: preflight.Setup{Config: s.Config, Roster: s.Roster}, ConfigMap: s.installed}
}

// readableInstallations leaves out those whose roster is invalid.
func readableInstallations(ctx context.Context, api kubernetes.Interface) (readable []checks.Installation, err error) {
	all, err := installations(ctx, api, metav1.NamespaceAll)
	for i := range all {
		if s, err := parseInstalled(&all[i]); err == nil {
			readable = append(readable, s.installation())
		}
	}
	return readable, err
}

func hasConfig(c *corev1.ConfigMap) bool {
	_, text := c.Data[configKey]
	return text || c.BinaryData[configKey] != nil
}

func (o *options) findInstalled(ctx context.Context, api kubernetes.Interface) (*corev1.ConfigMap, error) {
	found, err := installations(ctx, api, o.schedulerNamespace)
	if apierrors.IsForbidden(err) && o.schedulerNamespace == "" {
		found, err = installations(ctx, api, roster.DefaultName)
	}
	switch {
	case apierrors.IsForbidden(err):
		return nil, fmt.Errorf("%w; use --scheduler-namespace or -f FILE", err)
	case err != nil:
		return nil, fmt.Errorf("looking for the scheduler's ConfigMap: %w", err)
	case len(found) == 0:
		return nil, errNotInstalled
	case len(found) > 1:
		var names []string
		for _, c := range found {
			names = append(names, c.Namespace+"/"+c.Name)
		}
		return nil, fmt.Errorf("the scheduler is installed more than once (%s); choose with --scheduler-namespace", strings.Join(names, ", "))
	}
	return &found[0], nil
}

func (o *options) readFile(namespace string) (*source, error) {
	name, data, err := o.filename, []byte(nil), error(nil)
	if name == "-" {
		name = "standard input"
		data, err = filesource.Read(o.In)
	} else {
		data, err = filesource.ReadFile(name)
	}
	if err != nil {
		return nil, err
	}
	file, err := filesource.Parse(name, data, namespace)
	if err != nil {
		if inside := configMapIn(data); inside != nil {
			inside.Namespace = cmp.Or(inside.Namespace, namespace, roster.DefaultName)
			s, err := parseInstalled(inside)
			s.installed = nil
			return s, err
		}
	}
	return &source{File: file, name: name}, err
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
