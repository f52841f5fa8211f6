# Generated from manifests/chart by make manifests. Do not edit.
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: agent-scheduler
  namespace: "agent-scheduler"
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: agent-scheduler
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
rules:
# What any kube-scheduler reads.
- apiGroups: [""]
  resources: [namespaces, nodes, persistentvolumeclaims, persistentvolumes, pods, replicationcontrollers, services]
  verbs: [list, watch]
- {apiGroups: [apps], resources: [replicasets, statefulsets], verbs: [list, watch]}
- {apiGroups: [policy], resources: [poddisruptionbudgets], verbs: [list, watch]}
- apiGroups: [storage.k8s.io]
  resources: [csidrivers, csinodes, csistoragecapacities, storageclasses, volumeattachments]
  verbs: [list, watch]
- apiGroups: [resource.k8s.io]
  resources: [deviceclasses, devicetaintrules, resourceclaims, resourceslices]
  verbs: [list, watch]
# Binding, saying why a pod waits, and preemption.
- {apiGroups: [""], resources: [pods/binding], verbs: [create]}
- {apiGroups: [""], resources: [pods/status], verbs: [patch]}
- {apiGroups: [""], resources: [pods], verbs: [delete]}
- {apiGroups: ["", events.k8s.io], resources: [events], verbs: [create, patch]}
# Volumes that wait for their first consumer, and dynamic resource allocation.
- {apiGroups: [""], resources: [persistentvolumeclaims, persistentvolumes, pods/finalizers], verbs: [update]}
- {apiGroups: [resource.k8s.io], resources: [resourceclaims], verbs: [get, create, update, patch, delete]}
- {apiGroups: [resource.k8s.io], resources: [resourceclaims/binding, resourceclaims/status], verbs: [update, patch]}
# Checking who asks for /metrics.
- {apiGroups: [authentication.k8s.io], resources: [tokenreviews], verbs: [create]}
- {apiGroups: [authorization.k8s.io], resources: [subjectaccessreviews], verbs: [create]}
- {apiGroups: [""], resources: [configmaps], resourceNames: [extension-apiserver-authentication], verbs: [get, list, watch]}
# Writing the assignment on a pod.
- {apiGroups: [""], resources: [pods], verbs: [get, patch]}
# Giving a pod its agent's CPU and memory.
- {apiGroups: [""], resources: [pods/resize], verbs: [patch]}
# Binding an agent's volume to the claim of its next pod.
- {apiGroups: [""], resources: [persistentvolumes], verbs: [get]}
- {apiGroups: [""], resources: [persistentvolumeclaims], verbs: [get, patch]}
# Saying why a claim has not been made or provisioned.
- {apiGroups: [""], resources: [events], verbs: [list]}
# Making sure of a node's state before an agent fails over or is forgotten, and before its devices are freed.
- {apiGroups: [""], resources: [nodes], verbs: [get]}
# Replacing holders, handing agents over in a rollout, and following the number of agents.
- {apiGroups: [""], resources: [pods/eviction], verbs: [create]}
- {apiGroups: [apps], resources: [deployments], verbs: [list, watch]}
- {apiGroups: [apps], resources: [deployments/scale, replicasets/scale], verbs: [update]}
- {apiGroups: [scheduling.k8s.io], resources: [priorityclasses], verbs: [list]}
# Judging whether a successor would be made, and making a ReplicaSet that was refused try again.
- {apiGroups: [""], resources: [limitranges, resourcequotas], verbs: [list, watch]}
- {apiGroups: [apps], resources: [replicasets/status], verbs: [patch]}
# Judging a successor's claims, and keeping the template for agent-devices in each pool's namespace.
- {apiGroups: [resource.k8s.io], resources: [resourceclaimtemplates], verbs: [get, list, watch, create]}
# The tenants' pools and agents.
- {apiGroups: [agent-scheduler.io], resources: [agentpools, agents], verbs: [get, list, watch]}
- {apiGroups: [agent-scheduler.io], resources: [agentpools/status, agents/status], verbs: [update]}
# What kubectl agents disable stores in each pool's namespace.
- {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [agent-scheduler-lock-outs], verbs: [list, watch, update]}
# The agents' DNS names, and their own Services.
- {apiGroups: [""], resources: [services], verbs: [create, update, delete]}
- {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [get, list, watch, create, update, delete]}
# The placeholders of provisionNodes. The admission policy lets it create no other pod.
- {apiGroups: [""], resources: [pods], verbs: [create]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: agent-scheduler
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: agent-scheduler
subjects:
- kind: ServiceAccount
  name: agent-scheduler
  namespace: "agent-scheduler"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: agent-scheduler
  namespace: "agent-scheduler"
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
rules:
# Leader election, and the claims on agents and devices.
- {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, list, watch, create, update, delete]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: agent-scheduler
  namespace: "agent-scheduler"
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: agent-scheduler
subjects:
- kind: ServiceAccount
  name: agent-scheduler
  namespace: "agent-scheduler"
