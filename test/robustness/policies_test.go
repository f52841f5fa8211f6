package robustness

import (
	"context"
	"fmt"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/invariant"
)

var policyNames = []string{invariant.PodPolicy, invariant.ImagePolicy, invariant.SizePolicy, invariant.GatePolicy}

// policies have no effect until they are bound. They leave alone a pod that has what they refuse already.
var policies = validatingPolicy(invariant.PodPolicy, "CREATE", "pods", "Forbidden", "no pods are admitted just now", "false") +
	validatingPolicy(invariant.ImagePolicy, "UPDATE", "pods", "Invalid", "the image is not known",
		"object.spec.containers[0].image == oldObject.spec.containers[0].image || !object.spec.containers[0].image.startsWith('"+ownImage+"')") +
	validatingPolicy(invariant.SizePolicy, "UPDATE", "pods/resize", "Forbidden", "the pod is too large for these nodes",
		fmt.Sprintf("!quantity(object.spec.containers[0].resources.requests.cpu).isGreaterThan(quantity('%dm'))", invariant.LargestAdmittedMilliCPU)) + `---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingAdmissionPolicy
metadata: {name: ` + invariant.GatePolicy + `}
spec:
  reinvocationPolicy: Never
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  mutations:
  - patchType: JSONPatch
    jsonPatch:
      expression: '[JSONPatch{op: "add", path: "/spec/schedulingGates", value: [{"name": "example.com/approval"}]}]'
`

func validatingPolicy(name, operation, resource, reason, message, expression string) string {
	return fmt.Sprintf(`---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: %s}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [%s], resources: [%s]}]
  validations: [{reason: %s, message: %q, expression: %q}]
`, name, operation, resource, reason, message, expression)
}

func bindingOf(policy string) client.Object {
	meta := metav1.ObjectMeta{Name: policy}
	scope := &admissionv1.MatchResources{NamespaceSelector: &metav1.LabelSelector{MatchLabels: map[string]string{corev1.LabelMetadataName: namespace}}}
	if policy == invariant.GatePolicy {
		return &admissionv1.MutatingAdmissionPolicyBinding{ObjectMeta: meta, Spec: admissionv1.MutatingAdmissionPolicyBindingSpec{PolicyName: policy, MatchResources: scope}}
	}
	return &admissionv1.ValidatingAdmissionPolicyBinding{ObjectMeta: meta, Spec: admissionv1.ValidatingAdmissionPolicyBindingSpec{
		PolicyName: policy, MatchResources: scope, ValidationActions: []admissionv1.ValidationAction{admissionv1.Deny},
	}}
}

// binding returns the operation that binds one of those policies.
func binding(names ...string) func(*site, context.Context) (string, error) {
	return func(s *site, ctx context.Context) (string, error) {
		policy := pick(s.random, names)
		return policy, s.Create(ctx, bindingOf(policy))
	}
}

func (s *site) unbindPolicy(ctx context.Context) (string, error) {
	policy := pick(s.random, policyNames)
	return policy, s.Objects.Delete(ctx, bindingOf(policy))
}
