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
        image: example.com/ser2net  # Debian's, from the Dockerfile beside this file
        command: [/usr/sbin/ser2net, -n, -u, -Y]
        args:                       # ser2net reads each # as a new line
        - "connection: &port#  accepter: tcp,2000#  connector: serialdev,/dev/agent/port,$(BAUD)n81,local"
        env:
        - name: BAUD
          valueFrom: {fieldRef: {fieldPath: "metadata.annotations['param.agent-scheduler.io/baud']"}}
        ports: [{name: serial, containerPort: 2000}]
        resources:
          claims: [{name: devices}]
        securityContext:
          runAsNonRoot: true
          runAsUser: 65532
          allowPrivilegeEscalation: false
          capabilities: {drop: [ALL]}
          seccompProfile: {type: RuntimeDefault}
