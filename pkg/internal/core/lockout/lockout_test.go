package lockout

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

var press = roster.PoolKey{Namespace: "plant", Name: "field"}.Agent("press")

func field(agents string) string { return rostertest.Pool("field", "agent", "agents: ["+agents+"]") }

func yard(agents string) string { return rostertest.Pool("yard", "other", "agents: ["+agents+"]") }

func lockOutPress(t *testing.T, r *roster.Roster) List {
	list, err := List{}.With(r, press, 7)
	rostertest.Same(t, "the error", err, nil)
	return list
}

func disabledIn(r *roster.Roster) string {
	var names []string
	for _, pool := range r.Pools {
		for _, agent := range pool.Disabled {
			names = append(names, pool.Name+"/"+agent.Name)
		}
	}
	return strings.Join(names, " ")
}

func TestALockOutFollowsItsAgent(t *testing.T) {
	type pools = []string
	alone := pools{field("name: press, name: oven")}
	beside := pools{field("name: press"), yard("name: press")}
	for name, tt := range map[string]struct {
		// The agent is locked out under the first version.
		versions []pools
		want     string
	}{
		"no edit":                      {[]pools{alone}, "field/press"},
		"a pool's rename":              {[]pools{alone, {rostertest.Pool("hall", "agent", "agents: [name: press]")}}, "hall/press"},
		"another selector":             {[]pools{alone, {rostertest.Pool("field", "new", "agents: [name: press]")}}, "field/press"},
		"a move":                       {[]pools{alone, {field("name: oven"), yard("name: press")}}, "yard/press"},
		"formerly":                     {[]pools{alone, {field("{name: mill, formerly: press}")}}, "field/mill"},
		"formerly, then dropped":       {[]pools{alone, {field("{name: mill, formerly: press}")}, {field("name: mill")}}, "field/mill"},
		"formerly, then undone":        {[]pools{alone, {field("{name: mill, formerly: press}")}, alone}, "field/press"},
		"a rollback past two edits":    {[]pools{alone, {field("{name: mill, formerly: press}")}, {field("name: mill")}, alone}, "field/press"},
		"a move and formerly, undone":  {[]pools{alone, {field("name: oven"), yard("{name: mill, formerly: press}")}, alone}, "field/press"},
		"a former name that is reused": {[]pools{alone, {field("{name: mill, formerly: press}")}, {field("name: mill, name: press")}, alone}, ""},
		"a removal, undone":            {[]pools{alone, {field("name: oven")}, alone}, "field/press"},
		"a namesake":                   {[]pools{beside}, "field/press"},
		"a namesake that stays":        {[]pools{beside, {field(""), yard("name: press")}}, ""},
		"a new namesake":               {[]pools{alone, beside}, "field/press"},
	} {
		t.Run(name, func(t *testing.T) {
			list := lockOutPress(t, rostertest.Of(t, tt.versions[0]...))
			var got string
			for _, version := range tt.versions {
				r := rostertest.Of(t, version...)
				got = disabledIn((&Locker{ByNamespace: map[string]List{"plant": list}}).Apply(r))
				list, _ = Decode(list.Refreshed(r, "plant").Encode())
			}
			rostertest.Same(t, "the disabled agents", got, tt.want)
		})
	}
}

func TestALockOutStaysInItsNamespace(t *testing.T) {
	r := rostertest.Of(t, field("name: press"))
	locker := Locker{ByNamespace: map[string]List{"lab": lockOutPress(t, r)}}
	rostertest.Same(t, "the roster", locker.Apply(r), r)
}

func TestTheRosterIsTheSameWhileNothingChanges(t *testing.T) {
	r := rostertest.Of(t, field("name: press"), yard("name: oven"))
	list := lockOutPress(t, r)
	locker := Locker{ByNamespace: map[string]List{"plant": list}}
	locked := locker.Apply(r)
	rostertest.Same(t, "the next roster", locker.Apply(r), locked)
	rostertest.Same(t, "the other pool", locked.Pools[1], r.Pools[1])
	rostertest.Same(t, "the declared pool", locked.Pools[0].Declared(), r.Pools[0])
	locker.ByNamespace["plant"] = list.Without(locked, press)
	rostertest.Same(t, "the roster after enable", locker.Apply(r), r)
}

func TestUnreadableLockOutsFreezeTheAgentsOfTheirNamespace(t *testing.T) {
	r := rostertest.Of(t, field("name: press, {name: oven, disabled: true}"))
	locker := Locker{Unreadable: sets.New("lab")}
	rostertest.Same(t, "the roster of another namespace", locker.Apply(r), r)
	locker.Unreadable.Insert("plant")
	frozen := locker.Apply(r)
	rostertest.Same(t, "the frozen agents", strings.Join(sets.List(frozen.Pools[0].FrozenAgents()), " "), "press")
	rostertest.Same(t, "the enabled agents", len(frozen.Pools[0].Agents), 0)
	rostertest.Same(t, "the next roster", locker.Apply(r), frozen)
	locker = Locker{ByNamespace: map[string]List{"plant": lockOutPress(t, r)}, pools: locker.pools}
	rostertest.Same(t, "whether it is frozen once they can be read", locker.Apply(r).IsFrozen(press), false)
}

func TestALockOutIsInForceOnlyWhenNoPodCanStillGetItsAgent(t *testing.T) {
	r := rostertest.Of(t, field("name: press"))
	list := lockOutPress(t, r)
	locked := (&Locker{ByNamespace: map[string]List{"plant": list}}).Apply(r)
	isInForce := func(r *roster.Roster, isBeingBound bool) bool {
		return list.Confirmed(r, "plant", func(roster.AgentKey) bool { return isBeingBound })[0].InForce
	}
	rostertest.Same(t, "before the roster has it", isInForce(r, false), false)
	rostertest.Same(t, "during a Binding", isInForce(locked, true), false)
	rostertest.Same(t, "after that", isInForce(locked, false), true)
}

func TestTwoInstallationsAgreeOnALockOut(t *testing.T) {
	first := rostertest.Of(t, field("name: press"))
	second := rostertest.Of(t, field("name: press"))
	second.SchedulerName = "second"
	list := lockOutPress(t, first).Refreshed(second, "plant")
	rostertest.Same(t, "what the first would write", list.Refreshed(first, "plant").Encode(), list.Encode())
}

func TestLockOutsPastTheLimitAreRefused(t *testing.T) {
	_, added := make(List, Limit).With(rostertest.Of(t, field("name: press")), press, 7)
	_, decoded := Decode(make(List, Limit+1).Encode())
	for _, err := range []error{added, decoded} {
		if err == nil || !strings.Contains(err.Error(), "limit of 500 lock-outs") {
			t.Errorf("got %v", err)
		}
	}
}
