PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64
# Where the files of dist/ will be served. The krew manifest points there.
RELEASE_URL ?= file://$(CURDIR)/dist

RELEASE_DIRS := $(addprefix bin/,$(subst /,-,$(PLATFORMS)))
RELEASE_PROGRAMS := $(RELEASE_DIRS:%=%/kubectl-agents) $(foreach program,agent-scheduler agent-devices,$(addsuffix /$(program),$(filter bin/linux-%,$(RELEASE_DIRS))))

.PHONY: release

release: verify-manifests $(IMAGE_TOOL) $(RELEASE_PROGRAMS) ## Build all that is published into dist/; PLATFORMS=, IMAGE= and RELEASE_URL= apply
	VERSION='$(VERSION)' IMAGE='$(IMAGE)' RELEASE_URL='$(RELEASE_URL)' hack/release.sh $(PLATFORMS)
