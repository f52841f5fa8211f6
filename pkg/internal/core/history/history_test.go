package history

import (
	"fmt"
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

func TestEachWayToEndHasItsCause(t *testing.T) {
	const byAPI = "EvictionByEvictionAPI"
	ours := Eviction{Cause: "Outdated"}
	failover := Eviction{Cause: "Failover", ByDeletion: true}
	for name, tt := range map[string]struct {
		disruption  string
		terminating bool
		status      corev1.PodStatus
		planned     Eviction
		want        Ending
	}{
		"our eviction":                    {disruption: byAPI, terminating: true, planned: ours, want: Ending{Evicted, "Outdated"}},
		"our deletion":                    {terminating: true, planned: failover, want: Ending{Evicted, "Failover"}},
		"a deletion before ours":          {terminating: true, planned: ours, want: Ending{Cause: Deleted}},
		"a drain":                         {disruption: byAPI, terminating: true, want: Ending{Cause: Drained}},
		"a preemption":                    {disruption: "PreemptionByScheduler", terminating: true, planned: ours, want: Ending{Cause: Preempted}},
		"a node's shutdown":               {disruption: "TerminationByKubelet", status: corev1.PodStatus{Phase: corev1.PodFailed}, want: Ending{Cause: KubeletEvicted}},
		"a full emptyDir":                 {status: corev1.PodStatus{Phase: corev1.PodFailed, Reason: "Evicted"}, want: Ending{Cause: KubeletEvicted}},
		"a taint":                         {disruption: "DeletionByTaintManager", terminating: true, want: Ending{Cause: Tainted}},
		"a deleted node":                  {disruption: "DeletionByPodGC", status: corev1.PodStatus{Phase: corev1.PodFailed}, want: Ending{Cause: NodeGone}},
		"a deleted pod that exits with 0": {terminating: true, status: corev1.PodStatus{Phase: corev1.PodSucceeded}, want: Ending{Cause: Deleted}},
		"a Job's end":                     {status: corev1.PodStatus{Phase: corev1.PodSucceeded}, want: Ending{Cause: Completed}},
		"a Job's failure":                 {status: corev1.PodStatus{Phase: corev1.PodFailed}, want: Ending{Cause: Failed}},
		"no sign":                         {status: corev1.PodStatus{Phase: corev1.PodRunning}, planned: failover, want: Ending{Cause: Unknown}},
	} {
		pod := &corev1.Pod{Status: tt.status}
		if tt.terminating {
			pod.DeletionTimestamp = &metav1.Time{}
		}
		if tt.disruption != "" {
			pod.Status.Conditions = []corev1.PodCondition{{Type: corev1.DisruptionTarget, Status: corev1.ConditionTrue, Reason: tt.disruption}}
		}
		if got := SignsOf(pod).Ending(tt.planned); got != tt.want {
			t.Errorf("%s: got %v, want %v", name, got, tt.want)
		}
	}
}

func summarize(tenures []Tenure) (words []string) {
	for _, tenure := range tenures {
		words = append(words, string(tenure.UID)+string(tenure.Cause))
	}
	return words
}

func TestMergeKeepsTheBestAccountInEitherOrder(t *testing.T) {
	accounts := []Tenure{
		{UID: "b", Epoch: 2}, {UID: "b", Epoch: 2, Ending: Ending{Cause: Unknown}},
		{UID: "a", Epoch: 1, Ending: Ending{Cause: Drained}}, {UID: "a", Epoch: 1, Ending: Ending{Cause: Unknown}}, {UID: "c", Epoch: 3},
	}
	for range 2 {
		if got := summarize(Merge(accounts)); !slices.Equal(got, []string{"aDrained", "bUnknown", "c"}) {
			t.Errorf("got %v", got)
		}
		slices.Reverse(accounts)
	}
}

func TestOnlyTheLastTenOfThirtyDaysAreKept(t *testing.T) {
	const day = 24 * time.Hour
	start := time.Unix(1_800_000_000, 0)
	var tenures []Tenure
	for i := range 12 {
		tenures = append(tenures, Tenure{UID: types.UID(fmt.Sprint(i)), Until: start.Add(time.Duration(i) * day).Unix()})
	}
	tenures[11].Until = 0
	for age, want := range map[time.Duration]string{12 * day: "[2 3 4 5 6 7 8 9 10 11]", 39 * day: "[9 10 11]", 400 * day: "[11]"} {
		if got := fmt.Sprint(summarize(Recent(tenures, start.Add(age)))); got != want {
			t.Errorf("after %s: got %s, want %s", age, got, want)
		}
	}
}

func TestTheOldestGoWhenTheAnnotationIsFull(t *testing.T) {
	tenures := []Tenure{{UID: "a"}, {UID: "b"}, {UID: "c"}}
	whole := len(Encode(tenures, MaxBytes))
	for room, want := range map[int]string{whole: "[a b c]", whole - 1: "[b c]", 10: "[]"} {
		if got := fmt.Sprint(summarize(Decode(Encode(tenures, room)))); got != want {
			t.Errorf("in %d bytes: got %s, want %s", room, got, want)
		}
	}
}
