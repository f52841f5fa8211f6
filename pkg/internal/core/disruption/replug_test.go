package disruption

import (
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit/fittest"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// replugStory has two holders whose containers began an hour ago, and whose node reports that both ports are back.
func replugStory(t *testing.T, policy string) *story {
	s := settled(t, policy+`agents: [{name: "port{1..2}", devices: [{name: port, label: "tty/${index}", values: [ftdi, boot]}]}]`, "tty/1=ftdi", "tty/2=ftdi")
	s.simulator = fittest.Simulator(t, cluster.DeviceClass(), cluster.Slots("n"), cluster.ClaimTemplate("plant"))
	s.claim("port1")
	s.claim("port2")
	s.report(s.Now.Unix(), "port1", "port2")
	return s
}

func (s *story) claim(agent string) {
	spec := &s.holders[agent].Pod.Spec
	spec.Containers = []corev1.Container{{Name: "agent"}, {Name: "logger"}}
	cluster.ClaimDevices(spec)
	s.started(agent, "agent", s.Now.Add(-time.Hour))
}

func (s *story) started(agent, container string, at time.Time) {
	s.holders[agent].Pod.Status.ContainerStatuses = []corev1.ContainerStatus{{
		Name: container, State: corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: metav1.NewTime(at)}},
	}}
}

func (s *story) report(since int64, agents ...string) {
	report := inventory.Report{Replugged: map[types.UID]inventory.Replug{}}
	for _, agent := range agents {
		report.Replugged[s.holders[agent].Pod.UID] = inventory.Replug{Label: s.holders[agent].Devices.Labels()[0], Since: since}
	}
	s.nodes["n"].Annotations = map[string]string{inventory.ReportKey: report.Encode()}
}

func (s *story) expectLater(want ...string) {
	s.t.Helper()
	s.decide()
	s.pass(replugPatience)
	s.expect(want...)
}

func TestHoldersThatAreCutOffByAReplugAllGoAfterAPause(t *testing.T) {
	s := replugStory(t, "")
	s.expect()
	s.pass(replugPatience - time.Second)
	s.expect()
	s.pass(time.Second)
	s.expect("evict port1: Replugged", "evict port2: Replugged")
}

func TestAReplugEvictsNobodyWhoHasTheDevice(t *testing.T) {
	for name, change := range map[string]func(*story){
		"the container has restarted":     func(s *story) { s.started("port1", "agent", s.Now) },
		"the container is not running":    func(s *story) { s.holders["port1"].Pod.Status.ContainerStatuses = nil },
		"only another container is older": func(s *story) { s.started("port1", "logger", s.Now.Add(-time.Hour)) },
		"the pod has no claim":            func(s *story) { s.holders["port1"].Pod.Spec.ResourceClaims = nil },
		"the report is about another pod": func(s *story) { s.report(s.Now.Unix(), "port2") },
	} {
		t.Run(name, func(t *testing.T) {
			s := replugStory(t, "")
			change(s)
			s.expectLater("evict port2: Replugged")
		})
	}
}

func TestADeviceThatComesBackWithAnotherAllowedValueNeedsANewPod(t *testing.T) {
	s := replugStory(t, "")
	s.started("port1", "agent", s.Now)
	s.report(0, "port1", "port2")
	s.nodes["n"].Labels["tty/1"], s.nodes["n"].Labels["tty/2"] = "boot", "other"
	s.expectLater("evict port1: Replugged",
		"AgentConflict: port2 has lost its hardware: node n no longer has tty/2=ftdi. It is replaced if that lasts 2m0s, once its successor has a place")
}

func TestAReplugIsOnlyReportedIfTheAgentWouldNotComeBack(t *testing.T) {
	const why = "RolloutBlocked: Device tty/1 of port1 has been plugged in again, and only a new pod can open it. It is not evicted: "
	s := replugStory(t, "")
	s.report(s.Now.Unix(), "port1")
	s.nodes["n"].Spec.Unschedulable = true
	s.expectLater(why + "the agent would have nowhere to run (no node with its hardware will do; n is cordoned)")

	s = replugStory(t, "update: {strategy: OnDelete}, ")
	s.report(s.Now.Unix(), "port1")
	s.expectLater(why + "the pool's update.strategy is OnDelete")
}

func TestEachFurtherHolderThatIsCutOffWaitsTwiceAsLong(t *testing.T) {
	s := replugStory(t, "")
	s.report(s.Now.Unix(), "port1")
	s.expectLater("evict port1: Replugged")
	s.gone("port1")
	s.bind("port1", "v1", "n")
	s.claim("port1")
	s.report(s.Now.Unix(), "port1")
	s.expectLater("AgentConflict: A device of port1 has come back with another number again, so this pod is replaced only after 20s. " +
		"Check the cable, and whether the program resets the device")
	s.expectLater("evict port1: Replugged")
}

func TestAnAgentWhoseDeviceDropsOutAgainStopsCounting(t *testing.T) {
	s := replugStory(t, "")
	s.report(s.Now.Unix(), "port1")
	s.expectLater("evict port1: Replugged")
	s.gone("port1")
	delete(s.nodes["n"].Labels, "tty/1")
	for range 3 {
		s.pass(time.Minute)
		s.decide()
	}
	s.counting()
}

func TestAHolderIsReplacedForOneDeviceAlthoughAnotherThatItCanDoWithoutIsGone(t *testing.T) {
	s := replugStory(t, "")
	h := s.holders["port1"]
	h.Devices["port"] = append(h.Devices["port"], h.Devices["port"][0])
	h.Devices["port"][1].Label = "tty/1-gone"
	s.edit(`agents: [{name: port1, devices: [{name: port, label: tty/1*, all: true}]}, {name: port2, devices: [{name: port, label: tty/2, values: [ftdi, boot]}]}]`)
	h.Needs = s.Pool.Find("port1").Needs.Hash
	s.report(0, "port1")
	s.expectLater("evict port1: Replugged")
}
