package ledger

import (
	"strings"
	"testing"

	coordinationv1 "k8s.io/api/coordination/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestWhichLeasesAreUnused(t *testing.T) {
	// The Leases are those of a pod p, for one agent and the device tty.
	for name, test := range map[string]struct {
		agent string
		edit  func(*Claim)
		then  func(*Ledger)
		want  string
	}{
		"a declared agent's stays":           {agent: "enabled", want: "device"},
		"so does a disabled agent's":         {agent: "disabled", want: "device"},
		"a removed agent's goes":             {agent: "removed", want: "agent device"},
		"unless it records a volume":         {agent: "removed", edit: func(c *Claim) { c.Volumes = map[string]string{"data": "disk"} }, want: "device"},
		"which has not been reset":           {agent: "removed", edit: func(c *Claim) { c.Volumes = map[string]string{"data": ""} }, want: "agent device"},
		"or a StatefulSet's claim":           {agent: "removed", edit: func(c *Claim) { c.OrdinalClaims = map[string]types.UID{"data": "uid"} }, want: "device"},
		"none goes while the pod runs":       {agent: "removed", then: func(l *Ledger) { l.SetPod(podOf("p", "n", "removed")) }},
		"or waits":                           {agent: "removed", then: func(l *Ledger) { l.SetPod(podOf("p", "", "")) }},
		"or is assumed":                      {agent: "removed", then: func(l *Ledger) { l.Assume(claimOf("p", "", "enabled")) }},
		"a device's stays in quarantine":     {agent: "enabled", then: func(l *Ledger) { quarantine(l, claimOf("p", "1", "enabled", "tty")) }},
		"one that is deleted is not offered": {agent: "removed", then: func(l *Ledger) { l.DeleteLease(AgentLease(field.Agent("removed")), "lease") }, want: "device"},
	} {
		t.Run(name, func(t *testing.T) {
			l := New(rostertest.Field("agents: [name: enabled, {name: disabled, disabled: true}]"))
			agentClaim := claimOf("p", "1", test.agent, "tty")
			if test.edit != nil {
				test.edit(agentClaim)
			}
			for _, claim := range agentClaim.WithDevices() {
				l.SetLease(leaseOf(claim, 1))
			}
			if test.then != nil {
				test.then(l)
			}
			var kinds []string
			for _, lease := range l.Unused() {
				kind, _, _ := strings.Cut(lease.Name, ".")
				kinds = append(kinds, kind)
			}
			expect(t, "unused", strings.Fields(test.want), kinds)
		})
	}
}

// quarantine puts the Lease of an agent's one device in quarantine.
func quarantine(l *Ledger, agentClaim *Claim) {
	device := agentClaim.WithDevices()[1]
	device.Quarantine = []LostNode{{Name: "lost"}}
	l.SetLease(leaseOf(device, 2))
}

func TestWhenADeletedLeaseIsForgotten(t *testing.T) {
	for name, test := range map[string]struct {
		agent              string
		deadSince          int64
		isEndCertain, want bool
	}{
		"if it was marked as dead":           {agent: "a", deadSince: 1, want: true},
		"if its agent and its pod have gone": {agent: "removed", isEndCertain: true, want: true},
		"not if a list only lacked the pod":  {agent: "removed"},
		"not while its agent is declared":    {agent: "a", isEndCertain: true},
	} {
		t.Run(name, func(t *testing.T) {
			l := New(rosterOf(t, "field"))
			claim := claimOf("p", "1", test.agent)
			claim.DeadSince = test.deadSince
			l.SetLease(leaseOf(claim, 1))
			l.DeletePod("p", test.isEndCertain)
			l.DeleteLease(claim.LeaseName(), "lease")
			l.SetRoster(l.Roster())
			expect(t, "forgotten", test.want, l.Lease(claim.LeaseName()) == nil)
		})
	}
}

func TestARestoredLeaseLeavesTheLostEpochKnown(t *testing.T) {
	l := New(rosterOf(t, "field"))
	later := claimOf("q", "2", "a")
	later.Epoch = 9
	l.SetLease(leaseOf(later, 10))
	l.RestoreLease(leaseOf(claimOf("p", "1", "a"), 5))
	expect(t, "the pod named", true, l.Lease(later.LeaseName()).Names("p"))
	expect(t, "the lost epoch", 9, l.LostEpoch(field.Agent("a")))
	expect(t, "the highest epoch", 9, l.HighestEpoch(field.Agent("a")))
}

func TestWhichLeasesAreDamaged(t *testing.T) {
	const sound = `{"pod":{"namespace":"plant","name":"p","uid":"p"},"pool":"field","agent":"a","epoch":7}`
	for name, edit := range map[string]struct{ old, edited string }{
		"sound":                 {},
		"not JSON":              {"}", ""},
		"with no UID":           {`"uid":"p"`, `"uid":""`},
		"with a negative epoch": {"7", "-1"},
		"with a huge epoch":     {"7", "9007199254740992"},
		"for an invalid pod":    {`"name":"p"`, `"name":"../p"`},
		"for another agent":     {`"a"`, `"b"`},
	} {
		object := &coordinationv1.Lease{ObjectMeta: metav1.ObjectMeta{
			Name: "agent.plant.field.a", Annotations: map[string]string{ClaimKey: strings.Replace(sound, edit.old, edit.edited, 1)},
		}}
		lease := DecodeLease(object)
		expect(t, name+": damaged", name != "sound", lease.Damaged)
		expect(t, name+": has a claim", name == "sound", lease.Claim != nil)
	}
}

func TestAClaimDoesNotTakeTheVolumesOfAnotherSource(t *testing.T) {
	declared := rostertest.Field(`agents: [{name: "m-${node}", each: {node: {}}}]`)
	pool := declared.Pools[0]
	agent := pool.Generate(roster.Origin{Generator: pool.Generators[0], Source: roster.Source{Node: "x-1"}}, nil)
	r := declared.WithPools([]*roster.Pool{pool.WithGenerated([]*roster.Agent{agent}, nil, roster.Discovery{})})
	on := func(node string, volumes map[string]string) *Claim {
		return &Claim{Pod: PodRef{Namespace: "plant"}, Ticket: "1", Pool: "field", Agent: "m-x-1", Node: node, Volumes: volumes}
	}
	data := map[string]string{"data": "disk"}
	rostertest.Same(t, "from its own node", on("x-1", nil).TakesStorageOfOtherSource(on("x-1", data), r), false)
	rostertest.Same(t, "from one with no volume", on("x-1", nil).TakesStorageOfOtherSource(on("x.1", nil), r), false)
	rostertest.Same(t, "from another", on("x-1", nil).TakesStorageOfOtherSource(on("x.1", data), r), true)
	rostertest.Same(t, "for another, by an earlier roster", on("x.1", nil).TakesStorageOfOtherSource(on("x-1", data), r), true)
}
