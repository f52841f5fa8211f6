package cli

import (
	"errors"
	"os"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"
)

func TestTheSchedulerIsAbsentOnlyIfItWasLookedForEverywhere(t *testing.T) {
	for name, test := range map[string]struct {
		// readable is the one namespace in which the user may list ConfigMaps, or * for all.
		readable, flag string
		wantAbsent     bool
	}{
		"an administrator":                        {readable: "*", wantAbsent: true},
		"a tenant":                                {readable: "plant"},
		"a reader of the usual namespace":         {readable: "agent-scheduler"},
		"a reader of the namespace that is named": {readable: "system", flag: "system", wantAbsent: true},
	} {
		t.Run(name, func(t *testing.T) {
			api := fake.NewSimpleClientset()
			api.PrependReactor("list", "configmaps", func(action clienttesting.Action) (bool, runtime.Object, error) {
				isForbidden := test.readable != "*" && action.GetNamespace() != test.readable
				return isForbidden, nil, apierrors.NewForbidden(corev1.Resource("configmaps"), "", errors.New("no"))
			})
			o := &options{kube: genericclioptions.NewConfigFlags(false), schedulerNamespace: test.flag}
			o.kube.KubeConfig = new(os.DevNull)
			_, err := o.findInstalled(t.Context(), api)
			if errors.Is(err, errNotInstalled) != test.wantAbsent || apierrors.IsForbidden(err) == test.wantAbsent {
				t.Errorf("got %v", err)
			}
		})
	}
}
