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

// pool is what a Placer keeps for a pool from one pod to the next.
type pool struct {
	plan *room.Plan
	// leaving has the node of each holder that has ended and may still be in the snapshot.
	leaving map[types.UID]string
	// holds has the agents that were freed lately, by who should get them.
	holds map[preferredOwner]*agentHold
	// shortage is the last explanation, and empty if anything has changed since.
	shortage string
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
	for _, pl := range p.pools {
		pl.plan.Flow.Undo()
		if len(changes.Devices)+len(changes.Agents) > 0 {
			pl.shortage = ""
		}
		for device, users := range changes.Devices {
			pl.plan.Flow.SetUsers(device, users)
		}
	}
	for agent, taken := range changes.Agents {
		if pl := p.pools[agent.Pool]; pl != nil {
			for _, hold := range pl.holds {
				hold.agents.Delete(agent.Name)
			}
			pl.plan.Flow.SetFree(agent.Name, !taken)
			if !taken {
				p.vacate(pl, agent, now)
			}
		}
	}
}

// adopt starts the matching of each pool that is new or has been edited.
func (p *Placer) adopt(changes ledger.Changes, now time.Time) {
	p.roster = changes.Roster
	maps.DeleteFunc(p.pools, func(key roster.PoolKey, pl *pool) bool { return pl.plan.Pool != p.roster.Pool(key) })
	for _, declared := range p.roster.Pools {
		if p.pools[declared.PoolKey] != nil {
			continue
		}
		pl := &pool{plan: room.NewPlan(declared, p.roster.DeviceKinds), leaving: map[types.UID]string{}, holds: map[preferredOwner]*agentHold{}}
		p.pools[declared.PoolKey] = pl
		for device, users := range changes.Held {
			pl.plan.Flow.SetUsers(device, users)
		}
		for _, agent := range declared.Agents {
			if key := declared.Agent(agent.Name); changes.Taken[key] {
				pl.plan.Flow.SetFree(agent.Name, false)
			} else {
				p.vacate(pl, key, now)
			}
		}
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
