package integration

import (
	"errors"
	"fmt"
	"maps"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/sysfs"
)

const (
	consoleLabel  = tty + "ttyS0"
	keyboardLabel = "usb.agent-scheduler.io/KEYS01"
	dataDiskLabel = "disk.agent-scheduler.io/INNER7"
)

// addOwnDevices gives a machine a serial console, a keyboard and a partitioned disk.
func addOwnDevices(m *sysfs.Machine) {
	m.SetConsoles("tty0 ttyS0")
	m.MakeBootInput("KEYS01")
	m.Partition("vda")
}

// labelledOwnDevices makes the daemon scan, and compares those of the three that the node has labels for.
func (m *machine) labelledOwnDevices(want ...string) error {
	scanErr := m.scan()
	labels := slices.Sorted(maps.Keys(m.node().Labels))
	labels = slices.DeleteFunc(labels, func(label string) bool {
		return !slices.Contains([]string{consoleLabel, keyboardLabel, dataDiskLabel}, label)
	})
	return errors.Join(scanErr, equal("the labels of the node's own devices", labels, want))
}

func TestAWildcardGetsNoneOfTheNodesOwnDevicesUnlessTheyAreIncluded(t *testing.T) {
	m := newMachine(newFleet(t), withCDI)
	addOwnDevices(m.Machine)
	m.startDaemon("--disks")
	m.run(`
agents:
- name: greedy
  devices:
  - {name: ports, label: ` + tty + `*, all: true}
  - {name: usb, label: usb.agent-scheduler.io/*, all: true}
  - {name: disks, label: disk.agent-scheduler.io/*, all: true}
- {name: terminal, devices: [{name: port, label: ` + tty + `*, values: [serial]}]}`)
	m.deploy(2)
	m.await(func() error { return contains(strings.Join(m.holders().agents(), " "), "greedy") })
	given := m.holders()["greedy"].Annotations
	m.must(equal("the devices of greedy", []string{given[assignment.DeviceIDPrefix+"ports"], given[assignment.DeviceIDPrefix+"usb"], given[assignment.DeviceIDPrefix+"disks"]},
		[]string{firstAdapter + "," + secondAdapter, "PEN_7_B-8135208b4e", "STICK042"}))
	m.must(m.labelledOwnDevices())
	m.awaitWaiting(1, "keeps ttyS0 for itself, which is a console of the kernel, unless devices.include names it")

	m.startDaemon("--disks", "--include", consoleLabel)
	m.awaitAgents("greedy", "terminal")
	m.must(m.labelledOwnDevices(consoleLabel))
}

// The daemon that labelled these devices left nothing on the node but the labels, as after a reboot.
func TestAHolderKeepsOneOfTheNodesOwnDevicesAndHasNoSuccessor(t *testing.T) {
	const pool = "hardwareLostAfter: 1s\ndefaults: {params: {v: %q}}\nagents: [{name: terminal, devices: [{name: port, label: " + consoleLabel + "}]}, {name: store, devices: [{name: disk, label: " + dataDiskLabel + "}]}]"
	m := newMachine(newFleet(t), withCDI)
	m.needMknod()
	m.startDaemon("--disks")
	m.await(func() error { return m.labelledOwnDevices(dataDiskLabel, consoleLabel, keyboardLabel) })
	m.run(fmt.Sprintf(pool, "one"))
	m.deploy(2, claiming)
	before := m.awaitAgents("store", "terminal")

	m.stopDaemon()
	addOwnDevices(m.Machine)
	m.startDaemon("--disks")
	m.await(func() error { return m.labelledOwnDevices(dataDiskLabel, consoleLabel) })
	m.must(equal("the refusal", m.prepare(m.claimOf(before["store"])), ""))

	// An edit evicts nobody whose successor would get no device.
	m.change(fmt.Sprintf(pool, "two"))
	m.awaitEvent("RolloutBlocked", "keeps INNER7 for itself, which has partitions")
	m.wantQuiet(before, 0)

	// The label outlasts its holder while the daemon is down.
	m.stopDaemon()
	m.delete(before["terminal"])
	m.awaitWaiting(1, "keeps ttyS0 for itself")
	m.startDaemon("--disks")
	m.await(func() error { return m.labelledOwnDevices(dataDiskLabel) })
	m.awaitAgents("store")

	// A disk that is included can have a new holder, although no label changes.
	m.startDaemon("--disks", "--include", dataDiskLabel)
	m.awaitSuccessor(before["store"])
}

func TestAnAgentKeepsTheDiskThatItHasPartitioned(t *testing.T) {
	m := newMachine(newFleet(t), withCDI)
	m.needMknod()
	m.startDaemon("--disks")
	m.await(func() error { return m.labelledOwnDevices(dataDiskLabel, consoleLabel, keyboardLabel) })
	m.run("agents: [{name: store, devices: [{name: disk, label: disk.agent-scheduler.io/*}]}]")
	m.deploy(1, claiming)
	first := m.awaitAgents("store")["store"]
	m.must(equal("its disk", first.Annotations[assignment.DeviceIDPrefix+"disk"], "INNER7"))
	m.must(equal("the refusal", m.prepare(m.claimOf(first)), ""))

	addOwnDevices(m.Machine)
	m.await(func() error { return m.labelledOwnDevices(dataDiskLabel) })
	m.startDaemon("--disks")
	m.await(func() error { return m.labelledOwnDevices(dataDiskLabel) })
	m.delete(first)
	m.must(equal("its successor's disk", m.awaitSuccessor(first).Annotations[assignment.DeviceIDPrefix+"disk"], "INNER7"))
}

func TestListSaysWhatIsTheNodesOwn(t *testing.T) {
	t.Parallel()
	m := sysfs.NewMachine(t, sysfs.TwoAdapters)
	addOwnDevices(m)
	for flags, want := range map[string]string{
		"":                        "LABEL   VALUE   PATHS\n" + consoleLabel + " is left out, since it is a console of the kernel. Name it in --include to offer it.\n",
		"--include=tty*/*=serial": "LABEL                          VALUE    PATHS\n" + consoleLabel + "   serial   /dev/ttyS0\n",
	} {
		cmd := exec.CommandContext(t.Context(), cluster.Program("agent-devices"), append(strings.Fields(flags), "list", "--allow=*/ttyS0", "--host-root", m.Root, "--sysfs", m.Path("sys"), "--kubelet-dir", m.Root)...)
		output, err := cmd.CombinedOutput()
		if err := errors.Join(err, equal("list "+flags, string(output), want)); err != nil {
			t.Error(err)
		}
	}
}
