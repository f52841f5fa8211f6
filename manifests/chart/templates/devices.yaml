{{- if .Values.devices.enabled -}}
{{- if not .Values.policy.enabled -}}
  {{- fail "devices.enabled needs policy.enabled: without the admission policy, anyone who may create a pod could forge an assignment and get a device" -}}
{{- end -}}
{{- $settings := include "agent-scheduler.settings" . | fromYaml -}}
{{- $name := include "agent-scheduler.devicesName" . -}}
{{- $devices := .Values.devices -}}
{{- $filesystemMounts := include "agent-scheduler.filesystemMounts" . | fromYamlArray -}}
{{- include "agent-scheduler.checkKinds" . -}}
{{- if $devices.createNamespace }}
{{- if eq $devices.namespace .Release.Namespace -}}
  {{- fail "devices.namespace is the release's own, so the chart cannot create it; choose another, or set devices.createNamespace to false" -}}
{{- end }}
apiVersion: v1
kind: Namespace
metadata:
  name: {{ $devices.namespace | quote }}
  labels:
    {{- include "agent-scheduler.devicesLabels" . | nindent 4 }}
    # The daemon mounts paths of its node.
    pod-security.kubernetes.io/enforce: privileged
---
{{- end }}
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata:
  name: devices.agent-scheduler.io
  labels:
    {{- include "agent-scheduler.devicesLabels" . | nindent 4 }}
spec:
  selectors:
  - cel: {expression: 'device.driver == "devices.agent-scheduler.io"'}
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: {{ $name }}
  namespace: {{ $devices.namespace | quote }}
  labels:
    {{- include "agent-scheduler.devicesLabels" . | nindent 4 }}
spec:
  selector:
    matchLabels:
      {{- include "agent-scheduler.devicesSelector" . | nindent 6 }}
  # A node that is off would use up any lower limit. Running containers do not need the daemon.
  updateStrategy:
    rollingUpdate: {maxUnavailable: 100%}
  template:
    metadata:
      labels:
        {{- include "agent-scheduler.devicesLabels" . | nindent 8 }}
    spec:
      serviceAccountName: {{ $name }}
      schedulerName: {{ .Values.podSchedulerName | quote }}
      # A pod with the claim can neither start nor finish terminating without the daemon.
      priorityClassName: system-node-critical
      tolerations: [{operator: Exists}]
      # With any other, the pod of a node that is off would stay, and hold up its successor and the deletion of the namespace.
      terminationGracePeriodSeconds: 0
      nodeSelector:
        {{- toYaml (merge (deepCopy $devices.nodeSelector) (dict "kubernetes.io/os" "linux")) | nindent 8 }}
      {{- with .Values.imagePullSecrets }}
      imagePullSecrets:
        {{- toYaml . | nindent 6 }}
      {{- end }}
      containers:
      - name: agent-devices
        image: {{ include "agent-scheduler.image" . | quote }}
        imagePullPolicy: {{ .Values.image.pullPolicy }}
        command: [/agent-devices]
        args:
        {{- $args := list "--host-root=/host" (print "--lease-namespace=" $settings.leaseNamespace) (print "--kubelet-dir=" $devices.kubeletDir) }}
        {{- if $devices.disks }}{{ $args = append $args "--disks" }}{{ end }}
        {{- if $devices.assumeCDI }}{{ $args = append $args "--assume-cdi" }}{{ end }}
        {{- range $devices.allow }}{{ $args = append $args (print "--allow=" .) }}{{ end }}
        {{- range $devices.deny }}{{ $args = append $args (print "--deny=" .) }}{{ end }}
        {{- range $devices.include }}{{ $args = append $args (print "--include=" .) }}{{ end }}
        {{- range $label, $path := $devices.paths }}{{ $args = append $args (print "--device=" $label "=" $path) }}{{ end }}
        {{- range $kind, $globs := $devices.kinds }}{{ range $globs }}{{ $args = append $args (print "--kind=" $kind "=" .) }}{{ end }}{{ end }}
        {{- if $devices.filesystems }}{{ $args = append $args "--filesystem-root=/filesystems" }}{{ end }}
        {{- range $key, $path := $devices.filesystems }}{{ $args = append $args (print "--filesystem=" $key "=" $path) }}{{ end }}
        {{- range concat $args $devices.extraArgs }}
        - {{ quote . }}
        {{- end }}
        env:
        - name: NODE_NAME
          valueFrom: {fieldRef: {fieldPath: spec.nodeName}}
        {{- with $devices.resources }}
        resources:
          {{- toYaml . | nindent 10 }}
        {{- end }}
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
        - {name: registry, mountPath: {{ print $devices.kubeletDir "/plugins_registry" | quote }}}
        - {name: plugin, mountPath: {{ print $devices.kubeletDir "/plugins/devices.agent-scheduler.io" | quote }}}
        {{- if $devices.vendorCDIDir }}
        - {name: vendor-cdi, mountPath: /host/etc/cdi, readOnly: true}
        {{- end }}
        {{- with $devices.nvidiaDriverDir }}
        - {name: nvidia, mountPath: {{ print "/host" . | quote }}, readOnly: true, mountPropagation: HostToContainer}
        {{- end }}
        {{- if $devices.disks }}
        - {name: proc, mountPath: /host/proc, readOnly: true}
        - {name: udev, mountPath: /host/run/udev/data, readOnly: true}
        {{- end }}
        {{- range $i, $path := $filesystemMounts }}
        - {name: filesystem-{{ $i }}, mountPath: {{ print "/filesystems" $path | quote }}, readOnly: true, mountPropagation: HostToContainer}
        {{- end }}
      volumes:
      - {name: dev, hostPath: {path: /dev, type: Directory}}
      - {name: cdi, hostPath: {path: /var/run/cdi, type: DirectoryOrCreate}}
      - {name: mounts, hostPath: {path: /run/agent-scheduler, type: DirectoryOrCreate}}
      - {name: registry, hostPath: {path: {{ print $devices.kubeletDir "/plugins_registry" | quote }}, type: Directory}}
      - {name: plugin, hostPath: {path: {{ print $devices.kubeletDir "/plugins/devices.agent-scheduler.io" | quote }}, type: DirectoryOrCreate}}
      {{- with $devices.vendorCDIDir }}
      - {name: vendor-cdi, hostPath: {path: {{ quote . }}, type: DirectoryOrCreate}}
      {{- end }}
      {{- with $devices.nvidiaDriverDir }}
      - {name: nvidia, hostPath: {path: {{ quote . }}, type: DirectoryOrCreate}}
      {{- end }}
      {{- if $devices.disks }}
      - {name: proc, hostPath: {path: /proc, type: Directory}}
      - {name: udev, hostPath: {path: /run/udev/data, type: DirectoryOrCreate}}
      {{- end }}
      {{- range $i, $path := $filesystemMounts }}
      - {name: filesystem-{{ $i }}, hostPath: {path: {{ quote $path }}, type: DirectoryOrCreate}}
      {{- end }}
{{- end }}
