package services

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"pgregory.net/rapid"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

const exposed = "defaults: {service: {type: NodePort, ports: [port: 502]}}, "

// site is a namespace whose API server gives each new Service the next address and node ports.
type site struct {
	t        *testing.T
	now      time.Time
	ledger   *ledger.Ledger
	services map[string]*corev1.Service
	renamed  *corev1.Service
	given    int32
	plan     Plan
}

func newSite(t *testing.T, fields string) *site {
	s := &site{t: t, now: time.Unix(1_800_000_000, 0), services: map[string]*corev1.Service{}}
	s.ledger = ledger.New(rostertest.Of(t, rostertest.Pool("field", "agent", fields)))
	s.settle()
	return s
}

func (s *site) declare(pools ...string) {
	s.ledger.SetRoster(rostertest.Of(s.t, pools...))
	s.settle()
}

func (s *site) edit(fields string) { s.declare(rostertest.Pool("field", "agent", fields)) }

func (s *site) pass(d time.Duration) {
	s.now = s.now.Add(d)
	s.settle()
}

// run makes pod p the holder.
func (s *site) run(agent string) {
	holder := rostertest.Pod("p", "set")
	holder.Spec.NodeName = "n"
	holder.Annotations = assignment.Assignment{Agent: agent, Pool: "field", Node: "n"}.Annotations()
	s.ledger.SetPod(holder)
	claim := &ledger.Claim{Pod: ledger.RefTo(holder), Pool: "field", Agent: agent, Node: "n", Selector: s.ledger.Roster().Pools[0].SelectorHash}
	s.ledger.SetLease(ledger.Lease{Name: claim.LeaseName(), UID: "lease", ResourceVersion: "1", Claim: claim})
	s.settle()
}

func (s *site) settle() {
	s.t.Helper()
	for range 20 {
		s.plan = Decide(State{Now: s.now, Namespace: "plant", View: s.ledger.View(), Services: slices.Collect(maps.Values(s.services)), Renamed: s.renamed})
		if !s.plan.AwaitsRenamed {
			s.renamed = nil
		}
		if len(s.plan.Changes)+len(s.plan.Relabels) == 0 {
			return
		}
		for _, relabel := range s.plan.Relabels {
			pod := relabel.Pod.DeepCopy()
			pod.Labels[assignment.ServiceKey] = relabel.Token
			s.ledger.SetPod(pod)
		}
		for _, change := range s.plan.Changes {
			s.apply(change)
		}
	}
	s.t.Fatalf("the writes do not end: %+v", s.plan)
}

func (s *site) apply(change Change) {
	switch change.Action {
	case Delete:
		delete(s.services, change.Old.Name)
	case Rename:
		if s.renamed == nil {
			s.renamed = change.Old
			delete(s.services, change.Old.Name)
		}
	default:
		s.store(change.New.DeepCopy())
	}
}

func (s *site) store(service *corev1.Service) {
	if service.Spec.ClusterIP == "" {
		s.given++
		service.Spec.ClusterIP = fmt.Sprint("ip", s.given)
	}
	for i, port := range service.Spec.Ports {
		if port.NodePort == 0 && service.Spec.Type != corev1.ServiceTypeClusterIP {
			s.given++
			service.Spec.Ports[i].NodePort = s.given
		}
	}
	s.services[service.Name] = service
}

// lines has each Service with its address, its node ports and the pods that it selects, and then the obstacles.
func (s *site) lines() (lines []string) {
	view := s.ledger.View()
	holders := slices.Collect(maps.Values(view.Holders))
	for _, impostor := range view.Impostors {
		holders = append(holders, impostor.Holder)
	}
	for _, name := range slices.Sorted(maps.Keys(s.services)) {
		spec := s.services[name].Spec
		line := name + " " + spec.ClusterIP
		for _, port := range spec.Ports {
			line += fmt.Sprintf(" %d:%d", port.Port, port.NodePort)
		}
		for _, holder := range holders {
			if token := TokenOf(holder.Pod); token != "" && token == spec.Selector[assignment.ServiceKey] {
				line += " to " + holder.Pod.Name
			}
		}
		lines = append(lines, line)
	}
	for _, obstacle := range s.plan.Obstacles {
		lines = append(lines, obstacle.Why)
	}
	return lines
}

func (s *site) want(lines ...string) {
	s.t.Helper()
	rostertest.SameLines(s.t, s.lines(), lines...)
}

func TestAServiceKeepsItsAddressesAndItsHolderThrough(t *testing.T) {
	field := func(fields string) []string { return []string{rostertest.Pool("field", "agent", fields)} }
	for name, tt := range map[string]struct {
		pools []string
		want  string
	}{
		"disabling":        {field(exposed + "agents: [{name: a, disabled: true}]"), "a ip1 502:2 to p"},
		"another port":     {field("agents: [{name: a, service: {type: NodePort, ports: [{name: x, port: 1}]}}]"), "a ip1 1:2 to p"},
		"a second port":    {field("agents: [{name: a, service: {type: NodePort, ports: [{name: x, port: 1}, {name: y, port: 502}]}}]"), "a ip1 1:3 502:2 to p"},
		"another type":     {field(exposed + "agents: [{name: a, service: {type: LoadBalancer}}]"), "a ip1 502:2 to p"},
		"another name":     {field(exposed + "agents: [{name: a, service: {name: press}}]"), "press ip1 502:2 to p"},
		"formerly":         {field(exposed + "agents: [{name: b, formerly: a}]"), "b ip1 502:2 to p"},
		"a pool's rename":  {[]string{rostertest.Pool("yard", "agent", exposed+"agents: [name: a]")}, "a ip1 502:2 to p"},
		"half a file":      {field(exposed + "agents: null"), "a ip1 502:2 to p"},
		"a move to a pool": {append(field("agents: []"), rostertest.Pool("yard", "other", exposed+"agents: [name: a]")), "a ip1 502:2 to p"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, exposed+"agents: [name: a]")
			s.run("a")
			s.declare(tt.pools...)
			s.pass(time.Hour)
			s.want(tt.want)
		})
	}
}

func TestAServiceOutlivesItsAgentByTheWholeDelay(t *testing.T) {
	s := newSite(t, exposed+"agents: [name: a, name: b]")
	s.edit(exposed + "agents: [name: b]")
	s.pass(9 * time.Minute)
	rostertest.Same(t, "the time left", s.plan.RequeueAfter, time.Minute)
	s.edit(exposed + "agents: [name: a, name: b]")
	s.edit(exposed + "agents: [name: b]")
	s.pass(9 * time.Minute)
	s.want("a ip1 502:2", "b ip3 502:4")
	s.pass(time.Minute)
	s.want("b ip3 502:4")

	// One whose holder runs on stays for as long as that does.
	s.run("b")
	s.edit(exposed + "agents: []")
	s.pass(time.Hour)
	s.want("b ip3 502:4 to p")
	s.ledger.DeletePod("p", true)
	s.settle()
	s.want()
}

func TestAServiceStaysWhileItsAgentMayBeInAFrozenPool(t *testing.T) {
	s := newSite(t, exposed+"agents: [name: a]")
	moved := rostertest.Of(t, rostertest.Pool("yard", "other", exposed+"agents: [name: a]"))
	s.ledger.SetRoster(moved.WithPools([]*roster.Pool{moved.Pools[0].WithUnknownLockOuts()}))
	s.settle()
	s.pass(time.Hour)
	s.want("a ip1 502:2")
}

func TestARenameThatCannotEndBringsTheServiceBack(t *testing.T) {
	for name, fields := range map[string]string{
		"the name is taken":    exposed + "agents: [{name: a, service: {name: field}}]",
		"the service has gone": "agents: [name: a]",
		"the agent has gone":   "agents: []",
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, exposed+"agents: [name: a]")
			s.run("a")
			s.apply(Change{Action: Rename, Old: s.services["a"]})
			s.edit(fields)
			rostertest.SameLines(t, s.lines()[:min(1, len(s.services))], "a ip1 502:2 to p")
		})
	}
}

func TestAServiceLeadsToNoImpostor(t *testing.T) {
	s := newSite(t, exposed+"agents: [name: a]")
	s.run("a")
	copied := s.ledger.View().Holders[roster.PoolKey{Namespace: "plant", Name: "field"}.Agent("a")].Pod.DeepCopy()
	copied.Name = "q"
	copied.UID = "q"
	copied.CreationTimestamp = metav1.NewTime(s.now)
	s.ledger.SetPod(copied)
	s.settle()
	s.want("a ip1 502:2 to p")
}

func TestANameThatIsTakenHoldsUpOnlyThatAgent(t *testing.T) {
	s := newSite(t, "agents: []")
	s.services["theirs"] = &corev1.Service{ObjectMeta: metav1.ObjectMeta{Name: "theirs"}, Spec: corev1.ServiceSpec{ClusterIP: "ip0"}}
	s.edit(exposed + "agents: [name: theirs, name: field, name: 7up, name: a, {name: b, service: {name: a}}]")
	s.want("a ip1 502:2", "theirs ip0",
		`The Service of theirs cannot be named "theirs", since somebody else's Service has that name`,
		`The Service of field cannot be named "field", since pool field has that name in DNS`,
		`The Service of 7up cannot be named "7up", since that must be a DNS label which starts with a letter`,
		`The Service of b cannot be named "a", since that of a has the name`)
}

func TestSomebodysCopyOfAServiceIsLeftAlone(t *testing.T) {
	s := newSite(t, exposed+"agents: [name: a]")
	s.services["copy"] = s.services["a"].DeepCopy()
	s.services["copy"].Name = "copy"
	s.edit("agents: []")
	s.pass(time.Hour)
	s.want("copy ip1 502:2")
}

func TestOnlyTheRostersOwnAnnotationsAreTakenOff(t *testing.T) {
	s := newSite(t, exposed+"agents: [{name: a, service: {annotations: {ours: x}}}]")
	s.services["a"].Annotations["theirs"] = "y"
	s.edit(exposed + "agents: [name: a]")
	rostertest.SameLines(t, slices.Sorted(maps.Keys(s.services["a"].Annotations)), MarkKey, "theirs")
	s.edit(exposed + "agents: [{name: a, service: {name: b}}]")
	rostertest.SameLines(t, slices.Sorted(maps.Keys(s.services["b"].Annotations)), MarkKey, "theirs")
}

func TestALoadBalancerWithAnAddressKeepsItsName(t *testing.T) {
	s := newSite(t, exposed+"agents: [{name: a, service: {type: LoadBalancer}}]")
	s.services["a"].Status.LoadBalancer.Ingress = []corev1.LoadBalancerIngress{{IP: "192.0.2.1"}}
	s.edit(exposed + "agents: [{name: b, formerly: a, service: {type: LoadBalancer}}]")
	s.want("a ip1 502:2", "The Service of b keeps the name a, since its load balancer might give a Service named b another address")
}

func TestNoSeriesOfEditsGivesAnAgentAnotherAddress(t *testing.T) {
	rapid.Check(t, func(draw *rapid.T) {
		s := newSite(t, exposed+"agents: [name: a0, name: b0]")
		names := []string{"a0", "b0"}
		for step := range rapid.IntRange(1, 6).Draw(draw, "edits") {
			var entries []string
			for i, name := range names {
				entry := "name: " + name
				if rapid.Bool().Draw(draw, "is renamed") {
					names[i] = fmt.Sprint(name[:1], step+1)
					entry = "name: " + names[i] + ", formerly: " + name
				}
				service := rapid.SampledFrom([]string{"", "name: x", "name: y", "type: LoadBalancer", "ports: [port: 9]"}).Draw(draw, "service")
				entries = append(entries, fmt.Sprintf("{%s, disabled: %v, service: {%s}}", entry, rapid.Bool().Draw(draw, "is disabled"), service))
			}
			pool := rapid.SampledFrom([]string{"field", "yard"}).Draw(draw, "pool")
			s.declare(rostertest.Pool(pool, "agent", exposed+"agents: ["+strings.Join(entries, ", ")+"]"))
			s.pass(time.Hour)
			for i, want := range []string{"ip1 2", "ip3 4"} {
				service := s.plan.Existing[roster.PoolKey{Namespace: "plant", Name: pool}.Agent(names[i])]
				if service == nil || fmt.Sprint(service.Spec.ClusterIP, " ", service.Spec.Ports[0].NodePort) != want || len(s.services) != 2 {
					draw.Fatalf("%s should have %s: %q", names[i], want, s.lines())
				}
			}
		}
	})
}
