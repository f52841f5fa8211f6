apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: agent-scheduler
  pluginConfig:
  - name: AgentIdentity
    args:
      pools:
      - name: field
        namespace: plant
        podSelector: {matchLabels: {app: agent}}
        defaults:
          params: {logLevel: info, secretKey: common}
        agents:
        - name: agent{1..8}
          params: {unit: "${index}"}
        - name: agent9
          nodeSelector: {network: wired}
          devices:
          - {name: port, label: rs232, values: ["1"]}
          params: {baud: "9600", secretKey: agent9}
        - name: agent10
          nodeSelector: {network: wireless}
          devices:
          - {name: port, label: rs232, values: ["2"]}
          params: {zone: unknown}    # for a node without the label
          nodeParams: {zone: topology.kubernetes.io/zone}
