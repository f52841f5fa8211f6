# Generated from manifests/chart by make manifests. Do not edit.
---
# Pods that pass the scheduler by start with no agent, and a rollout would replace every holder with them.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: agent-scheduler-workloads
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    # A Job's template cannot change in these fields.
    - {apiGroups: [apps], apiVersions: [v1], operations: [UPDATE], resources: [daemonsets, deployments, replicasets, statefulsets]}
    - {apiGroups: [batch], apiVersions: [v1], operations: [UPDATE], resources: [cronjobs]}
    - {apiGroups: [""], apiVersions: [v1], operations: [UPDATE], resources: [replicationcontrollers]}
  variables:
  - name: oldPodSpec
    expression: "(request.kind.kind == 'CronJob' ? dyn(oldObject).spec.jobTemplate : dyn(oldObject)).spec.template.spec"
  - name: podSpec
    expression: "(request.kind.kind == 'CronJob' ? dyn(object).spec.jobTemplate : dyn(object)).spec.template.spec"
  - name: wasOurs
    expression: >-
      variables.oldPodSpec.schedulerName == "agent-scheduler" && !has(variables.oldPodSpec.nodeName)
  - name: isOurs
    expression: >-
      variables.podSpec.schedulerName == "agent-scheduler" && !has(variables.podSpec.nodeName)
  validations:
  - expression: >-
      !variables.wasOurs || variables.isOurs ||
      object.metadata.?annotations[?'agent-scheduler.io/allow-scheduler-change'].orValue('') == 'true'
    reason: Forbidden
    message: >-
      its pods would get no agent. Keep schedulerName: agent-scheduler in the pod template, and set no nodeName there.
      If you mean this change, annotate the workload with agent-scheduler.io/allow-scheduler-change=true
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: agent-scheduler-workloads
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  policyName: agent-scheduler-workloads
  validationActions: [Deny]
