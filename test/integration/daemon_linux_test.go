package integration

import (
	"errors"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"
	drav1 "k8s.io/kubelet/pkg/apis/dra/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
	"agent-scheduler.io/agent-scheduler/test/proxy"
	"agent-scheduler.io/agent-scheduler/test/sysfs"
)

const (
	withCDI       = "containerd://2.4.2"
	firstAdapter  = "A50285BI"
	secondAdapter = "B7710XQ2"
)

func (m *machine) slots() (count int) {
	list, err := m.Client.ResourceV1().ResourceSlices().List(m.ctx, metav1.ListOptions{FieldSelector: "spec.driver=" + cluster.Driver})
	m.must(err)
	for _, slice := range list.Items {
		count += len(slice.Spec.Devices)
	}
	return count
}

func TestTheDaemonKeepsItsNodesLabelsTrue(t *testing.T) {
	m := newMachine(newFleet(t), "containerd://1.6.20")
	m.startDaemon()
	m.awaitPorts(firstAdapter, secondAdapter)
	m.must(errors.Join(contains(m.node().Annotations[cluster.ReportKey], "1.6.20 has no CDI"), equal("slots", m.slots(), 0), equal("another label", m.node().Labels["rs232"], "1")))
	m.must(contains(m.node().Annotations[cluster.ReportKey], `"paths":[`))

	upgraded := m.node()
	upgraded.Status.NodeInfo.ContainerRuntimeVersion = withCDI
	m.must(m.Objects.Status().Update(m.ctx, upgraded))
	m.await(func() error {
		return equal("a slot for each pod", m.slots() >= int(upgraded.Status.Allocatable.Pods().Value()), true)
	})

	m.editNode("a", func(node *corev1.Node) { delete(node.Labels, tty+firstAdapter) })
	m.awaitPorts(firstAdapter, secondAdapter)
	m.Load(sysfs.FirstSwapped)
	m.must(m.scan())
	m.awaitPorts(secondAdapter, "C3009ZZ7")

	m.stopDaemon()
	before := m.writes()
	m.startDaemon()
	m.remains(quiet, func() error { return errors.Join(m.scan(), equal("writes after a restart", m.writes()-before, 0)) })

	// The cable stays in for long enough to get its label each time.
	began, adapter := time.Now(), m.Adapter("ttyUSB1")
	for range 12 {
		replug := m.Unplug(adapter)
		m.must(m.scan())
		replug()
		m.remains(400*time.Millisecond, m.scan)
	}
	if writes, most := m.writes()-before, 11+int(time.Since(began)/(5*time.Second)); writes < 2 || writes > most {
		t.Errorf("24 changes made %d writes, want at most %d", writes, most)
	}
	m.awaitPorts(secondAdapter, "C3009ZZ7")
}

func TestTheDaemonMayWriteOnlyWhatIsItsOwn(t *testing.T) {
	m := newMachine(newFleet(t), withCDI)
	m.create(cluster.Node("b", 5))
	daemon, err := kubernetes.NewForConfig(m.daemonAccount)
	m.must(err)
	patch := func(node, patch string) error {
		_, err := daemon.CoreV1().Nodes().Patch(m.ctx, node, types.MergePatchType, []byte(patch), metav1.PatchOptions{DryRun: []string{metav1.DryRunAll}})
		return err
	}
	publish := func(change func(*resourcev1.ResourceSliceSpec)) error {
		slice := cluster.Slots("a")
		change(&slice.Spec)
		_, err := daemon.ResourceV1().ResourceSlices().Create(m.ctx, slice, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
		return err
	}
	refused := func(err error, why string) error {
		if err == nil {
			return errors.New("allowed: " + why)
		}
		return contains(err.Error(), why)
	}
	const own = `{"metadata": {"labels": {"usb.agent-scheduler.io/x": "1", "tty.agent-scheduler.io/stale": null}, "annotations": {"agent-scheduler.io/devices": "{}"}}}`
	m.await(func() error {
		return errors.Join(patch("a", own), publish(func(*resourcev1.ResourceSliceSpec) {}),
			refused(patch("b", own), "only the node that it runs on"),
			refused(publish(func(spec *resourcev1.ResourceSliceSpec) { spec.NodeName, spec.Pool.Name = new("b"), "b" }), "only its own ResourceSlices"))
	})
	m.must(refused(publish(func(spec *resourcev1.ResourceSliceSpec) { spec.Driver = "gpu.example.com" }), "only its own ResourceSlices"))
	for _, other := range []string{
		`{"metadata": {"labels": {"rs232": null}}}`, `{"metadata": {"labels": {"x.tty.agent-scheduler.io/x": "1"}}}`, `{"metadata": {"annotations": {"a": "b"}}}`,
		`{"spec": {"unschedulable": true}}`, `{"metadata": {"finalizers": ["example.com/x"]}}`,
		`{"metadata": {"ownerReferences": [{"apiVersion": "v1", "kind": "Node", "name": "x", "uid": "x"}]}}`,
	} {
		m.must(refused(patch("a", other), "only its own labels"))
	}
}

// withHolders starts the daemon and a scheduler, and returns the claim of each agent's holder.
func (m *machine) withHolders(count int, pool string) map[string]*resourcev1.ResourceClaim {
	m.needMknod()
	m.startDaemon()
	m.run(pool)
	m.deploy(count, claiming)
	claims := map[string]*resourcev1.ResourceClaim{}
	for agent, pod := range m.awaitHolders(count) {
		claims[agent] = m.claimOf(pod)
	}
	return claims
}

func TestAHolderGetsItsAgentsDevicesAndOthersGetNothing(t *testing.T) {
	m := newMachine(newFleet(t), withCDI)
	claims := m.withHolders(4, `
agents:
- name: meter
  params: {baud-rate: "9600", note: "two\nlines $(HOME)"}
  devices:
  - {name: port, label: `+tty+`*, ids: [`+firstAdapter+`]}
  - {name: gpus, label: gpu.agent-scheduler.io/*, all: true}
  - {name: other, label: rs232}
- {name: twice, params: {a-b: "1", a.b: "2"}}
- {name: plain}
- {name: scale, devices: [{name: port, label: `+tty+secondAdapter+`}]}`)
	meter, h := claims["meter"], m.holders()
	m.must(errors.Join(equal("the refusal", m.prepare(meter), ""), equal("the second refusal", m.prepare(meter), "")))
	edits := m.edits(meter)
	m.must(equal("the variables", edits.Env, []string{
		"AGENT_NAME=meter", "AGENT_POOL=field", "AGENT_EPOCH=" + h["meter"].Annotations[assignment.EpochKey], "AGENT_PARAM_BAUD_RATE=9600",
		"AGENT_PARAM_NOTE=two\nlines $(HOME)", "AGENT_DEVICE_GPUS=/dev/agent/gpus", "AGENT_DEVICE_PORT=/dev/agent/port",
	}))
	var paths []string
	for _, node := range edits.DeviceNodes {
		paths = append(paths, node.Path)
	}
	m.must(equal("the nodes", paths, []string{"/dev/agent/gpus/0000-00-09.0", "/dev/agent/port", "/dev/dri/renderD128", "/dev/dri/card0"}))
	m.must(equal("the files", []string{m.number(meter, "port"), m.number(meter, "gpus/0000-00-09.0"), m.number(meter, "other")}, []string{"188:0 20666", "226:128 20666", ""}))
	state, err := os.Stat(m.Path("dev/agent-scheduler"))
	m.must(errors.Join(err, equal("the mode of the directory above them", state.Mode().Perm(), 0o700)))

	m.must(contains(m.prepare(claims["twice"]), `"a-b" and "a.b" would both be the variable AGENT_PARAM_A_B`))
	m.must(errors.Join(equal("the refusal", m.prepare(claims["plain"]), ""), equal("a plain agent's mounts", len(m.edits(claims["plain"]).Mounts), 0)))

	// With no scheduler to mend it, the pod's word differs from the Leases'.
	m.schedulers[0].kill()
	for why, annotations := range map[string]map[string]string{
		"but the agent's epoch is":    {assignment.EpochKey: "7"},
		"agent meter belongs to pod":  {assignment.AgentKey: "meter", assignment.EpochKey: h["meter"].Annotations[assignment.EpochKey]},
		"agent nobody has no Lease":   {assignment.AgentKey: "nobody"},
		"the pod holds no agent, so ": {assignment.AgentKey: "../meter"},
	} {
		m.must(editAs(m.fleet, m.restorer(), h["scale"], func(pod *corev1.Pod) {
			pod.Annotations[invariant.EditedKey], pod.Annotations[assignment.AgentKey] = "true", "scale"
			for key, value := range annotations {
				pod.Annotations[key] = value
			}
		}))
		m.must(errors.Join(contains(m.prepare(claims["scale"]), why), equal("a spec", m.edits(claims["scale"]) != nil, false), equal("a file", m.number(claims["scale"], "port"), "")))
	}

	shared := meter.DeepCopy()
	shared.Status.ReservedFor = append(shared.Status.ReservedFor, resourcev1.ResourceClaimConsumerReference{Resource: "pods", Name: h["plain"].Name, UID: h["plain"].UID})
	m.await(func() error {
		return contains(errors.Join(errors.New("sharing a claim"), m.Objects.Status().Update(m.ctx, shared.DeepCopy(), client.DryRunAll)).Error(), "is for one pod")
	})

	_, err = m.daemon.Kubelet.NodeUnprepareResources(m.ctx, &drav1.NodeUnprepareResourcesRequest{Claims: []*drav1.Claim{{Uid: string(meter.UID)}}})
	m.must(errors.Join(err, equal("a spec", m.edits(meter) != nil, false), equal("a file", m.number(meter, "port"), "")))
}

func TestAFileNeverLeadsToAnotherDevice(t *testing.T) {
	m := newMachine(newFleet(t), withCDI)
	meter := m.withHolders(1, `agents: [{name: meter, devices: [{name: port, label: `+tty+firstAdapter+`}]}]`)["meter"]
	state := func(number string, spec bool) error {
		return errors.Join(m.scan(), equal("the file", m.number(meter, "port"), number), equal("a spec", m.edits(meter) != nil, spec))
	}
	report := func() string { return m.node().Annotations[cluster.ReportKey] }

	m.Load(sysfs.FirstSwapped)
	m.must(contains(m.prepare(meter), firstAdapter+", which is not plugged in"))
	m.Load(sysfs.TwoAdapters)
	m.await(func() error { return errors.Join(m.scan(), contains(report(), `"retry"`)) })
	m.must(errors.Join(equal("the refusal", m.prepare(meter), ""), state("188:0 20666", true)))

	// The adapters are swapped while the daemon is down, and it starts again with no API server.
	m.daemon.Kill()
	m.Load(sysfs.FirstSwapped)
	m.proxy.SetHook(func(*proxy.Call) {})
	m.startDaemon()
	m.must(state("", false))
	m.Load(sysfs.TwoAdapters)
	m.must(state("188:0 20666", true))
	m.proxy.SetHook(nil)
	m.awaitPorts(firstAdapter, secondAdapter)
	m.must(equal("a replug is reported", strings.Contains(report(), "replugged"), false))

	m.Write("sys/class/tty/ttyUSB0/uevent", "MAJOR=188\nMINOR=2\nDEVNAME=ttyUSB2\n")
	m.must(state("188:2 20666", false))
	m.await(func() error {
		return contains(report(), `"replugged":{"`+string(m.holders()["meter"].UID)+`":{"label":"`+tty+firstAdapter+`","since":`)
	})
	m.must(errors.Join(state("188:2 20666", true), equal("the number that is allowed", m.edits(meter).DeviceNodes[0].Minor, 2)))
}

func TestListNeedsNoCluster(t *testing.T) {
	t.Parallel()
	m := sysfs.NewMachine(t, sysfs.TwoAdapters)
	for flags, want := range map[string]string{
		"list --allow=*/A*":                 "LABEL                             VALUE      PATHS\n" + tty + "A50285BI   ftdi_sio   /dev/ttyUSB0\n",
		"--disks list --allow=*/I* -o json": "[\n  {\n    \"label\": \"disk.agent-scheduler.io/INNER7\",\n    \"value\": \"3\",\n    \"paths\": [\n      \"/dev/vda\"\n    ]\n  }\n]\n",
		"list --allow=*/none -o json":       "[]\n",
		"list -o yaml":                      "error: --output is \"yaml\", but can only be json or wide\n",
		"":                                  "error: give --node-name or set $NODE_NAME; to see the devices with no cluster, run agent-devices list\n",
	} {
		cmd := exec.CommandContext(t.Context(), cluster.Program("agent-devices"), append(strings.Fields(flags), "--host-root", m.Root, "--sysfs", m.Path("sys"), "--kubelet-dir", m.Root)...)
		cmd.Env = []string{}
		output, err := cmd.CombinedOutput()
		if err := errors.Join(equal(flags, string(output), want), equal(flags+" fails", err != nil, strings.HasPrefix(want, "error"))); err != nil {
			t.Error(err)
		}
	}
}
