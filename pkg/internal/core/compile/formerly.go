package compile

import (
	"errors"

	"k8s.io/apimachinery/pkg/util/sets"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// rename is an agent that has formerly, and where that was written.
type rename struct {
	from, to string
	at       *Path
}

// compileFormerly returns the name that an agent had, or "". What depends on the pool's other agents is left to checkRenames.
func (b *builder) compileFormerly(declared declaredAgent) string {
	written := declared.layer.settings.Formerly
	if written == nil {
		return ""
	}
	at := declared.layer.originOf(func(own *agentsv1.AgentFields) bool { return own.Formerly != nil }).Field("formerly")
	if pattern, isPattern := parsePattern(*written); isPattern && declared.isGenerated() {
		return b.compileFormerPattern(pattern, declared, at)
	}
	former, err := substitute(*written, declared.member)
	switch {
	case errors.Is(err, errNoIndex):
		b.Add(at, noIndexMessage(declared.member.Name))
	case err != nil:
		b.Add(at, err.Error())
	case declared.isGenerated() && !declared.isOverride:
		b.Add(at, "must have the name's own variable beside other fixed text, since only one agent can have had a name")
	case b.checkDNSLabel(former, at) && !b.onlyWeighs:
		b.renames = append(b.renames, rename{from: former, to: declared.member.Name, at: at})
	}
	return former
}

// compileFormerPattern makes the former name just as the entry's earlier pattern did.
func (b *builder) compileFormerPattern(pattern roster.NamePattern, declared declaredAgent, at *Path) string {
	if !b.checkPattern(pattern, declared.generator.Pattern.Variable, at) {
		return ""
	}
	if pattern == declared.generator.Pattern {
		b.Add(at, "is the name itself; give the pattern that the entry had before")
	}
	return pattern.Name(declared.member.InName)
}

// poolNames is the names that a pool declares, and by former name the agents that have been renamed.
type poolNames struct {
	declared sets.Set[string]
	renamed  map[string]string
}

func newPoolNames(declared sets.Set[string]) poolNames {
	return poolNames{declared: declared, renamed: map[string]string{}}
}

// checkRenames takes those that have been compiled since it was last called, and adds them to the names of their pool.
func (b *builder) checkRenames(names poolNames) {
	for _, r := range b.renames {
		switch first, isTaken := names.renamed[r.from]; {
		case b.Full():
		case names.declared.Has(r.from):
			b.Add(r.at, text.Quote(r.from)+" is still an agent of the pool, be it disabled; remove that one in the same edit, or leave formerly out")
		case isTaken:
			b.Add(r.at, text.Quote(r.from)+" is already the former name of "+first+"; only one agent can have its volumes")
		default:
			names.renamed[r.from] = r.to
		}
	}
	b.renames = nil
}
