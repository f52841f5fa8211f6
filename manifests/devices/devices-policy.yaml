# Generated from manifests/chart by make manifests. Do not edit.
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: agent-devices-nodes
  labels:
    app.kubernetes.io/name: agent-devices
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [UPDATE], resources: [nodes]}
  matchConditions:
  - name: the-daemon
    expression: >-
      request.userInfo.username == "system:serviceaccount:agent-devices:agent-devices"
  variables:
  - name: annotations
    expression: object.metadata.?annotations.orValue({})
  - name: oldAnnotations
    expression: oldObject.metadata.?annotations.orValue({})
  - name: changedAnnotations
    expression: >-
      variables.annotations.filter(k, !(k in variables.oldAnnotations) || variables.oldAnnotations[k] != variables.annotations[k]) + variables.oldAnnotations.filter(k, !(k in variables.annotations))
  - name: labels
    expression: object.metadata.?labels.orValue({})
  - name: oldLabels
    expression: oldObject.metadata.?labels.orValue({})
  - name: changedLabels
    expression: >-
      variables.labels.filter(k, !(k in variables.oldLabels) || variables.oldLabels[k] != variables.labels[k]) + variables.oldLabels.filter(k, !(k in variables.labels))
  validations:
  - expression: >-
      object.metadata.name in request.userInfo.?extra[?'authentication.kubernetes.io/node-name'].orValue([])
    reason: Forbidden
    message: agent-devices may write only the node that it runs on
  - expression: >-
      variables.changedLabels.all(k, k.matches('^[-a-z0-9]+[.]agent-scheduler[.]io/')) &&
      variables.changedAnnotations.all(k, k == 'agent-scheduler.io/devices') &&
      object.?spec == oldObject.?spec &&
      dyn(object.metadata).?ownerReferences == dyn(oldObject.metadata).?ownerReferences &&
      dyn(object.metadata).?finalizers == dyn(oldObject.metadata).?finalizers
    reason: Forbidden
    message: agent-devices may write only its own labels and the annotation agent-scheduler.io/devices
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: agent-devices-slices
  labels:
    app.kubernetes.io/name: agent-devices
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - {apiGroups: [resource.k8s.io], apiVersions: [v1], operations: [CREATE, UPDATE, DELETE], resources: [resourceslices]}
  matchConditions:
  - name: the-daemon
    expression: >-
      request.userInfo.username == "system:serviceaccount:agent-devices:agent-devices"
  variables:
  # The driver and the node of a slice cannot change.
  - name: spec
    expression: "request.operation == 'DELETE' ? oldObject.spec : object.spec"
  validations:
  - expression: >-
      variables.spec.driver == 'devices.agent-scheduler.io' && variables.spec.?nodeName.orValue('') in request.userInfo.?extra[?'authentication.kubernetes.io/node-name'].orValue([]) &&
      variables.spec.pool.name == variables.spec.nodeName
    reason: Forbidden
    message: agent-devices may write only its own ResourceSlices, for the node that it runs on
---
# A kubelet prepares a claim once, and gives its devices to every pod for which it is reserved.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: agent-devices-claims
  labels:
    app.kubernetes.io/name: agent-devices
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - {apiGroups: [resource.k8s.io], apiVersions: [v1], operations: [UPDATE], resources: [resourceclaims/status]}
  matchConditions:
  - name: for-an-agents-devices
    expression: object.?status.?allocation.?devices.?results.orValue([]).exists(result, result.driver == 'devices.agent-scheduler.io')
  variables:
  - name: users
    expression: object.status.?reservedFor.orValue([])
  validations:
  - expression: >-
      size(variables.users) == 0 || (size(variables.users) == 1 &&
      dyn(object.metadata).?ownerReferences.orValue([]).exists(owner, owner.uid == variables.users[0].uid) &&
      oldObject.?status.?reservedFor.orValue([]).all(user, user.uid == variables.users[0].uid))
    reason: Forbidden
    message: "a claim on an agent's devices is for one pod; ask for it with resourceClaimTemplateName: agent-devices"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: agent-devices-nodes
  labels:
    app.kubernetes.io/name: agent-devices
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  policyName: agent-devices-nodes
  validationActions: [Deny]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: agent-devices-slices
  labels:
    app.kubernetes.io/name: agent-devices
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  policyName: agent-devices-slices
  validationActions: [Deny]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: agent-devices-claims
  labels:
    app.kubernetes.io/name: agent-devices
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  policyName: agent-devices-claims
  validationActions: [Deny]
