package status

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// Health is which one of the three conditions of a custom resource is true, and why.
type Health struct {
	// Type is the condition's.
	Type            string
	Reason, Message string
}

// The reasons that are no problem's cause.
const (
	reasonReady       = "Ready"
	reasonProgressing = "Progressing"
	// ReasonNotPlaceable is for an agent that counts as Ready although it is not running.
	ReasonNotPlaceable = "NotPlaceable"
)

func ready(reason, message string) Health { return Health{agentsv1.ConditionReady, reason, message} }

func reconciling(reason, message string) Health {
	return Health{agentsv1.ConditionReconciling, reason, message}
}

func blocked(message string) Health { return Stalled(agentsv1.ReasonBlocked, message) }

// Stalled returns the health of an object for which a person must act.
func Stalled(reason, message string) Health {
	return Health{agentsv1.ConditionStalled, reason, message}
}

// healthUnder renders the problem that holds an agent up, as the table says.
func healthUnder(problem Problem, pool *roster.Pool) Health {
	message := text.Printable(problem.Message())
	switch effect := problem.Cause.Row().Status; {
	case effect == Refuses:
		return Stalled(string(problem.Cause), message)
	case effect == Passes, effect == BlocksUnlessScaled && pool.Deployment != "":
		return reconciling(string(problem.Cause), message)
	}
	return blocked(message)
}

// IsRefusal reports whether the object is not in force as it is written.
func (h Health) IsRefusal() bool {
	return h.Type == agentsv1.ConditionStalled && h.Reason != agentsv1.ReasonBlocked
}

// Conditions returns all three, with no times. Ready has the reason even if it is false, since that is what kubectl get shows.
func (h Health) Conditions(generation int64) []metav1.Condition {
	var conditions []metav1.Condition
	for _, conditionType := range []string{agentsv1.ConditionReady, agentsv1.ConditionReconciling, agentsv1.ConditionStalled} {
		condition := metav1.Condition{Type: conditionType, Status: metav1.ConditionFalse, ObservedGeneration: generation, Reason: h.Reason}
		if conditionType == h.Type {
			condition.Status = metav1.ConditionTrue
		}
		if conditionType == h.Type || conditionType == agentsv1.ConditionReady {
			condition.Message = h.Message
		}
		conditions = append(conditions, condition)
	}
	return conditions
}

// HealthOf is the reverse of Conditions. It is zero if there are none.
func HealthOf(conditions []metav1.Condition) Health {
	for _, condition := range conditions {
		if condition.Status == metav1.ConditionTrue {
			return Health{condition.Type, condition.Reason, condition.Message}
		}
	}
	return Health{}
}
