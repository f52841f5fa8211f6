package disruption

import (
	"fmt"
	"iter"
	"slices"
	"time"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
)

// replugPatience lets a container that restarts by itself do so, and its kubelet report that.
const replugPatience = 10 * time.Second

// replug says why a holder cannot open a device that its node has again, or returns "". A
// container may open only the device numbers that it was started with.
func (p *pass) replug(h *ledger.Holder) (why string) {
	node, agent := p.in.Cluster.Node(h.Pod.Spec.NodeName), p.in.Pool.Find(h.Agent.Name)
	if node == nil || agent == nil || inventory.ClaimName(&h.Pod.Spec) == "" || ledger.Unreachable(node) {
		return ""
	}
	report, _ := inventory.ReportOf(node)
	replug, reported := report.Replugged[h.Pod.UID]
	if !reported || !slices.Contains(h.Devices.Labels(), replug.Label) || !replug.Strands(h.Pod) || lostDevice(h, agent.Needs, node) != "" {
		return ""
	}
	return fmt.Sprintf("Device %s of %s has been plugged in again, and only a new pod can open it", replug.Label, agent.Name)
}

func proposeReplugs(p *pass) iter.Seq[proposal] {
	return p.findings(Replugged, func(h *ledger.Holder) bool { return p.lasted(condition{replugged, string(h.Pod.UID)}, replugPatience) })
}
