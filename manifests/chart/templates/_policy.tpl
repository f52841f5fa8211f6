{{/* CEL for the keys that differ between two variables, such as labels and oldLabels. It takes the first one's name. */}}
{{- define "agent-scheduler.changedKeys" -}}
{{- $new := print "variables." . -}}
{{- $old := print "variables.old" (title .) -}}
{{ $new }}.filter(k, !(k in {{ $old }}) || {{ $old }}[k] != {{ $new }}[k]) + {{ $old }}.filter(k, !(k in {{ $new }}))
{{- end -}}

{{/* The user name of the scheduler's ServiceAccount. */}}
{{- define "agent-scheduler.account" -}}
system:serviceaccount:{{ .Release.Namespace }}:{{ include "agent-scheduler.name" . }}
{{- end -}}
