package status

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// PoolFacts is what the leader knows of a pool that is in force.
type PoolFacts struct {
	Pool *roster.Pool
	View *ledger.View
	// Outdated has, by agent, the holders that differ from what is declared. See OutdatedAmong.
	Outdated map[string]disruption.Finding
	// Conditions is the pool's problems on the Board, and Waits the result of its last Survey.
	Conditions []Problem
	Waits      map[string]Problem
	// Placeless is the agents that get no replica.
	Placeless sets.Set[string]
	// Overdue is those of Lagging that have been so for long enough to say why.
	Overdue sets.Set[string]
}

// OutdatedAmong leaves out the holders that have lost their hardware, since those are as they were declared.
func OutdatedAmong(drifted []disruption.Finding) map[string]disruption.Finding {
	outdated := map[string]disruption.Finding{}
	for _, finding := range drifted {
		if !finding.IsAboutHardware() {
			outdated[finding.Holder.Agent.Name] = finding
		}
	}
	return outdated
}

// Lagging names the agents that should be running as declared, and are not.
func (f PoolFacts) Lagging() []string {
	return slices.DeleteFunc(Names(f.Pool, f.View), func(name string) bool { return f.standingOf(name) != lagging })
}

type standing int

const (
	lagging standing = iota
	frozen
	disabled
	notGranted
	upToDate
	excusedAsPlaceless
	excusedAsAbsent
)

func (f PoolFacts) standingOf(name string) standing {
	agent := f.Pool.Find(name)
	holder := f.View.Holders[f.Pool.Agent(name)]
	_, isOutdated := f.Outdated[name]
	switch {
	case f.Pool.IsFrozen(name):
		return frozen
	case agent == nil && holder == nil:
		return disabled
	case agent != nil && agent.Needs.NotGranted != "":
		return notGranted
	case holder != nil && holder.Ready() && !isOutdated:
		return upToDate
	case agent.IsAbsent():
		return excusedAsAbsent
	case f.Placeless.Has(name) && (holder == nil || holder.Pod.DeletionTimestamp != nil):
		return excusedAsPlaceless
	}
	return lagging
}

// PoolStatus is what the status of an AgentPool and its Agents says.
type PoolStatus struct {
	// Problems has those of the pool as a whole, and then each agent's.
	Problems []Problem
	Pool     Health
	Agents   map[string]Health
	// Counts has nothing but the numbers of agents.
	Counts agentsv1.AgentPoolStatus
}

// Summarize lists a pool's problems, and renders them.
func Summarize(facts PoolFacts) PoolStatus {
	// These stand for several agents or objects, whose own causes are listed.
	isShared := func(condition Problem) bool { return condition.Cause.IsWait() || condition.Cause == Rejected }
	conditions := slices.DeleteFunc(Sorted(facts.Conditions), isShared)
	conditionsByAgent := map[string][]Problem{}
	for _, condition := range conditions {
		conditionsByAgent[condition.Agent] = append(conditionsByAgent[condition.Agent], condition)
	}
	names := Names(facts.Pool, facts.View)
	result := PoolStatus{Problems: Conditions{Items: conditions}.OfWholePool(names), Agents: map[string]Health{}}
	var counted []string
	for _, name := range names {
		problems := facts.problemsOf(name, conditionsByAgent[name])
		result.Problems = append(result.Problems, problems...)
		result.Agents[name] = facts.healthOf(name, problems)
		if facts.Pool.Find(name) != nil || facts.Pool.Frozen {
			counted = append(counted, name)
		}
	}
	for _, name := range facts.Pool.OverrideNames() {
		if _, isGenerated := result.Agents[name]; !isGenerated {
			result.Agents[name] = ready(string(Absent), "It applies once a node or device gives an agent this name")
		}
	}
	result.Counts = facts.count(counted)
	result.Pool = facts.healthOfPool(result, counted, conditionsByAgent[""])
	return result
}

// problemsOf returns an agent's conditions, and whatever else its status should say.
func (f PoolFacts) problemsOf(name string, conditions []Problem) []Problem {
	holder := f.View.Holders[f.Pool.Agent(name)]
	wait, isSurveyed := f.Waits[name]
	_, isOutdated := f.Outdated[name]
	var own Problem
	switch standing := f.standingOf(name); {
	case standing == notGranted:
		own = Problem{Cause: NotGranted, Text: capitalized(f.Pool.Find(name).Needs.NotGranted)}
	case f.Pool.Find(name).IsAbsent():
		own = OfAbsent(f.Pool.Find(name), holder != nil)
	case standing == excusedAsPlaceless && holder == nil && wait.Cause.Row().Condition == NoPlace:
		own = wait
	case len(conditions) > 0:
		return conditions
	case standing == excusedAsPlaceless:
		own = Problem{Cause: NoPlace, Text: "It has neither a live holder nor a place, and so no replica"}
	case standing != lagging || !f.Overdue.Has(name):
		return nil
	case holder == nil && isSurveyed:
		own = wait
	case holder != nil && holder.Borrows():
		own = ofBorrower(holder)
	case holder != nil && holder.Pod.DeletionTimestamp == nil && !isOutdated:
		own = whyNotReady(holder.Pod)
	default:
		return nil
	}
	own.Agent = name
	return append(conditions, own)
}

func (f PoolFacts) healthOf(name string, problems []Problem) Health {
	switch f.standingOf(name) {
	case frozen:
		if f.Pool.HasUnknownLockOuts() {
			return blocked("It is left as it is, since " + roster.UnknownLockOuts)
		}
		return blocked("What is declared for it cannot be used")
	case disabled:
		return ready(string(Disabled), "The agent is disabled, and has no holder")
	case notGranted:
		return healthUnder(problems[len(problems)-1], f.Pool)
	case upToDate:
		return ready(reasonReady, "Its holder is Ready and up to date")
	case excusedAsAbsent:
		return ready(string(Absent), "It is not running, since its node or device is gone")
	case excusedAsPlaceless:
		return ready(ReasonNotPlaceable, "It is not running: it has no place, which replicaPolicy: Placeable allows")
	}
	holder := f.View.Holders[f.Pool.Agent(name)]
	finding, isOutdated := f.Outdated[name]
	switch {
	// Why a holder is not Ready may change with each restart. Only the pool's list follows that.
	case f.Overdue.Has(name) && len(problems) > 0 && problems[0].Cause != NotReady:
		return healthUnder(problems[0], f.Pool)
	case holder == nil:
		return reconciling(string(ledger.Unassigned), "No pod holds it yet")
	case holder.Pod.DeletionTimestamp != nil:
		return healthUnder(Problem{Cause: Terminating, Text: "Its holder is stopping"}, f.Pool)
	case holder.Borrows():
		return healthUnder(ofBorrower(holder), f.Pool)
	case isOutdated:
		return reconciling(string(finding.Cause), finding.Why)
	}
	return healthUnder(Problem{Cause: NotReady, Text: "Its holder is not Ready"}, f.Pool)
}

func (f PoolFacts) count(agents []string) (counts agentsv1.AgentPoolStatus) {
	for _, name := range agents {
		counts.Agents++
		switch f.View.State(f.Pool.Agent(name)) {
		case ledger.Ready:
			counts.Ready++
		case ledger.Unassigned:
			counts.Unassigned++
		}
		if _, isOutdated := f.Outdated[name]; isOutdated {
			counts.Outdated++
		}
	}
	return counts
}

func (f PoolFacts) healthOfPool(result PoolStatus, counted []string, conditions []Problem) Health {
	counts := result.Counts
	summary := fmt.Sprintf("%d of %s Ready", counts.Ready, text.Count(int(counts.Agents), "agent"))
	if counts.Outdated > 0 {
		summary += fmt.Sprintf(", %d outdated", counts.Outdated)
	}
	allAreReady := !slices.ContainsFunc(counted, func(name string) bool { return result.Agents[name].Type != agentsv1.ConditionReady })
	stalled := slices.DeleteFunc(slices.Clone(counted), func(name string) bool { return result.Agents[name].Type != agentsv1.ConditionStalled })
	firstBlocking := slices.IndexFunc(conditions, func(condition Problem) bool { return condition.Cause.Row().Status == BlocksPool })
	switch {
	case allAreReady && counts.Ready < counts.Agents:
		return ready(reasonReady, summary+", and the rest have no place")
	case allAreReady:
		return ready(reasonReady, summary)
	case firstBlocking >= 0 && len(f.Overdue) > 0:
		return blocked(summary + ". " + conditions[firstBlocking].Message())
	case len(stalled) > 0:
		return blocked(summary + ". " + describeStalled(stalled, result.Agents))
	}
	return reconciling(reasonProgressing, summary)
}

// describeStalled gives each message once, with the agents that have it. Beyond the first few it gives only their names.
func describeStalled(stalled []string, healths map[string]Health) string {
	const mostMessages = 3
	var sentences []string
	for len(stalled) > 0 && len(sentences) < mostMessages {
		message := healths[stalled[0]].Message
		var alike, others []string
		for _, name := range stalled {
			if healths[name].Message == message {
				alike = append(alike, name)
			} else {
				others = append(others, name)
			}
		}
		sentences = append(sentences, text.JoinLimit(alike, 5)+": "+message)
		stalled = others
	}
	if len(stalled) > 0 {
		sentences = append(sentences, "See status.problems for "+text.JoinLimit(stalled, 5))
	}
	return strings.Join(sentences, ". ")
}
