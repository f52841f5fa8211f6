// Package preflight decides whether the scheduler can work on a cluster: which
// version it must emulate there, and which permissions it needs. The scheduler
// asks when it starts, and kubectl agents check asks on its behalf. It may not change anything.
package preflight

import (
	"errors"
	"fmt"

	utilversion "k8s.io/apimachinery/pkg/util/version"
	"k8s.io/apimachinery/pkg/version"
	baseversion "k8s.io/component-base/version"
)

var (
	// built is the version of the kube-scheduler that is compiled in.
	built = utilversion.MustParseMajorMinor(baseversion.DefaultKubeBinaryVersion)
	// oldest is as far back as kube-scheduler can emulate.
	oldest = built.SubtractMinor(3)
)

// ErrTooOld says that no emulation reaches back to the API server's version.
var ErrTooOld = errors.New("the cluster is too old")

// Emulation returns the version that the scheduler must emulate, such as 1.34,
// or "" if the API server is at least as new as the scheduler. Without emulation
// kube-scheduler would wait for ever for resources that an older one lacks.
func Emulation(server *version.Info) (string, error) {
	served, err := servedVersion(server)
	switch {
	case err != nil:
		return "", err
	case served.LessThan(oldest):
		return "", fmt.Errorf("%w: its API server (%s) serves Kubernetes %s, and agent-scheduler needs %s or later", ErrTooOld, server.GitVersion, served, oldest)
	case served.LessThan(built):
		return served.String(), nil
	}
	return "", nil
}

// servedVersion returns the major and minor version whose APIs a server has.
// Parsing drops what vendors append, as in 34+ and v1.34.2-eks-1.
func servedVersion(server *version.Info) (*utilversion.Version, error) {
	if server == nil {
		return nil, errors.New("the API server's version is not known")
	}
	for _, text := range []string{server.EmulationMajor + "." + server.EmulationMinor, server.Major + "." + server.Minor, server.GitVersion} {
		// A build that was not stamped says v0.0.0-master.
		if v, err := utilversion.ParseGeneric(text); err == nil && v.Major() > 0 {
			return utilversion.MajorMinor(v.Major(), v.Minor()), nil
		}
	}
	return nil, fmt.Errorf("the API server's version %q names no Kubernetes release; give the scheduler --emulated-version", server.GitVersion)
}
