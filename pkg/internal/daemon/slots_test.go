//go:build linux

package daemon

import (
	"strings"
	"testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestOnlyARuntimeWithCDIGetsSlots(t *testing.T) {
	for _, tt := range []struct {
		runtime string
		assume  bool
		why     string
	}{
		{"containerd://2.0.4-k3s2", false, ""},
		{"containerd://v2.4.2+unknown", false, ""},
		{"cri-o://1.34.0", false, ""},
		{"containerd://1.7.27", true, ""},
		{"docker://28.2.2", true, ""},
		{"containerd://1.7.27", false, "only with enable_cdi"},
		{"containerd://1.6.20~ds1", true, "has no CDI"},
		{"cri-o://1.22.5", false, "has no CDI"},
		{"docker://28.2.2", false, "is not known to have CDI"},
		{"containerd://unknown", false, "is not known to have CDI"},
		{"", true, "has yet to say"},
	} {
		node := rostertest.Node("a", 250)
		node.Status.NodeInfo.ContainerRuntimeVersion = tt.runtime
		slots, why := slotsFor(node, tt.assume)
		published := 0
		for _, slice := range resourcesFor("a", slots).Pools["a"].Slices {
			published += len(slice.Devices)
		}
		if !strings.Contains(why, tt.why) || (why == "") != (tt.why == "") || (published >= 250) != (tt.why == "") || (published == 0) != (tt.why != "") {
			t.Errorf("%q, assuming CDI %v: %d slots and %q, want %q", tt.runtime, tt.assume, published, why, tt.why)
		}
	}
}
