package integration

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// annotated makes a template such as another's chart has.
func annotated(key, value string) templateChange {
	return func(template *corev1.PodTemplateSpec) {
		template.Spec.SchedulerName = ""
		template.Annotations = map[string]string{key: value}
	}
}

// admitted returns a pod with an init container and two others, as admission leaves it.
func (f *fleet) admitted(changes ...templateChange) (*corev1.Pod, error) {
	template := cluster.Deployment(f.ns, "probe", 1).Spec.Template
	template.Spec.InitContainers = []corev1.Container{{Name: "setup", Image: "setup"}}
	template.Spec.Containers = []corev1.Container{{Name: "main", Image: "main"}, {Name: "logger", Image: "logger"}}
	for _, change := range changes {
		change(&template)
	}
	pod := &corev1.Pod{ObjectMeta: template.ObjectMeta, Spec: template.Spec}
	pod.Namespace = f.ns
	pod.Name = "probe"
	return pod, f.Objects.Create(f.ctx, pod, client.DryRunAll)
}

func (f *fleet) awaitInjection() {
	f.await(func() error {
		pod, err := f.admitted(annotated(assignment.InjectKey, "true"))
		return errors.Join(err, equal("the scheduler", pod.Spec.SchedulerName, cluster.Installed))
	})
}

func TestTheChartInjectsWhereTheClusterCan(t *testing.T) {
	r := newReaderWithOneNode(t)
	r.save("config.yaml", cluster.Config(r.pool(oneAgent)))
	r.run(helmUpgrade + withRoster)
	refusal := func(key, value string) string {
		_, err := r.admitted(annotated(key, value))
		return fmt.Sprint(err)
	}
	r.await(func() error { return contains(refusal(assignment.InjectKey, "yes"), `can only be "true" or "false"`) })
	for _, names := range []string{"mian", "main, other", ""} {
		r.must(contains(refusal(assignment.InjectDevicesKey, names), "containers' names with commas between them: setup, main, logger"))
	}
	if _, err := r.Client.AdmissionregistrationV1().MutatingAdmissionPolicies().List(r.ctx, metav1.ListOptions{}); apierrors.IsNotFound(err) {
		r.must(contains(refusal(assignment.InjectKey, "true"), "takes Kubernetes 1.36"))
		r.deploy(1, annotated(assignment.InjectKey, "true"))
		r.must(contains(r.agents("check"), "relies on the chart's mutating admission policy, which takes Kubernetes 1.36"))
		return
	}
	r.awaitInjection()
	ownClaim := func(template *corev1.PodTemplateSpec) { cluster.ClaimDevices(&template.Spec) }
	for want, changes := range map[string][]templateChange{
		"agent-scheduler 1: setup[] main[] logger[{agent-devices }]":                                 {annotated(assignment.InjectDevicesKey, " logger ")},
		"agent-scheduler 1: setup[{agent-devices }] main[] logger[{agent-devices }]":                 {annotated(assignment.InjectDevicesKey, "logger,setup")},
		"agent-scheduler 1: setup[{agent-devices }] main[{agent-devices }] logger[{agent-devices }]": {annotated(assignment.InjectDevicesKey, "*")},
		"agent-scheduler 1: setup[] main[{devices }] logger[{devices }]":                             {annotated(assignment.InjectDevicesKey, "main,logger"), ownClaim},
		"default-scheduler 0: setup[] main[] logger[]":                                               {annotated(assignment.InjectKey, "false")},
		"other 0: setup[] main[] logger[]":                                                           {annotated(assignment.InjectKey, "true"), func(template *corev1.PodTemplateSpec) { template.Spec.SchedulerName = "other" }},
	} {
		pod, err := r.admitted(changes...)
		got := fmt.Sprint(pod.Spec.SchedulerName, " ", len(pod.Spec.ResourceClaims), ":")
		for _, container := range append(pod.Spec.InitContainers, pod.Spec.Containers...) {
			got += fmt.Sprint(" ", container.Name, container.Resources.Claims)
		}
		r.must(errors.Join(err, equal("the pod", got, want)))
	}

	// The annotation may take the place of schedulerName, and may then not be dropped.
	r.deploy(1)
	before := r.awaitAgents("only")["only"]
	r.editDeployment(func(d *appsv1.Deployment) { annotated(assignment.InjectKey, "true")(&d.Spec.Template) })
	r.must(equal("the user's annotation", r.awaitSuccessor(before).Annotations[assignment.InjectKey], "true"))
	output, _ := r.Kubectl(r.ctx, "patch", "deployment", "agent", "-n", r.ns, "-p", `{"spec": {"template": {"metadata": {"annotations": null}}}}`)
	r.must(contains(output, "its pods would get no agent"))
}

func TestATemplateIsJudgedAsThePolicyWouldChangeIt(t *testing.T) {
	const pool = "deployment: agent\nreplicaPolicy: Placeable\ndefaults: {params: {v: %s}, devices: [{name: port, label: " + tty + "*}]}\nagents: [{name: one}, {name: two}]"
	f := newFleet(t)
	f.create(cluster.Node("a", 5, tty+"A=ftdi_sio"), cluster.Node("no-daemon", 5, tty+"B=ftdi_sio"))
	f.fakeDaemons("a")
	first := f.run(unpaced + fmt.Sprintf(pool, "old"))
	f.deploy(0, annotated(assignment.InjectDevicesKey, "*"))
	f.awaitSaid("check", "Fail  Injection", "relies on the chart's mutating admission policy, which is not installed")
	f.kubectl("delete", "deployment", "agent", "-n", f.ns, "--cascade=foreground")

	data, err := os.ReadFile(filepath.Join(cluster.Root(), "manifests", "inject.yaml"))
	objects, decodeErr := cluster.Decode(data)
	f.must(errors.Join(err, decodeErr))
	f.createShared(objects...)
	f.awaitInjection()
	first.kill()

	// With no pod yet, only the template shows that the claim rules one node out.
	f.deploy(0, annotated(assignment.InjectDevicesKey, "*"))
	planned := f.plan(cluster.Config(f.pool(fmt.Sprintf(pool, "old"))))
	f.must(errors.Join(equal("the planned replicas", planned.Replicas[0].To, 1), equal("the planned node", planned.Items[0].Node+planned.Items[1].Node, "a")))
	f.lead(noElection)
	before := f.awaitAgents("one")["one"]
	f.remains(quiet, func() error { return f.hasReplicas(1) })
	f.must(equal("the claim", *before.Spec.ResourceClaims[0].ResourceClaimTemplateName, cluster.Daemon))
	f.awaitSaid("check", "OK  Injection", "OK  Pods")

	f.change(unpaced + fmt.Sprintf(pool, "new"))
	f.must(equal("the param", f.awaitSuccessor(before).Annotations[assignment.ParamPrefix+"v"], "new"))
}
