package resource

import (
	"context"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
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
	var unstored []*compiled
	for _, c := range n.inOrder() {
		version, isStored := versions[c.group.Pool.PoolOf()]
		delete(versions, c.group.Pool.PoolOf())
		if !isStored || version.Owner != string(c.group.Pool.UID) {
			unstored = append(unstored, c)
		} else if c.restore(version) {
			anyRestored = true
		}
	}
	if !anyRestored {
		return
	}
	// A pool that the last leader did not have in force may have taken what is a restored pool's: its room, Service or Deployment.
	// It is judged anew, which loses nothing unless it runs on versions that the objects no longer have.
	for _, c := range unstored {
		if c.good != nil && c.good.isAllIn(c.group) {
			c.good = nil
			c.own = nil
			c.stale = true
		}
	}
}

// restore reports whether the version can be used, and is another than the pool has.
func (c *compiled) restore(version stored.Version) bool {
	if c.good != nil && c.own != nil {
		if content, err := c.good.Encode(); err == nil && stored.DigestOf(content) == version.Digest {
			return false
		}
	}
	content, err := version.Content()
	if err != nil {
		return false
	}
	good, err := decodeLastGood(content, c.group.Pool)
	if err != nil {
		return false
	}
	own := good.build()
	if own == nil {
		return false
	}
	c.good = good
	c.own = own
	c.stale = true
	return true
}

// IsCurrent reports, from a live read, whether a group has the objects that the API server has.
func (s *Source) IsCurrent(ctx context.Context, group Group) (bool, error) {
	version, err := s.Version(ctx, group.Pool.PoolOf())
	return version == group.version(), err
}

// KnownOutcome is Outcome for a caller that takes nil to mean that the pool's objects have gone.
// That is not known while the file has no tenants, or the AgentPools cannot be listed.
func (s *Source) KnownOutcome(pool roster.PoolKey) (outcome *Outcome, isKnown bool) {
	s.publishing.Lock()
	defer s.publishing.Unlock()
	return s.Outcome(pool), len(s.file.Tenants) > 0 && !s.config.Ledger.Roster().Unlisted
}
