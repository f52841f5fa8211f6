# Every Go command here shares these flags, and so one build cache.
export CGO_ENABLED := 0
export GOFLAGS := -trimpath -buildvcs=false

MODULE := agent-scheduler.io/agent-scheduler
VERSION ?= $(shell cat hack/VERSION)
KUBE_VERSION := $(shell awk '$$1 == "k8s.io/kubernetes" { print $$2 }' go.mod)
KUBE_MINOR := $(word 2,$(subst ., ,$(KUBE_VERSION)))
KUBE_LDFLAGS := -s -w $(foreach p,k8s.io/component-base/version k8s.io/client-go/pkg/version,\
	-X $(p).gitVersion=$(KUBE_VERSION) -X $(p).gitMajor=1 -X $(p).gitMinor=$(KUBE_MINOR))
LDFLAGS := $(KUBE_LDFLAGS) -X $(MODULE)/pkg/internal/version.Version=$(VERSION)

ENVTEST := bin/envtest
CONTROL_PLANE := etcd kube-apiserver kube-controller-manager kube-scheduler kubectl
LINT := bin/tools/golangci-lint

.DELETE_ON_ERROR:
.PHONY: build envtest demo test test-long verify clean help

build: ## Build the programs into bin/
	@test -e bin/agent-scheduler || echo "Building agent-scheduler. With an empty Go build cache this takes about 5 minutes on two cores."
	go build -ldflags '$(LDFLAGS)' -o bin/ ./cmd/...

ifdef KUBEBUILDER_ASSETS
envtest:
	@for p in $(CONTROL_PLANE); do test -x "$(KUBEBUILDER_ASSETS)/$$p" || \
		{ echo "KUBEBUILDER_ASSETS is $(KUBEBUILDER_ASSETS), which has no $$p; unset it to build one" >&2; exit 1; }; done
	@echo "Using the control plane in $(KUBEBUILDER_ASSETS)."
else
envtest: $(ENVTEST)/controlplane ## Build a control plane into bin/envtest/, once
endif

$(ENVTEST)/controlplane: hack/tools/go.mod hack/tools/go.sum hack/tools/controlplane/main.go
	@echo "Building $(CONTROL_PLANE) $(KUBE_VERSION) from Go modules."
	@echo "This happens once, and takes up to 10 minutes on two cores."
	go -C hack/tools build -ldflags '$(KUBE_LDFLAGS)' -o ../../$@ ./controlplane
	@for p in $(CONTROL_PLANE); do ln -sf controlplane $(ENVTEST)/$$p; done; touch $@

demo: build envtest ## Run the example fleet on a local control plane; KEEP=1 leaves it up
	@go build -o bin/tools/demo ./hack/demo
	@bin/tools/demo $(if $(filter-out 0,$(KEEP)),-keep)

# These take minutes together: they have large fleets or a control plane of their own, or they wait out one of the scheduler's delays.
LONG_TESTS := ValidateWarnsOfTheSizes|RandomTightFleets|FleetsWhoseNodesJoin|AKillBetweenAnyTwoWrites|NamesPastAThousand|DeadForADay|AfterTwoMinutes|WorksAsWritten|TestInstall|InstallsTheCRDs
LONG_TESTS := $(LONG_TESTS)|TestPromisesHold|RestoreOfEtcd|Among500EqualNodes|MediaServersExample|AFleetOfAHundred|GoesWhereAStockPodWould
LONG_TESTS := $(LONG_TESTS)|CRDsMayComeLate|DeletingAgentsAndTheirPool|HasLongHadNoHolder|ConditionsComeBack|EightAgentsShareTwoGPUs|ABudgetHoldsThroughADrain
# These play many cases, each on a fleet of its own.
LONG_TESTS := $(LONG_TESTS)|TestRollouts|AnUpgradeDisturbsNobody|ReplicasComeDownPastPods|TenAgentsKeepTheirVolumes|AllWaitingPodsAreWoken|TheScheduledEventIs
LONG_TESTS := $(LONG_TESTS)|EveryKindOfWorkload|PlanAgreesWith|TheManualsSteps|PodsWithDRADevicesRollOut|AppliedWithoutItsSchedulerName|AParamThatCrashes
LONG_TESTS := $(LONG_TESTS)|TheSchemaRefusesWhat|WhatTheTemplateDoesNotAllow|AnImageThatFitsNoNode|EndsWithOneRackOff|ATenantAdoptsOnly|ATenantsEditsLeave
LONG_TESTS := $(LONG_TESTS)|NoPodWaitsForAnother|AStatusSaysWhat|CheckFindsEachMistake|TheCLIServesATeam|KillingTheLeaderInARoll|StopsFittingDuringAHandover
LONG_TESTS := $(LONG_TESTS)|NamesakesKeepTheirDisksThrough|LateNodesEndWith|MovesEndAndLeave
# These need more controllers, or the programs of make csi.
LONG_TESTS := $(LONG_TESTS)|TestRealCSI|EveryKindOfRestore|UnderAStorageQuota|WhoseClaimCannotBeMade|ForARefusedAgent
# These wait for admission policies to come into force.
LONG_TESTS := $(LONG_TESTS)|TheChartInjects|ATemplateIsJudgedAs
# These take an agent through many edits.
LONG_TESTS := $(LONG_TESTS)|KeepsItsAddressThroughEveryEdit|HistoryTellsTheEnds|TheRecipesForOneAgent|ALockOutOutlasts|LogsExecAndPortForward
LONG_TESTS := $(LONG_TESTS)|HoweverARunEnds|WhereverTheSchedulerIsKilled
# This one waits for a right to be withdrawn.
LONG_TESTS := $(LONG_TESTS)|ItsOwnSecretAndNoOther
# This one keeps nodes away for a minute.
LONG_TESTS := $(LONG_TESTS)|AllLabelsVanish
# This one waits for a pool that never comes.
LONG_TESTS := $(LONG_TESTS)|ComesBeforeItsPool
# The control planes inherit GOGC, and trade memory for speed with it. make verify runs go vet.
GO_TEST := GOGC=400 go test -count=1 -vet=off -timeout 40m -parallel 6
# The integration tests spend much of their time waiting, so they start first, and the rest runs beside them.
TESTED := ./test/integration ./...

test: build envtest ## Run the unit tests, and all but the longest integration tests
	$(GO_TEST) -skip '$(LONG_TESTS)' $(TESTED)

test-long: build envtest ## Run the tests that test leaves out
	$(GO_TEST) -run '$(LONG_TESTS)' $(TESTED)

verify: $(LINT) ## Run the static checks
	hack/verify.sh

$(LINT): hack/lint/go.mod hack/lint/go.sum
	go -C hack/lint build -o ../../$@ github.com/golangci/golangci-lint/v2/cmd/golangci-lint

clean: ## Remove all that was built
	rm -rf bin dist

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9.-]+:.*## / { printf "%-18s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

include $(sort $(wildcard hack/make/*.mk))
