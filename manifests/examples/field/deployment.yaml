apiVersion: apps/v1
kind: Deployment
metadata:
  name: agent
  namespace: plant
spec:
  replicas: 10
  strategy:
    rollingUpdate: {maxUnavailable: 10%}    # one at a time, like the pool
  selector:
    matchLabels: {app: agent}
  template:
    metadata:
      labels: {app: agent}
    spec:
      schedulerName: agent-scheduler
      terminationGracePeriodSeconds: 2
      containers:
      - name: agent
        image: busybox:1.37
        command: [sh, -c, 'echo "I am $AGENT, epoch $EPOCH, port ${PORT:-none}"; touch /tmp/ready; exec sleep infinity']
        readinessProbe: {exec: {command: [test, -f, /tmp/ready]}, periodSeconds: 2}
        env:
        - name: AGENT
          valueFrom: {fieldRef: {fieldPath: "metadata.annotations['agent-scheduler.io/agent']"}}
        - name: EPOCH
          valueFrom: {fieldRef: {fieldPath: "metadata.annotations['agent-scheduler.io/epoch']"}}
        - name: PORT
          valueFrom: {fieldRef: {fieldPath: "metadata.annotations['device.agent-scheduler.io/port']"}}
        resources:
          requests: {cpu: 100m, memory: 32Mi}
