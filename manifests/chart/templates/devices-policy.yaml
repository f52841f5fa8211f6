{{- if .Values.devices.enabled -}}
{{- $name := include "agent-scheduler.devicesName" . -}}
{{- $daemon := printf "system:serviceaccount:%s:%s" .Values.devices.namespace $name | toJson -}}
{{- $ownNode := "request.userInfo.?extra[?'authentication.kubernetes.io/node-name'].orValue([])" -}}
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ $name }}-nodes
  labels:
    {{- include "agent-scheduler.devicesLabels" . | nindent 4 }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [UPDATE], resources: [nodes]}
  matchConditions:
  - name: the-daemon
    expression: >-
      request.userInfo.username == {{ $daemon }}
  variables:
  {{- range list "annotations" "labels" }}
  - name: {{ . }}
    expression: object.metadata.?{{ . }}.orValue({})
  - name: old{{ title . }}
    expression: oldObject.metadata.?{{ . }}.orValue({})
  - name: changed{{ title . }}
    expression: >-
      {{ include "agent-scheduler.changedKeys" . }}
  {{- end }}
  validations:
  - expression: >-
      object.metadata.name in {{ $ownNode }}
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
  name: {{ $name }}-slices
  labels:
    {{- include "agent-scheduler.devicesLabels" . | nindent 4 }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - {apiGroups: [resource.k8s.io], apiVersions: [v1], operations: [CREATE, UPDATE, DELETE], resources: [resourceslices]}
  matchConditions:
  - name: the-daemon
    expression: >-
      request.userInfo.username == {{ $daemon }}
  variables:
  # The driver and the node of a slice cannot change.
  - name: spec
    expression: "request.operation == 'DELETE' ? oldObject.spec : object.spec"
  validations:
  - expression: >-
      variables.spec.driver == 'devices.agent-scheduler.io' && variables.spec.?nodeName.orValue('') in {{ $ownNode }} &&
      variables.spec.pool.name == variables.spec.nodeName
    reason: Forbidden
    message: agent-devices may write only its own ResourceSlices, for the node that it runs on
---
# A kubelet prepares a claim once, and gives its devices to every pod for which it is reserved.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ $name }}-claims
  labels:
    {{- include "agent-scheduler.devicesLabels" . | nindent 4 }}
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
{{- range list "nodes" "slices" "claims" }}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ $name }}-{{ . }}
  labels:
    {{- include "agent-scheduler.devicesLabels" $ | nindent 4 }}
spec:
  policyName: {{ $name }}-{{ . }}
  validationActions: [Deny]
{{- end }}
{{- end }}
