package volumes

import (
	"context"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestANamespaceIsQueuedForRostersAndLeasesButNotForPods(t *testing.T) {
	newRoster := func() *roster.Roster { return rostertest.Of(t, rostertest.Pool("prod", "agent", "agents: [name: db]")) }
	fleet := ledger.New(newRoster())
	pool := fleet.Roster().Pools[0].PoolKey
	c := &Controller{config: Config{Ledger: fleet}, lastMarkInputs: map[roster.PoolKey]markInputs{}}
	queuesNamespace := func() (queued bool) {
		c.queue = controller.NewQueue("volumes", clock.RealClock{})
		c.queueNamespaceIfInputsChanged(pool)
		c.queue.Add(pool)
		// A key that is added while the queue runs comes after all that were due.
		last := roster.PoolKey{Name: "last"}
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		c.queue.Run(ctx, func(_ context.Context, key roster.PoolKey) (time.Duration, error) {
			switch key {
			case pool:
				c.queue.Add(last)
			case last:
				stop()
			default:
				queued = true
			}
			return 0, nil
		})
		return queued
	}
	rostertest.Same(t, "at first", queuesNamespace(), true)
	fleet.SetPod(rostertest.Pod("pod", "set"))
	rostertest.Same(t, "after a pod's event", queuesNamespace(), false)
	fleet.SetRoster(newRoster())
	rostertest.Same(t, "after an edit", queuesNamespace(), true)
	reset := &ledger.Claim{Pod: ledger.PodRef{Namespace: namespace}, Pool: pool.Name, Agent: agentName, Volumes: map[string]string{volumeName: ""}}
	fleet.SetLease(ledger.Lease{Name: reset.LeaseName(), Claim: reset})
	rostertest.Same(t, "after a reset", queuesNamespace(), true)
}

func TestWhichWaitingPodsMayBeReplaced(t *testing.T) {
	for name, edit := range map[string]func(*ledger.View, *corev1.Pod){
		"one that is getting nowhere": func(*ledger.View, *corev1.Pod) {},
		"not one that is assumed":     func(view *ledger.View, pod *corev1.Pod) { view.Assumed = map[types.UID]bool{pod.UID: true} },
		"not one that is nominated":   func(_ *ledger.View, pod *corev1.Pod) { pod.Status.NominatedNodeName = "n" },
		"not one that is terminating": func(_ *ledger.View, pod *corev1.Pod) { pod.DeletionTimestamp = &metav1.Time{} },
		"not one with no controller":  func(_ *ledger.View, pod *corev1.Pod) { pod.OwnerReferences = nil },
	} {
		view := &ledger.View{}
		pod := rostertest.Pod("pod", "set")
		edit(view, pod)
		rostertest.Same(t, name, mayReplaceWaitingPod(view, pod), !strings.HasPrefix(name, "not "))
	}
}
