apiVersion: apps/v1
kind: Deployment
metadata:
  name: runner
  namespace: lab
spec:
  selector:
    matchLabels: {app: runner}
  template:
    metadata:
      labels: {app: runner}
    spec:
      schedulerName: agent-scheduler
      containers:
      - name: runner
        image: busybox:1.37
        command: [sh, -c, 'echo "testing on $ANDROID_SERIAL"; touch /tmp/ready; exec sleep infinity']
        readinessProbe: {exec: {command: [test, -f, /tmp/ready]}, periodSeconds: 2}
        env:
        - name: ANDROID_SERIAL
          valueFrom: {fieldRef: {fieldPath: "metadata.annotations['device-id.agent-scheduler.io/phone']"}}
        securityContext:
          privileged: true          # without agent-devices, opening a host device takes it
        volumeMounts:
        - {name: usb, mountPath: /dev/bus/usb}
      volumes:
      - name: usb
        hostPath: {path: /dev/bus/usb, type: Directory}
