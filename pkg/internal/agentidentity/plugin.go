// Package agentidentity is the scheduler plugin. It keeps the nodes that suit a
// free agent, reserves the agent with the node, and has it written on the pod
// before the pod is bound.
package agentidentity

import (
	"errors"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"
	fwk "k8s.io/kube-scheduler/framework"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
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
	_ fwk.PreScorePlugin    = (*Plugin)(nil)
	_ fwk.ScorePlugin       = (*Plugin)(nil)
	_ fwk.ReservePlugin     = (*Plugin)(nil)
	_ fwk.PreBindPlugin     = (*Plugin)(nil)
	_ fwk.BindPlugin        = (*Plugin)(nil)
)

// Plugin is the AgentIdentity plugin.
//
// Lock order: the scheduling queue's, then the line's, then the ledger's. So
// Activate is called with neither of ours held.
type Plugin struct {
	logger  klog.Logger
	handle  fwk.Handle
	ledger  *ledger.Ledger
	claims  *claim.Client
	audit   *audit.Recorder
	owners  *watch.Owners
	waiting *waitQueue
	leading atomic.Bool
	// inFlight has an element for each pod whose writes have begun.
	inFlight chan struct{}
	// handedOver reports whether a pod was evicted so that a newer revision gets its agent.
	handedOver func(pod types.UID) bool
	// cached reports whether the scheduler's own cache has a pod.
	cached func(*corev1.Pod) bool

	// The rest belongs to the scheduling cycle. Filter and Score only read it.
	roster *roster.Roster
	pools  map[roster.PoolKey]*pool
	// current is the cycle for which a plan's kept places were last worked out.
	current *cycle
	// nominations is false only if no pod is nominated for a node.
	nominations bool
}

// New returns the plugin, and makes it the ledger's listener.
func New(logger klog.Logger, handle fwk.Handle, l *ledger.Ledger, claims *claim.Client, o *watch.Owners, recorder *audit.Recorder) (*Plugin, error) {
	pods := handle.SharedInformerFactory().Core().V1().Pods()
	p := &Plugin{
		logger: logger, handle: handle, ledger: l, claims: claims, audit: recorder, owners: o,
		waiting: newWaitQueue(pods.Lister()), nominations: true, inFlight: make(chan struct{}, maxInFlight),
	}
	l.Listen(p.onLedgerEvent)
	_, err := pods.Informer().AddEventHandler(watch.Handler(p.podChanged, func(pod *corev1.Pod, _ bool) { p.leaveWaitQueue(pod) }))
	return p, errors.Join(err, o.OnResize(func(object metav1.Object) { p.wakeNamespace(object.GetNamespace()) }))
}

// Name implements fwk.Plugin.
func (*Plugin) Name() string { return Name }

// Lead tells the plugin that this scheduler now places pods. It must come before the first cycle.
func (p *Plugin) Lead(handedOver func(pod types.UID) bool, cached func(*corev1.Pod) bool) {
	p.handedOver, p.cached = handedOver, cached
	p.leading.Store(true)
}

// onLedgerEvent audits what the watch shows, not what a write returned: a reply can be lost.
func (p *Plugin) onLedgerEvent(event ledger.Event) {
	if !p.leading.Load() {
		return
	}
	switch {
	case event.Reloaded:
		p.activate(p.waiting.firsts()...)
	case event.Failed:
		// Waking skips backoff, so it must not follow a failure at once.
		time.AfterFunc(time.Second, p.wakeAll)
	case event.Freed && event.Released != nil && p.cached(event.Released.Pod):
		go p.wakeOnceGone(event.Released.Pod)
	case event.Freed:
		p.wakeAll()
	}
	if event.Released != nil {
		p.audit.Released(event.Released)
	}
	if event.Assigned != nil {
		p.audit.Assigned(event.Assigned)
	}
}
