{{- if .Values.policy.enabled -}}
{{- $settings := include "agent-scheduler.settings" . | fromYaml -}}
{{- $scheduler := printf "system:serviceaccount:%s:%s" .Release.Namespace (include "agent-scheduler.name" .) -}}
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ include "agent-scheduler.name" . }}
  labels:
    {{- include "agent-scheduler.labels" . | nindent 4 }}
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
      !(request.userInfo.username in {{ prepend (.Values.policy.exemptUsers | default list) $scheduler | toJson }})
  {{- with .Values.policy.exemptGroups }}
  - name: not-in-an-exempt-group
    expression: >-
      !request.userInfo.?groups.orValue([]).exists(group, group in {{ toJson . }})
  {{- end }}
  # The scheduler replaces the keys of a pod that waits for it. Any other scheduler would keep them.
  - name: not-waiting-for-the-scheduler
    expression: >-
      request.kind.kind == 'Binding' ||
      dyn(object).spec.?nodeName.orValue('') != '' ||
      dyn(object).spec.?schedulerName.orValue('') != {{ toJson $settings.schedulerName }}
  variables:
  {{- range list "annotations" "labels" }}
  - name: {{ . }}
    expression: object.metadata.?{{ . }}.orValue({})
  - name: old{{ title . }}
    expression: "oldObject == null ? {} : oldObject.metadata.?{{ . }}.orValue({})"
  {{- end }}
  - name: changed
    expression: >-
      ({{ include "agent-scheduler.changedKeys" "annotations" }} +
      {{ include "agent-scheduler.changedKeys" "labels" }})
      .filter(k, k.startsWith('agent-scheduler.io/') || k.contains('.agent-scheduler.io/'))
  validations:
  - expression: size(variables.changed) == 0
    reason: Forbidden
    messageExpression: >-
      'only agent-scheduler may set, change or remove ' + variables.changed[0] +
      '. To restore a backup, see "Restoring a backup" in its docs/install.md'
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ include "agent-scheduler.name" . }}
  labels:
    {{- include "agent-scheduler.labels" . | nindent 4 }}
spec:
  policyName: {{ include "agent-scheduler.name" . }}
  validationActions: [Deny]
{{- end }}
