{{/* It is empty if the values have no roster. */}}
{{- define "agent-scheduler.givesRoster" -}}
{{- if or .Values.config .Values.roster.pools .Values.roster.tenants }}true{{ end -}}
{{- end -}}

{{/* The pools of an installation that has no roster yet. The scheduler needs one to start, and this one does nothing. */}}
{{- define "agent-scheduler.placeholder" -}}
- name: placeholder
  namespace: {{ .Release.Namespace | quote }}
  podSelector: {matchLabels: {app: placeholder}}
  dns: {enabled: false}
  agents: []
{{- end -}}

{{/* The text of config.yaml. */}}
{{- define "agent-scheduler.config" -}}
{{- if .Values.config -}}
  {{- if or .Values.roster.pools .Values.roster.tenants .Values.roster.deviceKinds .Values.roster.leaseNamespace .Values.roster.unmatchedPods -}}
    {{- fail "config and roster are both set. config is the whole file, so keep one of the two" -}}
  {{- end -}}
  {{- if regexMatch "[\\x00\\x{FFFD}]" .Values.config -}}
    {{- fail "config is not UTF-8, which is all that Helm keeps intact. Save the file as UTF-8" -}}
  {{- end -}}
  {{- .Values.config -}}
{{- else -}}
  {{- with include "agent-scheduler.altered" (dict "value" .Values.roster "path" "roster") -}}
    {{- fail (printf "Helm may have altered the roster: it reads 1.10 as 1.1, 010 as 8, 10000000 as 1e+07 and NO as false.\n%s\nOr install a whole file as it is, with --set-file config=config.yaml" .) -}}
  {{- end -}}
  {{- $roster := deepCopy .Values.roster -}}
  {{- if not (or $roster.pools $roster.tenants) -}}
    {{- $_ := set $roster "pools" (include "agent-scheduler.placeholder" . | fromYamlArray) -}}
  {{- end -}}
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: {{ toYaml .Values.schedulerName }}
  pluginConfig:
  - name: AgentIdentity
    args:
      {{- toYaml $roster | nindent 6 }}
{{ end -}}
{{- end -}}

{{/*
One line for each part of .value that may not be what was typed. Helm has parsed
the values before a template sees them, so only the type is left to go by.
*/}}
{{- define "agent-scheduler.altered" -}}
{{- $path := .path -}}
{{- if kindIs "map" .value -}}
  {{- range $key, $value := .value -}}
    {{- if regexMatch "^(true|false|-?[0-9.]+(e[-+][0-9]+)?)$" $key -}}
      {{- printf "\n  %s has a key that arrived as %s: quote it, or use config if that is its name" $path $key -}}
    {{- end -}}
    {{- include "agent-scheduler.altered" (dict "value" $value "path" (printf "%s.%s" $path $key)) -}}
  {{- end -}}
{{- else if kindIs "slice" .value -}}
  {{- range $i, $value := .value -}}
    {{- include "agent-scheduler.altered" (dict "value" $value "path" (printf "%s[%d]" $path $i)) -}}
  {{- end -}}
{{- else if not (or (kindIs "string" .value) (kindIs "invalid" .value)) -}}
  {{- $isText := regexMatch "\\.(params|nodeParams|nodeSelector|matchLabels|resources|images|labels)\\." $path -}}
  {{- $flag := and (kindIs "bool" .value) (regexMatch "\\.(disabled|optional|all|enabled|publishNotReady)$" $path) -}}
  {{- /* Below 8, a whole number is the same in octal. */ -}}
  {{- $digit := and (regexMatch "^-?[0-7]$" (toString .value)) (regexMatch "\\.(priority|weight|maxUnavailable|maxAgents|holders)$" $path) -}}
  {{- if or $isText (not (or $flag $digit)) -}}
    {{- printf "\n  %s arrived as %v: quote it" $path .value -}}
  {{- end -}}
{{- end -}}
{{- end -}}

{{/* What other objects must agree with, as YAML: the agents' profile, all profiles, and the Leases' namespace. */}}
{{- define "agent-scheduler.settings" -}}
{{- $name := .Values.schedulerName -}}
{{- $namespace := .Values.roster.leaseNamespace -}}
{{- $profiles := list -}}
{{- if .Values.config -}}
  {{- $file := fromYaml .Values.config -}}
  {{- $found := "" -}}
  {{- range $profile := $file.profiles -}}
    {{- $profiles = append $profiles ($profile.schedulerName | default "agent-scheduler" | toString) -}}
    {{- range $profile.pluginConfig -}}
      {{- if eq (toString .name) "AgentIdentity" -}}
        {{- $found = $profile.schedulerName | default "agent-scheduler" | toString -}}
        {{- $namespace = (.args).leaseNamespace -}}
      {{- end -}}
    {{- end -}}
  {{- end -}}
  {{- if not $found -}}
    {{- fail (printf "config has no profile with a pluginConfig named AgentIdentity. Give the file with --set-file, and check it with kubectl agents validate. %s" ($file.Error | default "")) -}}
  {{- end -}}
  {{- if not (has $name (list $found "agent-scheduler")) -}}
    {{- fail (printf "schedulerName is %s, but the profile in config is named %s. With config, set the name there" $name $found) -}}
  {{- end -}}
  {{- $name = $found -}}
{{- end -}}
{{- if eq $name .Values.podSchedulerName -}}
  {{- fail (printf "the scheduler is named %s, so it would have to place its own pods. Set podSchedulerName to another scheduler" $name) -}}
{{- end -}}
{{- toYaml (dict "schedulerName" $name "profiles" ($profiles | default (list $name)) "leaseNamespace" ($namespace | default .Release.Namespace | toString)) -}}
{{- end -}}
