# Generated from manifests/chart by make manifests. Do not edit.
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: agent-devices-nodes
  labels:
    app.kubernetes.io/name: agent-devices
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [UPDATE], resources: [nodes]}
  matchConditions:
  - name: the-daemon
    expression: >-
      request.userInfo.username == "system:serviceaccount:agent-devices:agent-devices"
  variables:
  - name: annotations
    expression: object.metadata.?annotations.orValue({})
  - name: oldAnnotations
    expression: oldObject.metadata.?annotations.orValue({})
  - name: changedAnnotations
    expression: >-
      variables.annotations.filter(k, !(k in variables.oldAnnotations) || variables.oldAnnotations[k] != variables.annotations[k]) + variables.oldAnnotations.filter(k, !(k in variables.annotations))
  - name: labels
    expression: object.metadata.?labels.orValue({})
  - name: oldLabels
    expression: oldObject.metadata.?labels.orValue({})
  - name: changedLabels
    expression: >-
      variables.labels.filter(k, !(k in variables.oldLabels) || variables.oldLabels[k] != variables.labels[k]) + variables.oldLabels.filter(k, !(k in variables.labels))
  validations:
  - expression: >-
      object.metadata.name in request.userInfo.?extra[?'authentication.kubernetes.io/node-name'].orValue([])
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
  name: agent-devices-slices
  labels:
    app.kubernetes.io/name: agent-devices
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - {apiGroups: [resource.k8s.io], apiVersions: [v1], operations: [CREATE, UPDATE, DELETE], resources: [resourceslices]}
  matchConditions:
  - name: the-daemon
    expression: >-
      request.userInfo.username == "system:serviceaccount:agent-devices:agent-devices"
  variables:
  # The driver and the node of a slice cannot change.
  - name: spec
    expression: "request.operation == 'DELETE' ? oldObject.spec : object.spec"
  validations:
  - expression: >-
      variables.spec.driver == 'devices.agent-scheduler.io' && variables.spec.?nodeName.orValue('') in request.userInfo.?extra[?'authentication.kubernetes.io/node-name'].orValue([]) &&
      variables.spec.pool.name == variables.spec.nodeName
    reason: Forbidden
    message: agent-devices may write only its own ResourceSlices, for the node that it runs on
---
# A kubelet prepares a claim once, and gives its devices to every pod for which it is reserved.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: agent-devices-claims
  labels:
    app.kubernetes.io/name: agent-devices
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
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
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: agent-devices-nodes
  labels:
    app.kubernetes.io/name: agent-devices
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  policyName: agent-devices-nodes
  validationActions: [Deny]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: agent-devices-slices
  labels:
    app.kubernetes.io/name: agent-devices
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  policyName: agent-devices-slices
  validationActions: [Deny]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: agent-devices-claims
  labels:
    app.kubernetes.io/name: agent-devices
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  policyName: agent-devices-claims
  validationActions: [Deny]
---
apiVersion: v1
kind: Namespace
metadata:
  name: "agent-devices"
  labels:
    app.kubernetes.io/name: agent-devices
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
    # The daemon mounts paths of its node.
    pod-security.kubernetes.io/enforce: privileged
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: agent-devices
  namespace: "agent-devices"
  labels:
    app.kubernetes.io/name: agent-devices
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: agent-devices
      app.kubernetes.io/instance: "agent-scheduler"
  # A node that is off would use up any lower limit. Running containers do not need the daemon.
  updateStrategy:
    rollingUpdate: {maxUnavailable: 100%}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: agent-devices
        app.kubernetes.io/instance: "agent-scheduler"
        app.kubernetes.io/version: "v0.3.0"
    spec:
      serviceAccountName: agent-devices
      schedulerName: "default-scheduler"
      # A pod with the claim can neither start nor finish terminating without the daemon.
      priorityClassName: system-node-critical
      tolerations: [{operator: Exists}]
      # With any other, the pod of a node that is off would stay, and hold up its successor and the deletion of the namespace.
      terminationGracePeriodSeconds: 0
      nodeSelector:
        kubernetes.io/os: linux
      containers:
      - name: agent-devices
        image: "agent-scheduler:v0.3.0"
        imagePullPolicy: IfNotPresent
        command: [/agent-devices]
        args:
        - "--host-root=/host"
        - "--lease-namespace=agent-scheduler"
        - "--kubelet-dir=/var/lib/kubelet"
        env:
        - name: NODE_NAME
          valueFrom: {fieldRef: {fieldPath: spec.nodeName}}
        resources:
          requests:
            cpu: 10m
            memory: 50Mi
        # It makes device files, and opens none.
        securityContext:
          runAsUser: 0
          runAsGroup: 0
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities: {drop: [ALL], add: [MKNOD]}
          seccompProfile: {type: RuntimeDefault}
          seLinuxOptions: {type: spc_t}
        volumeMounts:
        - {name: dev, mountPath: /host/dev}
        - {name: cdi, mountPath: /host/var/run/cdi}
        - {name: mounts, mountPath: /host/run/agent-scheduler}
        - {name: registry, mountPath: "/var/lib/kubelet/plugins_registry"}
        - {name: plugin, mountPath: "/var/lib/kubelet/plugins/devices.agent-scheduler.io"}
        - {name: vendor-cdi, mountPath: /host/etc/cdi, readOnly: true}
        - {name: nvidia, mountPath: "/host/run/nvidia", readOnly: true, mountPropagation: HostToContainer}
      volumes:
      - {name: dev, hostPath: {path: /dev, type: Directory}}
      - {name: cdi, hostPath: {path: /var/run/cdi, type: DirectoryOrCreate}}
      - {name: mounts, hostPath: {path: /run/agent-scheduler, type: DirectoryOrCreate}}
      - {name: registry, hostPath: {path: "/var/lib/kubelet/plugins_registry", type: Directory}}
      - {name: plugin, hostPath: {path: "/var/lib/kubelet/plugins/devices.agent-scheduler.io", type: DirectoryOrCreate}}
      - {name: vendor-cdi, hostPath: {path: "/etc/cdi", type: DirectoryOrCreate}}
      - {name: nvidia, hostPath: {path: "/run/nvidia", type: DirectoryOrCreate}}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata:
  name: devices.agent-scheduler.io
  labels:
    app.kubernetes.io/name: agent-devices
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  selectors:
  - cel: {expression: 'device.driver == "devices.agent-scheduler.io"'}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: agent-devices
  namespace: "agent-devices"
  labels:
    app.kubernetes.io/name: agent-devices
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: agent-devices
  labels:
    app.kubernetes.io/name: agent-devices
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
rules:
# Its node's labels and slots. An admission policy keeps it to those.
- {apiGroups: [""], resources: [nodes], verbs: [get, list, watch, patch]}
- {apiGroups: [resource.k8s.io], resources: [resourceslices], verbs: [get, list, watch, create, update, delete]}
# Finding out which agent a claim is for.
- {apiGroups: [resource.k8s.io], resources: [resourceclaims], verbs: [get]}
- {apiGroups: [""], resources: [pods], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: agent-devices
  labels:
    app.kubernetes.io/name: agent-devices
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: agent-devices
subjects:
- kind: ServiceAccount
  name: agent-devices
  namespace: "agent-devices"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: agent-devices
  namespace: "agent-scheduler"
  labels:
    app.kubernetes.io/name: agent-devices
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
rules:
# What a holder has been given, and which objects the scheduler asks about. A right to a Secret comes only from its own namespace.
- {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: agent-devices
  namespace: "agent-scheduler"
  labels:
    app.kubernetes.io/name: agent-devices
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: agent-devices
subjects:
- kind: ServiceAccount
  name: agent-devices
  namespace: "agent-devices"
