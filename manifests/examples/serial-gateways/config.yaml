# Each agent runs ser2net, and serves a USB serial adapter that agent-devices finds, for example at press.gateways.plant.svc:2000.
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: agent-scheduler
  pluginConfig:
  - name: AgentIdentity
    args:
      pools:
      - name: gateways
        namespace: plant
        podSelector: {matchLabels: {app: gateway}}
        reservedTaints: [example.com/shop-floor]
        defaults:
          tolerates: [example.com/shop-floor]
          params: {baud: 9600}
          devices:
          - {name: port, label: tty.agent-scheduler.io/*}
        agents:
        - name: press               # wired to one adapter, known by its serial
          priority: 10
          devices: [{name: port, ids: [A50285BI]}]
          params: {baud: 115200}
        - name: meter{1..2}         # any FTDI adapter will do
          devices: [{name: port, values: [ftdi_sio]}]
        - name: historian           # no port, and not on the shop floor
          tolerates: null
          devices: null
