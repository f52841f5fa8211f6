package disruption

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/observe"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Removed is the cause for a holder whose agent has left the roster, or is disabled.
const Removed Cause = "Removed"

// removal needs neither a turn nor a place, since the agent is not coming back. But many removals at once may be a slip, and wait.
var removal = &method{
	cause:         Removed,
	agentIsGone:   true,
	obeysOnDelete: true,
	followsEdit:   true,
	diagnose:      diagnoseRemoval,
	delay:         delayMassRemoval,
	propose:       proposeAll,
}

const (
	// fewRemovals is how many holders are never most of a pool.
	fewRemovals = 5
	// maxPromptRemovals bounds Record.Removed, whatever maxUnavailable is.
	maxPromptRemovals = 200
)

// Removal is an edit that took the names of many of a pool's holders.
type Removal struct {
	// Since is in seconds since 1970, and Names is a hash of the names that the edit gave the pool.
	Since int64  `json:"since"`
	Names string `json:"names"`
}

func diagnoseRemoval(p *pass, _ *ledger.Holder, drift observe.Drift) diagnosis {
	found := diagnosis{why: drift.Removed}
	if p.pool.Declared.Unfinished {
		found.spared = roster.UnfinishedAdvice
	}
	return found
}

// MassRemoval returns how many holders have lost their names, if they are so many that the edit is likely to be a mistake. Otherwise it returns 0.
func MassRemoval(state State) int {
	p := newPass(state)
	p.diagnoseHolders()
	if nameless := namelessAmong(p.pool, p.findingsOf(removal)); isMassRemoval(p, nameless) {
		return len(nameless)
	}
	return 0
}

// Removals says what becomes of each running holder whose agent has left the pool.
func (d Decision) Removals(pool *roster.Pool) map[types.UID]ledger.Removal {
	removals := map[types.UID]ledger.Removal{}
	for _, finding := range d.Findings {
		switch uid := finding.Holder.Pod.UID; {
		case pool.Find(finding.Holder.Agent.Name) != nil:
		case finding.isInDoubt:
			removals[uid] = ledger.RemovalDelayed
		case finding.Spared != "":
			removals[uid] = ledger.RemovalSpared
		default:
			removals[uid] = ledger.RemovalDue
		}
	}
	return removals
}

// namelessAmong returns the removals that may be a slip. To disable agents, or to write agents: [], is deliberate.
func namelessAmong(pool *pool, removals []*Finding) []*Finding {
	declared := pool.Declared
	// An AgentPool has no way to say that it is meant to be empty: its Agents may have been pruned.
	if declared.Tenant == nil && len(declared.Agents)+len(declared.Disabled)+len(declared.Generators) == 0 {
		return nil
	}
	return slices.DeleteFunc(removals, func(finding *Finding) bool {
		return finding.Spared != "" || pool.isDisabled(finding.Holder.Agent.Name) || pool.isForgotten(finding.Holder)
	})
}

// isMassRemoval also counts the holders that were let go within removalDelay, since a prune or a cut file may take the names one by one.
func isMassRemoval(p *pass, nameless []*Finding) bool {
	holders := len(p.pool.Holders)
	if len(nameless) == 0 {
		return false
	}
	if len(nameless) > fewRemovals && 2*len(nameless) > holders {
		return true
	}
	lost := sets.New[string]()
	for _, finding := range nameless {
		lost.Insert(finding.Holder.Agent.Name)
	}
	for agent, removedAt := range p.record.Removed {
		if isWithinRemovalDelay(p.pool, removedAt) && !isListed(p.pool, agent) {
			lost.Insert(agent)
		}
	}
	// A slip may also lengthen a range, and so raise a percentage.
	limitBefore := p.pool.Declared.MaxUnavailableAmong(holders - len(nameless) + len(lost))
	return len(lost) > min(p.pool.Declared.MaxUnavailable, limitBefore, maxPromptRemovals)
}

func isListed(pool *pool, agent string) bool {
	return pool.Declared.Find(agent) != nil || pool.isDisabled(agent)
}

func isWithinRemovalDelay(pool *pool, unixTime int64) bool {
	return pool.state.Now.Before(time.Unix(unixTime, 0).Add(pool.Declared.RemovalDelay))
}

// delayMassRemoval spares the holders of a mass removal until update.removalDelay has passed, unless they have taken wrong names: see slips.go.
func delayMassRemoval(p *pass, m *method) {
	declared := p.pool.Declared
	if declared.Frozen {
		p.record.Removal = nil // the wait starts again when it is known who is removed
		return
	}
	if p.pool.state.Eventually {
		return
	}
	if p.pool.isBeingPruned() {
		for _, finding := range namelessAmong(p.pool, p.findingsOf(m)) {
			finding.isInDoubt = true
		}
		return
	}
	delayForgotten(p, p.findingsOf(m))
	wrong := wrongNames(p)
	nameless := slices.DeleteFunc(namelessAmong(p.pool, p.findingsOf(m)), func(finding *Finding) bool {
		return wrong.Has(finding.Holder.Agent.Name)
	})
	if p.pool.state.RosterMayBeStale {
		// The wait does not begin yet, but pods take the names of this roster all the same.
		if declared.RemovalDelay > 0 && isMassRemoval(p, nameless) {
			recordSlips(p, nameless)
		}
		return
	}
	recordRemovals(p, nameless)
	if p.record.Removal != nil {
		spareUntilDelayEnds(p, nameless)
	}
}

// recordRemovals brings the record and the memory up to date with the holders that have lost their names.
func recordRemovals(p *pass, nameless []*Finding) {
	maps.DeleteFunc(p.record.Removed, func(agent string, _ int64) bool { return isListed(p.pool, agent) })
	p.memory.namelessHolders = sets.New[types.UID]()
	for _, finding := range nameless {
		p.memory.namelessHolders.Insert(finding.Holder.Pod.UID)
	}
	p.record.Removal = nextRemoval(p, nameless)
	if p.pool.Declared.RemovalDelay > 0 {
		if p.record.Removal == nil {
			recordPromptRemovals(p, nameless)
		}
		recordSlips(p, nameless)
		updateSlips(p)
	}
	p.memory.beforeEdit = p.pool.Pool
}

func spareUntilDelayEnds(p *pass, nameless []*Finding) {
	declared := p.pool.Declared
	until := time.Unix(p.record.Removal.Since, 0).Add(declared.RemovalDelay)
	if p.timers.hasCome(until) {
		return
	}
	p.pool.removalIsDelayed = true
	advice := "To remove them now, list these agents with disabled: true, or write agents: [] to empty the pool"
	if declared.Tenant != nil {
		advice = "To remove them now, list these agents with disabled: true, or set update.removalDelay to 0s"
	}
	for _, finding := range nameless {
		finding.isInDoubt = true
		finding.Spared = fmt.Sprintf("several of the pool's holders have lost their names, which may be a mistake, so update.removalDelay holds them until %s. "+
			"Undo the edit if it was one. %s", until.UTC().Format(time.RFC3339), advice)
	}
}

// nextRemoval returns the wait that applies to those holders, or nil if there is none.
func nextRemoval(p *pass, nameless []*Finding) *Removal {
	if p.pool.Declared.RemovalDelay == 0 || len(nameless) == 0 {
		return nil
	}
	current := p.record.Removal
	names := hashOfNames(p.pool.Declared)
	// The wait goes on while holders end by themselves, until another edit of the names.
	if current != nil && current.Names == names {
		return current
	}
	isMass := isMassRemoval(p, nameless)
	isStillWaiting := current != nil && isWithinRemovalDelay(p.pool, current.Since) && strings.HasSuffix(current.Names, string(p.pool.Declared.UID))
	noneIsNew := p.pool.state.Memory.namelessHolders.IsSuperset(p.memory.namelessHolders)
	switch {
	// A prune is undone one Agent at a time, and the last ones are no mass.
	case isStillWaiting && (noneIsNew || !isMass):
		return &Removal{Since: current.Since, Names: names}
	case isMass:
		return &Removal{Since: p.pool.state.Now.Unix(), Names: names}
	}
	return nil
}

// recordPromptRemovals drops old entries only when it adds one, so that a pool at rest makes no write.
func recordPromptRemovals(p *pass, nameless []*Finding) {
	for _, finding := range nameless {
		name := finding.Holder.Agent.Name
		if _, isRecorded := p.record.Removed[name]; isRecorded {
			continue
		}
		p.record.Removed[name] = p.pool.state.Now.Unix()
		maps.DeleteFunc(p.record.Removed, func(agent string, removedAt int64) bool {
			return !isWithinRemovalDelay(p.pool, removedAt) && p.pool.Holder(agent) == nil
		})
	}
}

// hashOfNames covers what is written, since a node that joins is no edit.
func hashOfNames(pool *roster.Pool) string {
	pool = pool.Declared()
	var names []string
	for _, agent := range slices.Concat(pool.Agents, pool.Disabled) {
		names = append(names, agent.Name)
	}
	for _, generator := range pool.Generators {
		names = append(names, generator.Pattern.String())
	}
	slices.Sort(names)
	return roster.Digest(names) + string(pool.UID)
}
