package ledger

import (
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// refresh derives e anew, and brings every index into line with it. Each change to an entry ends with it.
func (l *Ledger) refresh(e *entry) {
	r := l.Roster()
	before := e.blocks
	holderBefore := e.holder
	e.derive(r, l.leases)
	l.noteHolderChange(holderBefore, e.holder)
	l.reindexAgents(e, before.agents, r)
	l.reindexSeats(e, before.seats)
	l.recountOwned(before.owner, e.blocks.owner)
	l.reindexKeys(e, r)
	// Whether a pod is an impostor also depends on the pods of other pools that claim its devices.
	l.notePoolsSharing(before.seats)
	l.notePoolsSharing(e.blocks.seats)
	if holder := e.holder; holder != nil && holder.Lease == nil {
		l.shownEpochs[holder.Agent] = max(l.shownEpochs[holder.Agent], holder.Epoch)
	}
	if e.isEmpty() {
		delete(l.entries, e.uid)
		delete(l.lateEndings, e.uid)
	}
}

// reindexAgents moves e from the agents in before to those that it blocks now.
func (l *Ledger) reindexAgents(e *entry, before []roster.AgentKey, r *roster.Roster) {
	for _, agent := range before {
		if !slices.Contains(e.blocks.agents, agent) {
			l.unblockAgent(e, agent, r)
		}
	}
	for _, agent := range e.blocks.agents {
		if !slices.Contains(before, agent) {
			l.blockAgent(e, agent, r)
		}
	}
}

func (l *Ledger) blockAgent(e *entry, agent roster.AgentKey, r *roster.Roster) {
	blockers := l.byAgent[agent]
	blockers = append(blockers, e)
	l.byAgent[agent] = blockers
	if len(blockers) > 1 {
		return
	}
	l.undrained.noteAgent(agent, true)
	if r.Agent(agent) != nil {
		l.freeAgentCount[agent.Pool]--
	}
}

func (l *Ledger) unblockAgent(e *entry, agent roster.AgentKey, r *roster.Roster) {
	blockers := slices.DeleteFunc(l.byAgent[agent], func(blocker *entry) bool { return blocker == e })
	if len(blockers) > 0 {
		l.byAgent[agent] = blockers
		return
	}
	delete(l.byAgent, agent)
	l.undrained.noteAgent(agent, false)
	if r.Agent(agent) != nil {
		l.freeAgentCount[agent.Pool]++
		l.event.Freed = true
	}
}

func (l *Ledger) recountOwned(oldOwner, newOwner types.UID) {
	if oldOwner == newOwner {
		return
	}
	if newOwner != "" {
		l.ownedAgentCount[newOwner]++
	}
	if oldOwner != "" {
		decrement(l.ownedAgentCount, oldOwner)
		l.event.Freed = true
	}
}

func (l *Ledger) notePoolsSharing(seats []deviceSeat) {
	for _, seat := range seats {
		for _, rival := range l.byDevice[seat.device] {
			l.changedPools = append(l.changedPools, rival.entry.keys.pools...)
		}
	}
}

// indexKeys is the keys under which an entry is found, apart from what it blocks. The cluster's other pods have none.
type indexKeys struct {
	// pools is those whose agents the pod blocks or waits for.
	pools []roster.PoolKey
	// node is a holder's.
	node string
	// owner is the controller of a holder or of a pending pod.
	owner types.UID
	// terminatingOwner is the controller of a holder that is terminating.
	terminatingOwner types.UID
	// canTakeAgent is set for a pending pod that is neither assumed nor terminating.
	canTakeAgent bool
}

func (k *indexKeys) addPool(pool roster.PoolKey) {
	if !slices.Contains(k.pools, pool) {
		k.pools = append(k.pools, pool)
	}
}

func (e *entry) currentKeys(r *roster.Roster) (keys indexKeys) {
	for _, agent := range e.blocks.agents {
		keys.addPool(agent.Pool)
	}
	switch {
	case e.holder != nil:
		keys.node = e.pod.Spec.NodeName
		keys.owner = kube.ControllerUID(e.pod)
		if e.pod.DeletionTimestamp != nil {
			keys.terminatingOwner = keys.owner
		}
	case e.isPending(r):
		keys.owner = kube.ControllerUID(e.pod)
		keys.canTakeAgent = e.assumed == nil && e.pod.DeletionTimestamp == nil
		pools := r.Selecting(e.pod)
		if roster.IsBorrower(e.pod) {
			pools = r.In(e.pod.Namespace) // any of them may come to have its agent
		}
		for _, pool := range pools {
			keys.addPool(pool.PoolKey)
		}
	}
	return keys
}

// reindexKeys moves e to its current keys, and notes the pools that it concerned or concerns.
func (l *Ledger) reindexKeys(e *entry, r *roster.Roster) {
	old := e.keys
	e.keys = e.currentKeys(r)
	l.changedPools = append(l.changedPools, old.pools...)
	l.changedPools = append(l.changedPools, e.keys.pools...)
	if !slices.Equal(old.pools, e.keys.pools) {
		for _, pool := range old.pools {
			l.byPool.remove(pool, e)
		}
		for _, pool := range e.keys.pools {
			l.byPool.add(pool, e)
		}
	}
	l.holdersByNode.move(e, old.node, e.keys.node)
	l.byOwner.move(e, old.owner, e.keys.owner)
	l.terminatingByOwner.move(e, old.terminatingOwner, e.keys.terminatingOwner)
	if old.canTakeAgent {
		decrement(l.waitingPodCount, old.owner)
	}
	if e.keys.canTakeAgent {
		l.waitingPodCount[e.keys.owner]++
	}

	if old.node != "" && e.pod == nil {
		l.undrained.noteVacated(old.node)
		l.event.Freed = true // its room, whatever becomes of its agent
	}
	if old.terminatingOwner == "" && e.keys.terminatingOwner != "" {
		l.event.Freed = true // its replica, now or at a known time
	}
}

// entrySets is the entries that share each key.
type entrySets[K comparable] map[K]map[*entry]struct{}

func (s entrySets[K]) add(key K, e *entry) {
	if s[key] == nil {
		s[key] = map[*entry]struct{}{}
	}
	s[key][e] = struct{}{}
}

func (s entrySets[K]) remove(key K, e *entry) {
	delete(s[key], e)
	if len(s[key]) == 0 {
		delete(s, key)
	}
}

// move takes the zero key for none.
func (s entrySets[K]) move(e *entry, from, to K) {
	if from == to {
		return
	}
	s.remove(from, e)
	var none K
	if to != none {
		s.add(to, e)
	}
}

func decrement(counts map[types.UID]int, key types.UID) {
	counts[key]--
	if counts[key] == 0 {
		delete(counts, key)
	}
}
