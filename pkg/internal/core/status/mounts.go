package status

import (
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
)

// ProblemsOfMounts says which of a holder's mounts its node's agent-devices cannot keep up.
func (f *Fleet) ProblemsOfMounts(holder *ledger.Holder) (problems []Problem) {
	mounts := holder.Mounts()
	node := f.Node(holder.Pod.Spec.NodeName)
	if len(mounts) == 0 || node == nil {
		return nil
	}
	report, _ := inventory.ReportOf(node)
	for _, directory := range mounts.Paths() {
		source := mounts[directory]
		if why := report.AccessTo(holder.Pod.Namespace, source).WhyNot(source); why != "" {
			problems = append(problems, Problem{Cause: NoMount, Text: "The mount " + directory + " cannot be served, since " + why})
		}
	}
	return problems
}
