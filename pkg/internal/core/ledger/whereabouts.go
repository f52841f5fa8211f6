package ledger

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Whereabouts is where an agent runs, or ran last. It tells which node or device a generated agent stands for.
type Whereabouts struct {
	Node    string
	Devices roster.Grant
	// IsRunning is set while it has a holder, and HasStorage if its Lease records a volume or a mount.
	IsRunning, HasStorage bool
	// IsForgotten is set if it has been away for its forgetAfter, or is known only from before its pool was renamed.
	IsForgotten bool
	// Twins is that of its claim.
	Twins []string
	// Lease names the one that says so. It is empty if only the holder does.
	Lease string
}

// WhereaboutsOf takes the selector of the agent's pool, which need not be in force yet. It returns nil for an agent that has never run,
// and for one that has no holder and whose Lease a person has deleted.
func (l *Ledger) WhereaboutsOf(agent roster.AgentKey, selector string) *Whereabouts {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, e := range l.byAgent[agent] {
		if holder := e.holder; holder != nil && holder.Agent == agent && l.asImpostor(holder) == nil {
			found := whereaboutsIn(holder.claim)
			found.Node = holder.Pod.Spec.NodeName
			found.Devices = holder.Devices
			found.IsRunning = true
			return found
		}
	}
	isUsable := func(lease *Lease) bool {
		return lease.lastClaim() != nil && !lease.Deleted && lease.Claim.isForHolder()
	}
	if own := l.leases[AgentLease(agent)]; isUsable(own) && !own.Claim.Outgrown(l.Roster()) {
		return whereaboutsIn(own.Claim)
	}
	var latest *Claim
	for name := range l.storage.byAgent[agent.Pool.Namespace][agent.Name] {
		if lease := l.leases[name]; isUsable(lease) && lease.Claim.Selector == selector && (latest == nil || latestFirst(lease.Claim, latest) < 0) {
			latest = lease.Claim
		}
	}
	if latest == nil {
		return nil
	}
	found := whereaboutsIn(latest)
	found.IsForgotten = true
	return found
}

// whereaboutsIn takes nil too.
func whereaboutsIn(claim *Claim) *Whereabouts {
	if claim == nil {
		return &Whereabouts{}
	}
	return &Whereabouts{
		Node: claim.Node, Devices: claim.Devices, Twins: claim.Twins, Lease: claim.LeaseName(),
		HasStorage: claim.recordsStorage(), IsForgotten: claim.ForgottenAt != 0,
	}
}

// KnownAgents returns the names under which a pool has a Lease or a holder. It visits every Lease.
func (l *Ledger) KnownAgents(pool roster.PoolKey) sets.Set[string] {
	l.mu.Lock()
	defer l.mu.Unlock()
	names := sets.New[string]()
	for _, lease := range l.leases {
		if claim := lease.Claim; claim != nil && claim.isForHolder() && claim.AgentKey().Pool == pool {
			names.Insert(claim.Agent)
		}
	}
	for e := range l.byPool[pool] {
		if e.holder != nil && e.holder.Agent.Pool == pool {
			names.Insert(e.holder.Agent.Name)
		}
	}
	return names
}

// OnWhereabouts sets a function that is told each agent whose whereabouts may have changed. It must not block. Call it before the ledger is shared.
func (l *Ledger) OnWhereabouts(changed func(roster.AgentKey)) { l.whereaboutsChanged = changed }

// noteHolderChange takes an entry's holders before and after a change. Either may be nil.
func (l *Ledger) noteHolderChange(before, after *Holder) {
	if before != nil && after != nil && before.Agent == after.Agent {
		return
	}
	for _, holder := range []*Holder{before, after} {
		if holder != nil {
			l.movedAgents = append(l.movedAgents, holder.Agent)
		}
	}
}

// noteLeaseChange takes a claim that has come or gone, or nil.
func (l *Ledger) noteLeaseChange(claim *Claim) {
	if claim != nil && claim.Device == "" {
		l.movedAgents = append(l.movedAgents, claim.AgentKey())
	}
}

// TakesStorageOfOtherSource reports whether a new holder's claim would give a generated agent's volumes, which the present claim records, to another node or device.
func (c *Claim) TakesStorageOfOtherSource(present *Claim, r *roster.Roster) bool {
	agent := r.Agent(c.AgentKey())
	if agent == nil || agent.Origin == nil || c.Ticket == "" || !c.isForHolder() || !present.isForHolder() || !present.recordsStorage() {
		return false
	}
	source := agent.Origin.Source
	return !source.IsAt(present.Node, present.Devices) || !source.IsAt(c.Node, c.Devices) || slices.Contains(present.Twins, c.Node)
}

// ForgottenHolders returns those of a pool whose Leases have ForgottenAt.
func (l *Ledger) ForgottenHolders(pool roster.PoolKey) (holders []*Holder) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for e := range l.byPool[pool] {
		if e.holder != nil && e.holder.Agent.Pool == pool && e.holder.ForgottenAt() != 0 {
			holders = append(holders, e.holder)
		}
	}
	return holders
}
