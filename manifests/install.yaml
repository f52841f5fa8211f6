# Generated from manifests/chart by make manifests. Do not edit.
---
apiVersion: v1
kind: Namespace
metadata:
  name: agent-scheduler
  labels:
    pod-security.kubernetes.io/enforce: restricted
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: agent-scheduler
  namespace: "agent-scheduler"
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.2.0"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: agent-scheduler
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.2.0"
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
# Replacing holders, handing agents over in a rollout, and following the number of agents.
- {apiGroups: [""], resources: [pods/eviction], verbs: [create]}
- {apiGroups: [resource.k8s.io], resources: [resourceclaimtemplates], verbs: [get]}
- {apiGroups: [apps], resources: [deployments], verbs: [list, watch]}
- {apiGroups: [apps], resources: [deployments/scale, replicasets/scale], verbs: [update]}
# The agents' DNS names.
- {apiGroups: [""], resources: [services], verbs: [create, update, delete]}
- {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [get, list, watch, create, update, delete]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: agent-scheduler
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.2.0"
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
    app.kubernetes.io/version: "v0.2.0"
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
    app.kubernetes.io/version: "v0.2.0"
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: agent-scheduler
subjects:
- kind: ServiceAccount
  name: agent-scheduler
  namespace: "agent-scheduler"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: agent-scheduler
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.2.0"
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
      (variables.annotations.filter(k, !(k in variables.oldAnnotations) || variables.oldAnnotations[k] != variables.annotations[k]) +
      variables.oldAnnotations.filter(k, !(k in variables.annotations)) +
      variables.labels.filter(k, !(k in variables.oldLabels) || variables.oldLabels[k] != variables.labels[k]) +
      variables.oldLabels.filter(k, !(k in variables.labels)))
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
  name: agent-scheduler
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.2.0"
spec:
  policyName: agent-scheduler
  validationActions: [Deny]
---
apiVersion: v1
kind: ConfigMap
data:
  config.yaml: |
    apiVersion: kubescheduler.config.k8s.io/v1
    kind: KubeSchedulerConfiguration
    profiles:
    - schedulerName: agent-scheduler
      pluginConfig:
      - name: AgentIdentity
        args:
          pools:
          - agents: []
            dns:
              enabled: false
            name: placeholder
            namespace: agent-scheduler
            podSelector:
              matchLabels:
                app: placeholder
metadata:
  name: agent-scheduler
  namespace: "agent-scheduler"
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.2.0"
    app.kubernetes.io/component: roster
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: agent-scheduler
  namespace: "agent-scheduler"
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.2.0"
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: agent-scheduler
      app.kubernetes.io/instance: "agent-scheduler"
  template:
    metadata:
      labels:
        app.kubernetes.io/name: agent-scheduler
        app.kubernetes.io/instance: "agent-scheduler"
        app.kubernetes.io/version: "v0.2.0"
    spec:
      serviceAccountName: agent-scheduler
      schedulerName: "default-scheduler"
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
        image: "agent-scheduler:v0.2.0"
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
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: agent-scheduler
  namespace: "agent-scheduler"
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.2.0"
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: agent-scheduler
      app.kubernetes.io/instance: "agent-scheduler"
