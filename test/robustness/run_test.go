package robustness

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

const (
	// namespace is the pools', and system the schedulers'.
	namespace = "plant"
	system    = "system"
	diskClass = "disks"
	// patience outlasts the two minutes for which a new leader may doubt its
	// roster, and is below the scheduling queue's five-minute flush.
	patience = 4 * time.Minute
)

// plan is what a run is to do.
type plan struct {
	// stream tells apart the day-2 sites that have one seed.
	seed, stream uint64
	schedulers   int
	elect        bool
	// volumes gives each agent a volume of its own.
	volumes bool
	// heals makes every pool rebalance, and every other agent fail over.
	heals bool
	// stateful, unless empty, runs the second pool as a StatefulSet with that policy.
	stateful appsv1.PodManagementPolicyType
	// claims gives each pod the claim of agent-devices, whose reports the test writes.
	claims bool
	// controllers are run as well as those for workloads.
	controllers []string
	// lag is how long a scheduler may take to learn of a change.
	lag time.Duration
	// assignments, faults and restarts are the least that it must have.
	assignments, faults, restarts int
	// program and env are for a scheduler with a planted bug.
	program string
	env     []string
}

func (p plan) allControllers() []string {
	controllers := slices.Clone(p.controllers)
	if p.volumes {
		controllers = append(controllers, cluster.VolumeControllers...)
	}
	if p.claims {
		controllers = append(controllers, "resourceclaim-controller")
	}
	return controllers
}

// run is one control plane, its schedulers and the checker.
type run struct {
	plan
	*cluster.Cluster
	fleet    *invariant.Fleet
	history  *invariant.History
	replicas []*replica
	config   string
	// saved is when that file was last written, and text with what.
	saved  time.Time
	text   string
	tally  *tally
	editor *editor
	log    func(format string, args ...any)
	// created counts the bare pods.
	created int
}

// stage starts a control plane with those objects, and that many schedulers on the roster.
func stage(t *testing.T, p plan, total *tally, roster invariant.Roster, objects []client.Object) *run {
	t.Helper()
	fleet := invariant.NewFleet(namespace, p.lag)
	fleet.Holders = roster.SharedHolders
	return stageWith(t, p, total, fleet, fleet.Observe, func(r *run) error { return errors.Join(r.declare(roster), r.Create(t.Context(), objects...)) })
}

// stageWith passes every write to observe, and starts the schedulers once prepare has saved their file.
func stageWith(t *testing.T, p plan, total *tally, fleet *invariant.Fleet, observe func(metav1.Object, bool), prepare func(*run) error) *run {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	c, err := cluster.Start(cluster.Options{ControllerQPS: 1000, Controllers: p.allControllers(), APIServerFlags: map[string]string{"enable-priority-and-fairness": "false"}})
	must(err)
	t.Cleanup(func() { must(c.Stop()) })
	r := &run{plan: p, Cluster: c, fleet: fleet, config: filepath.Join(c.Dir, "config.yaml"), tally: &tally{total: total}, log: t.Logf}
	r.history, err = invariant.Follow(c.EtcdURL(), observe)
	must(err)
	t.Cleanup(r.history.Close)
	must(errors.Join(c.CreateNamespace(t.Context(), namespace), c.CreateNamespace(t.Context(), system), c.InstallCRDs(t.Context())))
	if p.volumes {
		class := cluster.DiskClass(diskClass, false)
		must(c.Create(t.Context(), class))
		t.Cleanup(c.Provision(class))
	}
	must(prepare(r))
	for i := range p.schedulers {
		s, err := r.startReplica(i)
		must(err)
		t.Cleanup(s.close)
		r.replicas = append(r.replicas, s)
	}
	return r
}

// start stages a run under faults, in which a scheduler may be paused or its request delayed.
func start(t *testing.T, p plan, total *tally) *run {
	t.Helper()
	roster := firstRoster()
	p.schedulers, p.lag = 2, time.Minute
	r := stage(t, p, total, roster, firstObjects())
	r.editor = &editor{run: r, known: map[string]*invariant.Roster{}, tried: &roster}
	return r
}

// activity is a source of traffic or of faults. It is called again and again.
type activity func(ctx context.Context, random *rand.Rand) error

// drive runs the traffic and the faults until done is true.
func (r *run) drive(done func() bool) error {
	ctx, stop := context.WithCancelCause(context.Background())
	var running sync.WaitGroup
	for i, step := range []activity{r.churn, r.editor.step, r.rollOut, r.networkFaults(), r.processFaults(), r.supervise} {
		running.Go(func() {
			for random := rand.New(rand.NewPCG(r.seed, uint64(i))); ctx.Err() == nil; {
				if err := step(ctx, random); err != nil {
					stop(err)
				}
			}
		})
	}
	finished := errors.New("finished")
	stop(r.watchProgress(ctx, done, finished))
	running.Wait()
	if err := context.Cause(ctx); !errors.Is(err, finished) {
		return errors.Join(err, r.fleet.Err())
	}
	return nil
}

// watchProgress returns finished, or says that the run has stopped getting nearer to its plan.
func (r *run) watchProgress(ctx context.Context, done func() bool, finished error) error {
	lacking, since, logged := "", time.Now(), time.Now()
	for ; !done() && ctx.Err() == nil; pause(ctx, 100*time.Millisecond) {
		r.count()
		if time.Since(logged) > 30*time.Second {
			logged = time.Now()
			r.log("%d assignments and %d faults so far; to go: %s", r.tally.get(assigned), r.tally.faults(), r.lacking())
		}
		if now := r.lacking(); now != lacking {
			lacking, since = now, time.Now()
		} else if time.Since(since) > patience {
			return errors.Join(fmt.Errorf("%w: for %v the run has lacked %s", errTooLittleTraffic, patience, lacking), r.fleet.Settled())
		}
	}
	return finished
}

// awaitAssignments paces by the schedulers' work, so that a slow machine gets the same mix.
func (r *run) awaitAssignments(ctx context.Context, count int, limit time.Duration) bool {
	want := r.fleet.Assignments() + count
	return within(ctx, limit, func() bool { return r.fleet.Assignments() >= want })
}

// within reports whether a condition comes to hold in that time.
func within(ctx context.Context, limit time.Duration, holds func() bool) bool {
	return cluster.Await(ctx, limit, func() error {
		if holds() {
			return nil
		}
		return errors.New("not yet")
	}) == nil
}

// pause is for the length of a fault and the rate of traffic, never for waiting on an outcome.
func pause(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

func between(random *rand.Rand, least, most time.Duration) time.Duration {
	return least + time.Duration(random.Int64N(int64(most-least)))
}
