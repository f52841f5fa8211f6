package integration

import (
	"fmt"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

const allowSchedulerChange = "agent-scheduler.io/allow-scheduler-change"

func TestADeploymentAppliedWithoutItsSchedulerNameIsRefused(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.run(oneAgent)
	deployment := cluster.Deployment(f.ns, "agent", 1)
	deployment.TypeMeta = metav1.TypeMeta{APIVersion: "apps/v1", Kind: "Deployment"}
	manifest, err := yaml.Marshal(deployment)
	f.must(err)
	f.kubectl("apply", "--server-side", "-f", f.saved(string(manifest)))
	before := f.awaitImage("v1", 1)

	slip := f.saved(strings.Replace(string(manifest), "      schedulerName: agent-scheduler\n", "", 1))
	wantRefused := func(command ...string) {
		t.Helper()
		err := f.kubectlPastConflicts(append(command, "-f", slip)...)
		f.must(contains(fmt.Sprint(err), "its pods would get no agent", "schedulerName: agent-scheduler", allowSchedulerChange))
	}
	wantRefused("apply", "--server-side")
	wantRefused("replace")
	f.kubectl("apply", "-f", f.saved(string(manifest)))
	wantRefused("apply")
	f.wantReplaced(before)

	f.kubectl("annotate", "deployment", "agent", allowSchedulerChange+"=true")
	f.kubectl("apply", "-f", slip)
	f.must(equal("the scheduler", f.kubectl("get", "deployment", "agent", "-o", "jsonpath={.spec.template.spec.schedulerName}"), corev1.DefaultSchedulerName))
}

func TestEveryKindOfWorkloadKeepsItsScheduler(t *testing.T) {
	f := newFleet(t)
	meta := metav1.ObjectMeta{Namespace: f.ns, Name: "idle"}
	spec := cluster.Deployment(f.ns, "idle", 0).Spec
	job := cluster.Template("idle")
	job.Spec.RestartPolicy = corev1.RestartPolicyNever
	const inTemplate = `{"metadata": {"annotations": {%s}}, "spec": {"template": {"spec": {%s}}}}`
	for workload, patch := range map[client.Object]string{
		&appsv1.Deployment{ObjectMeta: meta, Spec: spec}: inTemplate,
		&appsv1.StatefulSet{ObjectMeta: meta, Spec: appsv1.StatefulSetSpec{Replicas: spec.Replicas, Selector: spec.Selector, Template: spec.Template}}: inTemplate,
		&appsv1.ReplicaSet{ObjectMeta: meta, Spec: appsv1.ReplicaSetSpec{Replicas: spec.Replicas, Selector: spec.Selector, Template: spec.Template}}:   inTemplate,
		&appsv1.DaemonSet{ObjectMeta: meta, Spec: appsv1.DaemonSetSpec{Selector: spec.Selector, Template: spec.Template}}:                              inTemplate,
		&corev1.ReplicationController{ObjectMeta: meta, Spec: corev1.ReplicationControllerSpec{Replicas: spec.Replicas, Template: &spec.Template}}:     inTemplate,
		&batchv1.CronJob{ObjectMeta: meta, Spec: batchv1.CronJobSpec{
			Schedule: "@daily", JobTemplate: batchv1.JobTemplateSpec{Spec: batchv1.JobSpec{Template: job}},
		}}: `{"metadata": {"annotations": {%s}}, "spec": {"jobTemplate": {"spec": {"template": {"spec": {%s}}}}}}`,
	} {
		workload = workload.DeepCopyObject().(client.Object)
		f.create(workload)
		for _, tt := range []struct {
			annotations, podSpec string
			refused              bool
		}{
			{"", `"schedulerName": null`, true},
			{"", `"schedulerName": "agent-schedular"`, true},
			{"", `"nodeName": "a"`, true},
			{`"` + allowSchedulerChange + `": "false"`, `"schedulerName": null`, true},
			{`"` + allowSchedulerChange + `": "true"`, `"schedulerName": null`, false},
			{"", `"hostname": "other"`, false},
		} {
			err := f.Objects.Patch(f.ctx, workload, strategicPatch(fmt.Sprintf(patch, tt.annotations, tt.podSpec)), client.DryRunAll)
			if tt.refused {
				err = refusedByPolicy(err, "its pods would get no agent")
			}
			if err != nil {
				t.Errorf("%T, %+v: %v", workload, tt, err)
			}
		}
		f.must(client.IgnoreNotFound(f.Objects.Delete(f.ctx, workload, client.PropagationPolicy(metav1.DeletePropagationBackground))))
	}
}
