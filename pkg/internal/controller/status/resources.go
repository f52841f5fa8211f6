package status

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
	resourcesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/resource"
)

const (
	// blockedAfter is how long an agent is not as declared before its status says why, and that it may need a person.
	blockedAfter = 10 * time.Second
	// warmUp is how long a new leader may take to find again all that the last one had found amiss.
	warmUp = 75 * time.Second

	maxProblems = 50
	maxMessage  = 2048
)

// lag is when an agent was first seen not to be as declared.
type lag struct {
	since time.Time
	// declared is what was declared then. An edit starts the time again.
	declared string
}

// SetPlaceless says which of a pool's agents get no replica. It is safe for concurrent use.
func (c *Controller) SetPlaceless(pool roster.PoolKey, agents sets.Set[string]) {
	c.mu.Lock()
	changed := !c.placeless[pool].Equal(agents)
	if c.placeless[pool] = agents; len(agents) == 0 {
		delete(c.placeless, pool)
	}
	c.mu.Unlock()
	if changed {
		c.queue.Add(pool)
	}
}

// syncResources asks for each status of a pool's objects that differs from what is stored.
func (c *Controller) syncResources(ctx context.Context, key roster.PoolKey, view *ledger.View) (again time.Duration) {
	outcome, pool := c.source.Outcome(key), view.Roster.Pool(key)
	if pool != nil && pool.Tenant == nil {
		pool = nil
	}
	if outcome == nil || outcome.InForce != pool {
		// If the outcome is newer than the view, the roster that goes with it brings another sync.
		if outcome == nil {
			delete(c.lags, key)
			c.rejections.Update(key, nil)
		}
		return 0
	}
	var assessment status.Assessment
	if pool != nil {
		assessment = c.assess(ctx, pool, view)
	}
	if len(c.lags[key]) > 0 {
		again = blockedAfter / 4
	}
	warming := c.clock.Since(c.started) < warmUp
	var rejected []agentsv1.Problem
	for _, agent := range outcome.Group.Agents {
		name, verdict := resourcesource.AgentName(agent), outcome.Agents[agent.Name]
		health := assessment.Agents[name]
		if verdict.Reason != "" {
			health = status.Stalled(verdict.Reason, clip(verdict.Message()))
		}
		if verdict.Reason == agentsv1.ReasonInvalid || (verdict.Reason == agentsv1.ReasonNotGranted && pool != nil && pool.Find(name) == nil) {
			rejected = append(rejected, agentsv1.Problem{Agent: text.Clip(name), Cause: verdict.Reason, Message: health.Message})
		}
		wanted := agentsv1.AgentStatus{Conditions: health.Conditions(agent.Generation)}
		if pool != nil {
			describe(&wanted, status.Of(view, pool, name))
		}
		if c.writer.agents.want(c.source.Agents, agent, wanted, warming) {
			again = blockedAfter / 4
		}
	}
	if object := outcome.Group.Pool; object != nil {
		wanted, health := assessment.Status, assessment.Pool
		if outcome.Pool.Reason != "" {
			health = status.Stalled(outcome.Pool.Reason, clip(outcome.Pool.Message()))
		}
		slices.SortFunc(rejected, func(a, b agentsv1.Problem) int {
			return cmp.Or(cmp.Compare(a.Agent, b.Agent), cmp.Compare(a.Message, b.Message))
		})
		wanted.Problems = slices.Concat(rejected, wanted.Problems)
		wanted.Problems, wanted.Conditions = wanted.Problems[:min(len(wanted.Problems), maxProblems)], health.Conditions(object.Generation)
		if c.writer.pools.want(c.source.Pools, object, wanted, warming) {
			again = blockedAfter / 4
		}
	}
	c.reportRejections(key, outcome)
	return again
}

func (c *Controller) assess(ctx context.Context, pool *roster.Pool, view *ledger.View) status.Assessment {
	key, now, lags := pool.PoolKey, c.clock.Now(), map[string]lag{}
	c.mu.Lock()
	placeless := c.placeless[key]
	c.mu.Unlock()
	assessment := status.Assess(status.Evidence{
		Pool: pool, View: view, Conditions: c.audit.Conditions(key), Vacancies: c.vacancies[key].why, Placeless: placeless,
		Drifted: disruption.Drifted(disruption.State{Now: now, Pool: pool, View: view, Cluster: c.cluster(ctx)}),
		Overdue: func(name string) bool {
			l := lag{since: now}
			if agent := pool.Find(name); agent != nil {
				l.declared = agent.Needs.Hash + agent.Revision()
			}
			if old, known := c.lags[key][name]; known && old.declared == l.declared {
				l = old
			}
			lags[name] = l
			return now.Sub(l.since) >= blockedAfter
		},
	})
	c.lags[key] = lags
	return assessment
}

func describe(out *agentsv1.AgentStatus, agent status.Agent) {
	out.State, out.Pod, out.Node, out.Epoch = string(agent.State), agent.Pod, agent.Node, agent.Epoch
	for name, devices := range agent.Devices {
		for _, d := range devices {
			if out.Devices == nil {
				out.Devices = map[string][]agentsv1.HeldDevice{}
			}
			out.Devices[name] = append(out.Devices[name], agentsv1.HeldDevice(d))
		}
	}
}

// reportRejections gives a pool one condition for all that is refused in it, whose text stays the same however often its objects are edited.
func (c *Controller) reportRejections(key roster.PoolKey, outcome *resourcesource.Outcome) {
	var entries []audit.Entry
	if object := outcome.Group.Pool; outcome.InForce != nil && (outcome.Pool.Reason != "" || len(outcome.Agents) > 0) {
		entries = append(entries, audit.Entry{
			Reason: audit.ResourceRejected, Condition: status.Rejected, Agent: key.Agent(""),
			Note:      "The AgentPool, or one of its Agents, is not in force as it is written. Run kubectl get agentpools,agents -o wide -n " + key.Namespace,
			Regarding: &corev1.ObjectReference{APIVersion: agentsv1.GroupVersion.String(), Kind: "AgentPool", Namespace: key.Namespace, Name: key.Name, UID: object.UID},
		})
	}
	c.rejections.Update(key, entries)
}

func clip(message string) string {
	if len(message) > maxMessage {
		return strings.ToValidUTF8(message[:maxMessage], "") + "..."
	}
	return message
}
