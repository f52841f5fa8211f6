package disruption

import (
	"fmt"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

const (
	fieldLease = "pool.plant.field"
	recordKey  = "agent-scheduler.io/record"
)

// setPools takes pools such as "yard agent", which is a name and its pods' app. Those for the app agent have a, b and c with an edit.
func (l *leader) setPools(pools ...string) {
	var declared []string
	for _, pool := range pools {
		name, app, _ := strings.Cut(pool, " ")
		agents := map[bool]string{true: debug + abc, false: "agents: [name: z]"}[app == "agent"]
		declared = append(declared, rostertest.Pool(name, app, agents))
	}
	l.ledger.SetRoster(rostertest.Of(l.t, declared...))
}

// syncAll syncs those pools twice over, and returns the pods that it evicts.
func (l *leader) syncAll(names ...string) []string {
	l.t.Helper()
	l.evictions.asked = nil
	for range 2 {
		for _, name := range names {
			if _, err := l.sync(l.t.Context(), roster.PoolKey{Namespace: "plant", Name: name}); err != nil {
				l.t.Fatal(err)
			}
		}
	}
	return l.evictions.asked
}

func (l *leader) reservations() (places []string) {
	reservations, _ := l.ledger.Reservations()
	for _, reservation := range reservations {
		places = append(places, fmt.Sprint(reservation.Agent, " on ", reservation.Node))
	}
	return places
}

func (l *leader) changePod(name string, change func(*corev1.Pod)) {
	for _, holder := range l.ledger.View().Holders {
		if holder.Pod.Name == name {
			pod := holder.Pod.DeepCopy()
			change(pod)
			l.ledger.SetPod(pod)
		}
	}
}

func (l *leader) terminate(name string) {
	l.changePod(name, func(pod *corev1.Pod) { pod.DeletionTimestamp = &metav1.Time{Time: dawn.Add(time.Hour)} })
}

func (s *leaseStore) hasOutageIn(lease string) bool {
	return s.leases[lease] != nil && strings.Contains(s.leases[lease].Annotations[recordKey], "outages")
}

// midUpdate returns a leader that has evicted a, which is still stopping.
func midUpdate(t *testing.T, store *leaseStore) *leader {
	t.Helper()
	l := lead(t, store, debug+abc)
	l.evicts("a")
	l.terminate("a")
	return l
}

func TestTheRecordFollowsARename(t *testing.T) {
	for name, edits := range map[string][][]string{
		"in one edit":                        {{"yard agent"}},
		"while a new pool takes the name":    {{"yard agent", "field west"}},
		"if the new pool comes first":        {{"field agent", "yard agent"}, {"yard agent"}},
		"if the old pool goes first":         {{"dock west"}, {"yard agent"}},
		"twice":                              {{"dock agent"}, {"yard agent"}},
		"there, back again, and there again": {{"yard agent"}, {"field agent"}, {"yard agent"}},
	} {
		for _, order := range [][]string{{"field", "dock", "yard"}, {"yard", "dock", "field"}} {
			t.Run(fmt.Sprint(name, order), func(t *testing.T) {
				store := newLeaseStore()
				l := midUpdate(t, store)
				for _, pools := range edits {
					l.setPools(pools...)
					rostertest.SameLines(t, l.syncAll(order...))
				}
				rostertest.SameLines(t, l.reservations(), "plant/yard/a on n")
				rostertest.Same(t, "the new name has the record", store.hasOutageIn("pool.plant.yard"), true)
				rostertest.Same(t, "an old name has it", store.hasOutageIn(fieldLease) || store.hasOutageIn("pool.plant.dock"), false)
			})
		}
	}
}

func TestANewLeaderFindsTheRecordOfARenamedPool(t *testing.T) {
	store := newLeaseStore()
	midUpdate(t, store)
	l := standBy(t, store, debug+abc)
	l.terminate("a")
	l.setPools("yard agent")
	l.takeOver()
	rostertest.SameLines(t, l.reservations(), "plant/yard/a on n")
}

func TestTheOldNameKeepsTheRecordUntilTheNewOneHasIt(t *testing.T) {
	store := newLeaseStore()
	l := midUpdate(t, store)
	l.setPools("yard agent")
	l.syncAll("field")
	rostertest.Same(t, "the old name has the record", store.hasOutageIn(fieldLease), true)
}

func TestAnotherInstallationsRecordIsNotTakenOver(t *testing.T) {
	store := newLeaseStore()
	midUpdate(t, store)
	store.leases[fieldLease].Annotations["agent-scheduler.io/scheduler"] = "second"
	l := standBy(t, store, debug+abc)
	l.setPools("yard agent")
	l.takeOver()
	l.syncAll("yard", "field")
	rostertest.Same(t, "it has its record", store.hasOutageIn(fieldLease), true)
}

var leaseLosses = map[string]func(*leaseStore){
	"deleted": func(s *leaseStore) { delete(s.leases, fieldLease) },
	"damaged": func(s *leaseStore) {
		s.leases[fieldLease].Annotations[recordKey] = "{"
		s.leases[fieldLease].ResourceVersion += "2"
	},
}

func TestALeaderRestoresTheRecordThatItRemembers(t *testing.T) {
	for name, lose := range leaseLosses {
		t.Run(name, func(t *testing.T) {
			store := newLeaseStore()
			l := midUpdate(t, store)
			stored := store.leases[fieldLease].Annotations[recordKey]
			lose(store)
			l.time.Step(10 * time.Second)
			l.evicts()
			rostertest.Same(t, "the Lease has a record", store.hasOutageIn(fieldLease), true)
			rostertest.Same(t, "the record", store.leases[fieldLease].Annotations[recordKey], stored)
		})
	}
}

func TestANewLeaderWithNoRecordCountsWhatItSees(t *testing.T) {
	edited := rostertest.Of(t, rostertest.Pool("field", "agent", debug+abc)).Pools[0].Find("a")
	claimOfA := func(l *leader, epoch int64) {
		claim := &ledger.Claim{
			Pod: ledger.PodRef{Namespace: "plant", Name: "a", UID: "a"}, Pool: "field", Agent: "a", Node: "n",
			Epoch: epoch, Revision: edited.Revision(), Needs: edited.Needs.Hash,
		}
		l.ledger.SetLease(ledger.Lease{Name: claim.LeaseName(), ResourceVersion: "2", Claim: claim})
	}
	unready := func(pod *corev1.Pod) { rostertest.SetReady(pod, corev1.ConditionFalse) }
	for name, test := range map[string]struct {
		prepare func(*leader)
		want    []string
	}{
		"a holder is stopping": {prepare: func(l *leader) { l.terminate("a") }},
		"its successor is being bound": {prepare: func(l *leader) {
			claimOfA(l, 1)
			l.ledger.DeletePod("a", true)
			l.ledger.SetPod(rostertest.Pod("next", "v1"))
			l.ledger.Assume(&ledger.Claim{Pod: ledger.PodRef{Namespace: "plant", Name: "next", UID: "next"}, Pool: "field", Agent: "a", Node: "n"})
		}},
		"its successor is not Ready": {prepare: func(l *leader) {
			claimOfA(l, 1)
			l.changePod("a", unready)
		}},
		"no pod is coming for an agent": {want: []string{"b"}, prepare: func(l *leader) {
			claimOfA(l, 1)
			l.ledger.DeletePod("a", true)
		}},
		"a holder from before the edit is not Ready": {want: []string{"b"}, prepare: func(l *leader) {
			claimOfA(l, 0)
			l.changePod("a", unready)
		}},
	} {
		for loss, lose := range leaseLosses {
			t.Run(name+", "+loss, func(t *testing.T) {
				store := newLeaseStore()
				midUpdate(t, store)
				lose(store)
				l := lead(t, store, debug+abc)
				test.prepare(l)
				l.evicts(test.want...)
			})
		}
	}
}
