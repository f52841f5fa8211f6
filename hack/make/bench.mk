RUNS ?= 3

.PHONY: bench

bench: build envtest bin/tools/kube-scheduler ## Measure beside the stock scheduler; ONLY=, RUNS=, PROFILES=DIR and CHART=FILE apply
	@go build -o bin/tools/bench ./test/bench
	@bin/tools/bench -only '$(ONLY)' -runs '$(RUNS)' -profiles '$(PROFILES)' -chart '$(CHART)'

# The one in bin/envtest/ has the whole control plane in it, which would flatter our memory and restart time.
bin/tools/kube-scheduler: hack/tools/go.mod hack/tools/go.sum
	go -C hack/tools build -ldflags '$(KUBE_LDFLAGS)' -o ../../$@ k8s.io/kubernetes/cmd/kube-scheduler
	@touch $@
