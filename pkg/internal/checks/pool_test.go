package checks

import (
	"fmt"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/client-go/kubernetes/fake"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// workload is Deployment agent, with two replicas, and its surroundings.
type workload struct {
	deployment *appsv1.Deployment
	pod        *corev1.Pod
	service    *corev1.Service
	secret     *corev1.Secret
	conditions []status.Problem
}

func newWorkload() *workload {
	w := &workload{pod: rostertest.Pod("p", "v1")}
	w.deployment = &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Namespace: "plant", Name: "agent", UID: "agent"}}
	w.deployment.Spec.Replicas = new(int32(2))
	w.deployment.Spec.Template.Labels = w.pod.Labels
	w.deployment.Spec.Template.Spec.Containers = []corev1.Container{{Name: "agent"}}
	w.service = &corev1.Service{ObjectMeta: metav1.ObjectMeta{Namespace: "plant", Name: "field", Labels: map[string]string{roster.DNSOwnerLabel: roster.DefaultName}}}
	w.secret = &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: "plant", Name: "keys"}, Data: map[string][]byte{"a": nil}}
	return w
}

func rollingBy(surge, unavailable int32) func(*workload) {
	return func(w *workload) {
		w.deployment.Spec.Strategy.RollingUpdate = &appsv1.RollingUpdateDeployment{MaxSurge: new(intstr.FromInt32(surge)), MaxUnavailable: new(intstr.FromInt32(unavailable))}
	}
}

func withConditions(conditions ...status.Problem) func(*workload) {
	return func(w *workload) { w.conditions = conditions }
}

func mountOwnKey(w *workload) {
	spec := &w.deployment.Spec.Template.Spec
	agentName := &corev1.ObjectFieldSelector{FieldPath: "metadata.annotations['" + assignment.AgentKey + "']"}
	spec.Containers[0].Env = []corev1.EnvVar{{Name: "AGENT", ValueFrom: &corev1.EnvVarSource{FieldRef: agentName}}}
	spec.Containers[0].VolumeMounts = []corev1.VolumeMount{{Name: "keys", SubPathExpr: "$(AGENT)"}}
	spec.Volumes = []corev1.Volume{{Name: "keys", VolumeSource: corev1.VolumeSource{Secret: &corev1.SecretVolumeSource{SecretName: "keys"}}}}
}

func TestTheChecksOfAPool(t *testing.T) {
	for _, test := range []struct {
		// fields is the pool's, beside its agents a and b. want is the start of a line.
		fields string
		change func(*workload)
		want   string
	}{
		{want: "OK Pods: the pool selects 1 pod"},
		{change: func(w *workload) { w.pod.Labels = nil }, want: "Warn Pods: no pod matches the podSelector, app=agent"},
		{change: func(w *workload) { w.pod.Spec.SchedulerName = "x" }, want: "Fail Pods: pod p has schedulerName x, so it gets no agent; set it to agent-scheduler"},
		{change: func(w *workload) { w.pod.Spec.NodeName = "n" }, want: "Fail Pods: pod p is bound and holds no agent: it was created with a nodeName"},
		{want: "Warn Agents: 0 of 2 Ready; run kubectl agents explain on a and b"},

		{want: "OK Replicas: 2 replicas for 2 agents"},
		{change: func(w *workload) { *w.deployment.Spec.Replicas = 1 }, want: "Warn Replicas: 1 replica for 2 agents; raise them, or set the pool's deployment field"},
		{change: func(w *workload) { w.deployment.Spec.Template.Labels = nil }, want: "Skip Replicas: the pool selects no Deployment's pods"},
		{fields: "deployment: other", want: "Fail Replicas: the pool's Deployment other does not exist"},
		{fields: "deployment: agent", change: func(w *workload) { w.deployment.Spec.Template.Labels = nil }, want: "Fail Replicas: the pool does not select"},
		{
			fields: "deployment: agent, replicaPolicy: Placeable",
			change: func(w *workload) { *w.deployment.Spec.Replicas = 1 },
			want:   "OK Replicas: 1 replica for 2 agents, under replicaPolicy: Placeable",
		},
		{
			fields: "deployment: agent",
			change: func(w *workload) {
				w.deployment.Annotations = map[string]string{corev1.LastAppliedConfigAnnotation: `{"replicas":2}`}
			},
			want: "Warn Replicas: the manifest of Deployment agent sets replicas",
		},

		{change: rollingBy(1, 1), want: "OK Strategy: a rollout can finish"},
		{change: rollingBy(1, 0), want: "Fail Strategy: Deployment agent has maxUnavailable: 0"},
		{change: rollingBy(0, 2), want: "Warn Strategy: a rollout of Deployment agent stops 2 pods at a time"},
		{fields: "update: {maxUnavailable: 2}", change: rollingBy(0, 2), want: "OK Strategy"},
		{change: withConditions(status.Problem{Cause: status.EvictionRefused}), want: "Warn Strategy: the strategy is sound"},

		{want: "OK DNS: agents are at <agent>.field.plant.svc"},
		{fields: "dns: {enabled: false}", want: "Skip DNS"},
		{change: func(w *workload) { w.service.Labels = nil }, want: "Fail DNS: Service field is not the scheduler's"},
		{change: func(w *workload) { w.service.Spec.ClusterIPs = []string{"10.0.0.1"} }, want: "Fail DNS: Service field has been given an address"},
		{fields: "dns: {serviceName: other}", want: "Fail DNS: Service other does not exist, so no name resolves; the leader creates it"},
		{
			fields: "dns: {serviceName: other}",
			change: withConditions(status.Problem{Cause: status.WriteRefused, Text: "keeping Service plant/other: quota"}),
			want:   "Fail DNS: Service other does not exist, so no name resolves; the leader says: keeping Service plant/other: quota",
		},

		{want: "Skip Keys"},
		{change: mountOwnKey, want: `Fail Keys: Secret keys has no key "b" for b`},
		{fields: "defaults: {devices: [{name: port, label: tty.agent-scheduler.io/*}]}", want: "Fail Devices: agent-devices is not installed"},
		{fields: "defaults: {images: {agent: other}}", want: "Warn Overrides: a new image in the pod template"},
		{fields: "defaults: {images: {sidecar: other}}", want: "Fail Overrides: a and b: "},
		{fields: "volumes: [data]", want: "Fail Volumes: "},
		{fields: "defaults: {failoverAfter: 1m}", want: "OK Failover: failoverAfter is at least one minute for 2 agents"},
		{fields: "defaults: {failoverAfter: 59s}", want: "Warn Failover: failoverAfter is below one minute for a and b"},

		{want: "OK Conditions: the leader reports nothing amiss"},
		{change: withConditions(status.Problem{Cause: status.NoPlace, Text: "why"}), want: "Warn Conditions: NoPlace: why"},
		{change: withConditions(status.Problem{Cause: status.WrongScheduler, Agent: "a", Text: "why"}), want: "Warn Conditions: WrongScheduler, a: why"},
		{change: withConditions(status.Problem{Cause: "OfALaterRelease", Text: "why"}), want: "Warn Conditions: OfALaterRelease: why"},
		{
			change: withConditions(status.Problem{Cause: status.NotEvicted, Agent: "a", Text: "why"}, status.Problem{Cause: status.NotEvicted, Agent: "b", Text: "why"}),
			want:   "Fail Conditions: NotEvicted, a and b: why",
		},
	} {
		w := newWorkload()
		if test.change != nil {
			test.change(w)
		}
		r := rostertest.Of(t, rostertest.Pool("field", "agent", "agents: [name: a, name: b], "+test.fields))
		objects := status.Objects{
			Pods:        []*corev1.Pod{w.pod},
			Deployments: []*appsv1.Deployment{w.deployment},
			Conditions:  map[roster.PoolKey]status.Conditions{r.Pools[0].PoolKey: {Items: w.conditions}},
		}
		checker := Checker{API: fake.NewSimpleClientset(w.service, w.secret), Fleet: status.NewFleet(r, objects, nil)}
		var lines string
		for _, result := range checker.checkPool(t.Context(), r.Pools[0]) {
			lines += fmt.Sprintf("\n%s %s: %s", result.Status, result.Check, result.Message)
		}
		if !strings.Contains(lines, "\n"+test.want) {
			t.Errorf("no line starts with %q:%s", test.want, lines)
		}
	}
}

func TestTheCheckOfAnAgentPoolsStatus(t *testing.T) {
	isReady := status.Health{Type: agentsv1.ConditionReady}
	for observed, want := range map[Observed]Status{
		{Current: true, Health: isReady}:                                    Passed,
		{Current: false, Health: isReady}:                                   Warned,
		{Current: true, Health: status.Stalled(agentsv1.ReasonBlocked, "")}: Warned,
		{Current: true, Health: status.Stalled(agentsv1.ReasonInvalid, "")}: Failed,
	} {
		rostertest.Same(t, fmt.Sprint(observed), checkStatus(observed).Status, want)
	}
}

func TestTheCheckOfVersionSkew(t *testing.T) {
	for _, test := range []struct {
		image, manifests string
		want             Status
	}{
		{"registry:5000/scheduler", "", Skipped},
		{"registry:5000/scheduler:v98.0.0@sha256:0", "99.0.0", Failed},
		{"scheduler:v99.0.0", "99.0.0", Warned},
		{"scheduler:latest", "99.0.0", Warned},
	} {
		deployment := &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Labels: map[string]string{"app.kubernetes.io/version": test.manifests}}}
		deployment.Spec.Template.Spec.Containers = []corev1.Container{{Image: test.image}}
		rostertest.Same(t, test.image, checkSkew(deployment).Status, test.want)
	}
}
