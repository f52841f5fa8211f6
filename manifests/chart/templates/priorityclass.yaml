{{- if not .Values.priorityClassName -}}
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: {{ include "agent-scheduler.name" . }}
  labels:
    {{- include "agent-scheduler.labels" . | nindent 4 }}
description: For the pods of agent-scheduler. No agent preempts them, and they preempt nobody.
# The highest value that is not reserved for the system.
value: 1000000000
preemptionPolicy: Never
{{- end }}
