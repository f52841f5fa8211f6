package status

import (
	"fmt"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/observe"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/services"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

func ofHolder(holder *ledger.Holder, cause Cause, sentence, fix string) Problem {
	subject := &Subject{Pool: holder.Agent.Pool, Pod: holder.Pod, Devices: holder.Devices, Epoch: holder.Epoch}
	return Problem{Cause: cause, Agent: holder.Agent.Name, Text: sentence, Fix: fix, Subject: subject}
}

func objectSubject(pool roster.PoolKey, apiVersion, kind string, object metav1.Object) *Subject {
	reference := &corev1.ObjectReference{APIVersion: apiVersion, Kind: kind, Namespace: object.GetNamespace(), Name: object.GetName(), UID: object.GetUID()}
	return &Subject{Pool: pool, Object: reference}
}

// deploymentSubject takes nil for a pool that has no Deployment.
func deploymentSubject(pool roster.PoolKey, deployment *appsv1.Deployment) *Subject {
	if deployment == nil {
		return &Subject{Pool: pool}
	}
	return objectSubject(pool, appsv1.SchemeGroupVersion.String(), "Deployment", deployment)
}

var causesByReportKind = map[disruption.ReportKind]Cause{
	disruption.AboutRollout:  RolloutStuck,
	disruption.AboutSpared:   NotEvicted,
	disruption.AboutHardware: HardwareLost,
	disruption.AboutNode:     NodeUnreachable,
}

// OfReports is for what a decision about evictions has found in a pool.
func OfReports(pool roster.PoolKey, reports []disruption.Report) (problems []Problem) {
	for _, report := range reports {
		cause := causesByReportKind[report.Kind]
		if report.Holder != nil {
			problems = append(problems, ofHolder(report.Holder, cause, report.Note, ""))
		} else {
			problems = append(problems, Problem{Cause: cause, Agent: report.Agent, Text: report.Note, Subject: deploymentSubject(pool, report.Deployment)})
		}
	}
	return problems
}

// OfRefusedEviction is for a holder that is due, and cannot be evicted. The obstacle is a clause.
func OfRefusedEviction(finding disruption.Finding, obstacle string) Problem {
	return ofHolder(finding.Holder, EvictionRefused, finding.Why+", but "+obstacle, "")
}

// OfRefusedWrite is for a write that the API server refuses. The agent's name is empty if it was for the whole pool.
func OfRefusedWrite(agent roster.AgentKey, refusal error) Problem {
	sentence := "The API server refuses a write, which is retried: " + refusal.Error()
	return Problem{Cause: WriteRefused, Agent: agent.Name, Text: sentence, Subject: &Subject{Pool: agent.Pool}}
}

// OfImpostor is for a pod that claims what another holds.
func OfImpostor(impostor ledger.Impostor) Problem {
	sentence := fmt.Sprintf("This pod claims %s, which belongs to pod %s. It is kept out of DNS", impostor.What, ledger.RefTo(impostor.Of.Pod))
	return ofHolder(impostor.Holder, Impostor, sentence, "delete it")
}

// OfHeldLease is for a holder that has no Lease, and cannot get one since that names another pod.
func OfHeldLease(holder *ledger.Holder, held error) Problem {
	return ofHolder(holder, Impostor, "This pod's Leases cannot be rebuilt: "+held.Error(), "")
}

// OfOrphan is for a pod that the pool selects, and that holds an agent of a pool which has left the roster.
func OfOrphan(pool roster.PoolKey, orphan *ledger.Holder) Problem {
	agent := orphan.Agent
	sentence := fmt.Sprintf("This pod holds %s of pool %s, which has left the roster, and uses up a replica that pool %s could use", agent.Name, agent.Pool.Name, pool.Name)
	problem := ofHolder(orphan, Orphaned, sentence, "Delete it, or declare "+agent.Name+" again")
	problem.Subject.Pool = pool
	return problem
}

// OfLoweredEpoch is for a holder that a restore has brought back, although a later one had a higher epoch.
func OfLoweredEpoch(holder *ledger.Holder, lostEpoch int64) Problem {
	sentence := fmt.Sprintf("The cluster has gone back to an earlier state, in which this pod has epoch %d. A later holder had %d, so peers may refuse this one", holder.Epoch, lostEpoch)
	return ofHolder(holder, EpochLowered, sentence, "delete it")
}

// OfBlocker is for a pod that keeps an agent from getting a holder.
func OfBlocker(agent roster.AgentKey, pod *corev1.Pod) Problem {
	return Problem{
		Cause:   AgentBlocked,
		Agent:   agent.Name,
		Text:    fmt.Sprintf("%s of pool %s waits for this pod to end, since the pod may be running that agent under an earlier pool or label", agent.Name, agent.Pool.Name),
		Fix:     "Delete the pod when it suits you",
		Subject: &Subject{Pool: agent.Pool, Pod: pod, Epoch: ledger.ShownEpoch(pod)},
	}
}

// OfWrongVolume is for a holder whose volume cannot become its agent's.
func OfWrongVolume(holder *ledger.Holder, why string) Problem {
	return ofHolder(holder, WrongVolume, holder.Agent.Name+" runs without a volume of its own: "+why, "")
}

// OfForeignService is for somebody else's Service that has the name of the pool's.
func OfForeignService(pool roster.PoolKey, service *corev1.Service) Problem {
	return Problem{
		Cause:   NoDNSName,
		Text:    fmt.Sprintf("Service %s is not the scheduler's, so the agents of pool %s have no DNS names", service.Name, pool.Name),
		Fix:     "Delete it, or set dns.serviceName",
		Subject: objectSubject(pool, "v1", "Service", service),
	}
}

// OfService is for an agent whose own Service is not as declared.
func OfService(obstacle services.Obstacle) Problem {
	return Problem{Cause: NoService, Agent: obstacle.Agent.Name, Text: obstacle.Why, Fix: obstacle.Fix, Subject: &Subject{Pool: obstacle.Agent.Pool}}
}

// OfUnusableAddress is for a holder's address that cannot be published.
func OfUnusableAddress(holder *ledger.Holder, address string) Problem {
	return ofHolder(holder, NoDNSName, "The address "+address+" is left out of DNS, since an EndpointSlice may not list a link-local, loopback or unspecified one", "")
}

// OfUnscaledDeployment is for a pool whose Deployment cannot be followed.
func OfUnscaledDeployment(pool roster.PoolKey, deployment *appsv1.Deployment, why string) Problem {
	return Problem{Cause: NotScaled, Text: why, Subject: deploymentSubject(pool, deployment)}
}

// OfKeptReplicas is for agents that have no place, and keep their replicas since a disruption budget counts by those. It takes their last claims.
func OfKeptReplicas(pool roster.PoolKey, deployment *appsv1.Deployment, drained []*ledger.Claim, budget string) Problem {
	var agents []string
	for _, claim := range drained {
		agents = append(agents, claim.Agent)
	}
	return Problem{
		Cause: ReplicaKept,
		Text: fmt.Sprintf("A replica is kept for each agent that a drain has evicted, or may have, and that has no place: %s. Without it, disruption budget %s would allow another eviction",
			text.JoinLimit(agents, 5), budget),
		Fix:     "Give the agent a place, as by uncordoning its node, or disable the agent, or give the budget a plain number in minAvailable",
		Subject: deploymentSubject(pool, deployment),
	}
}

// OfRejectedResources stands for all that is refused in a pool, so its text stays the same however often the objects are edited.
func OfRejectedResources(pool roster.PoolKey, agentPool metav1.Object) Problem {
	return Problem{
		Cause:   Rejected,
		Text:    "The AgentPool, or one of its Agents, is not in force as it is written",
		Fix:     "Run kubectl get agentpools,agents -o wide -n " + pool.Namespace,
		Subject: objectSubject(pool, agentsv1.GroupVersion.String(), "AgentPool", agentPool),
	}
}

// OfWaitingAgents makes one condition of the agents that wait for the same. Each of the waits names its agent.
func OfWaitingAgents(cluster observe.Cluster, pool *roster.Pool, waits []Problem) (problems []Problem) {
	if len(waits) == 0 {
		return nil
	}
	var deployment *appsv1.Deployment
	if families := cluster.FamiliesOf(pool); len(families) > 0 {
		deployment = families[0].Deployment
	}
	agentsByWait := map[Problem][]string{}
	for _, wait := range waits {
		shared := Problem{Cause: wait.Cause.Row().Condition, Text: wait.Text, Fix: wait.Fix}
		agentsByWait[shared] = append(agentsByWait[shared], wait.Agent)
	}
	for shared, agents := range agentsByWait {
		shared.Text = "No pod holds " + text.JoinLimit(agents, 5) + ". " + shared.Text
		shared.Subject = deploymentSubject(pool.PoolKey, deployment)
		problems = append(problems, shared)
	}
	return problems
}
