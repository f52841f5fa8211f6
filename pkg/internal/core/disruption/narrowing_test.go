package disruption

import (
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/labels"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

const (
	wideGrant = "{namespaces: [plant], nodeSelector: {site: north}, devices: [tty/*]}"
	// hasty is a tenant's pool whose own settings would have everything happen at once.
	hasty    = "update: {removalDelay: 0s, maxUnavailable: 100%}, "
	twoPorts = "agents: [{name: a, devices: [{name: port, label: tty/A}]}, {name: b, devices: [{name: port, label: tty/B}]}]"
)

// grant makes the pool a tenant's, under those entries of tenants. A pool of another name comes with it.
func (s *story) grant(pool, tenants string) {
	s.edit(pool)
	file := rostertest.WithArgs(s.t, "tenants: ["+tenants+"]")
	s.Pool = s.Pool.Within(file.TenantOf(field.Namespace), file)
	other := *s.Pool
	other.Name = "other"
	other.Selector = labels.SelectorFromSet(labels.Set{"app": "other"})
	s.roster = file.With([]*roster.Pool{s.Pool, &other}, false)
}

func granted(t *testing.T) *story {
	s := newStory(t, twoPorts, rostertest.Node("n", 20, "site=north", "tty/A=ftdi", "tty/B=ftdi"))
	s.otherPools = map[roster.PoolKey]*ledger.View{{Namespace: "plant", Name: "other"}: {}}
	s.grant(hasty+twoPorts, wideGrant)
	s.run("a")
	s.run("b")
	s.evictsNobody()
	return s
}

func TestANarrowedGrantWaitsIfItLeavesOutSeveralHolders(t *testing.T) {
	for name, tt := range map[string]struct {
		tenants string
		wait    time.Duration
		evicted int
	}{
		"a typo in the namespace": {"{namespaces: [plnat], devices: [tty/*]}", 10 * time.Minute, 2},
		"a typo in the selector":  {"{namespaces: [plant], nodeSelector: {site: nroth}, devices: [tty/*]}", 10 * time.Minute, 2},
		"a typo in the devices":   {"{namespaces: [plant], devices: [ty/*]}", 10 * time.Minute, 2},
		"the grant's own delay":   {"{namespaces: [plant], removalDelay: 1h}", time.Hour, 2},
		"no grant, so the longest": {
			"{namespaces: [x], removalDelay: 0s}, {namespaces: [plnat], removalDelay: 1h}, {namespaces: [z]}", time.Hour, 2,
		},
		"a lost entry beside a hasty one": {"{namespaces: [sandbox], removalDelay: 0s}", 10 * time.Minute, 2},
		"no delay":                        {"{namespaces: [plant], removalDelay: 0s}", 0, 2},
		"one holder":                      {"{namespaces: [plant], devices: [tty/A]}", 0, 1},
	} {
		t.Run(name, func(t *testing.T) {
			s := granted(t)
			s.grant(hasty+twoPorts, tt.tenants)
			if tt.wait > 0 {
				s.evictsNobody()
				rostertest.Same(t, "reports", len(s.last.Reports), 2)
				s.pass(tt.wait - time.Second)
				s.newLeader()
				s.evictsNobody()
				s.pass(time.Second)
			}
			rostertest.Same(t, "evictions", s.evicted(), tt.evicted)
		})
	}
}

func TestTheHoldersOfAllPoolsCountTowardsANarrowing(t *testing.T) {
	s := granted(t)
	other := roster.PoolKey{Namespace: "plant", Name: "other"}
	moved := *s.holders["b"]
	moved.Agent = other.Agent("b")
	s.otherPools[other].Holders = map[roster.AgentKey]*ledger.Holder{moved.Agent: &moved}
	s.gone("b")
	s.grant(hasty+twoPorts, "{namespaces: [plant]}")
	s.evictsNobody()
}

func TestAPodThatIsBeingBoundCountsTowardsANarrowingOnlyIfItIsLeftOut(t *testing.T) {
	for isLeftOut, evictions := range map[bool]int{true: 0, false: 1} {
		s := granted(t)
		claim := &ledger.Claim{Pod: ledger.PodRef{Namespace: "plant"}, Pool: "other", Agent: "b", Node: "n", Needs: s.holders["b"].Needs}
		if isLeftOut {
			claim.Devices = s.holders["b"].Devices
		}
		s.otherPools[claim.AgentKey().Pool].AssumedClaims = []*ledger.Claim{claim}
		s.gone("b")
		s.grant(hasty+twoPorts, "{namespaces: [plant]}")
		rostertest.Same(t, "evictions", s.evicted(), evictions)
	}
}

func TestATenantsEditsDoNotPutANarrowingOff(t *testing.T) {
	s := granted(t)
	s.grant(hasty+twoPorts, "{namespaces: [plant]}")
	s.evictsNobody()
	s.pass(10 * time.Minute)
	s.grant("update: {removalDelay: 100h, maxUnavailable: 2}, agents: [name: 'c{1..2}']", "{namespaces: [plant]}")
	s.Pool.UID = "made again"
	rostertest.Same(t, "evictions", s.evicted(), 2)
}

func TestATenantsMinReadyDoesNotPutANarrowingOff(t *testing.T) {
	const slow = "update: {minReady: 24h}, agents: [{name: a, params: {edited: y}}, {name: b, devices: [{name: port, label: tty/B}]}]"
	s := granted(t)
	s.pass(time.Second)
	s.grant(slow, wideGrant)
	s.expect("evict a: Outdated")
	s.replace("a", "v1", "n")
	s.expect()
	s.grant(slow, "{namespaces: [plant]}")
	s.expect("evict b: NotGranted", "confirm a")
}

func TestEachNarrowingWaitsItsWholeDelay(t *testing.T) {
	for name, between := range map[string]string{"after it was undone": wideGrant, "after another": "{namespaces: [plant], devices: [usb/*]}"} {
		t.Run(name, func(t *testing.T) {
			s := granted(t)
			for _, tenants := range []string{"{namespaces: [plant]}", between, "{namespaces: [plant]}"} {
				s.grant(hasty+twoPorts, tenants)
				s.evictsNobody()
				s.pass(9 * time.Minute)
			}
			s.evictsNobody()
		})
	}
}

func TestADisabledAgentStopsDuringANarrowing(t *testing.T) {
	s := granted(t)
	s.grant(hasty+"agents: [{name: a, disabled: true}, name: b]", "{namespaces: [plant]}")
	rostertest.Same(t, "evictions", s.evicted(), 1)
	rostertest.Same(t, "the agent", s.last.Evict[0].Holder.Agent.Name, "a")
}
