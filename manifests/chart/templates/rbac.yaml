{{- $settings := include "agent-scheduler.settings" . | fromYaml -}}
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ include "agent-scheduler.name" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "agent-scheduler.labels" . | nindent 4 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ include "agent-scheduler.name" . }}
  labels:
    {{- include "agent-scheduler.labels" . | nindent 4 }}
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
- {apiGroups: [""], resources: [pods], verbs: [get, patch{{ if not .Values.podManagedFields }}, update{{ end }}]}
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
{{- if .Values.policy.enabled }}
# The placeholders of provisionNodes. The admission policy lets it create no other pod.
- {apiGroups: [""], resources: [pods], verbs: [create]}
{{- end }}
{{- with .Values.rbac.extraRules }}
{{ toYaml . }}
{{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: {{ include "agent-scheduler.name" . }}
  labels:
    {{- include "agent-scheduler.labels" . | nindent 4 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: {{ include "agent-scheduler.name" . }}
subjects:
- kind: ServiceAccount
  name: {{ include "agent-scheduler.name" . }}
  namespace: {{ .Release.Namespace | quote }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ include "agent-scheduler.name" . }}
  namespace: {{ $settings.leaseNamespace | quote }}
  labels:
    {{- include "agent-scheduler.labels" . | nindent 4 }}
rules:
# Leader election, and the claims on agents and devices.
- {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, list, watch, create, update, delete]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: {{ include "agent-scheduler.name" . }}
  namespace: {{ $settings.leaseNamespace | quote }}
  labels:
    {{- include "agent-scheduler.labels" . | nindent 4 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: {{ include "agent-scheduler.name" . }}
subjects:
- kind: ServiceAccount
  name: {{ include "agent-scheduler.name" . }}
  namespace: {{ .Release.Namespace | quote }}
{{- if ne $settings.leaseNamespace .Release.Namespace }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ include "agent-scheduler.name" . }}-last-good
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "agent-scheduler.labels" . | nindent 4 }}
rules:
# The last good file stays in the scheduler's own namespace, since a broken file does not say where the other Leases are.
- {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
- {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [{{ include "agent-scheduler.lastGoodLease" . | quote }}], verbs: [get, update]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: {{ include "agent-scheduler.name" . }}-last-good
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "agent-scheduler.labels" . | nindent 4 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: {{ include "agent-scheduler.name" . }}-last-good
subjects:
- kind: ServiceAccount
  name: {{ include "agent-scheduler.name" . }}
  namespace: {{ .Release.Namespace | quote }}
{{- end }}
