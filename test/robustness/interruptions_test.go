package robustness

import (
	"context"
	"errors"
	"slices"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

// takingEffect is the longest that the operator stays to watch a loan or a lock-out begin.
const takingEffect = 3 * time.Second

// borrow makes a Job like the pool's pods. Some name the pool, some take a disabled agent, and some have a claim for its volume.
func (s *site) borrow(ctx context.Context) (string, error) {
	agent, found := among(s.random, s.declared.Agents, func(a invariant.Agent) bool { return !a.IsNamesake() })
	if !found {
		return "", nil
	}
	pool := s.declared.Pool(agent.App)
	template := cluster.Template("")
	template.Labels = nil
	template.Annotations = map[string]string{assignment.BorrowKey: pick(s.random, []string{"", pool.Name + "/"}) + agent.Declared()}
	if s.random.IntN(2) == 0 {
		template.Annotations[assignment.BorrowDisabledKey] = "true"
	}
	if s.random.IntN(2) == 0 {
		template.Spec.Volumes = volumesOf(pool)
	}
	if s.claims {
		cluster.ClaimDevices(&template.Spec)
	}
	template.Spec.RestartPolicy = corev1.RestartPolicyNever
	job := &batchv1.Job{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: s.next("borrower-")}, Spec: batchv1.JobSpec{BackoffLimit: new(int32(0)), Template: template}}
	s.hasJobs = true
	if err := s.Objects.Create(ctx, job); err != nil {
		return "", err
	}
	s.watchUntil(ctx, func(pod *corev1.Pod) bool { return pod.Labels[batchv1.JobNameLabel] == job.Name && isRunning(pod) })
	return template.Annotations[assignment.BorrowKey] + " by " + job.Name, nil
}

// watchUntil waits for such a pod, or for a part of takingEffect.
func (s *site) watchUntil(ctx context.Context, isAwaited func(*corev1.Pod) bool) {
	deadline := time.Now().Add(between(s.random, 0, takingEffect))
	for time.Now().Before(deadline) && !slices.ContainsFunc(s.fleet.Pods(), isAwaited) {
		pause(ctx, lookEvery/5)
	}
}

func isRunningBorrower(pod *corev1.Pod) bool { return invariant.IsBorrower(pod) && isRunning(pod) }

func (s *site) endCommand(ctx context.Context, pod *corev1.Pod) error {
	return cluster.PatchStatus(ctx, s.Client, pod, corev1.PodStatus{Phase: pick(s.random, []corev1.PodPhase{corev1.PodSucceeded, corev1.PodFailed})})
}

// lockOut is for an agent of the file. For a custom resource the command would make an edit.
func (s *site) lockOut(ctx context.Context) (string, error) {
	agent, found := among(s.random, s.roster.Agents, func(a invariant.Agent) bool {
		return !a.IsNamesake() && !a.Disabled && !s.roster.Pool(a.App).Resource
	})
	if !found || s.spoilt != whole {
		return "", nil
	}
	name := s.roster.Pool(agent.App).Name + "/" + agent.Declared()
	s.hasLockOuts = true
	stored := s.fleet.LockingOut(agent.Name)
	// The command is refused while an AgentPool of that name is still on its way out, and under a quota on Leases.
	said, err := s.Kubectl(ctx, "agents", "disable", name, "--wait=false", "-n", namespace, "-f", s.config, "--scheduler-namespace", system)
	if err != nil {
		s.note("not locked out: " + name + ": " + said + err.Error())
		return "", nil
	}
	stored()
	s.watchUntil(ctx, func(pod *corev1.Pod) bool {
		return pod.Annotations[assignment.AgentKey] == agent.Declared() && pod.DeletionTimestamp != nil
	})
	return name, nil
}

func (s *site) liftLockOuts(ctx context.Context) (string, error) {
	if !s.hasLockOuts {
		return "", nil
	}
	s.fleet.Unlocking()
	s.hasLockOuts = false
	lease := &coordinationv1.Lease{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: "agent-scheduler-lock-outs"}}
	return "all", client.IgnoreNotFound(s.Objects.Delete(ctx, lease))
}

// endInterruptions deletes the Jobs and lifts the lock-outs. Every agent must then come back by itself.
func (s *site) endInterruptions(ctx context.Context) error {
	_, err := s.liftLockOuts(ctx)
	if s.hasJobs {
		s.hasJobs = false
		err = errors.Join(err, s.Objects.DeleteAllOf(ctx, &batchv1.Job{}, client.InNamespace(namespace), client.PropagationPolicy(metav1.DeletePropagationBackground)))
	}
	for _, pod := range s.fleet.Pods() {
		if _, isDead := s.dead[pod.Spec.NodeName]; invariant.IsBorrower(pod) && isDead {
			err = errors.Join(err, client.IgnoreNotFound(s.remove(pod, 0).send(ctx)))
		}
	}
	return err
}
