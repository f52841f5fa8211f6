{{- if .Values.devices.enabled -}}
{{- $settings := include "agent-scheduler.settings" . | fromYaml -}}
{{- $name := include "agent-scheduler.devicesName" . -}}
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ $name }}
  namespace: {{ .Values.devices.namespace | quote }}
  labels:
    {{- include "agent-scheduler.devicesLabels" . | nindent 4 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $name }}
  labels:
    {{- include "agent-scheduler.devicesLabels" . | nindent 4 }}
rules:
# Its node's labels and slots. An admission policy keeps it to those.
- {apiGroups: [""], resources: [nodes], verbs: [get, list, watch, patch]}
- {apiGroups: [resource.k8s.io], resources: [resourceslices], verbs: [get, list, watch, create, update, delete]}
# Finding out which agent a claim is for.
- {apiGroups: [resource.k8s.io], resources: [resourceclaims], verbs: [get]}
- {apiGroups: [""], resources: [pods], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ $name }}
  namespace: {{ $settings.leaseNamespace | quote }}
  labels:
    {{- include "agent-scheduler.devicesLabels" . | nindent 4 }}
rules:
# What a holder has been given, and which objects the scheduler asks about. A right to a Secret comes only from its own namespace.
- {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, list, watch]}
{{- range list "ClusterRole" "Role" }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ . }}Binding
metadata:
  name: {{ $name }}
  {{- if eq . "Role" }}
  namespace: {{ $settings.leaseNamespace | quote }}
  {{- end }}
  labels:
    {{- include "agent-scheduler.devicesLabels" $ | nindent 4 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: {{ . }}
  name: {{ $name }}
subjects:
- kind: ServiceAccount
  name: {{ $name }}
  namespace: {{ $.Values.devices.namespace | quote }}
{{- end }}
{{- end }}
