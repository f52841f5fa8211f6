# A directory with kube-apiserver and kube-controller-manager 1.34. Without one they come from conda-forge.
KUBE_1_34 ?=
# All but the slow tests of rollouts, scale and faults, which add nothing about versions.
COMPAT_TESTS ?= Preflight|MultiPoint|TenAgents|ReplacementGets|AssignmentIsOn|CopiedPod|HasEnded|OneOfTwoReplicas|ANameMoves|OnlyWhatDiffers|InTheMiddle|TwoAdapters|AVolumeDecides|ExactlyEnough|RestartDisturbs|LiveTicket|DeletedLease|TwoActiveSchedulers|ABudgetHolds|PastTheTraps|MixedSizes|SizeImageOrLabels|TheChartInjects

.PHONY: test-1.34

test-1.34: build envtest ## Run integration tests on Kubernetes 1.34; KUBE_1_34=DIR and COMPAT_TESTS=. apply
	hack/old-control-plane.sh 1.34 bin/envtest-1.34 '$(or $(KUBEBUILDER_ASSETS),$(ENVTEST))' '$(KUBE_1_34)'
	KUBEBUILDER_ASSETS='$(CURDIR)/bin/envtest-1.34' go test -count=1 -timeout 25m -parallel 2 -run '$(COMPAT_TESTS)' ./test/integration

# The commit of each release in the changelog. Each is built from this checkout's history.
RELEASED ?= $(shell sed -n 's/^Released from commit `\([0-9a-f]*\)`\.$$/\1/p' docs/changelog.md)

.PHONY: upgrade

upgrade: build envtest $(HELM) $(RELEASED:%=bin/released/%/agent-scheduler) ## Upgrade from each release in the changelog; RELEASED=COMMIT chooses one
	@test -n '$(RELEASED)' || { echo "docs/changelog.md names no release's commit" >&2; exit 1; }
	for commit in $(RELEASED); do \
		go test -count=1 -v -timeout 25m -parallel 3 ./test/integration -run 'UpgradeFromARelease|WritesOfTheFirstRelease' -released bin/released/$$commit || exit; \
	done

bin/released/%/agent-scheduler:
	mkdir -p $(@D) && git archive $* manifests docs | tar -x -C $(@D) --exclude '*.go'
	source=$$(mktemp -d) && trap 'rm -rf "$$source"' EXIT && git archive $* | tar -x -C "$$source" && \
		go -C "$$source" build -ldflags '$(KUBE_LDFLAGS)' -o '$(CURDIR)/$(@D)/' ./cmd/...
