# A team's fleet of 100, with three agents that differ and one more. Its namespace must be among the scheduler's tenants.
apiVersion: agent-scheduler.io/v1
kind: AgentPool
metadata: {name: media, namespace: video}
spec:
  podSelector: {matchLabels: {app: agent}}
  deployment: agent
  defaults:
    params: {secretKey: common, logLevel: info}
  agents:
  - name: media-{001..100}
    params: {channel: "${index}"}
---
apiVersion: agent-scheduler.io/v1
kind: Agent
metadata:
  name: media-007
  namespace: video
  labels: {agent-scheduler.io/pool: media}
spec:
  devices:
  - {name: gpu, label: gpu.example.com/*}
---
apiVersion: agent-scheduler.io/v1
kind: Agent
metadata:
  name: media-042
  namespace: video
  labels: {agent-scheduler.io/pool: media}
spec:
  params: {secretKey: media-042}
  unset: [params.logLevel]
---
apiVersion: agent-scheduler.io/v1
kind: Agent
metadata:
  name: media-099
  namespace: video
  labels: {agent-scheduler.io/pool: media}
spec:
  priority: 10
  nodeSelector: {network: wired}
---
apiVersion: agent-scheduler.io/v1
kind: Agent
metadata:
  name: preview
  namespace: video
  labels: {agent-scheduler.io/pool: media}
spec:
  params: {channel: "0"}
