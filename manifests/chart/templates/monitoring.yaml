{{- if .Values.monitoring.readers }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ include "agent-scheduler.name" . }}-metrics
  labels:
    {{- include "agent-scheduler.labels" . | nindent 4 }}
rules:
- {nonResourceURLs: [/metrics], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: {{ include "agent-scheduler.name" . }}-metrics
  labels:
    {{- include "agent-scheduler.labels" . | nindent 4 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: {{ include "agent-scheduler.name" . }}-metrics
subjects:
{{ toYaml .Values.monitoring.readers }}
{{- end }}
{{- if .Values.monitoring.serviceMonitor.enabled }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ include "agent-scheduler.name" . }}-metrics
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "agent-scheduler.labels" . | nindent 4 }}
spec:
  clusterIP: None
  selector:
    {{- include "agent-scheduler.selector" . | nindent 4 }}
  ports:
  - {name: https, port: 10259, targetPort: https}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: {{ include "agent-scheduler.name" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "agent-scheduler.labels" . | nindent 4 }}
    {{- with .Values.monitoring.serviceMonitor.labels }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
spec:
  selector:
    matchLabels:
      {{- include "agent-scheduler.selector" . | nindent 6 }}
  endpoints:
  - port: https
    scheme: https
    interval: {{ .Values.monitoring.serviceMonitor.interval }}
    bearerTokenFile: /var/run/secrets/kubernetes.io/serviceaccount/token
    # Each replica makes itself a certificate when it starts.
    tlsConfig: {insecureSkipVerify: true}
{{- end }}
{{- if .Values.monitoring.alerts.enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ include "agent-scheduler.name" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "agent-scheduler.labels" . | nindent 4 }}
    {{- with .Values.monitoring.alerts.labels }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
spec:
  {{- .Files.Get "files/alerts.yaml" | trim | nindent 2 }}
{{- end }}
{{- if .Values.monitoring.dashboard.enabled }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "agent-scheduler.name" . }}-dashboard
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- /* Under the scheduler's own name, it would be taken for the roster. */}}
    app.kubernetes.io/name: agent-scheduler-dashboard
    app.kubernetes.io/instance: {{ .Release.Name | quote }}
    {{- with .Values.monitoring.dashboard.labels }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
data:
  agent-scheduler.json: |
    {{- .Files.Get "files/dashboard.json" | trim | nindent 4 }}
{{- end }}
