package agentidentity

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	corelisters "k8s.io/client-go/listers/core/v1"
	klog "k8s.io/klog/v2"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/utils/clock"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/history"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

// Name is the plugin's name in a profile.
const Name = configv1.PluginName

// A multiPoint plugin with a wrong signature is skipped in silence.
var (
	_ fwk.PreEnqueuePlugin  = (*Plugin)(nil)
	_ fwk.EnqueueExtensions = (*Plugin)(nil)
	_ fwk.SignPlugin        = (*Plugin)(nil)
	_ fwk.PreFilterPlugin   = (*Plugin)(nil)
	_ fwk.FilterPlugin      = (*Plugin)(nil)
	_ fwk.PostFilterPlugin  = (*Plugin)(nil)
	_ fwk.ReservePlugin     = (*Plugin)(nil)
	_ fwk.PreBindPlugin     = (*Plugin)(nil)
	_ fwk.BindPlugin        = (*Plugin)(nil)
)

// Plugin is the AgentIdentity plugin.
//
// Lock order: the scheduling queue's, then the wait queue's, then the ledger's. So
// Activate is called with neither of ours held.
type Plugin struct {
	logger  klog.Logger
	clock   clock.WithDelayedExecution
	handle  fwk.Handle
	ledger  *ledger.Ledger
	claims  *claim.Client
	audit   *audit.Recorder
	owners  *watch.Owners
	pods    corelisters.PodLister
	waiting *waitQueue
	leading atomic.Bool
	// inFlight has an element for each pod whose writes have begun.
	inFlight chan struct{}
	// early has an *early for each nominated pod, by UID.
	early sync.Map
	// binding has, for each pod whose Binding has been sent, an *atomic.Bool that is set once AgentAssigned has been recorded.
	binding  sync.Map
	refusals *refusals
	// nodeRequests and awaitingAgents decide the reasons of waiting pods. A pod's UID is in the latter only until its failure is handled.
	nodeRequests   nodeRequests
	awaitingAgents sync.Map
	// awaitingOwners has each *corev1.Pod that was tried before its ReplicaSet or Deployment was seen, by UID.
	awaitingOwners sync.Map
	statusRetries  *statusRetries
	// preemptor is the cycle of the pod that preemption last ran for, until its failure is handled.
	preemptor atomic.Pointer[cycle]

	// These are set by Connect.
	profile   *fit.Profile
	simulator *fit.Simulator
	// cached reports whether the scheduler's own cache has a pod.
	cached func(*corev1.Pod) bool

	// The rest belongs to the scheduling cycle.
	placer *placement.Placer
	// memo is nil until the first cycle, which brings the framework.
	memo *fit.Memo
	// nominations is false only if no pod is nominated for a node.
	nominations bool
	// alarms is the times at which waiting pods are due to be woken.
	alarms []time.Time
}

// New returns the plugin, and makes it the ledger's listener.
func New(logger klog.Logger, handle fwk.Handle, l *ledger.Ledger, claims *claim.Client, o *watch.Owners, recorder *audit.Recorder, problems *status.Board, clock clock.WithDelayedExecution) (*Plugin, error) {
	pods := handle.SharedInformerFactory().Core().V1().Pods()
	p := &Plugin{
		logger: logger, clock: clock, handle: handle, ledger: l, claims: claims, audit: recorder, owners: o,
		pods: pods.Lister(), waiting: newWaitQueue(pods.Lister()), nominations: true, inFlight: make(chan struct{}, maxInFlight), refusals: newRefusals(problems, clock),
		statusRetries: newStatusRetries(clock),
	}
	l.Listen(p.onLedgerEvent)
	_, err := pods.Informer().AddEventHandler(watch.Handler(p.podChanged, func(pod *corev1.Pod, _ bool) {
		p.leaveWaitQueue(pod)
		p.early.Delete(pod.UID)
		p.awaitingOwners.Delete(pod.UID)
		p.statusRetries.cancel(pod.UID)
	}))
	return p, errors.Join(err, o.OnResize(p.ownerChanged))
}

// Name implements fwk.Plugin.
func (*Plugin) Name() string { return Name }

// Connect gives the plugin what exists only once the scheduler has been built. It must come before the informers start.
func (p *Plugin) Connect(profile *fit.Profile, simulator *fit.Simulator, cached func(*corev1.Pod) bool) {
	p.profile, p.simulator, p.cached = profile, simulator, cached
	p.placer = placement.NewPlacer(p.ledger, p.owners, profile.Rules())
}

// Lead tells the plugin that this scheduler now places pods. It must come before the first cycle.
func (p *Plugin) Lead() { p.leading.Store(true) }

// onLedgerEvent wakes the pods that a change may help, and audits what the watch shows.
func (p *Plugin) onLedgerEvent(event ledger.Event) {
	if !p.leading.Load() {
		return
	}
	if event.Reloaded || event.Edited != "" {
		p.refusals.forget(func(agent roster.AgentKey) bool { return p.ledger.Roster().Agent(agent) == nil })
		p.activate(slices.DeleteFunc(p.waiting.firsts(), func(pod *corev1.Pod) bool { return !event.Reloaded && pod.Namespace != event.Edited })...)
	}
	switch {
	case event.Reloaded:
	case event.Failed:
		// Waking skips backoff, so it must not follow a failure at once.
		p.clock.AfterFunc(time.Second, p.wakeAll)
	case event.Freed && event.Released != nil && p.cached(event.Released.Pod):
		go p.wakeOnceGone(event.Released.Pod)
	case event.Freed:
		p.wakeAll()
	}
	if event.Reloaded || event.Edited != "" || event.Assigned != nil {
		p.withdrawNodeRequests()
	}
	if event.Released != nil {
		p.binding.Delete(event.Released.Pod.UID)
		p.released(event.Released, event.Ending)
	}
	if event.Assigned != nil {
		p.seenBound(event.Assigned)
	}
}

// endingTimeout bounds how long the record of a release waits for its cause.
const endingTimeout = 5 * time.Second

// released reads a pod that has ended by itself, since the watch only drops it. The ledger's next update does not wait for that.
func (p *Plugin) released(holder *ledger.Holder, ending history.Ending) {
	if ending.Cause != history.Unknown {
		p.audit.Released(holder, ending)
		return
	}
	go func() {
		ctx, cancel := context.WithTimeout(context.Background(), endingTimeout)
		defer cancel()
		p.audit.Released(holder, p.claims.ReadEnding(ctx, holder))
	}()
}
