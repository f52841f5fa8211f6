package preflight

import (
	"errors"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/version"
)

func TestEmulation(t *testing.T) {
	for name, tt := range map[string]struct {
		server        *version.Info
		want, wantErr string
		tooOld        bool
	}{
		"the same":         {server: &version.Info{Major: "1", Minor: "37", GitVersion: "v1.37.0"}},
		"newer":            {server: &version.Info{Major: "1", Minor: "38"}},
		"one older":        {server: &version.Info{Major: "1", Minor: "36"}, want: "1.36"},
		"the oldest":       {server: &version.Info{Major: "1", Minor: "34", GitVersion: "v1.34.3"}, want: "1.34"},
		"a vendor's minor": {server: &version.Info{Major: "1", Minor: "34+"}, want: "1.34"},
		"only gitVersion":  {server: &version.Info{GitVersion: "v1.35.2+k3s1"}, want: "1.35"},
		"a pre-release":    {server: &version.Info{GitVersion: "v1.34.0-rc.1"}, want: "1.34"},
		"emulating":        {server: &version.Info{Major: "1", Minor: "37", EmulationMajor: "1", EmulationMinor: "35"}, want: "1.35"},
		"too old": {
			server:  &version.Info{Major: "1", Minor: "33+", GitVersion: "v1.33.9-eks-1"},
			wantErr: "(v1.33.9-eks-1) serves Kubernetes 1.33, and agent-scheduler needs 1.34 or later", tooOld: true,
		},
		"compared as numbers": {server: &version.Info{Major: "1", Minor: "9"}, wantErr: "Kubernetes 1.9,", tooOld: true},
		"emulating too old": {
			server:  &version.Info{Major: "1", Minor: "35", EmulationMajor: "1", EmulationMinor: "33"},
			wantErr: "Kubernetes 1.33,", tooOld: true,
		},
		"not stamped": {server: &version.Info{GitVersion: "v0.0.0-master"}, wantErr: "--emulated-version"},
		"nil":         {wantErr: "not known"},
	} {
		t.Run(name, func(t *testing.T) {
			got, err := Emulation(tt.server)
			if got != tt.want {
				t.Errorf("got %q, want %q", got, tt.want)
			}
			if (err == nil) != (tt.wantErr == "") || (err != nil && !strings.Contains(err.Error(), tt.wantErr)) || errors.Is(err, ErrTooOld) != tt.tooOld {
				t.Errorf("got error %v, want %q", err, tt.wantErr)
			}
		})
	}
}
