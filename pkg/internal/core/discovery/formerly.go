package discovery

import (
	"slices"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// An entry that has formerly gives its agents new names. Until one has run under its new name, the old one tells what it stands for.

// renames pairs the names of the agents that have run under a former pattern with their new ones.
type renames struct{ formerByName, nameByFormer map[string]string }

func newRenames() renames {
	return renames{formerByName: map[string]string{}, nameByFormer: map[string]string{}}
}

// formerAgentChanged is for any name whose whereabouts may have changed.
func (s *poolSet) formerAgentChanged(former string) {
	hadThatName := func(g *roster.Generator) bool { return g.Formerly != nil && g.Formerly.Fits(former) }
	if !slices.ContainsFunc(s.declared.Generators, hadThatName) {
		return
	}
	if name, isKnown := s.renames.nameByFormer[former]; isKnown {
		delete(s.renames.nameByFormer, former)
		delete(s.renames.formerByName, name)
		s.unsettled.Insert(name)
	}
	if name := s.newNameOf(former); name != "" {
		s.renames.nameByFormer[former] = name
		s.renames.formerByName[name] = former
		s.unsettled.Insert(name)
	}
}

// newNameOf returns "" unless an agent of that name has run from a source that a former pattern gave the name.
func (s *poolSet) newNameOf(former string) string {
	last := s.whereaboutsOf(former)
	if last == nil {
		return ""
	}
	for _, generator := range s.declared.Generators {
		for _, source := range sourcesAt(generator, s.kinds, last.Node, last.Devices) {
			if generator.FormerNameFor(source) == former {
				return generator.NameFor(source)
			}
		}
	}
	return ""
}

// lastWhereabouts returns nil for an agent that has run under neither name.
func (s *poolSet) lastWhereabouts(name string) (_ *ledger.Whereabouts, isUnderFormerName bool) {
	last := s.whereaboutsOf(name)
	former, wasRenamed := s.renames.formerByName[name]
	if last != nil || !wasRenamed {
		return last, false
	}
	return s.whereaboutsOf(former), true
}

func (s *poolSet) whereaboutsOf(name string) *ledger.Whereabouts {
	return s.history.WhereaboutsOf(s.declared.Agent(name), s.declared.SelectorHash)
}
