package checks

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"
	schedulerv1 "k8s.io/kube-scheduler/config/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/preflight"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestAnAbsentSchedulerFailsAndAHiddenOneDoesNot(t *testing.T) {
	now := time.Unix(1_800_000_000, 0)
	meta := metav1.ObjectMeta{Namespace: roster.DefaultName, Name: roster.DefaultName}
	forbidden := apierrors.NewForbidden(corev1.Resource("any"), "", errors.New("no"))
	leader := &coordinationv1.Lease{ObjectMeta: meta, Spec: coordinationv1.LeaseSpec{HolderIdentity: new("host_1"), RenewTime: new(metav1.NewMicroTime(now))}}
	stopped := &appsv1.Deployment{ObjectMeta: meta}
	stopped.Spec.Template.Spec.Containers = []corev1.Container{{}}
	for name, test := range map[string]struct {
		whyNoConfigMap error
		objects        []runtime.Object
		// hidden is a resource that the user may not get.
		hidden     string
		noElection bool
		wantFailed []string
	}{
		"there is no ConfigMap":               {whyNoConfigMap: errors.New("found none"), wantFailed: []string{"Installation"}},
		"it may not be read":                  {whyNoConfigMap: forbidden},
		"only the ConfigMap is left":          {wantFailed: []string{"Installation", "Leader"}},
		"and there was no election":           {noElection: true, wantFailed: []string{"Installation"}},
		"and the Leases may not be read":      {hidden: "leases", wantFailed: []string{"Installation"}},
		"it runs in another way":              {objects: []runtime.Object{leader}},
		"the Deployment may not be read":      {hidden: "deployments", noElection: true},
		"it has no pod, and elects no leader": {objects: []runtime.Object{stopped}, noElection: true, wantFailed: []string{"Leader"}},
	} {
		t.Run(name, func(t *testing.T) {
			api := fake.NewSimpleClientset(test.objects...)
			api.PrependReactor("*", "*", func(action clienttesting.Action) (bool, runtime.Object, error) {
				resource := action.GetResource().Resource
				return resource == test.hidden || resource == "version", nil, forbidden
			})
			r := rostertest.Field("agents: []")
			config := &schedulerv1.KubeSchedulerConfiguration{Profiles: []schedulerv1.KubeSchedulerProfile{{SchedulerName: new(roster.DefaultName)}}}
			config.LeaderElection.LeaderElect = new(!test.noElection)
			checker := Checker{
				API: api, Fleet: status.NewFleet(r, status.Objects{}, nil), Now: now, Resources: Resources{FromStatus: test.whyNoConfigMap != nil},
				Installation:  Installation{Setup: preflight.Setup{Config: config, Roster: r}, WhyNoConfigMap: test.whyNoConfigMap},
				Installations: func(context.Context) ([]Installation, error) { return nil, nil },
			}
			if test.whyNoConfigMap == nil {
				checker.Installation.ConfigMap = &corev1.ConfigMap{ObjectMeta: meta}
			}
			var failed []string
			for _, result := range checker.Run(t.Context(), nil) {
				if result.Status == Failed && slices.Contains([]string{"Installation", "Leader"}, result.Check) {
					failed = append(failed, result.Check)
				}
			}
			rostertest.SameLines(t, failed, test.wantFailed...)
		})
	}
}
