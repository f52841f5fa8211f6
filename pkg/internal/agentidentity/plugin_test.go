package agentidentity

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-logr/logr/funcr"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes/fake"
	ktesting "k8s.io/client-go/testing"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/events"
	klog "k8s.io/klog/v2"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler"
	schedulerconfig "k8s.io/kubernetes/pkg/scheduler/apis/config"
	"k8s.io/kubernetes/pkg/scheduler/apis/config/latest"
	schedulercache "k8s.io/kubernetes/pkg/scheduler/backend/cache"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	frameworkplugins "k8s.io/kubernetes/pkg/scheduler/framework/plugins"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"
	frameworkruntime "k8s.io/kubernetes/pkg/scheduler/framework/runtime"
	clocktesting "k8s.io/utils/clock/testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	corestatus "agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit/fittest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

// rig is the plugin in a real framework with the stock plugins, on a fake API server.
type rig struct {
	t         *testing.T
	ctx       context.Context
	api       *fake.Clientset
	clock     *clocktesting.FakeClock
	plugin    *Plugin
	framework framework.Framework
	pods      cache.Store
	// log has the lines up to -v=4.
	mu  sync.Mutex
	log []string

	fwk.PodNominator
	activated []string
}

func (*rig) NominatedPodsForNode(string) []fwk.PodInfo { return nil }

func (r *rig) Activate(_ klog.Logger, pods map[string]*corev1.Pod) {
	r.activated = append(r.activated, slices.Sorted(maps.Keys(pods))...)
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func newRig(t *testing.T, pool string, nodes ...*corev1.Node) *rig {
	t.Helper()
	r := &rig{t: t, api: fake.NewClientset(), clock: clocktesting.NewFakeClock(time.Unix(1_800_000_000, 0))}
	r.ctx = klog.NewContext(t.Context(), funcr.New(func(_, line string) {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.log = append(r.log, line)
	}, funcr.Options{Verbosity: 4}))
	r.api.PrependReactor("create", "pods", func(action ktesting.Action) (bool, runtime.Object, error) {
		return action.GetSubresource() == "binding", nil, nil
	})
	factory, l := informers.NewSharedInformerFactory(r.api, 0), ledger.New(rostertest.Of(t, rostertest.Pool("field", "agent", pool)))
	r.pods = factory.Core().V1().Pods().Informer().GetStore()
	families, err := watch.NewOwners(r.api, factory)
	r.must(err)

	config, err := latest.Default()
	r.must(err)
	profile := &config.Profiles[0]
	profile.Plugins.MultiPoint.Enabled = append(slices.DeleteFunc(profile.Plugins.MultiPoint.Enabled, func(p schedulerconfig.Plugin) bool {
		return p.Name == names.DefaultPreemption || p.Name == names.DynamicResources
	}), schedulerconfig.Plugin{Name: Name})
	profile.Plugins.Bind.Enabled = []schedulerconfig.Plugin{{Name: Name}}
	registry := frameworkplugins.NewInTreeRegistry()
	registry[Name] = func(_ context.Context, _ runtime.Object, handle fwk.Handle) (fwk.Plugin, error) {
		recorder := audit.NewRecorder(klog.Logger{}, &events.FakeRecorder{}, "leases")
		r.plugin, err = New(klog.Logger{}, handle, l, claim.NewClient(r.api, l, r.clock), families, recorder, corestatus.NewBoard(recorder.ProblemBegan), r.clock)
		return r.plugin, err
	}
	simulator := fittest.Simulator(t)
	r.framework, err = frameworkruntime.NewFramework(r.ctx, registry, profile,
		frameworkruntime.WithInformerFactory(factory), frameworkruntime.WithSnapshotSharedLister(schedulercache.NewSnapshot(nil, nodes)),
		frameworkruntime.WithPodNominator(r), frameworkruntime.WithPodActivator(r))
	r.must(err)
	r.plugin.Connect(fittest.Profile(t), simulator, func(*corev1.Pod) bool { return false })
	r.plugin.Lead()
	return r
}

// pod creates a pod without a controller, which all the caches see.
func (r *rig) pod(name string) *corev1.Pod {
	r.t.Helper()
	pod := rostertest.Pod(name, "")
	pod.OwnerReferences, pod.ResourceVersion = nil, "1"
	r.must(errors.Join(r.api.Tracker().Add(pod), r.pods.Add(pod)))
	r.plugin.ledger.SetPod(pod)
	return pod
}

func (r *rig) search(pod *corev1.Pod) (fwk.CycleState, string, error) {
	state := framework.NewCycleState()
	result, err := r.plugin.SchedulePod(func(context.Context, framework.Framework, fwk.CycleState, *framework.QueuedPodInfo) (scheduler.ScheduleResult, error) {
		return scheduler.ScheduleResult{}, &framework.FitError{Pod: pod}
	})(r.ctx, r.framework, state, &framework.QueuedPodInfo{PodInfo: &framework.PodInfo{Pod: pod}})
	return state, result.SuggestedHost, err
}

// schedule takes a pod through both cycles, and returns "agent on node" or what went wrong.
func (r *rig) schedule(pod *corev1.Pod) string {
	state, node, err := r.search(pod)
	if err != nil {
		return err.Error()
	}
	for _, step := range []func(context.Context, fwk.CycleState, *corev1.Pod, string) *fwk.Status{r.plugin.Reserve, r.plugin.PreBind, r.plugin.Bind} {
		if status := step(r.ctx, state, pod, node); !status.IsSuccess() {
			r.plugin.Unreserve(r.ctx, state, pod, node)
			return status.Message()
		}
	}
	c, _ := readCycle(state)
	return c.attempt.Claim.Agent + " on " + node
}

// writes returns the API server's writes since it was last called.
func (r *rig) writes() (writes []string) {
	for _, action := range r.api.Actions() {
		if action.GetVerb() != "get" {
			writes = append(writes, path.Join(action.GetVerb()+" "+action.GetResource().Resource, action.GetSubresource()))
		}
	}
	r.api.ClearActions()
	return writes
}

const serialAndPlain = "agents: [{name: serial, nodeSelector: {rs232: y}}, {name: plain}]"

func TestAPodIsStampedClaimedAndBoundAndTheLogSaysWhy(t *testing.T) {
	r := newRig(t, serialAndPlain, rostertest.Node("bare", 9), rostertest.Node("terminal", 9, "rs232=y"))
	rostertest.Same(t, "the first pod", r.schedule(r.pod("first")), "serial on terminal")
	rostertest.SameLines(t, r.writes(), "patch pods", "create leases", "create pods/binding")
	rostertest.Same(t, "the second pod", r.schedule(r.pod("second")), "plain on bare")
	const why = `"agent"="plain" "priority"=0 "whyAgent"="no free agent with a higher priority, or earlier in the roster, has a place"`
	if !slices.ContainsFunc(r.log, func(line string) bool {
		return strings.Contains(line, why) && strings.Contains(line, `"candidates"=`) && strings.Contains(line, `"node"="bare" "whyNode"=`)
	}) {
		t.Errorf("no line says why:\n%s", strings.Join(r.log, "\n"))
	}
}

func TestAnAgentThatTurnsOutToBeHeldIsLeftAloneForAWhile(t *testing.T) {
	r := newRig(t, "agents: [{name: a}, {name: b}]", rostertest.Node("n", 9))
	// Another scheduler has bound a pod with the agent, and no cache has heard of it.
	unseen := rostertest.Pod("unseen", "v1")
	unseen.Spec.NodeName = "n"
	held, err := json.Marshal(ledger.Claim{Pod: ledger.RefTo(unseen), Pool: "field", Agent: "a", Node: "n"})
	r.must(errors.Join(err, r.api.Tracker().Add(unseen), r.api.Tracker().Add(&coordinationv1.Lease{ObjectMeta: metav1.ObjectMeta{
		Namespace: roster.DefaultName, Name: "agent.plant.field.a", Annotations: map[string]string{"agent-scheduler.io/claim": string(held)},
	}})))

	pod := r.pod("pod")
	rostertest.Same(t, "the first try", r.schedule(pod), "agent a is held by pod plant/unseen")
	rostertest.Same(t, "the second try", r.schedule(pod), "b on n")
	a := roster.PoolKey{Namespace: "plant", Name: "field"}.Agent("a")
	r.clock.Step(suspension - time.Millisecond)
	rostertest.Same(t, "taken until the time is up", r.plugin.ledger.View().Agents[a], true)
	r.clock.Step(time.Millisecond)
	rostertest.Same(t, "taken afterwards", r.plugin.ledger.View().Agents[a], false)
}

// The snapshot's handler and the ledger's run in no order.
func TestAHoldersRoomIsNotGivenAwayBeforeItsAgentIsFree(t *testing.T) {
	r := newRig(t, "agents: [{name: high, priority: 1}, {name: low}]", rostertest.Node("n", 1))
	holder := rostertest.Pod("holder", "")
	holder.Spec.NodeName = "n"
	claimed := &ledger.Claim{Pod: ledger.RefTo(holder), Pool: "field", Agent: "high", Node: "n"}
	r.plugin.ledger.SetLease(ledger.Lease{Name: claimed.LeaseName(), Claim: claimed, Deleted: true})
	r.plugin.ledger.SetPod(holder)

	spare := r.pod("spare")
	if got := r.schedule(spare); !strings.Contains(got, "to see that a holder has left its node") {
		t.Fatalf("while only the snapshot knows that the holder has ended: %s", got)
	}
	r.plugin.ledger.DeletePod(holder.UID, true)
	rostertest.SameLines(t, r.activated, "spare")
	rostertest.Same(t, "once the ledger knows", r.schedule(spare), "high on n")
}

func TestPreemptionRunsOnlyWhereItCanHelp(t *testing.T) {
	postFilter := func(r *rig, pod *corev1.Pod) (fwk.CycleState, *framework.FitError, *fwk.Status) {
		state, _, err := r.search(pod)
		fitError, _ := errors.AsType[*framework.FitError](err)
		_, status := r.plugin.PostFilter(r.ctx, state, pod, fitError.Diagnosis.NodeToStatus)
		return state, fitError, status
	}
	const serial = "agents: [{name: serial, nodeSelector: {rs232: y}}]"
	r := newRig(t, serial, rostertest.Node("bare", 9))
	_, _, status := postFilter(r, r.pod("pod"))
	rostertest.Same(t, "without the hardware", status.Code(), fwk.UnschedulableAndUnresolvable)

	r = newRig(t, serial, rostertest.Node("bare", 0), rostertest.Node("full", 0, "rs232=y"))
	pod := r.pod("pod")
	state, fitError, status := postFilter(r, pod)
	rostertest.Same(t, "without room", status.Code(), fwk.Unschedulable)
	for node, want := range map[string]string{"bare": "UnschedulableAndUnresolvable UnschedulableAndUnresolvable", "full": "Unschedulable Success"} {
		info, err := r.framework.SnapshotSharedLister().NodeInfos().Get(node)
		r.must(err)
		rostertest.Same(t, "the diagnosis and the Filter of "+node, fmt.Sprint(fitError.Diagnosis.NodeToStatus.Get(node).Code(), r.plugin.Filter(r.ctx, state, pod, info).Code()), want)
	}
}

func TestANominatedPodNeedsOnlyItsBinding(t *testing.T) {
	node := rostertest.Node("n", 0)
	r := newRig(t, "agents: [{name: a}]", node)
	pod := r.pod("pod")
	nominate := func() {
		state, _, _ := r.search(pod)
		r.plugin.PostFilter(r.ctx, state, pod, nil)
		stock := func(context.Context, framework.Framework, *framework.QueuedPodInfo, *fwk.Status, *fwk.NominatingInfo, time.Time) {
		}
		r.plugin.FailureHandler(stock)(r.ctx, r.framework, &framework.QueuedPodInfo{PodInfo: &framework.PodInfo{Pod: pod}}, nil,
			framework.NewPostFilterResultWithNominatedNode("n").NominatingInfo, time.Time{})
		started, _ := r.plugin.early.Load(pod.UID)
		<-started.(*early).done
	}
	nominate()
	rostertest.SameLines(t, r.writes(), "patch pods", "create leases")
	nominate()
	rostertest.SameLines(t, r.writes())

	info, err := r.framework.SnapshotSharedLister().NodeInfos().Get("n")
	r.must(err)
	info.SetNode(rostertest.Node("n", 1))
	rostertest.Same(t, "once the victim has gone", r.schedule(pod), "a on n")
	rostertest.SameLines(t, r.writes(), "create pods/binding")
}

func TestOnlyTheFirstOfAlikePodsIsWoken(t *testing.T) {
	r := newRig(t, "agents: [{name: a}]", rostertest.Node("n", 9))
	r.schedule(r.pod("holder"))
	first, second := r.pod("first"), r.pod("second")
	for _, pod := range []*corev1.Pod{first, second} {
		rostertest.Same(t, "a spare", r.schedule(pod), "0/1 nodes are available: pool field: no agent is free (1 declared); this pod waits as a spare.")
	}
	rostertest.Same(t, "let into the queue", fmt.Sprint(r.plugin.PreEnqueue(r.ctx, first).IsSuccess(), r.plugin.PreEnqueue(r.ctx, second).IsSuccess()), "true false")
	r.plugin.ledger.DeletePod("holder", true)
	rostertest.SameLines(t, r.activated, "first")
}

func TestPodsOfNoPoolThatFitNowhereWaitQuietlyWhileAPlaceIsKept(t *testing.T) {
	r := newRig(t, "agents: [{name: a}]", rostertest.Node("n", 9))
	l, field := r.plugin.ledger, roster.PoolKey{Namespace: "plant", Name: "field"}
	l.SetRoster(rostertest.WithArgs(t, "unmatchedPods: Schedule, pools: ["+rostertest.Pool("field", "other", "agents: [{name: a}]")+"]"))
	l.SetReservations(field, []ledger.Reservation{{Agent: field.Agent("a"), Node: "n", Holder: "gone"}})
	first, second := r.pod("first"), r.pod("second")
	for _, pod := range []*corev1.Pod{first, second, first} {
		_, _, err := r.search(pod)
		rostertest.Same(t, "refused", err != nil, true)
	}
	rostertest.SameLines(t, r.activated)
	l.SetReservations(field, nil)
	rostertest.SameLines(t, r.activated, "first")
}

// Another scheduler, or this one before a restart, may have bound the pod since the queue last heard of it.
func TestAPodThatHasBeenBoundMeanwhileIsNotStampedAgain(t *testing.T) {
	r := newRig(t, "agents: [{name: a, labels: {own: label}}]", rostertest.Node("n", 9))
	queued := r.pod("pod")
	queued.Spec.Containers = []corev1.Container{{Name: "agent"}}
	r.must(r.api.Tracker().Update(corev1.SchemeGroupVersion.WithResource("pods"), queued, queued.Namespace))
	rostertest.Same(t, "the first attempt", r.schedule(queued), "a on n")
	stamped, err := r.api.CoreV1().Pods(queued.Namespace).Get(r.ctx, queued.Name, metav1.GetOptions{})
	r.must(err)
	r.plugin.ledger.Unassume(queued.UID)
	bound := stamped.DeepCopy()
	bound.Spec.NodeName = "n"
	bound.ResourceVersion = "9"
	r.must(r.pods.Update(bound))
	r.writes()

	rostertest.Same(t, "the second attempt", r.schedule(stamped), "the pod has already been bound to node n")
	rostertest.SameLines(t, r.writes())
}
