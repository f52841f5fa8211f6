# A directory with bin/kubelet, bin/coredns and the CNI plugins in lib/cni.
NODE_TOOLS ?= bin/tools/node

.PHONY: e2e

# The prerequisites come first, since the builds can take a quarter of an hour.
e2e: ## Test the image and the chart on real kubelets, as root; NODE_TOOLS=DIR applies
	@hack/e2e/prerequisites.sh '$(NODE_TOOLS)'
	@$(MAKE) --no-print-directory build envtest $(HELM) image ARCH=$$(go env GOHOSTARCH) IMAGE=agent-scheduler:$(VERSION) PUSH=0
	go build -ldflags '-s -w' -o bin/e2e/agent ./test/e2e/agent
	@for name in pause:v1 agent:v1 agent:v2; do \
		$(IMAGE_TOOL) -name localhost/$$name -output bin/e2e/images/$$(echo $$name | tr : -).tar bin/e2e/agent || exit; \
	done
	@cp bin/agent-scheduler-image-$$(go env GOHOSTARCH).tar bin/e2e/images/agent-scheduler.tar
	go test -c -vet=off -ldflags '-s -w' -o bin/e2e/e2e.test ./test/e2e
	hack/e2e/run.sh '$(NODE_TOOLS)' bin/e2e/e2e.test -test.v -test.timeout 20m
