{{- if .Values.podDisruptionBudget.enabled -}}
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ include "agent-scheduler.name" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "agent-scheduler.labels" . | nindent 4 }}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "agent-scheduler.selector" . | nindent 6 }}
{{- end }}
