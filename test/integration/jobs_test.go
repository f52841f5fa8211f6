package integration

import (
	"net/http"
	"testing"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

// runJob creates a Job of one pod that the pool selects.
func (f *fleet) runJob(name string, change templateChange) {
	f.t.Helper()
	job := &batchv1.Job{ObjectMeta: metav1.ObjectMeta{Namespace: f.ns, Name: name}, Spec: batchv1.JobSpec{Template: cluster.Template("agent")}}
	job.Spec.Template.Spec.RestartPolicy = corev1.RestartPolicyNever
	change(&job.Spec.Template)
	f.create(job)
}

func labelledWith(agent string) templateChange {
	return func(template *corev1.PodTemplateSpec) { template.Labels[assignment.AgentKey] = agent }
}

func (h holders) jobs() map[string]string {
	return h.each(func(pod *corev1.Pod) string { return pod.Labels[batchv1.JobNameLabel] })
}

func TestAJobsPodGetsOnlyTheAgentThatItNames(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.run("agents: [{name: oven, priority: 9}, name: press]")
	f.runJob("by-label", labelledWith("press"))
	first := f.awaitHolders(1)
	f.must(equal("the Job of each agent", first.jobs(), map[string]string{"press": "by-label"}))

	f.runJob("by-annotation", func(template *corev1.PodTemplateSpec) {
		template.Annotations = map[string]string{assignment.AgentKey: "press"}
	})
	waiting := f.awaitWaiting(1, "this pod names the agent press, which is not free, and takes no other")[0]
	f.awaitSaid("explain "+waiting.Name, "names the agent press")
	f.setStatus(first["press"], corev1.PodStatus{Phase: corev1.PodSucceeded})
	f.awaitSuccessor(first["press"])

	// A manifest that was copied from a holder of press has not asked for it.
	f.runJob("copied", func(template *corev1.PodTemplateSpec) {
		labelledWith("press")(template)
		template.Annotations = assignment.Assignment{Agent: "press", Pool: "field", Node: "a"}.Annotations()
	})
	f.must(equal("the Job of each agent", f.awaitHolders(2).jobs(), map[string]string{"press": "by-annotation", "oven": "copied"}))
}

func TestAFailedAttemptKeepsTheNameThatAJobGave(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	s := f.run("agents: [name: press]", noElection)
	s.SetHook(func(c *proxy.Call) {
		if c.Is("create", "pods/binding") {
			c.Fail(http.StatusInternalServerError)
		} else {
			c.Forward()
		}
	})
	f.runJob("flash", labelledWith("press"))
	stamped := f.awaitWaiting(1, "binding the pod")[0]
	f.must(contains(stamped.Annotations[assignment.AssignmentKey], "press"))
	s.kill()

	f.run("agents: [{name: oven, priority: 9}, name: press]", noElection)
	f.must(equal("the Job of each agent", f.awaitHolders(1).jobs(), map[string]string{"press": "flash"}))
}
