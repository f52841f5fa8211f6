apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: agent-scheduler
  pluginConfig:
  - name: AgentIdentity
    args:
      leaseNamespace: agent-scheduler
      unmatchedPods: Wait
      deviceKinds:
      - {label: gpu.example.com/*, holders: 2}
      - {label: camera.example.com/*, scope: Cluster}
      pools:
      - name: field
        namespace: plant
        podSelector: {matchLabels: {app: agent}}
        reservedTaints: [hardware]
        deployment: agent
        replicaPolicy: Placeable
        volumes: [data]
        rebalance: [Stranded, BetterPlace, NodeChanged]
        rebalanceAfter: 1h
        dns: {enabled: true, serviceName: agents, publishNotReady: true}
        update: {strategy: RollingUpdate, maxUnavailable: 40%, removalDelay: 10m}
        hardwareLostAfter: 1s
        defaults:
          params: {version: 1.10, country: NO, self: "${name}"}
          nodeParams: {zone: zone}
        agents:
        - name: unit-{01..04}
          params: {unit: "${index}"}
        - {name: unit-02, params: {country: null, note: "<é> & $${literal}"}}
        - name: unit-03
          unset: [nodeParams]
          failoverAfter: 5m
          resources: {agent: {requests: {cpu: 200m}}}
          images: {agent: v1}
          labels: {track: canary}
          devices:
          - {name: camera, label: camera.example.com/*}
        - {name: unit-04, disabled: true}
        - name: serial
          priority: 10
          nodeSelector: {network: wired}
          tolerates: [hardware]
          devices:
          - {name: port, label: rs232, values: [1]}
          - {name: radio, label: radio.example.com/*, optional: true}
          params: {baud: 9600}
        - name: render
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              nodeSelectorTerms:
              - matchExpressions: [{key: zone, operator: In, values: [office]}]
            preferredDuringSchedulingIgnoredDuringExecution:
            - {weight: 5, preference: {matchExpressions: [{key: zone, operator: Exists}]}}
          devices:
          - {name: gpus, label: gpu.example.com/*, notValues: [old], ids: ["*"], notIds: [z], all: true}
