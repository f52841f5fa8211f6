# One media server on each of the nodes rack-001 to rack-100. agent-devices finds the GPUs.
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: agent-scheduler
  pluginConfig:
  - name: AgentIdentity
    args:
      pools:
      - name: media
        namespace: media
        podSelector: {matchLabels: {app: media}}
        agents:
        - name: media-{001..100}
          nodeSelector: {kubernetes.io/hostname: "rack-${index}"}
          devices:                  # every T4 and L4 of the node, or none
          - {name: gpus, label: gpu.agent-scheduler.io/*, values: [10de_1eb8, 10de_27b8], all: true, optional: true}
          params: {secretKey: common, diskShare: 50}
          nodeParams: {diskShare: example.com/disk-share}
        - name: media-007           # one GPU there is faulty
          devices: [{name: gpus, notIds: [0000-3b-00.0]}]
        - name: media-042           # has a password of its own
          params: {secretKey: "${name}"}
