package source

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/compile"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
	"agent-scheduler.io/agent-scheduler/pkg/internal/source/resource"
)

// LastGood is the versions of an AgentPool and its Agents that are in force, from which the same pool can be built again.
// No grant binds it. It is immutable.
type LastGood struct {
	pool goodPool
	// agents is by the agent's name, and frozen names the agents whose Agents have no usable version.
	agents map[string]goodAgent
	frozen sets.Set[string]
}

type goodPool struct {
	object *resource.Pool
	// isStored is set if this scheduler has only read the version from the cluster.
	isStored bool
}

type goodAgent struct {
	fields *agentsv1.AgentFields
	// pool is the AgentPool from which the agent inherited when it was last valid.
	pool     *resource.Pool
	isStored bool
}

// agent returns the version of an agent that is in force. One that had no Agent is as the AgentPool declares it.
func (g *LastGood) agent(name string) goodAgent {
	if agent, hadObject := g.agents[name]; hadObject {
		return agent
	}
	return goodAgent{fields: &agentsv1.AgentFields{}, pool: g.pool.object, isStored: g.pool.isStored}
}

// agentNames returns the names of the agents that had an Agent.
func (g *LastGood) agentNames() sets.Set[string] { return sets.KeySet(g.agents).Union(g.frozen) }

// isAllIn reports whether the version has nothing but what those objects say now.
func (g *LastGood) isAllIn(group resource.Group) bool {
	current := sets.New[*agentsv1.AgentFields]()
	for _, agent := range group.Agents {
		current.Insert(&agent.Spec.AgentFields)
	}
	for _, agent := range g.agents {
		if agent.pool != group.Pool || !current.Has(agent.fields) {
			return false
		}
	}
	return g.pool.object == group.Pool
}

// withOnly returns the version without the Agents of other names.
func (g *LastGood) withOnly(names sets.Set[string]) *LastGood {
	agents := maps.Clone(g.agents)
	maps.DeleteFunc(agents, func(name string, _ goodAgent) bool { return !names.Has(name) })
	return &LastGood{pool: g.pool, agents: agents, frozen: g.frozen.Intersection(names)}
}

func (g *LastGood) storedParts() roster.StoredParts {
	parts := roster.StoredParts{Pool: g.pool.isStored}
	for name, agent := range g.agents {
		if !agent.isStored {
			continue
		}
		if parts.Agents == nil {
			parts.Agents = sets.New[string]()
		}
		parts.Agents.Insert(name)
	}
	return parts
}

// build returns the pool that the version gives, or nil if its AgentPool is not valid.
func (g *LastGood) build() *roster.Pool {
	names := g.agentNames()
	problems := &report{}
	draft := compile.NewDraft(resource.PoolEntry(g.pool.object), names, problems)
	if len(problems.problems) > 0 {
		return nil
	}
	byPool := map[*resource.Pool][]string{}
	for name, agent := range g.agents {
		byPool[agent.pool] = append(byPool[agent.pool], name)
	}
	frozen := g.frozen.Clone()
	for pool, agents := range byPool {
		if pool == g.pool.object {
			frozen.Insert(g.addTo(draft, agents)...)
			continue
		}
		// Only these agents are taken from the earlier AgentPool, so what is wrong with its others does not matter.
		earlierDraft := compile.NewDraft(resource.PoolEntry(pool), names, &report{})
		frozen.Insert(g.addTo(earlierDraft, agents)...)
		earlier := earlierDraft.Finish(nil)
		for _, name := range agents {
			draft.Retain(name, earlier)
		}
	}
	return draft.Finish(frozen)
}

// addTo gives a draft those agents, and returns the ones that it refuses, as a later release may.
func (g *LastGood) addTo(draft *compile.Draft, names []string) (refused []string) {
	for _, name := range names {
		if !draft.Add(resource.AgentEntry(name, g.agents[name].fields), &report{}) {
			refused = append(refused, name)
		}
	}
	return refused
}

// storedPool is a LastGood's content. Its JSON may only gain fields.
type storedPool struct {
	// Pools has the AgentPool's spec, and then the earlier ones from which some agents inherit.
	Pools  []json.RawMessage      `json:"pools"`
	Agents map[string]storedAgent `json:"agents,omitempty"`
	Frozen []string               `json:"frozen,omitempty"`
}

type storedAgent struct {
	Spec *agentsv1.AgentFields `json:"spec"`
	// Pool is an index of Pools.
	Pool int `json:"pool,omitempty"`
}

// Owner returns the AgentPool's UID.
func (g *LastGood) Owner() string { return string(g.pool.object.UID) }

// Encode returns the content to store. Every scheduler that has the same version in force returns the same bytes.
func (g *LastGood) Encode() ([]byte, error) {
	content := storedPool{Agents: make(map[string]storedAgent, len(g.agents)), Frozen: sets.List(g.frozen)}
	indexes := map[*resource.Pool]int{}
	indexOf := func(pool *resource.Pool) (int, error) {
		if index, known := indexes[pool]; known {
			return index, nil
		}
		spec, err := json.Marshal(&pool.Spec)
		index := slices.IndexFunc(content.Pools, func(other json.RawMessage) bool { return slices.Equal(other, spec) })
		if index < 0 {
			index = len(content.Pools)
			content.Pools = append(content.Pools, spec)
		}
		indexes[pool] = index
		return index, err
	}
	if _, err := indexOf(g.pool.object); err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(g.agents)) {
		index, err := indexOf(g.agents[name].pool)
		if err != nil {
			return nil, err
		}
		content.Agents[name] = storedAgent{Spec: g.agents[name].fields, Pool: index}
	}
	return json.Marshal(content)
}

// decodeLastGood reads what Encode has returned for that AgentPool.
func decodeLastGood(data []byte, of *resource.Pool) (*LastGood, error) {
	var content storedPool
	if err := json.Unmarshal(data, &content); err != nil {
		return nil, err
	}
	if len(content.Pools) == 0 {
		return nil, errors.New("it has no AgentPool")
	}
	pools := make([]*resource.Pool, len(content.Pools))
	for i, spec := range content.Pools {
		pools[i] = &resource.Pool{ObjectMeta: metav1.ObjectMeta{Namespace: of.Namespace, Name: of.Name, UID: of.UID}}
		if err := json.Unmarshal(spec, &pools[i].Spec); err != nil {
			return nil, err
		}
	}
	good := &LastGood{pool: goodPool{object: pools[0], isStored: true}, agents: map[string]goodAgent{}, frozen: sets.New(content.Frozen...)}
	for name, agent := range content.Agents {
		if agent.Spec == nil || agent.Pool < 0 || agent.Pool >= len(pools) {
			return nil, errors.New("its agent " + text.Clip(name) + " is incomplete")
		}
		good.agents[name] = goodAgent{fields: agent.Spec, pool: pools[agent.Pool], isStored: true}
	}
	return good, nil
}
