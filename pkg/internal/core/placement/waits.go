package placement

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	fwk "k8s.io/kube-scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// This file has the reasons for which a pod waits whatever the filters say. Each why function returns "" if its reason does not apply.

const holderLeaving = "waiting for the scheduler to see that a holder has left its node"

// whyNoAgentIsFree takes the agent that the pod names, or nil.
func whyNoAgentIsFree(d *Decision, requested *roster.Agent) string {
	flow := d.poolState.plan.Flow
	if why := whyRequestedWaits(flow, requested); why != "" {
		return cmp.Or(describeRefused(d, requested), why)
	}
	if flow.Free() == 0 {
		return cmp.Or(describeRefused(d, nil), fmt.Sprintf("no agent is free (%d declared); this pod waits as a spare", len(d.Pool.Agents)))
	}
	return ""
}

// describeRefused names the agents that have no holder, and are not free only because the API server has refused their writes.
// Unless it is nil, only is the one agent that is of interest. It returns "" if there are none.
func describeRefused(d *Decision, only *roster.Agent) string {
	if d.request.Refusals == nil {
		return ""
	}
	refusals := d.request.Refusals(d.Pool.PoolKey)
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(refusals)), func(name string) bool {
		return d.Pool.Find(name) == nil || d.poolState.plan.Flow.IsFree(name) || (only != nil && only.Name != name)
	})
	switch len(names) {
	case 0:
		return ""
	case 1:
		return names[0] + " is tried again within a minute, since the API server has refused a write for it: " + refusals[names[0]]
	}
	return text.JoinLimit(names, 3) + " are tried again within a minute, since the API server has refused their writes. For " + names[0] + ": " + refusals[names[0]]
}

// whyMountsWait says why the pod's claims let it take no agent now.
func whyMountsWait(d *Decision, mounts *volumes.Mounts) string {
	switch why := cmp.Or(mounts.Template, mounts.Unusable); {
	case why != "":
		return why
	case mounts.Awaited != "" && d.request.AwaitClaims:
		return "waiting for the pod's claim " + mounts.Awaited + " to be made"
	case mounts.Agent != "" && !d.poolState.plan.Flow.IsFree(mounts.Agent):
		why := "this pod has the volume of " + mounts.Agent + ", which is not free"
		if agent := d.Pool.Find(mounts.Agent); agent != nil {
			return cmp.Or(describeRefused(d, agent), why)
		}
		return why
	}
	return ""
}

// isLedgerBehind reports whether the room on a node may be that of a holder whose agent was not yet free when the pod's agent
// was chosen. An agent of lower priority would keep it from returning. The holder's end wakes the pod.
func (p *Placer) isLedgerBehind(request Request, node string) bool {
	if request.Ended == nil {
		return false
	}
	holders, complete := p.ledger.Drained(node)
	return !complete || slices.ContainsFunc(holders, request.Ended)
}

// whyNoSpareReplica keeps a Deployment's pods to as many agents as it has replicas.
// Otherwise a replacement would take an agent of low priority while one of high
// priority is still shutting down, and that one would never return.
func (p *Placer) whyNoSpareReplica(request Request) (why string, retryAt time.Time) {
	family, known := owners.OfPod(p.owners, request.Pod)
	if !known {
		return "waiting to see the pod's ReplicaSet and Deployment", time.Time{}
	}
	if family == nil {
		return "", time.Time{}
	}
	nodeNamed := func(name string) *corev1.Node {
		if i := slices.IndexFunc(request.Nodes, func(info fwk.NodeInfo) bool { return info.Node().Name == name }); i >= 0 {
			return request.Nodes[i].Node()
		}
		return nil
	}
	spare, retryAt := HasSpareReplica(p.ledger, family, nodeNamed, request.Now)
	if spare {
		return "", time.Time{}
	}
	return fmt.Sprintf("the pods of Deployment %s already hold as many agents as it has replicas (%d)", family.Deployment.Name, family.Replicas()), retryAt
}

// OwnedAgents says what a controller's pods hold. The ledger is one.
type OwnedAgents interface {
	Roster() *roster.Roster
	Owned(owner types.UID) int
	Stopping(owner types.UID) []*ledger.Holder
}

// HasSpareReplica reports whether a Deployment's pods may take another agent. A terminating holder uses up no
// replica if its agent will not soon be free for it. If there is none to spare, retryAt is when one may be, or zero.
func HasSpareReplica(agents OwnedAgents, family *owners.Family, nodeNamed func(string) *corev1.Node, now time.Time) (spare bool, retryAt time.Time) {
	held := 0
	for _, set := range family.Sets {
		held += agents.Owned(set.UID)
	}
	for _, set := range family.Sets {
		for _, holder := range agents.Stopping(set.UID) {
			if held < family.Replicas() {
				return true, time.Time{}
			}
			stuck, stuckFrom := holder.Stuck(nodeNamed(holder.Pod.Spec.NodeName), now)
			if stuck || agents.Roster().Agent(holder.Agent) == nil {
				held--
			} else {
				retryAt = earlier(retryAt, stuckFrom)
			}
		}
	}
	return held < family.Replicas(), retryAt
}

// earlier takes a zero soFar for never.
func earlier(soFar, other time.Time) time.Time {
	if soFar.IsZero() || other.Before(soFar) {
		return other
	}
	return soFar
}
