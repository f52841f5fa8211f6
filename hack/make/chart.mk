HELM := bin/tools/helm

.PHONY: manifests verify-manifests

test test-long: $(HELM)

manifests: $(HELM) ## Generate the kustomize bases and the install files from the chart
	hack/helm/manifests.sh $(HELM) manifests

verify-manifests: $(HELM) ## Lint the chart, and fail if what is generated from it has drifted
	KUBECONFIG=/dev/null $(HELM) lint --quiet --strict manifests/chart
	@copy=$$(mktemp -d) && trap 'rm -rf "$$copy"' EXIT && cp -R manifests/. "$$copy" && \
		hack/helm/manifests.sh $(HELM) "$$copy" && \
		{ diff -ru manifests "$$copy" || { echo "The manifests are out of date: run make manifests" >&2; exit 1; }; }

$(HELM): hack/helm/go.mod hack/helm/go.sum
	@echo "Building helm from Go modules. This happens once."
	go -C hack/helm build -ldflags '-s -w' -o ../../$@ helm.sh/helm/v4/cmd/helm
	@touch $@
