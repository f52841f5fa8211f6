package disruption

import (
	"slices"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/outage"
)

// These keep the record well inside the limit on annotations.
const (
	maxOutages     = 1000
	maxRecordBytes = 200 << 10
)

// maxPassedOver bounds the refused holders that let others have their turns, so that a rule which refuses all is not tried on all.
const maxPassedOver = 10

// budget gives out the turns that update.maxUnavailable allows.
type budget struct {
	pool    *pool
	notices *notices
	outages *outages
	wave    *wave
	record  *Record

	// isExceeded is set if an eviction has to wait for a turn.
	isExceeded bool
	// recordBytes is at least the size of the record, or 0 until that has been worked out.
	recordBytes int
}

// allows reports whether a holder may go. One that is down already needs no turn.
func (b *budget) allows(holder *ledger.Holder, needsTurn bool) bool {
	agent := holder.Agent.Name
	limit := b.limitWithout(holder)
	if !b.outages.has(agent) && !b.canRecord(1) {
		return false
	}
	if !needsTurn || !holder.Ready() {
		return true
	}
	turns := b.agentsWithTurns()
	if !slices.Contains(turns, agent) {
		return len(turns) < limit
	}
	// More than the limit are on record if holders that needed no turn have turned Ready.
	return len(turns) <= limit || b.countBegun(turns) < limit
}

// allowsTogether reports whether there is a turn for each of the holders.
func (b *budget) allowsTogether(holders []*ledger.Holder) bool {
	turns := sets.New(b.agentsWithTurns()...)
	for _, holder := range holders {
		turns.Insert(holder.Agent.Name)
	}
	return len(turns) <= b.limitWithout(holders...) && b.canRecord(len(holders))
}

func (b *budget) awaitTurn() {
	b.isExceeded = true
	b.notices.wait("as many agents are down as update.maxUnavailable allows")
}

// limitWithout is how many outages may use a turn if those holders are evicted. One of them that has relapsed is about to be counted as an outage instead.
func (b *budget) limitWithout(evicted ...*ledger.Holder) int {
	otherRelapses := slices.DeleteFunc(b.wave.relapsedHolders(), func(holder *ledger.Holder) bool { return slices.Contains(evicted, holder) })
	return max(b.pool.Declared.MaxUnavailable, b.pool.state.Turns) - len(otherRelapses)
}

// whyNotWorthTrying says what others' refusals show of a holder's eviction, or returns "". One that is not Ready is always tried.
func (b *budget) whyNotWorthTrying(holder *ledger.Holder) string {
	if !holder.Ready() {
		return ""
	}
	for _, covered := range b.pool.state.Refused {
		if covered.Matches(labels.Set(holder.Pod.Labels)) {
			return "a disruption budget refuses to let another of its pods go"
		}
	}
	if len(b.pool.state.Refused) > maxPassedOver {
		return "many of the pool's evictions are being refused"
	}
	return ""
}

// agentsWithTurns names the agents whose outages count against maxUnavailable, in no order.
func (b *budget) agentsWithTurns() (agents []string) {
	for agent, current := range b.outages.byAgent {
		if !current.WasDown {
			agents = append(agents, agent)
		}
	}
	return agents
}

// countBegun also counts the turns that begin with this decision.
func (b *budget) countBegun(turns []string) (count int) {
	for _, agent := range turns {
		if b.outages.hasBegun(agent) || b.pool.evicting.Has(b.outages.byAgent[agent].Pod) {
			count++
		}
	}
	return count
}

func (b *budget) canRecord(more int) bool {
	if b.recordBytes == 0 {
		b.recordBytes = len(b.record.Encode())
	}
	return len(b.outages.byAgent)+more <= maxOutages && b.recordBytes < maxRecordBytes
}

// countBytes is for an outage that has been added since canRecord allowed it.
func (b *budget) countBytes(agent string, added outage.Outage) {
	b.recordBytes += len(Record{Outages: map[string]outage.Outage{agent: added}}.Encode())
}
