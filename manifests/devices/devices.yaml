# Generated from manifests/chart by make manifests. Do not edit.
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
