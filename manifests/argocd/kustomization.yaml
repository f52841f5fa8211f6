# A kustomize component that adds the health check to Argo CD's own ConfigMap.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
configMapGenerator:
- name: argocd-cm
  behavior: merge
  files:
  - resource.customizations.health.agent-scheduler.io_AgentPool=health.lua
  - resource.customizations.health.agent-scheduler.io_Agent=health.lua
