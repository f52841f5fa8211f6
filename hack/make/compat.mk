# A directory with kube-apiserver and kube-controller-manager 1.34. Without one they come from conda-forge.
KUBE_1_34 ?=
# All but the slow tests of rollouts, scale and faults, which add nothing about versions.
COMPAT_TESTS ?= Preflight|MultiPoint|TenAgents|ReplacementGets|AssignmentIsOn|CopiedPod|HasEnded|OneOfTwoReplicas|ANameMoves|OnlyWhatDiffers|InTheMiddle|TwoAdapters|AVolumeDecides|ExactlyEnough|RestartDisturbs|LiveTicket|DeletedLease|TwoActiveSchedulers|ABudgetHolds|PastTheTraps|MixedSizes|SizeImageOrLabels

.PHONY: test-1.34

test-1.34: build envtest ## Run integration tests on Kubernetes 1.34; KUBE_1_34=DIR and COMPAT_TESTS=. apply
	hack/old-control-plane.sh 1.34 bin/envtest-1.34 '$(or $(KUBEBUILDER_ASSETS),$(ENVTEST))' '$(KUBE_1_34)'
	KUBEBUILDER_ASSETS='$(CURDIR)/bin/envtest-1.34' go test -count=1 -timeout 25m -parallel 2 -run '$(COMPAT_TESTS)' ./test/integration

# The commit of v0.1.0. Its scheduler is built from this checkout's history.
RELEASED := 936e1c402a3394a4889021aa955328785d1a3fe8

.PHONY: upgrade

upgrade: build envtest bin/released/$(RELEASED) ## Run the last release's scheduler before, after and beside this one
	go test -count=1 -v -timeout 25m -parallel 4 ./test/integration -run 'AnotherRelease|TwoReleases|GoingBack|WritesOfTheFirstRelease' -released '$(CURDIR)/bin/released/$(RELEASED)'

bin/released/%:
	source=$$(mktemp -d) && trap 'rm -rf "$$source"' EXIT && git archive $* | tar -x -C "$$source" && \
		go -C "$$source" build -ldflags '$(KUBE_LDFLAGS)' -o '$(CURDIR)/$@' ./cmd/agent-scheduler
