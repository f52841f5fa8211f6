{{- if .Values.policy.enabled -}}
{{- $settings := include "agent-scheduler.settings" . | fromYaml -}}
{{- $exempt := prepend (.Values.policy.exemptUsers | default list) (include "agent-scheduler.account" .) -}}
{{- /* This policy would refuse every assignment of an installation that is here already. Only an administrator can make these bindings. */ -}}
{{- range $binding := (lookup "rbac.authorization.k8s.io/v1" "ClusterRoleBinding" "" "").items -}}
  {{- if eq (dig "labels" "app.kubernetes.io/name" "" $binding.metadata) "agent-scheduler" -}}
    {{- range $binding.subjects -}}
      {{- if and (eq .kind "ServiceAccount") (eq .name $binding.metadata.name) -}}
        {{- $exempt = append $exempt (printf "system:serviceaccount:%s:%s" .namespace .name) | uniq -}}
      {{- end -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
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
      !(request.userInfo.username in {{ toJson $exempt }})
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
  name: {{ include "agent-scheduler.name" . }}
  labels:
    {{- include "agent-scheduler.labels" . | nindent 4 }}
spec:
  policyName: {{ include "agent-scheduler.name" . }}
  validationActions: [Deny]
{{- end }}
