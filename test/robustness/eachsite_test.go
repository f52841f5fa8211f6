package robustness

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

// eachPlan is a site whose agents are all generated.
type eachPlan struct {
	plan
	// resources declares the pools as AgentPools, and evictsOnLoss gives them hardwareLostAfter.
	resources, evictsOnLoss bool
}

var (
	eachSites = []eachPlan{
		{plan: plan{schedulers: 1}}, {plan: plan{schedulers: 1, volumes: true}, evictsOnLoss: true},
		{plan: plan{schedulers: 1, volumes: true}, resources: true}, {plan: plan{schedulers: 1}, resources: true, evictsOnLoss: true},
		{plan: plan{schedulers: 2}}, {plan: plan{schedulers: 2}, evictsOnLoss: true},
		{plan: plan{schedulers: 2, volumes: true}}, {plan: plan{schedulers: 2, volumes: true}, evictsOnLoss: true},
	}
	eachApps = []string{invariant.MediaApp, invariant.MeterApp, invariant.ProbeApp}
)

// eachSite is such a fleet, and whoever plugs things into it.
type eachSite struct {
	*run
	eachPlan eachPlan
	model    *invariant.Generated
	random   *rand.Rand
	roster   invariant.EachRoster
	// mediaPool is the name that the pool of MediaApp has now.
	mediaPool string
	serial    int
	// stalledUntil is when the next scheduler may be kept from seeing the nodes.
	stalledUntil time.Time
	diary        []string
}

func eachKinds() (names []string) {
	for _, op := range eachOperations {
		names = append(names, op.name)
	}
	return names
}

func eachCauseKinds() (names []string) {
	for _, cause := range invariant.GeneratedCauses {
		names = append(names, string(cause))
	}
	return names
}

func TestPromisesHoldForGeneratedAgents(t *testing.T) {
	if *operations == 0 {
		t.Skip("make robustness runs it")
	}
	started, total, numbers := time.Now(), &tally{}, day2Seeds(t)
	t.Cleanup(func() {
		t.Logf("total, seeds %v, %v: %d operations\n%s\nevictions: %s\n%s", numbers, time.Since(started).Round(time.Second), total.get(eachKinds()...),
			total.list(eachKinds()...), total.list(eachCauseKinds()...), total.list(assigned, rests, volumesKept))
		happened := func(kind string) bool { return total.get(kind) > 0 }
		if missing := slices.DeleteFunc(slices.Concat(eachKinds(), eachCauseKinds(), []string{volumesKept}), happened); len(missing) > 0 {
			t.Errorf("%v: there were no %s", errTooLittleTraffic, strings.Join(missing, ", no "))
		}
	})
	share := 1 + (*operations-1)/(len(numbers)*len(eachSites))
	for _, number := range numbers {
		for i, p := range eachSites {
			p.seed = number
			p.stream = uint64(i)
			t.Run(fmt.Sprintf("seed %d site %d", number, i), func(t *testing.T) {
				t.Parallel()
				s := startEachSite(t, p, total)
				if err := s.work(t.Context(), share); err != nil {
					t.Fatalf("FAILED: %v\n%s", err, s.report())
				}
			})
		}
	}
}

func startEachSite(t *testing.T, p eachPlan, total *tally) *eachSite {
	t.Helper()
	p.lag = day2Lag
	fleet := invariant.NewFleet(namespace, p.lag)
	s := &eachSite{eachPlan: p, model: invariant.NewGenerated(fleet), random: rand.New(rand.NewPCG(p.seed, p.stream)), mediaPool: invariant.MediaApp}
	s.model.HasTwoSchedulers = p.schedulers > 1
	s.roster = invariant.EachRoster{ForgetAfter: 4 * time.Second, Edit: "0", EvictsOnLoss: p.evictsOnLoss}
	stageWith(t, p.plan, total, fleet, s.model.Observe, func(r *run) error {
		s.run = r
		errs := []error{s.declare(t.Context())}
		for _, app := range eachApps {
			errs = append(errs, r.Create(t.Context(), p.workload(invariant.Pool{App: app, HasVolumes: p.volumes})))
		}
		return errors.Join(errs...)
	})
	if err := s.replicas[0].process.AwaitLeading(t.Context()); err != nil {
		t.Fatal(err)
	}
	return s
}

// poolSpec returns one in YAML, from its deployment field on.
func (s *eachSite) poolSpec(app string) string {
	spec := renderPolicy(invariant.Pool{App: app, Follows: true, MaxUnavailable: 1, RemovalDelay: 3 * time.Second, HasVolumes: s.volumes, EvictsOnLoss: s.roster.EvictsOnLoss})
	spec += fmt.Sprintf("rebalance: [NodeChanged]\nrebalanceAfter: 1s\ndefaults: {params: {edit: %q}}\nagents:\n", s.roster.Edit)
	forget := fmt.Sprint("forgetAfter: ", s.roster.ForgetAfter)
	switch app {
	case invariant.MediaApp:
		spec += `- name: media-${node}
  each: {node: {matchExpressions: [{key: role, operator: Exists}]}, ` + forget + `}
  nodeParams: {disk: disk}
  params: {cache: "${disk * 80 / 100}"}
  resources: {agent: {requests: {cpu: "${node.cpu / 10}m"}}}
`
	default:
		ids := map[string]string{invariant.ProbeApp: invariant.ProbedID}[app]
		spec += fmt.Sprintf("- name: %s-${id}\n  each: {device: port, %s}\n  devices: [{name: port, label: %s%s*}]\n", app, forget, invariant.DevicePrefix, ids)
	}
	for _, name := range s.roster.Disabled {
		if strings.HasPrefix(name, app) {
			spec += "- {name: " + name + ", disabled: true}\n"
		}
	}
	return spec
}

// declare tells the checker of the roster, and then the schedulers.
func (s *eachSite) declare(ctx context.Context) error {
	s.model.SetRoster(s.roster)
	args := "tenants:\n" + renderGrant(invariant.Roster{}) + "pools:\n"
	manifests := ""
	for _, app := range eachApps {
		name := strings.Replace(app, invariant.MediaApp, s.mediaPool, 1)
		if s.eachPlan.resources {
			manifests += cluster.AgentPool(namespace, name, app, s.poolSpec(app))
		} else {
			args += cluster.Pool(namespace, name, app, s.poolSpec(app))
		}
	}
	return errors.Join(s.save("podMaxBackoffSeconds: 1\n"+cluster.Config(args)), cluster.Apply(ctx, s.Objects, manifests))
}

// work has bursts of random lengths, so that a rest finds agents at every stage of being away.
func (s *eachSite) work(ctx context.Context, share int) error {
	var deck []eachOperation
	for _, op := range eachOperations {
		deck = append(deck, slices.Repeat([]eachOperation{op}, op.weight)...)
	}
	for s.tally.get(eachKinds()...) < share {
		for range 1 + s.random.IntN(burstLength) {
			if err := s.operate(ctx, pick(s.random, deck)); err != nil {
				return err
			}
			pause(ctx, between(s.random, 0, 500*time.Millisecond))
		}
		if err := s.rest(ctx); err != nil {
			return err
		}
	}
	return s.audited()
}

func (s *eachSite) operate(ctx context.Context, op eachOperation) error {
	if err := errors.Join(s.history.Sync(ctx), s.collectPods(ctx), s.fleet.Err()); err != nil {
		return err
	}
	did, err := op.do(s, ctx)
	if did != "" && err == nil {
		s.diary = append(s.diary, time.Now().Format("15:04:05.0 ")+op.name+": "+did)
		s.tally.add(op.name, 1)
	}
	if isLostRace(err) {
		return nil
	}
	return err
}

// rest waits until the fleet has been as it must be for a while, with no pod written.
func (s *eachSite) rest(ctx context.Context) error {
	s.diary = append(s.diary, time.Now().Format("15:04:05.0 ")+"rest")
	var violation error
	unsettled := cluster.Await(ctx, *restLimit, func() error {
		pause(ctx, lookEvery)
		if violation = errors.Join(s.reviveSchedulers(), s.history.Sync(ctx), s.collectPods(ctx), s.fleet.Err()); violation != nil {
			return nil
		}
		if _, writtenAt := s.model.Pods(); time.Since(writtenAt) < briefStillness {
			return errors.Join(errors.New("pods are still being written"), s.model.Settled())
		}
		return s.model.Settled()
	})
	s.tally.add(rests, 1)
	seen := map[string]int{volumesKept: s.model.Data.Returns(), assigned: s.model.Assignments()}
	for cause, count := range s.model.Evictions() {
		seen[string(cause)] = count
	}
	for kind, count := range seen {
		s.tally.add(kind, count-s.tally.get(kind))
	}
	return errors.Join(violation, unsettled)
}

func (s *eachSite) report() string {
	lines := slices.Clone(s.diary[max(0, len(s.diary)-60):])
	for _, node := range s.model.Nodes() {
		lines = append(lines, fmt.Sprint("node ", node.Name, " ", node.Labels))
	}
	pods, _ := s.model.Pods()
	for _, pod := range pods {
		lines = append(lines, fmt.Sprintf("pod %s image=%s node=%s %s %v", pod.Name, pod.Spec.Containers[0].Image, pod.Spec.NodeName, pod.Annotations[assignment.AssignmentKey], statusOf(pod)))
	}
	workloads, _ := s.Kubectl(context.Background(), "get", "deployments,replicasets", "-A") // an error is printed too
	agents, _ := s.Kubectl(context.Background(), "agents", "check", "-n", namespace, "-f", s.config, "--scheduler-namespace", system)
	return strings.Join(append(lines, workloads, agents, s.logs()), "\n")
}
