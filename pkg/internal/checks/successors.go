package checks

import (
	"fmt"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/successor"
)

// checkStatefulSets has an outcome for each StatefulSet of the pool's pods.
func (c *Checker) checkStatefulSets(pool *roster.Pool) (outcomes []Outcome) {
	seen := sets.New[types.UID]()
	for _, pod := range c.Fleet.PodsOf(pool) {
		set := c.Fleet.StatefulSet(kube.ControllerUID(pod))
		if set == nil || seen.Has(set.UID) {
			continue
		}
		seen.Insert(set.UID)
		switch {
		case set.Spec.Replicas == nil:
			outcomes = append(outcomes, Skipped.with("StatefulSet "+set.Name+" cannot be read"))
		case successor.IsOrdered(set) && *set.Spec.Replicas > 1:
			outcomes = append(outcomes, Warned.with(fmt.Sprintf("StatefulSet %s has podManagementPolicy OrderedReady, so while one of its pods "+
				"waits or is not Ready, no later one is made, replaced or failed over; %s", set.Name, successor.UseParallel)))
		default:
			outcomes = append(outcomes, Passed.with("no pod of StatefulSet "+set.Name+" waits for another"))
		}
	}
	return outcomes
}
