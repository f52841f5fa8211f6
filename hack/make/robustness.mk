# Each run takes a new seed and prints it. The rest is the least that a run must do.
SEED ?= $(shell date +%s)
ASSIGNMENTS ?= 20000
FAULTS ?= 500
RESTARTS ?= 1
OPERATIONS ?= 5000
# The day-2 histories have eight sites for each of SEEDS, and run SITES of them at a time.
SEEDS ?= $(SEED)
SITES ?= 16
# The sites of robustness-each seldom rest, so two cores keep up with fewer of them.
EACH_SITES ?= 4

# The control planes inherit GOGC, and trade memory for speed with it.
ROBUSTNESS := GOGC=400 go test -count=1 -v -timeout 4h ./test/robustness

.PHONY: robustness robustness-faults robustness-day2 robustness-each robustness-bugs

robustness: robustness-faults robustness-day2 robustness-each ## Run robustness-faults, robustness-day2 and robustness-each

robustness-faults: build envtest ## Check the promises under faults; SEED, ASSIGNMENTS, FAULTS and RESTARTS apply
	$(ROBUSTNESS) -run HoldUnderFaults -parallel 2 -seed $(SEED) -assignments $(ASSIGNMENTS) -faults $(FAULTS) -restarts $(RESTARTS)

robustness-day2: build envtest ## Check the promises under an operator's work; SEEDS, OPERATIONS, SITES and KEEP_GOING=1 apply
	$(ROBUSTNESS) -run HoldOnDay2 -parallel $(SITES) -seeds '$(SEEDS)' -operations $(OPERATIONS) $(if $(filter-out 0,$(KEEP_GOING)),-keep-going)

robustness-each: build envtest ## Check the promises while nodes and devices come, go and move; SEEDS, OPERATIONS and EACH_SITES apply
	$(ROBUSTNESS) -run HoldForGeneratedAgents -parallel $(EACH_SITES) -seeds '$(SEEDS)' -operations $(OPERATIONS)

robustness-bugs: build envtest ## Check that both catch planted bugs; SEED applies, and ONLY=Faults or ONLY=Day2
	PLANTED_LDFLAGS='$(LDFLAGS)' $(ROBUSTNESS) -run 'PlantedBugs.*$(ONLY)' -parallel 6 -seed $(SEED) -planted
