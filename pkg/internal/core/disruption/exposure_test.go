package disruption

import (
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
)

// exposureStory has two holders whose containers began an hour ago, and can open other devices.
func exposureStory(t *testing.T, policy string) *story {
	s := replugStory(t, policy)
	report := inventory.Report{Exposed: map[types.UID]inventory.Exposure{}}
	for _, holder := range s.holders {
		report.Exposed[holder.Pod.UID] = inventory.Exposure{Label: holder.Devices.Labels()[0], Path: "/dev/video0", Until: s.Now.Unix()}
	}
	s.nodes["n"].Annotations[inventory.ReportKey] = report.Encode()
	return s
}

func evicted(s *story) (agents string) {
	s.decide()
	for _, eviction := range s.last.Evict {
		if eviction.AtOnce && eviction.Checked {
			agents += eviction.Holder.Agent.Name
		}
	}
	return agents
}

func TestAHolderThatCanOpenAnotherDeviceWaitsForNothing(t *testing.T) {
	for name, change := range map[string]func(*story){
		"a turn":            func(*story) {},
		"a place":           func(s *story) { s.nodes["n"].Spec.Unschedulable = true },
		"a stale roster":    func(s *story) { s.RosterMayBeStale = true },
		"a stored roster":   func(s *story) { s.roster.Stored = true },
		"a controller":      func(s *story) { s.holders["port1"].Pod.OwnerReferences = nil },
		"a container state": func(s *story) { s.holders["port1"].Pod.Status.ContainerStatuses = nil },
	} {
		s := exposureStory(t, "update: {strategy: OnDelete}, ")
		change(s)
		if got := evicted(s); got != "port1port2" {
			t.Errorf("they wait for %s: only %q go", name, got)
		}
	}
}

func TestAHolderWhoseContainerLacksTheFileStays(t *testing.T) {
	endedAt := func(at time.Time) []corev1.ContainerStatus {
		return []corev1.ContainerStatus{{Name: "agent", LastTerminationState: corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{FinishedAt: metav1.NewTime(at)}}}}
	}
	for name, test := range map[string]struct {
		change func(*story)
		want   string
	}{
		"it has restarted":              {func(s *story) { s.started("port1", "agent", s.Now) }, "port2"},
		"it has ended since":            {func(s *story) { s.holders["port1"].Pod.Status.ContainerStatuses = endedAt(s.Now.Add(-time.Second)) }, "port2"},
		"it may have started once more": {func(s *story) { s.holders["port1"].Pod.Status.ContainerStatuses = endedAt(s.Now.Add(-2 * time.Second)) }, "port1port2"},
		"it is older than the file": {func(s *story) {
			report, _ := inventory.ReportOf(s.nodes["n"])
			report.Exposed[s.holders["port1"].Pod.UID] = inventory.Exposure{Since: s.Now.Unix() - 60, Until: s.Now.Unix()}
			s.nodes["n"].Annotations[inventory.ReportKey] = report.Encode()
		}, "port2"},
		"the report may be old": {func(s *story) {
			s.nodes["n"].Spec.Taints = []corev1.Taint{{Key: corev1.TaintNodeUnreachable}}
			s.nodes["n"].Status.Conditions = []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionUnknown}}
		}, ""},
	} {
		s := exposureStory(t, "")
		test.change(s)
		if got := evicted(s); got != test.want {
			t.Errorf("%s: %q go, want %q", name, got, test.want)
		}
	}
}
