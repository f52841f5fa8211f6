# Generated from manifests/chart by make manifests. Do not edit.
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: agent-scheduler-per-agent
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
rules:
# Binding an agent's volume to the claim of its next pod.
- {apiGroups: [""], resources: [persistentvolumes], verbs: [get]}
- {apiGroups: [""], resources: [persistentvolumeclaims], verbs: [get, patch]}
# Giving a pod its agent's CPU and memory.
- {apiGroups: [""], resources: [pods/resize], verbs: [patch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: agent-scheduler-per-agent
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: agent-scheduler-per-agent
subjects:
- kind: ServiceAccount
  name: agent-scheduler
  namespace: "agent-scheduler"
