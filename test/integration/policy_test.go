package integration

import (
	"fmt"
	"testing"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// verdict checks that the policy refused a write and named the key, or let it through if key is empty.
func verdict(err error, key string) error {
	if key == "" {
		return err
	}
	if !apierrors.IsForbidden(err) {
		return fmt.Errorf("want Forbidden, got %w", err)
	}
	return contains(err.Error(), "only agent-scheduler may set, change or remove "+key, "Restore a backup")
}

func TestThePolicyGuardsAHolder(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5, "rs232=1"))
	f.run(onePort)
	f.deploy(1)
	holder, restorer := f.awaitHolders(1)["only"], f.restorer()

	for _, tt := range []struct {
		field, key, value string
		refused           bool
	}{
		{"annotations", assignment.AgentKey, `"other"`, true},
		{"annotations", assignment.EpochKey, `null`, true},
		{"annotations", assignment.ParamPrefix + "new", `""`, true},
		{"annotations", assignment.DeviceIDPrefix + "port", `"other"`, true},
		{"labels", assignment.AgentKey, `"other"`, true},
		{"labels", assignment.PoolKey, `null`, true},
		{"annotations", assignment.AgentKey, `"only"`, false},
		{"annotations", "note", `"text"`, false},
		{"annotations", "not-agent-scheduler.io/agent", `"text"`, false},
		{"labels", "agent-scheduler.io.example.com/agent", `"text"`, false},
	} {
		patch := client.RawPatch(types.MergePatchType, fmt.Appendf(nil, `{"metadata": {%q: {%q: %s}}}`, tt.field, tt.key, tt.value))
		var key string
		if tt.refused {
			key = tt.key
		}
		for way, err := range map[string]error{
			"the pod":       verdict(f.Objects.Patch(f.ctx, holder.DeepCopy(), patch, client.DryRunAll), key),
			"its status":    verdict(f.Objects.Status().Patch(f.ctx, holder.DeepCopy(), patch, client.DryRunAll), key),
			"the way round": restorer.Patch(f.ctx, holder.DeepCopy(), patch, client.DryRunAll),
		} {
			if err != nil {
				t.Errorf("%+v, through %s: %v", tt, way, err)
			}
		}
	}

	wipe := client.RawPatch(types.MergePatchType, []byte(`{"metadata": {"annotations": null, "labels": null}}`))
	if err := f.Objects.Patch(f.ctx, holder.DeepCopy(), wipe, client.DryRunAll); !apierrors.IsForbidden(err) {
		t.Errorf("removing every key gave %v", err)
	} else {
		f.must(contains(err.Error(), "only agent-scheduler may"))
	}
}

func TestThePolicyGuardsNewPodsAndBindings(t *testing.T) {
	f := newFleet(t)
	ours := map[string]string{assignment.AgentKey: "only"}
	for name, tt := range map[string]struct {
		node, scheduler     string
		annotations, labels map[string]string
		refused             string
	}{
		"an annotation and a node":  {"a", "agent-scheduler", ours, nil, assignment.AgentKey},
		"a label and a node":        {"a", "agent-scheduler", nil, ours, assignment.AgentKey},
		"for another scheduler":     {"", corev1.DefaultSchedulerName, ours, nil, assignment.AgentKey},
		"a copy that waits for us":  {"", "agent-scheduler", ours, ours, ""},
		"a node and no keys at all": {"a", corev1.DefaultSchedulerName, nil, nil, ""},
	} {
		pod := cluster.Pod(f.ns, "new", "agent")
		pod.Spec.NodeName, pod.Spec.SchedulerName, pod.Annotations, pod.Labels = tt.node, tt.scheduler, tt.annotations, tt.labels
		if err := verdict(f.Objects.Create(f.ctx, pod, client.DryRunAll), tt.refused); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}

	f.create(cluster.Pod(f.ns, "waiting", "agent"))
	for _, tt := range []struct {
		meta    metav1.ObjectMeta
		refused string
	}{
		{metav1.ObjectMeta{Annotations: ours}, assignment.AgentKey},
		{metav1.ObjectMeta{Labels: ours}, assignment.AgentKey},
		{metav1.ObjectMeta{}, ""},
	} {
		binding := &corev1.Binding{ObjectMeta: tt.meta, Target: corev1.ObjectReference{Kind: "Node", Name: "a"}}
		binding.Namespace, binding.Name = f.ns, "waiting"
		f.must(verdict(f.Client.CoreV1().Pods(f.ns).Bind(f.ctx, binding, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}}), tt.refused))
		f.must(verdict(f.Objects.Create(f.ctx, binding, client.DryRunAll), tt.refused))
	}
}

// A policy that runs out of its cost budget refuses the request.
func TestThePolicyAdmitsAPodWithManyKeys(t *testing.T) {
	f := newFleet(t)
	pod := cluster.Pod(f.ns, "big", "web")
	pod.Spec.SchedulerName, pod.Annotations = corev1.DefaultSchedulerName, map[string]string{}
	for i := range 5000 {
		pod.Annotations[fmt.Sprint("example.com/key-", i)] = "value"
	}
	f.create(pod)
	edit(f, pod, func(pod *corev1.Pod) { pod.Annotations["note"] = "text" })
}

// The way round for a restore tool that cannot be named, as docs/recipes.md gives it.
func TestThePolicyCanBeLiftedForARestore(t *testing.T) {
	f := newFleet(t)
	act := func(action admissionv1.ValidationAction) {
		f.kubectl("patch", "validatingadmissionpolicybinding", cluster.Installed, "--type=merge", "-p", fmt.Sprintf(`{"spec":{"validationActions":[%q]}}`, action))
		f.must(f.AwaitPolicy(f.ctx, action == admissionv1.Deny))
	}
	defer act(admissionv1.Deny)
	act(admissionv1.Warn)
}
