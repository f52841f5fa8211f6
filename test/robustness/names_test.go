package robustness

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"agent-scheduler.io/agent-scheduler/test/invariant"
)

// These edits give or take many names at once.

const (
	// addedMark starts the names of the agents that come and go together.
	addedMark = "x"
	// removalDelay outlasts a rest, so that a holder which is wrongly spared is seen.
	removalDelay = patience + time.Minute
)

func (s *site) newAgent(name, app string) invariant.Agent {
	return invariant.Agent{Name: name, App: app, Params: map[string]string{"edit": "0"}, Priority: s.random.IntN(priorities), FailsOver: s.heals}
}

func isAdded(a invariant.Agent) bool { return strings.HasPrefix(a.Name, addedMark) }

// isTwin also is true of one that has since been renamed.
func isTwin(a invariant.Agent) bool { return a.Name[0] == invariant.NamesakePrefix[0] }

func addAgents(s *site, r *invariant.Roster) string {
	if slices.ContainsFunc(r.Agents, isAdded) {
		return ""
	}
	app := s.app()
	for range 3 {
		r.Agents = append(r.Agents, s.newAgent(s.next(addedMark), app))
	}
	return "3 to " + app
}

// addNamesakes leaves out the sites with volumes. While its namesake's pool is between two names, an agent may rightly take that one's volume.
func addNamesakes(s *site, r *invariant.Roster) string {
	if s.volumes || slices.ContainsFunc(r.Agents, isTwin) {
		return ""
	}
	name := s.next(invariant.NamesakePrefix)
	for _, pool := range r.Pools {
		r.Agents = append(r.Agents, s.newAgent(invariant.Namesake(name, pool.App), pool.App))
	}
	return name
}

// removing returns the edit that removes those agents, unless that would leave a pool with fewer than two.
func removing(isRemoved func(invariant.Agent) bool) func(*site, *invariant.Roster) string {
	return func(_ *site, r *invariant.Roster) string {
		before := len(r.Agents)
		r.Agents = slices.DeleteFunc(r.Agents, isRemoved)
		if len(r.Agents) == before || slices.ContainsFunc(r.Pools, func(p invariant.Pool) bool { return len(r.Enabled(p.App)) < 2 }) {
			return ""
		}
		return fmt.Sprint(before-len(r.Agents), " of them")
	}
}

// slipNames misspells every name of a pool, as a{01..08} for a{1..8} does.
func slipNames(s *site, r *invariant.Roster) string {
	if len(s.slipped) > 0 {
		return ""
	}
	app := s.app()
	for i, a := range r.Agents {
		if a.App == app && !a.IsNamesake() {
			r.Agents[i].Name = s.next(a.Name[:1])
			s.slipped[r.Agents[i].Name] = a
		}
	}
	return "in " + app
}

// undoSlip leaves an agent that has since been renamed or moved as it is.
func undoSlip(s *site, r *invariant.Roster) (did string) {
	for i, a := range r.Agents {
		if before, hasSlipped := s.slipped[a.Name]; hasSlipped && before.App == a.App {
			r.Agents[i].Name = before.Name
			did = "in " + a.App
		}
	}
	clear(s.slipped)
	return did
}

func settingRemovalDelay(delay time.Duration) func(*site, *invariant.Roster) string {
	return func(_ *site, r *invariant.Roster) (did string) {
		for i, pool := range r.Pools {
			if pool.RemovalDelay != delay {
				r.Pools[i].RemovalDelay = delay
				did = "to " + delay.String()
			}
		}
		return did
	}
}
