package claim

import (
	"errors"
	"strconv"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"
	clocktesting "k8s.io/utils/clock/testing"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

const nowMillis = 1000

func podOf(name, version string) *corev1.Pod {
	return &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: "plant", Name: name, UID: types.UID(name), ResourceVersion: version}}
}

func boundPod(agent, epoch string) *corev1.Pod {
	pod := podOf("old", "20")
	pod.Spec.NodeName = "n"
	pod.Annotations = map[string]string{assignment.AgentKey: agent, assignment.PoolKey: "field", assignment.EpochKey: epoch}
	return pod
}

func claimOf(pod, ticket, agent string) *ledger.Claim {
	return &ledger.Claim{Pod: ledger.RefTo(podOf(pod, "")), Ticket: ticket, Pool: "field", Agent: agent, Node: "n", Epoch: 7}
}

func leaseOf(t *testing.T, claim *ledger.Claim) *coordinationv1.Lease {
	t.Helper()
	lease, err := encode("leases", claim, time.Time{})
	if err != nil {
		t.Fatal(err)
	}
	lease.ResourceVersion = "1"
	return lease
}

// cluster is a fake API server whose writes return new versions. It checks no preconditions.
type cluster struct {
	*Client
	fake *fake.Clientset
	// admit may change a pod after each patch.
	admit func(*corev1.Pod)
}

func newCluster(t *testing.T, pods []*corev1.Pod, claims ...*ledger.Claim) *cluster {
	t.Helper()
	var objects []runtime.Object
	for _, pod := range pods {
		objects = append(objects, pod)
	}
	l := ledger.New(rostertest.WithArgs(t, "leaseNamespace: leases, pools: ["+rostertest.Pool("field", "agent", "agents: [name: a, name: b]")+"]"))
	for _, claim := range claims {
		objects = append(objects, leaseOf(t, claim))
		l.SetLease(ledger.DecodeLease(leaseOf(t, claim)))
	}
	c := &cluster{fake: fake.NewSimpleClientset(objects...), admit: func(*corev1.Pod) {}}
	c.Client = NewClient(c.fake, l, clocktesting.NewFakePassiveClock(time.UnixMilli(nowMillis)))
	version, react := 100, clienttesting.ObjectReaction(c.fake.Tracker())
	c.fake.PrependReactor("*", "*", func(action clienttesting.Action) (bool, runtime.Object, error) {
		_, object, err := react(action)
		if err != nil || action.GetVerb() == "get" {
			return true, object, err
		}
		version++
		object.(metav1.Object).SetResourceVersion(strconv.Itoa(version))
		if pod, ok := object.(*corev1.Pod); ok {
			c.admit(pod)
		}
		return true, object, c.fake.Tracker().Update(action.GetResource(), object, action.GetNamespace())
	})
	return c
}

// attemptOf returns an attempt to give agent a to pod.
func attemptOf(pod *corev1.Pod) *Attempt {
	return &Attempt{
		Pod: pod, Node: "n", Claim: claimOf(pod.Name, "", "a"), Wanted: func(*corev1.Pod) bool { return true },
		Assignment: assignment.Assignment{Agent: "a", Pool: "field", Node: "n"},
	}
}

func (c *cluster) stored(t *testing.T) *ledger.Claim {
	t.Helper()
	lease, err := c.fake.CoordinationV1().Leases("leases").Get(t.Context(), "agent.plant.field.a", metav1.GetOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return ledger.DecodeLease(lease).Claim
}

func TestTicketStates(t *testing.T) {
	type outcome struct {
		Held, Voided bool
		Pod          string
		Epoch        int64
	}
	dead, live, held := outcome{Pod: "new", Epoch: nowMillis}, outcome{Voided: true, Pod: "new", Epoch: nowMillis}, outcome{Held: true, Pod: "old", Epoch: 7}
	replaced, succeeded, failed := boundPod("a", "7"), boundPod("a", "7"), boundPod("a", "7")
	replaced.UID, succeeded.Status.Phase, failed.Status.Phase = "other", corev1.PodSucceeded, corev1.PodFailed

	// The Lease of agent a names pod "old" at version 10.
	for name, tc := range map[string]struct {
		old     *corev1.Pod
		witness *ledger.Claim
		want    outcome
	}{
		"gone":                               {nil, nil, dead},
		"replaced under its name":            {replaced, nil, dead},
		"succeeded":                          {succeeded, nil, dead},
		"failed":                             {failed, nil, dead},
		"unbound at another version":         {podOf("old", "11"), nil, dead},
		"unbound at the ticket":              {podOf("old", "10"), nil, live},
		"bound":                              {boundPod("a", "7"), nil, held},
		"bound, annotations removed":         {boundPod("", ""), nil, held},
		"bound, annotations edited":          {boundPod("b", "7"), nil, held},
		"bound with another agent":           {boundPod("b", "7"), claimOf("old", "12", "b"), dead},
		"bound, witness of another epoch":    {boundPod("b", "6"), claimOf("old", "12", "b"), held},
		"bound, witness for another pod":     {boundPod("b", "7"), claimOf("other", "12", "b"), held},
		"bound, witness of an older attempt": {boundPod("b", "7"), claimOf("old", "9", "b"), held},
	} {
		t.Run(name, func(t *testing.T) {
			pods, claims := []*corev1.Pod{podOf("new", "30")}, []*ledger.Claim{claimOf("old", "10", "a")}
			if tc.old != nil {
				pods = append(pods, tc.old)
			}
			if tc.witness != nil {
				claims = append(claims, tc.witness)
			}
			c := newCluster(t, pods, claims...)
			var got outcome
			c.admit = func(pod *corev1.Pod) { got.Voided = got.Voided || pod.Annotations[voidKey] == "10" }
			// Missing from a list is no proof that a pod has ended.
			c.ledger.DeletePod("old", false)

			err := c.Prepare(t.Context(), attemptOf(pods[0]))
			got.Held = errors.As(err, new(*HeldError))
			if err != nil && !got.Held {
				t.Fatal(err)
			}
			stored := c.stored(t)
			got.Pod, got.Epoch = stored.Pod.Name, stored.Epoch
			if diff := cmp.Diff(tc.want, got); diff != "" {
				t.Errorf("outcome (-want +got):\n%s", diff)
			}
		})
	}
}

func TestAnAssignmentChangedOnAdmissionIsRefused(t *testing.T) {
	pod := podOf("new", "30")
	c := newCluster(t, []*corev1.Pod{pod})
	c.admit = func(pod *corev1.Pod) { delete(pod.Annotations, assignment.AssignmentKey) }
	if err := c.Prepare(t.Context(), attemptOf(pod)); err == nil {
		t.Error("the pod was prepared without its assignment")
	}
}

func TestAPodThatLeavesItsPoolGivesItsLeasesBack(t *testing.T) {
	leaver, next := podOf("leaver", "30"), podOf("next", "31")
	c := newCluster(t, []*corev1.Pod{leaver, next})
	a := attemptOf(leaver)
	a.Claim.Devices = roster.Grant{"port": {{Label: "tty"}}}
	if err := c.Prepare(t.Context(), a); err != nil {
		t.Fatal(err)
	}
	plain := &Attempt{Pod: a.Pod, Node: "n", Wanted: a.Wanted}
	if err := c.Prepare(t.Context(), plain); err != nil {
		t.Fatal(err)
	}
	plain.Pod.Spec.NodeName = "n"
	if _, err := c.fake.CoreV1().Pods("plant").Update(t.Context(), plain.Pod, metav1.UpdateOptions{}); err != nil {
		t.Fatal(err)
	}
	b := attemptOf(next)
	b.Claim.Devices = a.Claim.Devices
	if err := c.Prepare(t.Context(), b); err != nil {
		t.Fatal(err)
	}
	if a.epoch != nowMillis || b.epoch <= a.epoch {
		t.Errorf("epochs are %d and %d; want %d and a greater one", a.epoch, b.epoch, nowMillis)
	}
}

func TestDecode(t *testing.T) {
	for name, tc := range map[string]struct {
		claim   func(*ledger.Claim)
		lease   func(*coordinationv1.Lease)
		damaged bool
	}{
		"an agent":                       {},
		"a device":                       {claim: func(c *ledger.Claim) { c.Device = "tty.example.com/A1" }},
		"one above what a pod can show":  {claim: func(c *ledger.Claim) { c.Epoch = 1 << 52 }},
		"an epoch that JSON would round": {claim: func(c *ledger.Claim) { c.Epoch = 1 << 53 }, damaged: true},
		"a negative epoch":               {claim: func(c *ledger.Claim) { c.Epoch = -1 }, damaged: true},
		"no UID":                         {claim: func(c *ledger.Claim) { c.Pod.UID = "" }, damaged: true},
		"an invalid pod name":            {claim: func(c *ledger.Claim) { c.Pod.Name = "a/b" }, damaged: true},
		"no claim":                       {lease: func(l *coordinationv1.Lease) { l.Annotations = nil }, damaged: true},
		"another Lease's claim":          {lease: func(l *coordinationv1.Lease) { l.Name += "x" }, damaged: true},
	} {
		t.Run(name, func(t *testing.T) {
			claim := claimOf("p", "10", "a")
			if tc.claim != nil {
				tc.claim(claim)
			}
			lease := leaseOf(t, claim)
			if tc.lease != nil {
				tc.lease(lease)
			}
			want := ledger.Lease{Name: lease.Name, ResourceVersion: "1", Damaged: tc.damaged}
			if !tc.damaged {
				want.Claim = claim
			}
			if diff := cmp.Diff(want, ledger.DecodeLease(lease)); diff != "" {
				t.Errorf("Lease (-want +got):\n%s", diff)
			}
		})
	}
}
