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

{{/* "true" if this release installs the mutating policy. A cluster has one, since two would race for each pod. */}}
{{- define "agent-scheduler.injects" -}}
{{- $kind := "MutatingAdmissionPolicyBinding" -}}
{{- if and .Values.policy.enabled (dig "inject" true .Values.policy) (.Capabilities.APIVersions.Has (print "admissionregistration.k8s.io/v1/" $kind)) -}}
  {{- $name := printf "%s-inject" (include "agent-scheduler.name" .) -}}
  {{- $isFirst := true -}}
  {{- range (lookup "admissionregistration.k8s.io/v1" $kind "" "").items -}}
    {{- if and (eq (dig "labels" "app.kubernetes.io/name" "" .metadata) "agent-scheduler") (ne .metadata.name $name) -}}
      {{- $isFirst = false -}}
    {{- end -}}
  {{- end -}}
  {{- if $isFirst }}true{{ end -}}
{{- end -}}
{{- end -}}

{{/* CEL for whether a pod or a template asks for that policy. It takes CEL for the pod or the template. */}}
{{- define "agent-scheduler.asksForInjection" -}}
({{ . }}.?metadata.?annotations[?'agent-scheduler.io/inject'].orValue('') == 'true' || {{ . }}.?metadata.?annotations[?'agent-scheduler.io/inject-devices'].hasValue())
{{- end -}}

{{/* CEL for the names in its annotation inject-devices. */}}
{{- define "agent-scheduler.injectedContainers" -}}
{{ . }}.?metadata.?annotations[?'agent-scheduler.io/inject-devices'].orValue('').split(',').map(name, name.trim()).filter(name, name != '')
{{- end -}}
