{{- $uses := include "agent-scheduler.perAgent" . | fromYaml -}}
{{- if or $uses.volumes $uses.resize -}}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ include "agent-scheduler.name" . }}-per-agent
  labels:
    {{- include "agent-scheduler.labels" . | nindent 4 }}
rules:
{{- if $uses.volumes }}
# Binding an agent's volume to the claim of its next pod.
- {apiGroups: [""], resources: [persistentvolumes], verbs: [get]}
- {apiGroups: [""], resources: [persistentvolumeclaims], verbs: [get, patch]}
{{- end }}
{{- if $uses.resize }}
# Giving a pod its agent's CPU and memory.
- {apiGroups: [""], resources: [pods/resize], verbs: [patch]}
{{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: {{ include "agent-scheduler.name" . }}-per-agent
  labels:
    {{- include "agent-scheduler.labels" . | nindent 4 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: {{ include "agent-scheduler.name" . }}-per-agent
subjects:
- kind: ServiceAccount
  name: {{ include "agent-scheduler.name" . }}
  namespace: {{ .Release.Namespace | quote }}
{{- end }}
