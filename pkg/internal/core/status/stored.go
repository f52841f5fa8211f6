package status

import (
	"encoding/json"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// Conditions is what is stored for a pool: the problems on the leader's Board. Fields may only be added.
type Conditions struct {
	Items []Problem `json:"items,omitempty"`
	// More counts those that there was no room for.
	More int `json:"more,omitempty"`
}

// maxConditionBytes keeps what is stored small, since it is written whenever any of it changes.
const maxConditionBytes = 64 << 10

// EncodeConditions returns the text to store, which is empty if there are none. If not all fit, each cause gets its share.
func EncodeConditions(problems []Problem) string {
	if len(problems) == 0 {
		return ""
	}
	problems = Sorted(problems)
	share := maxConditionBytes / len(FirstOfEachCause(problems))
	var stored Conditions
	bytesByCause := map[Cause]int{}
	for _, problem := range problems {
		item, _ := json.Marshal(problem) // it is plain data
		bytesByCause[problem.Cause] += len(item) + 1
		if bytesByCause[problem.Cause] <= share {
			stored.Items = append(stored.Items, problem)
		} else {
			stored.More++
		}
	}
	data, _ := json.Marshal(stored)
	return string(data)
}

// DecodeConditions reads what is stored. What cannot be read is no conditions.
func DecodeConditions(encoded string) (stored Conditions) {
	if json.Unmarshal([]byte(encoded), &stored) != nil {
		return Conditions{}
	}
	return stored
}

// Of returns the conditions of one agent, or those of the pool as a whole for "".
func (c Conditions) Of(agent string) []Problem {
	return slices.DeleteFunc(slices.Clone(c.Items), func(item Problem) bool { return item.Agent != agent })
}

// OfWholePool returns the conditions that belong to none of a pool's agents, which are those that Names gives. Besides those
// of the pool itself, that is those of a pod which runs an agent that the pool does not have, as an orphan does.
func (c Conditions) OfWholePool(agents []string) (conditions []Problem) {
	if len(c.Items) == 0 {
		return nil
	}
	known := sets.New(agents...)
	for _, item := range c.Items {
		isLeadersCondition := item.Cause.Row().Condition == item.Cause
		if item.Agent == "" || (isLeadersCondition && !known.Has(item.Agent)) {
			conditions = append(conditions, item)
		}
	}
	return conditions
}

// Sample is a problem, and how many others have its cause.
type Sample struct {
	Problem Problem
	Others  int
}

// FirstOfEachCause sums up problems that are sorted by cause.
func FirstOfEachCause(problems []Problem) (samples []Sample) {
	for _, problem := range problems {
		if last := len(samples) - 1; last >= 0 && samples[last].Problem.Cause == problem.Cause {
			samples[last].Others++
		} else {
			samples = append(samples, Sample{Problem: problem})
		}
	}
	return samples
}

// maxDistinctOfCause bounds the lines that a command prints for one cause in one pool.
const maxDistinctOfCause = 10

// Distinct returns, by cause, each thing that the problems say, once. Agents of which the same is said are named together in Agent.
// If a cause has too many, the last that is returned counts the rest.
func Distinct(problems []Problem) (distinct []Problem) {
	var said []Problem
	agentsOf := map[Problem][]string{}
	for _, problem := range Sorted(problems) {
		statement := Problem{Cause: problem.Cause, Text: problem.Message()}
		agents, isSaid := agentsOf[statement]
		if !isSaid {
			said = append(said, statement)
		}
		if problem.Agent != "" {
			agents = append(agents, problem.Agent)
		}
		agentsOf[statement] = slices.Compact(agents)
	}
	for _, sample := range FirstOfEachCause(said) {
		total := sample.Others + 1
		shown := min(total, maxDistinctOfCause)
		for _, statement := range said[:shown] {
			statement.Agent = text.JoinLimit(agentsOf[statement], 5)
			distinct = append(distinct, statement)
		}
		if total > shown {
			distinct[len(distinct)-1].Text += fmt.Sprintf(" (and %d more of this kind)", total-shown)
		}
		said = said[total:]
	}
	return distinct
}
