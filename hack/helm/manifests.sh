#!/bin/sh
# Generates setup.yaml, the kustomize bases and the single install files from the chart, and
# gives the chart the CRDs and the version in hack/VERSION. Run it through make manifests.
#
# Usage: manifests.sh HELM DIR, where DIR is manifests or a copy of it.
set -eu
helm=$1 dir=$2
version=$(cat "$(dirname "$0")/../VERSION")
header='# Generated from manifests/chart by make manifests. Do not edit.'

chart=$(sed -e "s/^version: .*/version: ${version#v}/" -e "s/^appVersion: .*/appVersion: $version/" "$dir/chart/Chart.yaml")
printf '%s\n' "$chart" >"$dir/chart/Chart.yaml"

rm -rf "$dir/base" "$dir/devices" "$dir/chart/files/crds"
cp -R "$dir/crds" "$dir/chart/files/crds"
mkdir "$dir/base" "$dir/devices"

# render PART [FLAG]... prints one template of the chart.
render() {
	template=templates/$1.yaml
	shift
	text=$(KUBECONFIG=/dev/null "$helm" template agent-scheduler "$dir/chart" --namespace agent-scheduler \
		--set devices.enabled=true --show-only "$template" "$@")
	printf '%s\n' "$text" | sed -e '/^# Source: /d' -e '/^$/d'
}

# generate BASE FILE PART... renders each part into the base, and joins them all in the file.
generate() {
	base=$dir/$1 file=$dir/$2
	shift 2
	printf '%s\n' "$header" 'apiVersion: kustomize.config.k8s.io/v1beta1' 'kind: Kustomization' 'resources:' >"$base/kustomization.yaml"
	echo "$header" >"$file"
	for part; do
		echo "$header" >"$base/$part.yaml"
		render "$part" >>"$base/$part.yaml"
		echo "- $part.yaml" >>"$base/kustomization.yaml"
		sed 1d "$base/$part.yaml" >>"$file"
	done
}

# What holds users' data is in no base and no install file, so that applying or deleting one loses nothing.
# The namespace and the CRDs are in setup.yaml, and users make the roster's ConfigMap themselves.
cat >"$dir/setup.yaml" <<END
$header
# Deleting these deletes the roster, the Leases, and every AgentPool and Agent.
---
apiVersion: v1
kind: Namespace
metadata:
  name: agent-scheduler
  labels:
    pod-security.kubernetes.io/enforce: restricted
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
END
render crds >>"$dir/setup.yaml"

# A cluster before 1.36 would refuse this, so it is in no base either.
echo "$header" >"$dir/inject.yaml"
render inject-policy --api-versions admissionregistration.k8s.io/v1/MutatingAdmissionPolicyBinding >>"$dir/inject.yaml"

generate base install.yaml rbac tenant-roles policy account-policy workload-policy inject-guard priorityclass deployment
generate devices install-devices.yaml devices-policy devices devices-rbac
