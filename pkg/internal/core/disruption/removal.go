package disruption

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

const (
	// fewRemovals is how many holders are never most of a pool.
	fewRemovals = 5
	// maxPromptRemovals bounds Record.Removed, whatever maxUnavailable is.
	maxPromptRemovals = 200
)

// MassRemoval returns how many holders have lost their names, if they are so many that the edit is likely to be a mistake. Otherwise it returns 0.
func MassRemoval(s State) int {
	p := newPass(s)
	p.findDrift()
	if nameless := p.namelessFindings(); p.isMassRemoval(nameless) {
		return len(nameless)
	}
	return 0
}

// namelessFindings returns the holders that are due to be evicted since their names are gone. To disable agents, or to write agents: [], is deliberate.
func (p *pass) namelessFindings() (nameless []*Finding) {
	pool := p.in.Pool
	// An AgentPool has no way to say that it is meant to be empty: its Agents may have been pruned.
	if pool.Tenant == nil && len(pool.Agents)+len(pool.Disabled) == 0 {
		return nil
	}
	for i, f := range p.out.Findings {
		if f.Cause == Removed && f.Spared == "" && !p.isDisabled(f.Holder.Agent.Name) {
			nameless = append(nameless, &p.out.Findings[i])
		}
	}
	return nameless
}

func (p *pass) isDisabled(agent string) bool {
	if p.disabled == nil {
		p.disabled = sets.New[string]()
		for _, disabled := range p.in.Pool.Disabled {
			p.disabled.Insert(disabled.Name)
		}
	}
	return p.disabled.Has(agent)
}

// isMassRemoval also counts the holders that were let go within removalDelay, since a prune or a cut file may take the names one by one.
func (p *pass) isMassRemoval(nameless []*Finding) bool {
	if len(nameless) == 0 {
		return false
	}
	if len(nameless) > fewRemovals && 2*len(nameless) > len(p.holders) {
		return true
	}
	lost := sets.New[string]()
	for _, f := range nameless {
		lost.Insert(f.Holder.Agent.Name)
	}
	for agent, at := range p.out.Record.Removed {
		if p.isRecentRemoval(at) && !p.isDeclared(agent) {
			lost.Insert(agent)
		}
	}
	// A slip may also lengthen a range, and so raise a percentage.
	limit := min(p.in.Pool.MaxUnavailable, p.in.Pool.MaxUnavailableAmong(len(p.holders)-len(nameless)+len(lost)), maxPromptRemovals)
	return len(lost) > limit
}

func (p *pass) isDeclared(agent string) bool {
	return p.in.Pool.Find(agent) != nil || p.isDisabled(agent)
}

func (p *pass) isRecentRemoval(at int64) bool {
	return p.in.Now.Before(time.Unix(at, 0).Add(p.in.Pool.RemovalDelay))
}

// delayRemovals spares the holders of a mass removal until update.removalDelay has passed.
func (p *pass) delayRemovals() {
	pool, record := p.in.Pool, &p.out.Record
	if pool.Frozen {
		record.Removal = nil // the wait starts again when it is known who is removed
		return
	}
	if p.in.RosterMayBeStale || p.in.Eventually || p.pruning() {
		return
	}
	maps.DeleteFunc(record.Removed, func(agent string, _ int64) bool { return p.isDeclared(agent) })
	nameless := p.namelessFindings()
	p.out.Memory.nameless = sets.New[types.UID]()
	for _, f := range nameless {
		p.out.Memory.nameless.Insert(f.Holder.Pod.UID)
	}
	if pool.RemovalDelay == 0 || len(nameless) == 0 {
		record.Removal = nil
		return
	}
	record.Removal = p.nextRemoval(nameless)
	if record.Removal == nil {
		p.recordPromptRemovals(nameless)
		return
	}
	until := time.Unix(record.Removal.Since, 0).Add(pool.RemovalDelay)
	if !p.in.Now.Before(until) {
		return
	}
	p.removalWaits = true
	p.again(until.Sub(p.in.Now))
	advice := "To remove them now, list these agents with disabled: true, or write agents: [] to empty the pool"
	if pool.Tenant != nil {
		advice = "To remove them now, list these agents with disabled: true, or set update.removalDelay to 0s"
	}
	for _, f := range nameless {
		f.Spared = fmt.Sprintf("several of the pool's holders have lost their names, which may be a mistake, so update.removalDelay holds them until %s. "+
			"Undo the edit if it was one. %s", until.UTC().Format(time.RFC3339), advice)
	}
}

// nextRemoval returns the wait that applies to those holders, or nil if there is none.
func (p *pass) nextRemoval(nameless []*Finding) *Removal {
	waiting, names := p.out.Record.Removal, namesHash(p.in.Pool)
	// The wait goes on while holders end by themselves, until another edit of the names.
	if waiting != nil && waiting.Names == names {
		return waiting
	}
	mass := p.isMassRemoval(nameless)
	stillWaiting := waiting != nil && p.isRecentRemoval(waiting.Since) && strings.HasSuffix(waiting.Names, string(p.in.Pool.UID))
	noneIsNew := p.in.Memory.nameless.IsSuperset(p.out.Memory.nameless)
	switch {
	// A prune is undone one Agent at a time, and the last ones are no mass.
	case stillWaiting && (noneIsNew || !mass):
		return &Removal{Since: waiting.Since, Names: names}
	case mass:
		return &Removal{Since: p.in.Now.Unix(), Names: names}
	}
	return nil
}

// recordPromptRemovals drops old entries only when it adds one, so that a pool at rest makes no write.
func (p *pass) recordPromptRemovals(nameless []*Finding) {
	record := &p.out.Record
	for _, f := range nameless {
		if _, recorded := record.Removed[f.Holder.Agent.Name]; recorded {
			continue
		}
		if record.Removed == nil {
			record.Removed = map[string]int64{}
		}
		record.Removed[f.Holder.Agent.Name] = p.in.Now.Unix()
		maps.DeleteFunc(record.Removed, func(agent string, at int64) bool { return !p.isRecentRemoval(at) && p.holder(agent) == nil })
	}
}

func namesHash(pool *roster.Pool) string {
	var names []string
	for _, agent := range slices.Concat(pool.Agents, pool.Disabled) {
		names = append(names, agent.Name)
	}
	slices.Sort(names)
	return roster.Digest(names) + string(pool.UID)
}

// arrivalPatience is how long the Agents of a new AgentPool get to be applied, unless its removalDelay is shorter.
const arrivalPatience = time.Minute

// awaitsAgents reports whether a holder is left alone for now, since the pool's Agents may be coming or going one by one.
func (p *pass) awaitsAgents(f Finding) bool {
	pool := p.in.Pool
	until, why := pool.QuietAt, "some of the pool's Agents have just been deleted, and more may follow"
	if arrived := pool.Since.Add(min(arrivalPatience, pool.RemovalDelay)); f.Holder.Epoch < pool.Since.UnixMilli() && arrived.After(until) {
		until, why = arrived, "the holder is older than its AgentPool, whose Agents may still be on their way"
	}
	if (f.Cause != Removed && f.Cause != Outdated) || p.in.Eventually || !p.in.Now.Before(until) {
		return false
	}
	p.wait(why)
	p.again(until.Sub(p.in.Now))
	return true
}
