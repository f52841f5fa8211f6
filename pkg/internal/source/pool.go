package source

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/compile"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
	"agent-scheduler.io/agent-scheduler/pkg/internal/source/resource"
)

// room is what the rest of a namespace leaves for one pool.
type room struct {
	// agents is how many it may have, of the namespace's limit.
	agents, limit int
	// rivals returns the pools whose Services and Deployments it must leave alone.
	rivals func() []*roster.Pool
}

func (r room) exceeded(at *compile.Path) Verdict {
	return refused(agentsv1.ReasonNotGranted, at, fmt.Sprintf(
		"the namespace would have more than the %s that it is granted; declare fewer, or ask the scheduler's administrator to raise maxAgents", text.Count(r.limit, "agent")))
}

func (r room) clash(pool *roster.Pool) Verdict {
	for _, rival := range r.rivals() {
		if at, message := compile.Clash(pool, rival, resource.PoolOrigin); at != nil && rival.Name != pool.Name {
			return refused(agentsv1.ReasonInvalid, at, message)
		}
	}
	return Verdict{}
}

// poolState is a group, and what is remembered of its earlier versions.
type poolState struct {
	group resource.Group
	// stale is set if the group has changed since it was compiled, and waitsForOthers if it was refused for what other pools have.
	stale, waitsForOthers bool
	// isYielding is set for a moment, while other pools may have what this one has.
	isYielding bool
	// good is the last version of the objects that could be used, and own the pool that it gave. No grant binds that.
	good *LastGood
	own  *roster.Pool

	outcome *Outcome
}

// size counts what the pool has against maxAgents.
func (state *poolState) size() int {
	if state.own == nil || state.isYielding {
		return 0
	}
	return max(state.own.DeclaredSize(), 1)
}

// footprint stands for all that the pool keeps from others.
func (state *poolState) footprint() string {
	if state.own == nil {
		return ""
	}
	return fmt.Sprint(state.size(), " ", state.own.Service, " ", state.own.Deployment)
}

// compile brings own up to date. It returns the verdicts, and the pool to use, which is nil if there is no usable version.
func (state *poolState) compile(r room) (*Outcome, *roster.Pool) {
	out := &Outcome{Group: state.group, Agents: map[string]Verdict{}}
	agents := state.distinctAgents(out)
	state.waitsForOthers = false
	declared := goodPool{object: state.group.Pool}
	var draft *compile.Draft
	if why := state.group.Pool.Unreadable; why != "" {
		out.Pool = refused(agentsv1.ReasonInvalid, resource.PoolOrigin, why)
	} else {
		draft, out.Pool = state.draft(resource.PoolEntry(declared.object), agents, r)
	}
	if draft == nil && state.good != nil {
		declared = state.good.pool
		draft, _ = state.draft(resource.PoolEntry(declared.object), agents, r)
	}
	isOwnUsable := false
	if draft == nil && state.own != nil {
		isOwnUsable = state.dropDeparted(namesOf(agents))
	}
	switch {
	case draft != nil:
		next := &LastGood{pool: declared, agents: map[string]goodAgent{}, frozen: sets.New[string]()}
		state.addAgents(draft, agents, r, out, next)
		state.good = next
		state.own = draft.Finish(next.frozen)
	case isOwnUsable && r.clash(state.own).Reason == "":
		out.blockAgents("its AgentPool cannot be used, so edits of this Agent wait; the status of that object says why")
	default:
		state.own = nil
		out.Pool.Meanwhile = "Until then the pool is frozen: its holders run on, and no agent is given out"
		out.HasNoVersion = true
		out.blockAgents("its AgentPool is not in force; the status of that object says why")
		return out, nil
	}
	if out.Pool.Reason != "" {
		out.Pool.Meanwhile = "The last good version stays in force"
	}
	out.LastGood = state.good
	return out, state.own
}

// dropDeparted takes out of the last good version the Agents that are no longer among those names, since they
// may be in another pool now. It reports whether what is left can be used.
func (state *poolState) dropDeparted(names sets.Set[string]) bool {
	if names.IsSuperset(state.good.agentNames()) {
		return true
	}
	smaller := state.good.withOnly(names)
	own := smaller.build()
	if own == nil {
		return false
	}
	state.good = smaller
	state.own = own
	return true
}

func (o *Outcome) blockAgents(why string) {
	o.refuseAgents(refused(agentsv1.ReasonBlocked, nil, why))
}

// refuseAgents gives a verdict to each Agent that has none.
func (o *Outcome) refuseAgents(verdict Verdict) {
	for _, agent := range o.Group.Agents {
		if o.Agents[agent.Name].Reason == "" {
			o.Agents[agent.Name] = verdict
		}
	}
}

// distinctAgents leaves out an Agent whose name an older one has.
func (state *poolState) distinctAgents(out *Outcome) (agents []*resource.Agent) {
	first := map[string]*resource.Agent{}
	for _, agent := range slices.SortedFunc(slices.Values(state.group.Agents), kube.OlderFirst) {
		if other := first[resource.AgentName(agent)]; other != nil {
			out.Agents[agent.Name] = refused(agentsv1.ReasonInvalid, nil, "Agent "+other.Name+" already declares "+text.Clip(resource.AgentName(agent))+" in this pool; merge the two")
			continue
		}
		first[resource.AgentName(agent)] = agent
		agents = append(agents, agent)
	}
	return agents
}

// draft returns nil, and the reason, if an AgentPool cannot be used.
func (state *poolState) draft(entry compile.PoolEntry, agents []*resource.Agent, r room) (*compile.Draft, Verdict) {
	tooMany := r.exceeded(resource.PoolOrigin.Field("agents"))
	if max(compile.CountAgents(entry.Spec.Agents), 1) > r.agents {
		state.waitsForOthers = true
		return nil, tooMany
	}
	names := namesOf(agents)
	problems := &report{}
	draft := compile.NewDraft(entry, names, problems)
	if verdict := problems.verdict(); verdict.Reason != "" {
		return nil, verdict
	}
	if verdict := state.refuseCapture(draft); verdict.Reason != "" {
		return nil, verdict
	}
	// A longer range must not crowd out the Agents that are in force.
	size := draft.Size()
	had := state.names()
	for name := range names {
		if had.Has(name) && !draft.Declares(name) {
			size++
		}
	}
	verdict := r.clash(draft.Pool())
	if size > r.agents {
		verdict = tooMany
	}
	if verdict.Reason != "" {
		state.waitsForOthers = true
		return nil, verdict
	}
	return draft, Verdict{}
}

// refuseCapture is for an edit after which an agent that is in force would be a mere override.
func (state *poolState) refuseCapture(draft *compile.Draft) Verdict {
	if state.own == nil || len(draft.Pool().Generators) == 0 {
		return Verdict{}
	}
	for _, name := range sets.List(state.own.Singles()) {
		if generator := draft.GeneratorOf(name); generator != nil {
			return refused(agentsv1.ReasonInvalid, resource.PoolOrigin.Field("agents"), roster.CapturedAdvice(name, generator))
		}
	}
	return Verdict{}
}

func namesOf(agents []*resource.Agent) sets.Set[string] {
	names := sets.New[string]()
	for _, agent := range agents {
		names.Insert(resource.AgentName(agent))
	}
	return names
}

// names returns those of the agents that were last in force.
func (state *poolState) names() sets.Set[string] {
	names := sets.New[string]()
	if state.own != nil {
		for _, agent := range slices.Concat(state.own.Agents, state.own.Disabled) {
			names.Insert(agent.Name)
		}
		names.Insert(state.own.OverrideNames()...)
	}
	return names
}

// addAgents gives a draft its Agents, and notes in next which version of each that is, or that it has none.
func (state *poolState) addAgents(draft *compile.Draft, agents []*resource.Agent, r room, out *Outcome, next *LastGood) {
	had := state.names()
	left := r.agents - draft.Size()
	for _, agent := range agents {
		if name := resource.AgentName(agent); had.Has(name) && !draft.Declares(name) {
			left--
		}
	}
	for _, agent := range agents {
		name := resource.AgentName(agent)
		isNew := !had.Has(name) && !draft.Declares(name)
		var verdict Verdict
		switch {
		case isNew && left <= 0:
			verdict = r.exceeded(nil)
			state.waitsForOthers = true
		case agent.Unreadable != "":
			verdict = refused(agentsv1.ReasonInvalid, nil, agent.Unreadable)
		default:
			problems := &report{ofAgent: true}
			draft.Add(resource.AgentEntry(name, &agent.Spec.AgentFields), problems)
			verdict = problems.verdict()
		}
		if verdict.Reason == "" {
			if isNew {
				left--
			}
			next.agents[name] = goodAgent{fields: &agent.Spec.AgentFields, pool: next.pool.object}
			continue
		}
		if draft.Retain(name, state.own) {
			verdict.Meanwhile = "The last good version stays in force"
			next.agents[name] = state.good.agent(name)
		} else {
			verdict.Meanwhile = "Until then the agent is not given out, and a holder that it has runs on"
			next.frozen.Insert(name)
		}
		out.Agents[agent.Name] = verdict
	}
}
