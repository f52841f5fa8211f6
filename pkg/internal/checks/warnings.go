package checks

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
)

// Surroundings is what is known of the cluster that a roster is for.
type Surroundings struct {
	// Nodes may be empty.
	Nodes []*corev1.Node
	// DevicePaths is the labels for which agent-devices has paths or kinds of the user's, or nil if that is not known.
	DevicePaths []string
}

// Warnings says what is valid in those pools of a roster, and is probably not what was meant.
func Warnings(r *roster.Roster, pools []*roster.Pool, known Surroundings) (warnings []string) {
	const most = 20
	chosen := sets.New[roster.PoolKey]()
	for _, pool := range pools {
		chosen.Insert(pool.PoolKey)
		if pool.Unfinished {
			warnings = append(warnings, "pool "+pool.String()+": "+roster.UnfinishedAdvice)
		}
		for name, member := range pool.Lookalikes() {
			warnings = append(warnings, fmt.Sprintf("pool %s: %s is an agent of its own beside %s of a range. To override that one, write its name with the same zeros", pool, name, member))
		}
		if known.DevicePaths != nil {
			for _, problem := range status.RequestsWithoutPathAmong(pool, r.DeviceKinds, known.DevicePaths) {
				warnings = append(warnings, "pool "+pool.String()+": "+problem.Message())
			}
		}
	}
	for _, contest := range status.Contests(r, known.Nodes) {
		if i := slices.IndexFunc(contest.Agents, func(agent roster.AgentKey) bool { return chosen.Has(agent.Pool) }); i >= 0 {
			pool := contest.Agents[i].Pool
			warnings = append(warnings, "pool "+pool.String()+": "+contest.Problem(pool).Message())
		}
	}
	if len(warnings) > most {
		warnings = append(warnings[:most], fmt.Sprintf("there are %d more warnings", len(warnings)-most))
	}
	return warnings
}

// RenamedServices warns of each of our Services among the objects whose names the roster would take out of DNS.
func RenamedServices(r *roster.Roster, pools []*roster.Pool, objects []runtime.Object) (warnings []string) {
	for _, object := range objects {
		service, ok := object.(*corev1.Service)
		if !ok || service.Labels[roster.DNSOwnerLabel] != r.LeaseNamespace {
			continue
		}
		pool := r.Pool(roster.PoolKey{Namespace: service.Namespace, Name: service.Labels[assignment.PoolKey]})
		if pool == nil || pool.Service == service.Name || !slices.Contains(pools, pool) {
			continue
		}
		change := "dns.serviceName changes to " + pool.Service
		if pool.Service == "" {
			change = "DNS is switched off"
		}
		warnings = append(warnings, fmt.Sprintf("pool %s: %s, so the names <agent>.%s.%s.svc stop resolving", pool, change, service.Name, service.Namespace))
	}
	return warnings
}
