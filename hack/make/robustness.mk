# Each run takes a new seed and prints it. The rest is the least that a run must do.
SEED ?= $(shell date +%s)
ASSIGNMENTS ?= 20000
FAULTS ?= 500
RESTARTS ?= 1

# The control planes inherit GOGC, and trade memory for speed with it.
ROBUSTNESS := GOGC=400 go test -count=1 -v -timeout 2h -parallel 2 ./test/robustness

.PHONY: robustness robustness-bugs

robustness: build envtest ## Check the promises under faults; SEED, ASSIGNMENTS, FAULTS and RESTARTS apply
	$(ROBUSTNESS) -run PromisesHold -seed $(SEED) -assignments $(ASSIGNMENTS) -faults $(FAULTS) -restarts $(RESTARTS)

robustness-bugs: envtest ## Check that the robustness suite catches planted bugs; SEED applies
	PLANTED_LDFLAGS='$(LDFLAGS)' $(ROBUSTNESS) -run PlantedBugs -seed $(SEED) -planted
