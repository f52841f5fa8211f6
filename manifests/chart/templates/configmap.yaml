{{- $config := include "agent-scheduler.config" . -}}
{{- $seesCluster := lookup "v1" "Namespace" "" "kube-system" -}}
{{- if $seesCluster -}}
  {{- include "agent-scheduler.keepRoster" . -}}
  {{- include "agent-scheduler.keepDaemon" . -}}
{{- end -}}
{{- /* What helm template prints may be applied over a roster, so it never has the placeholder. */ -}}
{{- if or $seesCluster (include "agent-scheduler.givesRoster" .) -}}
apiVersion: v1
kind: ConfigMap
data:
  {{- /* Helm deletes these words from its output, and JSON escapes them. */}}
  {{- if contains "<no value>" $config }}
  config.yaml: {{ toJson $config }}
  {{- else }}
  {{- toYaml (dict "config.yaml" $config) | nindent 2 }}
  {{- end }}
{{- /* Metadata comes last, since Helm trims the blank lines that end a document. */}}
metadata:
  name: {{ include "agent-scheduler.name" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "agent-scheduler.labels" . | nindent 4 }}
    app.kubernetes.io/component: roster
  annotations:
    {{- /* Flux would replace ${index} and ${name} with nothing. */}}
    kustomize.toolkit.fluxcd.io/substitute: disabled
    {{- /* Argo CD uses helm template, and would prune the roster when the values lose it. */}}
    argocd.argoproj.io/sync-options: Prune=false
{{- end }}
