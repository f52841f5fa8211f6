# Generated from manifests/chart by make manifests. Do not edit.
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: agent-scheduler
  namespace: "agent-scheduler"
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: agent-scheduler
      app.kubernetes.io/instance: "agent-scheduler"
