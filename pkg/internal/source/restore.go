package source

import (
	"context"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/source/resource"
	"agent-scheduler.io/agent-scheduler/pkg/internal/source/stored"
)

// StoredVersions is the last good versions that were read from the cluster.
type StoredVersions map[roster.PoolKey]stored.Version

// Restore makes the stored versions of the namespace's AgentPools their last good ones, and removes them from versions.
// They are what the last leader had in force, so they win over what this scheduler has made of the objects by itself.
func (n *Namespace) Restore(versions StoredVersions) {
	if len(versions) == 0 {
		return
	}
	anyRestored := false
	var unstored []*poolState
	for _, state := range n.inOrder() {
		version, isStored := versions[state.group.Pool.PoolOf()]
		delete(versions, state.group.Pool.PoolOf())
		if !isStored || version.Owner != string(state.group.Pool.UID) {
			unstored = append(unstored, state)
		} else if state.restore(version) {
			anyRestored = true
		}
	}
	if !anyRestored {
		return
	}
	// A pool that the last leader did not have in force may have taken what is a restored pool's: its room, Service or Deployment.
	// It is judged anew, which loses nothing unless it runs on versions that the objects no longer have.
	for _, state := range unstored {
		if state.good != nil && state.good.isAllIn(state.group) {
			state.good = nil
			state.own = nil
			state.stale = true
		}
	}
}

// restore reports whether the version can be used, and is another than the pool has.
func (state *poolState) restore(version stored.Version) bool {
	if state.good != nil && state.own != nil {
		if content, err := state.good.Encode(); err == nil && stored.DigestOf(content) == version.Digest {
			return false
		}
	}
	content, err := version.Content()
	if err != nil {
		return false
	}
	good, err := decodeLastGood(content, state.group.Pool)
	if err != nil {
		return false
	}
	own := good.build()
	if own == nil {
		return false
	}
	state.good = good
	state.own = own
	state.stale = true
	return true
}

// IsCurrent reports, from a live read, whether a group has the objects that the API server has.
func (c *Composer) IsCurrent(ctx context.Context, group resource.Group) (bool, error) {
	version, err := c.Version(ctx, group.Pool.PoolOf())
	return version == group.Version(), err
}

// KnownOutcome is Outcome for a caller that takes nil to mean that the pool's objects have gone.
// That is not known while the file has no tenants, or the AgentPools cannot be listed.
func (c *Composer) KnownOutcome(pool roster.PoolKey) (outcome *Outcome, isKnown bool) {
	c.publishing.Lock()
	defer c.publishing.Unlock()
	return c.Outcome(pool), len(c.file.Tenants) > 0 && !c.config.Ledger.Roster().Unlisted
}
