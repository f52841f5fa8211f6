# Generated from manifests/chart by make manifests. Do not edit.
---
# For pods from other people's charts, which have podAnnotations, and no value for schedulerName or a claim.
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingAdmissionPolicy
metadata:
  name: agent-scheduler-inject
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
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
      (object.?metadata.?annotations[?'agent-scheduler.io/inject'].orValue('') == 'true' || object.?metadata.?annotations[?'agent-scheduler.io/inject-devices'].hasValue())
  variables:
  - name: names
    expression: >-
      object.?metadata.?annotations[?'agent-scheduler.io/inject-devices'].orValue('').split(',').map(name, name.trim()).filter(name, name != '')
  - name: claim
    expression: >-
      (object.spec.?resourceClaims.orValue([]).filter(c, c.?resourceClaimTemplateName.orValue('') == 'agent-devices').map(c, c.name) + ['agent-devices'])[0]
  mutations:
  - patchType: ApplyConfiguration
    applyConfiguration:
      expression: >-
        Object{spec: Object.spec{schedulerName: object.spec.schedulerName == 'default-scheduler' ? "agent-scheduler" : object.spec.schedulerName}}
  - patchType: ApplyConfiguration
    applyConfiguration:
      expression: >-
        size(variables.names) == 0 ? Object{} : Object{spec: Object.spec{
        resourceClaims: [Object.spec.resourceClaims{name: variables.claim, resourceClaimTemplateName: 'agent-devices'}],
        initContainers: object.spec.?initContainers.orValue([]).filter(c, '*' in variables.names || c.name in variables.names).map(c, Object.spec.initContainers{
        name: c.name, resources: Object.spec.initContainers.resources{claims: [Object.spec.initContainers.resources.claims{name: variables.claim}]}}),
        containers: object.spec.?containers.orValue([]).filter(c, '*' in variables.names || c.name in variables.names).map(c, Object.spec.containers{
        name: c.name, resources: Object.spec.containers.resources{claims: [Object.spec.containers.resources.claims{name: variables.claim}]}})
        }}
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingAdmissionPolicyBinding
metadata:
  name: agent-scheduler-inject
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
  annotations:
    agent-scheduler.io/scheduler: "agent-scheduler"
spec:
  policyName: agent-scheduler-inject
