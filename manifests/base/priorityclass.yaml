# Generated from manifests/chart by make manifests. Do not edit.
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: agent-scheduler
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
description: For the pods of agent-scheduler. No agent preempts them, and they preempt nobody.
# The highest value that is not reserved for the system.
value: 1000000000
preemptionPolicy: Never
