#!/bin/sh
# Generates the kustomize base and the single install file from the chart, and
# gives the chart the CRDs and the version in hack/VERSION. Run it through make manifests.
#
# Usage: manifests.sh HELM DIR, where DIR is manifests or a copy of it.
set -eu
helm=$1 dir=$2
version=$(cat "$(dirname "$0")/../VERSION")
header='# Generated from manifests/chart by make manifests. Do not edit.'
parts='crds rbac tenant-roles policy configmap deployment pdb'

chart=$(sed -e "s/^version: .*/version: ${version#v}/" -e "s/^appVersion: .*/appVersion: $version/" "$dir/chart/Chart.yaml")
printf '%s\n' "$chart" >"$dir/chart/Chart.yaml"

rm -rf "$dir/base" "$dir/chart/files/crds"
cp -R "$dir/crds" "$dir/chart/files/crds"
mkdir "$dir/base"
cat >"$dir/base/namespace.yaml" <<END
$header
---
apiVersion: v1
kind: Namespace
metadata:
  name: agent-scheduler
  labels:
    pod-security.kubernetes.io/enforce: restricted
END
for part in $parts; do
	text=$(KUBECONFIG=/dev/null "$helm" template agent-scheduler "$dir/chart" --namespace agent-scheduler --show-only "templates/$part.yaml")
	printf '%s\n' "$header" "$text" | sed -e '/^# Source: /d' -e '/^$/d' >"$dir/base/$part.yaml"
done

printf '%s\n' "$header" 'apiVersion: kustomize.config.k8s.io/v1beta1' 'kind: Kustomization' 'resources:' >"$dir/base/kustomization.yaml"
echo "$header" >"$dir/install.yaml"
for part in namespace $parts; do
	echo "- $part.yaml" >>"$dir/base/kustomization.yaml"
	sed 1d "$dir/base/$part.yaml" >>"$dir/install.yaml"
done
