package integration

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	drav1 "k8s.io/kubelet/pkg/apis/dra/v1"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/proxy"
	"agent-scheduler.io/agent-scheduler/test/sysfs"
)

func newBoard(t *testing.T, fixtures ...sysfs.Fixture) (*machine, *sysfs.Board) {
	m := newMachine(newFleet(t), withCDI)
	return m, sysfs.BoardOn(m.Machine, fixtures...)
}

func (m *machine) deviceLabels() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(m.node().Labels)), func(label string) bool { return !strings.Contains(label, ".agent-scheduler.io/") })
}

func (m *machine) hasLabels(want ...string) error {
	return errors.Join(m.scan(), equal("the devices' labels", m.deviceLabels(), want))
}

func (m *machine) unprepare(claim *resourcev1.ResourceClaim) {
	_, err := m.daemon.Kubelet.NodeUnprepareResources(m.ctx, &drav1.NodeUnprepareResourcesRequest{Claims: []*drav1.Claim{{Uid: string(claim.UID)}}})
	m.must(err)
}

func TestAHolderIsDeletedWhenAnotherCameraGetsItsNumber(t *testing.T) {
	const video = "video.agent-scheduler.io/"
	m, board := newBoard(t, sysfs.Webcam("1", "ONE"))
	claim := m.withHolders(1, "update: {strategy: OnDelete}\nagents: [{name: door, devices: [{name: eye, label: "+video+"ONE}]}]")["door"]
	m.must(equal("the refusal", m.prepare(claim), ""))
	holder := m.holders()["door"]
	m.kubectl("create", "poddisruptionbudget", "none", "-n", m.ns, "--selector", "app=agent", "--max-unavailable", "0")
	thaw := m.Kubelets.Freeze(holder)
	defer thaw()

	board.UnplugUSB("ONE1 bus", true)
	m.await(func() error { return m.hasLabels() })
	m.must(equal("it is deleted for the unplug", m.pod(holder.Name).DeletionTimestamp != nil, false))
	board.Probe(sysfs.Webcam("2", "TWO"))
	m.must(m.scan())
	m.awaitEvent("AgentEvicted", "Deleted at once. /dev/video0 no longer leads to device "+video+"ONE of door")
	m.must(equal("its grace", m.pod(holder.Name).DeletionGracePeriodSeconds, new(int64(1))))
	m.remains(quiet, func() error { return m.hasLabels() })

	m.unprepare(claim)
	m.await(func() error { return m.hasLabels(video + "TWO") })
}

func TestACoralStartsAfterAPowerCutHasTakenItsFirmware(t *testing.T) {
	m, board := newBoard(t, sysfs.Coral("18d1:9302"))
	claim := m.withHolders(1, "agents: [{name: eye, devices: [{name: tpu, label: usb.agent-scheduler.io/*, values: [18d1_9302, 1a6e_089a]}]}]")["eye"]
	before := m.holders()
	m.daemon.Kill()
	board.Boot(nil, sysfs.Coral("1a6e:089a"))
	m.startDaemon()
	m.must(equal("the refusal", m.prepare(claim), ""))
	m.wantQuiet(before, 0)
}

func TestAUsersKindAPathAndAPTY(t *testing.T) {
	m, board := newBoard(t, sysfs.Infrared, sysfs.FTDI("1", "A5"))
	board.AddCharFile("/dev/pts/3", 136, 3)
	m.editNode("a", func(node *corev1.Node) { node.Labels["own.agent-scheduler.io/by-hand"] = "yes" })
	m.startDaemon("--kind", "lirc=/dev/lirc*", "--device", "rs232=/dev/pts/3")
	const pool = `
agents:
- name: remote
  devices: [{name: ir, label: lirc.agent-scheduler.io/*}, {name: port, label: ` + tty + `A5, path: %s}]
- {name: modem, devices: [{name: port, label: rs232}]}`
	m.run(fmt.Sprintf(pool, "/dev/ttyS4"))
	m.deploy(2, claiming)
	before := m.awaitAgents("modem", "remote")
	m.must(contains(m.prepare(m.claimOf(before["modem"])), "/dev/pts/3 is a pty, which can be opened only in the node's own /dev/pts"))
	pathsOf := func(holder *corev1.Pod) (paths []string) {
		claim := m.claimOf(holder)
		m.must(equal("the refusal", m.prepare(claim), ""))
		for _, node := range m.edits(claim).DeviceNodes {
			paths = append(paths, node.Path)
		}
		return paths
	}
	m.must(equal("the paths", pathsOf(before["remote"]), []string{"/dev/agent/ir", "/dev/agent/port", "/dev/ttyS4", "/dev/lirc0"}))

	m.change(fmt.Sprintf(pool, "/dev/modem"))
	m.must(equal("the new path", pathsOf(m.awaitSuccessor(before["remote"]))[2], "/dev/modem"))

	for path, want := range map[string]string{
		"/etc/modem": "write it like /dev/ttyUSB0",
		"/dev/a}, {name: other, label: rs232, path: /dev/a": `clashes with the path of device "port"; give each device a path of its own`,
		"/dev/a, all: true": "one path has one device",
	} {
		m.must(contains(m.agents("validate", "-f", m.saved(cluster.Config(m.pool(fmt.Sprintf(pool, path))))), want))
	}

	m.startDaemon()
	m.await(func() error { return m.hasLabels("own.agent-scheduler.io/by-hand", tty+"A5") })
}

func TestTheSlotsBelongToANodeThatHasRegisteredAgain(t *testing.T) {
	m, _ := newBoard(t, sysfs.FTDI("1", "A5"))
	// A pod's token outlasts its node, and the machine's would not.
	config := rest.CopyConfig(m.Config)
	config.Impersonate = rest.ImpersonationConfig{
		UserName: "system:serviceaccount:agent-devices:agent-devices",
		Groups:   []string{"system:serviceaccounts", "system:authenticated"},
		Extra:    map[string][]string{"authentication.kubernetes.io/node-name": {"a"}},
	}
	m.proxy.Close()
	var err error
	m.proxy, err = proxy.Start(config)
	m.must(err)
	m.startDaemon()
	areTheNodes := func() error {
		list, err := m.Client.ResourceV1().ResourceSlices().List(m.ctx, metav1.ListOptions{FieldSelector: "spec.driver=" + cluster.Driver})
		if err != nil || len(list.Items) == 0 {
			return errors.Join(errors.New("there are no slots"), err)
		}
		return equal("their owner", list.Items[0].OwnerReferences[0].UID, m.node().UID)
	}
	m.await(areTheNodes)

	m.must(m.Objects.Delete(m.ctx, m.node()))
	again := cluster.Node("a", 20)
	again.Status.NodeInfo.ContainerRuntimeVersion = withCDI
	m.create(again)
	m.deleteSlots()
	m.await(func() error { return errors.Join(areTheNodes(), m.hasLabels(tty+"A5")) })
}

func TestAHolderIsWokenAfterARebootEvenBeforeAnybodyLeads(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.fakeDaemons("a")
	first := f.run("agents: [{name: only}]", "--leader-elect-lease-duration=1h")
	f.deploy(1, claiming)
	holder := f.awaitImage("v1", 1)["only"]
	first.kill()
	f.setReady(holder, false)

	// It must not matter which cache fills last.
	for i, last := range []string{"deviceclasses", "nodes", "pods", "leases"} {
		retry := fmt.Sprint(9000000000000 + i)
		f.must(f.Report(f.ctx, "a", `{"retry": `+retry+`}`))
		p := f.newProxy()
		resume := p.StallWatches(last)
		standby := f.startThrough(p)
		f.await(func() error { return equal("a watch is held", p.WatchCounts().Held > 0, true) })
		time.AfterFunc(quiet, resume)
		f.await(func() error {
			return equal("the annotation after "+last, f.pod(holder.Name).Annotations["agent-scheduler.io/retry"], retry)
		})
		standby.kill()
	}
}

func TestListSaysWhyHardwareHasNoLabel(t *testing.T) {
	t.Parallel()
	board := sysfs.NewBoard(t, sysfs.EthernetAndArduino, sysfs.Keyboard)
	board.Write("etc/cdi/broken.json", "{")
	cmd := exec.CommandContext(t.Context(), cluster.Program("agent-devices"), "list", "-o", "wide", "--host-root", board.Root, "--sysfs", board.Path("sys"), "--kubelet-dir", board.Root)
	output, err := cmd.CombinedOutput()
	text := strings.Join(strings.Fields(string(output)), " ")
	if err := errors.Join(
		equal("it fails", err != nil, true), contains(text, "broken.json"), contains(text, tty+"7563331 cdc_acm - /dev/ttyACM0"),
		contains(text, "/000001 /dev/bus/usb/001/002 It is a network adapter"), contains(text, "It is a keyboard or a mouse. Name it in --include"),
	); err != nil {
		t.Error(err)
	}
}

// Each label that the release gives has a holder. Then every label that the hardware gets now has an agent that waits for it.
func TestAnUpgradeFromAReleaseTakesNoDeviceAndSharesNone(t *testing.T) {
	oldDaemon := filepath.Join(cluster.Root(), *released, cluster.Daemon)
	if _, err := os.Stat(oldDaemon); *released == "" || err != nil {
		t.Skip("make upgrade runs this for each release that has agent-devices")
	}
	fixtures := []sysfs.Fixture{
		sysfs.OctalAdapter("3", "BC8E"), sysfs.OctalAdapter("4", ""), sysfs.PhoneWithModem, sysfs.NVIDIA, sysfs.NVIDIAInParts, sysfs.IntelCards,
		sysfs.VirtualFunctions, sysfs.LonghornVolume, sysfs.DisksWithOneID(2), sysfs.RaspberryPi, sysfs.Webcam("6", "C920"), sysfs.Speakerphone,
	}
	m, _ := newBoard(t, fixtures...)
	m.kubectl("patch", "node", "a", "--subresource", "status", "-p", `{"status": {"allocatable": {"pods": "100", "cpu": "100"}}}`)
	m.daemonProgram = oldDaemon
	m.startDaemon("--disks")
	m.await(func() error { return equal("it has labels", len(m.deviceLabels()) > 10, true) })
	old := m.deviceLabels()
	agents := "hardwareLostAfter: 1s\nagents:\n"
	for i, label := range old {
		agents += fmt.Sprintf("- {name: old%d, devices: [{name: it, label: %s}]}\n", i, label)
	}
	m.run(agents)
	m.deploy(len(old), claiming)
	before := m.awaitHolders(len(old))
	// Every other pod is as after a reboot, or as one that is privileged and has no claim: only its Lease tells of it.
	claims := map[string]*resourcev1.ResourceClaim{}
	for i, agent := range before.agents() {
		if claims[agent] = m.claimOf(before[agent]); i%2 == 0 {
			m.must(equal("the refusal", m.refusalOf(claims[agent]), ""))
		}
	}

	m.stopDaemon()
	m.daemonProgram = ""
	m.startDaemon("--disks")
	rivals := map[string]string{
		"phone": "usb.agent-scheduler.io/R58M12ABCDE", "cuda": "gpu.agent-scheduler.io/" + sysfs.FirstUUID, "arc": "gpu.agent-scheduler.io/0000-03-00.0",
		"channel": tty + "BC8E-p7", "codec": "codec.agent-scheduler.io/port-bcm2835-codec",
	}
	rivalAgents := ""
	for name, label := range rivals {
		rivalAgents += fmt.Sprintf("- {name: %s, devices: [{name: it, label: %s}]}\n", name, label)
	}
	m.change(agents + rivalAgents)
	m.scaleTo("deployment/agent", len(old)+len(rivals))
	m.awaitWaiting(len(rivals))
	m.awaitSaid("explain phone", "does not offer R58M12ABCDE, which has a holder under its former label "+tty+"R58M12ABCDE-1; delete that pod")
	m.remains(5*quiet+longQuiet, func() error {
		return errors.Join(m.scan(), equal("the holders that have changed", m.holders().replaced(before), nil))
	})
	m.must(errors.Join(equal("evictions", m.evictions(), 0), equal("holders", len(m.holders()), len(old))))
	// The release has given one card three labels, and a card a label beside its functions. No further container gets those.
	for agent, claim := range claims {
		if why := m.refusalOf(claim); why != "" {
			m.must(errors.Join(contains(why, "under another label"), contains(before[agent].Annotations[assignment.AssignmentKey], "gpu.agent-scheduler.io/")))
		}
	}
	report := m.node().Annotations[cluster.ReportKey]
	m.must(equal("a replug or an exposure is reported", strings.Contains(report, `"replugged"`) || strings.Contains(report, `"exposed"`), false))

	m.change("update: {removalDelay: 0s}\nagents:\n" + rivalAgents)
	m.await(func() error { return equal("the old holders", len(m.holders()), 0) })
	for _, claim := range claims {
		m.unprepare(claim)
	}
	m.await(func() error {
		return errors.Join(m.scan(), equal("the agents", m.holders().agents(), slices.Sorted(maps.Keys(rivals))))
	})
}
