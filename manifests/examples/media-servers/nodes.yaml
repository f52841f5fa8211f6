# Three of the 100 nodes, as the tests simulate them. The rest have no GPU.
apiVersion: v1
kind: Node
metadata:
  name: rack-001
  labels: {kubernetes.io/hostname: rack-001, example.com/disk-share: "80", gpu.example.com/1324021040001: t4, gpu.example.com/1324021040002: l40s}
status:
  allocatable: {cpu: "4", memory: 8Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: rack-002
  labels: {kubernetes.io/hostname: rack-002, gpu.example.com/0320117050003: k80}
status:
  allocatable: {cpu: "4", memory: 8Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: rack-007
  labels: {kubernetes.io/hostname: rack-007, gpu.example.com/1324021044187: t4, gpu.example.com/1324021044188: t4}
status:
  allocatable: {cpu: "4", memory: 8Gi, pods: "110"}
