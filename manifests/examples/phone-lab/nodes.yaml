# Nodes that suit this example, as the tests simulate them.
apiVersion: v1
kind: Node
metadata:
  name: bench-1
  labels: {usb.example.com/R58M41AAAAA: "04e8_6860", usb.example.com/R58M42BBBBB: "04e8_6860", usb.example.com/R58M43CCCCC: "04e8_6860"}
status:
  allocatable: {cpu: "4", memory: 8Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: bench-2
  labels: {usb.example.com/1A011FDF6000AB: 18d1_4ee7, usb.example.com/2B022FDH3000CD: 18d1_4ee7, usb.example.com/KBD0001: 046d_c31c}
status:
  allocatable: {cpu: "4", memory: 8Gi, pods: "110"}
