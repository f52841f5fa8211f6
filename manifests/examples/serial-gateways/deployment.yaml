apiVersion: apps/v1
kind: Deployment
metadata:
  name: gateway
  namespace: plant
spec:
  replicas: 4
  selector:
    matchLabels: {app: gateway}
  template:
    metadata:
      labels: {app: gateway}
    spec:
      schedulerName: agent-scheduler
      tolerations:
      - {key: example.com/shop-floor, operator: Exists}
      containers:
      - name: gateway
        image: busybox:1.37
        command: [sh, -c, '[ -z "$PORT_ID" ] || stty -F "/host/dev/agents/$PORT_ID" "$BAUD"; exec sleep infinity']
        env:
        - name: PORT_ID
          valueFrom: {fieldRef: {fieldPath: "metadata.annotations['device-id.agent-scheduler.io/port']"}}
        - name: BAUD
          valueFrom: {fieldRef: {fieldPath: "metadata.annotations['param.agent-scheduler.io/baud']"}}
        securityContext:
          privileged: true          # opening a host device takes it
        volumeMounts:
        - {name: dev, mountPath: /host/dev}
      volumes:
      - name: dev
        hostPath: {path: /dev, type: Directory}
