# Real storage software for the tests, each program pinned in a module of its own.
CSI := bin/tools/csi/csi-provisioner
LOCAL_PATH := bin/tools/local-path-provisioner

.PHONY: csi

csi: $(CSI) ## Build the CSI provisioner and driver that test-long starts
test-long: csi

$(CSI): hack/csi/go.mod hack/csi/go.sum hack/csi/driver/main.go
	go -C hack/csi build -ldflags '-s -w' -o ../../$(@D)/ ./driver tool
	@touch $@

$(LOCAL_PATH): hack/localpath/go.mod hack/localpath/go.sum
	go -C hack/localpath build -ldflags '-s -w' -o ../../$@ tool
