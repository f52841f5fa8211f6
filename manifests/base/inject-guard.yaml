# Generated from manifests/chart by make manifests. Do not edit.
---
# A pod whose annotations for the mutating policy have had no effect would start with no agent, or with no device.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: agent-scheduler-annotations
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}
    - {apiGroups: [apps], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [deployments, statefulsets]}
  matchConditions:
  - name: is-annotated
    expression: >-
      (request.kind.kind == 'Pod' ? dyn(object) : dyn(object).spec.template).?metadata.?annotations.orValue({}).exists(key, key in ['agent-scheduler.io/inject', 'agent-scheduler.io/inject-devices'])
  - name: is-new
    expression: oldObject == null || dyn(oldObject).spec.template != dyn(object).spec.template
  variables:
  - name: pod
    expression: "(request.kind.kind == 'Pod' ? dyn(object) : dyn(object).spec.template)"
  - name: names
    expression: >-
      variables.pod.?metadata.?annotations[?'agent-scheduler.io/inject-devices'].orValue('').split(',').map(name, name.trim()).filter(name, name != '')
  - name: containers
    expression: (variables.pod.spec.?initContainers.orValue([]) + variables.pod.spec.containers).map(c, string(c.name))
  validations:
  - expression: >-
      variables.pod.metadata.annotations[?'agent-scheduler.io/inject'].orValue('true') in ['true', 'false']
    message: the annotation agent-scheduler.io/inject can only be "true" or "false"
  - expression: >-
      !('agent-scheduler.io/inject-devices' in variables.pod.metadata.annotations) ||
      (size(variables.names) > 0 && variables.names.all(name, name == '*' || name in variables.containers))
    messageExpression: >-
      'the annotation agent-scheduler.io/inject-devices must be "*", or some of these containers\' names with commas between them: ' + variables.containers.join(', ')
  - expression: >-
      request.kind.kind != 'Pod' || !(variables.pod.?metadata.?annotations[?'agent-scheduler.io/inject'].orValue('') == 'true' || variables.pod.?metadata.?annotations[?'agent-scheduler.io/inject-devices'].hasValue()) || (
      variables.pod.spec.schedulerName != 'default-scheduler' &&
      (size(variables.names) == 0 || variables.pod.spec.?resourceClaims.orValue([]).exists(c, c.?resourceClaimTemplateName.orValue('') == 'agent-devices')))
    reason: Forbidden
    message: >-
      its annotations rely on the mutating admission policy of agent-scheduler, which takes Kubernetes 1.36, and is not installed.
      Install it, or put schedulerName: agent-scheduler and the claim of agent-devices in the pod template
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: agent-scheduler-annotations
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  policyName: agent-scheduler-annotations
  validationActions: [Deny]
