# Generated from manifests/chart by make manifests. Do not edit.
---
apiVersion: v1
kind: ConfigMap
data:
  config.yaml: |
    apiVersion: kubescheduler.config.k8s.io/v1
    kind: KubeSchedulerConfiguration
    profiles:
    - schedulerName: agent-scheduler
      pluginConfig:
      - name: AgentIdentity
        args:
          pools:
          - agents: []
            dns:
              enabled: false
            name: placeholder
            namespace: agent-scheduler
            podSelector:
              matchLabels:
                app: placeholder
metadata:
  name: agent-scheduler
  namespace: "agent-scheduler"
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
    app.kubernetes.io/component: roster
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
