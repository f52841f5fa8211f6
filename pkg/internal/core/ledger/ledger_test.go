package ledger

import (
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

var field = roster.PoolKey{Namespace: "plant", Name: "field"}

// rosterOf returns a roster with one pool of the agents a, b and c.
func rosterOf(t *testing.T, pool string) *roster.Roster {
	t.Helper()
	return poolsOf(t, pool+" agent a b c")
}

func grant(labels []string) roster.Grant {
	g := roster.Grant{}
	for _, label := range labels {
		g[label] = []assignment.Device{{Label: label, ID: label}}
	}
	return g
}

// podOf returns a pod that is stamped if agent is set, and bound if node is.
func podOf(name, node, agent string, devices ...string) *corev1.Pod {
	pod := &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: "plant", Name: name, UID: types.UID(name), Labels: map[string]string{"app": "agent"},
			OwnerReferences: []metav1.OwnerReference{{UID: "set", Controller: new(true)}},
		},
		Spec: corev1.PodSpec{NodeName: node, SchedulerName: roster.DefaultName},
	}
	if agent != "" {
		pod.Annotations = assignment.Assignment{Agent: agent, Pool: "field", Node: node, Devices: grant(devices)}.Annotations()
		pod.Annotations[assignment.EpochKey] = "7"
	}
	return pod
}

func claimOf(pod, ticket, agent string, devices ...string) *Claim {
	return &Claim{
		Pod: PodRef{"plant", pod, types.UID(pod)}, Ticket: ticket, Pool: "field", Agent: agent, Node: "n",
		Epoch: 7, Devices: grant(devices), Owner: "set",
	}
}

func leaseOf(claim *Claim, version int) Lease {
	return Lease{Name: claim.LeaseName(), UID: "lease", ResourceVersion: strconv.Itoa(version), Claim: claim}
}

// summary is a view in words.
type summary struct{ Holders, Impostors, Taken []string }

func summarize(l *Ledger) summary {
	v := l.View()
	var s summary
	for key, h := range v.Holders {
		s.Holders = append(s.Holders, key.Pool.Name+"/"+key.Name+"="+h.Pod.Name)
	}
	for _, impostor := range v.Impostors {
		s.Impostors = append(s.Impostors, impostor.Pod.Name)
	}
	for key := range v.Agents {
		s.Taken = append(s.Taken, key.Pool.Name+"/"+key.Name)
	}
	for key := range l.HeldDevices() {
		s.Taken = append(s.Taken, key.Node+":"+key.Label)
	}
	return s
}

func diffOf[T any](want, got T) string {
	return cmp.Diff(want, got, cmpopts.EquateEmpty(), cmpopts.SortSlices(func(a, b string) bool { return a < b }))
}

func expect[T any](t *testing.T, what string, want, got T) {
	t.Helper()
	if diff := diffOf(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestWhoHoldsWhat(t *testing.T) {
	type (
		pods   = []*corev1.Pod
		claims = []*Claim
		words  = []string
	)
	failed, terminating, foreign := podOf("p", "n", "a"), podOf("p", "n", "a"), podOf("p", "n", "a")
	failed.Status.Phase, terminating.DeletionTimestamp, foreign.Labels = corev1.PodFailed, &metav1.Time{}, nil
	succeeded := podOf("p", "n", "a", "tty")
	succeeded.Status.Phase = corev1.PodSucceeded
	stranger, beside := foreign.DeepCopy(), claimOf("p", "1", "a")
	stranger.Spec.SchedulerName, beside.Beside = "other", []string{"yard"}
	elsewhere := claimOf("p", "1", "b")
	elsewhere.Node = "m"

	for name, tc := range map[string]struct {
		pool   string
		pods   pods
		claims claims
		want   summary
	}{
		"a stamp and a ticket hold nothing": {"field", pods{podOf("p", "", "a")}, claims{claimOf("p", "1", "a")}, summary{}},
		"a failed pod holds nothing":        {"field", pods{failed}, claims{claimOf("p", "1", "a")}, summary{}},
		"nor does one that has succeeded":   {"field", pods{succeeded}, claims{claimOf("p", "1", "a", "tty")}, summary{}},
		"a pod outside a renamed pool blocks its agent without a Lease": {"yard", pods{foreign}, nil,
			summary{Taken: words{"field/a", "yard/a"}}},
		"our marks block outside a pool too":                   {"field", pods{foreign}, nil, summary{Taken: words{"field/a"}}},
		"another scheduler's pod outside a pool holds nothing": {"field", pods{stranger}, nil, summary{}},
		"a pod outside a renamed pool blocks its agent": {"yard", pods{foreign}, claims{claimOf("p", "1", "a")},
			summary{Holders: words{"field/a=p"}, Taken: words{"field/a", "yard/a"}}},
		"but not one that was there beside it": {"yard", pods{foreign}, claims{beside},
			summary{Holders: words{"field/a=p"}, Taken: words{"field/a"}}},
		"a terminating pod holds": {"field", pods{terminating}, claims{claimOf("p", "1", "a")},
			summary{Holders: words{"field/a=p"}, Taken: words{"field/a"}}},
		"marks hold without a Lease": {"field", pods{podOf("p", "n", "a", "tty")}, nil,
			summary{Holders: words{"field/a=p"}, Taken: words{"field/a", "n:tty"}}},
		"removed annotations free nothing": {"field", pods{podOf("p", "n", "")}, claims{claimOf("p", "1", "a", "tty")},
			summary{Holders: words{"field/a=p"}, Taken: words{"field/a", "n:tty"}}},
		"edited annotations block both agents": {"field", pods{podOf("p", "n", "b")}, claims{claimOf("p", "1", "a")},
			summary{Holders: words{"field/a=p"}, Taken: words{"field/a", "field/b"}}},
		"a renamed pool takes its holder over": {"yard", pods{podOf("p", "n", "a")}, claims{claimOf("p", "1", "a")},
			summary{Holders: words{"yard/a=p"}, Taken: words{"field/a", "yard/a"}}},
		"an earlier attempt is left out": {"field", pods{podOf("p", "n", "a")}, claims{claimOf("p", "1", "b", "tty"), claimOf("p", "2", "a")},
			summary{Holders: words{"field/a=p"}, Taken: words{"field/a"}}},
		"an edit cannot revive an earlier attempt": {"field", pods{podOf("p", "n", "b")}, claims{claimOf("p", "1", "b"), claimOf("p", "2", "a")},
			summary{Holders: words{"field/a=p"}, Taken: words{"field/a", "field/b"}}},
		"an attempt on another node makes no holder": {"field", pods{podOf("p", "n", "a")}, claims{elsewhere},
			summary{Holders: words{"field/a=p"}, Taken: words{"field/a", "field/b"}}},
		"an impostor of an agent": {"field", pods{podOf("p", "n", "a"), podOf("q", "n", "a")}, claims{claimOf("q", "1", "a")},
			summary{Holders: words{"field/a=q"}, Impostors: words{"p"}, Taken: words{"field/a"}}},
		"an impostor of a device": {"field", pods{podOf("p", "n", "b", "tty"), podOf("q", "n", "a", "tty")}, claims{claimOf("q", "1", "a", "tty")},
			summary{Holders: words{"field/a=q"}, Impostors: words{"p"}, Taken: words{"field/a", "field/b", "n:tty"}}},
	} {
		t.Run(name, func(t *testing.T) {
			l := New(rosterOf(t, tc.pool))
			for _, pod := range tc.pods {
				l.SetPod(pod)
			}
			for _, agent := range tc.claims {
				for _, claim := range agent.WithDevices() {
					l.SetLease(leaseOf(claim, 1))
				}
			}
			expect(t, "view", tc.want, summarize(l))
		})
	}
}

func TestAssume(t *testing.T) {
	for name, tc := range map[string]struct {
		then  func(*Ledger)
		claim *Claim
		want  bool
	}{
		"the same again":         {func(*Ledger) {}, claimOf("p", "", "a", "tty"), true},
		"an assumed agent":       {func(*Ledger) {}, claimOf("q", "", "a"), false},
		"an assumed device":      {func(*Ledger) {}, claimOf("q", "", "b", "tty"), false},
		"given back":             {func(l *Ledger) { l.Unassume("p") }, claimOf("q", "", "a", "tty"), true},
		"replaced":               {func(l *Ledger) { l.Assume(claimOf("p", "", "b")) }, claimOf("q", "", "a", "tty"), true},
		"its pod ended":          {func(l *Ledger) { l.DeletePod("p", true) }, claimOf("q", "", "a", "tty"), true},
		"its pod got another":    {func(l *Ledger) { l.SetPod(podOf("p", "n", "b")) }, claimOf("q", "", "a", "tty"), true},
		"for a pod that's bound": {func(l *Ledger) { l.SetPod(podOf("p", "n", "a")) }, claimOf("p", "", "b"), false},
		"for a pod that a list had missed": {func(l *Ledger) {
			l.SetLease(leaseOf(claimOf("p", "1", "a"), 1))
			l.DeletePod("p", false)
			l.SetPod(podOf("p", "", ""))
		}, claimOf("p", "", "a"), true},
	} {
		t.Run(name, func(t *testing.T) {
			l := New(rosterOf(t, "field"))
			l.Assume(claimOf("p", "", "a", "tty"))
			tc.then(l)
			expect(t, "assumed", tc.want, l.Assume(tc.claim))
		})
	}
}

func TestSuspendShowsInTheView(t *testing.T) {
	l := New(rosterOf(t, "field"))
	l.View()
	resume := l.Suspend(*claimOf("p", "1", "a"))
	expect(t, "suspended", summary{Taken: []string{"field/a"}}, summarize(l))
	resume()
	expect(t, "resumed", summary{}, summarize(l))
}

func TestALeaseKeepsItsLatestClaim(t *testing.T) {
	l, claim := New(rosterOf(t, "field")), claimOf("p", "2", "a")
	l.SetLease(leaseOf(claim, 10))
	l.SetLease(leaseOf(claimOf("q", "1", "a"), 9))
	l.SetLease(Lease{Name: claim.LeaseName(), UID: "lease", ResourceVersion: "11", Damaged: true})
	l.DeleteLease(claim.LeaseName(), "lease")
	want := &Lease{Name: claim.LeaseName(), UID: "lease", ResourceVersion: "11", Claim: claim, Damaged: true, Deleted: true}
	expect(t, "Lease", want, l.Lease(claim.LeaseName()))
}

func TestDrain(t *testing.T) {
	type agents = map[roster.AgentKey]bool
	l := New(rosterOf(t, "field"))
	for _, step := range []struct {
		name  string
		do    func()
		reset bool
		want  agents
	}{
		{"the first", func() { l.SetPod(podOf("p", "n", "a")) }, true, agents{field.Agent("a"): true}},
		{"no change", func() { l.SetPod(podOf("p", "n", "a")) }, false, nil},
		{"assumed", func() { l.Assume(claimOf("q", "", "b")) }, false, agents{field.Agent("b"): true}},
		{"ended", func() { l.DeletePod("p", true) }, false, agents{field.Agent("a"): false}},
		{"reloaded", func() { l.SetRoster(rosterOf(t, "field")) }, true, agents{field.Agent("b"): true}},
	} {
		step.do()
		got := l.Drain()
		expect(t, step.name+": reset", step.reset, got.Reset)
		if got.Reset {
			got.Agents = got.Taken
		}
		expect(t, step.name, step.want, got.Agents)
	}
}
