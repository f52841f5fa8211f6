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
bin/tools/golangci-lint fmt --config hack/lint/golangci.yaml --diff cmd pkg test hack

echo "verify: go vet"
go vet ./...
go -C hack/tools vet ./...

echo "verify: golangci-lint"
bin/tools/golangci-lint run --config hack/lint/golangci.yaml ./...
(cd hack/tools && ../../bin/tools/golangci-lint run --config ../lint/golangci.yaml ./...)
