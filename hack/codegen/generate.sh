#!/usr/bin/env bash
# Writes all that is generated from pkg/apis below the directory $2, with the programs in the directory $1.
set -euo pipefail
tools=$1 out=$2
types=pkg/apis/agents/v1
mkdir -p "$out/$types" "$out/manifests/crds" "$out/docs"
"$tools/controller-gen" object crd "paths=./$types" "output:object:dir=$out/$types" "output:crd:dir=$out/manifests/crds"
go run ./hack/reference "$out"/manifests/crds/*.yaml >"$out/docs/resource-reference.md"
"$tools/schema" >"$out/manifests/roster.schema.json"
