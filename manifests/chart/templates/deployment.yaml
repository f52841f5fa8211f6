{{- $settings := include "agent-scheduler.settings" . | fromYaml -}}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ include "agent-scheduler.name" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "agent-scheduler.labels" . | nindent 4 }}
spec:
  replicas: {{ .Values.replicas }}
  {{- if gt (int .Values.replicas) 1 }}
  # A new pod preempts nobody, so on full nodes an old one has to make room for it.
  strategy:
    rollingUpdate: {maxUnavailable: 1}
  {{- end }}
  selector:
    matchLabels:
      {{- include "agent-scheduler.selector" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "agent-scheduler.labels" . | nindent 8 }}
      annotations:
        # A scheduler reads the names of its profiles only when it starts.
        checksum/profiles: {{ toJson $settings.profiles | sha256sum | trunc 16 | quote }}
        {{- with .Values.podAnnotations }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
    spec:
      serviceAccountName: {{ include "agent-scheduler.name" . }}
      schedulerName: {{ .Values.podSchedulerName | quote }}
      priorityClassName: {{ .Values.priorityClassName | default (include "agent-scheduler.name" .) | quote }}
      {{- range $field := list "imagePullSecrets" "nodeSelector" "tolerations" "affinity" }}
      {{- with get $.Values $field }}
      {{- toYaml (dict $field .) | nindent 6 }}
      {{- end }}
      {{- end }}
      {{- if not .Values.affinity }}
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm:
              topologyKey: kubernetes.io/hostname
              labelSelector:
                matchLabels:
                  {{- include "agent-scheduler.selector" . | nindent 18 }}
      {{- end }}
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile: {type: RuntimeDefault}
      containers:
      - name: agent-scheduler
        image: {{ include "agent-scheduler.image" . | quote }}
        imagePullPolicy: {{ .Values.image.pullPolicy }}
        command: [/agent-scheduler]
        args:
        - --config=/etc/agent-scheduler/config.yaml
        {{- if ne (include "agent-scheduler.name" .) "agent-scheduler" }}
        - --last-good-lease={{ include "agent-scheduler.lastGoodLease" . }}
        {{- end }}
        {{- if not .Values.scheduledEvents }}
        - --scheduled-events=false
        {{- end }}
        {{- if not .Values.podManagedFields }}
        - --pod-managed-fields=false
        {{- end }}
        {{- range .Values.extraArgs }}
        - {{ quote . }}
        {{- end }}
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
        {{- with .Values.resources }}
        resources:
          {{- toYaml . | nindent 10 }}
        {{- end }}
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
          name: {{ include "agent-scheduler.name" . }}
          # Without it, a scheduler starts from the last good roster.
          optional: true
