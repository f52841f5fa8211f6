package robustness

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

const (
	// stillness is how long the rules must hold with no pod written. It is longer than a scheduler waits before it gives a place up.
	stillness = 6 * time.Second
	// briefStillness is long enough for the scheduler and the API server to have learnt of a trial's circumstances.
	briefStillness = 3 * time.Second
	// longestRest has room for the scheduler's own waits, one after the other: two minutes for a roster that may be stale,
	// two for a place that no successor takes, and one before a refused write is tried again.
	longestRest = 6 * time.Minute
	// lookEvery is how often a site that rests is checked, and retryEvery how often what has been refused tries again.
	lookEvery  = 500 * time.Millisecond
	retryEvery = 2 * time.Second
)

// rest waits until the fleet has settled, and all that still waits has said why.
func (s *site) rest(ctx context.Context) error {
	defer s.tally.time(atRest)()
	s.note("rest")
	check := func() error {
		if s.schedulers > 1 {
			return s.fleet.Settled()
		}
		return errors.Join(s.fleet.Settled(), s.fleet.Explained())
	}
	err := s.awaitStillness(ctx, stillness, check, func() error { return cmp.Or(s.compareExplanations(ctx), s.compareStatuses(ctx)) })
	s.endStretch()
	s.tally.add(rests, 1)
	for _, kind := range s.fleet.TakeStatementKinds() {
		s.tally.add(kind, 1)
	}
	return errors.Join(err, s.audited())
}

// settle is a rest that does not wait for the reasons, which the scheduler gives only after half a minute or more.
func (s *site) settle(ctx context.Context, length time.Duration) error {
	defer s.tally.time(settling)()
	check := func() error {
		if s.fleet.IsStopping() {
			return errors.New("a pod is still stopping")
		}
		return s.fleet.Settled()
	}
	return s.awaitStillness(ctx, length, check, func() error { return nil })
}

// awaitStillness waits until check has passed for that long with no pod written, and the costly lastCheck passes too.
func (s *site) awaitStillness(ctx context.Context, length time.Duration, check, lastCheck func() error) error {
	defer s.count()
	started := time.Now()
	passingSince := started
	broken := errors.New("pods are still being written")
	for time.Since(started) < *restLimit {
		pause(ctx, lookEvery)
		if err := errors.Join(s.reviveSchedulers(), s.endInterruptions(ctx), s.retryRefused(ctx), s.history.Sync(ctx), s.fleet.Err()); err != nil {
			return err
		}
		err := check()
		if slices.ContainsFunc(s.fleet.Pods(), invariant.IsBorrower) {
			err = errors.New("a borrower has yet to go")
		}
		if err == nil && min(time.Since(passingSince), time.Since(s.fleet.PodWritten())) < length {
			continue
		}
		if err == nil {
			err = lastCheck()
		}
		if err == nil {
			return nil
		}
		broken = err
		passingSince = time.Now()
	}
	return fmt.Errorf("no rest in %v; the rules have held for %v, and a pod was written %v ago: %w",
		*restLimit, time.Since(passingSince).Round(time.Second), time.Since(s.fleet.PodWritten()).Round(time.Second), broken)
}

func (s *site) retryRefused(ctx context.Context) error {
	if time.Since(s.retried) < retryEvery {
		return nil
	}
	s.retried = time.Now()
	return errors.Join(s.evictFromDrainingNodes(ctx), s.wakeControllers(ctx))
}

// namedTaint is how explain names a taint for an administrator. What the leader stores is for tenants too, and names none.
var namedTaint = regexp.MustCompile(`the (reserved )?taint \S+, which`)

// compareExplanations checks that kubectl agents explain gives the cause that the leader has stored for an agent with no holder.
func (s *site) compareExplanations(ctx context.Context) error {
	if s.schedulers > 1 || s.spoilt != whole {
		return nil
	}
	found, compared := 0, 0
	for _, pool := range s.roster.Pools {
		for _, c := range s.fleet.Conditions(pool.Name) {
			found++
			agents, _ := c.Vacant()
			if len(agents) == 0 || c.Cause == "NotBound" {
				continue
			}
			said, err := s.Kubectl(ctx, "agents", "explain", pool.Name+"/"+agents[0], "-n", namespace, "-f", s.config, "--scheduler-namespace", system)
			said = namedTaint.ReplaceAllString(said, "a ${1}taint that")
			if _, why, _ := strings.Cut(c.Message, ". "); err != nil || !strings.Contains(said, why) {
				return fmt.Errorf("%w: the leader says %q, and explain says %s", invariant.ErrFalseCause, c.Message, cmp.Or(said, fmt.Sprint(err)))
			}
			compared++
		}
	}
	s.tally.add(conditionsFound, found)
	s.tally.add(explanations, compared)
	return nil
}

// report is the state of a site that has failed, and how it came about.
func (s *site) report() string {
	lines := slices.Clone(s.diary[max(0, len(s.diary)-burstLength-40):])
	lines = append(lines, render(s.roster))
	for _, pool := range s.declared.Pools {
		if pool.Resource {
			lines = append(lines, renderResources(s.declared, pool))
		}
	}
	for _, node := range s.fleet.Nodes() {
		lines = append(lines, fmt.Sprintf("node %s %v cordoned=%v taints=%d free=%dm %s", node.Name, devicesOf(node), node.Spec.Unschedulable, len(node.Spec.Taints),
			s.fleet.FreeMilliCPU(node), node.Annotations[cluster.ReportKey]))
	}
	workloads, _ := s.Kubectl(context.Background(), "get", "deployments,replicasets,statefulsets,quota,pdb,validatingadmissionpolicybindings,mutatingadmissionpolicybindings", "-A") // an error is printed too
	lines = append(lines, workloads)
	var volumes corev1.PersistentVolumeList
	_ = s.Objects.List(context.Background(), &volumes) // the report goes on without them
	for _, volume := range volumes.Items {
		lines = append(lines, fmt.Sprint("volume ", volume.Name, " of ", volume.CreationTimestamp.Format(time.TimeOnly), " ", volume.Status.Phase, " ", volume.Annotations))
	}
	for _, pod := range s.fleet.Pods() {
		lines = append(lines, fmt.Sprintf("pod %s app=%s image=%s cpu=%dm node=%s terminating=%v %s %v", pod.Name, pod.Labels["app"], pod.Spec.Containers[0].Image, milliCPU(pod),
			pod.Spec.NodeName, pod.DeletionTimestamp != nil, pod.Annotations[assignment.AssignmentKey], statusOf(pod)))
	}
	for _, pool := range s.roster.Pools {
		lines = append(lines, fmt.Sprint("pool ", pool.Name, " ", s.fleet.Conditions(pool.Name), " ", s.fleet.Lease("pool."+namespace+"."+pool.Name).Annotations))
	}
	return strings.Join(append(lines, s.logs()), "\n")
}

func statusOf(pod *corev1.Pod) (words []string) {
	for _, c := range pod.Status.Conditions {
		words = append(words, strings.TrimSpace(fmt.Sprintf("%s=%s %s", c.Type, c.Status, c.Message)))
	}
	return words
}
