# Generated from manifests/chart by make manifests. Do not edit.
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: agent-scheduler
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    # A write to the status can change labels and annotations, and a Binding's are copied to its pod.
    - apiGroups: [""]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [pods, pods/status, pods/binding, bindings]
  matchConditions:
  - name: not-an-exempt-user
    expression: >-
      !(request.userInfo.username in ["system:serviceaccount:agent-scheduler:agent-scheduler"])
  - name: not-in-an-exempt-group
    expression: >-
      !request.userInfo.?groups.orValue([]).exists(group, group in ["agent-scheduler:restore"])
  # The scheduler replaces the keys of a pod that waits for it. Any other scheduler would keep them.
  - name: not-waiting-for-the-scheduler
    expression: >-
      request.kind.kind == 'Binding' ||
      dyn(object).spec.?nodeName.orValue('') != '' ||
      dyn(object).spec.?schedulerName.orValue('') != "agent-scheduler"
  variables:
  - name: annotations
    expression: object.metadata.?annotations.orValue({})
  - name: oldAnnotations
    expression: "oldObject == null ? {} : oldObject.metadata.?annotations.orValue({})"
  - name: labels
    expression: object.metadata.?labels.orValue({})
  - name: oldLabels
    expression: "oldObject == null ? {} : oldObject.metadata.?labels.orValue({})"
  - name: changed
    expression: >-
      (variables.annotations.filter(k, !(k in variables.oldAnnotations) || variables.oldAnnotations[k] != variables.annotations[k]) + variables.oldAnnotations.filter(k, !(k in variables.annotations)) +
      variables.labels.filter(k, !(k in variables.oldLabels) || variables.oldLabels[k] != variables.labels[k]) + variables.oldLabels.filter(k, !(k in variables.labels)))
      .filter(k, k.startsWith('agent-scheduler.io/') || k.contains('.agent-scheduler.io/'))
      .filter(k, !(k in ['agent-scheduler.io/inject', 'agent-scheduler.io/inject-devices']))
  validations:
  - expression: size(variables.changed) == 0
    reason: Forbidden
    messageExpression: >-
      'only agent-scheduler may set, change or remove ' + variables.changed[0] +
      '. To restore a backup, see "Restore a backup" in its docs/recipes.md'
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: agent-scheduler
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  policyName: agent-scheduler
  validationActions: [Deny]
