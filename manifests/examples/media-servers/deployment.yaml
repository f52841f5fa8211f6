# Make the Secret first:
#   kubectl -n media create secret generic passwords --from-file=common --from-file=media-042
apiVersion: apps/v1
kind: Deployment
metadata:
  name: media
  namespace: media
spec:
  replicas: 100
  selector:
    matchLabels: {app: media}
  template:
    metadata:
      labels: {app: media}
    spec:
      schedulerName: agent-scheduler
      containers:
      - name: media
        image: busybox:1.37
        command: [sh, -c, 'test -f /etc/media/password && echo "GPUs: ${GPUS:-none}, disk: $DISK_SHARE%" && exec sleep infinity']
        env:
        - name: GPUS
          valueFrom: {fieldRef: {fieldPath: "metadata.annotations['device-id.agent-scheduler.io/gpus']"}}
        - name: DISK_SHARE
          valueFrom: {fieldRef: {fieldPath: "metadata.annotations['param.agent-scheduler.io/diskShare']"}}
        - name: SECRET_KEY
          valueFrom: {fieldRef: {fieldPath: "metadata.annotations['param.agent-scheduler.io/secretKey']"}}
        volumeMounts:
        - {name: passwords, mountPath: /etc/media/password, subPathExpr: $(SECRET_KEY), readOnly: true}
      volumes:
      - name: passwords
        secret: {secretName: passwords}
