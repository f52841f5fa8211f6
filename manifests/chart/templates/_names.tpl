{{/* The name of every object but those of monitoring, which add to it. */}}
{{- define "agent-scheduler.name" -}}
{{- $name := ternary .Release.Name (printf "%s-%s" .Release.Name .Chart.Name) (contains .Chart.Name .Release.Name) -}}
{{- $name | trunc 53 | trimSuffix "-" -}}
{{- end -}}

{{/* The Lease of the file's last good version. Each release has its own, unless extraArgs names one. */}}
{{- define "agent-scheduler.lastGoodLease" -}}
{{- $name := include "agent-scheduler.name" . -}}
{{- $lease := eq $name "agent-scheduler" | ternary "last-good-file" (printf "last-good-file-%s" $name) -}}
{{- range regexFindAll "--last-good-lease[= ][^ ]+" (join " " .Values.extraArgs) -1 -}}
  {{- $lease = regexReplaceAll "^--last-good-lease." . "" -}}
{{- end -}}
{{- $lease -}}
{{- end -}}

{{- define "agent-scheduler.selector" -}}
app.kubernetes.io/name: agent-scheduler
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end -}}

{{- define "agent-scheduler.labels" -}}
{{ include "agent-scheduler.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
{{- end -}}

{{- define "agent-scheduler.devicesName" -}}
{{- include "agent-scheduler.name" . | replace "agent-scheduler" "agent" | trunc 47 | trimSuffix "-" -}}-devices
{{- end -}}

{{- define "agent-scheduler.devicesSelector" -}}
app.kubernetes.io/name: agent-devices
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end -}}

{{- define "agent-scheduler.devicesLabels" -}}
{{ include "agent-scheduler.devicesSelector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
{{- end -}}

{{- define "agent-scheduler.image" -}}
{{- $tag := .Values.image.tag | default .Chart.AppVersion -}}
{{- $release := "^v?[0-9]+\\.[0-9]+\\.[0-9]+" -}}
{{- $version := regexFind $release $tag | trimPrefix "v" -}}
{{- if and $version (ne $version (regexFind $release .Chart.Version)) -}}
{{- fail (printf "image.tag is %s, but this chart has the RBAC and flags of %s. Use the chart of the image's version" $tag .Chart.AppVersion) -}}
{{- end -}}
{{- .Values.image.repository }}:{{ $tag }}{{ with .Values.image.digest }}@{{ . }}{{ end -}}
{{- end -}}
