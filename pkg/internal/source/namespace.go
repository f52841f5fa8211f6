package source

import (
	"cmp"
	"maps"
	"slices"
	"time"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/compile"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/source/resource"
)

// Namespace compiles the objects of one namespace, and remembers the last good version of each. It makes no API calls.
type Namespace struct {
	name   string
	groups map[string]*poolState
	// last is what the outcomes were made under.
	last Setting
}

// Setting is what bears on a namespace beside its own objects.
type Setting struct {
	File *roster.Roster
	// Tenant is the namespace's grant.
	Tenant *roster.Tenant
	// AgentsUnread says why the Agents cannot be listed, or is empty.
	AgentsUnread string
	// AgentsSince is when they could be listed again, or zero if they always could.
	AgentsSince time.Time
}

// NewNamespace returns one with no objects.
func NewNamespace(name string) *Namespace {
	return &Namespace{name: name, groups: map[string]*poolState{}}
}

// Set replaces the objects of one pool.
func (n *Namespace) Set(pool string, group resource.Group) {
	switch {
	case group.Pool == nil && len(group.Agents) == 0:
		delete(n.groups, pool)
	case group.Pool == nil || n.groups[pool] == nil || !n.groups[pool].isOf(group.Pool):
		n.groups[pool] = &poolState{group: group, stale: true}
	default:
		n.groups[pool].group = group
		n.groups[pool].stale = true
	}
}

// isOf reports whether what is remembered is of that very AgentPool, and not of an earlier one with its name.
func (state *poolState) isOf(pool *resource.Pool) bool {
	return state.group.Pool != nil && state.group.Pool.UID == pool.UID
}

// Compile returns the outcome for each pool, by name. One that has not changed is the same pointer as before.
// Served reports whether this scheduler has given out a pool's agents, and may be nil.
func (n *Namespace) Compile(setting Setting, served func(roster.PoolKey) bool) map[string]*Outcome {
	changed := setting != n.last
	n.last = setting
	order := n.inOrder()
	// What a pool gives up may be what one before it was refused for.
	for edited := n.compileAll(order, changed, served); edited; {
		edited = n.compileAll(order, false, served)
	}
	n.compileTogether(order, served)
	n.pin(order)
	outcomes := make(map[string]*Outcome, len(n.groups))
	for name, state := range n.groups {
		if state.group.Pool == nil && (changed || state.stale) {
			state.outcome = n.withoutPool(name, state.group)
		}
		outcomes[name] = state.outcome
		state.stale = false
	}
	return outcomes
}

// RefuseAll is Compile for a file that has no tenants. No pool is in force, and the last good versions are kept for when there are tenants again.
func (n *Namespace) RefuseAll(file *roster.Roster) map[string]*Outcome {
	verdict := refused(agentsv1.ReasonNotGranted, nil, file.NotATenant(n.name))
	outcomes := make(map[string]*Outcome, len(n.groups))
	for name, state := range n.groups {
		outcome := &Outcome{Group: state.group, Agents: map[string]Verdict{}}
		if state.group.Pool != nil {
			outcome.Pool = verdict
		}
		outcome.refuseAgents(verdict)
		outcomes[name] = outcome
	}
	return outcomes
}

// compileAll compiles the pools that may come out differently, and reports whether what any of them takes has changed.
func (n *Namespace) compileAll(order []*poolState, all bool, served func(roster.PoolKey) bool) (edited bool) {
	limit := n.last.Tenant.MaxAgents
	// unseen is what the pools that come later have, which an earlier one must not take by growing.
	var used, unseen int
	for _, state := range order {
		unseen += state.size()
	}
	for i, state := range order {
		unseen -= state.size()
		if all || state.stale || state.waitsForOthers {
			left := limit - used
			before := state.footprint()
			available := room{agents: max(min(state.size(), left), left-unseen), limit: limit, rivals: func() []*roster.Pool { return n.rivals(order) }}
			n.compile(state, available, served)
			// A pool that is frozen takes no room, so their number needs a limit of its own.
			if i >= limit && state.own == nil && n.last.Tenant != roster.Revoked {
				state.outcome.InForce = nil
			}
			state.stale = false
			state.isYielding = false
			edited = edited || state.footprint() != before
		}
		used += state.size()
	}
	return edited
}

// compileTogether lets pools that wait for each other, as to swap their Deployments, all change at once if they then all fit.
func (n *Namespace) compileTogether(order []*poolState, served func(roster.PoolKey) bool) {
	isWaiting := func(state *poolState) bool { return state.waitsForOthers }
	before := map[*poolState]poolState{}
	for _, state := range order {
		if isWaiting(state) {
			before[state] = *state
		}
	}
	if len(before) < 2 {
		return
	}
	for state := range before {
		state.isYielding = true
	}
	n.compileAll(order, false, served)
	if slices.ContainsFunc(order, isWaiting) {
		for state, was := range before {
			*state = was
		}
	}
}

// inOrder returns the groups that have an AgentPool: those in force first, and then the older ones.
func (n *Namespace) inOrder() (order []*poolState) {
	for _, state := range n.groups {
		if state.group.Pool != nil {
			order = append(order, state)
		}
	}
	slices.SortFunc(order, func(a, b *poolState) int {
		return cmp.Or(min(b.size(), 1)-min(a.size(), 1), kube.OlderFirst(a.group.Pool, b.group.Pool))
	})
	return order
}

func (n *Namespace) rivals(order []*poolState) []*roster.Pool {
	rivals := slices.Clone(n.last.File.In(n.name))
	for _, state := range order {
		if state.own != nil && !state.isYielding {
			rivals = append(rivals, state.own)
		}
	}
	return rivals
}

func (n *Namespace) compile(state *poolState, r room, served func(roster.PoolKey) bool) {
	setting := n.last
	key := state.group.Pool.PoolOf()
	var own *roster.Pool
	out := &Outcome{Group: state.group, Agents: map[string]Verdict{}}
	switch {
	case setting.Tenant == roster.Revoked:
		state.own = nil
		state.waitsForOthers = false
		out.Pool = refused(agentsv1.ReasonNotGranted, nil, setting.File.NotATenant(n.name))
		out.refuseAgents(out.Pool)
	case setting.AgentsUnread != "":
		out.Pool = refused(agentsv1.ReasonBlocked, nil, "the pool is frozen, since Agents cannot be listed: "+setting.AgentsUnread)
	default:
		out, own = state.compile(r)
	}
	state.outcome = out
	if setting.File.Pool(key) != nil {
		shadowed := refused(agentsv1.ReasonShadowed, nil, "the scheduler's file also has the pool "+key.Name+", and the file wins; remove the pool from there to put this in force")
		out.Pool.Meanwhile = ""
		if out.Pool.Reason == "" {
			out.Pool = shadowed
		}
		out.refuseAgents(shadowed)
		return
	}
	// Outside every grant, a pool is of concern only for the holders that it had.
	if setting.Tenant == roster.Revoked && (served == nil || !served(key)) {
		return
	}
	if own == nil {
		own = compile.FrozenPool(resource.PoolEntry(state.group.Pool))
	}
	out.InForce = own.Within(setting.Tenant, setting.File)
	out.InForce.Version = state.group.Version()
	out.InForce.QuietAt = state.group.QuietAt
	if out.LastGood != nil {
		out.InForce.Stored = out.LastGood.storedParts()
	}
	out.InForce.UID = state.group.Pool.UID
	out.InForce.Since = state.group.Pool.CreationTimestamp.Time
	if setting.AgentsSince.After(out.InForce.Since) {
		out.InForce.Since = setting.AgentsSince
	}
	out.refuseUngranted()
}

// refuseUngranted gives a verdict to each object that declares an agent which no grant can serve. Such an agent gets no holder, and stops no other.
func (o *Outcome) refuseUngranted() {
	objects := map[string]*resource.Agent{}
	for _, agent := range o.Group.Agents {
		objects[resource.AgentName(agent)] = agent
	}
	for _, generator := range o.InForce.Generators {
		if why := generator.Entry.Sample.Needs.NotGranted; why != "" && o.Pool.Reason == "" {
			o.Pool = refused(agentsv1.ReasonNotGranted, nil, "no agent of "+generator.Pattern.String()+" gets a holder, since "+why)
		}
	}
	for _, agent := range o.InForce.Agents {
		if agent.Needs.NotGranted == "" {
			continue
		}
		verdict := refused(agentsv1.ReasonNotGranted, nil, agent.Name+" gets no holder, since "+agent.Needs.NotGranted)
		if object := objects[agent.Name]; object == nil && o.Pool.Reason == "" {
			o.Pool = verdict
		} else if object != nil && o.Agents[object.Name].Reason == "" {
			o.Agents[object.Name] = verdict
		}
	}
}

// pin lets each pool know which devices the others' agents name.
func (n *Namespace) pin(order []*poolState) {
	order = slices.DeleteFunc(slices.Clone(order), func(state *poolState) bool { return state.outcome.InForce == nil })
	pools := make([]*roster.Pool, len(order))
	for i, state := range order {
		pools[i] = state.outcome.InForce
	}
	for i, pool := range roster.Pinned(pools, n.last.File) {
		if pool != pools[i] {
			order[i].outcome = new(*order[i].outcome)
			order[i].outcome.InForce = pool
		}
	}
}

func (n *Namespace) withoutPool(name string, group resource.Group) *Outcome {
	out := &Outcome{Group: group, Agents: map[string]Verdict{}}
	reason := agentsv1.ReasonNoPool
	why := "there is no AgentPool " + name + " in this namespace; create it, or correct the label " + assignment.PoolKey
	switch {
	case n.last.Tenant == roster.Revoked:
		reason = agentsv1.ReasonNotGranted
		why = n.last.File.NotATenant(n.name)
	case name == "":
		why = "it names no pool; give it the label " + assignment.PoolKey
	case n.last.File.Pool(roster.PoolKey{Namespace: n.name, Name: name}) != nil:
		reason = agentsv1.ReasonShadowed
		why = "the pool " + name + " is in the scheduler's file, which no Agent can change; edit the file, or move the pool with kubectl agents export"
	}
	out.refuseAgents(refused(reason, nil, why))
	return out
}

// Compile adds objects to a file's roster as a scheduler would that has just started, and has found no stored version.
func Compile(file *roster.Roster, groups map[roster.PoolKey]resource.Group, agentsUnread string) (*roster.Roster, map[roster.PoolKey]*Outcome) {
	return CompileWithStored(file, groups, agentsUnread, nil)
}

// CompileWithStored is Compile for a scheduler that has found those last good versions.
func CompileWithStored(file *roster.Roster, groups map[roster.PoolKey]resource.Group, agentsUnread string, versions StoredVersions) (*roster.Roster, map[roster.PoolKey]*Outcome) {
	versions = maps.Clone(versions)
	namespaces := map[string]*Namespace{}
	for key, group := range groups {
		if namespaces[key.Namespace] == nil {
			namespaces[key.Namespace] = NewNamespace(key.Namespace)
		}
		namespaces[key.Namespace].Set(key.Name, group)
	}
	var pools []*roster.Pool
	outcomes := map[roster.PoolKey]*Outcome{}
	for namespace, n := range namespaces {
		n.Restore(versions)
		for name, outcome := range n.Compile(Setting{File: file, Tenant: file.TenantOf(namespace), AgentsUnread: agentsUnread}, nil) {
			outcomes[roster.PoolKey{Namespace: namespace, Name: name}] = outcome
			if outcome.InForce != nil {
				pools = append(pools, outcome.InForce)
			}
		}
	}
	return file.With(pools, false), outcomes
}
