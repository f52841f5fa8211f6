# Real programs that users run beside ours, each pinned in a module of its own.
KARPENTER := bin/tools/karpenter
KINE := bin/tools/kine
QEMU_ARM64 ?= qemu-aarch64-static

.PHONY: test-karpenter test-kine test-arm64

# Karpenter opens its ports on every address, so the tests get a network namespace of their own.
test-karpenter: build envtest $(KARPENTER)/kwok ## Run the tests with the real Karpenter; it needs Linux
	go test -c -vet=off -o $(KARPENTER)/tests ./test/integration
	unshare --map-root-user --net sh -c 'ip link set lo up && $(KARPENTER)/tests -test.v -test.run Karpenter -test.parallel 3 -karpenter $(KARPENTER)'

$(KARPENTER)/kwok: hack/karpenter/go.mod hack/karpenter/go.sum
	go -C hack/karpenter build -ldflags '-s -w' -o ../../$@ tool
	rm -rf $(@D)/crds && mkdir $(@D)/crds
	source=$$(go -C hack/karpenter list -m -f '{{.Dir}}' sigs.k8s.io/karpenter) && cp "$$source"/pkg/apis/crds/*.yaml "$$source"/kwok/apis/crds/*.yaml $(@D)/crds/
	@touch $@

test-kine: build envtest $(KINE) ## Run the tests of test-1.34 with kine on SQLite in the place of etcd, as in k3s
	KINE='$(CURDIR)/$(KINE)' go test -count=1 -vet=off -timeout 25m -parallel 2 -run '$(COMPAT_TESTS)' ./test/integration

$(KINE): hack/kine/go.mod hack/kine/go.sum
	go -C hack/kine build -ldflags '-s -w' -o ../../$@ tool
	@touch $@

test-arm64: build envtest bin/linux-arm64/agent-scheduler bin/linux-arm64/agent-devices ## Run the arm64 programs under qemu-user-static
	@command -v $(QEMU_ARM64) >/dev/null || { echo "Install $(QEMU_ARM64) first; on Debian: apt-get install qemu-user-static" >&2; exit 1; }
	mkdir -p bin/emulated && cp bin/kubectl-agents bin/emulated/
	for program in agent-scheduler agent-devices; do \
		printf '#!/bin/sh\nexec %s "%s" "$$@"\n' $(QEMU_ARM64) "$(CURDIR)/bin/linux-arm64/$$program" >bin/emulated/$$program && chmod +x bin/emulated/$$program || exit; \
	done
	AGENT_SCHEDULER_BIN='$(CURDIR)/bin/emulated' go test -count=1 -vet=off -v -run 'TestTenAgentsRunOn|TestListNeedsNoCluster' ./test/integration
