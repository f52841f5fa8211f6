GENERATORS := bin/tools/codegen

.PHONY: generate verify-generated

generate: $(GENERATORS)/schema ## Generate the CRDs, their reference, the deep copies and the roster's schema from pkg/apis
	hack/codegen/generate.sh $(GENERATORS) .

verify-generated: $(GENERATORS)/schema ## Fail if any of those has drifted
	@copy=$$(mktemp -d) && trap 'rm -rf "$$copy"' EXIT && hack/codegen/generate.sh $(GENERATORS) "$$copy" && \
		for file in $$(cd "$$copy" && find . -type f); do \
			diff -u "$$file" "$$copy/$$file" || { echo "$$file is out of date: run make generate" >&2; exit 1; }; \
		done

$(GENERATORS)/schema: hack/codegen/go.mod hack/codegen/go.sum hack/codegen/schema/main.go
	go -C hack/codegen build -o ../../$(@D)/ ./schema tool
	@touch $@
