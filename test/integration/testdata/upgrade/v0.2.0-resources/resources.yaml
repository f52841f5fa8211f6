apiVersion: agent-scheduler.io/v1
kind: AgentPool
metadata: {namespace: plant, name: field}
spec:
  podSelector: {matchLabels: {app: agent}}
  reservedTaints: [hardware]
  deployment: agent
  volumes: [data]
  dns: {serviceName: agents}
  update: {maxUnavailable: 2}
  hardwareLostAfter: 1s
  defaults:
    params: {version: "1.10", self: "${name}"}
    nodeParams: {zone: zone}
  agents:
  - name: unit-{01..03}
    params: {unit: "${index}"}
  - name: render
    devices: [{name: gpu, label: gpu.example.com/*, values: [t4]}]
---
apiVersion: agent-scheduler.io/v1
kind: Agent
metadata: {namespace: plant, name: unit-02, labels: {agent-scheduler.io/pool: field}}
spec:
  unset: [params.version]
  params: {note: "<é> & $${literal}"}
  resources: {agent: {requests: {cpu: 200m}}}
  labels: {track: canary}
---
apiVersion: agent-scheduler.io/v1
kind: Agent
metadata: {namespace: plant, name: unit-03, labels: {agent-scheduler.io/pool: field}}
spec:
  disabled: true
---
apiVersion: agent-scheduler.io/v1
kind: Agent
metadata: {namespace: plant, name: field-press, labels: {agent-scheduler.io/pool: field}}
spec:
  agentName: press
  priority: 10
  tolerates: [hardware]
  devices: [{name: port, label: tty.agent-scheduler.io/*, ids: [A50285BI]}]
  params: {baud: "9600"}
