package owners

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// This file says in Go what manifests/chart/templates/inject-policy.yaml and inject-guard.yaml say in CEL.

// ReliesOnInjection reports whether a template lacks something that it asks the chart's mutating admission policy for.
func ReliesOnInjection(template *corev1.PodTemplateSpec) bool {
	isDefault := template.Spec.SchedulerName == "" || template.Spec.SchedulerName == corev1.DefaultSchedulerName
	return (asksForInjection(template.Annotations) && isDefault) || (AsksForDevices(template.Annotations) && inventory.ClaimName(&template.Spec) == "")
}

func asksForInjection(annotations map[string]string) bool {
	return annotations[assignment.InjectKey] == "true" || AsksForDevices(annotations)
}

// AsksForDevices reports whether a pod with those annotations gets the claim of agent-devices on admission.
func AsksForDevices(annotations map[string]string) bool {
	_, asks := annotations[assignment.InjectDevicesKey]
	return asks
}

func namedContainers(annotations map[string]string) (names []string) {
	for name := range strings.SplitSeq(annotations[assignment.InjectDevicesKey], ",") {
		if name = strings.TrimSpace(name); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// inject changes a pod as the policy does.
func inject(pod *corev1.Pod, schedulerName string) {
	if asksForInjection(pod.Annotations) && pod.Spec.SchedulerName == corev1.DefaultSchedulerName {
		pod.Spec.SchedulerName = schedulerName
	}
	if !AsksForDevices(pod.Annotations) {
		return
	}
	if inventory.ClaimName(&pod.Spec) == "" {
		pod.Spec.ResourceClaims = append(pod.Spec.ResourceClaims, corev1.PodResourceClaim{Name: inventory.Template, ResourceClaimTemplateName: new(inventory.Template)})
	}
	claim := inventory.ClaimName(&pod.Spec)
	names := namedContainers(pod.Annotations)
	for _, containers := range [][]corev1.Container{pod.Spec.InitContainers, pod.Spec.Containers} {
		for i := range containers {
			resources := &containers[i].Resources
			isNamed := slices.Contains(names, "*") || slices.Contains(names, containers[i].Name)
			if isNamed && !slices.ContainsFunc(resources.Claims, func(c corev1.ResourceClaim) bool { return c.Name == claim }) {
				resources.Claims = append(resources.Claims, corev1.ResourceClaim{Name: claim})
			}
		}
	}
}

// WhyNotInjected says what is wrong with a template's annotations for that policy, with the remedy, or returns "".
func WhyNotInjected(template *corev1.PodTemplateSpec) string {
	if value, isSet := template.Annotations[assignment.InjectKey]; isSet && value != "true" && value != "false" {
		return fmt.Sprintf(`the annotation %s is %s; make it "true"`, assignment.InjectKey, text.Quote(value))
	}
	if !AsksForDevices(template.Annotations) {
		return ""
	}
	var containers []string
	for _, container := range slices.Concat(template.Spec.InitContainers, template.Spec.Containers) {
		containers = append(containers, container.Name)
	}
	names := namedContainers(template.Annotations)
	if len(names) > 0 && !slices.ContainsFunc(names, func(name string) bool { return name != "*" && !slices.Contains(containers, name) }) {
		return ""
	}
	return fmt.Sprintf(`the annotation %s is %s; make it "*", or some of the containers' names with commas between them: %s`,
		assignment.InjectDevicesKey, text.Quote(template.Annotations[assignment.InjectDevicesKey]), strings.Join(containers, ", "))
}
