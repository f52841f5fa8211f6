# Three of the 100 nodes, as the tests simulate them. The rest have no GPU.
apiVersion: v1
kind: Node
metadata:
  name: rack-001
  labels: {kubernetes.io/hostname: rack-001, role: media, size.agent-scheduler.io/media: "3726", gpu.agent-scheduler.io/0000-3b-00.0: 10de_1eb8, gpu.agent-scheduler.io/0000-86-00.0: 10de_27b8}
status:
  allocatable: {cpu: "4", memory: 8Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: rack-002
  labels: {kubernetes.io/hostname: rack-002, role: media, gpu.agent-scheduler.io/0000-3b-00.0: 10de_102d}
status:
  allocatable: {cpu: "4", memory: 8Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: rack-007
  labels: {kubernetes.io/hostname: rack-007, role: media, gpu.agent-scheduler.io/0000-3b-00.0: 10de_1eb8, gpu.agent-scheduler.io/0000-86-00.0: 10de_1eb8}
status:
  allocatable: {cpu: "4", memory: 8Gi, pods: "110"}
