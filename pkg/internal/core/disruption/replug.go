package disruption

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

const (
	// replugPatience lets a container that restarts by itself do so, and its kubelet report that.
	replugPatience = 10 * time.Second
	// The patience doubles with each further holder that is cut off within replugMemory of the last, up to
	// that many times. A program that resets its own device would otherwise be evicted as fast as it starts.
	replugDoublings = 6
	replugMemory    = 10 * time.Minute
)

// replugs is a run of holders of one agent that were each cut off.
type replugs struct {
	pod     types.UID
	earlier int
	seen    time.Time
}

func recentReplugs(s State) map[string]replugs {
	recent := maps.Collect(maps.All(s.Memory.replugs))
	maps.DeleteFunc(recent, func(_ string, r replugs) bool { return s.Now.Sub(r.seen) > replugMemory+replugPatience<<r.earlier })
	return recent
}

// replug says why a holder cannot open a device that its node has again, or returns "". A
// container may open only the device numbers that it was started with.
func (p *pass) replug(h *ledger.Holder) (why string) {
	node, agent := p.in.Cluster.Node(h.Pod.Spec.NodeName), p.in.Pool.Find(h.Agent.Name)
	if node == nil || agent == nil || inventory.ClaimName(&h.Pod.Spec) == "" || kube.IsNodeUnreachable(node) {
		return ""
	}
	report, _ := inventory.ReportOf(node)
	replug, reported := report.Replugged[h.Pod.UID]
	if !reported || !replug.Strands(h.Pod) {
		return ""
	}
	for name, devices := range h.Devices {
		i := slices.IndexFunc(devices, func(d assignment.Device) bool { return d.Label == replug.Label })
		if i >= 0 && lostDevice(roster.Grant{name: devices[i : i+1]}, agent.Needs, node) == "" {
			return fmt.Sprintf("Device %s of %s has been plugged in again, and only a new pod can open it", replug.Label, agent.Name)
		}
	}
	return ""
}

func proposeReplugs(p *pass) iter.Seq[proposal] {
	return p.findings(Replugged, func(h *ledger.Holder) bool {
		run, known := p.out.Memory.replugs[h.Agent.Name]
		if known && run.pod != h.Pod.UID {
			run.earlier = min(run.earlier+1, replugDoublings)
		}
		p.out.Memory.replugs[h.Agent.Name] = replugs{h.Pod.UID, run.earlier, p.in.Now}
		patience := replugPatience << run.earlier
		due := p.lasted(condition{replugged, string(h.Pod.UID)}, patience)
		if !due && run.earlier > 0 {
			p.out.Reports = append(p.out.Reports, Report{Kind: AboutHardware, Holder: h, Note: fmt.Sprintf(
				"A device of %s has come back with another number again, so this pod is replaced only after %v. Check the cable, and whether the program resets the device", h.Agent.Name, patience)})
		}
		return due
	})
}
