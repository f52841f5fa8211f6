package disruption

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/informers"
	coordinationclient "k8s.io/client-go/kubernetes/typed/coordination/v1"
	clocktesting "k8s.io/utils/clock/testing"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit/fittest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

const (
	abc      = "agents: [{name: a}, {name: b}, {name: c}]"
	withoutB = "agents: [{name: a}, {name: c}]"
	debug    = "defaults: {params: {level: debug}}, "
)

var (
	field   = roster.PoolKey{Namespace: "plant", Name: "field"}
	dawn    = time.Unix(1_800_000_000, 0)
	errDown = errors.New("the API server is down")
)

// leaseStore is Leases in memory, with compare-and-swap.
type leaseStore struct {
	coordinationclient.LeaseInterface
	leases            map[string]*coordinationv1.Lease
	writes            int
	readErr, writeErr error
	// replyErr fails a write after it has been made.
	replyErr error
}

func newLeaseStore() *leaseStore { return &leaseStore{leases: map[string]*coordinationv1.Lease{}} }

func (s *leaseStore) Get(_ context.Context, name string, _ metav1.GetOptions) (*coordinationv1.Lease, error) {
	if s.leases[name] == nil && s.readErr == nil {
		return nil, apierrors.NewNotFound(coordinationv1.Resource("leases"), name)
	}
	return s.leases[name].DeepCopy(), s.readErr
}

func (s *leaseStore) List(context.Context, metav1.ListOptions) (*coordinationv1.LeaseList, error) {
	list := &coordinationv1.LeaseList{}
	for _, lease := range s.leases {
		list.Items = append(list.Items, *lease.DeepCopy())
	}
	return list, s.readErr
}

func (s *leaseStore) Create(ctx context.Context, lease *coordinationv1.Lease, _ metav1.CreateOptions) (*coordinationv1.Lease, error) {
	return s.Update(ctx, lease, metav1.UpdateOptions{})
}

func (s *leaseStore) Update(_ context.Context, lease *coordinationv1.Lease, _ metav1.UpdateOptions) (*coordinationv1.Lease, error) {
	if s.writeErr != nil {
		return nil, s.writeErr
	}
	if old := s.leases[lease.Name]; old != nil && old.ResourceVersion != lease.ResourceVersion {
		return nil, apierrors.NewConflict(coordinationv1.Resource("leases"), lease.Name, errors.New("it has changed"))
	}
	lease = lease.DeepCopy()
	lease.ResourceVersion += "1"
	s.leases[lease.Name] = lease
	s.writes++
	return lease.DeepCopy(), s.replyErr
}

// leader is a Controller whose caches show the pods a, b and c, placed under the roster abc.
type leader struct {
	t *testing.T
	*Controller
	evictions *evictionAPI
	time      *clocktesting.FakeClock
	ledger    *ledger.Ledger
	// simulated is called whenever the controller reads the cluster.
	simulated func()
}

func lead(t *testing.T, store *leaseStore, pool string) *leader {
	t.Helper()
	l := standBy(t, store, pool)
	l.takeOver()
	return l
}

func standBy(t *testing.T, store *leaseStore, pool string) *leader {
	t.Helper()
	api, client, recorder := newEvictionAPI(t)
	factory, node := informers.NewSharedInformerFactory(client, 0), rostertest.Node("n", 20)
	book := ledger.New(rostertest.Of(t, rostertest.Pool("field", "agent", pool)))
	for _, agent := range rostertest.Of(t, rostertest.Pool("field", "agent", abc)).Pools[0].Agents {
		pod := rostertest.Pod(agent.Name, "v1")
		pod.Spec.NodeName, pod.Annotations = node.Name, agent.Assignment(field.Name, node, nil).Annotations()
		pod.Annotations[assignment.RevisionKey] = agent.Revision()
		rostertest.SetReady(pod, corev1.ConditionTrue)
		book.SetPod(pod)
		book.SetLease(ledger.Lease{Name: ledger.AgentLease(field.Agent(agent.Name)), ResourceVersion: "1", Damaged: true})
	}
	l := &leader{t: t, evictions: api, time: clocktesting.NewFakeClock(dawn), ledger: book, simulated: func() {}}
	set := &appsv1.ReplicaSet{ObjectMeta: metav1.ObjectMeta{Namespace: field.Namespace, Name: "v1", UID: "v1"}, Spec: appsv1.ReplicaSetSpec{Replicas: new(int32(3))}}
	simulator := fittest.Simulator(t)
	families, err := watch.NewOwners(client, factory)
	if err == nil {
		l.Controller, err = NewController(Config{
			API: client, Leases: store, Nodes: factory.Core().V1().Nodes(), Ledger: book, Claims: claim.NewClient(client, book, l.time), Owners: families, Guard: controller.NewGuard(store, l.time), Audit: recorder, Problems: status.NewBoard(recorder.ProblemBegan), Clock: l.time,
			Simulate: func(ctx context.Context) placement.Cluster {
				l.simulated()
				return simulator.Simulate(ctx, room.NodeInfos([]*corev1.Node{node}, nil))
			},
		})
	}
	if err = errors.Join(err, factory.Core().V1().Nodes().Informer().GetStore().Add(node), factory.Apps().V1().ReplicaSets().Informer().GetStore().Add(set)); err != nil {
		t.Fatal(err)
	}
	return l
}

func (l *leader) takeOver() {
	l.t.Helper()
	if err := l.Recover(l.t.Context()); err != nil {
		l.t.Fatal(err)
	}
}

func (l *leader) edit(pool string) {
	l.ledger.SetRoster(rostertest.Of(l.t, rostertest.Pool("field", "agent", pool)))
}

// evicts makes a sync, compares the pods that it evicts, and returns when the next one is due.
func (l *leader) evicts(pods ...string) time.Duration {
	l.t.Helper()
	l.evictions.asked = nil
	again, err := l.sync(l.t.Context(), field)
	if err != nil {
		l.t.Fatal(err)
	}
	rostertest.SameLines(l.t, l.evictions.asked, pods...)
	return again
}

func TestASettledFleetCausesNoWrites(t *testing.T) {
	store := newLeaseStore()
	first := lead(t, store, abc)
	for _, l := range []*leader{first, first, lead(t, store, abc)} {
		rostertest.Same(t, "the next pass", l.evicts(), 0)
		rostertest.Same(t, "writes, the roster's hash included", store.writes, 1)
		rostertest.SameLines(t, l.evictions.heard())
	}
}

func TestANewLeaderWithAnotherRosterWaitsTwoMinutes(t *testing.T) {
	store := newLeaseStore()
	lead(t, store, abc).evicts()
	l := lead(t, store, withoutB)
	rostertest.Same(t, "the wait", l.evicts(), 2*time.Minute)
	l.time.SetTime(dawn.Add(2*time.Minute - time.Second))
	rostertest.Same(t, "the wait", l.evicts(), time.Second)
	rostertest.Same(t, "writes", store.writes, 1)
	l.time.SetTime(dawn.Add(2 * time.Minute))
	l.evicts("b")
	// Its roster is now the recorded one.
	lead(t, store, withoutB).evicts("b")
}

func TestALeaderWhoseFileCatchesUpNeedNotWait(t *testing.T) {
	store := newLeaseStore()
	lead(t, store, abc).evicts()
	l := lead(t, store, debug+abc)
	l.evicts()
	l.edit(abc)
	rostertest.Same(t, "the wait", l.evicts(), 0)
	l.edit(withoutB)
	l.evicts("b")
}

func TestALeaderThatWasPausedDoubtsItsRoster(t *testing.T) {
	store := newLeaseStore()
	paused := lead(t, store, withoutB)
	paused.evictions.code = lostReply
	paused.evicts("b")

	next := lead(t, store, withoutB)
	next.evicts("b")
	next.edit(abc)
	next.evicts()

	paused.time.SetTime(dawn.Add(time.Hour))
	paused.evicts()
	rostertest.Same(t, "the wait", paused.evicts(), 2*time.Minute)
}

func TestANewLeaderKnowsWhoseTurnItIs(t *testing.T) {
	store := newLeaseStore()
	lead(t, store, debug+abc).evicts("a")
	l := lead(t, store, debug+abc)
	l.ledger.DeletePod("a", true)
	l.evicts()
}

func TestASchedulerDoesNotWithdrawAnEvictionThatAnotherHasPlannedToo(t *testing.T) {
	store := newLeaseStore()
	first := lead(t, store, debug+abc)
	second := lead(t, store, debug+abc)
	first.evicts("a")
	if _, err := second.sync(t.Context(), field); err == nil {
		t.Fatal("the second scheduler has written over the first one's record")
	}

	// It has yet to see the eviction, and finds a reason to spare that holder.
	loose := second.ledger.Holder("a").Pod.DeepCopy()
	loose.OwnerReferences = nil
	second.ledger.SetPod(loose)
	second.evicts()
	second.evicts()
}

func TestNothingIsEvictedWhileLeasesFail(t *testing.T) {
	for name, fail := range map[string]func(*leaseStore, error){
		"to be read":    func(s *leaseStore, err error) { s.readErr = err },
		"to be written": func(s *leaseStore, err error) { s.writeErr = err },
	} {
		t.Run(name, func(t *testing.T) {
			store := newLeaseStore()
			l := lead(t, store, debug+abc)
			if _, err := l.config.Guard.Confirm(t.Context(), l.ledger.Roster().Hash); err != nil {
				t.Fatal(err)
			}
			fail(store, errDown)
			again, err := l.sync(t.Context(), field)
			rostertest.Same(t, "the pass failed", errors.Is(err, errDown), true)
			rostertest.Same(t, "a wait that would cut the backoff short", again, 0)
			rostertest.SameLines(t, l.evictions.asked)
			fail(store, nil)
			l.evicts("a")
		})
	}
}

func TestAPlaceIsStoredAndKeptBeforeTheLastLookAtTheCluster(t *testing.T) {
	store := newLeaseStore()
	l := lead(t, store, debug+abc)
	var looks []string
	l.simulated = func() {
		kept, _ := l.ledger.Reservations()
		looks = append(looks, fmt.Sprintf("%d kept, %d evicted", len(kept), len(l.evictions.asked)))
	}
	l.evicts("a")
	rostertest.SameLines(t, looks, "0 kept, 0 evicted", "1 kept, 0 evicted")

	kept, _ := lead(t, store, debug+abc).ledger.Reservations()
	rostertest.Same(t, "what a new leader keeps before its first sync", kept[0].Agent.Name+" on "+kept[0].Node, "a on n")
}

func TestAPlaceWhoseWriteGotNoReplyIsKeptBeforeTheLastLook(t *testing.T) {
	store := newLeaseStore()
	l := lead(t, store, abc)
	l.evicts()
	l.edit(debug + abc)
	l.simulated = func() { store.replyErr = errDown }
	_, err := l.sync(t.Context(), field)
	rostertest.Same(t, "the sync failed", errors.Is(err, errDown), true)
	store.replyErr = nil
	l.simulated = func() {
		kept, _ := l.ledger.Reservations()
		rostertest.Same(t, "places kept", len(kept), 1)
	}
	l.evicts("a")
}

func TestAPlaceIsGivenUpWhileLeasesAreRefused(t *testing.T) {
	refusal := apierrors.NewForbidden(coordinationv1.Resource("leases"), "", errors.New("exceeded quota"))
	for name, lose := range map[string]func(*leader, *leaseStore){
		"a new roster cannot be recorded": func(l *leader, _ *leaseStore) { l.edit("defaults: {params: {level: trace}}, " + abc) },
		"the Leases have been deleted":    func(_ *leader, store *leaseStore) { clear(store.leases) },
	} {
		t.Run(name, func(t *testing.T) {
			store := newLeaseStore()
			l := lead(t, store, debug+abc)
			l.evicts("a")
			l.ledger.DeletePod("a", true)
			store.writeErr = refusal
			lose(l, store)
			l.evictions.asked = nil
			for range 3 {
				l.time.Step(2 * time.Minute)
				_, err := l.sync(t.Context(), field)
				rostertest.Same(t, "the sync says what is refused", apierrors.IsForbidden(err), true)
			}
			kept, _ := l.ledger.Reservations()
			rostertest.Same(t, "places that are kept", len(kept), 0)
			rostertest.SameLines(t, l.evictions.asked)
		})
	}
}
