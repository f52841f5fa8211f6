package checks

import (
	"context"
	"slices"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// injectedSchedulerKey is the annotation by which the binding of the chart's mutating policy says which scheduler that gives to pods.
const injectedSchedulerKey = "agent-scheduler.io/scheduler"

const withoutInjection = "put schedulerName and the claim in the template itself"

// checkInjection has no outcome for a pool whose templates do not ask for the chart's mutating admission policy.
func (c *Checker) checkInjection(ctx context.Context, pool *roster.Pool) (outcomes []Outcome) {
	add := func(workload string, template *corev1.PodTemplateSpec) {
		if why := owners.WhyNotInjected(template); why != "" {
			outcomes = append(outcomes, Failed.with("in the template of "+workload+", "+why))
		} else if owners.ReliesOnInjection(template) {
			outcomes = append(outcomes, c.checkInjectionPolicy(ctx, workload))
		}
	}
	for _, family := range c.Fleet.FamiliesOf(pool) {
		add("Deployment "+family.Deployment.Name, &family.Deployment.Spec.Template)
	}
	for _, set := range c.Fleet.StatefulSets {
		if pool.Selects(&corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: set.Namespace, Labels: set.Spec.Template.Labels}}) {
			add("StatefulSet "+set.Name, &set.Spec.Template)
		}
	}
	return outcomes
}

func (c *Checker) checkInjectionPolicy(ctx context.Context, workload string) Outcome {
	relies := workload + " relies on the chart's mutating admission policy, "
	bindings, err := c.API.AdmissionregistrationV1().MutatingAdmissionPolicyBindings().List(ctx, metav1.ListOptions{LabelSelector: "app.kubernetes.io/name=agent-scheduler"})
	if apierrors.IsNotFound(err) {
		return Failed.with(relies + "which takes Kubernetes 1.36; " + withoutInjection)
	} else if err != nil {
		return unknown(err)
	}
	isAnothers := func(binding admissionv1.MutatingAdmissionPolicyBinding) bool {
		return binding.Annotations[injectedSchedulerKey] != c.Fleet.Roster().SchedulerName
	}
	switch {
	case len(bindings.Items) == 0:
		return Failed.with(relies + "which is not installed; upgrade the release, apply manifests/inject.yaml, or " + withoutInjection)
	case slices.ContainsFunc(bindings.Items, isAnothers):
		return Failed.with(relies + "which gives pods to another installation's scheduler; " + withoutInjection)
	}
	return Passed.with("the admission policy gives the pods of " + workload + " what their annotations ask for")
}
