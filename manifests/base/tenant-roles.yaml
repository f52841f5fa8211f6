# Generated from manifests/chart by make manifests. Do not edit.
---
# Whoever may view or edit a namespace's pods may do the same with its AgentPools and Agents.
# Neither role may write a status.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: agent-scheduler-view
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
    rbac.authorization.k8s.io/aggregate-to-view: "true"
rules:
- {apiGroups: [agent-scheduler.io], resources: [agentpools, agents], verbs: [get, list, watch]}
- {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [agent-scheduler-lock-outs], verbs: [get, list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: agent-scheduler-edit
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
rules:
- {apiGroups: [agent-scheduler.io], resources: [agentpools, agents], verbs: [get, list, watch, create, update, patch, delete, deletecollection]}
