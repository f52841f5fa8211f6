package integration

import (
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

// quiet is long enough for several passes of every controller.
const quiet = 1500 * time.Millisecond

// longQuiet also outlasts the longest rest that a controller takes between two passes.
const longQuiet = 6 * time.Second

// evictions counts the pods that the fleet's schedulers have evicted.
func (f *fleet) evictions() int {
	pods := map[string]bool{}
	for _, s := range f.schedulers {
		for _, r := range s.Requests(func(r proxy.Request) bool { return r.Is("create", "pods/eviction") && r.Status == http.StatusCreated }) {
			pods[r.Name] = true
		}
	}
	return len(pods)
}

func (f *fleet) awaitEvictions(count int) {
	f.t.Helper()
	f.await(func() error { return equal("evictions", f.evictions(), count) })
}

// wantQuiet checks that exactly those agents have lost the pod that they had, that
// the scheduler has evicted that many pods, and that it stays so.
func (f *fleet) wantQuiet(before holders, evictions int, replaced ...string) {
	f.t.Helper()
	f.remains(quiet, func() error {
		return errors.Join(equal("evictions", f.evictions(), evictions), equal("agents whose pod was replaced", f.holders().replaced(before), replaced))
	})
}

// awaitImage waits until count agents are Ready, and no other image is left running.
func (f *fleet) awaitImage(image string, count int) (h holders) {
	f.t.Helper()
	f.await(func() error {
		h = f.holders()
		for agent, pod := range h {
			if got := pod.Spec.Containers[0].Image; got != image || !isReady(pod) {
				return fmt.Errorf("%s runs %s, and Ready is %v", agent, got, isReady(pod))
			}
		}
		return equal("holders", len(h), count)
	})
	return h
}

func (f *fleet) setImage(image string) {
	f.t.Helper()
	f.kubectl("set", "image", "deployment/agent", "agent="+image)
}

// fewestReady returns the fewest agents that were Ready at once, since the first time that count were.
func (f *fleet) fewestReady(count int) int {
	ready, fewest := map[types.UID]bool{}, -1
	for _, version := range f.history() {
		delete(ready, version.UID)
		if !version.deleted && isReady(version.Pod) {
			ready[version.UID] = true
		}
		if (fewest < 0 && len(ready) == count) || len(ready) < fewest {
			fewest = len(ready)
		}
	}
	return fewest
}

type rolloutSize struct {
	replicas, placeable int
	// own is how many holders the Deployment takes by itself, and down how many are down under a bad image.
	own, down int
}

// startRollout runs a fleet in which each agent has the one port of its node, and all the room.
func startRollout(t *testing.T, size rolloutSize) (*fleet, holders) {
	f := newFleet(t)
	for i := 1; i <= size.placeable; i++ {
		f.create(cluster.Node(fmt.Sprint("n", i), 1, fmt.Sprint("rs232=", i)))
	}
	f.run(fmt.Sprintf(`agents: [{name: "agent{1..%d}", devices: [{name: port, label: rs232, values: ["${index}"]}]}]`, size.replicas))
	f.deploy(size.replicas)
	return f, f.awaitImage("v1", size.placeable)
}

// breakRollout ships an image that never turns Ready, and returns the holders that it left alone.
func (f *fleet) breakRollout(size rolloutSize, before holders) holders {
	f.t.Helper()
	// The Deployment drops the unready pods of its oldest ReplicaSet first.
	f.awaitNextSecond()
	f.setImage(cluster.NeverReady)
	var hit []string
	f.await(func() error {
		h := f.holders()
		hit = h.replaced(before)
		return errors.Join(equal("holders", len(h), size.placeable), equal("agents hit", len(hit), size.down))
	})
	f.wantQuiet(before, size.down-size.own, hit...)
	spared := maps.Clone(before)
	maps.DeleteFunc(spared, func(agent string, _ *corev1.Pod) bool { return slices.Contains(hit, agent) })
	return spared
}

func TestRollouts(t *testing.T) {
	t.Parallel()
	for _, size := range []rolloutSize{{1, 1, 0, 1}, {2, 2, 0, 1}, {3, 3, 0, 1}, {10, 10, 2, 2}, {10, 8, 0, 1}} {
		// How often the scheduler must step in for a whole rollout.
		handovers := size.placeable
		if size.own > 0 {
			handovers = 0
		}
		name := fmt.Sprintf("%d of %d/", size.placeable, size.replicas)
		t.Run(name+"restart", func(t *testing.T) {
			f, before := startRollout(t, size)
			f.kubectl("rollout", "restart", "deployment/agent")
			f.await(func() error { return equal("replaced", f.holders().replaced(before), before.agents()) })
			f.wantQuiet(f.awaitImage("v1", size.placeable), handovers)
			f.must(equal("fewest Ready", f.fewestReady(size.placeable), size.placeable-size.down))
			if size.placeable == size.replicas {
				f.kubectl("rollout", "status", "deployment/agent", "--timeout=60s")
			}
		})
		t.Run(name+"bad then undo", func(t *testing.T) {
			f, before := startRollout(t, size)
			spared := f.breakRollout(size, before)
			f.kubectl("rollout", "undo", "deployment/agent")
			f.awaitImage("v1", size.placeable)
			f.wantQuiet(spared, 2*(size.down-size.own))
		})
		t.Run(name+"bad then fix", func(t *testing.T) {
			f, before := startRollout(t, size)
			f.breakRollout(size, before)
			f.setImage("v2")
			f.wantQuiet(f.awaitImage("v2", size.placeable), size.down-size.own+handovers)
			f.must(equal("fewest Ready", f.fewestReady(size.placeable), size.placeable-size.down))
		})
	}
}

func (f *fleet) editDeployment(change func(*appsv1.Deployment)) {
	f.t.Helper()
	edit(f, cluster.Deployment(f.ns, "agent", 0), change)
}

func TestAnImageThatFitsNoNode(t *testing.T) {
	t.Parallel()
	for _, size := range []rolloutSize{{3, 3, 0, 0}, {10, 10, 2, 2}} {
		for _, recovery := range []string{"undo", "fix"} {
			t.Run(fmt.Sprint(size.replicas, "/", recovery), func(t *testing.T) {
				f, before := startRollout(t, size)
				f.kubectl("set", "resources", "deployment/agent", "--requests=cpu=64")
				f.awaitEvent("RolloutBlocked", "Revision 2 of Deployment agent cannot roll out: its pod would fit no node")
				spared := f.awaitHolders(size.placeable - size.own)
				f.wantQuiet(spared, 0)
				f.must(equal("holders that are new", before.replaced(spared), nil))
				if recovery == "undo" {
					f.kubectl("rollout", "undo", "deployment/agent")
					f.awaitImage("v1", size.placeable)
					f.wantQuiet(spared, 0)
					return
				}
				f.editDeployment(func(d *appsv1.Deployment) { d.Spec.Template = cluster.Template("agent"); image("v2")(&d.Spec.Template) })
				f.awaitImage("v2", size.placeable)
			})
		}
	}
}

func TestARevisionThatOnlyAnotherFilterRejectsCostsNoEviction(t *testing.T) {
	f, before := startRollout(t, rolloutSize{replicas: 2, placeable: 2})
	f.editDeployment(func(d *appsv1.Deployment) {
		d.Spec.Template.Spec.Affinity = &corev1.Affinity{PodAffinity: &corev1.PodAffinity{
			RequiredDuringSchedulingIgnoredDuringExecution: onHostOf("absent"),
		}}
	})
	f.awaitEvent("RolloutBlocked", "its pod would fit no node", "didn't match pod affinity rules")
	f.wantQuiet(before, 0)

	f.editDeployment(func(d *appsv1.Deployment) { d.Spec.Template.Spec.Affinity = nil; image("v2")(&d.Spec.Template) })
	f.wantQuiet(f.awaitImage("v2", 2), 2)
}

func TestARevisionThatStopsFittingDuringAHandoverCostsOneEviction(t *testing.T) {
	f, before := startRollout(t, rolloutSize{replicas: 2, placeable: 2})
	backend := f.bystander("backend", "backend", "n2")
	backend.Spec.Containers[0].Resources = corev1.ResourceRequirements{}
	f.create(backend)
	thaw := f.Kubelets.Freeze(before["agent2"])
	f.editDeployment(func(d *appsv1.Deployment) {
		d.Spec.Template.Spec.Affinity = &corev1.Affinity{PodAffinity: &corev1.PodAffinity{
			RequiredDuringSchedulingIgnoredDuringExecution: onHostOf("backend"),
		}}
	})
	f.awaitEvictions(1)
	f.must(f.Objects.Delete(f.ctx, backend, client.GracePeriodSeconds(0)))
	thaw()
	f.awaitEvent("RolloutBlocked", "its pod could not be placed when agent2 was free, so an old pod took the agent back")
	f.awaitImage("v1", 2)
	f.wantQuiet(before, 1, "agent2")

	// A new leader knows it too, and does not try again although the pod would now fit.
	f.schedulers[0].kill()
	backend.ResourceVersion = ""
	f.create(backend)
	f.lead(noElection)
	f.wantQuiet(before, 1, "agent2")

	f.editDeployment(func(d *appsv1.Deployment) { d.Spec.Template.Spec.Affinity = nil; image("v2")(&d.Spec.Template) })
	f.wantQuiet(f.awaitImage("v2", 2), 3)
}

func TestADrainDoesNotSpreadABadImage(t *testing.T) {
	size := rolloutSize{10, 10, 2, 2}
	f, before := startRollout(t, size)
	spared := f.breakRollout(size, before)
	for _, agent := range spared.agents()[:3] {
		f.must(f.Objects.Delete(f.ctx, spared[agent], client.GracePeriodSeconds(0)))
		f.must(equal("the successor's image", f.awaitSuccessor(spared[agent]).Spec.Containers[0].Image, "v1"))
	}
}

func TestMaxUnavailableZeroEvictsNothing(t *testing.T) {
	f, before := startRollout(t, rolloutSize{replicas: 2, placeable: 2})
	limit := func(n int32) {
		f.editDeployment(func(d *appsv1.Deployment) { d.Spec.Strategy.RollingUpdate.MaxUnavailable = new(intstr.FromInt32(n)) })
	}
	limit(0)
	f.setImage("v2")
	f.must(equal("regarding", f.awaitEvent("RolloutBlocked", "its maxUnavailable is 0", "Set maxUnavailable to 1").Regarding.Kind, "Deployment"))
	f.wantQuiet(before, 0)
	limit(1)
	f.wantQuiet(f.awaitImage("v2", 2), 0)
}

// budget creates a disruption budget that allows no eviction.
func (f *fleet) budget() *policyv1.PodDisruptionBudget {
	f.t.Helper()
	budget := &policyv1.PodDisruptionBudget{
		ObjectMeta: metav1.ObjectMeta{Namespace: f.ns, Name: "strict"},
		Spec:       policyv1.PodDisruptionBudgetSpec{Selector: appSelector("agent"), MinAvailable: new(intstr.FromInt32(100))},
	}
	f.create(budget)
	f.await(func() error {
		return errors.Join(f.Objects.Get(f.ctx, client.ObjectKeyFromObject(budget), budget), equal("observed", budget.Status.ObservedGeneration, 1))
	})
	return budget
}

func TestABudgetHoldsUpAHandover(t *testing.T) {
	f, before := startRollout(t, rolloutSize{replicas: 2, placeable: 2})
	budget, s := f.budget(), f.schedulers[0]
	f.setImage("v2")
	f.awaitEvent("RolloutBlocked", "a disruption budget refuses the eviction", "strict")
	f.await(func() error {
		isRefusedDryRun := func(r proxy.Request) bool {
			return r.DryRun && r.Resource == "pods/eviction" && r.Status == http.StatusTooManyRequests
		}
		return equal("retried without effect", len(s.Requests(isRefusedDryRun)) > 0, true)
	})
	f.wantQuiet(before, 0)
	f.must(equal("reports", len(s.Audit("RolloutBlocked")), 1))

	f.must(f.Objects.Delete(f.ctx, budget))
	f.wantQuiet(f.awaitImage("v2", 2), 2)
}

func TestKillingTheLeaderInAHandoverStillGivesTheAgentToTheNewPod(t *testing.T) {
	f, before := startRollout(t, rolloutSize{replicas: 3, placeable: 3})
	thaw := f.Kubelets.Freeze(before["agent3"])
	f.setImage("v2")
	f.awaitEvent("AgentEvicted", "Revision 2 of Deployment agent takes agent3 over")
	f.schedulers[0].kill()
	thaw()
	f.await(func() error { return equal("unbound pods", len(f.unbound()), 2) })

	f.lead(noElection)
	f.wantQuiet(f.awaitImage("v2", 3), 3)
	f.must(equal("fewest Ready", f.fewestReady(3), 2))
}
