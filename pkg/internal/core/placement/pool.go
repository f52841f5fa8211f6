package placement

import (
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	fwk "k8s.io/kube-scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// A matching has an entry for each node and for each device in use. So that memory does not grow as
// pools times nodes, only the latest ones are kept: as many as have maxEntries, and at least minPlans.
const (
	maxEntries = 50_000
	minPlans   = 4
)

// pool is what a Placer keeps for a pool from one pod to the next.
type pool struct {
	declared *roster.Pool
	// plan is nil unless the pool is among the Placer's planned.
	plan *room.Plan
	// leaving has the node of each holder that has ended and may still be in the snapshot.
	leaving map[types.UID]string
	// holds has the agents that were freed lately, by who should get them.
	holds map[preferredOwner]*agentHold
	// shortage is the last explanation, and empty if anything has changed since.
	shortage string
	// allHoldersDeclared is set once that has been found. Only an edit takes a holder's name, and that starts a new pool.
	allHoldersDeclared bool
	// start is the search's.
	start int
}

// catchUp applies what the ledger has learnt since the last pod.
func (p *Placer) catchUp(changes ledger.Changes, now time.Time) {
	if changes.Reset {
		p.pools = map[roster.PoolKey]*pool{}
	}
	if changes.Reset || changes.Edited {
		p.adopt(changes, now)
	}
	for device, users := range changes.Devices {
		if p.users[device] = users; len(users) == 0 {
			delete(p.users, device)
		}
	}
	for _, pl := range p.planned {
		pl.plan.Flow.Undo()
		if len(changes.Devices)+len(changes.Agents) > 0 {
			pl.shortage = ""
		}
		for device, users := range changes.Devices {
			pl.plan.Flow.SetUsers(device, users)
		}
	}
	for agent, taken := range changes.Agents {
		if p.taken[agent] = taken; !taken {
			delete(p.taken, agent)
		}
		pl := p.pools[agent.Pool]
		if pl == nil {
			continue
		}
		for _, hold := range pl.holds {
			hold.agents.Delete(agent.Name)
		}
		if pl.plan != nil {
			pl.plan.Flow.SetFree(agent.Name, !taken)
		}
		if !taken {
			p.vacate(pl, agent, now)
		}
	}
}

// adopt starts afresh with each pool that is new or has been edited.
func (p *Placer) adopt(changes ledger.Changes, now time.Time) {
	p.roster, p.taken, p.users = changes.Roster, changes.Taken, changes.Held
	maps.DeleteFunc(p.pools, func(key roster.PoolKey, pl *pool) bool { return pl.declared != p.roster.Pool(key) })
	p.planned = slices.DeleteFunc(p.planned, func(pl *pool) bool { return p.pools[pl.declared.PoolKey] != pl })
	for _, declared := range p.roster.Pools {
		if p.pools[declared.PoolKey] != nil {
			continue
		}
		pl := &pool{declared: declared, leaving: map[types.UID]string{}, holds: map[preferredOwner]*agentHold{}}
		p.pools[declared.PoolKey] = pl
		for _, agent := range declared.Agents {
			if key := declared.Agent(agent.Name); !p.taken[key] {
				p.vacate(pl, key, now)
			}
		}
	}
}

// usePlan gives a pool its matching, at the cost of those that were used longest ago.
func (p *Placer) usePlan(pl *pool, nodes int) {
	p.planned = append(slices.DeleteFunc(p.planned, func(other *pool) bool { return other == pl }), pl)
	for len(p.planned) > minPlans && len(p.planned)*(nodes+len(p.users)) > p.maxEntries {
		p.planned[0].plan, p.planned = nil, p.planned[1:]
	}
	if pl.plan != nil {
		return
	}
	pl.plan, pl.shortage = room.NewPlan(pl.declared, p.roster.DeviceKinds), ""
	for device, users := range p.users {
		pl.plan.Flow.SetUsers(device, users)
	}
	for _, agent := range pl.declared.Agents {
		pl.plan.Flow.SetFree(agent.Name, !p.taken[pl.declared.Agent(agent.Name)])
	}
}

// vacate notes that an agent is free.
func (p *Placer) vacate(pl *pool, agent roster.AgentKey, now time.Time) {
	last := p.ledger.LastClaim(agent)
	if last == nil {
		return
	}
	if ended, _ := p.ledger.HasEnded(last.Pod.UID); ended {
		pl.leaving[last.Pod.UID] = last.Node
	}
	if last.Owner != "" {
		pl.holdFor(agent.Name, preferredOwner{set: last.Owner, handover: p.ledger.HandedOver(agent.Pool, last.Pod.UID)}, now)
	}
}

// behind reports whether the snapshot still has a holder that the ledger knows
// has ended. Its agent would find its own node full, and go elsewhere or preempt.
func (pl *pool) behind(nodes []fwk.NodeInfo) bool {
	if len(pl.leaving) == 0 {
		return false
	}
	suspects := sets.New(slices.Collect(maps.Values(pl.leaving))...)
	for _, info := range nodes {
		if suspects.Has(info.Node().Name) && slices.ContainsFunc(info.GetPods(), func(p fwk.PodInfo) bool { return pl.leaving[p.GetPod().UID] != "" }) {
			return true
		}
	}
	clear(pl.leaving)
	return false
}
