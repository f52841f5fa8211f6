# Nodes that suit this example, as the tests simulate them.
apiVersion: v1
kind: Node
metadata:
  name: office
  labels: {kubernetes.io/hostname: office}
status:
  allocatable: {cpu: "4", memory: 8Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: line-1
  labels: {tty.agent-scheduler.io/A50285BI: ftdi_sio, tty.agent-scheduler.io/B7710XQ2: ftdi_sio}
spec:
  taints: [{key: example.com/shop-floor, effect: NoSchedule}]
status:
  allocatable: {cpu: "4", memory: 8Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: line-2
  labels: {tty.agent-scheduler.io/C0417KL9: ftdi_sio, tty.agent-scheduler.io/port-1-4.0: ch341}
spec:
  taints: [{key: example.com/shop-floor, effect: NoSchedule}]
status:
  allocatable: {cpu: "4", memory: 8Gi, pods: "110"}
