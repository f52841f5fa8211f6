# Make the Secret first:
#   kubectl -n media create secret generic passwords --from-file=common --from-file=media-rack-042
apiVersion: apps/v1
kind: Deployment
metadata:
  name: media
  namespace: media
spec:
  selector:
    matchLabels: {app: media}
  template:
    metadata:
      labels: {app: media}
    spec:
      schedulerName: agent-scheduler
      resourceClaims:
      - {name: devices, resourceClaimTemplateName: agent-devices}
      containers:
      - name: media
        image: busybox:1.37
        command:
        - sh
        - -c
        - |
          test -f /etc/media/password || exit
          echo "cache: $AGENT_PARAM_CACHEGIB GiB"
          [ -z "$AGENT_DEVICE_GPUS" ] || ls "$AGENT_DEVICE_GPUS"
          touch /tmp/ready
          exec sleep infinity
        readinessProbe: {exec: {command: [test, -f, /tmp/ready]}, periodSeconds: 2}
        resources:
          claims: [{name: devices}]
        env:                        # subPathExpr sees only the variables that are written here
        - name: SECRET_KEY
          valueFrom: {fieldRef: {fieldPath: "metadata.annotations['param.agent-scheduler.io/secretKey']"}}
        volumeMounts:
        - {name: passwords, mountPath: /etc/media/password, subPathExpr: $(SECRET_KEY), readOnly: true}
      volumes:
      - name: passwords
        secret: {secretName: passwords}
