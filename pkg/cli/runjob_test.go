package cli

import (
	"fmt"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestRunCopiesTheContainerThatHasTheDevices(t *testing.T) {
	pool := rostertest.Field("agents: [{name: press, images: {main: own}}]").Pools[0]
	model := rostertest.Pod("pod", "v1")
	model.Annotations = map[string]string{defaultContainerKey: "proxy"}
	model.Spec.ResourceClaims = []corev1.PodResourceClaim{{Name: "devices", ResourceClaimTemplateName: new(inventory.Template)}}
	model.Spec.Containers = []corev1.Container{
		{Name: "proxy", Image: "proxy"},
		{Name: "main", Resources: corev1.ResourceRequirements{Claims: []corev1.ResourceClaim{{Name: "devices"}}}, LivenessProbe: &corev1.Probe{}},
	}
	for asked, want := range map[string]string{"": "main own", "proxy": "proxy proxy", "mian": `the pool's pods have no container "mian", but only proxy and main`} {
		job, err := runRequest{container: asked}.jobFor(pool, pool.Find("press"), model)
		got := fmt.Sprint(err)
		if err == nil {
			container := job.Spec.Template.Spec.Containers[0]
			got = container.Name + " " + container.Image
			rostertest.Same(t, "it has a probe or a label", container.LivenessProbe != nil || len(job.Spec.Template.Labels) > 0, false)
		}
		rostertest.Same(t, "with -c "+asked, got, want)
	}
}
