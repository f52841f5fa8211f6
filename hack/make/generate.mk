CONTROLLER_GEN := bin/tools/controller-gen

.PHONY: generate verify-generated

generate: $(CONTROLLER_GEN) ## Generate the CRDs, their reference and the deep copies from pkg/apis/agents
	hack/codegen/generate.sh $(CONTROLLER_GEN) .

verify-generated: $(CONTROLLER_GEN) ## Fail if any of those has drifted
	@copy=$$(mktemp -d) && trap 'rm -rf "$$copy"' EXIT && hack/codegen/generate.sh $(CONTROLLER_GEN) "$$copy" && \
		for file in $$(cd "$$copy" && find . -type f); do \
			diff -u "$$file" "$$copy/$$file" || { echo "$$file is out of date: run make generate" >&2; exit 1; }; \
		done

$(CONTROLLER_GEN): hack/codegen/go.mod hack/codegen/go.sum
	go -C hack/codegen build -o ../../$@ sigs.k8s.io/controller-tools/cmd/controller-gen
	@touch $@
