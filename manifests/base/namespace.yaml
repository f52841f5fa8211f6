# Generated from manifests/chart by make manifests. Do not edit.
---
apiVersion: v1
kind: Namespace
metadata:
  name: agent-scheduler
  labels:
    pod-security.kubernetes.io/enforce: restricted
