ARCH ?= $(shell go env GOHOSTARCH)
IMAGE ?= agent-scheduler:$(VERSION)
IMAGE_TOOL := bin/tools/image

.PHONY: image test-image FORCE

image: $(IMAGE_TOOL) $(ARCH:%=bin/linux-%/agent-scheduler) $(ARCH:%=bin/linux-%/agent-devices) ## Build the image into bin/; ARCH=, IMAGE= and PUSH=1 apply
	@for arch in $(ARCH); do \
		$(IMAGE_TOOL) -name '$(IMAGE)' -version '$(VERSION)' -beside agent-devices -output bin/agent-scheduler-image-$$arch.tar bin/linux-$$arch/agent-scheduler || exit; \
	done
	$(if $(filter-out 0,$(PUSH)),@$(IMAGE_TOOL) -name '$(IMAGE)' -version '$(VERSION)' -beside agent-devices -push $(ARCH:%=bin/linux-%/agent-scheduler))

test: test-image

test-image:
	go -C hack/image test -count=1 ./...

$(IMAGE_TOOL): $(wildcard hack/image/*.go) hack/image/go.mod hack/image/go.sum
	go -C hack/image build -o ../../$@ .
	@touch $@

# bin/OS-ARCH/ has the programs for one platform. The flags are those of make build,
# so for this machine's platform nothing is compiled twice. Go knows what is out of date.
CROSS_BUILD = GOOS=$(word 1,$(subst -, ,$*)) GOARCH=$(word 2,$(subst -, ,$*)) go build -ldflags '$(LDFLAGS)' -o $@ ./cmd/$(@F)

bin/%/agent-scheduler: FORCE
	$(if $(filter linux-amd64 linux-arm64,$*),,$(error The scheduler is built for linux-amd64 and linux-arm64, not for $*))
	$(CROSS_BUILD)

bin/%/agent-devices: FORCE
	$(CROSS_BUILD)

bin/%/kubectl-agents: FORCE
	$(CROSS_BUILD)
