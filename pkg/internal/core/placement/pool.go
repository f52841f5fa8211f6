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

// poolState is what a Placer keeps for a pool from one pod to the next.
type poolState struct {
	declared *roster.Pool
	// plan is nil unless the pool is among the Placer's planned.
	plan *room.Plan
	// endedHolders has the node of each holder that has ended and may still be in the snapshot.
	endedHolders map[types.UID]string
	// freed has the reservations of the agents whose holders have ended lately.
	freed map[freedKey]*reservation
	// cachedShortage is the last explanation, and empty if anything has changed since.
	cachedShortage string
	// allHoldersDeclared is set once that has been found. Only an edit takes a holder's name, and that starts a new poolState.
	allHoldersDeclared bool
	// sampleFrom is the search's.
	sampleFrom int
}

// catchUp applies what the ledger has learnt since the last pod.
func (p *Placer) catchUp(changes ledger.Changes, now time.Time) {
	if changes.Reset {
		p.pools = map[roster.PoolKey]*poolState{}
	}
	if changes.Reset || changes.Edited {
		p.adoptRoster(changes, now)
	}
	for device, users := range changes.Devices {
		if len(users) == 0 {
			delete(p.deviceUsers, device)
		} else {
			p.deviceUsers[device] = users
		}
	}
	for _, state := range p.planned {
		state.plan.Flow.Undo()
		if len(changes.Devices)+len(changes.Agents) > 0 {
			state.cachedShortage = ""
		}
		for device, users := range changes.Devices {
			state.plan.Flow.SetUsers(device, users)
		}
	}
	for agent, isTaken := range changes.Agents {
		p.setAgentTaken(agent, isTaken, now)
	}
}

func (p *Placer) setAgentTaken(agent roster.AgentKey, isTaken bool, now time.Time) {
	if isTaken {
		p.takenAgents[agent] = true
	} else {
		delete(p.takenAgents, agent)
	}
	state := p.pools[agent.Pool]
	if state == nil {
		return
	}
	for _, reserved := range state.freed {
		reserved.freedAgents.Delete(agent.Name)
	}
	if state.plan != nil {
		state.plan.Flow.SetFree(agent.Name, !isTaken)
	}
	if !isTaken {
		p.noteFreeAgent(state, agent, now)
	}
}

// adoptRoster starts afresh with each pool that is new or has been edited.
func (p *Placer) adoptRoster(changes ledger.Changes, now time.Time) {
	p.roster = changes.Roster
	p.takenAgents = changes.Taken
	p.deviceUsers = changes.Held
	maps.DeleteFunc(p.pools, func(key roster.PoolKey, state *poolState) bool { return state.declared != p.roster.Pool(key) })
	p.planned = slices.DeleteFunc(p.planned, func(state *poolState) bool { return p.pools[state.declared.PoolKey] != state })
	for _, declared := range p.roster.Pools {
		if p.pools[declared.PoolKey] != nil {
			continue
		}
		state := &poolState{declared: declared, endedHolders: map[types.UID]string{}, freed: map[freedKey]*reservation{}}
		p.pools[declared.PoolKey] = state
		for _, agent := range declared.Agents {
			if key := declared.Agent(agent.Name); !p.takenAgents[key] {
				p.noteFreeAgent(state, key, now)
			}
		}
	}
}

// ensurePlan gives a pool its matching, at the cost of those that were used longest ago.
func (p *Placer) ensurePlan(state *poolState, nodes int) {
	p.planned = slices.DeleteFunc(p.planned, func(other *poolState) bool { return other == state })
	p.planned = append(p.planned, state)
	for len(p.planned) > minPlans && len(p.planned)*(nodes+len(p.deviceUsers)) > p.maxEntries {
		p.planned[0].plan = nil
		p.planned = p.planned[1:]
	}
	if state.plan == nil {
		p.makePlan(state)
	}
}

func (p *Placer) makePlan(state *poolState) {
	state.plan = room.NewPlan(state.declared, p.roster.DeviceKinds)
	state.cachedShortage = ""
	for device, users := range p.deviceUsers {
		state.plan.Flow.SetUsers(device, users)
	}
	for _, agent := range state.declared.Agents {
		state.plan.Flow.SetFree(agent.Name, !p.takenAgents[state.declared.Agent(agent.Name)])
	}
}

// noteFreeAgent remembers an agent's last holder, if it had one, and reserves the agent for that one's controller.
func (p *Placer) noteFreeAgent(state *poolState, agent roster.AgentKey, now time.Time) {
	last := p.ledger.LastClaim(agent)
	if last == nil {
		return
	}
	if ended, _ := p.ledger.HasEnded(last.Pod.UID); ended {
		state.endedHolders[last.Pod.UID] = last.Node
	}
	if last.Owner != "" {
		key := freedKey{owner: last.Owner, handover: p.ledger.HandedOver(agent.Pool, last.Pod.UID)}
		state.reserveFreedAgent(agent.Name, key, now)
	}
}

// forgetEndedHolders does so once the snapshot has none of them. Until
// then an agent would find its own node full, and go elsewhere or preempt.
func (state *poolState) forgetEndedHolders(snapshot []fwk.NodeInfo) {
	if len(state.endedHolders) == 0 {
		return
	}
	theirNodes := sets.New(slices.Collect(maps.Values(state.endedHolders))...)
	hasEnded := func(info fwk.PodInfo) bool { return state.endedHolders[info.GetPod().UID] != "" }
	for _, info := range snapshot {
		if theirNodes.Has(info.Node().Name) && slices.ContainsFunc(info.GetPods(), hasEnded) {
			return
		}
	}
	clear(state.endedHolders)
}
