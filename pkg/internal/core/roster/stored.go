package roster

import "k8s.io/apimachinery/pkg/util/sets"

// StoredParts says which of a pool's objects are rejected, and in force in a version that this scheduler has only read
// from the cluster. A later good version may have gone unstored, so no holder is ended for differing from these.
type StoredParts struct {
	// Pool is for the AgentPool, and Agents names the agents for whose Agents it holds.
	Pool   bool
	Agents sets.Set[string]
}

// Covers reports whether what is declared for an agent rests on a stored version.
func (s StoredParts) Covers(agent string) bool { return s.Pool || s.Agents.Has(agent) }

// Any reports whether anything in the pool rests on a stored version.
func (s StoredParts) Any() bool { return s.Pool || len(s.Agents) > 0 }
