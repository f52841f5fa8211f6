package lifecycle

import (
	"context"
	"errors"
	"testing"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/informers"
	coordinationclient "k8s.io/client-go/kubernetes/typed/coordination/v1"
	clocktesting "k8s.io/utils/clock/testing"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

var errDown = errors.New("the API server is down")

// leaseStore is Leases in memory, with compare-and-swap.
type leaseStore struct {
	coordinationclient.LeaseInterface
	leases            map[string]*coordinationv1.Lease
	writes            int
	readErr, writeErr error
}

func newLeaseStore() *leaseStore { return &leaseStore{leases: map[string]*coordinationv1.Lease{}} }

func (s *leaseStore) Get(_ context.Context, name string, _ metav1.GetOptions) (*coordinationv1.Lease, error) {
	if s.leases[name] == nil && s.readErr == nil {
		return nil, apierrors.NewNotFound(coordinationv1.Resource("leases"), name)
	}
	return s.leases[name].DeepCopy(), s.readErr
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
	return lease.DeepCopy(), nil
}

// leader is a Controller whose caches show the pods a, b and c, placed under the roster abc.
type leader struct {
	t *testing.T
	*Controller
	evictions *evictionAPI
	time      *clocktesting.FakePassiveClock
}

func lead(t *testing.T, store *leaseStore, pool string) *leader {
	t.Helper()
	api, client, recorder := newEvictionAPI(t)
	factory, node := informers.NewSharedInformerFactory(client, 0), nodeOf("n", 20)
	book := ledger.New(rosterOf(t, poolOf("field", "agent", pool)))
	for _, agent := range rosterOf(t, poolOf("field", "agent", abc)).Pools[0].Agents {
		pod := podOf(agent.Name, "v1")
		pod.Spec.NodeName, pod.Annotations = node.Name, agent.Assignment(field.Name, node, nil).Annotations()
		pod.Annotations[assignment.RevisionKey] = agent.Revision()
		setReady(pod, corev1.ConditionTrue)
		book.SetPod(pod)
	}
	l := &leader{t: t, evictions: api, time: clocktesting.NewFakePassiveClock(dawn)}
	families, err := watch.NewOwners(factory)
	if err == nil {
		l.Controller, err = NewController(client, factory, book, nil, families, recorder, l.time)
	}
	if err = errors.Join(err, factory.Core().V1().Nodes().Informer().GetStore().Add(node)); err != nil {
		t.Fatal(err)
	}
	l.guard = newGuard(store)
	if err := l.Recover(t.Context()); err != nil {
		t.Fatal(err)
	}
	return l
}

func (l *leader) edit(pool string) { l.ledger.SetRoster(rosterOf(l.t, poolOf("field", "agent", pool))) }

// evicts makes a pass, compares the pods that it evicts, and returns when the next one is due.
func (l *leader) evicts(pods ...string) time.Duration {
	l.t.Helper()
	l.evictions.asked = nil
	again, err := l.pass(l.t.Context(), l.ledger.View())
	if err != nil {
		l.t.Fatal(err)
	}
	sameLines(l.t, l.evictions.asked, pods...)
	return again
}

func TestASettledFleetCausesNoWrites(t *testing.T) {
	store := newLeaseStore()
	first := lead(t, store, abc)
	for _, l := range []*leader{first, first, lead(t, store, abc)} {
		same(t, "the next pass", l.evicts(), 0)
		same(t, "writes, the roster's hash included", store.writes, 1)
		sameLines(t, l.evictions.heard())
	}
}

func TestANewLeaderWithAnotherRosterWaitsTwoMinutes(t *testing.T) {
	store := newLeaseStore()
	lead(t, store, abc).evicts()
	l := lead(t, store, withoutB)
	same(t, "the wait", l.evicts(), 2*time.Minute)
	l.time.SetTime(dawn.Add(2*time.Minute - time.Second))
	same(t, "the wait", l.evicts(), time.Second)
	same(t, "writes", store.writes, 1)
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
	same(t, "the wait", l.evicts(), 0)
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
	same(t, "the wait", paused.evicts(), 2*time.Minute)
}

func TestANewLeaderKnowsWhoseTurnItIs(t *testing.T) {
	store := newLeaseStore()
	lead(t, store, debug+abc).evicts("a")
	l := lead(t, store, debug+abc)
	l.ledger.DeletePod("a", true)
	l.evicts()
}

func TestNothingIsEvictedWhileLeasesFail(t *testing.T) {
	for name, fail := range map[string]func(*leaseStore, error){
		"to be read":    func(s *leaseStore, err error) { s.readErr = err },
		"to be written": func(s *leaseStore, err error) { s.writeErr = err },
	} {
		t.Run(name, func(t *testing.T) {
			store := newLeaseStore()
			l := lead(t, store, debug+abc)
			if _, err := l.guard.check(t.Context(), l.ledger.Roster().Hash, dawn); err != nil {
				t.Fatal(err)
			}
			fail(store, errDown)
			again, err := l.pass(t.Context(), l.ledger.View())
			same(t, "the pass failed", errors.Is(err, errDown), true)
			same(t, "a wait that would cut the backoff short", again, 0)
			sameLines(t, l.evictions.asked)
			fail(store, nil)
			l.evicts("a")
		})
	}
}
