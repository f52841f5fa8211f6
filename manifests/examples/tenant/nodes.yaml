apiVersion: v1
kind: Node
metadata:
  name: north-1
  labels: {site: north, network: wired}
status:
  allocatable: {cpu: "32", memory: 128Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: north-2
  labels: {site: north, gpu.example.com/0: l4}
status:
  allocatable: {cpu: "32", memory: 128Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: south-1
  labels: {site: south, network: wired, gpu.example.com/0: l4}
status:
  allocatable: {cpu: "32", memory: 128Gi, pods: "110"}
