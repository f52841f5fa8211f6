// Package fittest gives the tests of other packages the stock filters, on objects of their own.
package fittest

import (
	"errors"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	klog "k8s.io/klog/v2"
	schedulerconfig "k8s.io/kubernetes/pkg/scheduler/apis/config"
	"k8s.io/kubernetes/pkg/scheduler/apis/config/latest"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit"
)

// Profile returns the default profile, after any changes to the default configuration.
func Profile(t testing.TB, changes ...func(*schedulerconfig.KubeSchedulerConfiguration)) *fit.Profile {
	t.Helper()
	config, err := latest.Default()
	if err != nil {
		t.Fatal(err)
	}
	for _, change := range changes {
		change(config)
	}
	return fit.ProfileOf(config, config.Profiles[0].SchedulerName)
}

// Simulator returns the default profile's, for a cluster that has those objects beside its nodes and pods.
func Simulator(t testing.TB, objects ...runtime.Object) *fit.Simulator {
	t.Helper()
	simulator, err := fit.NewListedSimulator(klog.NewContext(t.Context(), klog.Logger{}), Profile(t), fit.Listed{Objects: objects})
	if err != nil {
		t.Fatal(err)
	}
	return simulator
}

// Failing is a cluster whose filters give no answer.
type Failing struct{ placement.Cluster }

// Filters implements placement.Cluster.
func (c Failing) Filters(pod *corev1.Pod) placement.Filters {
	return failingFilters{c.Cluster.Filters(pod)}
}

type failingFilters struct{ placement.Filters }

func (failingFilters) Passing([]string, int) ([]string, error) {
	return nil, errors.New("the extender is down")
}

func (f failingFilters) Promising(nodes []string, enough int) ([]string, error) {
	return f.Passing(nodes, enough)
}
