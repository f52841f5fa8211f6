package app

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/tools/cache"
	klog "k8s.io/klog/v2"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler"
	"k8s.io/kubernetes/pkg/scheduler/backend/queue"
	frameworkruntime "k8s.io/kubernetes/pkg/scheduler/framework/runtime"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/agentidentity"
	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller/devices"
	disruptioncontroller "agent-scheduler.io/agent-scheduler/pkg/internal/controller/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller/dns"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller/lastgood"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller/leases"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller/placeholders"
	replicascontroller "agent-scheduler.io/agent-scheduler/pkg/internal/controller/replicas"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller/replicasets"
	servicescontroller "agent-scheduler.io/agent-scheduler/pkg/internal/controller/services"
	statuscontroller "agent-scheduler.io/agent-scheduler/pkg/internal/controller/status"
	volumescontroller "agent-scheduler.io/agent-scheduler/pkg/internal/controller/volumes"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rewind"
	rostersource "agent-scheduler.io/agent-scheduler/pkg/internal/source"
	filesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/file"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

// parts is everything that we add to kube-scheduler.
type parts struct {
	roster   *roster.Roster
	reloader *filesource.Reloader
	// lastGoodLease names the Lease that holds the file's last good version.
	lastGoodLease string
	// shutDown ends the process as SIGTERM does.
	shutDown func()
	writes   *optionalWrites
	clock    clock.WithTickerAndDelayedExecution

	handle   fwk.Handle
	ledger   *ledger.Ledger
	owners   *watch.Owners
	lockOuts *watch.LockOuts
	synced   cache.InformerSynced
	audit    *audit.Recorder
	// problems has those that hold now, and tells audit of each when it begins.
	problems *status.Board
	rewinds  *rewind.Detector
	claims   *claim.Client
	source   *rostersource.Composer
	plugin   *agentidentity.Plugin

	disruption *disruptioncontroller.Controller
	services   *servicescontroller.Controller
	endings    *leases.EndingRecorder
	waker      *devices.Waker
	fileKeeper *lastgood.FileKeeper
	poolKeeper *lastgood.PoolKeeper
	// controllers is the Run of each controller.
	controllers []func(context.Context)
	leading     atomic.Bool
}

// build is the plugin's factory. It runs before the informers start, and before leadership.
func (p *parts) build(ctx context.Context, _ runtime.Object, handle fwk.Handle) (fwk.Plugin, error) {
	logger, factory := klog.FromContext(ctx), handle.SharedInformerFactory()
	p.handle, p.ledger = handle, ledger.New(p.roster)
	p.ledger.Now = p.clock.Now
	p.audit = audit.NewRecorder(logger, handle.EventRecorder(), p.roster.LeaseNamespace)
	p.problems = status.NewBoard(p.audit.ProblemBegan)
	p.claims = claim.NewClient(handle.ClientSet(), p.ledger, p.clock)
	p.claims.DropManagedFields = !p.writes.podManagedFields
	p.claims.Sleep = claim.Sleep
	p.rewinds = p.newRewindDetector()
	nodes := factory.Core().V1().Nodes()
	p.source = rostersource.NewComposer(rostersource.Config{Connect: p.resourceClients, Ledger: p.ledger, Nodes: nodes.Lister(), Audit: p.audit, Clock: p.clock})
	_, err := nodes.Informer().AddEventHandler(p.source.NodeHandler())
	if err != nil {
		return nil, err
	}
	if p.owners, err = watch.NewOwners(handle.ClientSet(), factory); err != nil {
		return nil, err
	}
	if p.lockOuts, err = watch.NewLockOuts(logger, handle.ClientSet(), p.source.SetLockOuts); err != nil {
		return nil, err
	}
	isLedgerSynced, err := watch.Ledger(factory, p.ledger)
	if err != nil {
		return nil, err
	}
	p.synced = func() bool { return isLedgerSynced() && nodes.Informer().HasSynced() && p.lockOuts.IsSettled() }
	p.plugin, err = agentidentity.New(logger, handle, p.ledger, p.claims, p.owners, p.audit, p.problems, p.clock)
	return p.plugin, err
}

// resourceClients have rate limits of their own, so that no status holds up a Binding.
func (p *parts) resourceClients() (dynamic.Interface, metadata.Interface, error) {
	objects, err := dynamic.NewForConfig(p.handle.KubeConfig())
	if err != nil {
		return nil, nil, err
	}
	versions, err := metadata.NewForConfig(p.handle.KubeConfig())
	return objects, versions, err
}

// connect builds all that needs the finished scheduler, and hooks into it. The plugins are an embedding program's.
func (p *parts) connect(ctx context.Context, s *scheduler.Scheduler, profile *fit.Profile, plugins frameworkruntime.Registry) error {
	simulator, err := newSimulator(ctx, s.Profiles[p.roster.SchedulerName], profile, plugins)
	if err != nil {
		return err
	}
	p.plugin.Connect(profile, simulator, func(pod *corev1.Pod) bool {
		_, err := s.Cache.GetPod(pod)
		return err == nil
	})
	s.Profiles[p.roster.SchedulerName] = p.plugin.Framework(withOurEvents{s.Profiles[p.roster.SchedulerName], p.audit, p.writes.scheduledEvents})
	s.SchedulePod = p.plugin.SchedulePod(s.SchedulePod)
	s.FailureHandler = p.plugin.FailureHandler(s.FailureHandler)
	s.SchedulingQueue = &leaderHook{SchedulingQueue: s.SchedulingQueue, lead: func() { p.lead(ctx) }}
	adopter := volumescontroller.NewController(volumescontroller.Config{
		API: p.handle.ClientSet(), Ledger: p.ledger, Claims: p.claims, Volumes: simulator.Volumes(), Audit: p.audit, Problems: p.problems, Clock: p.clock,
	})
	p.controllers = append(p.controllers, adopter.Run, leases.NewCollector(p.ledger, simulator.Volumes(), p.claims, p.problems, p.clock).Run)
	if simulator.Volumes() != nil {
		err = watch.OnVolumeChange(p.handle.SharedInformerFactory(), func(namespace, claim string) {
			adopter.VolumeChanged(namespace, claim)
			p.plugin.VolumeChanged(namespace, claim)
		})
	}
	return errors.Join(err, p.addControllers(simulator.Volumes(), func(ctx context.Context) placement.Cluster { return simulator.Simulate(ctx, nodesOf(s.Cache)) }))
}

func (p *parts) addControllers(storage volumes.Lookup, simulate func(context.Context) placement.Cluster) (err error) {
	api, factory := p.handle.ClientSet(), p.handle.SharedInformerFactory()
	ourLeases := api.CoordinationV1().Leases(p.roster.LeaseNamespace)
	guard := controller.NewGuard(ourLeases, p.clock)
	guard.Version = p.source.Version
	p.disruption, err = disruptioncontroller.NewController(disruptioncontroller.Config{
		API: api, Leases: ourLeases, Nodes: factory.Core().V1().Nodes(), Ledger: p.ledger, Claims: p.claims,
		Owners: p.owners, Guard: guard, Audit: p.audit, Problems: p.problems, Clock: p.clock, Simulate: simulate, Volumes: storage,
	})
	nodes := factory.Core().V1().Nodes()
	caches := func(ctx context.Context) controller.Caches {
		return controller.Caches{Owners: p.owners, Ledger: p.ledger, NodeLister: nodes.Lister(), Storage: storage, Simulation: func() placement.Cluster { return simulate(ctx) }}
	}
	statuses := statuscontroller.NewController(statuscontroller.Config{
		Ledger: p.ledger, Source: p.source, Leases: ourLeases, Problems: p.problems, Clock: p.clock, Binding: p.plugin.Binding,
		Cluster: func(ctx context.Context) status.Cluster { return caches(ctx) },
	})
	_, grantsErr := nodes.Informer().AddEventHandler(statuses.NodeHandler())
	scaling := replicascontroller.Config{
		API: api, Nodes: nodes, Ledger: p.ledger, Claims: p.claims, Owners: p.owners, Guard: guard,
		Problems: p.problems, Clock: p.clock, Cluster: caches, Placeless: statuses.SetPlaceless,
	}
	scaler, scalerErr := replicascontroller.NewController(scaling)
	names, namesErr := dns.NewController(api, factory, p.ledger, p.problems, p.clock)
	handover, handoverErr := devices.NewController(api, factory, p.ledger, p.problems, p.clock)
	var wakerErr error
	p.waker, wakerErr = devices.NewWaker(api, factory, p.ledger, p.clock)
	retries, retriesErr := replicasets.NewController(api, p.ledger, p.owners, p.clock)
	var servicesErr error
	p.services, servicesErr = servicescontroller.NewController(servicescontroller.Config{
		API: api, Services: factory.Core().V1().Services(), Ledger: p.ledger, Claims: p.claims, Guard: guard, Problems: p.problems, Clock: p.clock,
	})
	p.endings = leases.NewEndingRecorder(p.ledger, p.claims, p.plugin.Binding, p.problems, p.clock)
	lockOuts, lockOutsErr := leases.NewLockOutFollower(api, p.ledger, p.lockOuts, guard, p.clock)
	provisioner, provisionerErr := placeholders.NewController(placeholders.Config{
		API: api, Pods: factory.Core().V1().Pods().Informer(), Ledger: p.ledger, Guard: guard, Problems: p.problems, Clock: p.clock, Cluster: caches,
	})
	rebuilder, rebuilderErr := leases.NewController(p.ledger, p.claims, nodes, p.problems, p.clock)
	p.claims.ServiceToken = p.services.TokenFor
	p.controllers = append(p.controllers,
		retries.Run, p.services.Run, p.endings.Run, lockOuts.Run, provisioner.Run,
		p.disruption.Run, scaler.Run, names.Run, statuses.Run, handover.Run,
		devices.NewAsker(ourLeases, p.ledger, p.problems, p.clock).Run,
		replicascontroller.NewAnnotationController(scaling).Run,
		rebuilder.Run,
		leases.NewNoteCollector(ourLeases, p.ledger, guard, p.problems, p.clock).Run,
		leases.NewForgetter(p.ledger, p.claims, p.problems, p.clock).Run,
		leases.NewQuarantineLifter(p.ledger, p.claims, nodes.Lister(), p.clock).Run,
	)
	p.addKeepers()
	return errors.Join(err, scalerErr, namesErr, handoverErr, wakerErr, retriesErr, servicesErr, lockOutsErr, grantsErr, provisionerErr, rebuilderErr)
}

func awaitSync(ctx context.Context, synced func() bool) bool {
	return wait.PollUntilContextCancel(ctx, 10*time.Millisecond, true, func(context.Context) (bool, error) { return synced(), nil }) == nil
}

// follow keeps the roster up to date, also on a standby. Events can be sent once the informers run.
func (p *parts) follow(ctx context.Context) {
	p.owners.Start(ctx)
	p.lockOuts.Start(ctx)
	if awaitSync(ctx, p.synced) {
		p.source.SetFile(ctx, p.roster)
		go p.waker.Run(ctx)
		go func() { p.exitIfRewound(ctx, p.rewinds.Await(ctx, rewindPeriod)) }()
		p.reloader.Run(ctx, func(file *roster.Roster) { p.source.SetFile(ctx, file) }, func(outcome filesource.Outcome) { p.onFileOutcome(ctx, outcome) })
	}
}

// lead returns once it is known who holds what and which places are kept, and starts what only a leader does.
func (p *parts) lead(ctx context.Context) {
	logger := klog.FromContext(ctx)
	recovered := func(ctx context.Context) (bool, error) {
		// A standby often takes over just after the control plane has been restored.
		p.exitIfRewound(ctx, p.rewinds.Check(ctx))
		// Each step decides which pools the next one sees.
		p.fileKeeper.Recover(ctx)
		err := p.poolKeeper.Recover(ctx)
		if err == nil {
			err = p.disruption.Recover(ctx)
		}
		if err != nil {
			logger.Error(err, "Cannot read what the last leader was doing, and will try again")
		}
		return err == nil, nil
	}
	isSynced := func() bool { return p.source.Synced() && p.owners.IsSettled() }
	if !awaitSync(ctx, isSynced) || wait.PollUntilContextCancel(ctx, time.Second, true, recovered) != nil {
		return
	}
	p.services.Prepare()
	p.plugin.Lead()
	p.leading.Store(true)
	audit.SetLeading()
	audit.PublishAgents(p.ledger)
	logger.Info("Leading")
	go p.audit.Send(ctx, p.handle.ClientSet().EventsV1(), p.roster.SchedulerName, p.plugin.Binding)
	for _, run := range p.controllers {
		go run(ctx)
	}
}

// stopTimeout is well within a pod's default grace period.
const stopTimeout = 20 * time.Second

// stop finishes the Bindings that have begun, sends the events that are waiting, and records how holders have ended.
func (p *parts) stop(ctx context.Context) {
	if !p.leading.Load() {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, stopTimeout)
	defer cancel()
	p.plugin.Stop(ctx)
	p.audit.Drain(ctx)
	p.endings.Flush(ctx)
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
