package disruption

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
)

// BetterPlace is the cause for a holder whose preferences or optional devices another place serves better.
const BetterPlace = Cause(configv1.RebalanceBetterPlace)

var betterPlace = newRebalanceMethod(BetterPlace, forEachMovable(findBetterPlace))

func findBetterPlace(p *pass, holder *ledger.Holder) *helpfulMove {
	if !holder.Ready() {
		return nil
	}
	requeueForRoom(p)
	move, found := p.places.whatIf().Better(holder, func() *corev1.Pod { return p.pool.nextPod(holder) })
	if !found {
		return nil
	}
	why := func(node string) string {
		if node == holder.Pod.Spec.NodeName {
			return fmt.Sprintf("Node %s has an optional device free that %s lacks", node, holder.Agent.Name)
		}
		return fmt.Sprintf("Node %s suits the preferences of %s and of the pods better than %s does", node, holder.Agent.Name, holder.Pod.Spec.NodeName)
	}
	return &helpfulMove{holder: holder, move: move, timerName: string(holder.Pod.UID), why: why}
}
