package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"

	"agent-scheduler.io/agent-scheduler/pkg/internal/checks"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/lockout"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
	"agent-scheduler.io/agent-scheduler/pkg/internal/preflight"
	rostersource "agent-scheduler.io/agent-scheduler/pkg/internal/source"
	filesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/file"
)

const (
	installSelector    = "app.kubernetes.io/name=" + roster.DefaultName
	notInstallSelector = "app.kubernetes.io/name!=" + roster.DefaultName
	configKey          = "config.yaml"
)

var errNotInstalled = errors.New("found no ConfigMap with the label " + installSelector + ", or the name " + roster.DefaultName + ", and the key " + configKey + "; give the roster with -f FILE")

// source is a roster, and where it came from.
type source struct {
	*filesource.File
	name string
	// text is the file as it would be installed.
	text []byte
	// installed is the scheduler's ConfigMap. With --filename it is nil if none was found.
	installed *corev1.ConfigMap
	// whyNoConfigMap is set if that is nil: to errNotInstalled if there is none, or to the refusal if the user may not look.
	whyNoConfigMap error

	// devicePaths is the labels for which agent-devices has paths. It is nil unless its DaemonSet is among the manifests of --filename.
	devicePaths []string

	// outcomes is what becomes of the custom resources, and unlisted why they could not be read.
	outcomes map[roster.PoolKey]*rostersource.Outcome
	unlisted error
	// fromStatus is set if the scheduler's file cannot be read, so that only the objects' status tells what the scheduler makes of them.
	fromStatus bool
	// lacksNodes is set if they cannot be read, so that of the generated agents only those that have run are known.
	lacksNodes bool

	// lockOuts is by namespace, and nil until they have been applied to the roster.
	lockOuts map[string]lockout.List

	// rejection is why the installed file is not in force, if this is the last good version in its place.
	rejection error
	// storedPools is the AgentPools' last good versions, and unstored has a warning if the file has none.
	storedPools rostersource.StoredVersions
	unstored    []checks.Result
}

// open connects to the cluster and loads the roster.
func (o *options) open(ctx context.Context) (kubernetes.Interface, *source, error) {
	api, err := o.connect(defaultTimeout)
	if err != nil {
		return nil, nil, err
	}
	s, err := o.source(ctx, api)
	if err == nil && s.fromStatus && errors.Is(s.whyNoConfigMap, errNotInstalled) {
		o.warn("the scheduler does not seem to be installed, so this goes by the status that it last wrote: " + errNotInstalled.Error())
	}
	return api, s, err
}

// sourceAlone loads the roster as it is written, and connects to the cluster only if it is there.
func (o *options) sourceAlone(ctx context.Context) (*source, error) {
	if len(o.filenames) == 0 {
		o.needsFileAsWritten = true
		_, s, err := o.open(ctx)
		return s, err
	}
	in, err := o.readInputs(o.schedulerNamespace)
	s := in.config
	if err == nil && s == nil {
		s, err = openSource("", o.schedulerNamespace)
	}
	if err != nil {
		return nil, err
	}
	s.name = text.JoinLimit(in.names, 3)
	s.devicePaths = in.devicePaths
	return s, o.addResources(s, objects{}, in.manifests)
}

// source returns the installed ConfigMap even if its roster is invalid and no last good version can be read.
func (o *options) source(ctx context.Context, api kubernetes.Interface) (*source, error) {
	installed, whyNoConfigMap := o.findInstalled(ctx, api)
	// The installation says where the Leases are, if the file does not.
	namespace := o.schedulerNamespace
	if installed != nil {
		namespace = installed.Namespace
	} else if !errors.Is(whyNoConfigMap, errNotInstalled) && !apierrors.IsForbidden(whyNoConfigMap) {
		return nil, whyNoConfigMap
	}
	in, err := o.readInputs(namespace)
	s := in.config
	switch {
	case err != nil:
		return nil, err
	case s != nil:
		s.installed = installed
	case !apierrors.IsForbidden(whyNoConfigMap):
		if s, err = o.installedOrStored(ctx, api, installed); err != nil {
			return s, err
		}
	}
	found, unlisted := o.listObjects(ctx)
	if s == nil {
		if len(found.pools)+len(found.agents)+len(in.manifests) == 0 {
			return nil, whyNoConfigMap
		}
		if s, err = openSource(found.schedulerName(o.namespace()), namespace); err != nil {
			return nil, err
		}
		s.name, s.fromStatus = "the custom resources", true
	}
	s.whyNoConfigMap = whyNoConfigMap
	if err := s.noteUnlisted(unlisted); err != nil {
		return nil, err
	}
	if len(found.pools) > 0 && len(s.Roster.Tenants) > 0 {
		if err := o.readStoredPools(ctx, api, s); err != nil {
			return nil, err
		}
	}
	return s, o.addResources(s, found, in.manifests)
}

// noteUnlisted takes why the custom resources could not be listed, or nil, and returns an error if a command cannot go on without them.
func (s *source) noteUnlisted(why error) error {
	switch {
	case len(s.Roster.Tenants) == 0:
		// None of them would be in force.
	case apierrors.IsNotFound(why):
		s.unlisted = errors.New("the CRDs of AgentPool and Agent are not both installed")
	case apierrors.IsForbidden(why):
		s.unlisted = why
	case why != nil:
		return fmt.Errorf("listing AgentPools and Agents: %w", why)
	}
	return nil
}

func parseInstalled(installed *corev1.ConfigMap) (*source, error) {
	data := installed.BinaryData[configKey]
	if text, ok := installed.Data[configKey]; ok {
		data = []byte(text)
	}
	name := "ConfigMap " + installed.Namespace + "/" + installed.Name
	file, err := filesource.Parse(name, data, installed.Namespace)
	return &source{File: file, name: name, text: data, installed: installed}, err
}

// installations returns the ConfigMaps that hold a roster: those with the chart's label, and those that have only the default name.
func installations(ctx context.Context, api kubernetes.Interface, namespace string) ([]corev1.ConfigMap, error) {
	configMaps := api.CoreV1().ConfigMaps(namespace)
	labelled, err := configMaps.List(ctx, metav1.ListOptions{LabelSelector: installSelector})
	if err != nil {
		return nil, err
	}
	named, err := configMaps.List(ctx, metav1.ListOptions{LabelSelector: notInstallSelector, FieldSelector: "metadata.name=" + roster.DefaultName})
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(slices.Concat(labelled.Items, named.Items), func(c corev1.ConfigMap) bool { return !hasConfig(&c) }), nil
}

func (s *source) installation() checks.Installation {
	return checks.Installation{Name: s.name, Setup: preflight.Setup{Config: s.Config, Roster: s.Roster.File()}, ConfigMap: s.installed, WhyNoConfigMap: s.whyNoConfigMap}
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
		// That the usual namespace has none says nothing of those that may not be read.
		if usual, usualErr := installations(ctx, api, roster.DefaultName); usualErr != nil || len(usual) > 0 {
			found, err = usual, usualErr
		}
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
