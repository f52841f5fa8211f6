package cli

import (
	"context"
	"encoding/json"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/kubernetes/fake"
	"k8s.io/client-go/tools/events"
	"k8s.io/component-base/metrics/legacyregistry"
	"k8s.io/klog/v2"
	clocktesting "k8s.io/utils/clock/testing"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/checks"
	statuscontroller "agent-scheduler.io/agent-scheduler/pkg/internal/controller/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/replicas"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
	rostersource "agent-scheduler.io/agent-scheduler/pkg/internal/source"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

// leader plays the scheduler's controllers once every wait has passed. All that judges or renders is the product's.
type leader struct {
	events *events.FakeRecorder
	board  *status.Board
	source *status.Source
}

func newLeader() *leader {
	l := &leader{events: events.NewFakeRecorder(100)}
	l.board = status.NewBoard(audit.NewRecorder(klog.Logger{}, l.events, "system").ProblemBegan)
	l.source = l.board.NewSource()
	return l
}

func problemsFoundIn(s *site, fleet *status.Fleet, pool *roster.Pool) []status.Problem {
	view := fleet.PoolView(field)
	problems := status.OfReports(field, disruption.Decide(disruption.State{Now: s.now, Pool: pool, View: view, Cluster: fleet}).Reports)
	for _, impostor := range view.Impostors {
		problems = append(problems, status.OfImpostor(impostor))
	}
	for _, orphan := range view.Orphans {
		problems = append(problems, status.OfOrphan(field, orphan))
	}
	for agent, pod := range view.Blockers {
		problems = append(problems, status.OfBlocker(agent, pod))
	}
	if scaling := replicas.Decide(replicas.State{Pool: pool, View: view, Cluster: fleet}); scaling.Problem != "" {
		problems = append(problems, status.OfUnscaledDeployment(field, scaling.Deployment, scaling.Problem))
	}
	unfit := status.NewUnfitVolumes(pool)
	for _, holder := range view.Holders {
		unfit.Examine(volumes.Finder{Lookup: fleet.Volumes(), Ledger: fleet}, holder.Pod, holder.Agent.Name)
	}
	problems = slices.Concat(problems, unfit.Problems(), status.OfSkipped(pool))
	if s.found != nil {
		problems = append(problems, s.found(fleet, view.Holders[field.Agent("a")])...)
	}
	return problems
}

// sync updates the board and the gauge, writes the status into the source's objects, and returns the conditions as they are stored.
func (l *leader) sync(s *site, compiled *source) status.Conditions {
	fleet := s.fleet(compiled.Roster, s.objects)
	if s.assumed != nil {
		fleet.Assume(s.assumed)
	}
	pool := compiled.Roster.Pool(field)
	view := fleet.PoolView(field)
	unassigned := slices.DeleteFunc(slices.Clone(pool.Agents), func(agent *roster.Agent) bool { return view.State(field.Agent(agent.Name)) != ledger.Unassigned })
	waits := status.Survey(fleet, pool, unassigned, s.now)
	l.source.Update(field, slices.Concat(
		problemsFoundIn(s, fleet, pool),
		status.OfWaitingAgents(fleet, pool, status.Sorted(slices.Collect(maps.Values(waits)))),
		statuscontroller.Render(compiled.outcomes[field], view, status.PoolStatus{}, time.Now()).Rejections,
	))
	audit.SetCensus(field, audit.Census{Conditions: l.board.Of(field)})

	facts := status.PoolFacts{Pool: pool, View: view, Conditions: l.board.Of(field), Waits: waits}
	facts.Outdated = status.OutdatedAmong(disruption.Drifted(disruption.State{Now: s.now, Pool: pool, View: view, Cluster: fleet}))
	facts.Overdue = sets.New(facts.Lagging()...)
	for key, outcome := range compiled.outcomes {
		var poolStatus status.PoolStatus
		if key == field && outcome.InForce != nil {
			poolStatus = status.Summarize(facts)
		}
		if !s.hasNoStatus {
			storeStatus(outcome, statuscontroller.Render(outcome, view, poolStatus, time.Now()))
		}
	}
	return status.DecodeConditions(status.EncodeConditions(l.board.Of(field)))
}

func storeStatus(outcome *rostersource.Outcome, rendered statuscontroller.Rendered) {
	if pool := outcome.Group.Pool; pool != nil {
		pool.Status = rendered.Pool
		pool.Status.ObservedGeneration = pool.Generation
	}
	for i, agent := range outcome.Group.Agents {
		agent.Status = rendered.Agents[i]
		agent.Status.ObservedGeneration = agent.Generation
	}
}

// shown is what a user sees on each surface.
type shown struct {
	// events has the notes of the new ones, by reason.
	events map[status.EventReason][]string
	// These have the causes that each names.
	gauge, status, list, explain, check sets.Set[status.Cause]
	// agent and pool are the conditions of Agent a and of its AgentPool.
	agent, pool status.Health
	// results is those of the pools and the custom resources that are Warn or Fail.
	results []checks.Result
	stored  status.Conditions
}

func (l *leader) look(s *site) shown {
	compiled := s.compile()
	generated := *compiled
	generated.File = new(*compiled.File)
	generated.generateFrom(&watch.Listed{Fleet: s.objects})
	seen := shown{stored: l.sync(s, &generated), events: map[status.EventReason][]string{}, gauge: causesInGauge(s.t)}
	for len(l.events.Events) > 0 {
		reason, note, _ := strings.Cut(strings.TrimPrefix(<-l.events.Events, "Warning "), " ")
		seen.events[status.EventReason(reason)] = append(seen.events[status.EventReason(reason)], note)
	}
	seen.status = causesInStatus(compiled)
	seen.agent = compiled.outcomes[field].Health("a")
	seen.pool = status.HealthOf(compiled.outcomes[field].Group.Pool.Status.Conditions)

	ctx := s.t.Context()
	table, warnings := s.command(compiled, seen.stored, "", func(o *options, surveyed *survey) error { return o.listSurveyed(ctx, surveyed, false, "") })
	seen.list = causesNamedIn(warnings).Union(causesInStates(table))

	report, _ := s.command(compiled, seen.stored, asJSON, func(o *options, surveyed *survey) error {
		_ = o.checkSurveyed(ctx, surveyed) // there is no installation, so some checks fail
		return nil
	})
	var results checkList
	if err := json.Unmarshal([]byte(report), &results); err != nil {
		s.t.Fatal(err)
	}
	seen.check = sets.New[status.Cause]()
	for _, result := range results.Items {
		if (result.Pool != "" || result.Check == status.CheckResources) && (result.Status == checks.Warned || result.Status == checks.Failed) {
			seen.results = append(seen.results, result)
			if result.Check != "Status" { // which only repeats that surface
				seen.check = seen.check.Union(causesNamedIn(result.Message))
			}
		}
	}

	compiled.fromStatus = s.byStatus
	if s.lacksRoster {
		compiled.Roster = roster.Inferred("system", []roster.AgentKey{field.Agent("a")})
	}
	explanation, warnings := s.command(compiled, seen.stored, "", func(o *options, surveyed *survey) error {
		return o.explainSurveyed(surveyed, s.fleet(surveyed.source.Roster, surveyed.listed.Fleet), s.explained, func() []string { return nil })
	})
	seen.explain = causesNamedIn(explanation + warnings)
	return seen
}

// command runs the part of a command that follows its reading of the cluster.
func (s *site) command(compiled *source, stored status.Conditions, output format, run func(*options, *survey) error) (stdout, stderr string) {
	s.t.Helper()
	streams, _, out, errOut := genericiooptions.NewTestIOStreams()
	o := &options{IOStreams: streams, clock: clocktesting.NewFakeClock(s.now), kube: genericclioptions.NewConfigFlags(false), output: output, needsNodes: true}
	o.kube.Namespace = new("plant")
	o.kube.KubeConfig = new(os.DevNull)
	list := func(context.Context, kubernetes.Interface, *roster.Roster, []string) (*watch.Listed, error) {
		objects := s.objects
		objects.Conditions = map[roster.PoolKey]status.Conditions{field: stored}
		return &watch.Listed{Fleet: objects}, nil
	}
	read := *compiled
	read.File = new(*compiled.File)
	surveyed, err := o.surveyWith(s.t.Context(), fake.NewSimpleClientset(s.inAPIServer()...), &read, o.pools, list)
	if err == nil {
		err = run(o, surveyed)
	}
	if err != nil {
		s.t.Fatal(err)
	}
	return out.String(), errOut.String()
}

var (
	namedCause  = regexp.MustCompile(`(?m)(?:^|: )([A-Z]\w+)(?:, [\w-]+)?: `)
	statesCause = regexp.MustCompile(`,([A-Z]\w+)`)
)

// causesNamedIn finds those that start a line or follow a colon, as in "NoPlace: " and "Impostor, a: ".
func causesNamedIn(output string) sets.Set[status.Cause] {
	causes := sets.New[status.Cause]()
	for _, match := range namedCause.FindAllStringSubmatch(strings.ReplaceAll(output, "Warning: ", "warning: "), -1) {
		causes.Insert(status.Cause(match[1]))
	}
	return causes
}

// causesInStates finds those after an agent's state, as in Ready,HardwareLost. Removed is part of the state.
func causesInStates(table string) sets.Set[status.Cause] {
	causes := sets.New[status.Cause]()
	for _, match := range statesCause.FindAllStringSubmatch(table, -1) {
		causes.Insert(status.Cause(match[1]))
	}
	return causes.Delete("Removed")
}

func causesInGauge(t *testing.T) sets.Set[status.Cause] {
	families, err := legacyregistry.DefaultGatherer.Gather()
	if err != nil {
		t.Fatal(err)
	}
	causes := sets.New[status.Cause]()
	for _, family := range families {
		for _, series := range family.GetMetric() {
			for _, label := range series.GetLabel() {
				if family.GetName() == "agent_scheduler_conditions" && label.GetName() == "cause" && series.GetGauge().GetValue() > 0 {
					causes.Insert(status.Cause(label.GetValue()))
				}
			}
		}
	}
	return causes
}

func causesInStatus(compiled *source) sets.Set[status.Cause] {
	causes := sets.New[status.Cause]()
	addReason := func(conditions []metav1.Condition) {
		if health := status.HealthOf(conditions); health.Type != "" && health.Type != agentsv1.ConditionReady {
			causes.Insert(status.Cause(health.Reason))
		}
	}
	for _, outcome := range compiled.outcomes {
		for _, agent := range outcome.Group.Agents {
			addReason(agent.Status.Conditions)
		}
		if pool := outcome.Group.Pool; pool != nil {
			addReason(pool.Status.Conditions)
			for _, problem := range pool.Status.Problems {
				causes.Insert(status.Cause(problem.Cause))
			}
		}
	}
	return causes
}

func TestEverySurfaceGivesTheSameCauseUntilItHasGone(t *testing.T) {
	for _, row := range status.Table {
		t.Run(string(row.Cause), func(t *testing.T) {
			// A condition that stands for finer causes is seen through the first of them.
			if finer := slices.IndexFunc(status.Table, func(other status.Row) bool { return other.Condition == row.Cause && other != row }); finer >= 0 {
				row = status.Table[finer]
			}
			bringAbout := waysToCause[row.Cause]
			if bringAbout == nil {
				t.Fatal("waysToCause has no case for this cause")
			}
			scheduler := newLeader()
			troubled := newSite(t)
			bringAbout(troubled)
			wantAsInRow(t, row, scheduler.look(troubled))
			if again := scheduler.look(troubled); len(again.events) > 0 {
				t.Errorf("a problem that lasts has further events: %v", again.events)
			}
			wantNothingAmiss(t, scheduler.look(newSite(t)))
		})
	}
}

func wantAsInRow(t *testing.T, row status.Row, seen shown) {
	t.Helper()
	// listed is what list and check call it.
	listed := row.Condition
	if row.Status == status.Refuses {
		listed = row.Cause
	}
	// The leader stores no condition for it, and list shows it as a part of the state.
	inList := listed
	if row.Cause == status.Absent {
		inList = row.Cause
	}
	inStatus := row.Cause
	if row.Status == status.NotShown {
		inStatus = ""
	}
	for _, surface := range []struct {
		name string
		got  sets.Set[status.Cause]
		want status.Cause
	}{
		{"the gauge", seen.gauge, row.Condition},
		{"the status", seen.status, inStatus},
		{"list", seen.list, inList},
		{"explain", seen.explain, row.Cause},
		{"check", seen.check, listed},
	} {
		if surface.want != "" && !surface.got.Has(surface.want) {
			t.Errorf("%s names %v, and not %s", surface.name, sets.List(surface.got), surface.want)
		}
		if surface.want != row.Cause && surface.got.Has(row.Cause) {
			t.Errorf("%s names it, although the table says that it does not", surface.name)
		}
	}
	wantEvent(t, row, seen)
	wantEffect(t, row, seen)
	isRowsResult := func(result checks.Result) bool {
		return result.Check == row.Check && result.Status == checks.Status(row.Severity)
	}
	if row.Check != "" && !slices.ContainsFunc(seen.results, isRowsResult) {
		t.Errorf("check %s is not %s: %v", row.Check, row.Severity, seen.results)
	}
}

// wantEvent also wants an event for every stored condition and for nothing else, so a cause that is no condition has none.
func wantEvent(t *testing.T, row status.Row, seen shown) {
	t.Helper()
	events := 0
	for _, notes := range seen.events {
		events += len(notes)
	}
	if events != len(seen.stored.Items) {
		t.Errorf("the events are %v, and the conditions %v", seen.events, seen.stored.Items)
	}
	for _, condition := range seen.stored.Items {
		saysTheSame := func(note string) bool { return strings.HasSuffix(condition.Message(), note) }
		if condition.Cause == row.Condition && !slices.ContainsFunc(seen.events[row.Event], saysTheSame) {
			t.Errorf("no event %s says %q: %v", row.Event, condition.Message(), seen.events)
		}
	}
}

func wantEffect(t *testing.T, row status.Row, seen shown) {
	t.Helper()
	got := seen.agent
	var want status.Health
	switch {
	case row.Status == status.NotShown, row.Cause == status.Orphaned, row.Cause == status.NoPool:
		return // the last two are of another agent than a
	case row.Status == status.Listed:
		want = status.Health{Type: agentsv1.ConditionReady, Reason: got.Reason}
	case row.Status == status.Passes:
		want = status.Health{Type: agentsv1.ConditionReconciling, Reason: string(row.Cause)}
	case row.Status == status.Refuses:
		want = status.Health{Type: agentsv1.ConditionStalled, Reason: string(row.Cause)}
	case row.Status == status.BlocksPool:
		got = seen.pool
		fallthrough
	default:
		want = status.Health{Type: agentsv1.ConditionStalled, Reason: agentsv1.ReasonBlocked}
	}
	if got.Type != want.Type || got.Reason != want.Reason {
		t.Errorf("the status is %v, want %s for the reason %s", got, want.Type, want.Reason)
	}
}

func wantNothingAmiss(t *testing.T, seen shown) {
	t.Helper()
	surfaces := map[string]sets.Set[status.Cause]{"the gauge": seen.gauge, "the status": seen.status, "list": seen.list, "explain": seen.explain, "check": seen.check}
	for name, causes := range surfaces {
		if len(causes) > 0 {
			t.Errorf("%s still names %v", name, sets.List(causes))
		}
	}
	if len(seen.events) > 0 || len(seen.results) > 0 {
		t.Errorf("there are still the events %v and the results %v", seen.events, seen.results)
	}
}
