FUZZTIME ?= 1m
FUZZ_TARGETS := source/file/FuzzParse source/file/FuzzRange source/file/FuzzManifests core/disruption/FuzzStored core/status/FuzzConditions objectfile/FuzzObjects core/arithmetic/FuzzExpression
# The packages whose code runs on several goroutines.
CONCURRENT := ./pkg/app $(addprefix ./pkg/internal/,agentidentity audit claim controller/... core/ledger daemon/... fit preflight source/...)

.PHONY: model simulation simulation-bugs volume-bugs alerts fuzz race test-lag

alerts: ## Test the alerting rules with promtool
	@command -v promtool >/dev/null || { echo "make alerts needs promtool; on Debian it is in the package prometheus" >&2; exit 1; }
	promtool test rules test/chart/alerts_test.yaml

model: ## Check the claim protocol with Spin
	test/model/check.sh

SIMULATED ?= 1000000
FIRST_SEED ?= 1

simulation: ## Simulate two schedulers for SIMULATED assignments, from FIRST_SEED on
	GOGC=400 go test -count=1 -v -timeout 2h ./pkg/internal/simulation -run 'PromisesHold|RepeatsExactly' -seed $(FIRST_SEED) -assignments $(SIMULATED)

simulation-bugs: ## Check that the simulation catches planted bugs
	GOGC=400 go test -count=1 -v -timeout 2h ./pkg/internal/simulation -run PlantedBugs -seed $(FIRST_SEED) -planted

volume-bugs: ## Check that the property test of namesakes' disks catches planted bugs
	go test -count=1 -v ./pkg/internal/controller/volumes -run PlantedBugs -planted

fuzz: ## Fuzz the roster and what is stored, each for FUZZTIME
	@for target in $(FUZZ_TARGETS); do \
		go test ./pkg/internal/$${target%/*} -run '^$$' -fuzz "^$${target##*/}$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 2s || exit; \
	done

# The race detector needs cgo, so all of Kubernetes is compiled a second time.
race: build envtest $(HELM) ## Run the concurrent packages, and the scheduler and the daemon under the integration tests, with the race detector
	CGO_ENABLED=1 go test -race -count=1 $(CONCURRENT)
	CGO_ENABLED=1 go build -race -ldflags '$(LDFLAGS)' -o bin/race/ ./cmd/agent-scheduler ./cmd/agent-devices
	cp bin/kubectl-agents bin/race/
	AGENT_SCHEDULER_BIN='$(CURDIR)/bin/race' go test -count=1 -timeout 40m -parallel 3 ./test/integration

LAG ?= 150ms

test-lag: build envtest $(HELM) ## Run the integration tests with half of the scheduler's watches late, by up to LAG
	$(GO_TEST) ./test/integration -lag $(LAG)

FLEETS ?= 200

.PHONY: agreement

agreement: build envtest ## Compare kubectl agents plan with the scheduler on FLEETS random fleets, from FIRST_FLEET on
	go test -count=1 -v -timeout 2h -parallel 4 ./test/integration -run TestPlanAgreesWithTheScheduler -fleets $(FLEETS) -first-fleet $(or $(FIRST_FLEET),0)
