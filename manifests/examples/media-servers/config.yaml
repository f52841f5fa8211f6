# A media server on each node that has the label role=media. agent-devices finds the GPUs, and the size of the media disk.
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
        deployment: media
        agents:
        - name: media-${node}
          each: {node: {matchLabels: {role: media}}}
          devices:                  # every T4 and L4 of the node, or none
          - {name: gpus, label: gpu.agent-scheduler.io/*, values: [10de_1eb8, 10de_27b8], all: true, optional: true}
          nodeParams: {disk: size.agent-scheduler.io/media}
          params:
            disk: 100               # in GiB, for a node that does not say
            cacheGiB: ${disk * 80 / 100}
            secretKey: common
        - name: media-rack-007      # one GPU there is faulty
          devices: [{name: gpus, notIds: [0000-3b-00.0]}]
        - name: media-rack-042      # has a password of its own
          params: {secretKey: "${name}"}
