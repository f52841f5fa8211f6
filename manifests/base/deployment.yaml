# Generated from manifests/chart by make manifests. Do not edit.
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: agent-scheduler
  namespace: "agent-scheduler"
  labels:
    app.kubernetes.io/name: agent-scheduler
    app.kubernetes.io/instance: "agent-scheduler"
    app.kubernetes.io/version: "v0.3.0"
spec:
  replicas: 2
  # A new pod preempts nobody, so on full nodes an old one has to make room for it.
  strategy:
    rollingUpdate: {maxUnavailable: 1}
  selector:
    matchLabels:
      app.kubernetes.io/name: agent-scheduler
      app.kubernetes.io/instance: "agent-scheduler"
  template:
    metadata:
      labels:
        app.kubernetes.io/name: agent-scheduler
        app.kubernetes.io/instance: "agent-scheduler"
        app.kubernetes.io/version: "v0.3.0"
      annotations:
        # A scheduler reads the names of its profiles only when it starts.
        checksum/profiles: "f17d843a43cb9d66"
    spec:
      serviceAccountName: agent-scheduler
      schedulerName: "default-scheduler"
      priorityClassName: "agent-scheduler"
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm:
              topologyKey: kubernetes.io/hostname
              labelSelector:
                matchLabels:
                  app.kubernetes.io/name: agent-scheduler
                  app.kubernetes.io/instance: "agent-scheduler"
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile: {type: RuntimeDefault}
      containers:
      - name: agent-scheduler
        image: "agent-scheduler:v0.3.0"
        imagePullPolicy: IfNotPresent
        command: [/agent-scheduler]
        args:
        - --config=/etc/agent-scheduler/config.yaml
        env:
        - name: POD_NAMESPACE
          valueFrom: {fieldRef: {fieldPath: metadata.namespace}}
        ports:
        - {name: https, containerPort: 10259}
        startupProbe:
          httpGet: {path: /livez, port: https, scheme: HTTPS}
          periodSeconds: 2
          failureThreshold: 150
        readinessProbe:
          httpGet: {path: /readyz, port: https, scheme: HTTPS}
          periodSeconds: 5
          timeoutSeconds: 5
        livenessProbe:
          httpGet: {path: /livez, port: https, scheme: HTTPS}
          timeoutSeconds: 10
          failureThreshold: 6
        resources:
          requests:
            cpu: 100m
            memory: 160Mi
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities: {drop: [ALL]}
        volumeMounts:
        # The whole directory: a file mounted by subPath would never be updated.
        - {name: config, mountPath: /etc/agent-scheduler, readOnly: true}
      volumes:
      - name: config
        configMap:
          name: agent-scheduler
          # Without it, a scheduler starts from the last good roster.
          optional: true
