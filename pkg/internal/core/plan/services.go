package plan

import (
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/services"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
)

// ServiceChange is what would become of an agent's own Service.
type ServiceChange struct {
	status.Name
	Service string `json:"service"`
	// Action is Create, Update, Rename or Delete.
	Action services.Action `json:"action"`
	// Text is a sentence.
	Text string `json:"text"`
}

// AddServices adds the changes to the Services of one namespace, and a warning for each that would not be as declared.
func (r *Result) AddServices(state services.State) {
	// An update may be followed by a rename, so the plan is played until it is at rest.
	for range 2 {
		decided := services.Decide(state)
		if !r.addServiceChanges(decided.Changes, &state) {
			break
		}
	}
	for _, obstacle := range services.Decide(state).Obstacles {
		r.Warnings = append(r.Warnings, "pool "+obstacle.Agent.Pool.String()+": "+status.OfService(obstacle).Message())
	}
}

// addServiceChanges applies the updates to the state. If there are any, the other changes are left for the next round.
func (r *Result) addServiceChanges(changes []services.Change, state *services.State) (hasUpdated bool) {
	updated := map[*corev1.Service]*corev1.Service{}
	for _, change := range changes {
		if change.Action == services.Update {
			updated[change.Old] = change.New
		}
	}
	for _, change := range changes {
		if (change.Action == services.Update) == (len(updated) > 0) {
			r.addServiceChange(change)
		}
	}
	next := make([]*corev1.Service, len(state.Services))
	for i, service := range state.Services {
		next[i] = service
		if updated[service] != nil {
			next[i] = updated[service]
		}
	}
	state.Services = next
	return len(updated) > 0
}

func (r *Result) addServiceChange(change services.Change) {
	added := ServiceChange{Name: status.NameOf(change.Agent), Service: change.Name(), Action: change.Action}
	subject := fmt.Sprintf("Service %s/%s of %s", change.Agent.Pool.Namespace, change.Name(), change.Agent.Name)
	switch change.Action {
	case services.Create:
		added.Text = subject + " is created: " + services.Describe(change.New)
	case services.Update:
		if isSameForUsers(change.Old, change.New) {
			return
		}
		added.Text = subject + " is changed: " + services.Describe(change.New)
	case services.Rename:
		added.Text = subject + " takes the place and the addresses of Service " + change.Old.Name
	case services.Retire:
		added.Action = services.Delete
		added.Text = subject + " is deleted, and its addresses are lost, from " + change.Until.UTC().Format(time.RFC3339)
	case services.Delete:
		added.Text = subject + " is deleted, and its addresses are lost"
	}
	r.Services = append(r.Services, added)
}

// isSameForUsers reports whether only the scheduler's own mark differs.
func isSameForUsers(old, next *corev1.Service) bool {
	next = next.DeepCopy()
	next.Annotations[services.MarkKey] = old.Annotations[services.MarkKey]
	return equality.Semantic.DeepEqual(old, next)
}
