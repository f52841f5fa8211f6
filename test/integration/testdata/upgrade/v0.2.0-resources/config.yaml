apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: agent-scheduler
  pluginConfig:
  - name: AgentIdentity
    args:
      deviceKinds:
      - {label: gpu.example.com/*, holders: 2}
      tenants:
      - namespaces: [plant]
        nodeSelector: {site: north}
        devices: [tty.agent-scheduler.io/*, gpu.example.com/*]
        maxAgents: 20
