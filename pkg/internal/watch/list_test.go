package watch

import (
	"errors"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes/fake"
	ktesting "k8s.io/client-go/testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestQuotasThatMayNotBeListedAreUnverified(t *testing.T) {
	api := fake.NewClientset(&corev1.LimitRange{ObjectMeta: metav1.ObjectMeta{Namespace: "plant", Name: "limits"}})
	api.PrependReactor("list", "resourcequotas", func(action ktesting.Action) (bool, runtime.Object, error) {
		return true, nil, apierrors.NewForbidden(action.GetResource().GroupResource(), "", errors.New("no"))
	})
	listed, err := ListAll(t.Context(), api, rostertest.Field("agents: []"), []string{"plant"})
	rostertest.Same(t, "the error", err, nil)
	rostertest.Same(t, "LimitRanges", len(listed.Fleet.Admission.LimitRanges("plant")), 1)
	rostertest.SameLines(t, listed.UnverifiedForSuccessors(), "the objects of kind ResourceQuota")
}
