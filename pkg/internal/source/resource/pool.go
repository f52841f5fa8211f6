package resource

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/compile"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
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
		if at, message := compile.Clash(pool, rival, PoolOrigin); at != nil && rival.Name != pool.Name {
			return refused(agentsv1.ReasonInvalid, at, message)
		}
	}
	return Verdict{}
}

// compiled is a group, and what is remembered of its earlier versions.
type compiled struct {
	group Group
	// stale is set if the group has changed since it was compiled, and contingent if it was refused for what other pools have.
	stale, contingent bool
	// yields is set for a moment, while other pools may have what this one has.
	yields bool
	// good is the last version of the objects that could be used, and own the pool that it gave. No grant binds that.
	good *LastGood
	own  *roster.Pool

	outcome *Outcome
}

// size counts what the pool has against maxAgents.
func (c *compiled) size() int {
	if c.own == nil || c.yields {
		return 0
	}
	return max(len(c.own.Agents)+len(c.own.Disabled), 1)
}

// takes stands for all that the pool keeps from others.
func (c *compiled) takes() string {
	if c.own == nil {
		return ""
	}
	return fmt.Sprint(c.size(), " ", c.own.Service, " ", c.own.Deployment)
}

// compile brings own up to date. It returns the verdicts, and the pool to use, which is nil if there is no usable version.
func (c *compiled) compile(r room) (*Outcome, *roster.Pool) {
	out := &Outcome{Group: c.group, Agents: map[string]Verdict{}}
	agents := c.distinctAgents(out)
	c.contingent = false
	declared := goodPool{object: c.group.Pool}
	var draft *compile.Draft
	if why := c.group.Pool.Unreadable; why != "" {
		out.Pool = refused(agentsv1.ReasonInvalid, PoolOrigin, why)
	} else {
		draft, out.Pool = c.draft(PoolEntry(declared.object), agents, r)
	}
	if draft == nil && c.good != nil {
		declared = c.good.pool
		draft, _ = c.draft(PoolEntry(declared.object), agents, r)
	}
	switch {
	case draft != nil:
		next := &LastGood{pool: declared, agents: map[string]goodAgent{}, frozen: sets.New[string]()}
		c.addAgents(draft, agents, r, out, next)
		c.good = next
		c.own = draft.Finish(next.frozen)
	case c.own != nil && c.dropDeparted(namesOf(agents)) && r.clash(c.own).Reason == "":
		out.blockAgents("its AgentPool cannot be used, so edits of this Agent wait; the status of that object says why")
	default:
		c.own, out.Pool.Meanwhile = nil, "Until then the pool is frozen: its holders run on, and no agent is given out"
		out.HasNoVersion = true
		out.blockAgents("its AgentPool is not in force; the status of that object says why")
		return out, nil
	}
	if out.Pool.Reason != "" {
		out.Pool.Meanwhile = "The last good version stays in force"
	}
	out.LastGood = c.good
	return out, c.own
}

// dropDeparted takes out of the last good version the Agents that are no longer among those names, since they
// may be in another pool now. It reports whether what is left can be used.
func (c *compiled) dropDeparted(names sets.Set[string]) bool {
	if names.IsSuperset(c.good.agentNames()) {
		return true
	}
	smaller := c.good.withOnly(names)
	own := smaller.build()
	if own == nil {
		return false
	}
	c.good = smaller
	c.own = own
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
func (c *compiled) distinctAgents(out *Outcome) (agents []*Agent) {
	first := map[string]*Agent{}
	for _, agent := range slices.SortedFunc(slices.Values(c.group.Agents), func(a, b *Agent) int { return olderFirst(&a.ObjectMeta, &b.ObjectMeta) }) {
		if other := first[AgentName(agent)]; other != nil {
			out.Agents[agent.Name] = refused(agentsv1.ReasonInvalid, nil, "Agent "+other.Name+" already declares "+text.Clip(AgentName(agent))+" in this pool; merge the two")
			continue
		}
		first[AgentName(agent)], agents = agent, append(agents, agent)
	}
	return agents
}

// draft returns nil, and the reason, if an AgentPool cannot be used.
func (c *compiled) draft(entry compile.PoolEntry, agents []*Agent, r room) (*compile.Draft, Verdict) {
	tooMany := r.exceeded(PoolOrigin.Field("agents"))
	if max(compile.CountAgents(entry.Spec.Agents), 1) > r.agents {
		c.contingent = true
		return nil, tooMany
	}
	names, problems := namesOf(agents), &report{}
	draft := compile.NewDraft(entry, names, problems)
	if verdict := problems.verdict(); verdict.Reason != "" {
		return nil, verdict
	}
	// A longer range must not crowd out the Agents that are in force.
	size, had := draft.Size(), c.names()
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
		c.contingent = true
		return nil, verdict
	}
	return draft, Verdict{}
}

func namesOf(agents []*Agent) sets.Set[string] {
	names := sets.New[string]()
	for _, agent := range agents {
		names.Insert(AgentName(agent))
	}
	return names
}

// names returns those of the agents that were last in force.
func (c *compiled) names() sets.Set[string] {
	names := sets.New[string]()
	if c.own != nil {
		for _, agent := range slices.Concat(c.own.Agents, c.own.Disabled) {
			names.Insert(agent.Name)
		}
	}
	return names
}

// addAgents gives a draft its Agents, and notes in next which version of each that is, or that it has none.
func (c *compiled) addAgents(draft *compile.Draft, agents []*Agent, r room, out *Outcome, next *LastGood) {
	had := c.names()
	left := r.agents - draft.Size()
	for _, agent := range agents {
		if name := AgentName(agent); had.Has(name) && !draft.Declares(name) {
			left--
		}
	}
	for _, agent := range agents {
		name, problems := AgentName(agent), &report{ofAgent: true}
		isNew := !had.Has(name) && !draft.Declares(name)
		var verdict Verdict
		switch {
		case isNew && left <= 0:
			verdict, c.contingent = r.exceeded(nil), true
		case agent.Unreadable != "":
			verdict = refused(agentsv1.ReasonInvalid, nil, agent.Unreadable)
		case !draft.Add(AgentEntry(name, &agent.Spec.AgentFields), problems):
			verdict = problems.verdict()
		case isNew:
			left--
		}
		if verdict.Reason == "" {
			next.agents[name] = goodAgent{fields: &agent.Spec.AgentFields, pool: next.pool.object}
			continue
		}
		if draft.Retain(name, c.own) {
			verdict.Meanwhile = "The last good version stays in force"
			next.agents[name] = c.good.agent(name)
		} else {
			verdict.Meanwhile = "Until then the agent is not given out, and a holder that it has runs on"
			next.frozen.Insert(name)
		}
		out.Agents[agent.Name] = verdict
	}
}
