{{- if ne (toString .Values.rbac.aggregate) "false" -}}
# Whoever may view or edit a namespace's pods may do the same with its AgentPools and Agents.
# Neither role may write a status.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ include "agent-scheduler.name" . }}-view
  labels:
    {{- include "agent-scheduler.labels" . | nindent 4 }}
    rbac.authorization.k8s.io/aggregate-to-view: "true"
rules:
- {apiGroups: [agent-scheduler.io], resources: [agentpools, agents], verbs: [get, list, watch]}
- {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [agent-scheduler-lock-outs], verbs: [get, list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ include "agent-scheduler.name" . }}-edit
  labels:
    {{- include "agent-scheduler.labels" . | nindent 4 }}
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
rules:
- {apiGroups: [agent-scheduler.io], resources: [agentpools, agents], verbs: [get, list, watch, create, update, patch, delete, deletecollection]}
{{- end }}
