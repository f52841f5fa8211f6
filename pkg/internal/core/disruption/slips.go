package disruption

import (
	"encoding/json"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/observe"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Any edit that takes holders' names may be a slip, and pods may take the wrong names that it brings. Once the lost names
// are back, a holder of a wrong one is in a real agent's way, and update.removalDelay does not spare it.

// These keep the record small. A name that is left out only makes its holder wait like any other.
const (
	maxLostNameBytes  = 4 << 10
	maxAddedNameBytes = 24 << 10
	maxSlipsBytes     = 32 << 10
)

// Slip is an edit that took the names of some holders, and may yet be undone. Its JSON is stored, so fields may only be added.
type Slip struct {
	// Since is in seconds since 1970, and Names is a hash of the names that the latest edit gave the pool.
	Since int64  `json:"since"`
	Names string `json:"names"`
	// Lost is the names that it took. Added is those that had no holder before, and were declared while any of the lost ones was missing.
	Lost  []string `json:"lost"`
	Added []string `json:"added,omitempty"`
}

// isUndone reports whether any lost name is back. The edit may have been meant to remove the others.
func (s Slip) isUndone(pool *pool) bool {
	return slices.ContainsFunc(s.Lost, func(name string) bool { return pool.Declared.Find(name) != nil })
}

func (s Slip) lacksAnyName(pool *pool) bool {
	return slices.ContainsFunc(s.Lost, func(name string) bool { return !isListed(pool, name) })
}

// isHealed reports whether every lost name is back, and has a holder.
func (s Slip) isHealed(pool *pool) bool {
	return !slices.ContainsFunc(s.Lost, func(name string) bool { return pool.Declared.Find(name) == nil || pool.Holder(name) == nil })
}

// MemoryAtTakeover is for a new leader that has yet to place a pod. Its roster may have a slip that no leader has seen.
func MemoryAtTakeover(declared *roster.Pool, view *ledger.View) Memory {
	return Memory{beforeEdit: &observe.Pool{Declared: declared, View: view}}
}

// recentSlips returns a new slice. A slip counts until one more removalDelay has passed after its wait, since by then its names have run for long.
func recentSlips(p *pass) []Slip {
	return slices.DeleteFunc(slices.Clone(p.record.Slips), func(slip Slip) bool {
		return !p.pool.state.Now.Before(time.Unix(slip.Since, 0).Add(2 * p.pool.Declared.RemovalDelay))
	})
}

// wrongNames returns those that came with slips which have been undone.
func wrongNames(p *pass) sets.Set[string] {
	wrong := sets.New[string]()
	for _, slip := range recentSlips(p) {
		if slip.isUndone(p.pool) {
			wrong.Insert(slip.Added...)
		}
	}
	return wrong
}

// recordSlips follows an edit of the pool's names. It drops old slips only along with another change, so that a pool at rest makes no write.
func recordSlips(p *pass, nameless []*Finding) {
	slips := recentSlips(p)
	lost := newlyLostNames(p, nameless)
	if len(slips)+len(lost) == 0 {
		return
	}
	names := hashOfNames(p.pool.Declared)
	if len(slips) > 0 && slips[len(slips)-1].Names == names {
		return
	}
	slips = splitPartlyUndone(p.pool, slips)
	if len(lost) > 0 {
		slips = append(slips, Slip{Since: p.pool.state.Now.Unix(), Lost: firstNamesWithin(lost, maxLostNameBytes)})
	}
	added := newNames(p, slips)
	for i := range slips {
		slips[i].Names = names
		if slips[i].lacksAnyName(p.pool) {
			slips[i].Added = joinAddedNames(p.pool, slips[i].Added, added)
		}
	}
	p.record.Slips = latestSlipsThatFit(slips)
}

// splitPartlyUndone makes two slips of one whose lost names are only partly back. A name that is added
// from now on is not shown to be wrong by those that came back before it, but only by one of the rest.
func splitPartlyUndone(pool *pool, slips []Slip) (split []Slip) {
	for _, slip := range slips {
		lasting := slip
		lasting.Lost = nil
		undone := lasting
		for _, name := range slip.Lost {
			if pool.Declared.Find(name) == nil {
				lasting.Lost = append(lasting.Lost, name)
			} else {
				undone.Lost = append(undone.Lost, name)
			}
		}
		if len(lasting.Lost) > 0 {
			split = append(split, lasting)
		}
		if len(undone.Lost) > 0 {
			split = append(split, undone)
		}
	}
	return split
}

func newlyLostNames(p *pass, nameless []*Finding) (lost []string) {
	for _, finding := range nameless {
		if !p.pool.state.Memory.namelessHolders.Has(finding.Holder.Pod.UID) {
			lost = append(lost, finding.Holder.Agent.Name)
		}
	}
	return lost
}

// newNames goes by the holders from before the edit, since a pod that was waiting takes a new name sooner than a decision is made.
func newNames(p *pass, slips []Slip) (names []string) {
	before := p.memory.beforeEdit
	if before == nil {
		before = p.pool.Pool
	}
	comingBack := sets.New[string]()
	for _, slip := range slips {
		comingBack.Insert(slip.Lost...)
	}
	for _, agent := range p.pool.Declared.Agents {
		if before.Holder(agent.Name) == nil && !comingBack.Has(agent.Name) {
			names = append(names, agent.Name)
		}
	}
	return names
}

// joinAddedNames leaves out the earlier names that have come and gone with no pod taking them.
func joinAddedNames(pool *pool, earlier, added []string) []string {
	isAdded := sets.New(added...)
	kept := slices.DeleteFunc(slices.Clone(earlier), func(name string) bool {
		return isAdded.Has(name) || (pool.Declared.Find(name) == nil && !pool.IsTaken(name))
	})
	return firstNamesWithin(append(kept, added...), maxAddedNameBytes)
}

func firstNamesWithin(names []string, jsonBytes int) []string {
	for i, name := range names {
		jsonBytes -= len(name) + len(`"",`)
		if jsonBytes < 0 {
			return names[:i]
		}
	}
	return names
}

func latestSlipsThatFit(slips []Slip) []Slip {
	for ; len(slips) > 1; slips = slips[1:] {
		if encoded, _ := json.Marshal(slips); len(encoded) <= maxSlipsBytes { // it is plain data
			break
		}
	}
	return slips
}

// updateSlips lets a slip last for as long as its holders wait. Once a slip has healed, the new names that are still declared are meant.
func updateSlips(p *pass) {
	isDeclared := func(name string) bool { return p.pool.Declared.Find(name) != nil }
	isSpared := func(name string) bool { return !isDeclared(name) && p.pool.Holder(name) != nil }
	slips := recentSlips(p)
	isChanged := false
	for i, slip := range slips {
		if wait := p.record.Removal; wait != nil && wait.Since > slip.Since && slices.ContainsFunc(slip.Lost, isSpared) {
			slips[i].Since = wait.Since
			isChanged = true
		}
		if slip.isHealed(p.pool) && slices.ContainsFunc(slip.Added, isDeclared) {
			slips[i].Added = slices.DeleteFunc(slices.Clone(slip.Added), isDeclared)
			isChanged = true
		}
	}
	if isChanged {
		p.record.Slips = slips
	}
}
