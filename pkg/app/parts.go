package app

import (
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/backend/queue"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/agentidentity"
	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller/dns"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller/leases"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/lifecycle"
	filesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/file"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

// parts is everything that we add to kube-scheduler.
type parts struct {
	roster *roster.Roster

	api    kubernetes.Interface
	ledger *ledger.Ledger
	synced cache.InformerSynced
	audit  *audit.Recorder
	claims *claim.Client
	plugin *agentidentity.Plugin

	lifecycle *lifecycle.Controller
	dns       *dns.Controller
}

// build is the plugin's factory. It runs before the informers start, and before leadership.
func (p *parts) build(ctx context.Context, _ runtime.Object, handle fwk.Handle) (fwk.Plugin, error) {
	if handle.ProfileName() != p.roster.SchedulerName {
		return nil, fmt.Errorf("only profile %s, which has the roster, may enable it", p.roster.SchedulerName)
	}
	logger, factory := klog.FromContext(ctx), handle.SharedInformerFactory()
	p.api, p.ledger = handle.ClientSet(), ledger.New(p.roster)
	p.audit = audit.NewRecorder(logger, handle.EventRecorder(), p.roster.LeaseNamespace)
	p.claims = claim.NewClient(p.api, p.ledger, clock.RealClock{})
	families, err := watch.NewOwners(factory)
	if err != nil {
		return nil, err
	}
	if p.synced, err = watch.Ledger(factory, p.ledger); err != nil {
		return nil, err
	}
	if p.lifecycle, err = lifecycle.NewController(p.api, factory, p.ledger, p.claims, families, p.audit, clock.RealClock{}); err != nil {
		return nil, err
	}
	if p.dns, err = dns.NewController(p.api, factory, p.ledger, p.audit); err != nil {
		return nil, err
	}
	p.plugin, err = agentidentity.New(logger, handle, p.ledger, p.claims, families, p.audit)
	return p.plugin, err
}

func (p *parts) awaitSync(ctx context.Context) bool {
	return wait.PollUntilContextCancel(ctx, 10*time.Millisecond, true, func(context.Context) (bool, error) { return p.synced(), nil }) == nil
}

// follow keeps the roster up to date, also on a standby. Events can be sent once the informers run.
func (p *parts) follow(ctx context.Context, reloader *filesource.Reloader) {
	if p.awaitSync(ctx) {
		reloader.Run(ctx, p.ledger.SetRoster, func(outcome filesource.Outcome) {
			entry := audit.Entry{Reason: audit.RosterLoaded, Note: outcome.Note}
			if outcome.Rejected {
				entry.Reason = audit.RosterRejected
			}
			p.audit.Record(entry)
		})
	}
}

// lead returns once it is known who holds what, and starts what only a leader does.
func (p *parts) lead(ctx context.Context, cached func(*corev1.Pod) bool) {
	logger := klog.FromContext(ctx)
	recovered := func(ctx context.Context) (bool, error) {
		err := p.lifecycle.Recover(ctx)
		if err != nil {
			logger.Error(err, "Cannot read what the last leader was doing, and will try again")
		}
		return err == nil, nil
	}
	ready := p.awaitSync(ctx) && wait.PollUntilContextCancel(ctx, time.Second, true, recovered) == nil
	p.plugin.Lead(p.lifecycle.HandedOver, cached)
	if !ready {
		return
	}
	logger.Info("Leading")
	go p.ledger.Follow().Run(ctx, "leases", leases.NewKeeper(p.ledger, p.claims, p.audit).Pass)
	go p.ledger.Follow().Run(ctx, "metrics", audit.NewCensus(clock.RealClock{}).Pass)
	go p.audit.Send(ctx, p.api.EventsV1(), p.roster.SchedulerName, p.plugin.Binding)
	go p.lifecycle.Run(ctx)
	go p.dns.Run(ctx)
}

// leaderHook stands in for the hook that the framework lacks. The queue's Run
// is called only on the leader, and before the first scheduling cycle.
type leaderHook struct {
	queue.SchedulingQueue
	lead func()
}

func (h *leaderHook) Run(logger klog.Logger) {
	h.lead()
	h.SchedulingQueue.Run(logger)
}
