package cli

import (
	"time"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/services"
)

// servicesState is what the scheduler would decide a namespace's Services by.
func (s *survey) servicesState(view *ledger.View, namespace string, now time.Time) services.State {
	state := services.State{Now: now, Namespace: namespace, View: view}
	for _, object := range s.listed.Others {
		if service, isService := object.(*corev1.Service); isService && service.Namespace == namespace {
			state.Services = append(state.Services, service)
		}
	}
	return state
}

// addressOf describes an agent's own Service, or returns "" if the cluster has none.
func (s *survey) addressOf(view *ledger.View, agent roster.AgentKey, now time.Time) string {
	service := services.Decide(s.servicesState(view, agent.Pool.Namespace, now)).Existing[agent]
	if service == nil {
		return ""
	}
	return "Service " + service.Name + ": " + services.Describe(service)
}
