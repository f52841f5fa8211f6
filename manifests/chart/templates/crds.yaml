{{- /* These are templates, since Helm never upgrades what is in a chart's crds directory. */ -}}
{{- if ne (toString (.Values.crds).enabled) "false" -}}
{{- range $path, $_ := .Files.Glob "files/crds/*.yaml" -}}
{{- $crd := $.Files.Get $path | fromYaml -}}
{{- /* A cluster has one of each, so those that another release or kubectl has installed are left to it. */ -}}
{{- $found := (lookup $crd.apiVersion $crd.kind "" $crd.metadata.name).metadata -}}
{{- $owner := printf "%s/%s" (dig "annotations" "meta.helm.sh/release-namespace" "" ($found | default dict)) (dig "annotations" "meta.helm.sh/release-name" "" ($found | default dict)) -}}
{{- if or (not $found) (eq $owner (printf "%s/%s" $.Release.Namespace $.Release.Name)) }}
---
apiVersion: {{ $crd.apiVersion }}
kind: {{ $crd.kind }}
metadata:
  name: {{ $crd.metadata.name }}
  labels:
    {{- include "agent-scheduler.labels" $ | nindent 4 }}
    app.kubernetes.io/component: crds
  annotations:
    # Deleting a CRD deletes every team's objects, so an uninstall or a prune keeps it.
    helm.sh/resource-policy: keep
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
{{ toYaml (dict "spec" $crd.spec) }}
{{- end -}}
{{- end -}}
{{- end }}
