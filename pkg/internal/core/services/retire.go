package services

import (
	"slices"
	"time"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// A Service that is no longer wanted is kept for a time, since an edit that is undone could not bring its addresses back.

// isInDoubt reports whether the roster may be wrong about what is declared for an agent.
func (p *planner) isInDoubt(key roster.AgentKey) bool {
	pool := p.roster.Pool(key.Pool)
	if pool == nil {
		// The agent may have moved to a pool that is frozen.
		isAnyFrozen := slices.ContainsFunc(p.roster.In(p.Namespace), func(other *roster.Pool) bool { return other.Frozen })
		return p.roster.Stored || p.roster.MayLack(p.Namespace) || isAnyFrozen
	}
	return p.roster.Stored || pool.Unfinished || pool.IsFrozen(key.Name) || pool.Stored.Covers(key.Name)
}

// grantOver returns nil if no grant bears on a Service.
func (p *planner) grantOver(key roster.AgentKey, service *own) *roster.Tenant {
	if pool := p.roster.Pool(key.Pool); pool != nil {
		return pool.Tenant
	}
	if service.mark.Tenant && len(p.roster.Tenants) > 0 {
		return p.roster.TenantOf(p.Namespace)
	}
	return nil
}

// enforceGrant leaves a Service as it is, unless its own type is no longer granted.
func (p *planner) enforceGrant(key roster.AgentKey, service *own) {
	switch grant := p.grantOver(key, service); {
	case p.roster.Stored || service.DeletionTimestamp != nil:
	case !grant.AllowsService(service.Spec.Type):
		p.deleteAfter(key, service, p.roster.GrantRemovalDelay(grant), true)
	case service.mark.UnwantedSince != 0 && !p.isInDoubt(key):
		wanted := service.mark
		wanted.UnwantedSince = 0
		p.Changes = append(p.Changes, Change{Action: Update, Agent: key, Old: service.Service, New: withMark(service.Service, wanted)})
	}
}

// retire is for a Service that is no longer declared. That of a removed agent also waits for its holder to end.
func (p *planner) retire(key roster.AgentKey, service *own) {
	if !p.grantOver(key, service).AllowsService(service.Spec.Type) {
		p.enforceGrant(key, service)
		return
	}
	if service.DeletionTimestamp != nil || p.isInDoubt(key) {
		return
	}
	delay := time.Duration(service.mark.RemovalDelay) * time.Second
	if pool := p.roster.Pool(key.Pool); pool != nil {
		delay = pool.RemovalDelay
	}
	stillRuns := !p.roster.Declares(key) && p.View.Holders[key] != nil
	p.deleteAfter(key, service, delay, !stillRuns)
}

func (p *planner) deleteAfter(key roster.AgentKey, service *own, delay time.Duration, mayDelete bool) {
	if service.mark.UnwantedSince == 0 {
		unwanted := service.mark
		unwanted.UnwantedSince = p.Now.Unix()
		p.Changes = append(p.Changes, Change{Action: Retire, Agent: key, Old: service.Service, New: withMark(service.Service, unwanted), Until: p.Now.Add(delay)})
		return
	}
	switch left := time.Unix(service.mark.UnwantedSince, 0).Add(delay).Sub(p.Now); {
	case left <= 0 && mayDelete:
		p.Changes = append(p.Changes, Change{Action: Delete, Agent: key, Old: service.Service})
	case left > 0 && (p.RequeueAfter == 0 || left < p.RequeueAfter):
		p.RequeueAfter = left
	}
}
