# The scheduler keeps the replicas, so the manifest has none.
apiVersion: apps/v1
kind: Deployment
metadata: {name: agent, namespace: video}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata:
      labels: {app: agent}
    spec:
      schedulerName: agent-scheduler
      containers:
      - name: agent
        image: example.com/media-agent:1.0
        readinessProbe: {httpGet: {path: /ready, port: 8080}}
        env:
        - name: CHANNEL
          valueFrom: {fieldRef: {fieldPath: "metadata.annotations['param.agent-scheduler.io/channel']"}}
