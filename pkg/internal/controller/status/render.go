package status

import (
	"cmp"
	"slices"
	"strings"
	"time"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
	rostersource "agent-scheduler.io/agent-scheduler/pkg/internal/source"
	resourcesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/resource"
)

const (
	maxProblems = 50
	maxMessage  = 2048
	// poolPatience is for an Agent that is applied just before its AgentPool. Flux gives up on an object that is Stalled.
	poolPatience = 30 * time.Second
)

// Rendered is what the status of a pool's objects should say.
type Rendered struct {
	Pool agentsv1.AgentPoolStatus
	// Agents is in the order of the objects.
	Agents []agentsv1.AgentStatus
	// Rejections has the pool's one condition for all that is refused in it, if anything is.
	Rejections []status.Problem
	// AwaitsPool is set if a status will change when poolPatience is over.
	AwaitsPool bool
}

// Render puts what the objects are refused for before how their pool is doing, which is zero if it is not in force.
func Render(outcome *rostersource.Outcome, view *ledger.View, poolStatus status.PoolStatus, now time.Time) Rendered {
	var rendered Rendered
	var leftOut []status.Problem
	for _, object := range outcome.Group.Agents {
		name := resourcesource.AgentName(object)
		health := healthOf(outcome.Agents[object.Name], poolStatus.Agents[name])
		if awaitsItsPool(object, health, now) {
			health.Type = agentsv1.ConditionReconciling
			rendered.AwaitsPool = true
		}
		var agentStatus agentsv1.AgentStatus
		if outcome.InForce != nil {
			agentStatus = describeHolder(view, outcome.InForce.PoolKey, name)
		}
		agentStatus.Conditions = health.Conditions(object.Generation)
		rendered.Agents = append(rendered.Agents, agentStatus)
		if cause := status.Cause(outcome.Agents[object.Name].Reason); isLeftOutOf(outcome.InForce, name, cause) {
			leftOut = append(leftOut, status.Problem{Cause: cause, Agent: text.Clip(name), Text: health.Message})
		}
	}
	object := outcome.Group.Pool
	if object == nil {
		return rendered
	}
	slices.SortFunc(leftOut, func(a, b status.Problem) int {
		return cmp.Or(cmp.Compare(a.Agent, b.Agent), cmp.Compare(a.Text, b.Text))
	})
	rendered.Pool = poolStatus.Counts
	rendered.Pool.Conditions = healthOf(outcome.Pool, poolStatus.Pool).Conditions(object.Generation)
	problems := slices.Concat(leftOut, poolStatus.Problems)
	for _, problem := range problems[:min(len(problems), maxProblems)] {
		listed := agentsv1.Problem{Agent: problem.Agent, Cause: string(problem.Cause), Message: text.Printable(problem.Message())}
		rendered.Pool.Problems = append(rendered.Pool.Problems, listed)
	}
	if outcome.InForce != nil && (outcome.Pool.Reason != "" || len(outcome.Agents) > 0) {
		rendered.Rejections = []status.Problem{status.OfRejectedResources(outcome.InForce.PoolKey, object)}
	}
	return rendered
}

func awaitsItsPool(object *resourcesource.Agent, health status.Health, now time.Time) bool {
	namesPool := object.PoolOf().Name != ""
	return health.Reason == agentsv1.ReasonNoPool && namesPool && now.Sub(object.CreationTimestamp.Time) < poolPatience
}

// isLeftOutOf reports whether the pool in force, which may be nil, does not tell of an Agent's refusal by itself.
func isLeftOutOf(pool *roster.Pool, agent string, cause status.Cause) bool {
	return cause == status.Invalid || (cause == status.NotGranted && pool != nil && pool.Find(agent) == nil)
}

func healthOf(verdict rostersource.Verdict, ifAccepted status.Health) status.Health {
	if verdict.Reason == "" {
		return ifAccepted
	}
	message := verdict.Message()
	if len(message) > maxMessage {
		message = strings.ToValidUTF8(message[:maxMessage], "") + "..."
	}
	return status.Stalled(verdict.Reason, message)
}

func describeHolder(view *ledger.View, key roster.PoolKey, name string) agentsv1.AgentStatus {
	pool := view.Roster.Pool(key)
	agent := status.Of(view, pool, name)
	if _, isOverride := pool.Override(name); isOverride && agent.State == ledger.Disabled && !pool.Declares(name) {
		agent.State = ledger.Absent
	}
	described := agentsv1.AgentStatus{State: string(agent.State), Pod: agent.Pod, Node: agent.Node, Epoch: agent.Epoch}
	for request, devices := range agent.Devices {
		for _, device := range devices {
			if described.Devices == nil {
				described.Devices = map[string][]agentsv1.HeldDevice{}
			}
			described.Devices[request] = append(described.Devices[request], agentsv1.HeldDevice(device))
		}
	}
	return described
}
