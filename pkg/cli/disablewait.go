package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
)

// patience is how disable waits.
type patience struct {
	waits bool
	// timeout is 0 for the default.
	timeout time.Duration
}

// keepsRunning is the causes for which a disabled agent's holder will not end by itself.
var keepsRunning = []status.Cause{status.NotEvicted, status.EvictionRefused, status.NodeUnreachable}

// awaitNoHolder returns once no pod may be running a disabled agent.
func (o *options) awaitNoHolder(ctx context.Context, agent roster.AgentKey, timeout time.Duration) error {
	started := o.clock.Now()
	var last *corev1.Pod
	// A look reads the lock-outs before the pods, so one that finds the lock-out in force misses no holder.
	for isFirstLook := true; ; isFirstLook = false {
		s, err := o.surveyQuietly(ctx)
		if err != nil {
			return fmt.Errorf("%s is disabled, but it is not known whether its holder has ended: %w", agent.Name, err)
		}
		fleet := s.fleet()
		pods := fleet.BoundPods(agent)
		waited := o.clock.Since(started)
		lockOut := s.source.lockOuts[agent.Pool.Namespace].Of(s.source.Roster, agent)
		// An Agent has no such word from the leader, so a Binding that was on its way gets a second look.
		isInForce := (lockOut == nil && !isFirstLook) || (lockOut != nil && lockOut.InForce)
		switch {
		case len(pods) > 0:
			last = pods[0]
			grace := time.Duration(ptr.Deref(last.Spec.TerminationGracePeriodSeconds, corev1.DefaultTerminationGracePeriodSeconds)) * time.Second
			if why := whyStillRunning(fleet, agent, last, waited, cmp.Or(timeout, grace+time.Minute)); why != "" {
				return fmt.Errorf("%s is disabled, but pod %s may still be running on %s. %s", agent.Name, last.Name, last.Spec.NodeName, why)
			}
		case isInForce:
			if last != nil && !o.output.structured() {
				o.say("Pod " + last.Name + " has ended.")
			}
			return nil
		case lockOut != nil && waited >= cmp.Or(timeout, time.Minute):
			return fmt.Errorf("%s has no holder, but no scheduler has confirmed its lock-out, so it may yet start; run kubectl agents check", agent.Name)
		}
		if err := o.pause(ctx); err != nil {
			return fmt.Errorf("%s is disabled, but may still be running: %w", agent.Name, err)
		}
	}
}

// whyStillRunning returns "" while it is worth waiting.
func whyStillRunning(fleet *status.Fleet, agent roster.AgentKey, pod *corev1.Pod, waited, timeout time.Duration) string {
	// A condition from before may be about another eviction, which the leader is about to replace with this one.
	const settling = 2 * time.Second
	conditions := fleet.Conditions(agent.Pool)
	for _, condition := range conditions.Of(agent.Name) {
		isOver := pod.DeletionTimestamp != nil && condition.Cause != status.NodeUnreachable
		if slices.Contains(keepsRunning, condition.Cause) && !isOver && waited >= settling {
			return condition.Message()
		}
	}
	ofPool := conditions.Of("")
	switch {
	case waited < timeout:
		return ""
	case pod.DeletionTimestamp != nil:
		return "It has been evicted, and keeps the agent until it has gone" + status.Finalizers(pod)
	case len(ofPool) > 0:
		return "The scheduler has not evicted it, and reports: " + ofPool[0].Message()
	}
	return fmt.Sprintf("The scheduler has not evicted it within %s; run kubectl agents check", timeout)
}
