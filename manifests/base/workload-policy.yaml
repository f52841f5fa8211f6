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
  - name: oldPod
    expression: "(request.kind.kind == 'CronJob' ? dyn(oldObject).spec.jobTemplate : dyn(oldObject)).spec.template"
  - name: oldPodAsksForUs
    expression: >-
      variables.oldPod.spec.schedulerName == 'default-scheduler' && (variables.oldPod.?metadata.?annotations[?'agent-scheduler.io/inject'].orValue('') == 'true' || variables.oldPod.?metadata.?annotations[?'agent-scheduler.io/inject-devices'].hasValue())
  - name: pod
    expression: "(request.kind.kind == 'CronJob' ? dyn(object).spec.jobTemplate : dyn(object)).spec.template"
  - name: podAsksForUs
    expression: >-
      variables.pod.spec.schedulerName == 'default-scheduler' && (variables.pod.?metadata.?annotations[?'agent-scheduler.io/inject'].orValue('') == 'true' || variables.pod.?metadata.?annotations[?'agent-scheduler.io/inject-devices'].hasValue())
  - name: wasOurs
    expression: >-
      (variables.oldPod.spec.schedulerName == "agent-scheduler" || variables.oldPodAsksForUs) && !has(variables.oldPod.spec.nodeName)
  # The annotation stands for the name only if the mutating policy is known to be there, or has been relied on already.
  - name: isOurs
    expression: >-
      (variables.pod.spec.schedulerName == "agent-scheduler" ||
      (variables.podAsksForUs && variables.oldPodAsksForUs)) && !has(variables.pod.spec.nodeName)
  # Kubernetes takes replicas that have been dropped from a manifest to mean 1.
  - name: fallsToOneReplica
    expression: >-
      variables.wasOurs && request.kind.kind in ['Deployment', 'StatefulSet'] && dyn(oldObject).spec.replicas > 1 && dyn(object).spec.replicas == 1
  - name: appliedReplicas
    expression: >-
      oldObject.metadata.?annotations[?'kubectl.kubernetes.io/last-applied-configuration'].orValue('').matches('[{,]"replicas":[0-9]')
  - name: appliesReplicas
    expression: >-
      object.metadata.?annotations[?'kubectl.kubernetes.io/last-applied-configuration'].orValue('').matches('[{,]"replicas":[0-9]')
  - name: replicasHaveAManager
    expression: >-
      dyn(object.metadata).?managedFields.orValue([]).exists(entry, entry.?fieldsV1[?'f:spec'][?'f:replicas'].hasValue())
  - name: replicasHadAManager
    expression: >-
      dyn(oldObject.metadata).?managedFields.orValue([]).exists(entry, entry.?fieldsV1[?'f:spec'][?'f:replicas'].hasValue())
  - name: replicasAreApplied
    expression: >-
      dyn(object.metadata).?managedFields.orValue([]).exists(entry, entry.operation == 'Apply' && entry.?fieldsV1[?'f:spec'][?'f:replicas'].hasValue())
  # Their requests look the same whether the 1 was written or is the default.
  - name: isHelmOrReplace
    expression: >-
      dyn(request.options).?fieldManager.orValue('').matches('^(helm|kubectl-replace)')
  validations:
  - expression: >-
      !variables.wasOurs || variables.isOurs ||
      object.metadata.?annotations[?'agent-scheduler.io/allow-scheduler-change'].orValue('') == 'true'
    reason: Forbidden
    message: >-
      its pods would get no agent. Keep schedulerName: agent-scheduler in the pod template, or the annotation that gives it that, and set no nodeName there.
      If you mean this change, annotate the workload with agent-scheduler.io/allow-scheduler-change=true
  - expression: >-
      !variables.fallsToOneReplica || variables.replicasHaveAManager || !variables.replicasHadAManager
    reason: Forbidden
    message: >-
      with replicas dropped from its manifest, all but one of its pods would stop. To keep them, first apply a manifest that has only its name and its
      present spec.replicas, with kubectl apply --server-side --field-manager=handover. If you mean one pod, write replicas: 1
  - expression: >-
      !variables.fallsToOneReplica || !variables.isHelmOrReplace || variables.replicasAreApplied
    reason: Forbidden
    message: >-
      with replicas dropped from its manifest, all but one of its pods would stop. Keep the present number there.
      If you mean one pod, first run kubectl scale --replicas=1
  - expression: >-
      !variables.fallsToOneReplica || variables.appliesReplicas || !variables.appliedReplicas
    reason: Forbidden
    message: >-
      with replicas dropped from its manifest, all but one of its pods would stop. To keep them, first run kubectl apply set-last-applied -f MANIFEST.
      If you mean one pod, write replicas: 1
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
