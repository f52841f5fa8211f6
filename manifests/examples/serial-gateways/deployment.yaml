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
      resourceClaims:
      - {name: devices, resourceClaimTemplateName: agent-devices}
      containers:
      - name: gateway
        image: busybox:1.37
        command: [sh, -c, '[ -z "$AGENT_DEVICE_PORT" ] || stty -F "$AGENT_DEVICE_PORT" "$AGENT_PARAM_BAUD" && touch /tmp/ready; exec sleep infinity']
        readinessProbe: {exec: {command: [test, -f, /tmp/ready]}, periodSeconds: 2}
        resources:
          claims: [{name: devices}]
        securityContext:
          runAsNonRoot: true
          runAsUser: 65532
          allowPrivilegeEscalation: false
          capabilities: {drop: [ALL]}
          seccompProfile: {type: RuntimeDefault}
