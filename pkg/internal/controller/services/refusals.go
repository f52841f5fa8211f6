package services

import (
	"fmt"
	"strings"
	"time"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/services"
)

// These bound the pause after a refusal. What the cluster refuses for, such as a node port that is taken, is not watched.
const (
	minRetry = time.Second
	maxRetry = 30 * time.Second
)

// write is what must stay the same for a refusal to stand.
type write struct {
	agent roster.AgentKey
	// what goes on from "refuses to".
	what    string
	content string
	fix     string
}

func (p *pass) writeOf(change services.Change) write {
	verb := change.Action
	if verb == services.Retire {
		verb = services.Update
	}
	described := write{agent: change.Agent, what: strings.ToLower(string(verb)) + " Service " + change.Name()}
	if change.New == nil || change.Action == services.Retire {
		return described
	}
	described.content = roster.Digest(change.New)
	described.fix = "Change the agent's service, such as service.name or a nodePort"
	if change.TakesAddresses {
		described.fix = fmt.Sprintf("It is to have the addresses that it had under its last name. To let it take others, delete Lease %s in namespace %s",
			claim.RenamedServiceLease(change.Agent.Pool.Namespace), p.config.Ledger.Roster().LeaseNamespace)
	}
	return described
}

type refusal struct {
	err     error
	pause   time.Duration
	retryAt time.Time
}

// repeated takes how many refusals the namespace has. Together they come to cost about a request a second.
func (r refusal) repeated(err error, now time.Time, refusals int) refusal {
	pause := min(max(2*r.pause, minRetry), max(maxRetry, time.Duration(refusals)*time.Second))
	return refusal{err: err, pause: pause, retryAt: now.Add(pause)}
}

type refusals map[write]refusal

func (r refusals) obstacles() (obstacles []services.Obstacle) {
	for write, refusal := range r {
		why := fmt.Sprintf("For %s, the API server refuses to %s, which is retried: %v", write.agent.Name, write.what, refusal.err)
		obstacles = append(obstacles, services.Obstacle{Agent: write.agent, Why: why, Fix: write.fix})
	}
	return obstacles
}
