package agentidentity

import (
	"slices"

	"k8s.io/apimachinery/pkg/types"
	fwk "k8s.io/kube-scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// maxShortage leaves room for the stock scheduler's text in an event of 1,024 bytes.
const maxShortage = 600

// pool is what the scheduling cycle keeps for a pool from one pod to the next.
type pool struct {
	*room.Plan
	// leaving has the node of each holder that has ended and may still be in the snapshot.
	leaving map[types.UID]string
	// holds has the agents that were freed lately, by who should get them.
	holds map[preferredOwner]*agentHold
	// shortage is the last explanation, and empty if anything has changed since.
	shortage string
}

// catchUp applies what the ledger has learnt since the last cycle.
func (p *Plugin) catchUp() {
	changes := p.ledger.Drain()
	if changes.Reset {
		p.roster, p.pools = changes.Roster, map[roster.PoolKey]*pool{}
		for _, declared := range p.roster.Pools {
			pl := &pool{Plan: room.NewPlan(declared), leaving: map[types.UID]string{}, holds: map[preferredOwner]*agentHold{}}
			p.pools[declared.PoolKey] = pl
			for _, agent := range declared.Agents {
				if key := declared.Agent(agent.Name); !changes.Agents[key] {
					p.vacate(pl, key)
				}
			}
		}
	}
	for _, pl := range p.pools {
		if pl.Undo() || len(changes.Devices)+len(changes.Agents) > 0 {
			pl.shortage = ""
		}
		for device, held := range changes.Devices {
			pl.SetHeld(device, held)
		}
	}
	for agent, taken := range changes.Agents {
		if pl := p.pools[agent.Pool]; pl != nil {
			for _, e := range pl.holds {
				e.agents.Delete(agent.Name)
			}
			pl.SetFree(agent.Name, !taken)
			if !taken {
				p.vacate(pl, agent)
			}
		}
	}
}

// vacate notes that an agent is free.
func (p *Plugin) vacate(pl *pool, agent roster.AgentKey) {
	last := p.ledger.LastClaim(agent)
	if last == nil {
		return
	}
	if ended, _ := p.ledger.HasEnded(last.Pod.UID); ended {
		pl.leaving[last.Pod.UID] = last.Node
	}
	if last.Owner != "" {
		pl.holdFor(agent.Name, preferredOwner{set: last.Owner, handover: p.handedOver(last.Pod.UID)})
	}
}

// behind reports whether the snapshot still has a holder that the ledger knows
// has ended. Its agent would find its own node full, and go elsewhere or preempt.
func (pl *pool) behind(nodes fwk.NodeInfoLister) bool {
	for uid, node := range pl.leaving {
		info, err := nodes.Get(node)
		if err == nil && slices.ContainsFunc(info.GetPods(), func(p fwk.PodInfo) bool { return p.GetPod().UID == uid }) {
			return true
		}
		delete(pl.leaving, uid)
	}
	return false
}

// explain says what the free agents lack. Thousands of alike pods may ask in a row.
func (pl *pool) explain(l *ledger.Ledger) string {
	if pl.shortage == "" {
		pl.shortage = pl.Shortage(l.HolderOf, maxShortage)
	}
	return pl.shortage
}
