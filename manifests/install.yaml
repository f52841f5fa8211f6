# Generated from manifests/chart by make manifests. Do not edit.
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: agent-scheduler
  namespace: "agent-scheduler"
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: agent-scheduler
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
rules:
# What any kube-scheduler reads.
- apiGroups: [""]
  resources: [namespaces, nodes, persistentvolumeclaims, persistentvolumes, pods, replicationcontrollers, services]
  verbs: [list, watch]
- {apiGroups: [apps], resources: [replicasets, statefulsets], verbs: [list, watch]}
- {apiGroups: [policy], resources: [poddisruptionbudgets], verbs: [list, watch]}
- apiGroups: [storage.k8s.io]
  resources: [csidrivers, csinodes, csistoragecapacities, storageclasses, volumeattachments]
  verbs: [list, watch]
- apiGroups: [resource.k8s.io]
  resources: [deviceclasses, devicetaintrules, resourceclaims, resourceslices]
  verbs: [list, watch]
# Binding, saying why a pod waits, and preemption.
- {apiGroups: [""], resources: [pods/binding], verbs: [create]}
- {apiGroups: [""], resources: [pods/status], verbs: [patch]}
- {apiGroups: [""], resources: [pods], verbs: [delete]}
- {apiGroups: ["", events.k8s.io], resources: [events], verbs: [create, patch]}
# Volumes that wait for their first consumer, and dynamic resource allocation.
- {apiGroups: [""], resources: [persistentvolumeclaims, persistentvolumes, pods/finalizers], verbs: [update]}
- {apiGroups: [resource.k8s.io], resources: [resourceclaims], verbs: [get, create, update, patch, delete]}
- {apiGroups: [resource.k8s.io], resources: [resourceclaims/binding, resourceclaims/status], verbs: [update, patch]}
# Checking who asks for /metrics.
- {apiGroups: [authentication.k8s.io], resources: [tokenreviews], verbs: [create]}
- {apiGroups: [authorization.k8s.io], resources: [subjectaccessreviews], verbs: [create]}
- {apiGroups: [""], resources: [configmaps], resourceNames: [extension-apiserver-authentication], verbs: [get, list, watch]}
# Writing the assignment on a pod.
- {apiGroups: [""], resources: [pods], verbs: [get, patch]}
# Giving a pod its agent's CPU and memory.
- {apiGroups: [""], resources: [pods/resize], verbs: [patch]}
# Binding an agent's volume to the claim of its next pod.
- {apiGroups: [""], resources: [persistentvolumes], verbs: [get]}
- {apiGroups: [""], resources: [persistentvolumeclaims], verbs: [get, patch]}
# Saying why a claim has not been made or provisioned.
- {apiGroups: [""], resources: [events], verbs: [list]}
# Making sure of a node's state before an agent fails over or is forgotten, and before its devices are freed.
- {apiGroups: [""], resources: [nodes], verbs: [get]}
# Replacing holders, handing agents over in a rollout, and following the number of agents.
- {apiGroups: [""], resources: [pods/eviction], verbs: [create]}
- {apiGroups: [apps], resources: [deployments], verbs: [list, watch]}
- {apiGroups: [apps], resources: [deployments/scale, replicasets/scale], verbs: [update]}
- {apiGroups: [scheduling.k8s.io], resources: [priorityclasses], verbs: [list]}
# Judging whether a successor would be made, and making a ReplicaSet that was refused try again.
- {apiGroups: [""], resources: [limitranges, resourcequotas], verbs: [list, watch]}
- {apiGroups: [apps], resources: [replicasets/status], verbs: [patch]}
# Judging a successor's claims, and keeping the template for agent-devices in each pool's namespace.
- {apiGroups: [resource.k8s.io], resources: [resourceclaimtemplates], verbs: [get, list, watch, create]}
# The tenants' pools and agents.
- {apiGroups: [agent-scheduler.io], resources: [agentpools, agents], verbs: [get, list, watch]}
- {apiGroups: [agent-scheduler.io], resources: [agentpools/status, agents/status], verbs: [update]}
# What kubectl agents disable stores in each pool's namespace.
- {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [agent-scheduler-lock-outs], verbs: [list, watch, update]}
# The agents' DNS names, and their own Services.
- {apiGroups: [""], resources: [services], verbs: [create, update, delete]}
- {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [get, list, watch, create, update, delete]}
# The placeholders of provisionNodes. The admission policy lets it create no other pod.
- {apiGroups: [""], resources: [pods], verbs: [create]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: agent-scheduler
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: agent-scheduler
subjects:
- kind: ServiceAccount
  name: agent-scheduler
  namespace: "agent-scheduler"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: agent-scheduler
  namespace: "agent-scheduler"
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
rules:
# Leader election, and the claims on agents and devices.
- {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, list, watch, create, update, delete]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: agent-scheduler
  namespace: "agent-scheduler"
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: agent-scheduler
subjects:
- kind: ServiceAccount
  name: agent-scheduler
  namespace: "agent-scheduler"
---
# Whoever may view or edit a namespace's pods may do the same with its AgentPools and Agents.
# Neither role may write a status.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: agent-scheduler-view
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
    rbac.authorization.k8s.io/aggregate-to-view: "true"
rules:
- {apiGroups: [agent-scheduler.io], resources: [agentpools, agents], verbs: [get, list, watch]}
- {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [agent-scheduler-lock-outs], verbs: [get, list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: agent-scheduler-edit
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
rules:
- {apiGroups: [agent-scheduler.io], resources: [agentpools, agents], verbs: [get, list, watch, create, update, patch, delete, deletecollection]}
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
---
# RBAC cannot tell one pod from another, so this keeps the scheduler's account to the pods that it places.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: agent-scheduler-own-pods
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [UPDATE, DELETE], resources: [pods, pods/resize, pods/status]}
  matchConditions:
  - name: the-scheduler
    expression: >-
      request.userInfo.username == "system:serviceaccount:agent-scheduler:agent-scheduler"
  variables:
  - name: profiles
    expression: >-
      ["agent-scheduler"]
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
      agent-scheduler may change only the pods that it places, which this policy takes to be those of agent-scheduler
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
  name: agent-scheduler-placeholders
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}
  matchConditions:
  - name: the-scheduler
    expression: >-
      request.userInfo.username == "system:serviceaccount:agent-scheduler:agent-scheduler"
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
  name: agent-scheduler-own-objects
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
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
      request.userInfo.username == "system:serviceaccount:agent-scheduler:agent-scheduler"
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
  name: agent-scheduler-replicaset-status
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - {apiGroups: [apps], apiVersions: [v1], operations: [UPDATE], resources: [replicasets/status]}
  matchConditions:
  - name: the-scheduler
    expression: >-
      request.userInfo.username == "system:serviceaccount:agent-scheduler:agent-scheduler"
  validations:
  - expression: >-
      ['labels', 'annotations', 'finalizers', 'ownerReferences'].all(key, dyn(object.metadata)[?key] == dyn(oldObject.metadata)[?key]) &&
      ['replicas', 'readyReplicas', 'availableReplicas', 'observedGeneration'].all(key, dyn(object.status)[?key] == dyn(oldObject.status)[?key]) &&
      object.status.?conditions.orValue([]).map(c, [c.type, c.status]) == oldObject.status.?conditions.orValue([]).map(c, [c.type, c.status])
    reason: Forbidden
    message: agent-scheduler may only renew a condition that a ReplicaSet has
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: agent-scheduler-own-pods
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  policyName: agent-scheduler-own-pods
  validationActions: [Deny]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: agent-scheduler-placeholders
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  policyName: agent-scheduler-placeholders
  validationActions: [Deny]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: agent-scheduler-own-objects
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  policyName: agent-scheduler-own-objects
  validationActions: [Deny]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: agent-scheduler-replicaset-status
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  policyName: agent-scheduler-replicaset-status
  validationActions: [Deny]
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
---
# A pod whose annotations for the mutating policy have had no effect would start with no agent, or with no device.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: agent-scheduler-annotations
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}
    - {apiGroups: [apps], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [deployments, statefulsets]}
  matchConditions:
  - name: is-annotated
    expression: >-
      (request.kind.kind == 'Pod' ? dyn(object) : dyn(object).spec.template).?metadata.?annotations.orValue({}).exists(key, key in ['agent-scheduler.io/inject', 'agent-scheduler.io/inject-devices'])
  - name: is-new
    expression: oldObject == null || dyn(oldObject).spec.template != dyn(object).spec.template
  variables:
  - name: pod
    expression: "(request.kind.kind == 'Pod' ? dyn(object) : dyn(object).spec.template)"
  - name: names
    expression: >-
      variables.pod.?metadata.?annotations[?'agent-scheduler.io/inject-devices'].orValue('').split(',').map(name, name.trim()).filter(name, name != '')
  - name: containers
    expression: (variables.pod.spec.?initContainers.orValue([]) + variables.pod.spec.containers).map(c, string(c.name))
  validations:
  - expression: >-
      variables.pod.metadata.annotations[?'agent-scheduler.io/inject'].orValue('true') in ['true', 'false']
    message: the annotation agent-scheduler.io/inject can only be "true" or "false"
  - expression: >-
      !('agent-scheduler.io/inject-devices' in variables.pod.metadata.annotations) ||
      (size(variables.names) > 0 && variables.names.all(name, name == '*' || name in variables.containers))
    messageExpression: >-
      'the annotation agent-scheduler.io/inject-devices must be "*", or some of these containers\' names with commas between them: ' + variables.containers.join(', ')
  - expression: >-
      request.kind.kind != 'Pod' || !(variables.pod.?metadata.?annotations[?'agent-scheduler.io/inject'].orValue('') == 'true' || variables.pod.?metadata.?annotations[?'agent-scheduler.io/inject-devices'].hasValue()) || (
      variables.pod.spec.schedulerName != 'default-scheduler' &&
      (size(variables.names) == 0 || variables.pod.spec.?resourceClaims.orValue([]).exists(c, c.?resourceClaimTemplateName.orValue('') == 'agent-devices')))
    reason: Forbidden
    message: >-
      its annotations rely on the mutating admission policy of agent-scheduler, which takes Kubernetes 1.36, and is not installed.
      Install it, or put schedulerName: agent-scheduler and the claim of agent-devices in the pod template
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: agent-scheduler-annotations
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  policyName: agent-scheduler-annotations
  validationActions: [Deny]
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: agent-scheduler
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
description: For the pods of agent-scheduler. No agent preempts them, and they preempt nobody.
# The highest value that is not reserved for the system.
value: 1000000000
preemptionPolicy: Never
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: agent-scheduler
  namespace: "agent-scheduler"
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  replicas: 2
  # A new pod preempts nobody, so on full nodes an old one has to make room for it.
  strategy:
    rollingUpdate: {maxUnavailable: 1}
  selector:
    matchLabels:
      app.kubernetes.io/name: agent-scheduler
      app.kubernetes.io/instance: "agent-scheduler"
  template:
    metadata:
      labels:
        app.kubernetes.io/name: agent-scheduler
        app.kubernetes.io/instance: "agent-scheduler"
        app.kubernetes.io/version: "v0.3.0"
      annotations:
        # A scheduler reads the names of its profiles only when it starts.
        checksum/profiles: "f17d843a43cb9d66"
    spec:
      serviceAccountName: agent-scheduler
      schedulerName: "default-scheduler"
      priorityClassName: "agent-scheduler"
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm:
              topologyKey: kubernetes.io/hostname
              labelSelector:
                matchLabels:
                  app.kubernetes.io/name: agent-scheduler
                  app.kubernetes.io/instance: "agent-scheduler"
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile: {type: RuntimeDefault}
      containers:
      - name: agent-scheduler
        image: "agent-scheduler:v0.3.0"
        imagePullPolicy: IfNotPresent
        command: [/agent-scheduler]
        args:
        - --config=/etc/agent-scheduler/config.yaml
        env:
        - name: POD_NAMESPACE
          valueFrom: {fieldRef: {fieldPath: metadata.namespace}}
        ports:
        - {name: https, containerPort: 10259}
        startupProbe:
          httpGet: {path: /livez, port: https, scheme: HTTPS}
          periodSeconds: 2
          failureThreshold: 150
        readinessProbe:
          httpGet: {path: /readyz, port: https, scheme: HTTPS}
          periodSeconds: 5
          timeoutSeconds: 5
        livenessProbe:
          httpGet: {path: /livez, port: https, scheme: HTTPS}
          timeoutSeconds: 10
          failureThreshold: 6
        resources:
          requests:
            cpu: 100m
            memory: 160Mi
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities: {drop: [ALL]}
        volumeMounts:
        # The whole directory: a file mounted by subPath would never be updated.
        - {name: config, mountPath: /etc/agent-scheduler, readOnly: true}
      volumes:
      - name: config
        configMap:
          name: agent-scheduler
          # Without it, a scheduler starts from the last good roster.
          optional: true
