package robustness

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

const (
	// roundLength is how many operations are made before a site is left to come to rest.
	roundLength = 125
	// day2Lag is how long a scheduler may take to learn of a change. No request is delayed here.
	day2Lag = 10 * time.Second
	// stillness is how long the rules must hold with no pod written. It is longer than a scheduler waits before it gives a place up.
	stillness = 6 * time.Second
)

// What the day-2 histories count beside their operations.
const (
	rests            = "rests"
	conditionsFound  = "conditions found true"
	explanations     = "explanations compared"
	statusesCompared = "statuses compared"
)

// site is a fleet and its operator.
type site struct {
	*run
	random *rand.Rand
	deck   []operation
	// roster is what the operator means, and declared what the checker was last told. They differ while something is spoilt.
	roster, declared invariant.Roster
	spoilt           spoilage
	// serial makes names and values that have not been used.
	serial int
	// images has each Deployment's, the present one last.
	images map[string][]string
	// dead has the function that revives each dead node's kubelet, and unplugged the ids of the devices that no node has.
	dead      map[string]func()
	unplugged []string
	// diary is what has been done, for a failure to print.
	diary []string
}

func startSite(t *testing.T, p plan, total *tally) *site {
	t.Helper()
	p.lag = day2Lag
	s := &site{random: rand.New(rand.NewPCG(p.seed, 0)), roster: siteRoster(p), images: map[string][]string{}, dead: map[string]func(){}}
	s.declared = s.roster
	s.run = stage(t, p, total, s.roster, siteObjects(s.roster))
	s.Kubelets.NeverReady(isBroken)
	for _, pool := range s.roster.Pools {
		s.images[pool.App] = []string{"v1"}
	}
	for _, op := range allOperations {
		if p.schedulers == 1 || !op.alone {
			s.deck = append(s.deck, slices.Repeat([]operation{op}, op.weight)...)
		}
	}
	return s
}

// round is a burst of operations, a rest with whatever they have left broken, often a repair, and one change to the fleet at rest.
func (s *site) round(ctx context.Context) error {
	s.fleet.SetCalm(false)
	for done := 0; done < roundLength && s.fleet.Err() == nil; {
		made, err := s.operate(ctx, pick(s.random, s.deck))
		if err != nil {
			return err
		}
		if made {
			done++
			pause(ctx, between(s.random, 0, 500*time.Millisecond))
		}
	}
	if err := errors.Join(s.liftPodQuota(ctx), s.rest(ctx)); err != nil {
		return err
	}
	if s.spoilt != whole || s.random.IntN(2) == 0 {
		if err := errors.Join(s.repair(ctx), s.rest(ctx)); err != nil {
			return err
		}
	}
	// A second active scheduler may not know of a place that the first one keeps.
	s.fleet.SetCalm(s.schedulers == 1)
	if _, err := s.operate(ctx, pick(s.random, calmOperations)); err != nil {
		return err
	}
	if err := s.rest(ctx); err != nil || !s.heals {
		return err
	}
	return s.provokeHealing(ctx)
}

// repair undoes all damage, so that the next burst meets a fleet that works.
func (s *site) repair(ctx context.Context) error {
	errs := []error{s.Objects.DeleteAllOf(ctx, &policyv1.PodDisruptionBudget{}, client.InNamespace(namespace))}
	for _, name := range quotaResources {
		errs = append(errs, client.IgnoreNotFound(s.Objects.Delete(ctx, quotaFor(name))))
	}
	for _, op := range []operation{returnNode, uncordonNode, plugDevice, deleteLoosePod} {
		for made, err := true, error(nil); made; errs = append(errs, err) {
			made, err = s.operate(ctx, op)
		}
	}
	s.roster, s.spoilt = s.roster.Clone(), whole
	for i, a := range s.roster.Agents {
		s.roster.Agents[i].NodeSelector, s.roster.Agents[i].Disabled = nil, false
		if strings.HasPrefix(a.Params["edit"], brokenMark) {
			s.roster.Agents[i].Params = map[string]string{"edit": s.next("")}
		}
	}
	for _, pool := range s.roster.Pools {
		_, err := s.setImages(ctx, pool.App, slices.DeleteFunc(s.images[pool.App], func(image string) bool { return image == cluster.NeverReady }))
		errs = append(errs, err, s.setReplicas(ctx, pool.App, len(s.roster.Enabled(pool.App))))
	}
	s.diary = append(s.diary, "all is repaired")
	return errors.Join(append(errs, s.declare(ctx, s.roster))...)
}

// operate reports whether the operation could be made. One that loses a race with a controller is not counted.
func (s *site) operate(ctx context.Context, op operation) (made bool, err error) {
	if err := s.history.Sync(ctx); err != nil {
		return false, err
	}
	did, err := op.do(s, ctx)
	if apierrors.IsConflict(err) || apierrors.IsNotFound(err) || apierrors.IsAlreadyExists(err) || apierrors.IsForbidden(err) {
		return false, nil
	}
	if did != "" && err == nil {
		revision, _ := s.history.Progress() // a gap fails the next Sync
		s.diary = append(s.diary, fmt.Sprintf("%s, version %d: %s: %s", time.Now().Format("15:04:05.0"), revision, op.name, did))
		s.tally.add(op.name, 1)
	}
	return did != "", err
}

// rest waits until the fleet has settled, and all that still waits has said why.
func (s *site) rest(ctx context.Context) error {
	defer s.count()
	since := time.Now()
	s.diary = append(s.diary, since.Format("15:04:05.0")+": rest")
	var broken error
	err := cluster.Await(ctx, patience, func() error {
		if err := errors.Join(s.supervise(ctx, nil), s.history.Sync(ctx)); err != nil || s.fleet.Err() != nil {
			return err
		}
		err := s.fleet.Settled()
		if s.schedulers == 1 {
			err = errors.Join(err, s.fleet.Explained())
		}
		if err == nil && min(time.Since(since), time.Since(s.fleet.PodWritten())) < stillness {
			return cmp.Or(broken, errors.New("pods are still being written"))
		}
		if broken = cmp.Or(err, s.compareExplanations(ctx), s.compareStatuses(ctx)); broken != nil {
			since = time.Now()
		}
		return broken
	})
	s.tally.add(rests, 1)
	return errors.Join(s.fleet.Err(), err, s.audited())
}

// namedTaint is how explain names a taint for an administrator. What the leader stores is for tenants too, and names none.
var namedTaint = regexp.MustCompile(`the (reserved )?taint \S+, which`)

// compareExplanations checks that kubectl agents explain gives the cause that the leader has stored for an agent with no holder.
func (s *site) compareExplanations(ctx context.Context) error {
	if s.schedulers > 1 || s.spoilt != whole || s.fleet.Settled() != nil || s.fleet.Explained() != nil {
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
	lines := slices.Clone(s.diary[max(0, len(s.diary)-roundLength-10):])
	lines = append(lines, render(s.roster))
	for _, pool := range s.declared.Pools {
		if pool.Resource {
			lines = append(lines, renderResources(s.declared, pool))
		}
	}
	for _, node := range s.fleet.Nodes() {
		lines = append(lines, fmt.Sprintf("node %s %v cordoned=%v taints=%d", node.Name, devicesOf(node), node.Spec.Unschedulable, len(node.Spec.Taints)))
	}
	workloads, _ := s.Kubectl(context.Background(), "get", "deployments,replicasets", "-n", namespace) // an error is printed too
	lines = append(lines, workloads)
	for _, pod := range s.fleet.Pods() {
		lines = append(lines, fmt.Sprintf("pod %s app=%s image=%s node=%s terminating=%v %s %v", pod.Name, pod.Labels["app"], pod.Spec.Containers[0].Image,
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

func operationKinds() (names []string) {
	for _, op := range allOperations {
		names = append(names, op.name)
	}
	return names
}

func (t *tally) operations() int { return t.get(operationKinds()...) }

// neverHappened names what a day-2 run must have had, to be proof of anything, and has not.
func (t *tally) neverHappened() []string {
	return slices.DeleteFunc(slices.Concat(operationKinds(), causeKinds(), []string{weighed, awaited, conditionsFound, explanations, statusesCompared, volumesKept}), func(kind string) bool { return t.get(kind) > 0 })
}

func TestPromisesHoldOnDay2(t *testing.T) {
	if *operations == 0 {
		t.Skip("make robustness runs it")
	}
	started, total := time.Now(), &tally{}
	t.Cleanup(func() {
		t.Logf("total, seed %d, %v: %d operations\n%s\nevictions: %s\n%s", *seed, time.Since(started).Round(time.Second), total.operations(),
			total.list(operationKinds()...), total.list(causeKinds()...), total.list(assigned, rests, weighed, awaited, conditionsFound, explanations, statusesCompared, volumesKept, revisions))
		if missing := total.neverHappened(); len(missing) > 0 {
			t.Errorf("%v: there were no %s", errTooLittleTraffic, strings.Join(missing, ", no "))
		}
	})
	// A site spends most of its time waiting at rest, so several share two cores.
	sites := []plan{
		{schedulers: 1}, {schedulers: 1, heals: true}, {schedulers: 1, volumes: true}, {schedulers: 1, volumes: true, heals: true},
		{schedulers: 2, volumes: true}, {schedulers: 2, heals: true},
	}
	for i, p := range sites {
		t.Run(fmt.Sprintf("site %d with %d active", i, p.schedulers), func(t *testing.T) {
			t.Parallel()
			p.seed = *seed + uint64(i)
			s := startSite(t, p, total)
			for !total.suffices(*operations) {
				if err := s.round(t.Context()); err != nil {
					t.Fatalf("seed %d: %v\n%s", *seed, err, s.report())
				}
				t.Logf("%d operations here, and %d in all", s.tally.operations(), total.operations())
			}
		})
	}
}

// suffices lets a run go on for up to twice its length while some rare kind has yet to happen.
func (t *tally) suffices(operations int) bool {
	return t.operations() >= 2*operations || (t.operations() >= operations && len(t.neverHappened()) == 0)
}

func TestADay2RunWithoutEveryKindOfOperationIsNotEnough(t *testing.T) {
	total := &tally{}
	for _, kind := range total.neverHappened()[1:] {
		total.add(kind, 1000)
	}
	if got, want := total.neverHappened(), operationKinds()[:1]; !slices.Equal(got, want) {
		t.Errorf("the run lacks %q, want %q", got, want)
	}
}
