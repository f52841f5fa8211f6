package disruption

import (
	"fmt"
	"slices"
	"time"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/observe"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/outage"
)

// NotGranted is the cause for a holder that its namespace's grant no longer allows.
const NotGranted Cause = "NotGranted"

// narrowedGrant needs no place, since the agent may have none left that it is allowed. Leaving out several holders may be a slip, and waits.
var narrowedGrant = &method{
	cause:     NotGranted,
	Rules:     outage.Rules{EnforcesGrant: true, EndsWithoutPlace: true},
	needsTurn: true,
	diagnose:  diagnoseGrant,
	delay:     delayNarrowing,
	propose:   proposeAll,
}

// Narrowing is an edit of the pool's grant that may be a mistake.
type Narrowing struct {
	// Since is in seconds since 1970, and Grant is the hash of the grant.
	Since int64  `json:"since"`
	Grant string `json:"grant"`
}

func diagnoseGrant(_ *pass, _ *ledger.Holder, drift observe.Drift) diagnosis {
	found := diagnosis{why: drift.NotGranted}
	if !drift.WasGranted {
		found.spared = "no grant is known ever to have allowed it, so it may be meant for the scheduler's file; delete the pod, or widen the grant"
	}
	return found
}

func isDueForGrant(finding *Finding) bool { return finding.EnforcesGrant && finding.Spared == "" }

// delayNarrowing spares the holders that the grants leave out, if there is more than one, until
// the grant's removalDelay has passed. Nothing that a tenant declares changes that time.
func delayNarrowing(p *pass, m *method) {
	if p.pool.state.RosterMayBeStale || p.pool.state.Eventually {
		return
	}
	findings := p.findingsOf(m)
	if !slices.ContainsFunc(findings, isDueForGrant) {
		p.record.Narrowing = nil
		return
	}
	grant := p.pool.Declared.Tenant
	delay := p.pool.View.Roster.GrantRemovalDelay(grant)
	if p.record.Narrowing == nil || p.record.Narrowing.Grant != grant.Hash() {
		p.record.Narrowing = nil
		if delay == 0 || !areSeveralLeftOut(p.pool) {
			return
		}
		p.record.Narrowing = &Narrowing{Since: p.pool.state.Now.Unix(), Grant: grant.Hash()}
	}
	until := time.Unix(p.record.Narrowing.Since, 0).Add(delay)
	if p.timers.hasCome(until) {
		return
	}
	for _, finding := range findings {
		if isDueForGrant(finding) && !p.pool.isDisabled(finding.Holder.Agent.Name) {
			finding.Spared = fmt.Sprintf("the scheduler's tenants leave out more than one holder, which may be a mistake, so their removalDelay holds it until %s. "+
				"The scheduler's administrator can undo the edit, or delete the pod now", until.UTC().Format(time.RFC3339))
		}
	}
}

// areSeveralLeftOut looks at every tenant's pools, since one typo can cost each of many pools or namespaces a single holder.
func areSeveralLeftOut(own *pool) bool {
	leftOut := 0
	for _, declared := range own.View.Roster.Pools {
		if declared.Tenant == nil {
			continue
		}
		view := own.View
		if declared.PoolKey != own.Declared.PoolKey {
			view = own.state.Cluster.PoolView(declared.PoolKey)
		}
		for agent, holder := range view.Holders {
			excluded, wasGranted := declared.Tenant.Excludes(holder.Needs, own.nodeOf(holder), holder.Devices)
			isEvictable := holder.Pod.DeletionTimestamp == nil && (whyIrreplaceable(holder) == "" || holder.Borrows())
			if agent.Pool == declared.PoolKey && excluded != "" && wasGranted && isEvictable {
				leftOut++
			}
		}
		// These may be running already, if the cache of pods is behind.
		for _, claim := range view.AssumedClaims {
			excluded, wasGranted := declared.Tenant.Excludes(claim.Needs, own.state.Cluster.Node(claim.Node), claim.Devices)
			if claim.AgentKey().Pool == declared.PoolKey && excluded != "" && wasGranted {
				leftOut++
			}
		}
		if leftOut > 1 {
			return true
		}
	}
	return false
}
