{{- if include "agent-scheduler.injects" . -}}
{{- $settings := include "agent-scheduler.settings" . | fromYaml -}}
{{- $name := printf "%s-inject" (include "agent-scheduler.name" .) -}}
# For pods from other people's charts, which have podAnnotations, and no value for schedulerName or a claim.
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingAdmissionPolicy
metadata:
  name: {{ $name }}
  labels:
    {{- include "agent-scheduler.labels" . | nindent 4 }}
spec:
  failurePolicy: Fail
  # A sidecar that a webhook adds gets no device.
  reinvocationPolicy: Never
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}
  matchConditions:
  - name: is-annotated
    expression: >-
      {{ include "agent-scheduler.asksForInjection" "object" }}
  variables:
  - name: names
    expression: >-
      {{ include "agent-scheduler.injectedContainers" "object" }}
  - name: claim
    expression: >-
      (object.spec.?resourceClaims.orValue([]).filter(c, c.?resourceClaimTemplateName.orValue('') == 'agent-devices').map(c, c.name) + ['agent-devices'])[0]
  mutations:
  - patchType: ApplyConfiguration
    applyConfiguration:
      expression: >-
        Object{spec: Object.spec{schedulerName: object.spec.schedulerName == 'default-scheduler' ? {{ toJson $settings.schedulerName }} : object.spec.schedulerName}}
  - patchType: ApplyConfiguration
    applyConfiguration:
      expression: >-
        size(variables.names) == 0 ? Object{} : Object{spec: Object.spec{
        resourceClaims: [Object.spec.resourceClaims{name: variables.claim, resourceClaimTemplateName: 'agent-devices'}]
        {{- range list "initContainers" "containers" }},
        {{ . }}: object.spec.?{{ . }}.orValue([]).filter(c, '*' in variables.names || c.name in variables.names).map(c, Object.spec.{{ . }}{
        name: c.name, resources: Object.spec.{{ . }}.resources{claims: [Object.spec.{{ . }}.resources.claims{name: variables.claim}]}})
        {{- end }}
        }}
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingAdmissionPolicyBinding
metadata:
  name: {{ $name }}
  labels:
    {{- include "agent-scheduler.labels" . | nindent 4 }}
  annotations:
    agent-scheduler.io/scheduler: {{ quote $settings.schedulerName }}
spec:
  policyName: {{ $name }}
{{- end }}
