package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/objectfile"
	filesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/file"
)

// inputs is what --filename gives.
type inputs struct {
	// config is nil if there are only custom resources.
	config    *source
	manifests []filesource.Manifest
	names     []string
	// devicePaths is nil unless the daemon's manifest is there.
	devicePaths []string

	reader filesource.ManifestReader
}

func (o *options) readsStdin() bool { return slices.Contains(o.filenames, "-") }

// readInputs takes namespace for the scheduler's.
func (o *options) readInputs(namespace string) (in inputs, err error) {
	defer filesource.CollectEarly()()
	var errs []error
	for _, path := range o.filenames {
		for _, name := range objectfile.FilesIn(path) {
			if in.reader.IsSpent() {
				break
			}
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
	manifests, err := in.reader.Read(name, data)
	if err != nil {
		return err
	}
	in.manifests = append(in.manifests, manifests...)
	var file *filesource.File
	if len(manifests) == 0 {
		file, err = filesource.Parse(name, data, namespace)
	}
	var installation filesource.Installation
	if file == nil {
		installation = filesource.ReadInstallation(data, configKey)
	}
	if installation.DevicePaths != nil {
		in.devicePaths = installation.DevicePaths
	}
	switch inside := installation.ConfigMap; {
	case inside != nil:
		inside.Namespace = cmp.Or(inside.Namespace, namespace, roster.DefaultName)
		in.config, err = parseInstalled(inside)
		in.config.installed, name = nil, in.config.name
	case file != nil:
		in.config = &source{File: file, name: name, text: data}
	case len(manifests) > 0:
	case installation.DevicePaths != nil, optional && !bytes.Contains(data, []byte("KubeSchedulerConfiguration")):
		return nil
	}
	in.names = append(in.names, name)
	return err
}
