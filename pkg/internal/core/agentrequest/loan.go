package agentrequest

import (
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// Loan is the agent that a pod asks to borrow.
type Loan struct {
	Pool  *roster.Pool
	Agent *roster.Agent
}

// Key returns the agent's.
func (l Loan) Key() roster.AgentKey { return l.Pool.Agent(l.Agent.Name) }

// LoanOf is for a roster.IsBorrower. If the pod cannot have what it asks for, it says why, with the remedy.
func LoanOf(r *roster.Roster, pod *corev1.Pod) (loan Loan, why string) {
	if !belongsToJob(pod) {
		return Loan{}, "only a Job's pod can borrow an agent; make it one, or remove the annotation " + assignment.BorrowKey
	}
	written := strings.TrimSpace(pod.Annotations[assignment.BorrowKey])
	poolName, name, isQualified := strings.Cut(written, "/")
	if !isQualified {
		poolName = ""
		name = written
	}
	var pools []*roster.Pool
	for _, pool := range r.In(pod.Namespace) {
		if (!isQualified || pool.Name == poolName) && pool.Declares(name) {
			pools = append(pools, pool)
		}
	}
	switch {
	case len(pools) == 0:
		return Loan{}, fmt.Sprintf("this pod borrows %s, and no pool of its namespace has that agent; correct the annotation %s in the Job", text.Quote(written), assignment.BorrowKey)
	case len(pools) > 1:
		return Loan{}, fmt.Sprintf("this pod borrows %s, which pools %s and %s both have; write it as POOL/AGENT", text.Quote(written), pools[0].Name, pools[1].Name)
	}
	return loanFrom(pools[0], name, pod)
}

func loanFrom(pool *roster.Pool, name string, pod *corev1.Pod) (loan Loan, why string) {
	switch {
	case pool.HasUnknownLockOuts():
		return Loan{}, "this pod borrows " + text.Quote(name) + ", and " + roster.UnknownLockOuts
	case pool.IsFrozen(name):
		return Loan{}, "this pod borrows " + text.Quote(name) + ", which is not in force; the status of its AgentPool says why"
	case pool.Find(name) == nil && !AcceptsDisabled(pod):
		return Loan{}, "this pod borrows " + name + `, which is disabled; enable it, or give the Job's pod the annotation ` + assignment.BorrowDisabledKey + `: "true"`
	}
	return Loan{Pool: pool, Agent: pool.FindEvenIfDisabled(name)}, ""
}

// AcceptsDisabled reports whether a borrower says that it wants its agent even if that is disabled.
func AcceptsDisabled(pod *corev1.Pod) bool {
	return pod.Annotations[assignment.BorrowDisabledKey] == "true"
}

// LoanAnnotations returns those with which a pod asks to borrow.
func LoanAnnotations(pod *corev1.Pod) map[string]string {
	annotations := map[string]string{}
	for _, key := range []string{assignment.BorrowKey, assignment.BorrowDisabledKey} {
		if value, isSet := pod.Annotations[key]; isSet {
			annotations[key] = value
		}
	}
	return annotations
}
