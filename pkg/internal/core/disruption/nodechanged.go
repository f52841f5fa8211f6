package disruption

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/overrides"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// NodeChanged is the cause for a holder whose node now has other params or another size for it, or more of the devices of which it takes all.
const NodeChanged = Cause(configv1.RebalanceNodeChanged)

// nodeChanged replaces a holder on its own node.
var nodeChanged = newRebalanceMethod(NodeChanged, forEachMovable(findNodeChange))

func findNodeChange(p *pass, holder *ledger.Holder) *helpfulMove {
	agent := p.pool.agentOf(holder)
	node := p.pool.nodeOf(holder)
	if agent.Needs.IsUnmeetable() {
		return nil
	}
	changes := changedNodeParams(agent, holder, node)
	if agent.Overrides.FollowsNode() && !overrides.SameSize(holder.Pod, overrides.Apply(holder.Pod, agent.Overrides)) {
		changes = append(changes, "its resources come to other amounts")
	}
	var newDevices []string
	hasMore := func(request roster.Device) bool {
		return request.All && len(request.On(node)) > len(holder.Devices[request.Name])
	}
	if slices.ContainsFunc(agent.Needs.Devices, hasMore) {
		requeueForRoom(p)
		newDevices = p.places.whatIf().NewDevices(holder, node)
	}
	if len(newDevices) > 0 {
		changes = append(changes, "it can now have "+text.JoinLimit(newDevices, 3))
	}
	if len(changes) == 0 {
		return nil
	}
	why := fmt.Sprintf("Node %s has changed for %s: %s", node.Name, agent.Name, strings.Join(changes, ", and "))
	move := placement.MoveOf(holder, p.pool.nextPod(holder))
	move.Among = []string{node.Name}
	move.Worth = func(_ string, devices roster.Grant) bool {
		return sets.New(devices.Labels()...).HasAll(slices.Concat(holder.Devices.Labels(), newDevices)...)
	}
	return &helpfulMove{holder: holder, move: move, timerName: string(holder.Pod.UID) + why, why: func(string) string { return why }}
}

func changedNodeParams(agent *roster.Agent, holder *ledger.Holder, node *corev1.Node) (changes []string) {
	names := agent.ParamsOfNode()
	if len(names) == 0 || agent.Needs.LackingForFormulas(node) != "" {
		return nil
	}
	params := agent.Assignment(holder.Agent.Pool.Name, node, nil).Params
	for _, name := range names {
		if given := holder.Pod.Annotations[assignment.ParamPrefix+name]; given != params[name] {
			changes = append(changes, fmt.Sprintf("its param %s has gone from %q to %q", name, given, params[name]))
		}
	}
	return changes
}
