// Package privacy keeps what one namespace has out of the text that another namespace can read.
//
// It does so twice. A message that has to speak of whoever is in the way names them through a Reader,
// whose zero value names nobody of another namespace. And each text that is written to a namespace passes
// through Redact on its way out, which catches the errors of the API server and messages that forgot the Reader.
package privacy

import "agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"

// What a message says in place of a name of another namespace.
const (
	Elsewhere  = "in another namespace"
	OtherAgent = "an agent " + Elsewhere
)

// Reader is whoever may read a message about a pool.
type Reader struct {
	Pool roster.PoolKey
	// SeesAll is set only where the text goes to a person whose own rights have read the facts, as in kubectl agents.
	// Such a reader is also told the taints of nodes, which often name the customer that a node is reserved for.
	SeesAll bool
}

// Sees reports whether the reader may be told the names of what is in a namespace.
func (r Reader) Sees(namespace string) bool { return r.SeesAll || namespace == r.Pool.Namespace }

// Agent names an agent of any pool.
func (r Reader) Agent(agent roster.AgentKey) string {
	if !r.Sees(agent.Pool.Namespace) {
		return OtherAgent
	}
	return agent.From(r.Pool)
}
