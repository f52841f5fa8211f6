{{/*
helm upgrade forgets the last release's values as soon as it is given any. These templates
refuse an upgrade that would lose something that way. They do nothing under helm template,
which cannot look at the cluster.
*/}}

{{/* The plugin's args in the text of a file, as YAML. They are empty if the file is damaged. */}}
{{- define "agent-scheduler.argsOf" -}}
{{- $args := dict -}}
{{- $profiles := (fromYaml .).profiles -}}
{{- range $profile := kindIs "slice" $profiles | ternary $profiles list -}}
  {{- if and (kindIs "map" $profile) (kindIs "slice" $profile.pluginConfig) -}}
    {{- range $profile.pluginConfig -}}
      {{- if and (kindIs "map" .) (eq (toString .name) "AgentIdentity") (kindIs "map" .args) -}}
        {{- $args = .args -}}
      {{- end -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
{{- toYaml $args -}}
{{- end -}}

{{- define "agent-scheduler.reuseAdvice" -}}
add --reset-then-reuse-values to keep the last release's values
{{- end -}}

{{- define "agent-scheduler.keepRoster" -}}
{{- $name := include "agent-scheduler.name" . -}}
{{- $advice := include "agent-scheduler.reuseAdvice" . -}}
{{- $configMap := lookup "v1" "ConfigMap" .Release.Namespace $name -}}
{{- $installed := include "agent-scheduler.argsOf" (dig "data" "config.yaml" "" $configMap) | fromYaml -}}
{{- $placeholder := include "agent-scheduler.placeholder" . | fromYamlArray -}}
{{- $hasPlaceholder := deepEqual $installed.pools $placeholder -}}

{{- /* A file that is damaged or gone counts as a roster, since the scheduler then runs on its last good one. */ -}}
{{- $hasRoster := and (or $configMap .Release.IsUpgrade) (or (not $hasPlaceholder) $installed.tenants) -}}
{{- if and $hasRoster (not (include "agent-scheduler.givesRoster" .)) -}}
  {{- fail (printf "these values have no pools and no tenants, so the roster in ConfigMap %s/%s would be lost. Give the roster again, or %s" .Release.Namespace $name $advice) -}}
{{- end -}}

{{- if not .Values.config -}}
  {{- range $key := list "pools" "tenants" "deviceKinds" -}}
    {{- $isInstalled := and (get $installed $key) (not (and (eq $key "pools") $hasPlaceholder)) -}}
    {{- if and $isInstalled (not (hasKey $.Values.roster $key)) -}}
      {{- fail (printf "these values leave out roster.%s, which the installed roster has. Give it again, or %s. To remove it, set it to []" $key $advice) -}}
    {{- end -}}
  {{- end -}}
{{- end -}}

{{- $old := $installed.leaseNamespace | default .Release.Namespace | toString -}}
{{- $new := (include "agent-scheduler.settings" . | fromYaml).leaseNamespace -}}
{{- if and $installed (ne $old $new) (dig "status" "replicas" 0 (lookup "apps/v1" "Deployment" .Release.Namespace $name)) -}}
  {{- fail (printf "leaseNamespace would change from %s to %s while the scheduler runs. If you mean that, first upgrade with --reset-then-reuse-values --set replicas=0 --wait" $old $new) -}}
{{- end -}}
{{- end -}}

{{- define "agent-scheduler.keepDaemon" -}}
{{- $class := lookup "resource.k8s.io/v1" "DeviceClass" "" "devices.agent-scheduler.io" -}}
{{- $annotations := dig "metadata" "annotations" dict $class -}}
{{- $isOurs := and (eq (get $annotations "meta.helm.sh/release-name") .Release.Name) (eq (get $annotations "meta.helm.sh/release-namespace") .Release.Namespace) -}}
{{- if and $isOurs (not .Values.devices.enabled) -}}
  {{- if not (hasKey .Values.devices "enabled") -}}
    {{- fail (printf "these values leave out devices.enabled, so agent-devices would be removed. Give it again, or %s. To remove the daemon, set it to false" (include "agent-scheduler.reuseAdvice" .)) -}}
  {{- end -}}
  {{- range $claim := (lookup "resource.k8s.io/v1" "ResourceClaim" "" "").items -}}
    {{- range dig "spec" "devices" "requests" list $claim -}}
      {{- if eq (dig "exactly" "deviceClassName" "" .) $class.metadata.name -}}
        {{- fail (printf "ResourceClaim %s/%s uses agent-devices, without which its pod could neither start nor finish terminating. Keep devices.enabled, or first take the claim out of the pod templates" $claim.metadata.namespace $claim.metadata.name) -}}
      {{- end -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
{{- end -}}
