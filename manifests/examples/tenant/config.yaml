# The platform's part: the team in namespace video may use the northern site, and its GPUs.
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: agent-scheduler
  pluginConfig:
  - name: AgentIdentity
    args:
      tenants:
      - namespaces: [video]
        nodeSelector: {site: north}
        devices: [gpu.example.com/*]
