package lifecycle

import (
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
)

const nowhere = "the agent would have nowhere to run"

// findDrift compares what each holder was given with what is declared now.
func (d *decider) findDrift() {
	for _, h := range d.holders {
		if d.leaving(h) {
			continue
		}
		f := Finding{Holder: h}
		f.Cause, f.Why = d.drift(h)
		// OnDelete spares an outdated holder, which must still follow its hardware.
		if f.Cause == audit.CauseOutdated && d.Pool.OnDelete {
			if why := d.loss(h, h.Needs == d.Pool.Find(h.Agent.Name).Needs.Hash); why != "" {
				f.Cause, f.Why = audit.CauseHardwareLost, why
			}
		}
		if f.Cause != "" {
			f.Spared = d.spared(f)
			d.out.Findings = append(d.out.Findings, f)
		}
	}
}

func (d *decider) drift(h *ledger.Holder) (cause, why string) {
	agent, node := d.Pool.Find(h.Agent.Name), d.Cluster.Node(h.Pod.Spec.NodeName)
	switch {
	case agent == nil:
		return audit.CauseRemoved, h.Agent.Name + " is no longer in the roster, or is disabled"
	case h.Revision != "" && h.Revision != agent.Revision():
		return audit.CauseOutdated, "The params or device names of " + agent.Name + " have changed"
	case node == nil:
		return "", "" // the pod garbage collector deals with it
	}
	needs := agent.Needs
	if h.Needs != needs.Hash {
		suits := needs.Selects(node) && needs.BarredBy(node) == ""
		// A rebuilt Lease does not say under which needs the pod was placed. Then a
		// node that does not suit may just as well have lost a label.
		if !needs.ServedBy(h.Devices) || (!suits && h.Needs != "") {
			return audit.CauseOutdated, fmt.Sprintf("The needs of %s have changed, and its place on %s does not meet them", agent.Name, node.Name)
		}
		// Otherwise a label that vanishes later would look like this edit.
		if suits && h.Lease != nil && !d.RosterMayBeStale {
			d.out.Confirm = append(d.out.Confirm, h)
		}
	}
	if why := d.loss(h, true); why != "" {
		return audit.CauseHardwareLost, why
	}
	return "", ""
}

// loss says what hardware a holder has lost, or returns "". The agent's selectors
// count only if the node is taken to have met them once.
func (d *decider) loss(h *ledger.Holder, selected bool) string {
	node := d.Cluster.Node(h.Pod.Spec.NodeName)
	if node == nil {
		return ""
	}
	lost := lostDevice(h, node)
	if needs := d.Pool.Find(h.Agent.Name).Needs; lost == "" && selected && !needs.Selects(node) {
		lost = needs.Lacking(node)
	}
	if lost == "" {
		return ""
	}
	return fmt.Sprintf("%s has lost its hardware: node %s no longer has %s", h.Agent.Name, node.Name, lost)
}

func lostDevice(h *ledger.Holder, node *corev1.Node) string {
	for _, name := range slices.Sorted(maps.Keys(h.Devices)) {
		for _, given := range h.Devices[name] {
			if value, ok := node.Labels[given.Label]; !ok || value != given.Value {
				return given.Label + "=" + given.Value
			}
		}
	}
	return ""
}

// spared says why a holder is never evicted for that cause, or returns "".
func (d *decider) spared(f Finding) string {
	switch owner := metav1.GetControllerOfNoCopy(f.Pod); {
	case owner == nil:
		return "no controller would replace the pod; delete it when it suits you"
	case owner.Kind == "Job":
		return "the pod belongs to a Job"
	case f.Cause == audit.CauseHardwareLost && d.Pool.HardwareLostAfter == 0:
		return "the pool does not set hardwareLostAfter"
	case f.Cause != audit.CauseHardwareLost && d.Pool.OnDelete:
		return "the pool's update.strategy is OnDelete"
	}
	return ""
}

// evictDrifted picks the holders whose turn it is. A removed agent is not coming
// back, and one without its hardware is down already, so neither waits for
// maxUnavailable. Two agents whose adapters were swapped must both go.
func (d *decider) evictDrifted() {
	var first, rest []*Finding
	for i := range d.out.Findings {
		switch f := &d.out.Findings[i]; {
		case f.Spared != "":
		case f.Cause == audit.CauseRemoved:
			d.evict(*f, nil)
		case f.Cause == audit.CauseHardwareLost:
			if d.lostLongEnough(f.Holder) && (d.counted(f.Holder) || len(d.out.Record.Outages) < maxOutages) {
				d.evict(*f, nil)
			}
		case !f.Ready() || d.counted(f.Holder):
			first = append(first, f)
		default:
			rest = append(rest, f)
		}
	}
	moving := slices.DeleteFunc(slices.Collect(maps.Keys(d.out.Record.Outages)), func(agent string) bool {
		h := d.holder(agent)
		return h != nil && !d.leaving(h)
	})
	for _, f := range slices.Concat(first, rest) {
		placeless := d.Memory.Placeless[f.Pod.UID]
		if d.affordable(f.Holder) {
			placeless = !d.canMove(f.Holder, moving)
			if !placeless {
				moving = append(moving, f.Agent.Name)
				d.evict(*f, nil)
			}
		}
		if placeless {
			f.Spared, d.out.Memory.Placeless[f.Pod.UID] = nowhere, true
			d.again(recheck)
		}
	}
}

func (d *decider) lostLongEnough(h *ledger.Holder) bool {
	since, known := d.Memory.LostSince[h.Pod.UID]
	if !known {
		since = d.Now
	}
	d.out.Memory.LostSince[h.Pod.UID] = since
	left := since.Add(d.Pool.HardwareLostAfter).Sub(d.Now)
	if left > 0 {
		d.again(left)
	}
	return left <= 0
}

// canMove reports whether the agent has a place once its holder is gone, and
// leaves those that are moving theirs. If so, the holder stays out of the plan.
func (d *decider) canMove(h *ledger.Holder, moving []string) bool {
	plan := d.plan(h.Pod)
	before := plan.Placeable()
	restore := plan.Remove(h)
	// If the count grew, nobody was displaced.
	if plan.Matched(h.Agent.Name) && (plan.Placeable() > before || !slices.ContainsFunc(moving, func(agent string) bool { return !plan.Matched(agent) })) {
		return true
	}
	restore()
	return false
}
