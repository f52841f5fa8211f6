# The nodes that the demo simulates. On a real cluster, give yours such labels.
apiVersion: v1
kind: Node
metadata:
  name: server-1
  labels: {network: wired, topology.kubernetes.io/zone: office}
status:
  allocatable: {cpu: "2", memory: 4Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: server-2
  labels: {network: wired, topology.kubernetes.io/zone: office}
status:
  allocatable: {cpu: "2", memory: 4Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: terminal-1
  labels: {network: wired, rs232: "1", topology.kubernetes.io/zone: hall-a}
status:
  allocatable: {cpu: "1", memory: 1Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: terminal-2
  labels: {network: wireless, rs232: "2", topology.kubernetes.io/zone: hall-b}
status:
  allocatable: {cpu: "1", memory: 1Gi, pods: "110"}
