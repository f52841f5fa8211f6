package disruption

import (
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/outage"
)

// InferRecord stands in for a record that a new leader cannot find. If holders are due to be replaced, the last leader
// may have begun on them, so every agent that may be down by its doing uses a turn. Otherwise the record is empty.
func InferRecord(state State) Record {
	p := newPass(state)
	p.diagnoseHolders()
	first := slices.IndexFunc(p.drifted, func(finding *Finding) bool { return finding.method.needsTurn && finding.Spared == "" })
	if first < 0 {
		return Record{}
	}
	for _, agent := range p.pool.Declared.Agents {
		evicted := lastHolderIfDown(p.pool, agent.Name)
		if evicted == "" || !p.budget.canRecord(1) {
			continue
		}
		// It expects no more agents to be Ready than are now, so it ends unless a pod is coming for the agent.
		inferred := outage.Outage{Pod: evicted, Cause: p.drifted[first].Cause, Since: state.Now.Unix(), Ready: p.pool.readyAgents}
		p.record.Outages[agent.Name] = inferred
		p.budget.countBytes(agent.Name, inferred)
	}
	// If the last leader had another roster, no holder can have this one's edit yet.
	if wave := inferWave(p.drifted); wave != nil && !state.RosterMayBeStale {
		isSuccessor := func(holder *ledger.Holder) bool { return holder.Epoch >= wave.Since }
		if len(p.record.Outages) > 0 || slices.ContainsFunc(p.pool.Holders, isSuccessor) {
			p.record.Update = wave
		}
	}
	return *p.record
}

// lastHolderIfDown returns an agent's holder if that is stopping, or its last one if it has none. Otherwise it returns "".
func lastHolderIfDown(pool *pool, agent string) types.UID {
	if holder := pool.Holder(agent); holder != nil {
		if pool.isAboutToEnd(holder) {
			return holder.Pod.UID
		}
		return ""
	}
	if last := pool.state.Cluster.LastClaim(pool.Declared.Agent(agent)); last != nil {
		return last.Pod.UID
	}
	return ""
}

// inferWave takes every holder that is younger than all outdated ones for a successor. It returns nil if none is outdated.
func inferWave(drifted []*Finding) (wave *Update) {
	for _, finding := range drifted {
		if isDueForEdit(finding) && (wave == nil || finding.Holder.Epoch >= wave.Since) {
			wave = &Update{Since: finding.Holder.Epoch + 1}
		}
	}
	return wave
}
