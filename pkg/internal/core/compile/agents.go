package compile

import (
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// declaredAgent is one agent, and the last of its layers.
type declaredAgent struct {
	member member
	layer  *layer
	// generator is nil for a listed agent. Otherwise the member has stand-ins until there is a source, and isOverride is set unless the layer is the entry's.
	generator  *roster.Generator
	isOverride bool
}

func (d declaredAgent) isGenerated() bool { return d.generator != nil }

// scope is that of a field which may not depend on the node.
func (d declaredAgent) scope() scope {
	return scope{member: d.member, params: paramLayers{d.layer.params, d.layer.nodeParams}, mayUseParams: true}
}

// expand visits the agents of all entries in roster order. An override takes the position of the member that it overrides.
// One for a generated agent is visited too.
func (b *builder) expand(pool *roster.Pool, base poolLayers, entries []agentsv1.AgentEntry, at *Path, visit func(declaredAgent)) {
	members, rangeOf := b.membersOf(entries, at)
	singles := b.singleEntries(entries, at)
	for i := 0; i < len(entries) && !b.Full(); i++ {
		if _, isOverride := rangeOf[entries[i].Name]; isOverride || entries[i].Each != nil {
			continue
		}
		declared := declaredAgent{layer: base.defaults}
		if !isRange(entries[i].Name) {
			declared = base.single(pool, members[i][0].Name)
		}
		entryLayer := b.addLayer(declared.layer, &entries[i].AgentFields, at.Item(i))
		for _, member := range members[i] {
			declared.layer = entryLayer
			if !declared.isGenerated() {
				declared.member = member
			}
			if override, found := singles[member.Name]; found && member.Index != "" {
				declared.layer = b.addLayer(entryLayer, &entries[override].AgentFields, at.Item(override))
			}
			b.agents++
			if b.agents > MaxAgents {
				b.exceed(at, TooManyAgents)
				return
			}
			visit(declared)
		}
	}
}

// singleEntries returns, by name, the positions of the entries that are no ranges.
func (b *builder) singleEntries(entries []agentsv1.AgentEntry, at *Path) map[string]int {
	positions := map[string]int{}
	for i := range entries {
		name := entries[i].Name
		if isRange(name) || entries[i].Each != nil {
			continue
		}
		if first, repeated := positions[name]; repeated {
			b.Add(at.Item(i).Field("name"), fmt.Sprintf("%s is already declared %s; merge the two entries", text.Quote(name), b.Where(at.Item(first))))
			continue
		}
		positions[name] = i
	}
	return positions
}

// membersOf returns the agents that each entry names, and for each member of a range, the position of that range.
// An entry with an invalid name gets a stand-in, so that the rest of it is still checked.
func (b *builder) membersOf(entries []agentsv1.AgentEntry, at *Path) (members [][]member, rangeOf map[string]int) {
	const invalid = "invalid"
	members = make([][]member, len(entries))
	rangeOf = map[string]int{}
	for i := range entries {
		name := entries[i].Name
		nameAt := at.Item(i).Field("name")
		if entries[i].Each != nil {
			continue
		}
		if _, isPattern := parsePattern(name); isPattern {
			b.Add(nameAt, text.Quote(name)+" has a variable, so the entry needs each, such as each: {node: {}}")
			continue
		}
		if !isRange(name) {
			if isValid := b.checkDNSLabel(name, nameAt); !isValid {
				name = invalid
			}
			members[i] = []member{{Name: name}}
			continue
		}
		names, isValid := b.checkRange(name, nameAt)
		if !isValid {
			members[i] = []member{{Name: invalid, Index: "0"}}
			continue
		}
		for number := names.first; number <= names.last; number++ {
			next := names.member(number)
			if first, repeated := rangeOf[next.Name]; repeated {
				b.Add(nameAt, fmt.Sprintf("%s is already in the range %s; ranges must not overlap", next.Name, b.Where(at.Item(first))))
				break
			}
			rangeOf[next.Name] = i
			members[i] = append(members[i], next)
		}
	}
	return members, rangeOf
}

func (b *builder) checkRange(name string, at *Path) (names nameRange, isValid bool) {
	names, err := parseRange(name)
	if err != nil {
		b.Add(at, text.Quote(name)+" "+err.Error())
		return names, false
	}
	// The last member is the longest, and all have the same letters.
	return names, b.checkDNSLabel(names.member(names.last).Name, at)
}

// compileAgent returns an agent that gets its Needs, Overrides and Service from compileQueued, or nil if it is too large.
// For a generated one that is only a sample.
func (b *builder) compileAgent(pool *roster.Pool, declared declaredAgent) *roster.Agent {
	top := declared.layer
	name := declared.member.Name
	if b.maxAgentWeight > 0 && top.needs.weight > b.maxAgentWeight {
		b.exceed(top.needs.layer.at, "the selectors and devices of "+name+" are over the limit of 32 KiB; shorten them")
		return nil
	}
	if b.maxAgentWeight > 0 && top.overrides.weight > b.maxAgentWeight {
		b.exceed(top.overrides.layer.at, "the resources, images, labels, annotations and mounts of "+name+" are over the limit of 32 KiB; shorten them")
		return nil
	}
	if b.maxAgentWeight > 0 && top.service.weight > b.maxAgentWeight {
		b.exceed(top.service.layer.at, "the service of "+name+" is over the limit of 32 KiB; shorten it")
		return nil
	}
	agent := roster.NewAgent(roster.Agent{
		Member:             declared.member,
		Formerly:           b.compileFormerly(declared),
		Priority:           ptr.Deref(top.settings.Priority, 0),
		FailoverAfter:      ptr.Deref(top.settings.FailoverAfter, metav1.Duration{}).Duration,
		Settings:           top.settings,
		ParamTemplates:     paramLayers{top.params, top.nodeParams},
		NodeParamTemplates: top.nodeParams,
	})
	b.queue(agent, declared, pool)
	b.checkParams(declared)
	if declared.isGenerated() {
		b.checkEachDevice(declared)
	}
	return agent
}

// agentList is a pool's agents, in roster order.
type agentList struct{ enabled, disabled []*roster.Agent }

func (l *agentList) names() sets.Set[string] {
	names := sets.New[string]()
	for _, agent := range slices.Concat(l.enabled, l.disabled) {
		names.Insert(agent.Name)
	}
	return names
}

// add passes over nil.
func (l *agentList) add(agent *roster.Agent) {
	switch {
	case agent == nil:
	case agent.IsDisabled():
		l.disabled = append(l.disabled, agent)
	default:
		l.enabled = append(l.enabled, agent)
	}
}
