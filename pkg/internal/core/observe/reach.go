package observe

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
)

// OutOfReach says, with the remedy, why nothing is known of whether a holder runs, or returns "". The node is nil if it is gone.
func OutOfReach(holder *ledger.Holder, node *corev1.Node) string {
	switch {
	case node == nil:
		return "Node " + holder.Pod.Spec.NodeName + " no longer exists. The agent is free once Kubernetes has removed the pod"
	case kube.IsNodeUnreachable(node):
		return fmt.Sprintf("Node %[1]s is unreachable and the pod may still be running there, so it keeps the agent. Once you know that the node is off, run "+
			"`kubectl taint node %[1]s %[2]s=nodeshutdown:NoExecute` or `kubectl agents release %[3]s/%[4]s -n %[5]s --force`",
			node.Name, corev1.TaintNodeOutOfService, holder.Agent.Pool.Name, holder.Agent.Name, holder.Agent.Pool.Namespace)
	}
	return ""
}
