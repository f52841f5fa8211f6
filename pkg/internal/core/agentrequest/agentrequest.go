// Package agentrequest reads which agent a Job's pod asks for. It may not know who holds what.
package agentrequest

import (
	"cmp"
	"fmt"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// Key is the annotation in which a stamp records that the pod had named its agent.
// Without it, the pod of an attempt that failed would look like one that had named none.
const Key = "agent-scheduler.io/requested-agent"

// Request is the only agent that a pod may take. It is zero for a pod that may take any.
type Request struct {
	Agent string
	// Pool is empty unless the pod names that too.
	Pool string
	// Problem says why the pod can take no agent at all, with the remedy.
	Problem string
}

// Of returns what a Job's pod names by our labels or annotations. Other pods are
// interchangeable, and name nothing. A value that an earlier stamp has left is no request.
func Of(pod *corev1.Pod) Request {
	if !belongsToJob(pod) {
		return Request{}
	}
	// Every stamp has this annotation. If it is missing or cannot be read, all values are the user's.
	stamp, _ := assignment.Parse([]byte(pod.Annotations[assignment.AssignmentKey]))
	agent, agentProblem := givenByUser(pod, assignment.AgentKey, stamp.Agent)
	agent = cmp.Or(agent, pod.Annotations[Key])
	if agent == "" {
		return Request{}
	}
	pool, poolProblem := givenByUser(pod, assignment.PoolKey, stamp.Pool)
	return Request{Agent: agent, Pool: pool, Problem: cmp.Or(agentProblem, poolProblem)}
}

func belongsToJob(pod *corev1.Pod) bool {
	owner := metav1.GetControllerOfNoCopy(pod)
	return owner != nil && owner.Kind == "Job" && owner.APIVersion == batchv1.SchemeGroupVersion.String()
}

// Stands reports whether a later version of the pod still asks for the same. A stamp in between makes the pool's name its own.
func (r Request) Stands(later *corev1.Pod) bool {
	now := Of(later)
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
