{{- if .Values.policy.enabled -}}
{{- $settings := include "agent-scheduler.settings" . | fromYaml -}}
{{- $name := include "agent-scheduler.name" . -}}
{{- $account := include "agent-scheduler.account" . | toJson -}}
# RBAC cannot tell one pod from another, so this keeps the scheduler's account to the pods that it places.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ $name }}-own-pods
  labels:
    {{- include "agent-scheduler.labels" . | nindent 4 }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [UPDATE, DELETE], resources: [pods, pods/resize, pods/status]}
  matchConditions:
  - name: the-scheduler
    expression: >-
      request.userInfo.username == {{ $account }}
  variables:
  - name: profiles
    expression: >-
      {{ toJson $settings.profiles }}
  - name: bound
    expression: oldObject.spec.?nodeName.orValue('') != ''
  # A holder stays the scheduler's own when the profile is renamed.
  - name: own
    expression: >-
      oldObject.spec.schedulerName in variables.profiles ||
      (variables.bound && 'agent-scheduler.io/agent' in oldObject.metadata.?annotations.orValue({}))
  # Preemption marks its victims, and takes nominations back, in the status of any pod.
  - name: onlySchedulingStatusChanges
    expression: >-
      request.?subResource.orValue('') == 'status' &&
      object.metadata.?labels == oldObject.metadata.?labels &&
      object.metadata.?annotations == oldObject.metadata.?annotations &&
      dyn(object.metadata).?finalizers == dyn(oldObject.metadata).?finalizers &&
      object.status.?phase == oldObject.status.?phase &&
      object.status.?podIPs == oldObject.status.?podIPs &&
      object.status.?conditions.orValue([]).filter(c, c.type == 'Ready') == oldObject.status.?conditions.orValue([]).filter(c, c.type == 'Ready')
  validations:
  - expression: variables.own || request.operation == 'DELETE' || variables.onlySchedulingStatusChanges
    reason: Forbidden
    message: >-
      agent-scheduler may change only the pods that it places, which this policy takes to be those of {{ join " and " $settings.profiles }}
  # It tries a successor's size and images on the holder, as a dry run.
  - expression: "!variables.bound || request.operation == 'DELETE' || request.?dryRun.orValue(false) || object.spec == oldObject.spec"
    reason: Forbidden
    message: agent-scheduler may not change the spec of a pod that is bound
  - expression: >-
      variables.own || request.operation != 'DELETE' || oldObject.spec.schedulerName == 'agent-scheduler-placeholder' ||
      oldObject.status.?conditions.orValue([]).exists(c, c.type == 'DisruptionTarget' && c.?reason.orValue('') == 'PreemptionByScheduler')
    reason: Forbidden
    message: agent-scheduler may delete only the pods that it places or preempts
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ $name }}-placeholders
  labels:
    {{- include "agent-scheduler.labels" . | nindent 4 }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}
  matchConditions:
  - name: the-scheduler
    expression: >-
      request.userInfo.username == {{ $account }}
  validations:
  # Such a pod could reach nothing, and no Service or controller could select it, even if it were bound.
  - expression: >-
      object.spec.schedulerName == 'agent-scheduler-placeholder' && !object.spec.?automountServiceAccountToken.orValue(true) &&
      ['nodeName', 'volumes', 'resourceClaims', 'hostNetwork', 'hostPID', 'hostIPC'].all(key, !dyn(object.spec)[?key].hasValue()) &&
      (dyn(object.spec).containers + dyn(object.spec).?initContainers.orValue([])).all(container,
      container.image == 'localhost/agent-scheduler-placeholder:never-run' && !container.?securityContext.?privileged.orValue(false) &&
      ['command', 'args', 'envFrom', 'env', 'lifecycle', 'livenessProbe', 'readinessProbe', 'startupProbe'].all(key, !container[?key].hasValue())) &&
      object.metadata.?labels.orValue({}).all(key, key == 'agent-scheduler.io/placeholder')
    reason: Forbidden
    message: agent-scheduler may create only placeholders, which never run; if a webhook adds to them, exempt the label agent-scheduler.io/placeholder from it
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ $name }}-own-objects
  labels:
    {{- include "agent-scheduler.labels" . | nindent 4 }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE, DELETE], resources: [services]}
    - {apiGroups: [discovery.k8s.io], apiVersions: [v1], operations: [CREATE, UPDATE, DELETE], resources: [endpointslices]}
    - {apiGroups: [resource.k8s.io], apiVersions: [v1], operations: [CREATE], resources: [resourceclaimtemplates]}
  matchConditions:
  - name: the-scheduler
    expression: >-
      request.userInfo.username == {{ $account }}
  variables:
  - name: labels
    expression: "object == null ? {} : object.metadata.?labels.orValue({})"
  - name: oldLabels
    expression: "oldObject == null ? {} : oldObject.metadata.?labels.orValue({})"
  # The scheduler repairs an object whose labels someone has removed. Its managedFields still say who made it.
  - name: own
    expression: >-
      oldObject == null ? ('agent-scheduler.io/dns' in variables.labels || 'agent-scheduler.io/agent-service' in variables.labels) :
      ('agent-scheduler.io/dns' in variables.oldLabels || 'agent-scheduler.io/agent-service' in variables.oldLabels ||
      dyn(oldObject.metadata).?managedFields.orValue([]).exists(entry, entry.?manager.orValue('') == 'agent-scheduler'))
  validations:
  - expression: request.kind.kind == 'ResourceClaimTemplate' || variables.own
    reason: Forbidden
    message: agent-scheduler may write only the Services and EndpointSlices that it has made
  # Only the scheduler can give a pod that label, and only one that it places.
  - expression: >-
      request.kind.kind != 'Service' || object == null || dyn(object).spec.?clusterIP.orValue('') == 'None' ||
      ('agent-scheduler.io/service' in dyn(object).spec.?selector.orValue({}) && dyn(object).spec.?type.orValue('') != 'ExternalName' &&
      size(dyn(object).spec.?externalIPs.orValue([])) == 0)
    reason: Forbidden
    message: agent-scheduler may write only headless Services, and those that select an agent's holder and have no externalIPs
  # kube-proxy passes over a slice with this label, so none of ours can draw another Service's traffic.
  - expression: >-
      request.kind.kind != 'EndpointSlice' || object == null || 'service.kubernetes.io/headless' in variables.labels ||
      (oldObject != null && !('service.kubernetes.io/headless' in variables.oldLabels) &&
      variables.labels[?'kubernetes.io/service-name'] == variables.oldLabels[?'kubernetes.io/service-name'])
    reason: Forbidden
    message: agent-scheduler may write only the EndpointSlices of headless Services
  - expression: request.kind.kind != 'ResourceClaimTemplate' || object.metadata.name == 'agent-devices'
    reason: Forbidden
    message: agent-scheduler may create only the ResourceClaimTemplate agent-devices
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ $name }}-replicaset-status
  labels:
    {{- include "agent-scheduler.labels" . | nindent 4 }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - {apiGroups: [apps], apiVersions: [v1], operations: [UPDATE], resources: [replicasets/status]}
  matchConditions:
  - name: the-scheduler
    expression: >-
      request.userInfo.username == {{ $account }}
  validations:
  - expression: >-
      ['labels', 'annotations', 'finalizers', 'ownerReferences'].all(key, dyn(object.metadata)[?key] == dyn(oldObject.metadata)[?key]) &&
      ['replicas', 'readyReplicas', 'availableReplicas', 'observedGeneration'].all(key, dyn(object.status)[?key] == dyn(oldObject.status)[?key]) &&
      object.status.?conditions.orValue([]).map(c, [c.type, c.status]) == oldObject.status.?conditions.orValue([]).map(c, [c.type, c.status])
    reason: Forbidden
    message: agent-scheduler may only renew a condition that a ReplicaSet has
{{- range list "own-pods" "placeholders" "own-objects" "replicaset-status" }}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ $name }}-{{ . }}
  labels:
    {{- include "agent-scheduler.labels" $ | nindent 4 }}
spec:
  policyName: {{ $name }}-{{ . }}
  validationActions: [Deny]
{{- end }}
{{- end }}
