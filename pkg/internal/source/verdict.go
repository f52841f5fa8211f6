package source

import (
	"slices"
	"strings"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/compile"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
	"agent-scheduler.io/agent-scheduler/pkg/internal/source/resource"
)

// maxProblems bounds the report on one object.
const maxProblems = 20

// Verdict says why an object is not in force as it is written. It is zero if it is.
type Verdict struct {
	// Reason is that of the condition Stalled.
	Reason   string
	Problems []FieldError
	// Meanwhile says what is in force instead, or is empty.
	Meanwhile string
}

// FieldError is one thing that is wrong with an object. It is a fact, of which Refusals makes a problem.
type FieldError struct {
	// At is nil if it is the object as a whole.
	At *compile.Path
	// Inherited is set if the field is the AgentPool's, and the object an Agent.
	Inherited bool
	Message   string
}

func (p FieldError) String() string {
	switch {
	case p.At == nil:
		return p.Message
	case p.Inherited:
		return p.At.String() + " of its AgentPool: " + p.Message
	}
	return p.At.String() + ": " + p.Message
}

// Message is the verdict in a few sentences.
func (v Verdict) Message() string {
	var sentences []string
	for _, problem := range v.Problems {
		sentences = append(sentences, problem.String())
	}
	if v.Meanwhile != "" {
		sentences = append(sentences, v.Meanwhile)
	}
	return text.Printable(strings.Join(sentences, ". "))
}

func refused(reason string, at *compile.Path, message string) Verdict {
	return Verdict{Reason: reason, Problems: []FieldError{{At: at, Message: message}}}
}

// report is a compile.Problems that keeps the first problem with each field.
type report struct {
	problems []FieldError
	ofAgent  bool
}

func (r *report) Add(at *compile.Path, message string) {
	if !r.Full() && !slices.ContainsFunc(r.problems, func(p FieldError) bool { return p.At.String() == at.String() }) {
		r.problems = append(r.problems, FieldError{At: at, Inherited: r.ofAgent && at.Under(resource.PoolOrigin), Message: message})
	}
}

func (r *report) Full() bool { return len(r.problems) >= maxProblems }

func (*report) Where(at *compile.Path) string { return "at " + at.String() }

func (r *report) verdict() Verdict {
	if len(r.problems) == 0 {
		return Verdict{}
	}
	return Verdict{Reason: agentsv1.ReasonInvalid, Problems: r.problems}
}

// Outcome is what became of a group's objects. It is immutable.
type Outcome struct {
	Group resource.Group
	// InForce is the roster's pool. It is nil if the file has one of that name, or there is none.
	InForce *roster.Pool
	// Pool is the verdict on the AgentPool, and Agents has those on Agents that are not zero, by the object's name.
	Pool   Verdict
	Agents map[string]Verdict
	// LastGood is the version of the objects that is used. It is nil if they were not compiled, or if HasNoVersion.
	LastGood *LastGood
	// HasNoVersion is set if neither the AgentPool nor an earlier version of it can be used.
	HasNoVersion bool
}
