# Generated from manifests/chart by make manifests. Do not edit.
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: agent-devices
  namespace: "agent-devices"
  labels:
    app.kubernetes.io/name: agent-devices
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: agent-devices
  labels:
    app.kubernetes.io/name: agent-devices
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
rules:
# Its node's labels and slots. An admission policy keeps it to those.
- {apiGroups: [""], resources: [nodes], verbs: [get, list, watch, patch]}
- {apiGroups: [resource.k8s.io], resources: [resourceslices], verbs: [get, list, watch, create, update, delete]}
# Finding out which agent a claim is for.
- {apiGroups: [resource.k8s.io], resources: [resourceclaims], verbs: [get]}
- {apiGroups: [""], resources: [pods], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: agent-devices
  labels:
    app.kubernetes.io/name: agent-devices
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: agent-devices
subjects:
- kind: ServiceAccount
  name: agent-devices
  namespace: "agent-devices"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: agent-devices
  namespace: "agent-scheduler"
  labels:
    app.kubernetes.io/name: agent-devices
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
rules:
# What a holder has been given, and which objects the scheduler asks about. A right to a Secret comes only from its own namespace.
- {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: agent-devices
  namespace: "agent-scheduler"
  labels:
    app.kubernetes.io/name: agent-devices
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: agent-devices
subjects:
- kind: ServiceAccount
  name: agent-devices
  namespace: "agent-devices"
