# A directory with bin/kubelet, bin/kube-proxy, bin/coredns and the CNI plugins in lib/cni.
NODE_TOOLS ?= bin/tools/node
# A directory with boot/vmlinuz-* and lib/modules.
KERNEL ?= bin/tools/kernel

CONTAINERD := bin/tools/containerd/containerd
E2E := hack/e2e/run.sh '$(NODE_TOOLS)' bin/e2e/e2e.test -test.v -test.timeout 30m -test.run

.PHONY: e2e e2e-vm e2e-programs

# The prerequisites come first, since the builds can take a quarter of an hour.
e2e: ## Test the image and the chart on real kubelets, as root; NODE_TOOLS=DIR applies
	@hack/e2e/prerequisites.sh '$(NODE_TOOLS)'
	@$(MAKE) --no-print-directory e2e-programs
	hack/e2e/programs.sh bin/e2e/mosquitto mosquitto sh
	$(IMAGE_TOOL) -name localhost/mosquitto:v1 -files bin/e2e/mosquitto -output bin/e2e/images/mosquitto.tar bin/e2e/agent
	$(E2E) TestAnAgentsOwnAddressSecretAndJobs
	$(E2E) TestDevicesOnRealNodes
	$(E2E) TestRebootsOfRealNodes
	$(E2E) TestVolumesAndSizesOnRealNodes
	$(E2E) TestHealingOnRealNodes
	$(E2E) TestTheFieldExampleOnRealNodes

e2e-vm: ## Test agent-devices on a real kernel under QEMU, as root; NODE_TOOLS=DIR, KERNEL=DIR and RECORD=1 apply
	@hack/e2e/prerequisites.sh '$(NODE_TOOLS)' '$(KERNEL)'
	@$(MAKE) --no-print-directory e2e-programs
	hack/e2e/programs.sh bin/e2e/ser2net ser2net libgensio_net.so libgensio_serialdev.so
	$(IMAGE_TOOL) -name localhost/ser2net:v1 -files bin/e2e/ser2net -output bin/e2e/images/ser2net.tar bin/e2e/agent
	E2E_KERNEL='$(abspath $(KERNEL))' $(E2E) TestDevicesOnARealKernel $(if $(filter-out 0,$(RECORD)),-record)

e2e-programs:
	@$(MAKE) --no-print-directory build envtest $(HELM) $(CONTAINERD) $(LOCAL_PATH) image ARCH=$$(go env GOHOSTARCH) IMAGE=agent-scheduler:$(VERSION) PUSH=0
	go build -ldflags '-s -w' -o bin/e2e/fencing-peer ./manifests/examples/fencing-peer
	@# Each image gets a digest of its own, or a kubelet would report any of their names.
	@for name in pause:v1 agent:v1 agent:v2; do \
		go build -ldflags "-s -w -buildid=$$name" -o bin/e2e/agent ./test/e2e/agent || exit; \
		$(IMAGE_TOOL) -name localhost/$$name -output bin/e2e/images/$$(echo $$name | tr : -).tar bin/e2e/agent || exit; \
	done
	@cp bin/agent-scheduler-image-$$(go env GOHOSTARCH).tar bin/e2e/images/agent-scheduler.tar
	go test -c -vet=off -ldflags '-s -w' -o bin/e2e/e2e.test ./test/e2e

# Debian's containerd has no CDI.
$(CONTAINERD): hack/containerd/go.mod hack/containerd/go.sum
	go -C hack/containerd build -tags no_devmapper,no_zfs,no_tracing -ldflags '-s -w' -o ../../$(@D)/ tool
	@touch $@
