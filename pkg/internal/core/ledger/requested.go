package ledger

import (
	"cmp"
	"fmt"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// RequestedAgentKey is the annotation in which a stamp records that the pod had named its agent.
// Without it, the pod of an attempt that failed would look like one that had named none.
const RequestedAgentKey = "agent-scheduler.io/requested-agent"

// AgentRequest is the only agent that a pod may take. It is zero for a pod that may take any.
type AgentRequest struct {
	Agent string
	// Pool is empty unless the pod names that too.
	Pool string
	// Problem says why the pod can take no agent at all, with the remedy.
	Problem string
}

// RequestOf returns what a Job's pod names by our labels or annotations. Other pods are
// interchangeable, and name nothing. A value that an earlier stamp has left is no request.
func RequestOf(pod *corev1.Pod) AgentRequest {
	owner := metav1.GetControllerOfNoCopy(pod)
	if owner == nil || owner.Kind != "Job" || owner.APIVersion != batchv1.SchemeGroupVersion.String() {
		return AgentRequest{}
	}
	// Every stamp has this annotation. If it is missing or cannot be read, all values are the user's.
	stamp, _ := assignment.Parse([]byte(pod.Annotations[assignment.AssignmentKey]))
	agent, agentProblem := givenByUser(pod, assignment.AgentKey, stamp.Agent)
	agent = cmp.Or(agent, pod.Annotations[RequestedAgentKey])
	if agent == "" {
		return AgentRequest{}
	}
	pool, poolProblem := givenByUser(pod, assignment.PoolKey, stamp.Pool)
	return AgentRequest{Agent: agent, Pool: pool, Problem: cmp.Or(agentProblem, poolProblem)}
}

// Stands reports whether a later version of the pod still asks for the same. A stamp in between makes the pool's name its own.
func (r AgentRequest) Stands(later *corev1.Pod) bool {
	now := RequestOf(later)
	return now.Agent == r.Agent && now.Problem == r.Problem && (now.Pool == r.Pool || now.Pool == "")
}

// givenByUser returns the value of a key that is both a label and an annotation, unless that is the stamped one.
func givenByUser(pod *corev1.Pod, key, stamped string) (value, problem string) {
	label := pod.Labels[key]
	if label == stamped {
		label = ""
	}
	annotation := pod.Annotations[key]
	if annotation == stamped {
		annotation = ""
	}
	if label != "" && annotation != "" && label != annotation {
		problem = fmt.Sprintf("this pod's label %s is %s, and its annotation is %s; make them the same in the Job", key, text.Quote(label), text.Quote(annotation))
	}
	return cmp.Or(label, annotation), problem
}
