package invariant

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// checkFailoverPriority looks for an agent that has failed over to a place which one of higher priority, that is still down, could have had.
func (f *Fleet) checkFailoverPriority(r Roster) error {
	if f.calm == nil {
		return nil
	}
	for name := range f.calm.failedOver {
		lower, _ := r.findAnywhere(name)
		successor := f.holderOf(name)
		if successor == nil {
			continue
		}
		isItsNode := func(node *corev1.Node) bool { return node.Name == successor.Spec.NodeName }
		for _, higher := range r.Enabled(lower.App) {
			if higher.Priority > lower.Priority && f.awaitsFailover(r, higher) != nil && slices.ContainsFunc(f.places(r, higher, successor), isItsNode) {
				return f.violation(ErrPriority, agentKey(f.namespace, higher.Name), fmt.Sprintf("%s of priority %d has failed over to %s, and %s of priority %d has not",
					name, lower.Priority, successor.Spec.NodeName, higher.Name, higher.Priority))
			}
		}
	}
	return nil
}

// noteDeletion is for a holder that ran, and is deleted without an eviction.
func (f *Fleet) noteDeletion(p *trackedPod) {
	d := f.deployments[p.app].latest()
	if f.calm != nil && d != nil && int(*d.Spec.Replicas) < f.calm.replicas[p.app] {
		f.calm.scaledAway = append(f.calm.scaledAway, p)
	}
}

// checkScalePriority looks for an agent that a scale-down has stopped, while its ReplicaSet has kept one of lower priority.
func (f *Fleet) checkScalePriority(r Roster) error {
	if f.calm == nil {
		return nil
	}
	for _, stopped := range f.calm.scaledAway {
		higher, isDeclared := r.find(stopped.app, stopped.agent())
		if !isDeclared || f.holderOf(higher.Name) != nil {
			continue
		}
		for _, kept := range f.holding() {
			lower, isDeclared := r.find(kept.app, kept.agent())
			if isDeclared && lower.Priority < higher.Priority && kept.owner().UID == stopped.owner().UID && kept.runs() && kept.readySince.Before(f.calm.since) {
				return f.violation(ErrPriority, agentKey(f.namespace, higher.Name), fmt.Sprintf("a scale-down has stopped %s of priority %d, and kept %s of priority %d",
					higher.Name, higher.Priority, lower.Name, lower.Priority))
			}
		}
	}
	return nil
}
