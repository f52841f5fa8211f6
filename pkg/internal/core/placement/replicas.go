package placement

import (
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// OwnedAgents says what a controller's pods hold. The ledger is one.
type OwnedAgents interface {
	Roster() *roster.Roster
	Owned(owner types.UID) int
	Stopping(owner types.UID) []*ledger.Holder
}

// HasSpareReplica reports whether a Deployment's pods may take another agent. A terminating holder uses up no
// replica if its agent will not soon be free for it. If there is none to spare, retryAt is when one may be, or zero.
func HasSpareReplica(l OwnedAgents, family *owners.Family, nodeNamed func(string) *corev1.Node, now time.Time) (spare bool, retryAt time.Time) {
	held := 0
	for _, set := range family.Sets {
		held += l.Owned(set.UID)
	}
	for _, set := range family.Sets {
		for _, h := range l.Stopping(set.UID) {
			if held < family.Replicas() {
				return true, time.Time{}
			}
			stuck, from := h.Stuck(nodeNamed(h.Pod.Spec.NodeName), now)
			if stuck || l.Roster().Agent(h.Agent) == nil {
				held--
			} else if retryAt.IsZero() || from.Before(retryAt) {
				retryAt = from
			}
		}
	}
	return held < family.Replicas(), retryAt
}
