package disruption

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/replicas"
)

const (
	// maxOutages and maxRecordBytes keep the record well inside the limit on annotations.
	maxOutages     = 1000
	maxRecordBytes = 200 << 10
	// longOutage is when an agent that holds up other work is reported.
	longOutage = time.Minute
)

// budget is what a pass knows beside the record's outages.
type budget struct {
	// evicting is the pods that this pass evicts.
	evicting map[types.UID]bool
	// exceeded is set if an eviction has to wait for maxUnavailable.
	exceeded bool
	// bytes is at least the size of the record, or 0 until that has been worked out.
	bytes int
	// relapses is nil until it has been worked out.
	relapses []*ledger.Holder
}

// endOutages stops counting the agents that are up again, or are no longer expected to be.
func (p *pass) endOutages() {
	for _, name := range slices.Sorted(maps.Keys(p.out.Record.Outages)) {
		outage, h := p.out.Record.Outages[name], p.holder(name)
		succeeded := h != nil && h.Pod.UID != outage.Pod
		superseded := h == nil && outage.Place == nil && p.ready >= outage.Ready && !p.returning(name)
		if outage.Handover != nil && (succeeded || superseded) {
			p.judgeHandover(name, outage.Handover)
			outage = p.out.Record.Outages[name]
			outage.Handover = nil
			p.out.Record.Outages[name] = outage
		}
		undeclared := p.in.Pool.Find(name) == nil && !p.namesInDoubt() && !p.in.Pool.IsFrozen(name) && (h == nil || outage.Cause != NotGranted)
		if (succeeded && (outage.WasDown || p.hasEndedTurn(h, outage))) || superseded || undeclared || (h == nil && p.goneForGood(name, outage)) {
			delete(p.out.Record.Outages, name)
		}
	}
}

// goneForGood reports whether an agent that was evicted for its hardware or its grant has no place. It must not hold up every later eviction.
func (p *pass) goneForGood(agent string, outage Outage) bool {
	switch cause := outage.Cause; {
	case outage.Place != nil, cause != HardwareLost && cause != NotGranted && cause != Replugged:
		return false
	case p.in.Pool.Find(agent) == nil:
		return cause == NotGranted
	case p.binding:
		return false
	case len(p.waiting) > 0:
		return p.whatIf().HasPlace(p.waiting[0], agent) == placement.NoFit && p.staysPlaceless(agent)
	}
	// Its replica may have gone with its place.
	family, _ := replicas.Managed(p.in.Pool, p.in.Cluster)
	return p.in.Pool.Placeable && family != nil && p.whatIf().HasPlace(placement.NextPodOf(p.in.Cluster, family, p.in.View.Pods()), agent) == placement.NoFit && p.staysPlaceless(agent)
}

// staysPlaceless is for a free agent that has no place now. Its own successor may have just taken it.
func (p *pass) staysPlaceless(agent string) bool {
	return p.lasted(condition{placeless, agent}, unfitPatience)
}

// returning reports whether a pod may be about to take a free agent. The count of
// Ready agents cannot tell: it also grows when one is added, or recovers.
func (p *pass) returning(agent string) bool {
	if p.binding {
		return true
	}
	takers := p.takers()
	for _, pod := range takers {
		if p.whatIf().HasPlace(pod, agent) != placement.NoFit {
			p.watchCluster()
			return true
		}
	}
	return len(takers) > 0 && !p.staysPlaceless(agent)
}

// withdraw forgets outages that were recorded, whose eviction was refused and is no longer wanted.
func (p *pass) withdraw() {
	for name, outage := range p.out.Record.Outages {
		switch {
		case p.in.RosterMayBeStale || p.budget.evicting[outage.Pod]:
		case p.pending(name) && (outage.Cause == Failover || !p.failing[outage.Pod]):
			delete(p.out.Record.Outages, name)
			if p.out.Record.Moves[name].Pod == outage.Pod {
				delete(p.out.Record.Moves, name)
			}
			p.again(0) // another holder may now have its turn
		case p.stays(name):
			p.setPlace(name, nil)
		}
	}
}

// stays reports whether the holder that an outage names has not been asked to stop, or will stop only by force.
func (p *pass) stays(agent string) bool {
	h := p.holder(agent)
	return h != nil && h.Pod.UID == p.out.Record.Outages[agent].Pod && (!p.leaving(h) || p.failing[h.Pod.UID])
}

// pending reports whether an agent's outage is on record although it is not down by our doing.
func (p *pass) pending(agent string) bool {
	return p.stays(agent) && (p.holder(agent).Ready() || !p.out.Record.Outages[agent].Inherited)
}

func (p *pass) counted(h *ledger.Holder) bool {
	_, counted := p.out.Record.Outages[h.Agent.Name]
	return counted
}

// affordable reports whether the budget lets a holder go. One that is down already costs nothing.
func (p *pass) affordable(f Finding, needsTurn bool) bool {
	if f.Cause == Removed {
		return true
	}
	h, turns, limit := f.Holder, p.turns(), p.limit(f.Holder)
	recordable := p.counted(h) || p.canRecord(1)
	// More than the limit are on record if holders that were to go free have turned Ready.
	hasTurn := slices.Contains(turns, h.Agent.Name)
	ok := recordable && (!needsTurn || !h.Ready() || len(turns) < limit || (hasTurn && (len(turns) == limit || p.spent(turns) < limit)))
	if !ok && needsTurn {
		p.awaitTurn()
	}
	return ok
}

func (p *pass) awaitTurn() {
	p.budget.exceeded = true
	p.wait("as many agents are down as update.maxUnavailable allows")
}

// limit is how many outages may use a turn if those holders are evicted. One of them that has relapsed is about to be counted as an outage instead.
func (p *pass) limit(evicted ...*ledger.Holder) int {
	return max(p.in.Pool.MaxUnavailable, p.in.Turns) - len(slices.DeleteFunc(p.relapses(), func(h *ledger.Holder) bool { return slices.Contains(evicted, h) }))
}

func (p *pass) canRecord(outages int) bool {
	if p.budget.bytes == 0 {
		p.budget.bytes = len(p.out.Record.Encode())
	}
	return len(p.out.Record.Outages)+outages <= maxOutages && p.budget.bytes < maxRecordBytes
}

// turns names the agents whose outages count against maxUnavailable, in no order.
func (p *pass) turns() (agents []string) {
	for name, outage := range p.out.Record.Outages {
		if !outage.WasDown {
			agents = append(agents, name)
		}
	}
	return agents
}

// spent counts the turns that have begun, or begin with this decision.
func (p *pass) spent(turns []string) (count int) {
	for _, name := range turns {
		if !p.pending(name) || p.budget.evicting[p.out.Record.Outages[name].Pod] {
			count++
		}
	}
	return count
}

// evict lists a holder, and charges it to the budget. The place is nil if it needs none.
func (p *pass) evict(f Finding, place *ledger.Reservation, handover *Revision) {
	agent, pod := f.Holder.Agent.Name, f.Holder.Pod.UID
	p.budget.evicting[pod] = true
	if f.Cause != Removed {
		old, counted := p.out.Record.Outages[agent]
		relapsed := p.relapsed(f.Holder)
		wasDown := f.Cause != HardwareLost && !f.Holder.Ready() && !relapsed && (!counted || old.WasDown)
		if f.Cause == Outdated {
			p.beginUpdate(agent, wasDown)
		}
		if !counted || old.Pod != pod || old.Cause != f.Cause || !reflect.DeepEqual(old.Handover, handover) {
			p.out.Record.Outages[agent] = Outage{
				Pod: pod, Cause: f.Cause, Since: p.in.Now.Unix(), Ready: p.expectedReady(f.Holder), Handover: handover,
				Inherited: old.Inherited || relapsed || (counted && old.Pod != pod),
			}
		}
		outage := p.out.Record.Outages[agent]
		outage.WasDown, outage.Ring = wasDown, nil
		p.out.Record.Outages[agent] = outage
		p.setPlace(agent, place)
		if !counted {
			p.budget.bytes += len(Record{Outages: map[string]Outage{agent: p.out.Record.Outages[agent]}}.Encode())
		}
	}
	stored := p.in.Record.Outages[agent]
	checked := place == nil || (stored.Pod == pod && reflect.DeepEqual(stored.Place, p.out.Record.Outages[agent].Place))
	p.out.Evict = append(p.out.Evict, Eviction{Finding: f, Place: place, Checked: checked})
}

// expectedReady is Outage.Ready for a holder that is evicted now.
func (p *pass) expectedReady(evicted *ledger.Holder) int {
	expected := p.ready
	for name := range p.out.Record.Outages {
		if h := p.holder(name); name != evicted.Agent.Name && (h == nil || !p.up(h)) {
			expected++
		}
	}
	if !evicted.Ready() {
		expected++
	}
	return expected
}

// reportOutages names the agent that has long been holding up other evictions.
func (p *pass) reportOutages() {
	outages := p.out.Record.Outages
	if !p.budget.exceeded {
		return
	}
	for _, h := range p.relapses() {
		if p.reportProbation(h) {
			continue
		}
		// It may only be starting.
		if left := time.UnixMilli(h.Epoch).Add(longOutage).Sub(p.in.Now); left > 0 && left <= longOutage {
			p.again(left)
			continue
		}
		p.out.Reports = append(p.out.Reports, Report{Holder: h, Note: fmt.Sprintf(
			"Other holders wait to be replaced, since %s has the edit and has not stayed Ready, and update.maxUnavailable is %d", h.Agent.Name, p.in.Pool.MaxUnavailable)})
	}
	turns := p.turns()
	if len(turns) == 0 {
		return
	}
	name := slices.MinFunc(turns, func(a, b string) int {
		return cmp.Or(cmp.Compare(outages[a].Since, outages[b].Since), cmp.Compare(a, b))
	})
	if p.pending(name) {
		return // the controller reports the refusal
	}
	if h := p.holder(name); h != nil && p.reportProbation(h) {
		return
	}
	if left := time.Unix(outages[name].Since, 0).Add(longOutage).Sub(p.in.Now); left > 0 {
		p.again(left)
		return
	}
	p.out.Reports = append(p.out.Reports, Report{Holder: p.holder(name), Agent: name, Note: fmt.Sprintf(
		"Other holders wait to be replaced, since %s has not been Ready again after its turn and update.maxUnavailable is %d", name, p.in.Pool.MaxUnavailable)})
}
