package audit

import (
	"testing"
	"testing/synctest"

	eventsv1 "k8s.io/api/events/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"
	"k8s.io/klog/v2"
)

func TestWhichFailuresToSendAnEventAreRetried(t *testing.T) {
	resource := eventsv1.Resource("events")
	down := apierrors.NewServiceUnavailable("down")
	for name, test := range map[string]struct {
		failure                error
		failures, wantRequests int
	}{
		"a passing fault": {down, 2, 3},
		"a lasting one":   {down, 99, 5},
		"a refusal":       {apierrors.NewForbidden(resource, "e", down), 99, 1},
		"a lost reply":    {apierrors.NewAlreadyExists(resource, "e"), 99, 1},
	} {
		api := fake.NewSimpleClientset()
		requests := 0
		api.PrependReactor("create", "events", func(clienttesting.Action) (bool, runtime.Object, error) {
			requests++
			return requests <= test.failures, nil, test.failure
		})
		recorder := NewRecorder(klog.Logger{}, nil, "system")
		synctest.Test(t, func(t *testing.T) { recorder.send(t.Context(), api.EventsV1(), &eventsv1.Event{}) })
		if requests != test.wantRequests {
			t.Errorf("%s: got %d requests, want %d", name, requests, test.wantRequests)
		}
	}
}
