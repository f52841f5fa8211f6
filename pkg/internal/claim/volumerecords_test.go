package claim

import (
	"errors"
	"maps"
	"testing"

	coordinationv1 "k8s.io/api/coordination/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	clienttesting "k8s.io/client-go/testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestAResetGoesPastAChangeOfTheLeaseOnlyIfThatLeavesItsHolderAndVolumes(t *testing.T) {
	for name, test := range map[string]struct {
		change func(*ledger.Claim)
		want   string
	}{
		"the holder's end is noted": {func(claim *ledger.Claim) { claim.Ended = true }, ""},
		"another pod has the agent": {func(claim *ledger.Claim) { claim.Pod.UID = "next" }, "lost"},
		"it has another volume":     {func(claim *ledger.Claim) { claim.Volumes = map[string]string{"data": "found"} }, "found"},
	} {
		t.Run(name, func(t *testing.T) {
			judged := claimOf("old", "10", "a")
			judged.Volumes = map[string]string{"data": "lost"}
			c := newCluster(t, nil, judged)
			later := *judged
			test.change(&later)
			leases := c.fake.CoordinationV1().Leases("leases")
			if _, err := leases.Update(t.Context(), leaseOf(t, &later), metav1.UpdateOptions{}); err != nil {
				t.Fatal(err)
			}
			c.fake.PrependReactor("update", "leases", func(action clienttesting.Action) (bool, runtime.Object, error) {
				isStale := action.(clienttesting.UpdateAction).GetObject().(metav1.Object).GetResourceVersion() == "1"
				return isStale, nil, apierrors.NewConflict(coordinationv1.Resource("leases"), "", errors.New("it has been modified"))
			})

			err := c.ResetVolumes(t.Context(), judged.AgentKey(), map[string][]string{"data": {"lost"}}, nil)
			rostertest.Same(t, "whether it conflicts", apierrors.IsConflict(err), test.want != "")
			stored, err := leases.Get(t.Context(), judged.LeaseName(), metav1.GetOptions{})
			if err != nil {
				t.Fatal(err)
			}
			rostertest.Same(t, "the recorded volume", ledger.DecodeLease(stored).Claim.Volumes["data"], test.want)
		})
	}
}

func TestARecordedVolumeTakesThePlaceOfAStatefulSetsClaim(t *testing.T) {
	claimed := claimOf("set-0", "10", "a")
	claimed.OrdinalClaims = map[string]types.UID{"data": "adopted", "logs": "kept"}
	c := newCluster(t, nil, claimed)
	if err := c.RecordVolumes(t.Context(), c.ledger.Lease(claimed.LeaseName()), map[string]string{"data": "disk"}); err != nil {
		t.Fatal(err)
	}
	left := c.ledger.Lease(claimed.LeaseName()).Claim.OrdinalClaims
	if !maps.Equal(left, map[string]types.UID{"logs": "kept"}) {
		t.Errorf("the Lease still records %v", left)
	}
}
