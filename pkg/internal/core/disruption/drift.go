package disruption

import (
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/overrides"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// findDrift compares what each holder was given with what is declared now.
func (p *pass) findDrift() {
	for _, h := range p.holders {
		if p.leaving(h) {
			continue
		}
		f := Finding{Holder: h}
		why, narrowed := p.in.Pool.Tenant.Excludes(h.Needs, p.in.Cluster.Node(h.Pod.Spec.NodeName), h.Devices)
		switch {
		case why != "" && (p.in.Pool.Find(h.Agent.Name) != nil || narrowed || p.in.Pool.IsFrozen(h.Agent.Name)):
			f.Cause, f.Why = NotGranted, h.Agent.Name+" may not run as it does, since "+why
		case !p.in.Pool.IsFrozen(h.Agent.Name):
			f.Cause, f.Why = p.drift(h)
		}
		// An outdated holder may be spared or have no place, and must still follow its hardware.
		if pool := p.in.Pool; f.Cause == Outdated {
			why := p.loss(h, pool.Find(h.Agent.Name).Needs.SameAs(h.Needs))
			if why != "" && (pool.OnDelete || (pool.HardwareLostAfter > 0 && p.lostLongEnough(h))) {
				f.Cause, f.Why = HardwareLost, why
			}
		}
		if f.Cause == "" || f.Cause == Outdated || (f.Cause == HardwareLost && p.in.Pool.HardwareLostAfter == 0) {
			if why := p.replug(h); why != "" {
				f.Cause, f.Why = Replugged, why
			}
		}
		if f.Cause != "" {
			f.Spared = p.spared(f, narrowed)
			p.out.Findings = append(p.out.Findings, f)
		}
	}
}

func (p *pass) drift(h *ledger.Holder) (cause Cause, why string) {
	agent, node := p.in.Pool.Find(h.Agent.Name), p.in.Cluster.Node(h.Pod.Spec.NodeName)
	switch {
	case agent == nil:
		return Removed, h.Agent.Name + " is no longer in the roster, or is disabled"
	case h.Revision != "" && h.Revision != agent.Revision() && !overrides.Has(h.Pod, agent.Overrides):
		return Outdated, "The resources, images or labels of " + agent.Name + " have changed"
	case h.Revision != "" && h.Revision != agent.Revision():
		return Outdated, "The params or device names of " + agent.Name + " have changed"
	case node == nil:
		return "", "" // the pod garbage collector deals with it
	}
	needs := agent.Needs
	if h.Needs != needs.Hash {
		suits := p.suits(h)
		// A rebuilt Lease does not say under which needs the pod was placed. Then a
		// node that does not suit may just as well have lost a label.
		if !needs.ServedBy(h.Devices) || (!suits && h.Needs != "" && !needs.SameAs(h.Needs)) {
			return Outdated, fmt.Sprintf("The needs of %s have changed, and its place on %s does not meet them", agent.Name, node.Name)
		}
		// Otherwise a label that vanishes later would look like this edit.
		if suits && h.Lease != nil && !p.in.RosterMayBeStale {
			p.out.Confirm = append(p.out.Confirm, h)
		}
	}
	if why := p.loss(h, true); why != "" {
		return HardwareLost, why
	}
	return "", ""
}

// suits reports whether a holder's node and devices meet its agent's present needs.
func (p *pass) suits(h *ledger.Holder) bool {
	needs, node := p.in.Pool.Find(h.Agent.Name).Needs, p.in.Cluster.Node(h.Pod.Spec.NodeName)
	return node != nil && needs.MatchesSelectors(node) && needs.BarredBy(node) == "" && needs.ServedBy(h.Devices)
}

// loss says what hardware a holder has lost, or returns "". The agent's selectors
// count only if the node is taken to have met them once.
func (p *pass) loss(h *ledger.Holder, selected bool) string {
	node := p.in.Cluster.Node(h.Pod.Spec.NodeName)
	if node == nil {
		return ""
	}
	needs := p.in.Pool.Find(h.Agent.Name).Needs
	lost := lostDevice(h.Devices, needs, node)
	if lost == "" && selected && !needs.MatchesSelectors(node) {
		lost = needs.Lacking(node)
	}
	if lost == "" {
		return ""
	}
	return fmt.Sprintf("%s has lost its hardware: node %s no longer has %s", h.Agent.Name, node.Name, lost)
}

func (p *pass) lostLongEnough(h *ledger.Holder) bool {
	return p.lasted(condition{lostHardware, string(h.Pod.UID)}, p.in.Pool.HardwareLostAfter)
}

func lostDevice(devices roster.Grant, needs *roster.Needs, node *corev1.Node) string {
	for _, name := range slices.Sorted(maps.Keys(devices)) {
		for _, given := range devices[name] {
			if value, ok := node.Labels[given.Label]; !ok || (value != given.Value && !needs.AllowsChange(name, given, value)) {
				return given.Label + "=" + given.Value
			}
		}
	}
	return ""
}

// spared says why a holder is never evicted for that cause, or returns "".
func (p *pass) spared(f Finding, narrowed bool) string {
	if why := whyIrreplaceable(f.Holder); why != "" {
		return why
	}
	switch {
	case f.Cause == NotGranted && !narrowed:
		return "no grant is known ever to have allowed it, so it may be meant for the scheduler's file; delete the pod, or widen the grant"
	case f.Cause == NotGranted, f.Cause == Failover, slices.Contains(rebalanceCauses, f.Cause):
	case f.Cause == Removed && p.in.Pool.Unfinished:
		return roster.UnfinishedAdvice
	case f.Cause == HardwareLost && p.in.Pool.HardwareLostAfter > 0:
	case f.Cause == HardwareLost && !p.followsDevice(f):
		return "the pool does not set hardwareLostAfter"
	case p.in.Pool.OnDelete:
		return "the pool's update.strategy is OnDelete"
	}
	return ""
}

// whyIrreplaceable says why no pod would take a holder's work over, or returns "".
func whyIrreplaceable(h *ledger.Holder) string {
	switch owner := metav1.GetControllerOfNoCopy(h.Pod); {
	case owner == nil:
		return "no controller would replace the pod; delete it when it suits you"
	case owner.Kind == "Job":
		return "the pod belongs to a Job"
	}
	return ""
}

func (p *pass) reportFindings() {
	for _, f := range p.out.Findings {
		outlook := "It is not evicted: " + f.Spared
		if f.Spared == "" && p.followsDevice(f) {
			outlook = fmt.Sprintf("It is replaced if that lasts %v, once its successor has a place", followAfter)
		} else if f.Spared == "" {
			outlook = fmt.Sprintf("It is evicted if that lasts %v", p.in.Pool.HardwareLostAfter)
		}
		if f.Cause == HardwareLost {
			p.out.Reports = append(p.out.Reports, Report{Kind: AboutHardware, Holder: f.Holder, Note: f.Why + ". " + outlook})
		} else if f.Spared != "" {
			p.out.Reports = append(p.out.Reports, Report{Kind: AboutSpared, Holder: f.Holder, Note: f.Why + ". " + outlook})
		}
	}
	outlooks := p.failoverOutlooks()
	for _, h := range p.holders {
		if why := h.OutOfReach(p.in.Cluster.Node(h.Pod.Spec.NodeName)); why != "" {
			p.out.Reports = append(p.out.Reports, Report{Kind: AboutNode, Holder: h, Note: why + outlooks[h.Pod.UID]})
		}
	}
}
