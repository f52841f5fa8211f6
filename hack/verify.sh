#!/usr/bin/env bash
# The static checks behind `make verify`. They change nothing in the checkout.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

echo "verify: go.mod and go.sum are tidy"
for module in $(find . hack/*/ -maxdepth 1 -name go.mod); do
  go -C "$(dirname "$module")" mod tidy -diff
done

echo "verify: vendor/ matches go.mod"
go mod vendor -o "$scratch/vendor"
diff -rq "$scratch/vendor" vendor

echo "verify: formatting"
bin/tools/golangci-lint fmt --config hack/lint/golangci.yaml --diff cmd pkg test hack manifests

# The other modules under hack/ only pin a tool.
modules=(. hack/tools hack/image hack/csi hack/codegen)
root=$PWD

echo "verify: go vet"
for module in "${modules[@]}"; do
  go -C "$module" vet ./...
done

echo "verify: golangci-lint"
for module in "${modules[@]}"; do
  (cd "$module" && "$root/bin/tools/golangci-lint" run --config "$root/hack/lint/golangci.yaml" ./...)
done

echo "verify: the CRDs, their reference, the deep copies and the roster's schema match the types"
make --no-print-directory verify-generated

echo "verify: the manifests match the chart"
make --no-print-directory verify-manifests
