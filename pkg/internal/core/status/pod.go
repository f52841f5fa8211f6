package status

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/agentrequest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
)

// PodExplanation is why a pod holds no agent.
type PodExplanation struct {
	Namespace string `json:"namespace"`
	Pod       string `json:"pod"`
	// Pool is empty unless exactly one selects the pod.
	Pool    string   `json:"pool,omitempty"`
	Node    string   `json:"node,omitempty"`
	Reasons []Reason `json:"reasons"`
}

// ExplainPod is for a pod that is no agent's holder.
func (f *Fleet) ExplainPod(pod *corev1.Pod, now time.Time) PodExplanation {
	e := PodExplanation{Namespace: pod.Namespace, Pod: pod.Name, Node: pod.Spec.NodeName, Reasons: []Reason{f.whyNoAgent(pod, now)}}
	if pool, _ := placement.PoolOf(f.Roster(), pod); pool != nil {
		e.Pool = pool.Name
	}
	return e
}

func (f *Fleet) whyNoAgent(pod *corev1.Pod, now time.Time) Reason {
	r := f.Roster()
	for _, impostor := range f.View().Impostors {
		if impostor.Pod.UID == pod.UID {
			return Reason{"Conflict", capital(DescribeImpostor(impostor))}
		}
	}
	if h := f.Holder(pod.UID); h != nil {
		return Reason{"PoolRemoved", fmt.Sprintf("It runs %s of pool %s, which is not in the roster", h.Agent.Name, h.Agent.Pool.Name)}
	}
	pool, why := placement.PoolOf(r, pod)
	family, _ := owners.OfPod(f, pod)
	switch {
	case r.Inferred:
		return unreadable
	case pod.Spec.SchedulerName != r.SchedulerName:
		return Reason{"WrongScheduler", fmt.Sprintf("It has schedulerName %s; set it to %s", pod.Spec.SchedulerName, r.SchedulerName)}
	case len(r.Selecting(pod)) > 1:
		return Reason{"TwoPools", capital(why)}
	case pool == nil:
		return Reason{"NoPool", capital(why)}
	case pod.Spec.NodeName != "":
		return Reason{"BoundWithout", "It was created with a nodeName, is older than the pool, or another scheduler has our name; delete it"}
	case len(pod.Spec.SchedulingGates) > 0:
		return Reason{"Gated", "It waits for its scheduling gate " + pod.Spec.SchedulingGates[0].Name}
	case f.Free(pool.PoolKey) == 0 && agentrequest.Of(pod).Agent == "":
		return Reason{"Spare", "No agent of pool " + pool.Name + " is free, so it waits as a spare"}
	case lacksReplica(f, family, now):
		return Reason{"Spare", "The pods of Deployment " + family.Deployment.Name + " already hold as many agents as it has replicas"}
	}
	message := strings.TrimSuffix(condition(pod, corev1.PodScheduled).Message, ".")
	if message == "" {
		return Reason{"NotTried", "The scheduler has not tried it yet. If this lasts, run kubectl agents check"}
	}
	return Reason{cmp.Or(condition(pod, corev1.PodScheduled).Reason, "Unschedulable"), "The scheduler says: " + message}
}
