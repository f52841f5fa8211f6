package disruption

import (
	"slices"
	"time"

	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
)

// maxExempt bounds Update.WasDown. Agents beyond it count like any other.
const maxExempt = 500

// available reports whether a holder is up, and has been Ready for its ReplicaSet's minReadySeconds.
func (p *pass) available(h *ledger.Holder) bool {
	if !p.up(h) {
		return false
	}
	set := p.in.Cluster.Set(kube.ControllerUID(h.Pod))
	if set == nil || set.Spec.MinReadySeconds == 0 || p.in.Eventually {
		return true
	}
	// The time on the pod is cut to whole seconds.
	left := h.ReadySince().Add(time.Duration(set.Spec.MinReadySeconds+1) * time.Second).Sub(p.in.Now)
	if left > 0 {
		p.again(left)
	}
	return left <= 0
}

// hasEndedTurn reports whether the successor in an outage is up for good.
func (p *pass) hasEndedTurn(successor *ledger.Holder, outage Outage) bool {
	return p.available(successor) && (outage.Cause != Outdated || p.unproven[successor.Pod.UID] == noProbation)
}

// relapsed reports whether a holder was placed during the update in progress, has had its
// outage ended, and counts as down. The edit may be what has broken it, so it counts again.
func (p *pass) relapsed(h *ledger.Holder) bool {
	update := p.out.Record.Update
	if update == nil || h.Epoch < update.Since || p.leaving(h) || p.counted(h) || slices.Contains(update.WasDown, h.Agent.Name) {
		return false
	}
	agent := p.in.Pool.Find(h.Agent.Name)
	if agent == nil && !p.namesInDoubt() {
		return false
	}
	// The restarts of holders whose edit has been undone must not keep each other from being replaced.
	hasLatestEdit := agent == nil || agent.Revision() == h.Revision
	return !p.available(h) || (hasLatestEdit && p.unproven[h.Pod.UID] != noProbation)
}

// relapses returns those holders.
func (p *pass) relapses() []*ledger.Holder {
	if p.budget.relapses == nil {
		p.budget.relapses = []*ledger.Holder{}
		for _, h := range p.holders {
			if p.relapsed(h) {
				p.budget.relapses = append(p.budget.relapses, h)
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(p.budget.relapses), p.counted)
}

// beginUpdate notes that an agent's outdated holder is evicted, and whether it was down before we touched it.
func (p *pass) beginUpdate(agent string, wasDown bool) {
	update := ptr.Deref(p.out.Record.Update, Update{Since: p.in.Now.UnixMilli()})
	update.WasDown = slices.DeleteFunc(slices.Clone(update.WasDown), func(name string) bool { return name == agent })
	if wasDown && len(update.WasDown) < maxExempt {
		update.WasDown = append(update.WasDown, agent)
		slices.Sort(update.WasDown)
	}
	p.out.Record.Update = &update
}

// endUpdate forgets an update once no holder is left to be replaced, and none that it replaced is down.
func (p *pass) endUpdate() {
	due := func(f Finding) bool { return f.Cause == Outdated && f.Spared == "" }
	if p.out.Record.Update != nil && !p.namesInDoubt() && len(p.out.Record.Outages) == 0 && !slices.ContainsFunc(p.out.Findings, due) && len(p.relapses()) == 0 {
		p.out.Record.Update = nil
	}
}
